//! [`Rules`]: one small enum or number for each way in which two games may differ.
//!
//! A new axis is a field here, with its value in [`Rules::STANDARD`], its limits in `Rules::flaw`, and one place in
//! `play` that reads it. A new value of an axis is a variant of its enum.

use std::ops::RangeInclusive;

use super::rotation::Turning;
use super::{HEIGHT, Matrix, Millis, Orientation, Piece, Shape, TIME_LIMIT};

/// How many of the shapes to come a player sees.
pub const PREVIEW: usize = 5;
/// The most pending rows that rise after one lock.
pub const GARBAGE_PER_LOCK: u32 = 8;
/// How long the next shape waits after a clear, in the modes where it does.
pub const CLEAR_PAUSE: Millis = 250;
/// How long a shape rests before it locks, under the standard rules.
pub const LOCK_DELAY: Millis = 500;
/// How many moves may restart that delay.
pub const MOVE_LIMIT: u32 = 15;

/// How points are earned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Scoring {
    /// 40, 100, 300 or 1200 for a clear, and nothing else.
    Classic,
    /// Spins, chains and drops, times the level.
    Modern,
}

/// How the level changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Speed {
    /// It stays at the start level.
    Fixed,
    /// One more every ten lines.
    ByLines,
    /// One more every `step`, up to `top`.
    #[allow(missing_docs)]
    ByTime { step: Millis, top: u32 },
}

/// What ends a game well.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal {
    /// Nothing.
    None,
    /// Clearing this many lines.
    Lines(u32),
    /// Lasting this long.
    Time(Millis),
    /// Clearing `total` garbage rows, of which `shown` are in the matrix at a time.
    #[allow(missing_docs)]
    Garbage { total: u32, shown: u32 },
    /// The other side topping out.
    Outlast,
}

/// What a top out does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TopOut {
    /// It ends the game.
    Ends,
    /// It empties the matrix, and the game goes on.
    Empties,
}

/// Which of the modern aids a mode has, in one word. It also picks the look of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kit {
    /// Bags, hold, queue, ghost and either drop.
    Full,
    /// None of them: shapes are drawn independently, drop glides, and the walls end with the playfield.
    Bare,
}

/// What makes one game better than another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ranking {
    /// A higher score.
    Score,
    /// Reaching the goal sooner.
    Time,
    /// Winning.
    Wins,
    /// Nothing.
    Unranked,
}

/// How the order of the shapes is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Dealing {
    /// One shuffled bag of all seven after another.
    Bags,
    /// Each shape by itself.
    Independent,
}

impl From<Kit> for Dealing {
    fn from(kit: Kit) -> Dealing {
        match kit {
            Kit::Full => Dealing::Bags,
            Kit::Bare => Dealing::Independent,
        }
    }
}

/// What hard drop does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum HardDrop {
    /// What the player's handling says.
    AsHandled,
    /// It glides, whatever the handling says.
    Glides,
}

/// How high a locked cell may lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ceiling {
    /// Anywhere in the matrix.
    Matrix,
    /// In the playfield. A lock that leaves one higher is a top out.
    Playfield,
}

