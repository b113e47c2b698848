//! Where a game's time went: its splits, its hesitations, its wasted keys, and what each cost.

mod cost;

use std::cmp::Reverse;

pub use self::cost::{Cost, CostKind};
use super::GameRecord;
use super::record::KeyLog;
use crate::game::finesse::{self, FinesseKey};
use crate::game::{Ending, Goal, Millis, Piece, Ranking, Shape, Side};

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
    /// Its name in JSON.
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

/// What is kept of a turn while its game is timed.
struct TimedTurn {
    piece: Piece,
    /// The lines or garbage rows that it cleared.
    cleared: u32,
    keys: KeyLog,
}

impl Pace {
    /// Whether a game was played against the clock, and its keys are known.
    pub fn matters_in(record: &GameRecord) -> bool {
        let rules = record.rules();
        record.has_keys() && (rules.ranking == Ranking::Time || matches!(rules.goal, Goal::Time(_)))
    }

    /// Only turns that have their keys are counted, and a side that the game lacks has none.
    pub fn of(record: &GameRecord, side: Side) -> Pace {
        let (summary, goal) = (record.summary(), record.rules().goal);
        let (unit, last) = match goal {
            Goal::Garbage { total, .. } => (SplitUnit::GarbageRows, total),
            Goal::Lines(lines) => (SplitUnit::Lines, lines),
            _ => (SplitUnit::Lines, u32::MAX),
        };
        let timed = record.turns(side).filter_map(|turn| {
            let cleared = if unit == SplitUnit::Lines { turn.outcome.lines } else { turn.outcome.garbage_lines() };
            Some(TimedTurn { piece: turn.placement.piece, cleared, keys: turn.keys? })
        });
        let turns: Vec<TimedTurn> = timed.collect();
        let reached = if summary.ending == Some(Ending::Goal) { goal } else { Goal::None };
        Pace {
            time: summary.time_ms,
            pieces: turns.len() as u32,
            unit,
            splits: splits(&turns, last, summary.time_ms),
            hesitations: hesitations(&turns),
            faults: faults(&turns),
            costs: cost::estimate(&turns.iter().map(|turn| &turn.keys).collect::<Vec<_>>(), reached),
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

    /// The shape on which most keys were wasted.
    pub fn clumsiest_shape(&self) -> Shape {
        Shape::ALL.into_iter().max_by_key(|&shape| self.wasted_on(shape)).unwrap_or(Shape::T)
    }
}

fn splits(turns: &[TimedTurn], last: u32, end: Millis) -> Vec<Split> {
    let mut splits = Vec::new();
    let (mut from, mut count, mut since, mut pieces) = (0, 0, 0, 0);
    for turn in turns {
        count += turn.cleared;
        pieces += 1;
        let to = last.min(from + SPLIT);
        if count >= to {
            splits.push(Split { from, to, time: turn.keys.locked - since, pieces, is_whole: true });
            (from, since, pieces) = (to, turn.keys.locked, 0);
        }
    }
    if pieces > 0 {
        splits.push(Split { from, to: count, time: end - since, pieces, is_whole: false });
    }
    splits
}

fn hesitations(turns: &[TimedTurn]) -> Vec<Hesitation> {
    let hesitant = turns.iter().enumerate().filter(|(_, turn)| cost::hesitation(&turn.keys) > 0);
    let mut hesitations: Vec<Hesitation> = hesitant
        .map(|(placement, turn)| Hesitation {
            placement,
            piece: turn.piece,
            at: turn.keys.appeared,
            before_first_key: turn.keys.presses.first().map_or(turn.keys.locked, |press| press.at) - turn.keys.appeared,
            in_all: turn.keys.locked - turn.keys.appeared,
        })
        .collect();
    hesitations.sort_by_key(|hesitation| Reverse(hesitation.in_all));
    hesitations.truncate(LONGEST);
    hesitations
}

fn faults(turns: &[TimedTurn]) -> Vec<FinesseFault> {
    let faulty = turns.iter().filter(|turn| turn.keys.wasted() > 0);
    let routed: Vec<_> = faulty.filter_map(|turn| Some((finesse::route(turn.piece)?, turn))).collect();
    let mut faults = Vec::new();
    for route in Shape::ALL.into_iter().flat_map(finesse::routes) {
        let turns: Vec<&TimedTurn> =
            routed.iter().filter(|(taken, _)| taken.piece == route.piece).map(|pair| pair.1).collect();
        let ways: Vec<Vec<FinesseKey>> =
            turns.iter().map(|turn| turn.keys.steering().map(|(step, _)| step).collect()).collect();
        let Some(usual) = ways.iter().max_by_key(|&way| ways.iter().filter(|&other| other == way).count()) else {
            continue;
        };
        faults.push(FinesseFault {
            piece: route.piece,
            times: turns.len() as u32,
            wasted: turns.iter().map(|turn| turn.keys.wasted()).sum(),
            pressed: usual.clone(),
            shorter: route.steps.clone(),
        });
    }
    faults.sort_by_key(|fault| Reverse(fault.wasted));
    faults
}
