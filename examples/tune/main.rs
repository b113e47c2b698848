//! Tunes an aim's weights by self-play, and prints them.
//!
//! ```text
//! cargo run --release --example tune -- versus --rounds 5000 > tuned.toml
//! cargo run --release --example tune -- versus --from tuned.toml --check 500
//! cargo run --release --example tune -- dig --fit 5 --nodes 2500 > fitted.toml
//! ```
//!
//! The method is SPSA: each round nudges every weight one way for one player and the other way for the second, lets
//! them play, and moves the weights toward the winner's. A dig's result is too noisy for that, so `--fit` finds its
//! weights by regression.

#[allow(dead_code, reason = "the benchmark uses the rest")]
#[path = "../../tests/engine/cheese.rs"]
mod cheese;
mod contest;
mod fit;

use std::error::Error;
use std::path::PathBuf;

use clap::Parser;
use minofall::cli::duel::Results;
use minofall::engine::eval::features::Feature;
use minofall::engine::eval::weights::{HOLE, Weights};
use minofall::game::Verdict;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use strum::VariantArray;

use self::contest::Contest;

#[derive(Parser)]
struct Args {
    /// What the players compete in
    contest: Contest,
    /// Start from these weights instead of the built-in ones
    #[arg(long)]
    from: Option<PathBuf>,
    /// How many games to learn from
    #[arg(long, default_value_t = 2000)]
    rounds: u64,
    /// Don't tune, but play this many games against the built-in weights
    #[arg(long)]
    check: Option<u64>,
    /// Don't play rounds, but fit the weights for digging to this many batches of searches
    #[arg(long, conflicts_with = "check")]
    fit: Option<u64>,
    /// The search's budget for each placement
    #[arg(long, default_value_t = 1000)]
    nodes: u64,
    /// How far one game moves the weights, as a share of their nudge
    #[arg(long, default_value_t = 0.01)]
    rate: f64,
    /// The first game's seed. Those below the default are left for measuring
    #[arg(long, default_value_t = 1_000_000)]
    seed: u64,
}

fn main() -> Result<(), Box<dyn Error>> {
    let args = Args::parse();
    let built_in = *args.contest.aim().weights();
    let start = match &args.from {
        Some(path) => std::fs::read_to_string(path)?.parse()?,
        None => built_in,
    };
    if let Some(games) = args.check {
        let mut results = Results::default();
        for seed in (args.seed..).take(games as usize) {
            results.count(args.contest.play(&[start, built_in], args.nodes, seed));
        }
        println!("{}", serde_json::to_string(&results)?);
    } else if let Some(batches) = args.fit {
        if !start.digs() {
            return Err("only weights for digging can be fitted".into());
        }
        print!("{}", fit::fit(start, batches, args.nodes, args.seed));
    } else {
        print!("{}", tune(&args, start));
    }
    Ok(())
}

/// A weight that is being tuned.
struct Knob {
    feature: Feature,
    value: f64,
    nudge: f64,
    /// Of its values in the second half of the rounds, which evens out the luck of single games.
    mean: f64,
}

fn tune(args: &Args, start: Weights) -> Weights {
    // A feature with no weight is one that the aim has no use for.
    let mut knobs: Vec<Knob> = (Feature::VARIANTS.iter().filter(|&&feature| start[feature] != 0))
        .map(|&feature| Knob {
            feature,
            value: start[feature].into(),
            nudge: nudge(feature),
            mean: start[feature].into(),
        })
        .collect();
    let mut chance = ChaCha8Rng::seed_from_u64(args.seed);
    for round in 0..args.rounds {
        let signs: Vec<f64> = knobs.iter().map(|_| if chance.random() { 1.0 } else { -1.0 }).collect();
        let players = [1.0, -1.0].map(|way| weights(start, &knobs, |index| way * signs[index]));
        let step = match args.contest.play(&players, args.nodes, args.seed + round) {
            Verdict::Win => args.rate,
            Verdict::Loss => -args.rate,
            Verdict::Draw => 0.0,
        };
        for (knob, sign) in knobs.iter_mut().zip(signs) {
            knob.value = (knob.value + step * sign * knob.nudge).min(ceiling(knob.feature));
            knob.mean += (knob.value - knob.mean) / (round.saturating_sub(args.rounds / 2) + 1) as f64;
        }
        if round % 500 == 499 {
            eprintln!("round {} of {}", round + 1, args.rounds);
        }
    }
    knobs.iter_mut().for_each(|knob| knob.value = knob.mean);
    let scale = f64::from(HOLE) / f64::from(weights(start, &knobs, |_| 0.0).cost_of_hole());
    knobs.iter_mut().for_each(|knob| knob.value *= scale);
    weights(start, &knobs, |_| 0.0)
}

/// The knobs' values, each turned by some nudges.
fn weights(mut weights: Weights, knobs: &[Knob], nudges: impl Fn(usize) -> f64) -> Weights {
    for (index, knob) in knobs.iter().enumerate() {
        weights[knob.feature] = fit::rounded(knob.value + nudges(index) * knob.nudge);
    }
    weights
}

/// A fault always costs something, since review gives it as a reason.
fn ceiling(feature: Feature) -> f64 {
    use Feature::*;
    match feature {
        Holes | RowsWithHoles | Roofs | Cover | RowsOverTopHole | RowTransitions => -nudge(feature) / 2.0,
        Bumps | SquaredBumps | Pits | Height | HeightOver10 | HeightOver15 | SpawnDanger => -nudge(feature) / 2.0,
        WastedT | WastedI | BrokenBackToBack | Tuck => -nudge(feature) / 2.0,
        _ => f64::INFINITY,
    }
}

/// Enough to change play a little: less for features whose counts vary more.
fn nudge(feature: Feature) -> f64 {
    use Feature::*;
    match feature {
        SquaredBumps | Bulk | SpawnDanger | EarlyAttack => 7.0,
        Bumps | Cover | RowTransitions | Flats => 22.0,
        Height | Floor | Garbage | RowsOverTopHole | ReadyRows | SpareReadyRows => 45.0,
        Pits | Parity | SlotLinesWithT => 45.0,
        Attack | Holes | Overhangs | Roofs | Combo | HeightOver10 | Tuck => 75.0,
        PerfectClear | TripleSlot | SpinTriple | HeightOver15 => 260.0,
        _ => 130.0,
    }
}
