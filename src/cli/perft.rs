//! `minofall perft`: count placement sequences.

use super::reporter::ProgressReporter;
use super::{Failure, print};
use crate::engine::board::Board;
use crate::engine::movegen::perft::perft_reporting;
use crate::game::Shape;
use crate::t;

/// Each shape multiplies the count by about 25, so a longer queue would take years.
const LONGEST_QUEUE: usize = 12;

#[derive(clap::Args)]
pub struct Args {
    /// The pieces to place, such as IOLJS
    queue: String,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let queue =
        Shape::parse_queue(&args.queue).map_err(|letter| Failure::new(t!("perft-bad-letter", character = letter)))?;
    if !(1..=LONGEST_QUEUE).contains(&queue.len()) {
        return Err(Failure::new(t!("perft-length", most = LONGEST_QUEUE)));
    }
    let mut progress = ProgressReporter::start();
    let report = |sequences, share| progress.share(share, || t!("command-sequences-done", count = sequences));
    print(perft_reporting(&Board::default(), &queue, report))
}
