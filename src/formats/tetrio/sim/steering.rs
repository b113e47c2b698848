//! The keys, and the repeats of left and right.

use super::{Sim, StepKind};
use crate::formats::tetrio::events::Key;
use crate::game::{Action, Direction, Turn, WIDTH};

#[derive(Default)]
pub struct Keys {
    down: [bool; Action::ALL.len()],
    /// Left's, then right's.
    repeats: [Repeat; 2],
    /// The direction that repeats, if it is down.
    ruling: Option<Direction>,
    /// Whether the piece's last shift was blocked.
    pub is_at_wall: bool,
}

#[derive(Clone, Copy, Default)]
struct Repeat {
    /// The frames toward the first repeat.
    charge: f64,
    /// The frames toward the next.
    progress: f64,
}

impl Keys {
    pub fn is_down(&self, action: Action) -> bool {
        self.down[action as usize]
    }
}

impl Sim<'_> {
    pub(super) fn key(&mut self, key: Key) {
        let Some(action) = key.action else { return };
        self.keys.down[action as usize] = key.is_down;
        self.note(if key.is_down { StepKind::Pressed(action) } else { StepKind::Released(action) });
        match (action.direction(), action.turn()) {
            (Some(direction), _) if key.is_down => self.press_direction(direction, key.hoisted),
            (Some(direction), _) => self.release_direction(direction),
            _ if !key.is_down => {}
            (_, Some(turn)) if self.allows(turn) => self.turn(turn),
            _ if action == Action::HardDrop => self.hard_drop(),
            _ if action == Action::Hold && !self.is_hold_used => self.hold(),
            _ => {}
        }
    }

    fn allows(&self, turn: Turn) -> bool {
        turn != Turn::Half || self.options.allows_180
    }

    /// What the turn keys that are down add up to.
    pub(super) fn turn_held(&self) -> Option<Turn> {
        let down = Action::ALL.into_iter().filter(|&action| self.keys.is_down(action)).filter_map(Action::turn);
        let quarters = down.filter(|&turn| self.allows(turn)).map(|turn| turn as u8).sum::<u8>() % 4;
        [Turn::Right, Turn::Half, Turn::Left].into_iter().find(|&turn| turn as u8 == quarters)
    }

    fn press_direction(&mut self, direction: Direction, hoisted: bool) {
        let handling = &self.options.handling;
        let charge = if hoisted { handling.das - handling.dcd } else { 0.0 };
        self.keys.repeats[direction as usize] = Repeat { charge, progress: handling.arr };
        self.keys.ruling = Some(direction);
        self.shift(direction);
    }

    fn release_direction(&mut self, direction: Direction) {
        let other = if direction == Direction::Left { Direction::Right } else { Direction::Left };
        self.keys.repeats[direction as usize].charge = 0.0;
        if self.keys.is_down(other.action()) {
            self.keys.ruling = Some(other);
        }
        if self.options.handling.cancel {
            self.keys.repeats[other as usize] = Repeat { charge: 0.0, progress: self.options.handling.arr };
        }
    }

    pub(super) fn repeat(&mut self, frames: f64) {
        let Some(direction) = self.keys.ruling.filter(|direction| self.keys.is_down(direction.action())) else {
            return;
        };
        let handling = &self.options.handling;
        let repeat = &mut self.keys.repeats[direction as usize];
        let charged = (frames - (handling.das - repeat.charge).max(0.0)).max(0.0);
        repeat.charge = (repeat.charge + frames).min(handling.das);
        if repeat.charge < handling.das {
            return;
        }
        repeat.progress += charged;
        if repeat.progress < handling.arr {
            return;
        }
        let shifts = if handling.arr == 0.0 { WIDTH as f64 } else { (repeat.progress / handling.arr).floor() };
        repeat.progress -= shifts * handling.arr;
        // Any more would only meet the wall again.
        for _ in 0..(shifts as usize).min(WIDTH) {
            self.shift(direction);
        }
    }

    /// A piece that enters or turns while one is pressed against a wall is spared the repeats for a while.
    pub(super) fn cut_repeats(&mut self) {
        let handling = &self.options.handling;
        if self.keys.is_at_wall && handling.dcd > 0.0 {
            for repeat in &mut self.keys.repeats {
                *repeat = Repeat { charge: repeat.charge.min(handling.das - handling.dcd), progress: handling.arr };
            }
        }
    }
}
