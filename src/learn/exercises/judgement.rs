//! What an attempt at an exercise has come to.

use super::target::Condition;
use crate::engine::review::{Cells, Fault, Praise};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Judgement {
    /// It is right so far.
    Open,
    Solved {
        how: Success,
    },
    /// The last placement was wrong, and these cells of the matrix before it show why.
    Wrong {
        why: Miss,
        marks: Cells,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Success {
    /// Every piece is in its place.
    Built,
    /// Each part of a target.
    Met(Vec<Condition>),
    FineMove(Praise),
    BestMove,
    GoodMove,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Miss {
    OffOutline,
    /// The console game's speed wouldn't have let the piece get there.
    OutOfReach,
    /// Where no outline is drawn.
    WrongPlace,
    /// A T is in its place, but was not spun in.
    Unspun,
    /// It is in its place, but now the rest can't be built.
    TooSoon,
    WastedPresses(u32),
    GarbageRose,
    /// So many cells.
    Covers(usize),
    ToppedOut,
    /// The pieces ran out with these parts of the target unmet. The search may not know which placement was to blame.
    OutOfPieces {
        unmet: Vec<Condition>,
        may_be_earlier: bool,
    },
    /// The pieces that are left can't meet the target, of which these parts are unmet.
    DeadEnd {
        unmet: Vec<Condition>,
        may_be_earlier: bool,
    },
    /// Review would fault it.
    Faulted(Option<Fault>),
}

impl Judgement {
    pub(super) fn wrong(why: Miss) -> Judgement {
        Judgement::Wrong { why, marks: Vec::new() }
    }
}
