//! `minofall verify`: play replays and print where they end.

use std::path::PathBuf;

use serde::Serialize;
use serde_json::json;

use super::{Failure, print, report};
use crate::game::{Ending, Game, MasterGrade, Match, Millis, Piece, Shape, Side, Spin, Verdict};
use crate::history::Replay;

#[derive(clap::Args)]
pub struct Args {
    /// The replays to play
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let mut result = Ok(());
    for path in &args.files {
        match Replay::open(path) {
            Ok(replay) => print(line(&replay.play()))?,
            Err(error) => {
                let message = format!("{}: {error}", path.display());
                report(format_args!("minofall: {message}"));
                print(json!({ "error": message }))?;
                result = Err(Failure::Reported);
            }
        }
    }
    result
}

/// The JSON line for a match.
pub fn line(round: &Match) -> String {
    let opponent = round.game(Side::Opponent).map(|game| Box::new(side_report(round, Side::Opponent, game)));
    let report = Report { verdict: round.verdict(), opponent, ..side_report(round, Side::Player, round.player()) };
    serde_json::to_string(&report).expect("every key of a report is a string")
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Progress {
    Playing,
    GameOver,
}

#[derive(Serialize)]
struct Report {
    state: Progress,
    time_ms: Millis,
    score: u64,
    lines: u32,
    level: u32,
    pieces: u32,
    attack: u32,
    finesse_faults: u32,
    board: Vec<String>,
    hold: Option<Shape>,
    next: String,
    piece: Option<PieceReport>,
    last_lock: Option<LockReport>,
    ending: Option<Ending>,
    pending_garbage: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    grade: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    verdict: Option<Verdict>,
    #[serde(skip_serializing_if = "Option::is_none")]
    opponent: Option<Box<Report>>,
}

#[derive(Serialize)]
struct PieceReport {
    #[serde(flatten)]
    piece: Piece,
    cells: [(i8, i8); 4],
}

#[derive(Serialize)]
struct LockReport {
    lines: u32,
    spin: Spin,
    combo: u32,
    back_to_back: bool,
    perfect_clear: bool,
}

fn side_report(round: &Match, side: Side, game: &Game) -> Report {
    let tally = game.tally();
    let falling = if round.is_over() { None } else { game.piece() };
    Report {
        state: if round.is_over() { Progress::GameOver } else { Progress::Playing },
        time_ms: game.time(),
        score: tally.score,
        lines: tally.lines,
        level: game.level(),
        pieces: tally.pieces,
        attack: tally.attack,
        finesse_faults: tally.finesse_faults,
        board: game.matrix().to_text(),
        hold: game.position().hold(),
        next: Shape::letters(game.next()),
        piece: falling.map(|piece| PieceReport { piece, cells: piece.sorted_cells() }),
        last_lock: game.last_lock().map(|lock| &lock.outcome).map(|outcome| LockReport {
            lines: outcome.lines,
            spin: outcome.spin,
            combo: outcome.combo,
            back_to_back: outcome.back_to_back,
            perfect_clear: outcome.perfect_clear,
        }),
        ending: game.ending(),
        pending_garbage: round.pending_rows(side),
        grade: game.grade().map(MasterGrade::name),
        verdict: None,
        opponent: None,
    }
}
