//! The built-in puzzles, which of them to play, and how the player has fared.

mod choice;
mod standing;
mod text;

use std::sync::LazyLock;

use strum::{EnumString, IntoStaticStr};

pub use self::choice::{near, of_day, rush_rating};
pub use self::standing::{Entry, Standing, Tries};
use super::exercise::{Exercise, Goal};
use super::target::Target;
use crate::game::{Placement, Start};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumString, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Theme {
    TSpin,
    PerfectClear,
    FourLines,
    Combo,
    Dig,
    Mend,
}

impl Theme {
    pub const ALL: [Theme; 6] =
        [Theme::TSpin, Theme::PerfectClear, Theme::FourLines, Theme::Combo, Theme::Dig, Theme::Mend];

    /// Its name in files and in JSON.
    pub fn key(self) -> &'static str {
        self.into()
    }

    pub fn name(self) -> &'static str {
        match self {
            Theme::TSpin => "T-spin",
            Theme::PerfectClear => "Perfect clear",
            Theme::FourLines => "Four lines",
            Theme::Combo => "Combo",
            Theme::Dig => "Dig",
            Theme::Mend => "Mend the stack",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// Made from the start and the target, so it outlasts a new rating or a new set.
    pub id: String,
    pub theme: Theme,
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
        let mut words = self.target.sentence();
        words += match (self.theme, self.target.holes) {
            (Theme::Mend, _) => " Fill or uncover every empty cell that has a filled one above it.",
            (_, Some(_)) => " A hole is an empty cell with a filled one above it.",
            (Theme::TSpin, _) => " Rotate the T into its slot as its last move.",
            (Theme::PerfectClear, _) => " Fill whole lines, so that nothing is left.",
            (Theme::FourLines | Theme::Combo | Theme::Dig, _) => "",
        };
        let goal = Goal::Reach { target: self.target, solution: self.solution.clone() };
        Exercise { start: self.start.clone(), goal, title: self.theme.name().into(), words }
    }
}
