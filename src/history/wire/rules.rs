//! A replay's `rules`: all that sets a game apart from its mode's usual one. A rule that was ignored would give another
//! game, so here, unlike in the rest of the file, an unknown name is refused.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use serde_json::{Map, Value};

use crate::game::{Custom, Length, Mode, Preset, Setup, Terms, Variant};
use crate::history::ReplayError;
use crate::history::text::excerpt;

/// Before this format, Master had no initial keys.
const INITIAL_KEYS_FORMAT: u64 = 3;

/// From this format, Versus and Practice can name a ruleset.
const PRESET_FORMAT: u64 = 3;
const PRESET_KEY: &str = "ruleset";

/// What may be changed about a mode with rules of its own.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Options {
    #[serde(skip_serializing_if = "Option::is_none")]
    length: Option<Length>,
}

/// What may be changed about Master, from format 3.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct MasterOptions {
    initial_keys: Option<bool>,
}

/// What may be changed about Versus and Practice.
#[derive(Serialize, Deserialize)]
pub(super) struct PresetOptions {
    #[serde(default, skip_serializing_if = "Preset::is_standard")]
    ruleset: Preset,
    #[serde(flatten, skip_deserializing)]
    terms: Option<Terms>,
}

#[derive(Serialize)]
#[serde(untagged)]
pub(super) enum Written {
    Options(Options),
    Master(MasterOptions),
    Custom(Custom),
    Preset(PresetOptions),
}

pub(super) fn write(setup: &Setup) -> Option<Written> {
    let variant = setup.variant();
    let terms = Some(setup.terms).filter(|&terms| terms != Terms::default());
    if terms.is_some() || !variant.preset().is_standard() {
        return Some(Written::Preset(PresetOptions { ruleset: variant.preset(), terms }));
    }
    if variant.mode() == Mode::Master && !setup.initial_keys {
        return Some(Written::Master(MasterOptions { initial_keys: Some(false) }));
    }
    if let Some(custom) = variant.custom() {
        return Some(Written::Custom(custom));
    }
    variant.unusual_length().map(|length| Written::Options(Options { length: Some(length) }))
}

/// The setup that a file's mode and rules come to, with all else at its default.
pub(super) fn read(format: u64, mode: Mode, rules: Option<&RawValue>) -> Result<Setup, ReplayError> {
    let mut rules: Map<String, Value> = match rules.filter(|_| format > 1) {
        Some(rules) => serde_json::from_str(rules.get())
            .map_err(|_| ReplayError::Malformed("its rules are not an object of names and values".into()))?,
        None => Map::new(),
    };
    let named = if mode.offers_presets() && format >= PRESET_FORMAT { rules.remove_entry(PRESET_KEY) } else { None };
    let preset = by_name::<PresetOptions>(mode, Map::from_iter(named))?.ruleset;
    Ok(match mode {
        Mode::Custom => Setup::of(by_name::<Custom>(mode, rules)?.into(), 0),
        Mode::Versus => Setup { terms: by_name(mode, rules)?, ..Setup::of(Variant::from(mode).with_preset(preset), 0) },
        Mode::Master if format >= INITIAL_KEYS_FORMAT => {
            let initial_keys = by_name::<MasterOptions>(mode, rules)?.initial_keys.unwrap_or(true);
            Setup { initial_keys, ..Setup::new(mode, 0) }
        }
        _ => {
            let variant = Variant::new(mode, by_name::<Options>(mode, rules)?.length, None).with_preset(preset);
            Setup { initial_keys: format >= INITIAL_KEYS_FORMAT, ..Setup::of(variant, 0) }
        }
    })
}

/// Every rule has a default, so each can be tried alone, and the one at fault named.
fn by_name<T: DeserializeOwned>(mode: Mode, rules: Map<String, Value>) -> Result<T, ReplayError> {
    for (name, value) in &rules {
        let alone = Map::from_iter([(name.clone(), value.clone())]);
        if let Err(error) = serde_json::from_value::<T>(alone.into()) {
            let (name, cause) = (excerpt(name, 40), excerpt(&error.to_string(), 320));
            return Err(ReplayError::Malformed(format!("the rule {name:?} of {}: {cause}", mode.name())));
        }
    }
    serde_json::from_value(rules.into()).map_err(|error| ReplayError::Malformed(error.to_string()))
}
