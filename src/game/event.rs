//! What a game tells its observers. Drawing, sound and statistics need nothing else to know what happened.

use serde::{Deserialize, Serialize};

use super::{Millis, Outcome, Piece, Placement, Side};

/// Something that happened, with when and to whom.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Event {
    pub at: Millis,
    pub side: Side,
    pub kind: EventKind,
}

/// What happened.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum EventKind {
    /// A new shape came from the queue.
    Spawned,
    /// The falling shape was swapped for the held one.
    Held,
    /// It moved sideways: by one cell, or by a whole sweep.
    Shifted,
    /// It turned.
    Turned,
    /// An instant hard drop took it from one place to the other.
    #[allow(missing_docs)]
    Dropped { from: Piece, to: Piece },
    /// It locked.
    Locked(Lock),
    /// The level rose to this.
    LevelUp(u32),
    /// This many garbage rows are newly pending.
    Attacked(u32),
    /// A top out emptied the matrix.
    Emptied,
    /// A cell was painted, the queue replaced or garbage added.
    Edited,
    /// The game ended.
    Ended(Ending),
    /// Garbage is about to rise by the clock.
    Warned,
    /// This many garbage rows rose, by the clock or a command. Those that follow a lock are in its outcome instead.
    Rose(u32),
    /// The latest lock's full rows left the matrix, under rules that let them stay for a while.
    Swept,
    /// The grade rose.
    Promoted,
}

/// One lock in full.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Lock {
    /// Where the shape locked.
    pub placement: Placement,
    /// What that did.
    pub outcome: Outcome,
    /// Presses wasted on it, or `None` if finesse doesn't judge it.
    pub faults: Option<u32>,
}

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Ending {
    /// The stack reached the top.
    TopOut,
    /// The mode's goal was reached.
    Goal,
    /// 24 hours passed.
    TimeLimit,
}
