//! Each piece's keys, from the moment that it appeared until it locked.

use crate::game::finesse::FinesseKey;
use crate::game::{Action, Command, EventKind, Lock, Millis, Side};
use crate::history::Replay;

pub(super) struct Descent {
    pub appeared: Millis,
    pub presses: Vec<Press>,
    pub locked: Millis,
    pub lock: Lock,
}

pub(super) struct Press {
    pub action: Action,
    pub at: Millis,
    /// When it last moved the piece sideways, or else when it was pressed.
    pub done: Millis,
    /// When the next key was pressed, or else when the piece locked.
    pub next: Millis,
    /// Whether it stayed down long enough to repeat.
    is_held: bool,
}

impl Descent {
    pub fn wasted(&self) -> u32 {
        self.lock.faults.unwrap_or(0)
    }

    /// The presses that finesse counts: shifts and rotations since the last hold.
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

/// One for each of the side's placements.
pub(super) fn all(replay: &Replay, side: Side) -> Vec<Descent> {
    let mut cursor = replay.cursor();
    let (mut descents, mut presses) = (Vec::new(), Vec::<Press>::new());
    let (mut appeared, mut keys) = (0, 0);
    while let Some(events) = cursor.step(replay.inputs(), replay.end()) {
        let Some(game) = cursor.round().game(side) else { break };
        let now = game.time();
        // The game knows which presses count: not those in the countdown, nor those of a key that is down.
        if game.tally().keys > keys
            && let Command::Press(action) = replay.inputs()[cursor.moment().inputs - 1].command
        {
            presses.push(Press { action, at: now, done: now, next: now, is_held: false });
            keys = game.tally().keys;
        }
        if let Some(latest) = presses.iter_mut().rfind(|press| press.action.direction().is_some()) {
            latest.is_held |= game.is_down(latest.action) && now - latest.at >= game.handling().das_ms.max(1).into();
        }
        for event in events.into_iter().filter(|event| event.side == side) {
            match (event.kind, presses.last_mut()) {
                (EventKind::Shifted, Some(press)) => press.done = event.at,
                (EventKind::Spawned, _) => appeared = event.at,
                (EventKind::Locked(lock), _) => {
                    descents.push(descent(appeared, std::mem::take(&mut presses), event.at, lock));
                }
                _ => {}
            }
        }
    }
    descents
}

fn descent(appeared: Millis, mut presses: Vec<Press>, locked: Millis, lock: Lock) -> Descent {
    let mut next = locked;
    for press in presses.iter_mut().rev() {
        // One made in the pause after a clear acts as the piece appears.
        (press.at, press.done) = (press.at.max(appeared), press.done.max(appeared));
        press.next = std::mem::replace(&mut next, press.at);
    }
    Descent { appeared, presses, locked, lock }
}
