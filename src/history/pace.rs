//! Where a game's time went: its splits, its hesitations, its wasted keys, and what each cost.

mod cost;
mod descent;

use std::cmp::Reverse;

pub use self::cost::{Cost, CostKind};
use self::descent::Descent;
use super::Timeline;
use crate::game::finesse::{self, FinesseKey};
use crate::game::{Ending, Goal, Millis, Piece, Ranking, Rules, Shape, Side};

const SPLIT: u32 = 10;
/// How many hesitations are kept.
const LONGEST: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pace {
    pub time: Millis,
    pub pieces: u32,
    pub unit: SplitUnit,
    pub splits: Vec<Split>,
    /// The pieces that were left waiting longest, the slowest first.
    pub hesitations: Vec<Hesitation>,
    /// The placements on which keys were wasted, the costliest first.
    pub faults: Vec<FinesseFault>,
    /// One for each cause, the largest first. No moment is counted twice.
    pub costs: Vec<Cost>,
}

/// What the splits count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SplitUnit {
    Lines,
    GarbageRows,
}

impl SplitUnit {
    pub fn name(self) -> &'static str {
        match self {
            SplitUnit::Lines => "lines",
            SplitUnit::GarbageRows => "garbage rows",
        }
    }
}

/// Ten lines of a game, or what was left of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Split {
    /// The count at its start and at its end.
    pub from: u32,
    pub to: u32,
    /// How long it took.
    pub time: Millis,
    pub pieces: u32,
    /// Whether it ended with its last line, and not because the game did.
    pub is_whole: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hesitation {
    /// Which of the side's placements it was, from 0.
    pub placement: usize,
    pub piece: Piece,
    /// When the piece appeared.
    pub at: Millis,
    pub before_first_key: Millis,
    /// The time until it locked.
    pub in_all: Millis,
}

/// One way to lay a shape in some columns, on which keys were wasted.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FinesseFault {
    /// As it would lie on the floor.
    pub piece: Piece,
    /// How often it happened.
    pub times: u32,
    /// The presses wasted in all.
    pub wasted: u32,
    /// The way that was taken most often.
    pub pressed: Vec<FinesseKey>,
    pub shorter: Vec<FinesseKey>,
}

impl Pace {
    /// Whether a game by these rules is played against the clock.
    pub fn matters_in(rules: &Rules) -> bool {
        rules.ranking == Ranking::Time || matches!(rules.goal, Goal::Time(_))
    }

    /// A side that the game lacks has no pieces.
    pub fn of(timeline: &Timeline, side: Side) -> Pace {
        let descents = descent::all(&timeline.to_replay(), side);
        let game = timeline.round().game(side).unwrap_or(timeline.round().player());
        let (time, goal) = (game.time().max(0), game.rules().goal);
        let (unit, last) = match goal {
            Goal::Garbage { total, .. } => (SplitUnit::GarbageRows, total),
            Goal::Lines(lines) => (SplitUnit::Lines, lines),
            _ => (SplitUnit::Lines, u32::MAX),
        };
        let reached = if game.ending() == Some(Ending::Goal) { goal } else { Goal::None };
        Pace {
            time,
            pieces: descents.len() as u32,
            unit,
            splits: splits(&descents, unit, last, time),
            hesitations: hesitations(&descents),
            faults: faults(&descents),
            costs: cost::estimate(&descents, reached),
        }
    }

    /// How long another game took over the same lines, if both finished them.
    pub fn rival_time(&self, split: usize, other: &Pace) -> Option<Millis> {
        let (own, others) = (self.splits.get(split)?, other.splits.get(split)?);
        (own.is_whole && others.is_whole && own.to == others.to).then_some(others.time)
    }

    /// The presses wasted on a shape.
    pub fn wasted_on(&self, shape: Shape) -> u32 {
        self.faults.iter().filter(|fault| fault.piece.shape == shape).map(|fault| fault.wasted).sum()
    }

    /// The largest cost, unless it is under a fiftieth of the game or under half a second.
    pub fn main_cost(&self) -> Option<Cost> {
        self.costs.first().copied().filter(|cost| cost.time >= (self.time / 50).max(500))
    }

