//! What the player has chosen for the modes beyond `settings.toml`, and the sets of rules that they keep.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::game::{Custom, Mode, Variant};
use crate::store::settings::Gameplay;

/// A set of custom rules that comes with the game, or that the player has kept under a name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RuleSet {
    /// What Custom starts from.
    Plain,
    FourWide,
    Invisible,
    BareSprint,
    Kept(String),
}

impl RuleSet {
    pub fn built_in() -> [(RuleSet, Custom); 4] {
        let [four_wide, invisible, bare_sprint] = Custom::BUILT_IN.map(|(_, rules)| rules);
        [
            (RuleSet::Plain, Custom::default()),
            (RuleSet::FourWide, four_wide),
            (RuleSet::Invisible, invisible),
            (RuleSet::BareSprint, bare_sprint),
        ]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Choice {
    /// A mode's length, or Custom's rules.
    Variant(Variant),
    RetroLevel(u32),
    /// Whether the last game was a match between two people at this machine.
    WithFriend(bool),
}

#[derive(Default)]
pub struct Choices {
    variants: BTreeMap<Mode, Variant>,
    retro_level: u32,
    with_friend: bool,
    sets: BTreeMap<String, Custom>,
}

impl Choices {
    pub(super) fn take(&mut self, choice: Choice) {
        match choice {
            Choice::Variant(variant) => drop(self.variants.insert(variant.mode(), variant)),
            Choice::RetroLevel(level) => self.retro_level = level,
            Choice::WithFriend(with_friend) => self.with_friend = with_friend,
        }
    }

    /// Whether it is what has been chosen already.
    pub(super) fn has(&self, choice: Choice) -> bool {
        match choice {
            Choice::Variant(variant) => self.variant(variant.mode()) == variant,
            Choice::RetroLevel(level) => self.retro_level == level,
            Choice::WithFriend(with_friend) => self.with_friend == with_friend,
        }
    }

    pub(super) fn keep_set(&mut self, name: String, rules: Option<Custom>) {
        match rules {
            Some(rules) => self.sets.insert(name, rules),
            None => self.sets.remove(&name),
        };
    }

    /// Whether Play starts a match between two people.
    pub fn is_with_friend(&self, options: &Gameplay) -> bool {
        options.mode == Mode::Versus && (options.cpu_level.get() == 0 || self.with_friend)
    }

    /// The mode at its chosen length, or with the rules that Custom had last.
    pub fn variant(&self, mode: Mode) -> Variant {
        let is_offered = |variant: &Variant| variant.length().is_none_or(|length| mode.lengths().contains(&length));
        self.variants.get(&mode).copied().filter(is_offered).unwrap_or_else(|| mode.into())
    }

    /// The level that this mode starts at, if it offers a choice.
    pub fn level(&self, mode: Mode, options: &Gameplay) -> u32 {
        if mode == Mode::Retro { self.retro_level.min(*mode.rules().start_levels.end()) } else { options.level(mode) }
    }

    /// The player's own, by name.
    pub fn kept_sets(&self) -> impl Iterator<Item = (&str, Custom)> {
        self.sets.iter().map(|(name, &rules)| (name.as_str(), rules))
    }

    /// Those that come with the game, and then the player's.
    pub fn sets(&self) -> Vec<(RuleSet, Custom)> {
        let kept = self.kept_sets().map(|(name, rules)| (RuleSet::Kept(name.into()), rules));
        RuleSet::built_in().into_iter().chain(kept).collect()
    }

    pub fn is_kept(&self, name: &str) -> bool {
        self.sets.contains_key(name)
    }

    /// A set with these rules. The player's own comes before a built-in one.
    pub fn set_with(&self, rules: Custom) -> Option<RuleSet> {
        self.sets().into_iter().rfind(|&(_, set)| set == rules).map(|(name, _)| name)
    }
}
