//! The counts that players of the console game, and of combos, keep an eye on.

use super::{Outcome, Shape, Tapping};

/// Counts of a game's shapes and clears. A shape counts once, as it comes from the queue.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Census {
    entered: [u32; Shape::ALL.len()],
    /// The shapes that have entered since the last I.
    pub since_i: u32,
    /// The most that there ever were.
    pub longest_without_i: u32,
    /// The lines that were cleared four at a time.
    pub lines_by_fours: u32,
    /// The highest combo.
    pub best_combo: u32,
    /// The locks that finesse judged.
    pub judged_pieces: u32,
    /// Those of them that wasted no press.
    pub faultless_pieces: u32,
}

/// The counts that only the console game keeps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ConsoleCensus {
    /// The points of all clears, before the level multiplies them.
    pub(super) clear_points: u64,
    /// The latest of the levels 19 and 29 that it has risen to, and the score then.
    pub speed_change: Option<(u32, u64)>,
    /// How fast the player taps.
    pub tapping: Tapping,
}

impl Census {
    /// How many of this shape have entered.
    pub fn entered(&self, shape: Shape) -> u32 {
        self.entered[shape as usize]
    }

    pub(super) fn count_entry(&mut self, shape: Shape) {
        self.entered[shape as usize] += 1;
        self.since_i = if shape == Shape::I { 0 } else { self.since_i + 1 };
        self.longest_without_i = self.longest_without_i.max(self.since_i);
    }

    pub(super) fn count_finesse(&mut self, faults: Option<u32>) {
        self.judged_pieces += u32::from(faults.is_some());
        self.faultless_pieces += u32::from(faults == Some(0));
    }

    pub(super) fn count_clear(&mut self, outcome: &Outcome) {
        if outcome.lines >= 4 {
            self.lines_by_fours += outcome.lines;
        }
        self.best_combo = self.best_combo.max(outcome.combo);
    }
}
