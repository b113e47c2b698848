//! The kinds of game that a mode's records are divided into: its lengths, its rulesets, or Custom's sets of rules.

use crate::app::context::Context;
use crate::game::{Mode, Preset, Variant};
use crate::t;
use crate::text::{self, Text};

/// Custom has the rules that it was last set to, and any that a game was played by.
pub fn of(mode: Mode, cx: &Context) -> Vec<Variant> {
    if mode.offers_presets() {
        return Preset::ALL.iter().map(|&preset| Variant::from(mode).with_preset(preset)).collect();
    }
    if mode != Mode::Custom {
        return Variant::all_of(mode);
    }
    let played = cx.profile.records.all().iter().rev().map(|record| record.summary.variant);
    let mut kinds = vec![cx.profile.choices().variant(mode)];
    for variant in played.filter(|variant| variant.mode() == mode) {
        if !kinds.contains(&variant) {
            kinds.push(variant);
        }
    }
    kinds
}

/// The one to show first: that which the player has chosen, unless all their games of the mode are imported ones.
pub fn usual(mode: Mode, cx: &Context) -> Variant {
    let (records, chosen) = (&cx.profile.records, cx.profile.choices().variant(mode));
    let mut imported = records.imports().own_games().iter().map(|record| record.summary.variant);
    imported
        .find(|variant| variant.mode() == mode)
        .filter(|_| records.of_variant(chosen).next().is_none())
        .unwrap_or(chosen)
}

/// This one if it has games, and otherwise that of the latest game.
pub fn with_games(variant: Variant, cx: &Context) -> Variant {
    let played = || cx.profile.records.latest(cx.date()).map(|record| record.summary.variant);
    played().find(|&other| other == variant).or_else(|| played().next()).unwrap_or(variant)
}

/// What tells it from the others of its mode, and what that is, if the mode has several.
pub fn choice(variant: Variant, cx: &Context) -> Option<(Text, Text)> {
    let rules = match variant.custom() {
        Some(rules) => {
            cx.profile.choices().set_with(rules).as_ref().map_or_else(|| t!("library-unnamed-rules"), text::rule_set)
        }
        None if !variant.mode().offers_presets() => {
            return variant.length().map(|_| (t!("library-length"), text::length(variant)));
        }
        None => text::preset(variant.preset()),
    };
    Some((t!("library-rules"), rules))
}

/// Custom rules that have no name.
pub fn spelled_out(variant: Variant, cx: &Context) -> Text {
    let unnamed = variant.custom().filter(|&rules| cx.profile.choices().set_with(rules).is_none());
    unnamed.map(|rules| text::custom(&rules)).unwrap_or_default()
}
