//! What can be read of a game.

use super::{Game, Phase, Tally};
use crate::game::{
    Action, Census, Ending, Goal, Handling, Lock, MasterGrade, Matrix, Millis, Piece, Position, Ranking, Rules, Shape,
    State, Timing,
};

impl Game {
    /// `Ready`, `Playing` or `GameOver`.
    pub fn state(&self) -> State {
        match self.phase {
            Phase::Ready { .. } => State::Ready,
            Phase::Falling(_) | Phase::Waiting { .. } => State::Playing,
            Phase::Over { .. } => State::GameOver,
        }
    }

    /// Why the game ended, if it has.
    pub fn ending(&self) -> Option<Ending> {
        match self.phase {
            Phase::Over { ending, .. } => Some(ending),
            _ => None,
        }
    }

    /// The current millisecond. It stops when the game ends.
    pub fn time(&self) -> Millis {
        self.now
    }

    /// The rules it is played by.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The handling now in force.
    pub fn handling(&self) -> &Handling {
        &self.handling
    }

    /// The untimed part of the game. Its queue holds the shape in play, or about to be, and five more.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The locked cells.
    pub fn matrix(&self) -> &Matrix {
        self.position.matrix()
    }

    /// The falling shape.
    pub fn piece(&self) -> Option<Piece> {
        self.falling().map(|falling| falling.piece)
    }

    /// Where the falling shape would land.
    pub fn ghost(&self) -> Option<Piece> {
        self.piece().map(|piece| self.matrix().landed(piece))
    }

    /// The shapes to come that a player sees.
    pub fn next(&self) -> impl Iterator<Item = Shape> + '_ {
        self.position.queue().skip(self.shapes_in_play()).take(self.rules.preview.into())
    }

    /// The shape in play, or about to be, and all that follow it before a fresh bag. A start with this queue goes on
    /// in whole bags.
    pub fn dealt_ahead(&self) -> Vec<Shape> {
        self.position.queue().chain(self.dealer.rest().iter().copied()).collect()
    }

    /// The shapes of the bag that are not in sight yet, as far as a player who has counted them knows.
    pub fn left_in_bag(&self) -> Vec<Shape> {
        let sees_all = self.shapes_in_play() + self.next().count() == self.position.queue().len();
        if sees_all { self.dealer.left_in_bag() } else { Vec::new() }
    }

    /// Whether a bag ends with the shape at this index of [`Game::next`].
    pub fn ends_bag(&self, index: usize) -> bool {
        let behind = self.position.queue.len().checked_sub(self.shapes_in_play() + index + 1);
        behind.is_some_and(|behind| self.dealer.ends_bag(behind))
    }

    /// Whether hold would do something now.
    pub fn can_hold(&self) -> bool {
        self.rules.allows(Action::Hold) && !self.hold_used
    }

    /// The current level.
    pub fn level(&self) -> u32 {
        self.level
    }

    /// The totals so far.
    pub fn tally(&self) -> &Tally {
        &self.tally
    }

    /// The latest lock.
    pub fn last_lock(&self) -> Option<&Lock> {
        self.last_lock.as_deref()
    }

    /// Whether this key is down.
    pub fn is_down(&self, action: Action) -> bool {
        self.down[action as usize]
    }

    /// How long the falling shape has rested, while its lock timer runs.
    pub fn rested(&self) -> Option<Millis> {
        self.lock_due().map(|due| self.lock_delay() - (due - self.now))
    }

    /// How many more moves the falling shape has before it locks on contact. Level 0 has no limit, and nor has Retro.
    pub fn moves_left(&self) -> Option<u32> {
        if self.level == 0 || self.rules.timing == Timing::Frames {
            return None;
        }
        Some(u32::from(self.rules.ruleset.move_limit).saturating_sub(self.falling()?.lock_down.moves()))
    }

    /// How much longer the pause after a clear lasts, during one.
    pub fn clear_pause_left(&self) -> Option<Millis> {
        let has_cleared = self.last_lock.as_ref().is_some_and(|lock| lock.outcome.lines > 0);
        if has_cleared && self.sweep().is_none() { self.entry_delay_left() } else { None }
    }

    /// The lines, garbage rows or milliseconds still between the game and its goal.
    pub fn goal_left(&self) -> Option<u32> {
        match self.rules.goal {
            Goal::Lines(lines) => Some(lines.saturating_sub(self.tally.lines)),
            Goal::Garbage { total, .. } => Some(total.saturating_sub(self.tally.garbage_lines)),
            Goal::Time(time) => Some((time - self.now.max(0)).max(0) as u32),
            Goal::None | Goal::Outlast => None,
        }
    }

    /// How long a shape rests before it locks, at the current level.
    pub fn lock_delay(&self) -> Millis {
        self.rules.lock_delay_at(self.level)
    }

    /// How much longer the next shape waits, whether or not the last one cleared anything.
    pub fn entry_delay_left(&self) -> Option<Millis> {
        match self.phase {
            Phase::Waiting { until, .. } => Some(until - self.now),
            _ => None,
        }
    }

    /// The counts of shapes and clears.
    pub fn census(&self) -> &Census {
        &self.census
    }

    /// How many of every hundred lines were cleared four at a time, once there are any.
    pub fn four_line_share(&self) -> Option<u32> {
        let lines = u64::from(self.tally.lines);
        (100 * u64::from(self.census.lines_by_fours) + lines / 2).checked_div(lines).map(|share| share as u32)
    }

    /// The grade so far, under rules that give one.
    pub fn grade(&self) -> Option<MasterGrade> {
        (self.rules.ranking == Ranking::Grade).then(|| self.grading.grade())
    }

    /// The time left in which this section earns its step for speed, until that has run out.
    pub fn par_left(&self) -> Option<Millis> {
        self.grade().and(self.grading.par_left(self.now.max(0)))
    }
}
