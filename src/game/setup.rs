//! What a game starts from.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::{Handling, Matrix, Mode, Piece, Rules, Shape};

/// A position to start from instead of the mode's own. Each part is optional.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Start {
    /// The locked cells.
    pub board: Option<Matrix>,
    /// Shapes dealt before the seed's first bag.
    pub queue: Arc<[Shape]>,
    /// The held shape.
    pub hold: Option<Shape>,
    /// The falling shape, exactly there and not from the queue.
    pub piece: Option<Piece>,
}

/// Everything about a game but its inputs.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    /// The rules to play by.
    pub mode: Mode,
    /// Decides the shapes and the garbage.
    pub seed: u64,
    /// The start level. A mode that offers no choice ignores it.
    pub level: u32,
    /// The player's handling at the start.
    pub handling: Handling,
    /// A position to start from, which makes the game unranked.
    pub start: Option<Start>,
    /// The second side's handling, if there is a second side.
    pub opponent: Option<Handling>,
}

impl Setup {
    /// A solo game at the mode's lowest level, with the default handling.
    pub fn new(mode: Mode, seed: u64) -> Setup {
        let level = *mode.rules().start_levels.start();
        Setup { mode, seed, level, handling: Handling::default(), start: None, opponent: None }
    }

    /// The rules that its game is played by.
    pub fn rules(&self) -> Rules {
        self.mode.rules()
    }
}

/// Why a [`Setup`] can't be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// The start level is not one that the mode offers.
    #[error("{} starts at a level from {} to {}, not {level}", mode.name(), offered.start(), offered.end())]
    #[allow(missing_docs)]
    Level { mode: Mode, level: u32, offered: RangeInclusive<u32> },
    /// The start's piece overlaps the board or a wall.
    #[error("the start's piece does not fit on its board")]
    PieceDoesNotFit,
    /// A solo mode was given a second side.
    #[error("{} has no opponent", .0.name())]
    Solo(Mode),
    /// No game can be played by the rules, for this reason.
    #[doc(hidden)]
    #[error("these rules can't be played: {0}")]
    Unplayable(&'static str),
}
