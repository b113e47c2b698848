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
    BlockingTheWell,
    SmallClears,
    BreakingChains,
    MissingSpins,
    MissingPerfectClears,
}

impl Habit {
    /// A top out is only where the habits lead, and a loss that just the search can see is no habit.
    pub fn of(reason: Reason) -> Option<Habit> {
        Some(match reason {
            Reason::TopsOut | Reason::SuitsQueueLess => return None,
            Reason::CoversHole => Habit::Covering,
            Reason::BuriesHole | Reason::MissesMend => Habit::Burying,
            Reason::RoughSurface | Reason::SecondWell => Habit::Roughness,
            Reason::StacksHigh | Reason::MissesClear => Habit::Height,
            Reason::BlocksWell => Habit::BlockingTheWell,
            Reason::SmallClear | Reason::WastesI => Habit::SmallClears,
            Reason::BreaksBackToBack => Habit::BreakingChains,
            Reason::MissesTSpin | Reason::BlocksSlot | Reason::MissesSlot | Reason::WastesT => Habit::MissingSpins,
            Reason::MissesPerfectClear => Habit::MissingPerfectClears,
        })
    }

    /// The others only cost points.
    pub fn ends_games(self) -> bool {
        matches!(self, Habit::Covering | Habit::Burying | Habit::Roughness | Habit::Height | Habit::BlockingTheWell)
    }

    /// To start a sentence.
    pub fn name(self) -> &'static str {
        match self {
            Habit::Covering => "Covering empty cells",
            Habit::Burying => "Leaving holes unmended",
            Habit::Roughness => "Leaving the surface rough",
            Habit::Height => "Letting the stack grow",
            Habit::BlockingTheWell => "Blocking your well",
            Habit::SmallClears => "Settling for small clears",
            Habit::BreakingChains => "Breaking back-to-back",
            Habit::MissingSpins => "Passing over T-spins",
            Habit::MissingPerfectClears => "Missing perfect clears",
        }
    }

    pub fn tip(self) -> &'static str {
        match self {
            Habit::Covering => {
                "A row with a covered gap can't clear. Rotate each piece until it fits with nothing empty under it."
            }
            Habit::Burying => {
                "After you cover a gap, build elsewhere and clear the rows above it. Then you can fill it."
            }
            Habit::Roughness => {
                "Towers and deep gaps fit few pieces. Fill the low places first, and keep the top nearly level."
            }
            Habit::Height => {
                "A high stack leaves little time to steer. Once it passes halfway, take any clear you can."
            }
            Habit::BlockingTheWell => {
                "Keep one column open to the top, and fill the other nine. An I then clears four lines."
            }
            Habit::SmallClears => {
                "Four lines at once pay far more than four singles. Hold an I until the rows are ready."
            }
            Habit::BreakingChains => {
                "Four lines or a T-spin pays half as much again, if no smaller clear came since the last."
            }
            Habit::MissingSpins => "A T rotated into a roofed slot pays more for two lines than an I does for four.",
            Habit::MissingPerfectClears => {
                "When the stack is low, count its gaps: the next few pieces may empty the matrix."
            }
        }
    }

    /// The puzzles that come nearest to it.
    pub fn theme(self) -> PuzzleTheme {
        match self {
            Habit::Covering | Habit::Burying => PuzzleTheme::Mend,
            Habit::Height => PuzzleTheme::Dig,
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
            Habit::BlockingTheWell => "keep-a-well",
            Habit::SmallClears => "four-lines",
            Habit::BreakingChains => "back-to-back",
            Habit::MissingSpins => "t-spin-double",
            Habit::MissingPerfectClears => "perfect-clear",
        }
    }
}
