//! The clock: it jumps from one due timer to the next, so how time is sliced makes no difference.

use super::locking::LockCause;
use super::{Game, Phase};
use crate::game::gravity::{INSTANT_LEVEL, Pull};
use crate::game::{Action, Ending, Event, EventKind, Goal, Millis, Speed, TIME_LIMIT, Timing};

impl Game {
    /// Runs every timer up to and including `to`, or until the game ends.
    pub fn advance(&mut self, to: Millis) -> Vec<Event> {
        while self.now < to
            && let Some(due) = self.next_timer(|_| 1)
        {
            self.move_clock(due.min(to));
            if due <= to {
                self.run_timers();
            }
        }
        std::mem::take(&mut self.events)
    }

    /// The next millisecond in which a timer is due, or `None` once the game has ended.
    pub fn next_due(&self) -> Option<Millis> {
        self.next_timer(Game::frames_to_next_change)
    }

    /// The console runs every frame, but nobody need wake for one that only counts: `frames_ahead` says which is next.
    fn next_timer(&self, frames_ahead: impl FnOnce(&Game) -> u32) -> Option<Millis> {
        let soonest = match (&self.phase, self.rules.timing) {
            (Phase::Over { .. }, _) => return None,
            (Phase::Ready { .. }, _) => return Some(0),
            (_, Timing::Frames) => Some(self.console.time_in(frames_ahead(self))),
            (Phase::Waiting { until, .. }, _) => Some(*until),
            (Phase::Falling(_), _) => {
                [self.repeat_from(self.now + 1), self.fall_due(), self.lock_due()].into_iter().flatten().min()
            }
        };
        [soonest, self.level_due(), self.rise_due(), Some(self.deadline().0)].into_iter().flatten().min()
    }

    fn move_clock(&mut self, to: Millis) {
        let elapsed = (to - self.now) as u64;
        if let Pull::Timed { micros_per_ms, .. } = self.pull()
            && let Some(falling) = self.falling_mut().filter(|falling| !falling.lock_down.is_resting())
        {
            falling.progress += elapsed * micros_per_ms;
        }
        self.now = to;
    }

    fn run_timers(&mut self) {
        let (deadline, ending) = self.deadline();
        if self.now >= deadline {
            return self.end(ending, self.falling().is_some());
        }
        if self.update_level() {
            self.settle();
        }
        self.rise_if_due();
        if self.rules.timing == Timing::Frames {
            return self.run_frame_if_due();
        }
        self.next_shape_if_due();
        if self.repeat_from(self.now) == Some(self.now) {
            self.repeat();
        }
        self.fall_due_rows();
        if self.lock_due() == Some(self.now) {
            self.lock(LockCause::Itself);
        }
    }

    fn deadline(&self) -> (Millis, Ending) {
        match self.rules.goal {
            Goal::Time(time) => (time, Ending::Goal),
            _ => (TIME_LIMIT, Ending::TimeLimit),
        }
    }

    fn level_due(&self) -> Option<Millis> {
        match self.rules.speed {
            Speed::ByTime { step, top } if self.level < top => Some((self.now / step + 1) * step),
            _ => None,
        }
    }

    /// Returns whether the level rose.
    pub(super) fn update_level(&mut self) -> bool {
        let level = self.rules.level(self.start_level, self.tally.lines, self.now);
        let rose = level > self.level;
        self.level = level;
        if rose {
            self.emit(EventKind::LevelUp(level));
        }
        rose
    }

    /// The first auto-shift repeat at or after `from`, if the shape has room for it. Repeats against a wall are not
    /// scheduled, so a key that is held for hours costs nothing.
    pub(super) fn repeat_from(&self, from: Millis) -> Option<Millis> {
        let falling = self.falling()?;
        let direction = self.auto_shift.direction()?;
        if !self.matrix().fits(falling.piece.moved(direction.dx(), 0)) {
            return None;
        }
        let uncut = from.max(falling.spawned_at + Millis::from(self.handling.das_cut_ms)).max(falling.cut_until);
        self.auto_shift.beat_from(uncut, &self.handling)
    }

    pub(super) fn pull(&self) -> Pull {
        let level = match self.rules.timing {
            Timing::Steady => self.level,
            Timing::Shrinking => INSTANT_LEVEL,
            Timing::Frames => return Pull::None,
        };
        if self.falling().is_some_and(|falling| falling.gliding) {
            Pull::gliding(level, self.rules.glide_row_ms)
        } else if self.is_down(Action::SoftDrop) {
            Pull::faster(level, self.handling.soft_drop_factor)
        } else {
            Pull::natural(level)
        }
    }

    fn fall_due(&self) -> Option<Millis> {
        let falling = self.falling().filter(|falling| !falling.lock_down.is_resting())?;
        let Pull::Timed { micros_per_ms, micros_per_row } = self.pull() else { return None };
        let wait = micros_per_row.saturating_sub(falling.progress).div_ceil(micros_per_ms).max(1);
        Some(self.now + wait as Millis)
    }

    /// Landing, and so a new shape too, sets the progress to zero, which ends this loop.
    fn fall_due_rows(&mut self) {
        while let Pull::Timed { micros_per_row, .. } = self.pull()
            && let Some(falling) = self.falling_mut().filter(|falling| falling.progress >= micros_per_row)
        {
            falling.progress -= micros_per_row;
            self.fall_one_row();
            self.settle();
        }
    }

    pub(super) fn lock_due(&self) -> Option<Millis> {
        if self.level == 0 {
            return None;
        }
        self.falling()?.lock_down.due(self.lock_delay())
    }
}
