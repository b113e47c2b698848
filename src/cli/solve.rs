//! `minofall solve`: counts the queues that have a perfect clear.

use std::path::{Path, PathBuf};

use super::reporter::ProgressReporter;
use super::{Failure, complain, preset_parser, print};
use crate::engine::movegen::moves::{Movement, Turns};
use crate::engine::solver::{self, Conditions, MAX_LINES, QueueSet};
use crate::formats::finder::{self, Field};
use crate::formats::fumen::{self, Step};
use crate::game::Preset;
use crate::history::text;
use crate::t;
use crate::text::{Text, cause};

/// The largest field or patterns file.
const MAX_BYTES: u64 = 1 << 20;

#[derive(clap::Args)]
pub struct Args {
    /// The board: a fumen, or a text field with the lines to clear and then rows of X and _
    #[arg(required_unless_present = "field_path")]
    board: Option<String>,
    /// Read the board from this file
    #[arg(long, value_name = "FILE", conflicts_with = "board")]
    field_path: Option<PathBuf>,
    /// Which page of the fumen
    #[arg(long, short = 'P', value_name = "N", default_value_t = 1)]
    page: usize,
    /// The queues, such as IOTSZ, *p7 or T,[^T]p4;I,*p4 [default: those of the page's comment]
    #[arg(long, short = 'p', visible_alias = "patterns", value_name = "PATTERNS")]
    queue: Vec<String>,
    /// Read the queues from this file
    #[arg(long, value_name = "FILE", conflicts_with = "queue")]
    patterns_path: Option<PathBuf>,
    /// How many lines to clear [default: what the board says, or 4]
    #[arg(long, short = 'c', visible_alias = "clear-line", value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=i64::from(MAX_LINES)))]
    lines: Option<u32>,
    /// Whether hold may be used [default: what the page's comment says, or use]
    #[arg(long, short = 'H', value_enum)]
    hold: Option<Hold>,
    /// The same as --hold avoid
    #[arg(long, conflicts_with = "hold")]
    no_hold: bool,
    /// Allow rotating by 180 degrees
    #[arg(long)]
    half_turns: bool,
    /// Whose kicks to use; league also rotates by 180 degrees
    #[arg(long, value_name = "RULES", default_value = "standard", value_parser = preset_parser())]
    rules: Preset,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Hold {
    Use,
    Avoid,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let Field { mut matrix, options, oddity } = read_field(args)?;
    let queues = read_queues(args, &options.patterns)?;
    if let Some(oddity) = oddity {
        complain(oddity);
    }
    for option in &options.without_effect {
        complain(t!("solve-no-effect", option = option));
    }
    let half_turns = args.half_turns || options.half_turns.unwrap_or(args.rules == Preset::League);
    let conditions = Conditions {
        lines: args.lines.or(options.lines).unwrap_or(solver::USUAL_LINES),
        hold: !args.no_hold && args.hold.map(|hold| hold == Hold::Use).or(options.hold).unwrap_or(true),
        movement: Movement::new(&args.rules.ruleset(), if half_turns { Turns::QuarterAndHalf } else { Turns::Quarter }),
    };
    let mut progress = ProgressReporter::start();
    let count = solver::count(&matrix, &queues, conditions, |done, total| {
        progress.share(done as f64 / total as f64, || t!("command-queues-done", done = done, total = total));
    });
    let count = count.map_err(Failure::new)?;
    if let Some(obstacle) = count.obstacle {
        complain(obstacle);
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

fn read_field(args: &Args) -> Result<Field, Failure> {
    match &args.field_path {
        Some(path) => finder::read(&read_file(path)?, args.page).map_err(|error| Failure::in_file(path, error)),
        None => finder::read(args.board.as_deref().unwrap_or_default(), args.page).map_err(Failure::new),
    }
}

fn read_queues(args: &Args, in_comment: &[String]) -> Result<QueueSet, Failure> {
    let parse = |texts: &[String]| texts.join("\n").parse::<QueueSet>();
    match (&args.queue[..], &args.patterns_path, in_comment) {
        ([], None, []) => Err(Failure::new(t!("solve-no-queue"))),
        ([], None, texts) => {
            parse(texts).map_err(|error| Failure::new(Text::sentences([t!("solve-queue-in-comment"), error.into()])))
        }
        ([], Some(path), _) => read_file(path)?.parse().map_err(|error| Failure::in_file(path, error)),
        (texts, ..) => parse(texts).map_err(Failure::new),
    }
}

fn read_file(path: &Path) -> Result<String, Failure> {
    let bytes = text::read_limited(path, MAX_BYTES).map_err(|error| Failure::in_file(path, cause(&error)))?;
    Ok(text::decode(&bytes).into_owned())
}
