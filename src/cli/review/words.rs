//! What both parts of the text say alike.

use crate::game::{Action, Millis, Piece};

/// Such as " 1:05", for a column of them.
pub fn clock(time: Millis) -> String {
    format!("{:>2}:{:02}", time / 60_000, time / 1000 % 60)
}

/// Such as "T north".
pub fn facing(piece: Piece) -> String {
    format!("{} {}", piece.shape.letter(), ["north", "east", "south", "west"][piece.orientation as usize])
}

pub fn action(action: Action) -> String {
    action.name().replace('_', " ")
}
