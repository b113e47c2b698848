//! The modes. Each is a value of [`Rules`]; no other code asks which mode it is playing.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};

use super::{INSTANT_LEVEL, Millis};

/// A way to play.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, EnumString, IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[non_exhaustive]
pub enum Mode {
    /// Endless, with the old scoring.
    #[default]
    Classic,
    /// 150 lines.
    Marathon,
    /// 40 lines against the clock.
    Sprint,
    /// Two minutes.
    Ultra,
    /// 18 garbage rows against the clock.
    Dig,
    /// The bare old game.
    Shortris,
    /// Any level or none, unranked.
    Practice,
    /// Never ends.
    Zen,
    /// Two sides that send each other garbage.
    Versus,
}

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

/// Which of the modern aids a mode has.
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
}

impl Mode {
    /// Every mode, in the order of the menu.
    pub const ALL: &[Mode] = &[
        Mode::Classic,
        Mode::Marathon,
        Mode::Sprint,
        Mode::Ultra,
        Mode::Dig,
        Mode::Shortris,
        Mode::Practice,
        Mode::Zen,
        Mode::Versus,
    ];

    /// Its name in replays and on the command line.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Its rules.
    pub fn rules(self) -> Rules {
        let plain = Rules {
            scoring: Scoring::Modern,
            start_levels: 1..=1,
            speed: Speed::Fixed,
            goal: Goal::None,
            clear_pause: false,
            top_out: TopOut::Ends,
            kit: Kit::Full,
            ranking: Ranking::Score,
        };
        let levelling = Rules { start_levels: 1..=15, speed: Speed::ByLines, clear_pause: true, ..plain };
        match self {
            Mode::Classic => Rules { scoring: Scoring::Classic, ..levelling },
            Mode::Marathon => Rules { goal: Goal::Lines(150), ..levelling },
            Mode::Sprint => Rules { goal: Goal::Lines(40), ranking: Ranking::Time, ..plain },
            Mode::Ultra => Rules { goal: Goal::Time(120_000), ..plain },
            Mode::Dig => Rules { goal: Goal::Garbage { total: 18, shown: 9 }, ranking: Ranking::Time, ..plain },
            Mode::Shortris => Rules {
                scoring: Scoring::Classic,
                speed: Speed::ByTime { step: 50_000, top: 9 },
                kit: Kit::Bare,
                ..plain
            },
            Mode::Practice => Rules { start_levels: 0..=INSTANT_LEVEL, ranking: Ranking::Unranked, ..plain },
            Mode::Zen => Rules {
                start_levels: 1..=INSTANT_LEVEL,
                clear_pause: true,
                top_out: TopOut::Empties,
                ranking: Ranking::Unranked,
                ..plain
            },
            Mode::Versus => Rules {
                speed: Speed::ByTime { step: 60_000, top: u32::MAX },
                goal: Goal::Outlast,
                ranking: Ranking::Wins,
                ..plain
            },
        }
    }
}

impl Rules {
    /// Whether the player has a say in the start level.
    pub fn offers_levels(&self) -> bool {
        self.start_levels.start() != self.start_levels.end()
    }

    pub(super) fn level(&self, start: u32, lines: u32, now: Millis) -> u32 {
        match self.speed {
            Speed::Fixed => start,
            Speed::ByLines => start + lines / 10,
            Speed::ByTime { step, top } => top.min(start + (now.max(0) / step) as u32),
        }
    }
}
