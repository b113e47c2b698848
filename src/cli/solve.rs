//! `minofall solve`: counts the queues that have a perfect clear.

use super::progress::ProgressReporter;
use super::{Failure, print, report};
use crate::engine::movegen::moves::Turns;
use crate::engine::solver::{self, Conditions, MAX_LINES, Pattern};
use crate::formats::fumen::{self, Step};

#[derive(clap::Args)]
pub struct Args {
    /// A fumen whose first page has the board
    fumen: String,
    /// The queues, such as IOTSZ, *p7 or T,[^T]p4
    #[arg(long, value_name = "PATTERN")]
    queue: String,
    /// How many lines to clear
    #[arg(long, value_name = "N", default_value_t = 4, value_parser = clap::value_parser!(u32).range(1..=i64::from(MAX_LINES)))]
    lines: u32,
    /// Play the pieces in the order they come
    #[arg(long)]
    no_hold: bool,
    /// Allow rotating by 180 degrees
    #[arg(long)]
    half_turns: bool,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let mut matrix = fumen::decode(&args.fumen).map_err(Failure::new)?.swap_remove(0).matrix;
    let pattern: Pattern = args.queue.parse().map_err(Failure::new)?;
    let turns = if args.half_turns { Turns::QuarterAndHalf } else { Turns::Quarter };
    let conditions = Conditions { lines: args.lines, hold: !args.no_hold, turns };
    let mut progress = ProgressReporter::start();
    let count = solver::count(&matrix, &pattern, conditions, |settled, total| progress.count(settled, total, "queues"))
        .map_err(Failure::new)?;
    if let Some(obstacle) = count.obstacle {
        report(format_args!("minofall: {obstacle}"));
    }

    let mut fields = format!(r#""solvable":{},"total":{}"#, count.solvable, count.total);
    if count.total == 1
        && let Some(solution) = count.solution
    {
        matrix.clear_full_rows();
        let steps: Vec<_> = solution.iter().map(|placement| Step::placing(placement.piece)).collect();
        let pages = fumen::encode_pages(&matrix, &steps).map_err(Failure::new)?;
        fields += &format!(r#","fumen":{}"#, serde_json::Value::from(pages));
    }
    print(format_args!("{{{fields}}}"))
}
