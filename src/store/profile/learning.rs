//! What the player has learned so far.

use std::collections::{HashMap, HashSet};

use serde::{Deserialize, Serialize};
use strum::{EnumString, VariantArray};

use crate::engine::book::Opener;
use crate::game::Piece;
use crate::learn::lessons::LessonProgress;
use crate::learn::puzzles::PuzzleProgress;
use crate::learn::{Deck, DrillRecords, Facing, Mastery};

/// What the prompts of the first games ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray, EnumString, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Basic {
    FillRow,
    Rotate,
    Drop,
    Hold,
}

/// A placement that the finesse trainer deals more often.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Weakness {
    pub piece: Piece,
    /// Rises with each miss and falls with each clean placement.
    pub misses: u8,
}

#[derive(Default)]
pub struct Learning {
    /// The prompts that have been followed.
    pub basics: HashSet<Basic>,
    pub lessons: LessonProgress,
    /// By the opener's name.
    pub openers: HashMap<(String, Facing), Mastery>,
    pub drills: DrillRecords,
    pub puzzles: PuzzleProgress,
    pub cards: Deck,
    /// The misses of each [`Weakness`].
    pub weaknesses: HashMap<Piece, u8>,
}

impl Learning {
    pub fn opener(&self, opener: &Opener, facing: Facing) -> Mastery {
        self.openers.get(&(opener.name.clone(), facing)).cloned().unwrap_or_default()
    }

    pub fn misses(&self, piece: Piece) -> u8 {
        self.weaknesses.get(&piece).copied().unwrap_or(0)
    }
}
