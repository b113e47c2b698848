//! Rules of the player's own: what a screen sets, a file keeps and a replay carries.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::gravity::INSTANT_LEVEL;
use super::rules::LOCK_DELAY;
use super::{Dealing, Goal, Millis, PREVIEW, Ranking, Rising, Rules, Ruleset, Scoring, Speed, Turning};

/// What ends a custom game well.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Finish {
    /// Nothing.
    None,
    /// Clearing this many lines.
    Lines(u32),
    /// Lasting this long.
    Seconds(u32),
    /// Clearing this many garbage rows. The starting garbage is topped up until they have all come.
    Garbage(u32),
}

/// How a custom game's level rises, up to 20.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Curve {
    /// It doesn't.
    Fixed,
    /// By one every so many lines.
    Lines(u32),
    /// By one every so many seconds.
    Seconds(u32),
}

/// A set of custom rules. Replays depend on the defaults, which stand for whatever a file leaves out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct Custom {
    pub goal: Finish,
    /// The start level. 0 has no gravity, lock delay or move limit.
    pub level: u32,
    pub curve: Curve,
    pub lock_delay_ms: u32,
    /// Whether the next shape waits after a clear.
    pub clear_pause: bool,
    pub dealing: Dealing,
    pub rotation: Turning,
    pub hold: bool,
    pub previews: u32,
    pub ghost: bool,
    pub scoring: Scoring,
    /// The garbage rows at the start.
    pub starting_garbage: u32,
    /// The time between rows that rise by the clock. At 0 none do.
    pub rising_ms: u32,
    /// Whether that time shrinks, as in Survival.
    pub quickens: bool,
    /// The chance in a hundred that a garbage row's hole is not where the last one's was.
    pub messiness: u32,
    /// Whether only the middle four columns are open.
    pub four_wide: bool,
    pub invisible: bool,
}

/// Why custom rules can't be played. Each message reads as the end of a sentence.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum CustomError {
    #[error("{rule} must be from {} to {}, not {value}", limits.start(), limits.end())]
    PastLimit { rule: &'static str, value: u32, limits: RangeInclusive<u32> },
    #[error("level 0 has no gravity, so its speed can't rise")]
    CurveWithoutGravity,
    #[error("a goal of garbage rows needs some starting or rising garbage")]
    NothingToDig,
    #[error("a four-wide well has no room for garbage")]
    GarbageInWell,
}

impl Default for Custom {
    fn default() -> Custom {
        Custom::PLAIN
    }
}

#[allow(missing_docs)]
impl Custom {
    pub const GOAL_LINES: RangeInclusive<u32> = 1..=10_000;
    pub const GOAL_SECONDS: RangeInclusive<u32> = 5..=3600;
    pub const LEVELS: RangeInclusive<u32> = 0..=INSTANT_LEVEL;
    pub const CURVE_LINES: RangeInclusive<u32> = 1..=100;
    pub const CURVE_SECONDS: RangeInclusive<u32> = 1..=600;
    pub const LOCK_DELAYS: RangeInclusive<u32> = 50..=5000;
    pub const PREVIEWS: RangeInclusive<u32> = 0..=PREVIEW as u32;
    pub const STARTING_GARBAGE: RangeInclusive<u32> = 0..=16;
    /// Besides 0, for none.
    pub const RISING: RangeInclusive<u32> = 250..=60_000;
    pub const MESSINESS: RangeInclusive<u32> = 0..=100;

    const PLAIN: Custom = Custom {
        goal: Finish::None,
        level: 1,
        curve: Curve::Fixed,
        lock_delay_ms: LOCK_DELAY as u32,
        clear_pause: false,
        dealing: Dealing::Bags,
        rotation: Turning::Srs,
        hold: true,
        previews: PREVIEW as u32,
        ghost: true,
        scoring: Scoring::Modern,
        starting_garbage: 0,
        rising_ms: 0,
        quickens: false,
        messiness: 100,
        four_wide: false,
        invisible: false,
    };

    /// The sets that come with the game, by name.
    pub const BUILT_IN: [(&str, Custom); 3] = [
        ("Four wide", Custom { goal: Finish::Seconds(120), four_wide: true, ..Custom::PLAIN }),
        ("Invisible", Custom { goal: Finish::Lines(20), invisible: true, ghost: false, ..Custom::PLAIN }),
        ("Bare sprint", Custom { goal: Finish::Lines(40), hold: false, previews: 0, ghost: false, ..Custom::PLAIN }),
    ];

