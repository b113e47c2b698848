//! A side's options in Minofall's own terms, for the engine to judge it by.

use super::options::{AttackOptions, INSTANT_SOFT_DROP};
use super::{FrameHandling, GameMode, Options};
use crate::game::{
    AttackTable, BackToBackRule, Handling, INSTANT_LEVEL, Millis, Mode, Multiplier, PerfectClearRule, Preset, Rules,
    Ruleset, Surge, TIME_LIMIT, Variant, micros_per_row,
};

/// How long hard drop is ignored after a piece locks by itself, with `safelock`.
const GUARD_FRAMES: f64 = 7.0;

pub(super) fn millis(frames: f64) -> Millis {
    (frames * 1000.0 / 60.0).round() as Millis
}

/// The highest of our levels at which a piece falls no faster than so many rows a frame.
pub(super) fn level_of(gravity: f64) -> u32 {
    let is_reached =
        |&level: &u32| micros_per_row(level).map_or(20.0, |micros| 1e6 / 60.0 / f64::from(micros)) <= gravity;
    (1..=INSTANT_LEVEL).rfind(is_reached).unwrap_or(1)
}

impl GameMode {
    /// The kind of game that it is listed and charted with.
    pub fn variant(self) -> Variant {
        let mode = match self {
            GameMode::Match => Mode::Versus,
            GameMode::FortyLines => Mode::Sprint,
            GameMode::Blitz => Mode::Ultra,
            GameMode::Custom => Mode::Practice,
        };
        Variant::from(mode).with_preset(Preset::League)
    }
}

impl Options {
    pub fn rules(&self, mode: GameMode) -> Rules {
        let ruleset = Ruleset {
            clutch: self.clutch && self.version >= 19,
            locks_out: self.locks_out,
            move_limit: self.lock_resets.clamp(1, u8::MAX.into()) as u8,
            spins: self.spins,
            attack: self.attack.table(),
            garbage_cap: self.garbage.cap.min(u8::MAX.into()) as u8,
            travel_ms: millis(self.garbage.travel.into()).min(u16::MAX.into()) as u16,
            opening_pieces: self.garbage.opener_pieces as u16,
            ..Ruleset::LEAGUE
        };
        let lock_delay = millis(self.lock_time).clamp(1, TIME_LIMIT);
        Rules { ruleset, lock_delay, preview: self.preview, ..mode.variant().rules() }
    }
}

impl AttackOptions {
    fn table(&self) -> AttackTable {
        let millionths = |number: f64| (number * 1e6).round() as u32;
        let (factor, grows) = (self.multiplier, self.multiplier.per_second > 0.0);
        AttackTable {
            back_to_back: if self.chaining { BackToBackRule::Chains } else { BackToBackRule::Adds(1) },
            surge: self.charging.then_some(Surge { after: self.charge_at as u16, base: self.charge_base as u16 }),
            perfect_clear: PerfectClearRule {
                at_least: 0,
                adds: if self.perfect_clears { self.perfect_garbage as u8 } else { 0 },
                streak: self.perfect_back_to_back.min(u8::MAX.into()) as u8,
                streak_stacks: self.perfect_dupes,
                streak_sends: self.perfect_sends,
            },
            garbage_bonus: self.special_bonus.into(),
            multiplier: Multiplier {
                start: millionths(factor.value),
                grows_from: if grows { millis(factor.margin).max(0) } else { 0 },
                per_second: millionths(factor.per_second),
            },
            ..AttackTable::LEAGUE
        }
    }
}

impl FrameHandling {
    /// The nearest that Minofall has.
    pub fn in_millis(&self) -> Handling {
        let time = |frames: f64| millis(frames).clamp(0, Handling::MAX.into()) as u16;
        Handling {
            das_ms: time(self.das),
            arr_ms: time(self.arr),
            soft_drop_factor: if self.sdf == INSTANT_SOFT_DROP { 0 } else { (self.sdf as u16).clamp(1, Handling::MAX) },
            misdrop_guard_ms: if self.safe_lock { time(GUARD_FRAMES) } else { 0 },
            das_cut_ms: time(self.dcd),
            rotation_cut_ms: time(self.dcd),
            das_cancel: self.cancel,
            initial_rotation: self.initial_turn,
            initial_hold: self.initial_hold,
            ..Handling::default()
        }
    }
}
