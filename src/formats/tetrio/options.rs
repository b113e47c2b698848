//! A side's options. One that is absent has its default, whatever the mode.

use std::ops::RangeInclusive;

use jiff::Timestamp;
use serde_json::Value;

use super::Error;
use crate::game::{PREVIEW, SpinRule};

/// The tallest playfield. Its rows, with those above it, must fit a piece's coordinates.
const MAX_BOARD_HEIGHT: u8 = 100;
/// The soft drop factor that means at once.
pub const INSTANT_SOFT_DROP: f64 = 41.0;

const AMOUNT: RangeInclusive<f64> = 0.0..=10_000.0;
const ANY: RangeInclusive<f64> = -1e15..=1e15;

/// 6 May 2025 at 19:00, since when a packet that is cancelled may move the hole too.
const NEW_HOLE_RULE: Timestamp = Timestamp::constant(1_746_558_000, 0);
/// 16 February 2025, since when the opening phase is one piece longer.
const LONGER_OPENER: Timestamp = Timestamp::constant(1_739_664_000, 0);

#[rustfmt::skip]
const REFUSED_WHEN_SET: [&str; 19] = [
    "zenith", "map", "usebombs", "stock", "are", "lineclear_are", "can_undo", "room_handling", "masterlevels",
    "infinite_movement", "infinitemovement", "infinite_hold", "garbagephase", "garbagequeue", "garbagecapincrease",
    "garbageabsolutecap", "messiness_nosame", "messiness_center", "messiness_timeout",
];
const REFUSED_WHEN_OFF: [&str; 2] = ["allow_harddrop", "display_hold"];
const ONLY_NUMBERS: [(&str, f64); 2] = [("boardwidth", 10.0), ("garbageholesize", 1.0)];
const ONLY_WORDS: [(&str, &[&str]); 7] = [
    ("survivalmode", &["none"]),
    ("kickset", &["SRS+"]),
    ("bagtype", &["7-bag", "7bag"]),
    ("combotable", &["multiplier"]),
    ("garbageblocking", &["combo blocking"]),
    ("roundmode", &["down"]),
    ("garbageentry", &["instant", "continuous"]),
];

/// Times are in frames, and speeds in rows a frame.
#[derive(Clone, Debug, PartialEq)]
pub struct Options {
    pub version: u32,
    pub seed: i64,
    pub no_szo: bool,
    pub board_height: u8,
    /// How many pieces to come were shown, up to the five that we show.
    pub preview: u8,
    pub gravity: Growing,
    /// Whether a gravity of 20 takes a piece to the floor between two moves.
    pub gravity_sinks: bool,
    pub levels: Option<Levels>,
    pub starting_level: u32,
    pub lock_time: f64,
    pub lock_resets: u32,
    pub allows_180: bool,
    pub locks_out: bool,
    pub clutch: bool,
    pub spins: SpinRule,
    pub attack: AttackOptions,
    pub garbage: GarbageOptions,
    pub handling: FrameHandling,
}

/// A number that grows in every frame after its margin.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Growing {
    pub value: f64,
    pub per_second: f64,
    pub margin: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Levels {
    /// The lines of every level, if they are all alike.
    pub static_lines: Option<f64>,
    pub speed: f64,
    pub gravity_base: f64,
    pub gravity_speed: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AttackOptions {
    pub multiplier: Growing,
    /// Whether the back-to-back bonus grows with its count.
    pub chaining: bool,
    /// Whether a long back-to-back ends in a surge.
    pub charging: bool,
    pub charge_at: u32,
    pub charge_base: u32,
    /// Whether four lines or a spin sends one more if it clears garbage.
    pub special_bonus: bool,
    pub perfect_clears: bool,
    pub perfect_garbage: f64,
    /// What a perfect clear adds to the back-to-back count.
    pub perfect_back_to_back: u32,
    pub perfect_sends: bool,
    pub perfect_dupes: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GarbageOptions {
    pub is_on: bool,
    pub travel: u32,
    pub cap: u32,
    /// The frames between two rows, if they enter one by one.
    pub continuous: Option<u32>,
    /// Whether two attacks that cross on their way cancel each other.
    pub crossing_cancels: bool,
    pub opener_pieces: u32,
    pub messiness_inner: f64,
    pub messiness_change: f64,
    pub new_hole_rule: bool,
}

/// A player's handling, in frames.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FrameHandling {
    pub arr: f64,
    pub das: f64,
    pub dcd: f64,
    pub sdf: f64,
    pub safe_lock: bool,
    pub cancel: bool,
    pub may_20g: bool,
    /// Whether a turn key that is down turns an entering piece.
    pub initial_turn: bool,
    pub initial_hold: bool,
}

/// An object of options, read by name.
struct Table<'a>(&'a Value);

