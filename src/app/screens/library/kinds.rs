//! The kinds of game that a mode's records are divided into: its lengths, or Custom's sets of rules.

use crate::app::context::Context;
use crate::game::{Mode, Variant};
use crate::text;

/// Custom has the rules that it was last set to, and any that a game was played by.
pub fn of(mode: Mode, cx: &Context) -> Vec<Variant> {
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

/// What tells it from the others of its mode, and what that is, if the mode has several.
pub fn choice(variant: Variant, cx: &Context) -> Option<(&'static str, String)> {
    match variant.custom() {
        Some(rules) => Some((
            "Rules",
            cx.profile
                .choices()
                .set_with(rules)
                .as_ref()
                .map_or_else(|| text::custom(&rules), text::rule_set)
                .to_string(),
        )),
        None => variant.length().map(|_| ("Length", text::length(variant).to_string())),
    }
}
