//! Rules of the player's own: what a screen sets, a file keeps and a replay carries.

mod rows;
mod rule;
mod table;

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

pub(crate) use self::rows::{CustomRow, RowValue};
pub(crate) use self::rule::Unit;
pub use self::table::Custom;
pub(crate) use self::table::RuleName;
use self::table::{PLAIN, RULES};
use super::gravity::INSTANT_LEVEL;
use super::{Goal, Millis, Ranking, Rising, Rules, Ruleset, Speed, Turning};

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

/// Why custom rules can't be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CustomError {
    /// A number is outside its limits. `rule` is its name in a file, such as `goal.lines`.
    #[allow(missing_docs)]
    PastLimit { rule: &'static str, value: u32, limits: RangeInclusive<u32> },
    /// The level is 0, and the curve would raise it.
    CurveWithoutGravity,
    /// The goal is garbage, and none would come.
    NothingToDig,
    /// There is both a four-wide well and garbage.
    GarbageInWell,
}

impl Default for Custom {
    fn default() -> Custom {
        PLAIN
    }
}

impl Custom {
    /// The sets that come with the game, by name.
    pub const BUILT_IN: [(&str, Custom); 3] = [
        ("Four wide", Custom { goal: Finish::Seconds(120), four_wide: true, ..PLAIN }),
        ("Invisible", Custom { goal: Finish::Lines(20), invisible: true, ghost: false, ..PLAIN }),
        ("Bare sprint", Custom { goal: Finish::Lines(40), hold: false, previews: 0, ghost: false, ..PLAIN }),
    ];

    /// Whether a game can be played by them.
    ///
    /// # Errors
    ///
    /// The first number that is past its limit, or two rules that contradict each other.
    pub fn check(&self) -> Result<(), CustomError> {
        for (number, value) in RULES.iter().filter_map(|rule| rule.current_number(self)) {
            number.check(value)?;
        }
        let has_garbage = self.has_garbage();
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
        Rules {
            goal,
            speed,
            ruleset: self.ruleset(),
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

    fn ruleset(&self) -> Ruleset {
        let Ruleset { spawn: (x, y), drops_on_entry, clutch, locks_out, .. } = self.top_out.ruleset();
        // The console's shapes hang below their pivot, and lie one column further right of it.
        let spawn = (x + i8::from(self.rotation == Turning::Retro), y);
        let (turning, spins) = (self.rotation, self.spins);
        Ruleset { turning, spins, spawn, drops_on_entry, clutch, locks_out, ..self.attack.ruleset() }
    }

    /// Puts back the rules that the others leave idle, so that two sets which play alike are equal and share records.
    pub(crate) fn tidied(mut self) -> Custom {
        for rule in RULES {
            if (rule.is_idle)(&self) {
                (rule.reset)(&mut self);
            }
        }
        self
    }

    fn has_garbage(&self) -> bool {
        self.starting_garbage > 0 || self.rising_ms > 0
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
