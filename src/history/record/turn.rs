//! One turn, as in chess: a position, and what the player did with it.

use super::KeyLog;
use crate::game::{Game, Millis, Outcome, Placement, Position, Rules, SetupError, Tally};
use crate::history::Moment;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TurnRecord {
    /// When the shape appeared, or the position was last edited.
    pub began: Millis,
    /// As it stood then.
    pub position: Position,
    /// The level then.
    pub level: u32,
    /// The totals then.
    pub tally: Tally,
    /// In `position`'s matrix, even if rows rose under the falling shape.
    pub placement: Placement,
    /// When it locked.
    pub locked: Millis,
    pub outcome: Outcome,
    /// What came and went after the lock before, up to and including this one.
    pub garbage: Vec<GarbageEvent>,
    /// How it was steered, if that is known.
    pub keys: Option<KeyLog>,
    /// Only a replay has this.
    pub snapshot: Option<Box<Snapshot>>,
}

/// The whole game as a turn began, with its timers and the keys that were down, and where that is in its replay.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snapshot {
    pub moment: Moment,
    pub game: Game,
}

/// Some rows of garbage, and what happened to them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GarbageEvent {
    pub at: Millis,
    pub kind: GarbageKind,
    pub rows: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GarbageKind {
    /// They came from the other side, and are now pending.
    Received,
    /// They were pending, and an attack took them away.
    Cancelled,
    /// They went to the other side, before any handicap.
    Sent,
    /// They entered the matrix.
    Rose,
}

impl TurnRecord {
    /// A turn of which no more is known than its position, its placement and what that did.
    pub fn untimed(position: Position, placement: Placement, outcome: Outcome) -> TurnRecord {
        TurnRecord {
            began: 0,
            position,
            level: 1,
            tally: Tally::default(),
            placement,
            locked: 0,
            garbage: GarbageEvent::of_lock(0, &outcome).collect(),
            outcome,
            keys: None,
            snapshot: None,
        }
    }

    pub(super) fn rebuilt_game(&self, rules: &Rules) -> Result<Game, SetupError> {
        Game::from_position(rules, &self.position, self.level, self.tally)
    }
}

impl GarbageEvent {
    /// What a lock cancelled, sent and let rise.
    pub fn of_lock(at: Millis, outcome: &Outcome) -> impl Iterator<Item = GarbageEvent> + use<> {
        let all = [
            (GarbageKind::Cancelled, outcome.cancelled),
            (GarbageKind::Sent, outcome.sent),
            (GarbageKind::Rose, outcome.risen),
        ];
        all.into_iter().filter(|&(_, rows)| rows > 0).map(move |(kind, rows)| GarbageEvent { at, kind, rows })
    }
}
