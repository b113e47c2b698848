//! The one thing to say after a poor game.

use super::costliest;
use super::digest::Digest;
use super::habit::Habit;
use crate::game::{Ending, Mode};
use crate::history::Summary;
use crate::learn::puzzles::PuzzleTheme;

/// A game that tops out with fewer lines than this is a poor one.
const FEW_LINES: u32 = 10;

/// In Practice a top out is only an experiment.
pub fn is_poor(game: &Summary) -> bool {
    game.ending == Some(Ending::TopOut) && game.tally.lines < FEW_LINES && game.variant.mode() != Mode::Practice
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tip {
    /// For a player who has never cleared a line.
    FillRows,
    /// Between the walls of a four-wide game, where the usual habits mean nothing.
    KeepCombo,
    Change(Habit),
}

impl Tip {
    /// `knows_rows` is whether the player has ever cleared a line. Without a digest it is the commonest habit.
    pub fn after(game: &Summary, digest: Option<&Digest>, knows_rows: bool) -> Option<Tip> {
        if !is_poor(game) {
            return None;
        }
        if game.variant.rules().four_wide {
            return Some(Tip::KeepCombo);
        }
        if !knows_rows {
            return Some(Tip::FillRows);
        }
        // A sound stack that tops out, such as the sides of a four-wide, was only too high.
        let habit = digest.map(|digest| costliest(&[digest], Habit::ends_games).unwrap_or(Habit::Height));
        Some(Tip::Change(habit.unwrap_or(Habit::Covering)))
    }

    /// The id of the lesson for it.
    pub fn lesson(self) -> &'static str {
        match self {
            Tip::FillRows => "fill-a-row",
            Tip::KeepCombo => PuzzleTheme::Combo.lesson(),
            Tip::Change(habit) => habit.lesson(),
        }
    }
}
