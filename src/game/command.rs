//! Everything that can change a game from outside.

use std::sync::Arc;

use strum::{EnumString, IntoStaticStr};

use super::{Cell, Handling, Millis, Shape, Turn};

/// A key of the game, whatever it is bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, EnumString, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Action {
    /// Shift left.
    Left,
    /// Shift right.
    Right,
    /// Fall faster while held.
    SoftDrop,
    /// Land and lock.
    HardDrop,
    /// Turn clockwise.
    RotateRight,
    /// Turn anticlockwise.
    RotateLeft,
    /// Turn half way round.
    #[strum(serialize = "rotate_180")]
    Rotate180,
    /// Swap with the held shape.
    Hold,
}

impl Action {
    /// All eight.
    pub const ALL: [Action; 8] = [
        Action::Left,
        Action::Right,
        Action::SoftDrop,
        Action::HardDrop,
        Action::RotateRight,
        Action::RotateLeft,
        Action::Rotate180,
        Action::Hold,
    ];

    /// Its name in replays and settings, such as `soft_drop`.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The way it shifts, if it is left or right.
    pub const fn direction(self) -> Option<Direction> {
        match self {
            Action::Left => Some(Direction::Left),
            Action::Right => Some(Direction::Right),
            _ => None,
        }
    }

    /// The way it turns, if it is a turn.
    pub const fn turn(self) -> Option<Turn> {
        match self {
            Action::RotateRight => Some(Turn::Right),
            Action::RotateLeft => Some(Turn::Left),
            Action::Rotate180 => Some(Turn::Half),
            _ => None,
        }
    }
}

/// Left or right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Direction {
    Left,
    Right,
}

impl Direction {
    /// −1 for left and 1 for right.
    pub const fn dx(self) -> i8 {
        match self {
            Direction::Left => -1,
            Direction::Right => 1,
        }
    }

    /// The key that shifts this way.
    pub const fn action(self) -> Action {
        match self {
            Direction::Left => Action::Left,
            Direction::Right => Action::Right,
        }
    }
}

/// One change to a game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Command {
    /// A key goes down. If it is down already, nothing happens.
    Press(Action),
    /// A key comes up.
    Release(Action),
    /// Every key comes up.
    ReleaseAll,
    /// The handling is replaced.
    Handling(Handling),
    /// One cell is set, unless the falling shape covers it.
    #[allow(missing_docs)]
    Paint { x: i8, y: i8, cell: Cell },
    /// The shapes to come are replaced; a fresh bag follows them.
    Queue(Arc<[Shape]>),
    /// Somebody plays on from a moment of a finished game. It changes nothing but the ranking.
    TakeOver,
    /// This many garbage rows rise at once, all open in one column: from 1 to [`Command::MOST_GARBAGE`].
    Garbage(u8),
}

impl Command {
    /// The most rows of one [`Command::Garbage`].
    pub const MOST_GARBAGE: u8 = 20;

    /// Whether a game with this command in it is unranked.
    pub fn unranks(&self) -> bool {
        matches!(self, Command::Paint { .. } | Command::Queue(_) | Command::TakeOver | Command::Garbage(_))
    }
}

/// One of the two games in a [`Match`](super::Match).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Side {
    /// The only side of a solo game.
    Player,
    /// The second side in Versus.
    Opponent,
}

impl Side {
    /// Both, the player first.
    pub const BOTH: [Side; 2] = [Side::Player, Side::Opponent];

    /// The side across from this one.
    pub const fn other(self) -> Side {
        match self {
            Side::Player => Side::Opponent,
            Side::Opponent => Side::Player,
        }
    }
}

/// A command with its time and side.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Input {
    /// When it applies: after the timers that are due in that millisecond.
    pub at: Millis,
    /// Whose game it changes.
    pub side: Side,
    /// What it does.
    pub command: Command,
}
