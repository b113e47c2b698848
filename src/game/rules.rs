//! [`Rules`]: one small enum or number for each way in which two games may differ.
//!
//! A new axis is a field here, with its value in [`Rules::STANDARD`], its limits in `Rules::flaw`, and one place in
//! `play` that reads it. A new value of an axis is a variant of its enum.

use std::ops::RangeInclusive;

use super::{
    Action, Ceiling, Dealing, Goal, HEIGHT, HardDrop, Millis, Ranking, Rising, Ruleset, Scoring, Speed, TIME_LIMIT,
    Timing, TopOut, Turning, master, retro,
};

/// How many of the shapes to come a player sees.
pub const PREVIEW: usize = 5;
/// How long the next shape waits after a clear, in the modes where it does.
pub const CLEAR_PAUSE: Millis = 250;
/// How long a shape rests before it locks, under the standard rules.
pub(super) const LOCK_DELAY: Millis = 500;

/// Everything that sets one mode apart from another.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rules {
    /// How points are earned.
    pub scoring: Scoring,
    /// The levels a game may start at. The lowest is the default.
    pub start_levels: RangeInclusive<u32>,
    /// How the level changes.
    pub speed: Speed,
    /// What ends a game well.
    pub goal: Goal,
    /// Whether the next shape waits after a clear.
    pub clear_pause: bool,
    /// What a top out does.
    pub top_out: TopOut,
    /// What makes one game better than another.
    pub ranking: Ranking,
    /// What a placement does.
    pub ruleset: Ruleset,
    /// How the order of the shapes is drawn.
    pub dealing: Dealing,
    /// How long a shape rests before it locks.
    pub lock_delay: Millis,
    /// What hard drop does.
    pub hard_drop: HardDrop,
    /// The milliseconds that a gliding shape takes for a row.
    pub glide_row_ms: u8,
    /// Whether a shape can be held.
    pub hold: bool,
    /// How many of the shapes to come are shown.
    pub preview: u8,
    /// Whether the place where the shape would land is shown.
    pub ghost: bool,
    /// How high a locked cell may lie.
    pub ceiling: Ceiling,
    /// What times a shape's fall, its lock and the next one's entry.
    pub timing: Timing,
    /// The garbage rows that a game begins with, unless its goal brings its own.
    pub starting_garbage: u8,
    /// Garbage that rises by the clock.
    pub rising: Option<Rising>,
    /// The chance in a hundred that a garbage row's hole is not where the last one's was.
    pub messiness: u8,
    /// Whether walls that never run out leave only the middle four columns open.
    pub four_wide: bool,
    /// Whether the locked cells are hidden while the game runs.
    pub invisible: bool,
    /// Whether hold and the turns act on a shape as it enters, before it can fall or top out, if their keys were
    /// pressed while it waited or are still down.
    pub initial_keys: bool,
}

impl Rules {
    /// What every mode has, but for the differences that it names.
    pub const STANDARD: Rules = Rules {
        scoring: Scoring::Modern,
        start_levels: 1..=1,
        speed: Speed::Fixed,
        goal: Goal::None,
        clear_pause: false,
        top_out: TopOut::Ends,
        ranking: Ranking::Score,
        dealing: Dealing::Bags,
        ruleset: Ruleset::STANDARD,
        lock_delay: LOCK_DELAY,
        hard_drop: HardDrop::AsHandled,
        glide_row_ms: 15,
        hold: true,
        preview: PREVIEW as u8,
        ghost: true,
        ceiling: Ceiling::Matrix,
        timing: Timing::Steady,
        starting_garbage: 0,
        rising: None,
        messiness: 100,
        four_wide: false,
        invisible: false,
        initial_keys: false,
    };

    /// Whether the player has a say in the start level.
    pub fn offers_levels(&self) -> bool {
        self.start_levels.start() != self.start_levels.end()
    }

    /// Whether it is the bare old game, whose walls end with the playfield.
    pub(crate) fn is_bare(&self) -> bool {
        self.ceiling == Ceiling::Playfield
    }

    /// Whether this key does anything.
    pub fn allows(&self, action: Action) -> bool {
        match action {
            Action::Hold => self.hold && self.timing != Timing::Frames,
            Action::HardDrop => self.timing != Timing::Frames,
            Action::Rotate180 => self.ruleset.turning != Turning::Retro && self.timing != Timing::Frames,
            _ => true,
        }
    }

    /// Whether wasted presses are counted. The shortest ways are those of standard turns, in the air, on ten columns,
    /// from the standard column.
    pub(crate) fn judges_finesse(&self) -> bool {
        let is_standard = self.ruleset.turning.has_kicks() && self.ruleset.spawn.0 == Ruleset::STANDARD.spawn.0;
        is_standard && self.timing == Timing::Steady && !self.four_wide
    }

    /// How long a shape rests before it locks, at this level.
    pub(crate) fn lock_delay_at(&self, level: u32) -> Millis {
        if self.timing == Timing::Shrinking { master::lock_delay(level) } else { self.lock_delay }
    }

    /// How long the next shape waits after a lock that cleared this many lines.
    pub(super) fn entry_delay(&self, level: u32, lines: u32) -> Millis {
        if self.timing == Timing::Shrinking {
            return master::entry_delay(level, lines);
        }
        if lines > 0 && self.clear_pause { CLEAR_PAUSE } else { 0 }
    }

    pub(super) fn level(&self, start: u32, lines: u32, now: Millis) -> u32 {
        match self.speed {
            Speed::Fixed => start,
            Speed::ByLines => start + lines / 10,
            Speed::ByTime { step, top } => top.min(start + (now.max(0) / step) as u32),
            Speed::EveryLines { step, top } => top.min(start + lines / step),
            Speed::Retro => retro::level(start, lines),
        }
    }

    /// Why no game can be played by these rules, if none can. A timer of no length would stop the clock.
    pub(super) fn flaw(&self) -> Option<&'static str> {
        let lasts = |time: Millis| (1..=TIME_LIMIT).contains(&time);
        if !lasts(self.lock_delay) || self.glide_row_ms == 0 {
            return Some("a delay must last from 1 ms to 24 hours");
        }
        if matches!(self.speed, Speed::ByTime { step, .. } if !lasts(step)) {
            return Some("a level must last from 1 ms to 24 hours");
        }
        if matches!(self.speed, Speed::EveryLines { step: 0, .. }) {
            return Some("a level must last at least one line");
        }
        let lock_varies = self.timing == Timing::Shrinking || self.start_levels.contains(&0);
        if lock_varies && matches!(self.speed, Speed::ByTime { .. }) {
            return Some("the clock can't change the lock delay under a resting piece");
        }
        if self.rising.is_some_and(|rising| !lasts(rising.first)) {
            return Some("garbage must rise after 1 ms to 24 hours");
        }
        if matches!(self.goal, Goal::Time(time) if !lasts(time)) {
            return Some("a game must last from 1 ms to 24 hours");
        }
        if matches!(self.goal, Goal::Garbage { shown, .. } if shown > HEIGHT as u32) {
            return Some("the garbage doesn't fit in the matrix");
        }
        if usize::from(self.preview) > PREVIEW {
            return Some("at most five pieces can be shown");
        }
        self.ruleset.flaw()
    }
}