    /// One sentence: what cost most, a colon, and what to do about it.
    pub fn advice(&self) -> String {
        if self.pieces == 0 {
            return "No piece was placed: there is nothing to time.".into();
        }
        let Some(Cost { cause, time }) = self.main_cost() else {
            return "Next to nothing was lost to pauses, keys or drops: only quicker hands will gain time now.".into();
        };
        let remedy = match (cause, self.unit) {
            (CostKind::Hesitating, _) => "look at the next piece, and choose its place before it appears".into(),
            (CostKind::WastedKeys, _) => {
                let worst = Shape::ALL.into_iter().max_by_key(|&shape| self.wasted_on(shape)).unwrap_or(Shape::T);
                format!("learn the shorter keys, starting with those for the {}", worst.letter())
            }
            (CostKind::SlowDropping, _) => "hard drop as soon as the piece is over its place".into(),
            (CostKind::SurplusPieces, SplitUnit::Lines) => {
                "keep the stack low, so that little is left at the last line".into()
            }
            (CostKind::SurplusPieces, SplitUnit::GarbageRows) => "don't build over the next hole in the garbage".into(),
        };
        format!("{} cost most, about {} s: {remedy}.", cause.name(), (time + 500) / 1000)
    }
}

fn splits(descents: &[Descent], unit: SplitUnit, last: u32, end: Millis) -> Vec<Split> {
    let mut splits = Vec::new();
    let (mut from, mut count, mut since, mut pieces) = (0, 0, 0, 0);
    for descent in descents {
        let outcome = &descent.lock.outcome;
        count += if unit == SplitUnit::Lines { outcome.lines } else { outcome.garbage_lines() };
        pieces += 1;
        let to = last.min(from + SPLIT);
        if count >= to {
            splits.push(Split { from, to, time: descent.locked - since, pieces, is_whole: true });
            (from, since, pieces) = (to, descent.locked, 0);
        }
    }
    if pieces > 0 {
        splits.push(Split { from, to: count, time: end - since, pieces, is_whole: false });
    }
    splits
}

fn hesitations(descents: &[Descent]) -> Vec<Hesitation> {
    let hesitant = descents.iter().enumerate().filter(|(_, descent)| cost::hesitation(descent) > 0);
    let mut hesitations: Vec<Hesitation> = hesitant
        .map(|(placement, descent)| Hesitation {
            placement,
            piece: descent.lock.placement.piece,
            at: descent.appeared,
            before_first_key: descent.presses.first().map_or(descent.locked, |press| press.at) - descent.appeared,
            in_all: descent.locked - descent.appeared,
        })
        .collect();
    hesitations.sort_by_key(|hesitation| Reverse(hesitation.in_all));
    hesitations.truncate(LONGEST);
    hesitations
}

fn faults(descents: &[Descent]) -> Vec<FinesseFault> {
    let faulty = descents.iter().filter(|descent| descent.wasted() > 0);
    let routed: Vec<_> =
        faulty.filter_map(|descent| Some((finesse::route(descent.lock.placement.piece)?, descent))).collect();
    let mut faults = Vec::new();
    for route in Shape::ALL.into_iter().flat_map(finesse::routes) {
        let descents: Vec<&Descent> =
            routed.iter().filter(|(taken, _)| taken.piece == route.piece).map(|pair| pair.1).collect();
        let ways: Vec<Vec<FinesseKey>> =
            descents.iter().map(|descent| descent.steering().map(|(step, _)| step).collect()).collect();
        let Some(usual) = ways.iter().max_by_key(|&way| ways.iter().filter(|&other| other == way).count()) else {
            continue;
        };
        faults.push(FinesseFault {
            piece: route.piece,
            times: descents.len() as u32,
            wasted: descents.iter().map(|descent| descent.wasted()).sum(),
            pressed: usual.clone(),
            shorter: route.steps.clone(),
        });
    }
    faults.sort_by_key(|fault| Reverse(fault.wasted));
    faults
}
