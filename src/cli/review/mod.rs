//! `minofall review`: grade a replay's placements.

mod time;
mod words;

use std::path::PathBuf;

use serde_json::{Value, json};

use super::progress::ProgressReporter;
use super::{Failure, print, print_part};
use crate::engine::review::{Alternative, Report, columns, grade_each};
use crate::engine::{GradedMove, Keystroke, MoveGrade, Reason, Review, ReviewProgress, Scope};
use crate::formats::tbp::Move;
use crate::game::{Action, Direction, FIELD_HEIGHT, Placement, Position, Side, Spin, WIDTH};
use crate::history::{GameRecord, Pace, Replay};

/// How many moments the text explains with boards.
const MOMENTS: usize = 8;

#[derive(clap::Args)]
pub struct Args {
    /// The replay to grade
    file: PathBuf,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
    /// Whose placements to grade in a match
    #[arg(long, value_enum, default_value_t = Whose::Player)]
    side: Whose,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Whose {
    Player,
    Opponent,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let replay = Replay::open(&args.file).map_err(|error| Failure::in_file(&args.file, error))?;
    let record = GameRecord::of_replay(replay);
    let side = match args.side {
        Whose::Player => Side::Player,
        Whose::Opponent => Side::Opponent,
    };
    if side == Side::Opponent && !record.has_opponent() {
        return Err(Failure::in_file(&args.file, "this game had no opponent"));
    }
    let pace = Pace::matters_in(&record).then(|| Pace::of(&record, side));
    let refusal = Scope::of(record.rules()).refusal();
    if args.json {
        return print_json(&record, side, pace.as_ref(), refusal);
    }
    match refusal {
        Some(why) => print(why)?,
        None => print_text(&record, side)?,
    }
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
        reporter.count(done.into(), total.into(), "placements");
    });
    taken.map(|()| report.expect("only a failure cancels it"))
}

