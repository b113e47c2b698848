//! Trains Retro's network by self-play, from random weights, and writes it to a file.
//!
//! ```text
//! RUSTFLAGS='-C target-cpu=native' cargo run --release --example retro -- assets/engine/retro.bin
//! ```
//!
//! It deals its own pieces, by the console's odds, so no game's seed is tuned on.

mod learn;
mod model;

use std::path::PathBuf;

use clap::Parser;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use self::learn::{Player, Totals};
use self::model::{Adam, Model};

/// The games that are played at once, and how many of them make a placement in each step.
const PLAYERS: usize = 1024;
const BATCH: usize = 256;
/// The learning rate rises to this over the first steps, and falls to nothing by the last.
const RATE: f32 = 0.001;
const WARM_UP: f32 = 500.0;
/// For the first steps a cell in the right column costs something, so that the well is where people keep it.
const NUDGE: f32 = 0.03;
const NUDGED_STEPS: f32 = 10_000.0;
const REPORT_EVERY: u32 = 10_000;

#[derive(Parser)]
struct Args {
    /// Where the weights go
    file: PathBuf,
    /// How many batches of placements to learn from
    #[arg(long, default_value_t = 400_000)]
    steps: u32,
    /// Decides the first weights and the pieces
    #[arg(long, default_value_t = 400_000)]
    seed: u64,
}

fn main() -> std::io::Result<()> {
    let args = Args::parse();
    let mut random = ChaCha8Rng::seed_from_u64(args.seed);
    let mut model = Model::zero();
    for (layer, spread) in model.layers().into_iter().zip([0.05, 0.25, 0.05]) {
        layer.fill_with(|| random.random_range(-spread..spread));
    }
    let mut players: Vec<Player> = (0..PLAYERS).map(|_| Player::new(&mut random)).collect();
    let mut adam = Adam::new();
    let mut totals = Totals::default();
    for step in 0..args.steps {
        let nudge = NUDGE * (1.0 - step as f32 / NUDGED_STEPS).max(0.0);
        for player in &mut players[step as usize * BATCH % PLAYERS..][..BATCH] {
            player.play(&model, &mut adam.gradient, nudge, &mut random, &mut totals);
        }
        let rate = (RATE - RATE * step as f32 / args.steps as f32) * (step as f32 / WARM_UP).min(1.0);
        adam.step(&mut model, rate);
        if (step + 1) % REPORT_EVERY == 0 {
            let Totals { lines, quads, top_outs } = std::mem::take(&mut totals);
            let share = 400 * quads / lines.max(1);
            eprintln!("{}: {share}% of lines in fours, {} lines to a top out", step + 1, lines / top_outs.max(1));
        }
    }
    std::fs::write(args.file, model.into_bytes())
}