    /// Whether a game can be played by them.
    ///
    /// # Errors
    ///
    /// The first number that is past its limit, or two rules that contradict each other.
    pub fn check(&self) -> Result<(), CustomError> {
        match self.goal {
            Finish::None => {}
            Finish::Lines(lines) => within("the goal in lines", lines, Custom::GOAL_LINES)?,
            Finish::Seconds(seconds) => within("the goal in seconds", seconds, Custom::GOAL_SECONDS)?,
            Finish::Garbage(rows) => within("the goal in garbage rows", rows, Custom::GOAL_LINES)?,
        }
        within("the level", self.level, Custom::LEVELS)?;
        match self.curve {
            Curve::Fixed => {}
            Curve::Lines(lines) => within("the curve's lines for a level", lines, Custom::CURVE_LINES)?,
            Curve::Seconds(seconds) => within("the curve's seconds for a level", seconds, Custom::CURVE_SECONDS)?,
        }
        within("the lock delay in ms", self.lock_delay_ms, Custom::LOCK_DELAYS)?;
        within("the previews", self.previews, Custom::PREVIEWS)?;
        within("the starting garbage", self.starting_garbage, Custom::STARTING_GARBAGE)?;
        if self.rising_ms != 0 {
            within("the ms between rising rows", self.rising_ms, Custom::RISING)?;
        }
        within("the messiness", self.messiness, Custom::MESSINESS)?;

        let has_garbage = self.starting_garbage > 0 || self.rising_ms > 0;
        let digs = matches!(self.goal, Finish::Garbage(_));
        if self.level == 0 && self.curve != Curve::Fixed {
            return Err(CustomError::CurveWithoutGravity);
        }
        if self.four_wide && (has_garbage || digs) {
            return Err(CustomError::GarbageInWell);
        }
        if digs && !has_garbage {
            return Err(CustomError::NothingToDig);
        }
        Ok(())
    }

    /// What they come to. A game refuses them unless they pass [`Custom::check`].
    pub fn rules(&self) -> Rules {
        let goal = match self.goal {
            Finish::None => Goal::None,
            Finish::Lines(lines) => Goal::Lines(lines),
            Finish::Seconds(seconds) => Goal::Time(millis(seconds)),
            Finish::Garbage(total) => Goal::Garbage { total, shown: self.starting_garbage },
        };
        let speed = match self.curve {
            Curve::Fixed => Speed::Fixed,
            Curve::Lines(step) => Speed::EveryLines { step, top: INSTANT_LEVEL },
            Curve::Seconds(seconds) => Speed::ByTime { step: millis(seconds), top: INSTANT_LEVEL },
        };
        // The console's shapes hang below their pivot, and lie one column further right of it.
        let spawn = if self.rotation == Turning::Retro { (5, 20) } else { Ruleset::STANDARD.spawn };
        Rules {
            goal,
            speed,
            ruleset: Ruleset { turning: self.rotation, spawn, ..Ruleset::STANDARD },
            ranking: self.ranking(),
            start_levels: self.level..=self.level,
            lock_delay: self.lock_delay_ms as Millis,
            clear_pause: self.clear_pause,
            dealing: self.dealing,
            hold: self.hold,
            preview: self.previews as u8,
            ghost: self.ghost,
            scoring: self.scoring,
            starting_garbage: if matches!(goal, Goal::Garbage { .. }) { 0 } else { self.starting_garbage as u8 },
            rising: (self.rising_ms > 0).then_some(Rising { first: self.rising_ms as Millis, quickens: self.quickens }),
            messiness: self.messiness as u8,
            four_wide: self.four_wide,
            invisible: self.invisible,
            ..Rules::STANDARD
        }
    }

    /// That of the mode which they are most like.
    fn ranking(&self) -> Ranking {
        match (self.goal, self.curve, self.rising_ms) {
            (Finish::Garbage(_), ..) | (Finish::Lines(_), Curve::Fixed, _) => Ranking::Time,
            (Finish::None, _, 1..) => Ranking::Endurance,
            _ => Ranking::Score,
        }
    }
}

fn millis(seconds: u32) -> Millis {
    Millis::try_from(seconds).unwrap_or(Millis::MAX).saturating_mul(1000)
}

fn within(rule: &'static str, value: u32, limits: RangeInclusive<u32>) -> Result<(), CustomError> {
    if limits.contains(&value) { Ok(()) } else { Err(CustomError::PastLimit { rule, value, limits }) }
}
