//! Master's curve and its grades.

use serde::{Deserialize, Serialize};

use super::Millis;

pub(super) const TOP_LEVEL: u32 = 20;
pub(super) const LINES: u32 = SECTIONS * SECTION_LINES;
const SECTIONS: u32 = 10;
const SECTION_LINES: u32 = 20;

fn levels_gained(level: u32) -> Millis {
    level.clamp(1, TOP_LEVEL) as Millis - 1
}

/// From 500 ms down to 196.
pub(super) fn lock_delay(level: u32) -> Millis {
    500 - 16 * levels_gained(level)
}

/// From 270 ms down to 80, and twice that after a clear, so that fewer and larger clears save time.
pub(super) fn entry_delay(level: u32, lines: u32) -> Millis {
    let delay = 270 - 10 * levels_gained(level);
    if lines > 0 { 2 * delay } else { delay }
}

/// A step for each section that was finished, and another for each that was finished within its par.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct MasterGrade(u8);

impl MasterGrade {
    const NAMES: [&str; 2 * SECTIONS as usize + 1] = [
        "F", "E−", "E", "E+", "D−", "D", "D+", "C−", "C", "C+", "B−", "B", "B+", "A−", "A", "A+", "S−", "S", "S+", "M",
        "GM",
    ];

    /// Every section, each within its par.
    pub const HIGHEST: MasterGrade = MasterGrade(2 * SECTIONS as u8);

    /// The one that is this many steps above the lowest.
    pub fn after(steps: u8) -> MasterGrade {
        MasterGrade(steps)
    }

    /// How many steps it is above the lowest.
    pub fn steps(self) -> u8 {
        self.min(MasterGrade::HIGHEST).0
    }

    /// From `F` to `GM`.
    pub fn name(self) -> &'static str {
        MasterGrade::NAMES[usize::from(self.steps())]
    }
}

/// A game's way up the grades.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct GradeProgress {
    finished: u8,
    within_par: u8,
    /// When the current section began.
    since: Millis,
}

impl GradeProgress {
    pub fn grade(self) -> MasterGrade {
        MasterGrade(self.finished + self.within_par)
    }

    /// Par is 45 s for the first section, and 3 s less for each after it.
    pub fn par_left(self, now: Millis) -> Option<Millis> {
        let left = self.since + 45_000 - 3000 * Millis::from(self.finished) - now;
        (left >= 0 && u32::from(self.finished) < SECTIONS).then_some(left)
    }

    /// Takes in the lines so far, and returns whether the grade rose.
    pub fn advance(&mut self, lines: u32, now: Millis) -> bool {
        let before = self.finished;
        while u32::from(self.finished) < SECTIONS.min(lines / SECTION_LINES) {
            self.within_par += u8::from(self.par_left(now).is_some());
            self.finished += 1;
            self.since = now;
        }
        self.finished > before
    }
}
