//! The one thing to say after a poor game.

use super::costliest;
use super::digest::Digest;
use super::habit::Habit;
use crate::game::{Ending, Mode};
use crate::history::Summary;

/// A game that tops out with fewer lines than this is a poor one.
const FEW_LINES: u32 = 10;

/// In Practice a top out is only an experiment.
pub fn is_poor(game: &Summary) -> bool {
    game.ending == Some(Ending::TopOut) && game.tally.lines < FEW_LINES && game.variant.mode() != Mode::Practice
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tip {
    pub words: &'static str,
    /// The id of the lesson for it.
    pub lesson: &'static str,
}

impl Tip {
    /// `knows_rows` is whether the player has ever cleared a line. Without a digest it is the commonest habit.
    pub fn after(game: &Summary, digest: Option<&Digest>, knows_rows: bool) -> Option<Tip> {
        if !is_poor(game) {
            return None;
        }
        if !knows_rows {
            let words = "Spread the pieces out. A row that is full from wall to wall clears, and that makes room.";
            return Some(Tip { words, lesson: "fill-a-row" });
        }
        let habit = digest.and_then(|digest| costliest(&[digest], Habit::ends_games));
        let habit = habit.unwrap_or(Habit::Covering);
        Some(Tip { words: habit.tip(), lesson: habit.lesson() })
    }
}
