//! What the player has chosen for the modes beyond `settings.toml`, and the sets of rules that they keep.
//!
//! None of this is in `settings.toml`, where an earlier version would name each value as a mistake at every start.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::app::words;
use crate::game::{Custom, Length, Mode, Variant};
use crate::store::settings::Gameplay;
use crate::store::{Ledger, LedgerFile, Paths, Store};

const OPTIONS: LedgerFile = LedgerFile { name: "modes.json", format: 1 };
const SETS: LedgerFile = LedgerFile { name: "rules.json", format: 1 };
/// The mode that was played last, and the one that `settings.toml` named then.
const LAST: &str = "last";
const RETRO_LEVEL: &str = "retro_level";
/// Whether the last game was a match between two people at this machine.
const WITH_FRIEND: &str = "with_friend";
/// What Custom starts from, as a set.
const PLAIN: &str = "Plain rules";

pub struct Choices {
    /// Each is of its own type, so it stays JSON until it is used.
    options: Ledger<Value>,
    sets: Ledger<Custom>,
}

impl Choices {
    pub fn open(paths: &Paths, notices: &mut Vec<String>) -> Choices {
        Choices { options: Ledger::open(paths, OPTIONS, notices), sets: Ledger::open(paths, SETS, notices) }
    }

    fn get<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        T::deserialize(self.options.get(name)?).ok()
    }

    fn set(&mut self, name: &str, value: impl Serialize, store: &Store) {
        let value = serde_json::to_value(value).unwrap_or_default();
        if self.options.get(name) != Some(&value) {
            self.options.put(name.into(), value, store);
        }
    }

    /// The mode that Play starts. One that was put in `settings.toml` since the last game counts.
    pub fn last_mode(&self, options: &Gameplay) -> Mode {
        match self.get::<[Mode; 2]>(LAST) {
            Some([last, over]) if over == options.mode => last,
            _ => options.mode,
        }
    }

    /// Whether Play starts a match between two people.
    pub fn is_with_friend(&self, options: &Gameplay) -> bool {
        self.last_mode(options) == Mode::Versus && (options.cpu_level.get() == 0 || self.get(WITH_FRIEND) == Some(true))
    }

    pub fn note_played(&mut self, mode: Mode, is_with_friend: bool, options: &mut Gameplay, store: &Store) {
        if is_with_friend {
            self.set(WITH_FRIEND, true, store);
        } else {
            self.options.remove(WITH_FRIEND, store);
        }
        if Variant::from(mode).is_in_first_format() {
            options.mode = mode;
            self.options.remove(LAST, store);
        } else {
            self.set(LAST, [mode, options.mode], store);
        }
    }

    /// The mode at its chosen length, or with the rules that Custom had last.
    pub fn variant(&self, mode: Mode) -> Variant {
        if mode == Mode::Custom {
            return Variant::new(mode, None, self.get(mode.name()));
        }
        Variant::new(mode, self.get::<Length>(mode.name()).filter(|length| mode.lengths().contains(length)), None)
    }

    pub fn choose(&mut self, variant: Variant, store: &Store) {
        match variant.custom() {
            Some(rules) => self.set(variant.mode().name(), rules, store),
            None => self.set(variant.mode().name(), variant.length(), store),
        }
    }

    /// The level that this mode starts at, if it offers a choice.
    pub fn level(&self, mode: Mode, options: &Gameplay) -> u32 {
        if mode != Mode::Retro {
            return options.level(mode);
        }
        self.get::<u32>(RETRO_LEVEL).unwrap_or(0).min(*mode.rules().start_levels.end())
    }

    pub fn step_level(&mut self, mode: Mode, by: i32, options: &mut Gameplay, store: &Store) {
        if mode != Mode::Retro {
            return options.step_level(mode, by);
        }
        let level = self.level(mode, options).saturating_add_signed(by);
        self.set(RETRO_LEVEL, level.min(*mode.rules().start_levels.end()), store);
    }

    /// Those that come with the game, and then the player's by name.
    pub fn sets(&self) -> Vec<(&str, Custom)> {
        let kept = self.sets.entries().iter().map(|(name, &rules)| (name.as_str(), rules));
        [(PLAIN, Custom::default())].into_iter().chain(Custom::BUILT_IN).chain(kept).collect()
    }

    pub fn is_built_in(name: &str) -> bool {
        let mut names = Custom::BUILT_IN.iter().map(|&(name, _)| name).chain([PLAIN]);
        names.any(|built_in| built_in.eq_ignore_ascii_case(name))
    }

    pub fn is_kept(&self, name: &str) -> bool {
        self.sets.get(name).is_some()
    }

    pub fn keep(&mut self, name: String, rules: Custom, store: &Store) {
        self.sets.put(name, rules, store);
    }

    pub fn forget(&mut self, name: &str, store: &Store) {
        self.sets.remove(name, store);
    }

    /// The name of a set with these rules. The player's own comes before a built-in one.
    pub fn set_with(&self, rules: Custom) -> Option<&str> {
        self.sets().into_iter().rfind(|&(_, set)| set == rules).map(|(name, _)| name)
    }

    /// What a kind of game is called.
    pub fn name_of(&self, variant: Variant) -> String {
        variant.custom().and_then(|rules| self.set_with(rules)).map_or_else(|| words::variant(variant), String::from)
    }
}
