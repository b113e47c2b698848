//! Trains one of the engine's networks by self-play, and writes it to a file.
//!
//! ```text
//! RUSTFLAGS='-C target-cpu=native' cargo run --release --example train -- versus assets/engine/versus.bin
//! ```
//!
//! It deals its own pieces and garbage, so no game's seed is tuned on.

mod lines;
mod model;
mod player;
mod retro;

use std::error::Error;
use std::fs;
use std::path::PathBuf;

use clap::Parser;
use minofall::engine::eval::value::{self, LEAGUE_ODDS, STANDARD_ODDS};
use minofall::engine::retro::features::INPUTS;
use minofall::game::Ruleset;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use self::model::Model;
use self::player::Task;

#[derive(Clone, Copy, clap::ValueEnum)]
enum Network {
    Versus,
    League,
    Retro,
}

#[derive(Parser)]
struct Args {
    network: Network,
    /// Where the weights go
    file: PathBuf,
    /// Start from these weights instead of random ones
    #[arg(long)]
    from: Option<PathBuf>,
    #[command(flatten)]
    schedule: Schedule,
    /// How many states the search explores at each depth. Retro has no search
    #[arg(long, default_value_t = 6)]
    width: u64,
    /// Decides the first weights and the pieces
    #[arg(long, default_value_t = 400_000)]
    seed: u64,
}

#[derive(clap::Args)]
struct Schedule {
    /// How many batches to learn from
    #[arg(long, default_value_t = 400_000)]
    steps: u32,
    /// The learning rate rises to this over the first steps, and falls to nothing by the last
    #[arg(long, default_value_t = 0.001)]
    rate: f32,
}

impl Schedule {
    fn rate_at(&self, step: u32) -> f32 {
        const WARM_UP: f32 = 500.0;
        (self.rate - self.rate * step as f32 / self.steps as f32) * (step as f32 / WARM_UP).min(1.0)
    }

    fn reports_at(&self, step: u32) -> bool {
        const REPORTS: u32 = 20;
        (step + 1).is_multiple_of(self.steps.div_ceil(REPORTS))
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let args = Args::parse();
    let (odds, ruleset) = match args.network {
        Network::Versus => (STANDARD_ODDS, Ruleset::STANDARD),
        Network::League => (LEAGUE_ODDS, Ruleset::LEAGUE),
        Network::Retro => return train(&args, INPUTS, |model, random| retro::train(model, &args.schedule, random)),
    };
    let task = Task { odds, ruleset, width: args.width };
    let is_new = args.from.is_none();
    train(&args, value::INPUTS, |model, random| lines::train(model, &task, is_new, &args.schedule, random))
}

fn train<const OUTPUTS: usize>(
    args: &Args,
    inputs: usize,
    learn: impl FnOnce(&mut Model<OUTPUTS>, &mut ChaCha8Rng),
) -> Result<(), Box<dyn Error>> {
    let mut random = ChaCha8Rng::seed_from_u64(args.seed);
    let mut model = match &args.from {
        Some(path) => Model::from_bytes(inputs, &fs::read(path)?).ok_or("those weights are of another network")?,
        None => Model::random(inputs, &mut random),
    };
    learn(&mut model, &mut random);
    Ok(fs::write(&args.file, model.bytes())?)
}
