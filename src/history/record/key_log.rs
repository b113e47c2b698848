//! A piece's keys, from the moment that it appeared until it locked.

use crate::game::finesse::FinesseKey;
use crate::game::{Action, Millis};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeyLog {
    pub appeared: Millis,
    pub presses: Vec<Press>,
    pub locked: Millis,
    /// How many presses were wasted, or `None` if finesse doesn't judge the placement.
    pub faults: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Press {
    pub action: Action,
    pub at: Millis,
    /// When it last moved the piece sideways, or else when it was pressed.
    pub done: Millis,
    /// When the next key was pressed, or else when the piece locked.
    pub next: Millis,
    /// Whether it stayed down long enough to repeat.
    pub is_held: bool,
}

impl KeyLog {
    /// It fills in each press's `next`.
    pub fn new(appeared: Millis, mut presses: Vec<Press>, locked: Millis, faults: Option<u32>) -> KeyLog {
        let mut next = locked;
        for press in presses.iter_mut().rev() {
            // One made in the pause after a clear acts as the piece appears.
            press.at = press.at.max(appeared);
            press.done = press.done.max(appeared);
            press.next = std::mem::replace(&mut next, press.at);
        }
        KeyLog { appeared, presses, locked, faults }
    }

    pub fn wasted(&self) -> u32 {
        self.faults.unwrap_or(0)
    }

    /// The presses that finesse counts: shifts and rotations since the piece came out of a hold, if it did.
    pub fn steering(&self) -> impl Iterator<Item = (FinesseKey, &Press)> {
        let since = self.presses.iter().position(|press| press.action == Action::Hold).map_or(0, |hold| hold + 1);
        self.presses[since..].iter().filter_map(|press| {
            let step = match press.action.direction() {
                Some(direction) if press.is_held => FinesseKey::Sweep(direction),
                Some(direction) => FinesseKey::Tap(direction),
                None => FinesseKey::Turn(press.action.turn()?),
            };
            Some((step, press))
        })
    }
}
