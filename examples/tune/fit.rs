//! Fits the weights for digging, so that a stack's score says how many more pieces it will take.
//!
//! A search from one stack ends some placements later in another, so the first should score that many pieces less than
//! the second. Each batch of searches moves the weights toward that by least squares, and the next is played with them.

use minofall::engine::eval::features::{Counts, Feature, Spins};
use minofall::engine::eval::surface;
use minofall::engine::eval::weights::{HOLE, Score, Weights};
use minofall::engine::state::SearchState;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use strum::VariantArray;

use crate::cheese::Cheese;

/// The score of one piece. A hole takes about two.
const PIECE: Score = HOLE / 2;
/// How many searches make a batch.
const SEARCHES: usize = 10_000;
/// How hard each weight is held to its last value, as a share of the searches. It settles those that seldom count.
const INERTIA: f64 = 0.02;

/// The features of a stack, and of the one that a search from it ends in.
struct Sample {
    start: Counts,
    end: Counts,
    pieces: Score,
}

impl Sample {
    /// How much too low the first is scored.
    fn error(&self, weights: &Weights) -> f64 {
        f64::from(weights.score(&self.end) - PIECE * self.pieces - weights.score(&self.start))
    }
}

pub fn fit(mut weights: Weights, batches: u64, nodes: u64, seed: u64) -> Weights {
    use Feature::*;
    // No stack shows the first two, and few show the rest.
    let kept = [Tuck, EarlyFinish, HeightOver10, HeightOver15, SpawnDanger];
    let mut features = Feature::VARIANTS.to_vec();
    features.retain(|feature| weights[*feature] != 0 && !kept.contains(feature));
    let mut chance = ChaCha8Rng::seed_from_u64(seed);
    for batch in 1..=batches {
        let samples = play(&weights, nodes, &mut chance);
        for (&feature, step) in features.iter().zip(least_squares(&weights, &features, &samples)) {
            weights[feature] = rounded(f64::from(weights[feature]) + step);
        }
        // Every search starts on as many rows, so what one is worth shows only in what the searches dig.
        let dug: Score = samples.iter().map(|sample| sample.start[Undug] - sample.end[Undug]).sum();
        let error: f64 = samples.iter().map(|sample| sample.error(&weights)).sum();
        weights[Undug] += (error / f64::from(dug)) as Score;
        let pieces: Score = samples.iter().map(|sample| sample.pieces).sum();
        eprintln!("batch {batch} of {batches}: {:.3} pieces a row", f64::from(pieces) / f64::from(dug));
    }
    let scale = f64::from(HOLE) / f64::from(weights.cost_of_hole());
    features.into_iter().for_each(|feature| weights[feature] = rounded(f64::from(weights[feature]) * scale));
    weights
}

/// No weight comes to 0, which would take it out of the next tuning.
pub fn rounded(value: f64) -> Score {
    value.abs().round().max(1.0).copysign(value) as Score
}

fn play(weights: &Weights, nodes: u64, chance: &mut ChaCha8Rng) -> Vec<Sample> {
    let counts = |state: &SearchState| {
        let mut counts = Counts::default();
        surface::count_state(state, Spins::Ignored, &mut counts);
        counts
    };
    let mut samples = Vec::new();
    while samples.len() < SEARCHES {
        let mut race = Cheese::new(u32::MAX, chance.random_range(1_000_000..u64::MAX));
        while samples.len() < SEARCHES {
            race.top_up(Cheese::SHOWN);
            let search = race.search(weights).spend(nodes);
            let ranking = search.ranking();
            let (view, line) = (race.view(), search.line(ranking[0].0));
            let (start, end) = (counts(&view.state), counts(&view.after_line(&line)));
            samples.push(Sample { start, end, pieces: line.len() as Score });

            // The search judges poor stacks too, and the ends of its lines, so the game has to pass through both.
            let stray = [ranking[chance.random_range(0..ranking.len().min(8))].0];
            let played = if chance.random_ratio(1, 5) { &stray[..] } else { &line };
            if !race.follow(played) {
                break;
            }
        }
    }
    samples
}

/// The change in each feature's weight that best mends the errors, by Gauss–Jordan elimination.
fn least_squares(weights: &Weights, features: &[Feature], samples: &[Sample]) -> Vec<f64> {
    let size = features.len();
    let mut system = vec![vec![0.0; size + 1]; size];
    for sample in samples {
        let counts = features.iter().map(|&feature| f64::from(sample.start[feature]));
        let terms: Vec<f64> = counts.chain([sample.error(weights)]).collect();
        for (index, equation) in system.iter_mut().enumerate() {
            equation.iter_mut().zip(&terms).for_each(|(sum, term)| *sum += terms[index] * term);
            equation[index] += INERTIA;
        }
    }
    for column in 0..size {
        let pivot: Vec<f64> = system[column].iter().map(|value| value / system[column][column]).collect();
        for equation in &mut system {
            let factor = equation[column];
            equation.iter_mut().zip(&pivot).for_each(|(value, pivot)| *value -= factor * pivot);
        }
        system[column] = pivot;
    }
    system.into_iter().map(|equation| equation[size]).collect()
}
