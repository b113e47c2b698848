//! Something to achieve with the pieces that are dealt, by whichever line.
//!
//! Every piece of the start's queue and hold can be played, and no other: when the queue runs out, the held piece comes
//! last. A line ends as soon as it meets the target.

mod condition;
mod run;
mod search;

use serde::{Deserialize, Serialize};

pub use self::condition::{Condition, Quantity};
pub use self::run::{Achieved, Run};
pub use self::search::{Found, search};

/// All the parts that are set must hold at once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Target {
    #[serde(skip_serializing_if = "is_unset")]
    pub perfect_clear: bool,
    #[serde(skip_serializing_if = "is_unset")]
    pub lines: u8,
    /// Lines cleared by T-spins, minis included.
    #[serde(skip_serializing_if = "is_unset")]
    pub spin_lines: u8,
    /// Clears of four lines at once.
    #[serde(skip_serializing_if = "is_unset")]
    pub four_lines: u8,
    #[serde(skip_serializing_if = "is_unset")]
    pub garbage_lines: u8,
    /// 0 for a first clear.
    #[serde(skip_serializing_if = "is_unset")]
    pub combo: Option<u8>,
    /// At most so many empty cells under a filled one.
    #[serde(skip_serializing_if = "is_unset")]
    pub holes: Option<u8>,
    /// Rows of attack. Puzzles use none of the parts from here on.
    #[serde(skip_serializing_if = "is_unset")]
    pub attack: u8,
    /// Clears that earn the back-to-back bonus.
    #[serde(skip_serializing_if = "is_unset")]
    pub back_to_backs: u8,
    /// At most so many rows, counting the garbage that has yet to rise.
    #[serde(skip_serializing_if = "is_unset")]
    pub height: Option<u8>,
    /// Pieces placed, for a target that the first placement would meet otherwise.
    #[serde(skip_serializing_if = "is_unset")]
    pub pieces: u8,
}

fn is_unset<T: Default + PartialEq>(part: &T) -> bool {
    *part == T::default()
}

impl Target {
    pub fn perfect_clear() -> Target {
        Target { perfect_clear: true, ..Target::default() }
    }

    /// How many clears in a row the combo takes.
    pub fn streak(&self) -> u8 {
        self.combo.map_or(0, |combo| combo.saturating_add(1))
    }

    #[inline]
    pub fn is_met(&self, run: &Run) -> bool {
        let tally = &run.tally;
        tally.pieces >= self.pieces.max(1)
            && tally.lines >= self.lines
            && tally.spin_lines >= self.spin_lines
            && tally.four_lines >= self.four_lines
            && tally.garbage_lines >= self.garbage_lines
            && tally.streak >= self.streak()
            && tally.attack >= self.attack
            && tally.back_to_backs >= self.back_to_backs
            && (tally.perfect_clear || !self.perfect_clear)
            && self.height.is_none_or(|most| run.height_to_come() <= most.into())
            && self.holes.is_none_or(|most| run.holes() <= most.into())
            && !run.is_topped_out()
    }
}
