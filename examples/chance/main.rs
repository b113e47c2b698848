//! Fits the chance to win to rounds between engines of many strengths, and prints the weights.
//!
//! ```text
//! cargo run --release --example chance > assets/engine/chance.toml
//! ```
//!
//! The method is logistic regression by Newton's steps. Every fifth round is kept back, and scored afterwards.

mod round;

use std::array;

use clap::Parser;
use minofall::engine::chance::{Factor, Factors, weighed};
use strum::{EnumCount, VariantArray};

const FIRST_SEED: u64 = 1_000_000;
/// It keeps a weight small where the rounds say little of it.
const RIDGE: f64 = 10.0;

#[derive(Parser)]
struct Args {
    /// How many rounds to play
    #[arg(long, default_value_t = 3000)]
    rounds: u64,
}

/// A moment of a round, as the side that went on to win it saw it.
type Sample = Factors;

fn main() {
    let (mut learnt, mut kept) = (Vec::new(), Vec::new());
    for index in 0..Args::parse().rounds {
        if index % 5 == 0 { &mut kept } else { &mut learnt }.extend(round::play(FIRST_SEED + index));
    }
    let weights = (0..10).fold([0.0; Factor::COUNT], |weights, _| improved(weights, &learnt));
    println!("# What each factor adds to the log odds of a win. examples/chance fits them.");
    for (&factor, weight) in Factor::VARIANTS.iter().zip(weights) {
        println!("{} = {weight:.4}", <&str>::from(factor));
    }
    eprintln!("{} moments were learnt from. In the {} that were kept back:", learnt.len(), kept.len());
    let chances: Vec<f64> = kept.iter().map(|sample| weighed(&weights, sample)).collect();
    for tenth in 5..10 {
        let near = chances.iter().filter(|&&chance| (chance.max(1.0 - chance) * 10.0).min(9.0) as u32 == tenth);
        let (won, all) = (near.clone().filter(|&&chance| chance > 0.5).count(), near.count());
        eprintln!("a side that was given {tenth}0 to {}0% won {won} of {all}", tenth + 1);
    }
}

/// One of Newton's steps.
fn improved(weights: Factors, samples: &[Sample]) -> Factors {
    let mut slope = weights.map(|weight| -RIDGE * weight);
    let mut curvature: [Factors; Factor::COUNT] =
        array::from_fn(|row| array::from_fn(|column| if row == column { RIDGE } else { 0.0 }));
    for sample in samples {
        let chance = weighed(&weights, sample);
        for (row, value) in sample.iter().enumerate() {
            slope[row] += (1.0 - chance) * value;
            for (entry, other) in curvature[row].iter_mut().zip(sample) {
                *entry += chance * (1.0 - chance) * value * other;
            }
        }
    }
    // Gauss–Jordan. The ridge makes every pivot positive.
    for pivot in 0..Factor::COUNT {
        for row in (0..Factor::COUNT).filter(|&row| row != pivot) {
            let times = curvature[row][pivot] / curvature[pivot][pivot];
            curvature[row] = array::from_fn(|column| curvature[row][column] - times * curvature[pivot][column]);
            slope[row] -= times * slope[pivot];
        }
    }
    array::from_fn(|row| weights[row] + slope[row] / curvature[row][row])
}