impl Table<'_> {
    fn get(&self, name: &str) -> Option<&Value> {
        self.0.get(name).filter(|value| !value.is_null())
    }

    /// By JavaScript's idea of truth, since the same option is a switch in one version and a number in the next.
    fn flag(&self, name: &str, default: bool) -> bool {
        self.get(name).map_or(default, |value| *value != false && value.as_f64() != Some(0.0) && *value != "")
    }

    fn word(&self, name: &str) -> Option<&str> {
        self.get(name)?.as_str()
    }

    /// A room's settings may be written as text.
    fn number(&self, name: &'static str, default: f64, range: RangeInclusive<f64>) -> Result<f64, Error> {
        let Some(value) = self.get(name) else { return Ok(default) };
        let number = value.as_f64().or_else(|| value.as_str()?.parse().ok());
        number.filter(|number| range.contains(number)).ok_or(Error::OutOfRange(name))
    }

    fn count(&self, name: &'static str, default: u32) -> Result<u32, Error> {
        Ok(self.number(name, default.into(), AMOUNT)? as u32)
    }

    fn growing(&self, [value, increase, margin]: [&'static str; 3], default: f64) -> Result<Growing, Error> {
        Ok(Growing {
            value: self.number(value, default, AMOUNT)?,
            per_second: self.number(increase, 0.0, -100.0..=100.0)?,
            margin: self.number(margin, 0.0, ANY)?,
        })
    }

    /// Names the first option that is not simulated.
    fn check(&self) -> Result<(), Error> {
        let set = REFUSED_WHEN_SET.into_iter().filter(|name| self.flag(name, false));
        let off = REFUSED_WHEN_OFF.into_iter().filter(|name| !self.flag(name, true));
        let numbers = ONLY_NUMBERS.into_iter().filter(|&(name, only)| self.number(name, only, only..=only).is_err());
        let words = ONLY_WORDS
            .into_iter()
            .filter(|(name, only)| self.get(name).is_some_and(|value| only.iter().all(|word| value != word)));
        let mut refused = words.map(|(name, _)| name).chain(numbers.map(|(name, _)| name)).chain(set).chain(off);
        refused.next().map_or(Ok(()), |name| Err(Error::Unsupported(name)))
    }
}

impl Options {
    /// Some rules changed with the date and not with the version. A file with no date has the newest.
    pub(super) fn read(options: &Value, date: Option<Timestamp>) -> Result<Options, Error> {
        let table = Table(options);
        table.check()?;
        let required = |name| table.get(name).ok_or(Error::Missing(name)).and_then(|_| table.number(name, 0.0, ANY));
        let spins = table.get("spinbonuses").map_or(Some(SpinRule::TSpins), |name| spin_rule(name.as_str()?));
        Ok(Options {
            version: required("version")? as u32,
            seed: required("seed")? as i64,
            no_szo: table.flag("no_szo", false),
            board_height: table.number("boardheight", 20.0, 1.0..=MAX_BOARD_HEIGHT.into())? as u8,
            preview: table.count("nextcount", 5)?.min(PREVIEW as u32) as u8,
            gravity: table.growing(["g", "gincrease", "gmargin"], 0.02)?,
            gravity_sinks: table.flag("gravitymay20g", true),
            levels: table.flag("levels", false).then(|| Levels::read(&table)).transpose()?,
            starting_level: table.count("startinglevel", 1)?,
            lock_time: table.number("locktime", 30.0, 0.0..=1e15)?,
            lock_resets: table.number("lockresets", 15.0, 0.0..=1e9)? as u32,
            allows_180: table.flag("allow180", false),
            locks_out: !table.flag("nolockout", false),
            clutch: table.flag("clutch", true),
            spins: spins.ok_or(Error::Unsupported("spinbonuses"))?,
            attack: AttackOptions::read(&table)?,
            garbage: GarbageOptions::read(&table, date.unwrap_or(Timestamp::MAX))?,
            handling: FrameHandling::read(&Table(table.get("handling").ok_or(Error::Missing("handling"))?))?,
        })
    }
}

