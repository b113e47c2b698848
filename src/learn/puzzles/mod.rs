//! The built-in puzzles, which of them to play, and how the player has fared.

mod choice;
mod progress;
mod text;

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};

pub use self::choice::{near, of_day, rush_rating};
pub use self::progress::{PuzzleEvent, PuzzleProgress, Tries};
use super::exercises::{Exercise, Objective, Prompt, Target};
use crate::game::{Placement, Start};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumString, IntoStaticStr, Serialize, Deserialize,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum PuzzleTheme {
    TSpin,
    PerfectClear,
    FourLines,
    Combo,
    Dig,
    Mend,
}

impl PuzzleTheme {
    pub const ALL: [PuzzleTheme; 6] = [
        PuzzleTheme::TSpin,
        PuzzleTheme::PerfectClear,
        PuzzleTheme::FourLines,
        PuzzleTheme::Combo,
        PuzzleTheme::Dig,
        PuzzleTheme::Mend,
    ];

    /// Its name in files and in JSON.
    pub fn key(self) -> &'static str {
        self.into()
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

/// In the order of their ids.
pub fn all() -> &'static [Puzzle] {
    static ALL: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
        let lines = include_str!("../../../assets/puzzles.txt").lines().filter(|line| !line.starts_with('#'));
        lines.map(|line| Puzzle::parse(line).expect("the built-in puzzles are well formed")).collect()
    });
    &ALL
}

impl Puzzle {
    pub fn exercise(&self) -> Exercise {
        let goal = Objective::Target { target: self.target, solution: self.solution.clone() };
        Exercise { start: self.start.clone(), goal, prompt: Prompt::Puzzle(self.theme) }
    }
}
