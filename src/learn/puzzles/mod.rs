//! The built-in puzzles, which of them to play, and how the player has fared.

mod choice;
mod needs;
mod progress;
mod text;

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};

pub use self::choice::{DailyLevel, Difficulty, near, of_day, rush_rating};
pub use self::progress::{PuzzleEvent, PuzzleProgress, Tries};
use super::exercises::{Exercise, Objective, Prompt, Target};
use super::notation;
use crate::game::{Placement, Start};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumString, IntoStaticStr, Serialize, Deserialize,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum PuzzleTheme {
    TSpin,
    TSpinTriple,
    /// Two T-spins.
    SpinChain,
    PerfectClear,
    FourLines,
    Combo,
    Dig,
    Mend,
}

impl PuzzleTheme {
    pub const ALL: [PuzzleTheme; 8] = [
        PuzzleTheme::TSpin,
        PuzzleTheme::TSpinTriple,
        PuzzleTheme::SpinChain,
        PuzzleTheme::PerfectClear,
        PuzzleTheme::FourLines,
        PuzzleTheme::Combo,
        PuzzleTheme::Dig,
        PuzzleTheme::Mend,
    ];

    /// Its name in the set and in JSON, where all T-spins are one theme and the target tells them apart.
    pub fn key(self) -> &'static str {
        match self {
            PuzzleTheme::TSpinTriple | PuzzleTheme::SpinChain => PuzzleTheme::TSpin.into(),
            theme => theme.into(),
        }
    }

    pub fn narrowed(self, target: &Target) -> PuzzleTheme {
        match (self, target.spin_lines) {
            (PuzzleTheme::TSpin, 3) => PuzzleTheme::TSpinTriple,
            (PuzzleTheme::TSpin, 4..) => PuzzleTheme::SpinChain,
            _ => self,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// Made from the start and the target, so it outlasts a new rating or a new set.
    pub id: String,
    pub theme: PuzzleTheme,
    pub rating: u16,
    pub start: Start,
    pub target: Target,
    pub solution: Vec<Placement>,
}

const FOUND: &str = include_str!("../../../assets/puzzles/found.txt");
const BUILT: &str = include_str!("../../../assets/puzzles/built.txt");

fn read(file: &str) -> impl Iterator<Item = Puzzle> {
    notation::entries(file).map(|line| Puzzle::parse(line).expect("the built-in puzzles are well formed"))
}

/// In the order of their ids.
pub fn all() -> &'static [Puzzle] {
    static ALL: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
        let mut all: Vec<_> = read(FOUND).chain(read(BUILT)).collect();
        all.sort_by_cached_key(|puzzle| puzzle.id.clone());
        all
    });
    &ALL
}

pub fn find(id: &str) -> Option<&'static Puzzle> {
    all().binary_search_by(|puzzle| puzzle.id.as_str().cmp(id)).ok().map(|index| &all()[index])
}

/// Those that were found in games, and not built backward, in the order of their ids.
pub fn found() -> impl Iterator<Item = &'static Puzzle> {
    notation::entries(FOUND).filter_map(|line| find(line.split(' ').next()?))
}

impl Puzzle {
    pub fn exercise(&self) -> Exercise {
        let goal = Objective::Target { target: self.target, solution: self.solution.clone() };
        Exercise { start: self.start.clone(), goal, prompt: Prompt::Puzzle(self.theme) }
    }
}
