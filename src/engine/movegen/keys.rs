//! The engine's way of pressing keys: one to a beat, with a handling that lets any of them finish within it.

use crate::game::finesse::FinesseKey;
use crate::game::{Action, Command, Direction, DropStyle, Event, EventKind, Game, Handling, Millis, Placement, Turn};

/// The shortest time from one key to the next.
pub const QUICKEST_BEAT: Millis = 30;
/// How long a key is held for a sweep or a soft drop. At level 1 that is 28 rows.
const HOLD_TIME: Millis = 28;

pub const HANDLING: Handling = Handling {
    das_ms: 20,
    arr_ms: 0,
    soft_drop_factor: Handling::MAX,
    drop: DropStyle::Instant,
    misdrop_guard_ms: 0,
    das_cut_ms: 0,
    das_cancel: true,
    rotation_cut_ms: 0,
    initial_rotation: false,
    initial_hold: false,
};

/// One use of a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keystroke {
    /// Pressed and let go. For soft drop that is one row.
    Tap(Action),
    /// Held until the shape can go no further that way.
    Sweep(Direction),
    /// Soft drop, held until the shape lands.
    SoftDrop,
}

impl From<FinesseKey> for Keystroke {
    fn from(key: FinesseKey) -> Keystroke {
        match key {
            FinesseKey::Tap(direction) => Keystroke::Tap(direction.action()),
            FinesseKey::Sweep(direction) => Keystroke::Sweep(direction),
            FinesseKey::Turn(Turn::Right) => Keystroke::Tap(Action::RotateRight),
            FinesseKey::Turn(Turn::Left) => Keystroke::Tap(Action::RotateLeft),
            FinesseKey::Turn(Turn::Half) => Keystroke::Tap(Action::Rotate180),
        }
    }
}

impl Keystroke {
    pub const HARD_DROP: Keystroke = Keystroke::Tap(Action::HardDrop);

    pub fn action(self) -> Action {
        match self {
            Keystroke::Tap(action) => action,
            Keystroke::Sweep(direction) => direction.action(),
            Keystroke::SoftDrop => Action::SoftDrop,
        }
    }

    /// The time from its press to its release.
    pub fn held_for(self) -> Millis {
        if matches!(self, Keystroke::Tap(_)) { 0 } else { HOLD_TIME }
    }

    /// Uses the key and waits out its beat, or after a hard drop, the lock. Returns the placement if a shape locked.
    pub fn play(self, game: &mut Game, beat: Millis) -> Option<Placement> {
        let start = game.time();
        let mut lock = locked(game.apply(&Command::Press(self.action())));
        lock = lock.or(locked(game.advance(start + self.held_for())));
        lock = lock.or(locked(game.apply(&Command::Release(self.action()))));
        if self != Keystroke::HARD_DROP {
            return lock.or(locked(game.advance(start + beat)));
        }
        // A drop that glides, or that came too soon after a misdrop, takes its time.
        while lock.is_none() {
            lock = locked(game.advance(game.next_due()?));
        }
        lock
    }
}

pub(in crate::engine) fn locked(events: Vec<Event>) -> Option<Placement> {
    events.into_iter().find_map(|event| match event.kind {
        EventKind::Locked(lock) => Some(lock.placement),
        _ => None,
    })
}

/// A placement and the keys that make it. Hold comes first if it is needed, and hard drop last, or on the console
/// soft drop. The placement is in the matrix as it stands before them, even if garbage rises meanwhile.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    pub placement: Placement,
    pub keys: Vec<Keystroke>,
}

impl Plan {
    /// Whether the keys still make the placement, if they are pressed from now on. The console's keys are timed
    /// otherwise, by its own script.
    pub fn works(&self, game: &Game, beat: Millis) -> bool {
        let mut played = game.clone();
        let locked = self.keys.iter().find_map(|key| {
            let risen = risen(game, &played);
            key.play(&mut played, beat).map(|placement| lowered(placement, risen))
        });
        locked == Some(self.placement)
    }
}

/// How many rows the clock has raised between two moments of one shape's fall.
pub(in crate::engine) fn risen(earlier: &Game, later: &Game) -> i8 {
    if later.rules().rising.is_none() {
        return 0;
    }
    later.matrix().garbage_rows().saturating_sub(earlier.matrix().garbage_rows()) as i8
}

/// Where a placement was before this many rows rose.
pub(in crate::engine) fn lowered(placement: Placement, risen: i8) -> Placement {
    Placement { piece: placement.piece.moved(0, -risen), ..placement }
}
