//! Review's kinds of fault, gathered into the habits that a lesson can change.

use strum::VariantArray;

use crate::engine::Reason;
use crate::learn::puzzles::PuzzleTheme;

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Habit {
    Covering,
    Burying,
    Roughness,
    Height,
    Defence,
    BlockingTheWell,
    SmallClears,
    BreakingChains,
    MissingSpins,
    MissingPerfectClears,
}

impl Habit {
    /// A top out is only where the habits lead, a loss that just the search can see is no habit, and no more is a
    /// chance that comes once in a game.
    pub fn of(reason: Reason) -> Option<Habit> {
        Some(match reason {
            Reason::TopsOut | Reason::SuitsQueueLess | Reason::MissesFinish | Reason::MissesKill => return None,
            Reason::CoversHole | Reason::CostlySetUp => Habit::Covering,
            Reason::BuriesHole | Reason::MissesMend => Habit::Burying,
            Reason::RoughSurface | Reason::SecondWell => Habit::Roughness,
            Reason::StacksHigh | Reason::MissesClear => Habit::Height,
            Reason::TakesGarbage | Reason::SkipsDigging => Habit::Defence,
            Reason::BlocksWell => Habit::BlockingTheWell,
            Reason::SmallClear | Reason::WastesI => Habit::SmallClears,
            Reason::BreaksBackToBack | Reason::WastesSurge => Habit::BreakingChains,
            Reason::MissesTSpin | Reason::BlocksSlot | Reason::MissesSlot | Reason::WastesT => Habit::MissingSpins,
            Reason::MissesPerfectClear => Habit::MissingPerfectClears,
        })
    }

    /// The others only cost points.
    pub fn ends_games(self) -> bool {
        matches!(
            self,
            Habit::Covering
                | Habit::Burying
                | Habit::Roughness
                | Habit::Height
                | Habit::Defence
                | Habit::BlockingTheWell
        )
    }

    /// The puzzles that come nearest to it.
    pub fn theme(self) -> PuzzleTheme {
        match self {
            Habit::Covering | Habit::Burying => PuzzleTheme::Mend,
            Habit::Height | Habit::Defence => PuzzleTheme::Dig,
            Habit::Roughness | Habit::BlockingTheWell | Habit::SmallClears => PuzzleTheme::FourLines,
            Habit::BreakingChains | Habit::MissingSpins => PuzzleTheme::TSpin,
            Habit::MissingPerfectClears => PuzzleTheme::PerfectClear,
        }
    }

    /// The id of the lesson for it.
    pub fn lesson(self) -> &'static str {
        match self {
            Habit::Covering => "no-holes",
            Habit::Burying => "mend-a-hole",
            Habit::Roughness => "stack-flat",
            Habit::Height => "stay-low",
            Habit::Defence => "cancel-garbage",
            Habit::BlockingTheWell => "keep-a-well",
            Habit::SmallClears => "four-lines",
            Habit::BreakingChains => "back-to-back",
            Habit::MissingSpins => "t-spin-double",
            Habit::MissingPerfectClears => "perfect-clear",
        }
    }
}
