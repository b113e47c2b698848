//! From one shape to the next: lock, score, top out, spawn.

use super::{Falling, Game, Phase};
use crate::game::lock_down::LockDown;
use crate::game::{
    Ceiling, Ending, EventKind, FIELD_HEIGHT, Goal, Lock, Matrix, Millis, Piece, Placement, Spin, TopOut, finesse,
    rotation, scoring,
};

/// What made a shape lock.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cause {
    Dropped,
    /// Its timer or its move limit. The player may be about to drop it, so the next shape is guarded.
    Itself,
}

impl Game {
    pub(super) fn lock(&mut self, cause: Cause) {
        let Some(&Falling { piece, last_turn, presses, .. }) = self.falling() else { return };
        let spin = last_turn.map_or(Spin::None, |turned| rotation::spin(self.matrix(), turned));
        let is_judged = self.level <= finesse::TOP_JUDGED_LEVEL;
        let faults = if is_judged { finesse::faults(self.matrix(), piece, presses) } else { None };
        let placement = Placement { piece, spin };
        let mut outcome = self.position.place_raising(placement, self.rules.garbage_per_lock);
        self.fill_queue();
        self.hold_used = false;

        self.tally.score += scoring::points(self.rules.scoring, &outcome, self.level);
        self.tally.lines += outcome.lines;
        self.tally.garbage_lines += outcome.garbage_lines();
        self.tally.pieces += 1;
        self.tally.attack += outcome.attack;
        self.tally.finesse_faults += faults.unwrap_or(0);

        if outcome.lines == 0 && !outcome.topped_out {
            let (risen, overflowed) = self.top_up_garbage();
            outcome.risen += risen;
            outcome.topped_out = overflowed;
        }
        let over_the_walls = self.rules.ceiling == Ceiling::Playfield && self.matrix().height() > FIELD_HEIGHT;
        let topped_out = outcome.topped_out || over_the_walls;
        let pause = if outcome.lines > 0 && self.rules.clear_pause { self.rules.clear_delay } else { 0 };
        let guard = if cause == Cause::Itself { Millis::from(self.handling.misdrop_guard_ms) } else { 0 };
        self.guard_until = self.now + pause + guard;

        let lock = Lock { placement, outcome, faults };
        self.last_lock = Some(lock.clone());
        self.emit(EventKind::Locked(lock));
        self.update_level();

        if self.goal_left() == Some(0) {
            return self.end(Ending::Goal, false);
        }
        if topped_out {
            match self.rules.top_out {
                TopOut::Ends => return self.end(Ending::TopOut, false),
                TopOut::Empties => self.empty_matrix(),
            }
        }
        if pause > 0 {
            self.phase = Phase::Clearing { until: self.now + pause, presses: Vec::new() };
        } else {
            self.spawn_from_queue(None);
        }
    }

    /// Raises the rows that a digging goal has due. Returns how many, and whether they pushed a cell out.
    pub(super) fn top_up_garbage(&mut self) -> (u32, bool) {
        let Goal::Garbage { total, shown } = self.rules.goal else { return (0, false) };
        let wanted = shown.min(total.saturating_sub(self.tally.garbage_lines));
        let due = wanted.saturating_sub(self.matrix().garbage_rows());
        let mut overflowed = false;
        for _ in 0..due {
            overflowed |= self.position.matrix.raise(self.holes.fresh());
        }
        (due, overflowed)
    }

    pub(super) fn spawn_from_queue(&mut self, placed: Option<Piece>) {
        self.emit(EventKind::Spawned);
        self.spawn(placed);
    }

    /// Puts the queue's first shape in play: exactly at `placed`, or where shapes spawn.
    pub(super) fn spawn(&mut self, placed: Option<Piece>) {
        self.fill_queue();
        let at_top = self.rules.spawned(self.position.queue[0]);
        if !self.matrix().fits(placed.unwrap_or(at_top)) {
            match self.rules.top_out {
                TopOut::Ends => return self.end(Ending::TopOut, true),
                TopOut::Empties => self.empty_matrix(),
            }
        }
        let lowered = at_top.moved(0, -1);
        let piece = placed.unwrap_or(if self.matrix().fits(lowered) { lowered } else { at_top });
        self.phase = Phase::Falling(Falling {
            piece,
            spawned_at: self.now,
            progress: 0,
            lock_down: LockDown::new(piece.bottom()),
            last_turn: None,
            gliding: false,
            presses: 0,
        });
        self.settle();
    }

    fn empty_matrix(&mut self) {
        self.position.matrix = Matrix::default();
        self.emit(EventKind::Emptied);
    }

    pub(super) fn end(&mut self, ending: Ending, in_play: bool) {
        self.phase = Phase::Over { ending, in_play };
        self.emit(EventKind::Ended(ending));
    }
}

#[cfg(test)]
mod tests {
    use crate::game::{Action, Command, Game, Mode, Rules, Setup};

    #[test]
    fn the_rules_say_how_many_pending_rows_rise() {
        let rules = Rules { garbage_per_lock: 3, ..Rules::STANDARD };
        let mut game = Game::with_rules(&Setup::new(Mode::Versus, 7), rules).unwrap();
        game.advance(0);
        game.receive(10);
        game.apply(&Command::Press(Action::HardDrop));
        assert_eq!((game.matrix().garbage_rows(), game.position().pending_rows()), (3, 7));
    }
}
