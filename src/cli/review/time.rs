//! The part of `minofall review` that says where the time went.

use serde_json::{Value, json};

use super::words;
use crate::cli::{Failure, print};
use crate::game::finesse::FinesseKey;
use crate::game::{Action, Millis, Piece, Turn};
use crate::history::pace::{FinesseFault, Hesitation, Pace, Split};

/// How many kinds of finesse fault the text lists. The JSON has them all.
const FAULTS_LISTED: usize = 8;

pub fn to_json(pace: &Pace) -> Value {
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
        "advice": pace.advice(),
    })
}

pub fn print_text(pace: &Pace) -> Result<(), Failure> {
    print("")?;
    print(format_args!("Time {} for {} pieces", seconds(pace.time), pace.pieces))?;
    for split in &pace.splits {
        let span = format!("{} {}-{}", pace.unit.name(), split.from, split.to);
        let cut = if split.is_whole { "" } else { " (unfinished)" };
        print(format_args!("  {span:<20}{:>9}  {:>3} pieces{cut}", seconds(split.time), split.pieces))?;
    }
    if !pace.hesitations.is_empty() {
        print("Longest hesitations")?;
    }
    for slow in &pace.hesitations {
        let (number, shape, at) = (slow.placement + 1, slow.piece.shape.letter(), words::clock(slow.at));
        let times = format!("{} before the first key, {} in all", seconds(slow.before_first_key), seconds(slow.in_all));
        print(format_args!("{number:>4}  {at}  {shape}  {times}"))?;
    }
    print(format_args!("Wasted keys: {}", pace.faults.iter().map(|fault| fault.wasted).sum::<u32>()))?;
    for fault in pace.faults.iter().take(FAULTS_LISTED) {
        let shorter = if fault.shorter.is_empty() { "just drop it".into() } else { keys(&fault.shorter).join(", ") };
        let pressed = keys(&fault.pressed).join(", ");
        print(format_args!("{:>4}  {:<22}{pressed}; shorter: {shorter}", fault.wasted, place(fault.piece)))?;
    }
    let costs: Vec<String> =
        pace.costs.iter().map(|cost| format!("{} {}", cost.cause.name().to_lowercase(), seconds(cost.time))).collect();
    print(format_args!("Estimated cost: {}", costs.join(", ")))?;
    print(pace.advice())
}

fn seconds(time: Millis) -> String {
    format!("{:.2} s", f64::from(time) / 1000.0)
}

fn place(piece: Piece) -> String {
    format!("{}, column {}", words::facing(piece), piece.sorted_cells()[0].0 + 1)
}

fn keys(steps: &[FinesseKey]) -> Vec<String> {
    let name = |&step: &FinesseKey| match step {
        FinesseKey::Tap(direction) => direction.action().name().into(),
        FinesseKey::Sweep(direction) => format!("{} held", direction.action().name()),
        FinesseKey::Turn(Turn::Right) => words::action(Action::RotateRight),
        FinesseKey::Turn(Turn::Left) => words::action(Action::RotateLeft),
        FinesseKey::Turn(Turn::Half) => words::action(Action::Rotate180),
    };
    steps.iter().map(name).collect()
}
