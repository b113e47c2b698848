//! One turn, as in chess: a position, and what the player did with it.

use std::sync::Arc;

use super::KeyLog;
use crate::game::{BAG, Game, Millis, Outcome, Placement, Position, Rules, SetupError, Shape, Tally};
use crate::history::Moment;

/// A game that goes on from a turn is dealt up to this many of the bags that really came.
pub const MOST_BAGS_AHEAD: usize = 100;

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
    /// Every shape of its side from the first, if they are known and there is no replay to deal them.
    pub shapes: Option<Arc<[Shape]>>,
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
            shapes: None,
        }
    }

    pub(super) fn rebuilt_game(&self, rules: &Rules) -> Result<Game, SetupError> {
        let game = Game::from_position(rules, &self.position, self.level, self.tally)?;
        let used = self.tally.pieces as usize + usize::from(self.position.hold().is_some());
        Ok(match self.shapes.as_ref().and_then(|shapes| shapes.get(used..)) {
            // Whole bags are left out, so that the rest still ends with one.
            Some(rest) => game.dealing(rest[..rest.len().min(MOST_BAGS_AHEAD * BAG + rest.len() % BAG)].into()),
            None => game,
        })
    }

    /// The garbage rows that waited for it by the time that it locked.
    pub fn pending_at_lock(&self) -> u32 {
        let rows = |kind| self.garbage.iter().filter(|event| event.kind == kind).map(|event| event.rows).sum::<u32>();
        let received = self.garbage.iter().filter(|event| event.kind == GarbageKind::Received && event.at > self.began);
        let risen_before = rows(GarbageKind::Rose).saturating_sub(self.outcome.risen);
        let waited = self.position.pending_rows() + received.map(|event| event.rows).sum::<u32>();
        waited.saturating_sub(risen_before).max(self.outcome.risen + self.outcome.cancelled)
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
