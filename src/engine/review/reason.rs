//! The kinds of fault, and of fine move, that review tells apart.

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
    MissesFinish,
    MissesKill,
    /// Garbage rose while a clear was ready.
    TakesGarbage,
    SkipsDigging,
    WastesSurge,
    CostlySetUp,
}

impl Reason {
    /// Whether it takes a knowledge of T-spins or of chains to see it.
    pub fn is_advanced(self) -> bool {
        use Reason::*;
        matches!(self, MissesTSpin | BlocksSlot | MissesSlot | WastesT | BreaksBackToBack | WastesSurge | CostlySetUp)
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
