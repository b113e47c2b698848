//! `minofall verify`: play replays and print where they end.

use std::path::PathBuf;

use serde::Serialize;
use serde_json::json;

use super::{Failure, complain, print};
use crate::formats::{GameFile, tetrio};
use crate::game::{Ending, Game, MasterGrade, Match, Millis, Piece, Shape, Side, Spin, Verdict};

#[derive(clap::Args)]
pub struct Args {
    /// The replays to play: Minofall's, or TETR.IO's .ttr and .ttrm
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let mut result = Ok(());
    for path in &args.files {
        match GameFile::open(path) {
            Ok(GameFile::Replay(replay)) => print(line(&replay.play()))?,
            Ok(GameFile::Tetrio(file)) => print(tetrio_line(&file))?,
            Err(error) => {
                let message = format!("{}: {error}", path.display());
                complain(&message);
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

/// The JSON line for a TETR.IO file. Every value is the simulation's own.
pub fn tetrio_line(file: &tetrio::File) -> String {
    #[derive(Serialize)]
    struct FileReport<'a> {
        source: &'static str,
        sides: Vec<StreamReport<'a>>,
    }
    let rounds = file.rounds.iter().zip(1..);
    let sides = rounds.flat_map(|(sides, round)| sides.iter().map(move |side| stream_report(round, side))).collect();
    serde_json::to_string(&FileReport { source: "tetrio", sides }).expect("every key of a report is a string")
}

#[derive(Serialize)]
struct StreamReport<'a> {
    round: u32,
    name: &'a str,
    agrees: bool,
    pieces: u64,
    lines: u64,
    attack: u64,
    sent: u64,
    received: u64,
    cleared: u64,
    score: u64,
    board: Vec<String>,
    placements: Vec<PlacementReport>,
}

#[derive(Serialize)]
struct PlacementReport {
    #[serde(rename = "type")]
    shape: Shape,
    cells: [(i8, i8); 4],
    lines: u32,
    spin: Spin,
    frame: u32,
}

fn stream_report(round: u32, stream: &tetrio::Stream) -> StreamReport<'_> {
    let played = stream.play();
    let placements = played.locks().map(|(step, locked)| PlacementReport {
        shape: locked.placement.piece.shape,
        cells: locked.placement.piece.sorted_cells(),
        lines: locked.lines,
        spin: locked.placement.spin,
        frame: step.frame,
    });
    let tetrio::Totals { pieces, lines, attack, sent, received, cleared, score, .. } = played.totals;
    StreamReport {
        round,
        name: &stream.name,
        agrees: played.agrees,
        pieces,
        lines,
        attack,
        sent,
        received,
        cleared,
        score,
        placements: placements.collect(),
        board: played.board,
    }
}
