//! Moving the falling shape.

use super::Game;
use super::locking::LockCause;
use crate::game::gravity::Pull;
use crate::game::rotation::UpwardKicks;
use crate::game::{Action, Direction, EventKind, Millis, Piece, Scoring, Timing, Turn, WIDTH};

impl Game {
    /// Brings the shape in line with whatever just changed: it meets instant gravity, sweeps if auto-shift is
    /// charged with no interval, and locks if it may not rest.
    pub(super) fn settle(&mut self) {
        if self.rules.timing == Timing::Frames {
            return;
        }
        self.meet_ground();
        if self.handling.arr_ms == 0
            && self.repeat_from(self.now) == Some(self.now)
            && let Some(direction) = self.auto_shift.direction()
        {
            self.shift(direction, WIDTH);
        }
        let Some(falling) = self.falling() else { return };
        if !falling.lock_down.is_resting() {
            return;
        }
        if falling.gliding {
            self.lock(LockCause::Dropped);
        } else if self.moves_left() == Some(0) {
            self.lock(LockCause::Itself);
        }
    }

    /// One beat of auto-shift. A sweep is left to `settle`.
    pub(super) fn repeat(&mut self) {
        if self.handling.arr_ms > 0
            && let Some(direction) = self.auto_shift.direction()
        {
            self.shift(direction, 1);
        }
        self.settle();
    }

    /// Shifts by up to `cells`, as one move.
    pub(super) fn shift(&mut self, direction: Direction, cells: usize) {
        for cell in 0..cells {
            let Some(to) = self.room(direction.dx(), 0) else { return };
            if cell == 0 {
                self.count_move();
                self.emit(EventKind::Shifted);
            }
            self.move_to(to);
            self.meet_ground();
        }
    }

    pub(super) fn turn(&mut self, turn: Turn) {
        let upward = if self.moves_left() == Some(0) { UpwardKicks::Skipped } else { UpwardKicks::Allowed };
        let Some(piece) = self.piece() else { return };
        let Some(turned) = self.rules.ruleset.turning.turn(self.matrix(), piece, turn, upward) else { return };
        if turned.kick.1 > 0
            && let Some(falling) = self.falling_mut()
        {
            falling.lock_down.start_counting();
        }
        let was_blocked = self.auto_shift.direction().is_some_and(|direction| self.room(direction.dx(), 0).is_none());
        let cut_until = self.now + Millis::from(self.handling.rotation_cut_ms);
        self.count_move();
        self.move_to(turned.piece);
        if let Some(falling) = self.falling_mut() {
            falling.last_turn = Some(turned);
            if was_blocked {
                falling.cut_until = cut_until;
            }
        }
        self.emit(EventKind::Turned);
    }

    /// Returns whether there was room.
    pub(super) fn fall_one_row(&mut self) -> bool {
        let Some(to) = self.room(0, -1) else { return false };
        if self.rules.scoring == Scoring::Modern {
            let hard = self.falling().is_some_and(|falling| falling.gliding);
            self.tally.score += if hard { 2 } else { self.is_down(Action::SoftDrop).into() };
        }
        self.move_to(to);
        true
    }

    /// Drops the shape if gravity is instant, and notes whether it rests.
    fn meet_ground(&mut self) {
        if self.pull() == Pull::Instant {
            while self.fall_one_row() {}
        }
        let (rests, now) = (self.room(0, -1).is_none(), self.now);
        let Some(falling) = self.falling_mut() else { return };
        if rests {
            falling.lock_down.rest(now);
            falling.progress = 0;
        } else {
            falling.lock_down.leave_ground();
        }
    }

    /// The falling shape moved by this much, if it fits there.
    pub(super) fn room(&self, dx: i8, dy: i8) -> Option<Piece> {
        self.piece().map(|piece| piece.moved(dx, dy)).filter(|&to| self.matrix().fits(to))
    }

    fn count_move(&mut self) {
        if let Some(falling) = self.falling_mut() {
            falling.lock_down.count_move();
        }
    }

    pub(super) fn move_to(&mut self, piece: Piece) {
        if let Some(falling) = self.falling_mut() {
            falling.piece = piece;
            falling.last_turn = None;
            falling.lock_down.moved_to(piece.bottom());
        }
    }
}
