//! What a game starts from.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::{CustomError, Handling, Length, Matrix, Mode, Piece, Rules, Ruleset, Shape, Terms, Variant};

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
    /// An attack that is pending from the start. A replay can't hold one.
    pub incoming: Incoming,
    /// What placements do, in place of the mode's own. A replay can't hold one either.
    pub ruleset: Option<Ruleset>,
}

/// Rows of garbage that are all open at one column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Incoming {
    /// How many.
    pub rows: u8,
    /// The open column.
    pub hole: u8,
}

/// Everything about a game but its inputs.
#[derive(Clone, Debug, Eq)]
#[non_exhaustive]
pub struct Setup {
    /// The mode to play. Assigning another gives that mode at its usual length.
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
    /// Read it through [`Setup::variant`], which follows an assignment to `mode`.
    pub(crate) variant: Variant,
    /// How garbage gets from one side to the other, if there is a second side.
    pub terms: Terms,
    /// Whether a mode that has [initial keys](Rules::initial_keys) is played with them. Master's replays of format 2
    /// are not.
    pub initial_keys: bool,
}

/// By the variant in force, so that a mode that was assigned equals one that was given to [`Setup::new`].
impl PartialEq for Setup {
    fn eq(&self, other: &Setup) -> bool {
        let Setup { mode: _, variant: _, seed, level, handling, ref start, opponent, terms, initial_keys } = *self;
        self.variant() == other.variant()
            && seed == other.seed
            && level == other.level
            && handling == other.handling
            && *start == other.start
            && opponent == other.opponent
            && terms == other.terms
            && initial_keys == other.initial_keys
    }
}

impl Setup {
    /// Fresh seeds have at most nine digits, so that a friend can type one.
    pub(crate) const SEED_LIMIT: u64 = 1_000_000_000;

    /// A solo game at the mode's lowest level, with the default handling.
    pub fn new(mode: Mode, seed: u64) -> Setup {
        Setup::of(mode.into(), seed)
    }

    /// As [`Setup::new`], at any length or by custom rules.
    pub fn of(variant: Variant, seed: u64) -> Setup {
        Setup {
            mode: variant.mode(),
            variant,
            seed,
            level: *variant.rules().start_levels.start(),
            handling: Handling::default(),
            start: None,
            opponent: None,
            terms: Terms::default(),
            initial_keys: true,
        }
    }

    /// The kind of game that it is.
    pub fn variant(&self) -> Variant {
        if self.variant.mode() == self.mode { self.variant } else { self.mode.into() }
    }

    /// The rules that its game is played by.
    pub fn rules(&self) -> Rules {
        let rules = self.variant().rules();
        let ruleset = self.start.as_ref().and_then(|start| start.ruleset).unwrap_or(rules.ruleset);
        Rules { ruleset, initial_keys: rules.initial_keys && self.initial_keys, ..rules }
    }
}

/// Why a [`Setup`] can't be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// The start level is not one that the mode offers.
    #[allow(missing_docs)]
    Level { mode: Mode, level: u32, offered: RangeInclusive<u32> },
    /// The start's piece overlaps the board or a wall.
    PieceDoesNotFit,
    /// A solo mode was given a second side.
    Solo(Mode),
    /// No game can be played by the rules, for this reason.
    Unplayable(&'static str),
    /// The length is not one that the mode offers.
    #[allow(missing_docs)]
    Length { mode: Mode, length: Length },
    /// The custom rules are past a limit, or contradict each other.
    Custom(#[from] CustomError),
}
