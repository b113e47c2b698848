//! A game under the console's timing, a frame at a time.

use super::{Countdown, Game, Phase};
use crate::game::retro::{self, Keys, PieceStage, TapRate};
use crate::game::{Action, ConsoleCensus, Ending, EventKind, Lock, Outcome, Speed, State, Turn, scoring};

impl Game {
    /// The wait before the latest lock's full rows leave, under rules that let them stay for a while.
    pub fn sweep(&self) -> Option<Countdown> {
        let PieceStage::Locked { at, scores, clears: true } = self.console.stage else { return None };
        let (from, to) = (retro::frame_time(at), retro::frame_time(scores));
        self.ending().is_none().then_some(Countdown { left: to - self.now, whole: to - from })
    }

    /// The counts that only the console game keeps. In any other they stay as they began.
    pub fn console_census(&self) -> ConsoleCensus {
        self.console_census.as_deref().copied().unwrap_or_default()
    }

    /// The score that the console game will have at level 29, if its lines go on paying as they have so far.
    pub fn projected_score(&self) -> Option<u64> {
        let [.., last] = retro::SPEED_CHANGES;
        let levels = (self.tally.lines..).map(|lines| self.rules.level(self.start_level, lines, self.now));
        let is_on_the_way = self.rules.speed == Speed::Retro && self.level < last && self.tally.lines > 0;
        is_on_the_way.then(|| {
            let multipliers: u64 = levels.take_while(|&level| level < last).map(|level| u64::from(level) + 1).sum();
            self.tally.score + multipliers * self.console_census().clear_points / u64::from(self.tally.lines)
        })
    }

    /// How fast its player is taken to tap, for whoever asks what is within reach. No rule reads it.
    pub fn taps(&self) -> TapRate {
        self.taps
    }

    /// The same game, for a player who taps at this rate. At first it is that of a held key.
    #[must_use]
    pub fn with_taps(self, taps: TapRate) -> Game {
        Game { taps, ..self }
    }

    /// A press in the countdown is not kept: the first frame takes every key that is still held as new.
    pub(super) fn keep_for_next_frame(&mut self, action: Action) {
        if self.state() == State::Playing {
            self.console.press(action);
        }
    }

    pub(super) fn run_frame_if_due(&mut self) {
        if let Phase::Ready { placed } = self.phase {
            return self.spawn_from_queue(placed, &[]);
        }
        if self.now < self.console.time_in(1) || self.ending().is_some() {
            return;
        }
        let keys = self.console.begin_frame(self.down);
        let frame = self.console.frame();
        match self.console.stage {
            PieceStage::Steered => self.steer(keys),
            PieceStage::Landed => self.lock_landed(),
            PieceStage::Locked { scores, clears, .. } => {
                if frame == scores {
                    self.score_lock(clears);
                }
            }
            PieceStage::Scored => {
                if self.entry_delay_left() == Some(0) {
                    self.console.begin_piece();
                    self.spawn_from_queue(None, &[]);
                }
            }
        }
    }

    /// In how many frames something may next be seen to change, if no key does.
    pub(super) fn frames_to_next_change(&self) -> u32 {
        match (self.console.stage, &self.phase) {
            (PieceStage::Steered, _) => {
                self.console.frames_to_move(self.down, self.level, |direction| self.room(direction.dx(), 0).is_some())
            }
            (PieceStage::Locked { scores, .. }, _) => scores - self.console.frame(),
            (PieceStage::Scored, Phase::Waiting { until, .. }) => retro::frame_at(*until) - self.console.frame(),
            (PieceStage::Landed | PieceStage::Scored, _) => 1,
        }
    }

    fn steer(&mut self, keys: Keys) {
        if let Some(direction) = keys.tapped() {
            self.console_census.get_or_insert_default().tapping.count_tap(direction, self.console.frame());
        }
        if let Some(direction) = self.console.shift(keys) {
            match self.room(direction.dx(), 0) {
                Some(to) => {
                    self.move_to(to);
                    self.emit(EventKind::Shifted);
                }
                None => self.console.shift_was_blocked(),
            }
        }
        if keys.is_new(Action::RotateRight) {
            self.turn(Turn::Right);
        } else if keys.is_new(Action::RotateLeft) {
            self.turn(Turn::Left);
        }
        if self.console.falls(keys, self.level) {
            match self.room(0, -1) {
                Some(to) => self.move_to(to),
                None => self.console.stage = PieceStage::Landed,
            }
        }
    }

    fn lock_landed(&mut self) {
        let Some(&falling) = self.falling() else { return };
        self.console_census.get_or_insert_default().tapping.end_run();
        if !self.matrix().fits(falling.piece) && !self.survives_top_out(true) {
            return;
        }
        let placement = self.placement_of(&falling);
        let outcome = self.position.place_unswept(placement);
        self.fill_queue();
        let enters = self.console.lock(falling.piece.y, outcome.lines > 0);
        self.phase = Phase::Waiting { until: retro::frame_time(enters), presses: Vec::new() };
        self.record(Lock { placement, outcome, faults: None });
    }

    fn score_lock(&mut self, clears: bool) {
        self.tally.score = retro::with_push(self.tally.score, self.console.score());
        if !clears {
            return;
        }
        // Paint may have changed the rows since the lock.
        let cleared = self.position.matrix.clear_full_rows();
        let at_lock = self.last_lock.as_ref().map(|lock| lock.outcome.clone()).unwrap_or_default();
        let outcome = Outcome { lines: cleared.len() as u32, cleared, ..at_lock };
        self.count_lines(&outcome);
        self.console_census.get_or_insert_default().clear_points += scoring::classic_points(outcome.lines);
        self.emit(EventKind::Swept);
        let has_risen = self.update_level();
        self.tally.score += scoring::points(self.rules.scoring, &outcome, self.level);
        if has_risen && retro::SPEED_CHANGES.contains(&self.level) {
            self.console_census.get_or_insert_default().speed_change = Some((self.level, self.tally.score));
        }
        if self.goal_left() == Some(0) {
            self.end(Ending::Goal, false);
        }
    }
}
