//! The part of `minofall review`'s text that says where the time went.

use super::listing::{clock, describe, key_name};
use crate::cli::{Failure, print};
use crate::game::finesse::FinesseKey;
use crate::game::{Millis, Placement, Spin};
use crate::history::pace::{Pace, SplitUnit};
use crate::t;
use crate::text::{self, Decimal, Text};

/// How many kinds of finesse fault the text lists. The JSON has them all.
const FAULTS_LISTED: usize = 8;

pub fn print_text(pace: &Pace) -> Result<(), Failure> {
    print("")?;
    print(t!("listing-time", seconds = seconds(pace.time), pieces = pace.pieces))?;
    for split in &pace.splits {
        let span = match pace.unit {
            SplitUnit::Lines => t!("listing-split-lines", from = split.from, to = split.to),
            SplitUnit::GarbageRows => t!("listing-split-garbage", from = split.from, to = split.to),
        };
        let pieces = t!("listing-split-pieces", pieces = split.pieces, whole = split.is_whole);
        print(format_args!("  {span:<20}{:>9}  {pieces}", t!("seconds", number = seconds(split.time))))?;
    }
    if !pace.hesitations.is_empty() {
        print(t!("listing-hesitations"))?;
    }
    for slow in &pace.hesitations {
        let times = t!("listing-hesitation", first = seconds(slow.before_first_key), total = seconds(slow.in_all));
        print(format_args!("{:>4}  {}  {}  {times}", slow.placement + 1, clock(slow.at), slow.piece.shape.letter()))?;
    }
    print(t!("listing-wasted-keys", count = pace.faults.iter().map(|fault| fault.wasted).sum::<u32>()))?;
    for fault in pace.faults.iter().take(FAULTS_LISTED) {
        let place = describe(Placement { piece: fault.piece, spin: Spin::None });
        let better = if fault.shorter.is_empty() {
            t!("listing-no-keys-needed", pressed = keys(&fault.pressed))
        } else {
            t!("listing-shorter", pressed = keys(&fault.pressed), shorter = keys(&fault.shorter))
        };
        print(format_args!("{:>4}  {place:<34}{better}", fault.wasted))?;
    }
    let costs =
        pace.costs.iter().map(|cost| t!("listing-cost", cause = text::cost(cost.cause), seconds = seconds(cost.time)));
    print(t!("listing-costs", costs = text::series(costs)))?;
    print(Text::sentences([text::pace_finding(pace), text::pace_remedy(pace)]))
}

fn seconds(time: Millis) -> Decimal {
    Decimal(f64::from(time) / 1000.0, 2)
}

fn keys(steps: &[FinesseKey]) -> Text {
    text::series(steps.iter().map(|&step| key_name(step.into())))
}
