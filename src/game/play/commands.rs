//! What each command does.

use super::locking::LockCause;
use super::{Game, Phase};
use crate::game::auto_shift::AutoShift;
use crate::game::{Action, Command, Direction, DropStyle, Event, EventKind, HardDrop, State, Timing, Turn};

impl Game {
    /// Applies a command at the current millisecond. After the end nothing happens.
    pub fn apply(&mut self, command: &Command) -> Vec<Event> {
        if self.state() == State::GameOver {
            return Vec::new();
        }
        match *command {
            Command::Press(action) => self.press(action),
            Command::Release(action) => self.release(action),
            Command::ReleaseAll => {
                self.down.fill(false);
                self.auto_shift = AutoShift::default();
            }
            Command::Handling(handling) => self.handling = handling.clamped(),
            Command::Paint { x, y, cell } => {
                let covering = if let Phase::Ready { placed } = self.phase { placed } else { self.piece() };
                if covering.is_none_or(|piece| !piece.cells().contains(&(x, y))) {
                    self.position.matrix.set(x, y, cell);
                    self.cut_to_ceiling();
                    self.emit(EventKind::Edited);
                }
            }
            Command::Queue(ref shapes) => {
                self.position.queue.truncate(self.shapes_in_play());
                self.dealer.script(shapes.clone());
                self.fill_queue();
                self.emit(EventKind::Edited);
            }
            Command::Garbage(rows) => {
                self.emit(EventKind::Edited);
                let hole = self.holes.fresh();
                self.raise_under_piece(rows, hole);
            }
            Command::TakeOver => {}
        }
        self.settle();
        std::mem::take(&mut self.events)
    }

    fn press(&mut self, action: Action) {
        if self.is_down(action) {
            return;
        }
        self.down[action as usize] = true;
        if let Some(direction) = action.direction() {
            self.auto_shift.press(direction, self.now);
        }
        if self.state() == State::Playing {
            self.tally.keys += 1;
        }
        self.act(action);
    }

    fn release(&mut self, action: Action) {
        if !self.is_down(action) {
            return;
        }
        self.down[action as usize] = false;
        if let Some(direction) = action.direction() {
            self.auto_shift.release(direction, self.now, &self.handling);
        }
    }

    /// Does what a press does to the falling shape, or keeps it for the next while there is none.
    pub(super) fn act(&mut self, action: Action) {
        if self.rules.timing == Timing::Frames {
            return self.keep_for_next_frame(action);
        }
        if let Phase::Waiting { presses, .. } = &mut self.phase {
            if !matches!(action, Action::SoftDrop | Action::HardDrop) {
                presses.push(action);
            }
            return;
        }
        let Some(falling) = self.falling_mut() else { return };
        if action.direction().is_some() || action.turn().is_some() {
            falling.presses += 1;
        }
        match action {
            Action::Left => self.shift(Direction::Left, 1),
            Action::Right => self.shift(Direction::Right, 1),
            Action::RotateRight => self.turn(Turn::Right),
            Action::RotateLeft => self.turn(Turn::Left),
            Action::Rotate180 => self.turn(Turn::Half),
            Action::SoftDrop => self.soft_drop(),
            Action::HardDrop => self.hard_drop(),
            Action::Hold => self.hold(),
        }
        self.settle();
    }

    fn soft_drop(&mut self) {
        if let Some(falling) = self.falling_mut().filter(|falling| !falling.gliding) {
            falling.progress = 0;
            self.fall_one_row();
        }
    }

    fn hard_drop(&mut self) {
        if self.now < self.guard_until {
            return;
        }
        let glides = match self.rules.hard_drop {
            HardDrop::AsHandled => self.handling.drop == DropStyle::Glide,
            HardDrop::Glides => true,
        };
        let Some(falling) = self.falling_mut().filter(|falling| !falling.gliding) else { return };
        falling.gliding = true;
        falling.progress = 0;
        if !glides {
            let from = falling.piece;
            while self.fall_one_row() {}
            self.emit(EventKind::Dropped { from, to: self.matrix().landed(from) });
            self.lock(LockCause::Dropped);
        }
    }
}
