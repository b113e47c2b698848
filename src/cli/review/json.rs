//! `minofall review --json`. Its names are for programs, and no language changes them.

use serde_json::{Value, json};

use super::{MOMENTS, grade};
use crate::cli::{Failure, print, print_part};
use crate::engine::review::Alternative;
use crate::engine::{GradedMove, Reason};
use crate::formats::tbp::Move;
use crate::game::finesse::FinesseKey;
use crate::game::retro::TapRate;
use crate::game::{Side, Turn};
use crate::history::GameRecord;
use crate::history::pace::{FinesseFault, Hesitation, Pace, Split};
use crate::text::{self, Text};

/// The placements come first and one at a time, so that none has to be kept.
pub fn print_review(record: &GameRecord, side: Side, pace: Option<&Pace>) -> Result<(), Failure> {
    print_part(r#"{"placements":["#)?;
    let report = grade(record, side, |index, graded| {
        print_part(format_args!("{}{}", if index == 0 { "" } else { "," }, to_json(&graded)))
    })?;
    print_part("]")?;
    let fields = [
        ("accuracy", json!(tenths(report.accuracy()))),
        ("taps", json!(record.taps().map(TapRate::per_second))),
        ("opener", json!(report.opener())),
        ("summary", json!(*text::verdict(&report, record, side))),
        ("time", json!(pace.map(time))),
        ("turning_point", json!(report.turning_point())),
        ("moments", json!(report.moments(MOMENTS))),
    ];
    fields.iter().try_for_each(|(name, value)| print_part(format_args!(r#","{name}":{value}"#)))?;
    print("}")
}

fn tenths(accuracy: f32) -> f64 {
    (f64::from(accuracy) * 10.0).round() / 10.0
}

fn to_json(graded: &GradedMove) -> Value {
    let alternative = |other: &Alternative| json!({ "move": Move::from(other.placement), "loss": other.loss });
    let mut entry = json!({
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
        "why": graded.why.as_ref().map(text::fault).as_deref(),
        "advice": graded.advice.as_ref().map(text::advice).as_deref(),
        "praise": graded.praise.as_ref().map(text::praise).as_deref(),
        "health": graded.health,
        "slip": graded.slip.is_some(),
    });
    if let Some(console) = graded.console {
        entry["loss_points"] = json!(console.points_lost);
        entry["four_lines_at_taps"] = json!(console.four_lines_at.map(TapRate::per_second));
    }
    if let Some(contest) = &graded.contest {
        entry["pending"] = json!(contest.pending);
        entry["pending_judged"] = json!(graded.position.pending_rows());
        entry["win_chance"] = json!((f64::from(contest.win_chance) * 1000.0).round() / 1000.0);
    }
    entry
}

/// Programs may match these words, so they stay as released whatever a player reads.
fn reason_for_programs(reason: Reason) -> &'static str {
    match reason {
        Reason::MissesFinish => "misses the finish",
        Reason::MissesKill => "misses a kill",
        Reason::TakesGarbage => "takes garbage with a clear in hand",
        Reason::SkipsDigging => "does not dig",
        Reason::CostlySetUp => "pays too much for a T-spin",
        Reason::WastesSurge => "wastes a surge",
        Reason::TopsOut => "tops out",
        Reason::CoversHole => "covers a hole",
        Reason::BuriesHole => "buries a hole deeper",
        Reason::MissesMend => "leaves a hole unmended",
        Reason::BlocksWell => "blocks your well",
        Reason::RoughSurface => "leaves a rough surface",
        Reason::SecondWell => "makes a second well",
        Reason::StacksHigh => "stacks too high",
        Reason::MissesClear => "misses a better clear",
        Reason::MissesPerfectClear => "misses a perfect clear",
        Reason::SmallClear => "spends rows on a small clear",
        Reason::BreaksBackToBack => "breaks back-to-back",
        Reason::MissesTSpin => "misses a T-spin",
        Reason::BlocksSlot => "blocks a T-spin",
        Reason::MissesSlot => "gives up a T-spin",
        Reason::WastesT => "wastes a T",
        Reason::WastesI => "wastes an I",
        Reason::SuitsQueueLess => "leaves no good place for the next shapes",
    }
}

fn time(pace: &Pace) -> Value {
    let split = |split: &Split| json!({ "from": split.from, "to": split.to, "time_ms": split.time, "pieces": split.pieces, "whole": split.is_whole });
    let hesitation = |slow: &Hesitation| {
        json!({
            "placement": slow.placement,
            "type": slow.piece.shape,
            "time_ms": slow.at,
            "first_key_ms": slow.before_first_key,
            "total_ms": slow.in_all,
        })
    };
    let fault = |fault: &FinesseFault| {
        json!({
            "location": fault.piece,
            "times": fault.times,
            "wasted": fault.wasted,
            "pressed": keys(&fault.pressed),
            "shorter": keys(&fault.shorter),
        })
    };
    json!({
        "time_ms": pace.time,
        "unit": pace.unit.name(),
        "splits": pace.splits.iter().map(split).collect::<Value>(),
        "hesitations": pace.hesitations.iter().map(hesitation).collect::<Value>(),
        "faults": pace.faults.iter().map(fault).collect::<Value>(),
        "costs": pace.costs.iter().map(|cost| json!({ "cause": cost.cause, "time_ms": cost.time })).collect::<Value>(),
        "advice": *Text::sentences([text::pace_finding(pace), text::pace_remedy(pace)]),
    })
}

fn keys(steps: &[FinesseKey]) -> Vec<String> {
    let name = |&step: &FinesseKey| match step {
        FinesseKey::Tap(direction) => direction.action().name().into(),
        FinesseKey::Sweep(direction) => format!("{} held", direction.action().name()),
        FinesseKey::Turn(Turn::Right) => "rotate right".into(),
        FinesseKey::Turn(Turn::Left) => "rotate left".into(),
        FinesseKey::Turn(Turn::Half) => "rotate 180".into(),
    };
    steps.iter().map(name).collect()
}