/// The placements come first and one at a time, so that none has to be kept.
fn print_json(record: &GameRecord, side: Side, pace: Option<&Pace>, refusal: Option<&str>) -> Result<(), Failure> {
    print_part(r#"{"placements":["#)?;
    let report = grade(record, side, |index, graded| {
        print_part(format_args!("{}{}", if index == 0 { "" } else { "," }, to_json(&graded)))
    })?;
    print_part("]")?;
    let fields = [
        ("accuracy", json!(refusal.is_none().then(|| tenths(report.accuracy())))),
        ("opener", json!(report.opener())),
        ("summary", json!(refusal.map_or_else(|| report.summary(), String::from))),
        ("time", json!(pace.map(time::to_json))),
        ("moments", json!(report.moments(MOMENTS))),
    ];
    fields.iter().try_for_each(|(name, value)| print_part(format_args!(r#","{name}":{value}"#)))?;
    print("}")
}

fn print_text(record: &GameRecord, side: Side) -> Result<(), Failure> {
    let mut placements = Vec::new();
    let report = grade(record, side, |index, graded| {
        print(format_args!("{:>4}  {}", index + 1, line(&graded)))?;
        placements.push(graded);
        Ok(())
    })?;
    let review = Review { placements, report };
    for index in review.report.moments(MOMENTS) {
        print("")?;
        lesson(&review, index).into_iter().try_for_each(print)?;
    }
    let opener = review.report.opener().map(|name| format!("Opener: {name}. ")).unwrap_or_default();
    [String::new(), opener + &review.report.summary(), tally(&review)].into_iter().try_for_each(print)
}

fn tenths(accuracy: f32) -> f64 {
    (f64::from(accuracy) * 10.0).round() / 10.0
}

fn to_json(graded: &GradedMove) -> Value {
    let alternative = |other: &Alternative| json!({ "move": Move::from(other.placement), "loss": other.loss });
    json!({
        "time_ms": graded.time,
        "grade": graded.grade,
        "accuracy": tenths(graded.accuracy),
        "played": Move::from(graded.played),
        "best": Move::from(graded.best),
        "reason": graded.reason.map(reason_for_programs),
        "line": graded.line.iter().copied().map(Move::from).collect::<Vec<_>>(),
        "loss": graded.loss,
        "book": graded.book,
        "alternatives": graded.alternatives.iter().map(alternative).collect::<Vec<_>>(),
        "why": graded.why,
        "advice": graded.advice,
        "praise": graded.praise,
        "health": graded.health,
    })
}

/// Programs may match these words, so they stay as released whatever a player reads.
fn reason_for_programs(reason: Reason) -> String {
    match reason {
        Reason::TopsOut => "tops out".into(),
        Reason::SuitsQueueLess => "leaves no good place for the next shapes".into(),
        _ => reason.to_string(),
    }
}

fn line(graded: &GradedMove) -> String {
    let head = format!("{}  {:<36}{}", words::clock(graded.time), describe(graded.played), graded.grade.name());
    match (graded.reason, graded.book) {
        (Some(reason), _) => format!("{head}: {reason}; better is {}", describe(graded.best)),
        (None, Some(opener)) => format!("{head}: {opener}"),
        (None, None) => head,
    }
}

fn describe(Placement { piece, spin }: Placement) -> String {
    let spin = match spin {
        Spin::None => "",
        Spin::Mini => ", mini spin",
        Spin::Full => ", spin",
    };
    format!("{}, {}{spin}", words::facing(piece), columns(&piece.cells()))
}

/// One moment, with its boards.
fn lesson(review: &Review, index: usize) -> Vec<String> {
    let (graded, number) = (&review.placements[index], index + 1);
    let top = [graded.played, graded.best].iter().flat_map(|shown| shown.piece.cells()).map(|(_, y)| y + 1).max();
    let height = top.unwrap_or(0).max(graded.position.matrix().height().min(FIELD_HEIGHT) as i8);
    let played = board(&graded.position, graded.played, &graded.played_marks, height);
    if let Some(praise) = &graded.praise {
        let rows = played.into_iter().map(|row| format!("  {row}"));
        return [format!("Piece {number}: a fine move"), format!("  {praise}")].into_iter().chain(rows).collect();
    }
    let turn = if review.report.turning_point() == Some(index) { ", where the game turned" } else { "" };
    let mut lines = vec![format!("Piece {number}{turn}: {} (loss {})", graded.grade.name(), graded.loss)];
    lines.extend(graded.why.iter().chain(&graded.advice).map(|sentence| format!("  {sentence}")));
    lines.push("  You played    Better".into());
    let best = board(&graded.position, graded.best, &graded.best_marks, height);
    lines.extend(played.iter().zip(best).map(|(played, best)| format!("  {played}    {best}")));
    lines.push(format!("  Keys: {}", graded.keys.iter().map(|&key| key_name(key)).collect::<Vec<_>>().join(", ")));
    if graded.line.len() > 1 {
        lines
            .push(format!("  Then: {}", graded.line[1..].iter().copied().map(describe).collect::<Vec<_>>().join("; ")));
    }
    lines.extend(
        graded.alternatives.iter().map(|other| format!("  Or: {} (loss {})", describe(other.placement), other.loss)),
    );
    lines
}

/// The piece is drawn in its letter, the stack in `#`, and the empty cells that the words are about in `*`.
fn board(position: &Position, Placement { piece, .. }: Placement, marks: &[(i8, i8)], height: i8) -> Vec<String> {
    let cell = |x, y| {
        if piece.cells().contains(&(x, y)) {
            return piece.shape.letter();
        }
        if position.matrix().is_blocked(x, y) {
            return '#';
        }
        if marks.contains(&(x, y)) { '*' } else { '.' }
    };
    (0..height).rev().map(|y| (0..WIDTH as i8).map(|x| cell(x, y)).collect()).collect()
}

fn key_name(key: Keystroke) -> String {
    match key {
        Keystroke::Tap(Action::SoftDrop) => "down one row".into(),
        Keystroke::Tap(action) => words::action(action),
        Keystroke::Sweep(Direction::Left) => "all the way left".into(),
        Keystroke::Sweep(Direction::Right) => "all the way right".into(),
        Keystroke::SoftDrop => "soft drop".into(),
    }
}

fn tally(review: &Review) -> String {
    let count = |grade| review.placements.iter().filter(|graded| graded.grade == grade).count();
    let counts = MoveGrade::ALL.map(|grade| format!("{} {}", grade.name(), count(grade)));
    format!("Accuracy {:.1}% ({})", review.report.accuracy(), counts.join(", "))
}
