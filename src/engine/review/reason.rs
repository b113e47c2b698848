//! The kinds of fault, and of fine move, that review tells apart.

use std::fmt;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, VariantArray, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    TopsOut,
    CoversHole,
    BuriesHole,
    /// A hole could have been filled or opened.
    MissesMend,
    BlocksWell,
    RoughSurface,
    SecondWell,
    StacksHigh,
    MissesClear,
    MissesPerfectClear,
    SmallClear,
    BreaksBackToBack,
    /// A T could have spun in at once.
    MissesTSpin,
    /// A slot was ready, and is no more.
    BlocksSlot,
    /// A slot could have been built.
    MissesSlot,
    WastesT,
    WastesI,
    /// It looks no worse at first, and only the search shows the loss.
    SuitsQueueLess,
}

impl Reason {
    /// What the placement does, and the habit of doing that.
    fn words(self) -> (&'static str, &'static str) {
        match self {
            Reason::TopsOut => ("runs out of room", "Running out of room"),
            Reason::CoversHole => ("covers a hole", "Covering empty cells"),
            Reason::BuriesHole => ("buries a hole deeper", "Stacking on top of holes"),
            Reason::MissesMend => ("leaves a hole unmended", "Leaving holes unmended"),
            Reason::BlocksWell => ("blocks your well", "Blocking your well"),
            Reason::RoughSurface => ("leaves a rough surface", "Leaving the surface rough"),
            Reason::SecondWell => ("makes a second well", "Leaving deep gaps"),
            Reason::StacksHigh => ("stacks too high", "Stacking too high"),
            Reason::MissesClear => ("misses a better clear", "Passing over clears"),
            Reason::MissesPerfectClear => ("misses a perfect clear", "Missing perfect clears"),
            Reason::SmallClear => ("spends rows on a small clear", "Spending rows on small clears"),
            Reason::BreaksBackToBack => ("breaks back-to-back", "Breaking back-to-back"),
            Reason::MissesTSpin => ("misses a T-spin", "Missing T-spins that were ready"),
            Reason::BlocksSlot => ("blocks a T-spin", "Blocking your T-spin slots"),
            Reason::MissesSlot => ("gives up a T-spin", "Passing over T-spin set-ups"),
            Reason::WastesT => ("wastes a T", "Spending the T without a spin"),
            Reason::WastesI => ("wastes an I", "Spending the I outside the well"),
            Reason::SuitsQueueLess => ("leaves no good place for the next pieces", "Not planning for the next pieces"),
        }
    }

    /// Such as "Covering empty cells", to start a sentence.
    pub fn habit(self) -> &'static str {
        self.words().1
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.words().0)
    }
}

/// What makes a move fine. Later ones are finer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, VariantArray)]
pub enum Highlight {
    FourLines,
    OnlyMove,
    Mend,
    SetUp,
    TSpin,
    PerfectClear,
}
