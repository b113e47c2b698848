//! The values that the axes of [`Rules`](super::Rules) can take.

use serde::{Deserialize, Serialize};

use super::Millis;

/// How points are earned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Scoring {
    /// 40, 100, 300 or 1200 for a clear, and nothing else.
    Classic,
    /// Spins, chains and drops, times the level.
    Modern,
    /// As `Classic`, times one more than the level.
    Retro,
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
    /// One more every `step` lines, up to `top`.
    #[allow(missing_docs)]
    EveryLines { step: u32, top: u32 },
    /// One more every ten lines, after a first stretch that is longer from a higher start.
    Retro,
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
    /// Lasting longer.
    Endurance,
    /// A higher grade, then more lines, then less time.
    Grade,
}

/// How the order of the shapes is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Dealing {
    /// One shuffled bag of all seven after another.
    Bags,
    /// Each shape by itself.
    Independent,
    /// Each shape by itself, but drawn once more if it repeats the last.
    Retro,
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
    /// In the playfield. Whatever lies higher is lost.
    Open,
}

/// What times a shape's fall, its lock and the next one's entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Timing {
    /// Gravity follows the level, and the delays never change.
    Steady,
    /// The shape is on the stack at every level, and the delays shrink as the level rises.
    Shrinking,
    /// The console's frames. There is no hard drop, hold or lock delay, and handling doesn't apply.
    Frames,
}
