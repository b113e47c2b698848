//! From one shape to the next: lock, score, top out.

use super::{Falling, Game, Phase};
use crate::game::{
    Ceiling, Ending, EventKind, FIELD_HEIGHT, Lock, Matrix, Millis, Outcome, Placement, Ranking, Spin, TopOut, finesse,
    scoring,
};

/// What made a shape lock.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum LockCause {
    Dropped,
    /// Its timer or its move limit. The player may be about to drop it, so the next shape is guarded.
    Itself,
}

impl Game {
    pub(super) fn lock(&mut self, cause: LockCause) {
        let Some(&falling) = self.falling() else { return };
        let placement = self.placement_of(&falling);
        let is_judged = self.rules.judges_finesse() && self.level <= finesse::TOP_JUDGED_LEVEL;
        let faults = if is_judged { finesse::faults(self.matrix(), falling.piece, falling.presses) } else { None };
        self.position.set_time(self.now);
        let mut outcome = self.position.place_ahead_of(placement, self.travelling_rows());
        self.fill_queue();
        self.hold_used = false;

        self.tally.score += scoring::points(self.rules.scoring, &outcome, self.level);
        self.count_lines(&outcome);

        if outcome.lines > 0 {
            self.build_walls();
        } else if !outcome.topped_out {
            let (risen, overflowed) = self.top_up_garbage();
            outcome.risen += risen;
            outcome.topped_out = overflowed;
        }
        self.cut_to_ceiling();
        let over_the_walls = self.rules.ceiling == Ceiling::Playfield && self.matrix().height() > FIELD_HEIGHT;
        let topped_out = outcome.topped_out || over_the_walls;
        let pause = self.rules.entry_delay(self.level, outcome.lines);
        let guard = if cause == LockCause::Itself { Millis::from(self.handling.misdrop_guard_ms) } else { 0 };
        self.guard_until = self.now + pause + guard;

        self.record(Lock { placement, outcome, faults });
        self.update_level();
        self.update_grade();

        if self.goal_left() == Some(0) {
            return self.end(Ending::Goal, false);
        }
        if topped_out && !self.survives_top_out(false) {
            return;
        }
        if pause > 0 {
            self.phase = Phase::Waiting { until: self.now + pause, presses: Vec::new() };
        } else {
            self.spawn_from_queue(None, &[]);
        }
    }

    pub(super) fn placement_of(&self, falling: &Falling) -> Placement {
        let spin = falling.last_turn.map_or(Spin::None, |turned| self.rules.ruleset.spin(self.matrix(), turned));
        Placement { piece: falling.piece, spin }
    }

    pub(super) fn count_lines(&mut self, outcome: &Outcome) {
        self.tally.lines += outcome.lines;
        self.tally.garbage_lines += outcome.garbage_lines();
        self.census.count_clear(outcome);
    }

    /// Counts a lock, but for its lines and points, and tells of it.
    pub(super) fn record(&mut self, lock: Lock) {
        self.tally.pieces += 1;
        self.tally.attack = self.tally.attack.saturating_add(lock.outcome.attack);
        self.tally.cancelled += lock.outcome.cancelled;
        self.tally.best_back_to_back = self.tally.best_back_to_back.max(lock.outcome.back_to_backs);
        self.tally.finesse_faults += lock.faults.unwrap_or(0);
        self.census.count_finesse(lock.faults);
        self.last_lock = Some(lock.clone().into());
        self.emit(EventKind::Locked(lock));
    }

    fn update_grade(&mut self) {
        if self.rules.ranking == Ranking::Grade && self.grading.advance(self.tally.lines, self.now) {
            self.emit(EventKind::Promoted);
        }
    }

    /// Tops out as the rules say, and returns whether the game goes on.
    pub(super) fn survives_top_out(&mut self, in_play: bool) -> bool {
        match self.rules.top_out {
            TopOut::Ends => self.end(Ending::TopOut, in_play),
            TopOut::Empties => {
                self.position.matrix = Matrix::default();
                self.emit(EventKind::Emptied);
            }
        }
        self.ending().is_none()
    }

    pub(super) fn cut_to_ceiling(&mut self) {
        if self.rules.ceiling == Ceiling::Open {
            self.position.matrix.cut_to_playfield();
        }
    }

    pub(super) fn end(&mut self, ending: Ending, in_play: bool) {
        self.phase = Phase::Over { ending, in_play };
        self.emit(EventKind::Ended(ending));
    }
}