/// Everything that sets one mode apart from another.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct Rules {
    pub scoring: Scoring,
    /// The levels a game may start at. The lowest is the default.
    pub start_levels: RangeInclusive<u32>,
    pub speed: Speed,
    pub goal: Goal,
    /// Whether the next shape waits after a clear.
    pub clear_pause: bool,
    pub top_out: TopOut,
    pub kit: Kit,
    pub ranking: Ranking,

    // A game never reads `kit`, but the axes below that it sums up.
    #[doc(hidden)]
    pub dealing: Dealing,
    #[doc(hidden)]
    pub turning: Turning,
    /// The column and row of an entering shape's centre.
    #[doc(hidden)]
    pub spawn: (i8, i8),
    /// How long a shape rests before it locks.
    #[doc(hidden)]
    pub lock_delay: Millis,
    /// How many moves may restart that delay.
    #[doc(hidden)]
    pub move_limit: u32,
    /// How long the next shape waits, if `clear_pause` says that it does.
    #[doc(hidden)]
    pub clear_delay: Millis,
    #[doc(hidden)]
    pub hard_drop: HardDrop,
    /// The milliseconds that a gliding shape takes for a row.
    #[doc(hidden)]
    pub glide_row_ms: u8,
    #[doc(hidden)]
    pub hold: bool,
    /// How many of the shapes to come are shown.
    #[doc(hidden)]
    pub preview: u8,
    /// Whether the place where the shape would land is shown.
    #[doc(hidden)]
    pub ghost: bool,
    #[doc(hidden)]
    pub ceiling: Ceiling,
    /// The most pending rows that rise after one lock.
    #[doc(hidden)]
    pub garbage_per_lock: u32,
}

impl Rules {
    /// What every mode has, but for the differences that it names.
    #[doc(hidden)]
    pub const STANDARD: Rules = Rules {
        scoring: Scoring::Modern,
        start_levels: 1..=1,
        speed: Speed::Fixed,
        goal: Goal::None,
        clear_pause: false,
        top_out: TopOut::Ends,
        kit: Kit::Full,
        ranking: Ranking::Score,
        dealing: Dealing::Bags,
        turning: Turning::Srs,
        spawn: (Piece::spawned(Shape::T).x, Piece::spawned(Shape::T).y),
        lock_delay: LOCK_DELAY,
        move_limit: MOVE_LIMIT,
        clear_delay: CLEAR_PAUSE,
        hard_drop: HardDrop::AsHandled,
        glide_row_ms: 15,
        hold: true,
        preview: PREVIEW as u8,
        ghost: true,
        ceiling: Ceiling::Matrix,
        garbage_per_lock: GARBAGE_PER_LOCK,
    };

    /// Whether the player has a say in the start level.
    pub fn offers_levels(&self) -> bool {
        self.start_levels.start() != self.start_levels.end()
    }

    /// Where a shape appears, before its first fall.
    #[doc(hidden)]
    pub fn spawned(&self, shape: Shape) -> Piece {
        let (x, y) = self.spawn;
        Piece { shape, orientation: Orientation::North, x, y }
    }

    pub(super) fn level(&self, start: u32, lines: u32, now: Millis) -> u32 {
        match self.speed {
            Speed::Fixed => start,
            Speed::ByLines => start + lines / 10,
            Speed::ByTime { step, top } => top.min(start + (now.max(0) / step) as u32),
        }
    }

    /// Why no game can be played by these rules, if none can. A timer of no length would stop the clock.
    pub(super) fn flaw(&self) -> Option<&'static str> {
        let lasts = |time: Millis| (1..=TIME_LIMIT).contains(&time);
        let empty = Matrix::default();
        if !lasts(self.lock_delay) || !lasts(self.clear_delay) || self.glide_row_ms == 0 {
            return Some("a delay must last from 1 ms to 24 hours");
        }
        if matches!(self.speed, Speed::ByTime { step, .. } if !lasts(step)) {
            return Some("a level must last from 1 ms to 24 hours");
        }
        if matches!(self.goal, Goal::Time(time) if !lasts(time)) {
            return Some("a game must last from 1 ms to 24 hours");
        }
        if matches!(self.goal, Goal::Garbage { shown, .. } if shown > HEIGHT as u32) {
            return Some("the garbage doesn't fit in the matrix");
        }
        if self.move_limit == 0 {
            return Some("a resting piece needs at least one move");
        }
        if usize::from(self.preview) > PREVIEW {
            return Some("at most five pieces can be shown");
        }
        if !Shape::ALL.into_iter().all(|shape| empty.fits(self.spawned(shape))) {
            return Some("pieces would enter outside the matrix");
        }
        None
    }
}
