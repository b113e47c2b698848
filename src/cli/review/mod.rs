//! `minofall review`: grade a replay's placements.

mod json;
mod listing;
mod time;

use std::num::NonZeroUsize;
use std::path::PathBuf;

use super::Failure;
use super::reporter::ProgressReporter;
use crate::engine::review::{Report, grade_each};
use crate::engine::{GradedMove, ReviewProgress};
use crate::formats::GameFile;
use crate::game::Side;
use crate::game::retro::TapRate;
use crate::history::{GameRecord, Pace};
use crate::t;

/// How many moments the text explains with boards.
const MOMENTS: usize = 8;

#[derive(clap::Args)]
pub struct Args {
    /// The replay to grade
    file: PathBuf,
    /// Which round of a TETR.IO match to grade, counted from 1
    #[arg(long, value_name = "N", default_value_t = NonZeroUsize::MIN)]
    round: NonZeroUsize,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
    /// The language of the sentences, such as de [default: en]
    #[arg(long, value_name = "TAG")]
    language: Option<unic_langid::LanguageIdentifier>,
    /// Whose placements to grade in a match
    #[arg(long, value_enum, default_value_t = Whose::Player)]
    side: Whose,
    /// In retro, the sideways presses a second that the player can make, from 1 to 30 [default: as the game's keys show]
    #[arg(long, value_name = "N", value_parser = super::autoplay::tap_rate)]
    taps: Option<TapRate>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Whose {
    Player,
    Opponent,
}

/// The chosen round of the file. A replay has one.
fn open(args: &Args) -> Result<GameRecord, Failure> {
    let index = args.round.get() - 1;
    let (record, count) = match GameFile::open(&args.file).map_err(|error| Failure::in_file(&args.file, error))? {
        GameFile::Replay(replay) => ((index == 0).then(|| GameRecord::of_replay(*replay)), 1),
        GameFile::Tetrio(file) => {
            let played = file.play().map_err(|error| Failure::in_file(&args.file, error))?;
            (played.rounds.get(index).map(|round| round.record()), played.rounds.len())
        }
    };
    record.ok_or_else(|| Failure::in_file(&args.file, t!("import-no-such-round", count = count)))
}

pub fn run(args: &Args) -> Result<(), Failure> {
    // The terminal has fonts of its own.
    args.language.iter().for_each(|tag| super::language::speak(tag, |_| true));
    let record = open(args)?.with_taps(args.taps);
    let side = match args.side {
        Whose::Player => Side::Player,
        Whose::Opponent => Side::Opponent,
    };
    if side == Side::Opponent && !record.has_opponent() {
        return Err(Failure::in_file(&args.file, t!("listing-no-opponent")));
    }
    if record.differs(side) {
        return Err(Failure::in_file(&args.file, t!("import-side-differs")));
    }
    let pace = Pace::matters_in(&record).then(|| Pace::of(&record, side));
    if args.json {
        return json::print_review(&record, side, pace.as_ref());
    }
    listing::print_placements(&record, side)?;
    pace.as_ref().map_or(Ok(()), time::print_text)
}

/// Hands over each placement with its index as it is graded, reports the progress, and stops at a failure.
fn grade(
    record: &GameRecord,
    side: Side,
    mut take: impl FnMut(usize, GradedMove) -> Result<(), Failure>,
) -> Result<Report, Failure> {
    let (progress, mut reporter) = (ReviewProgress::default(), ProgressReporter::start());
    let mut taken = Ok(());
    let report = grade_each(record, side, &progress, |graded| {
        let (done, total) = progress.counts();
        taken = take(done as usize - 1, graded).inspect_err(|_| progress.cancel());
        reporter
            .share(f64::from(done) / f64::from(total), || t!("command-placements-done", done = done, total = total));
    });
    taken.map(|()| report.expect("only a failure cancels it"))
}