fn spin_rule(name: &str) -> Option<SpinRule> {
    Some(match name {
        "none" => SpinRule::None,
        "T-spins" => SpinRule::TSpins,
        "T-spins+" => SpinRule::TSpinsPlus,
        "all-mini" => SpinRule::AllMini,
        "all-mini+" => SpinRule::AllMiniPlus,
        "all" => SpinRule::All,
        "all+" => SpinRule::AllPlus,
        "mini-only" => SpinRule::MiniOnly,
        _ => return None,
    })
}

impl Growing {
    pub(super) fn grow(&mut self, frame: u32) {
        if f64::from(frame) > self.margin {
            self.value += self.per_second / 60.0;
        }
    }
}

impl Levels {
    fn read(table: &Table) -> Result<Levels, Error> {
        let static_lines = || table.number("levelstaticspeed", 10.0, 1.0..=1e9);
        Ok(Levels {
            static_lines: table.flag("levelstatic", false).then(static_lines).transpose()?,
            speed: table.number("levelspeed", 1.0, 0.001..=1e9)?,
            gravity_base: table.number("levelgbase", table.number("gbase", 0.8, ANY)?, ANY)?,
            gravity_speed: table.number("levelgspeed", table.number("gspeed", 0.007, ANY)?, ANY)?,
        })
    }

    /// The lines that lead from this level to the next.
    pub(super) fn lines_of(&self, level: u32) -> f64 {
        self.static_lines.unwrap_or((f64::from(level) * self.speed * 5.0).ceil())
    }

    pub(super) fn gravity_at(&self, level: u32) -> f64 {
        let past = f64::from(level) - 1.0;
        1.0 / 60.0 / (self.gravity_base - past * self.gravity_speed).powf(past)
    }
}

impl AttackOptions {
    fn read(table: &Table) -> Result<AttackOptions, Error> {
        Ok(AttackOptions {
            multiplier: table.growing(["garbagemultiplier", "garbageincrease", "garbagemargin"], 1.0)?,
            chaining: table.flag("b2bchaining", false),
            charging: table.flag("b2bcharging", false),
            charge_at: table.count("b2bcharge_at", 4)?,
            charge_base: table.count("b2bcharge_base", 0)?,
            special_bonus: table.flag("garbagespecialbonus", false),
            perfect_clears: table.flag("allclears", true),
            perfect_garbage: table.number("allclear_garbage", 10.0, AMOUNT)?,
            perfect_back_to_back: table.count("allclear_b2b", 0)?,
            perfect_sends: table.flag("allclear_b2b_sends", false),
            perfect_dupes: table.flag("allclear_b2b_dupes", true),
        })
    }
}

impl GarbageOptions {
    fn read(table: &Table, date: Timestamp) -> Result<GarbageOptions, Error> {
        let is_continuous = table.word("garbageentry") == Some("continuous");
        Ok(GarbageOptions {
            is_on: table.flag("hasgarbage", false),
            travel: table.count("garbagespeed", 20)?,
            cap: table.number("garbagecap", 8.0, 0.0..=1000.0)? as u32,
            continuous: is_continuous.then(|| table.count("garbageare", 5)).transpose()?,
            crossing_cancels: table.get("passthrough").is_none_or(|way| way == "zero" || way == "consistent"),
            opener_pieces: table.count("openerphase", 0)?.saturating_sub((date < LONGER_OPENER).into()),
            messiness_inner: table.number("messiness_inner", 0.0, AMOUNT)?,
            messiness_change: table.number("messiness_change", 1.0, AMOUNT)?,
            new_hole_rule: date >= NEW_HOLE_RULE,
        })
    }
}

impl FrameHandling {
    fn read(table: &Table) -> Result<FrameHandling, Error> {
        Ok(FrameHandling {
            arr: table.number("arr", 2.0, AMOUNT)?,
            das: table.number("das", 10.0, AMOUNT)?,
            dcd: table.number("dcd", 0.0, AMOUNT)?,
            sdf: table.number("sdf", 6.0, AMOUNT)?,
            safe_lock: table.flag("safelock", false),
            cancel: table.flag("cancel", false),
            may_20g: table.flag("may20g", true),
            initial_turn: table.word("irs") == Some("hold"),
            initial_hold: table.word("ihs") == Some("hold"),
        })
    }
}
