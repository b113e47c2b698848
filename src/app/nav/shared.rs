//! What can be shown to a friend, as plain data.

use super::Film;
use crate::game::{Mode, Outcome, Placement, Position};
use crate::text::Text;

pub enum Shared {
    /// From its result.
    Result(Film, Caption),
    /// From the viewer, which lies under the menu and chooses a clip's stretch itself.
    Watched(Film, Caption),
    Moment(Lines),
}

/// What a picture says of a game, beside what its film knows.
#[derive(Clone, Default)]
pub struct Caption {
    /// What kind of game it is.
    pub name: Text,
    /// The rounds won by each side, in a match.
    pub wins: Option<[u32; 2]>,
    /// Whether the game is the latest of several rounds.
    pub is_last_round: bool,
    /// The record that it set, and the medal that it won.
    pub honours: Vec<Text>,
}

/// A moment of a review.
#[derive(Clone)]
pub struct Lines {
    pub mode: Mode,
    pub title: Text,
    pub words: Text,
    /// Where in the game it is.
    pub place: Text,
    /// What was played, and the engine's line.
    pub sides: [Line; 2],
}

#[derive(Clone)]
pub struct Line {
    pub title: Text,
    pub is_good: bool,
    pub plies: Vec<Ply>,
    /// The cells that the words are about.
    pub marks: Vec<(i8, i8)>,
}

/// One placement of a line.
#[derive(Clone)]
pub struct Ply {
    pub before: Position,
    pub placement: Placement,
    pub outcome: Outcome,
}

impl Ply {
    /// That of the stack, with the piece on it.
    pub fn height(&self) -> usize {
        self.placement
            .piece
            .cells()
            .into_iter()
            .map(|(_, y)| y as usize + 1)
            .fold(self.before.matrix().height(), usize::max)
    }
}
