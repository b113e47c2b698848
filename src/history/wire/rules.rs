//! Format 2's `rules`: all that sets a game apart from its mode's usual one. A rule that was ignored would give another
//! game, so here, unlike in the rest of the file, an unknown name is refused.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use serde_json::{Map, Value};

use crate::game::{Custom, Length, Mode, Setup, Terms, Variant};
use crate::history::ReplayError;
use crate::history::text::excerpt;

/// What may be changed about a mode with rules of its own.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Options {
    #[serde(skip_serializing_if = "Option::is_none")]
    length: Option<Length>,
}

#[derive(Serialize)]
#[serde(untagged)]
pub(super) enum Written {
    Options(Options),
    Custom(Custom),
    Terms(Terms),
}

pub(super) fn write(setup: &Setup) -> Option<Written> {
    let variant = setup.variant();
    if setup.terms != Terms::default() {
        return Some(Written::Terms(setup.terms));
    }
    if let Some(custom) = variant.custom() {
        return Some(Written::Custom(custom));
    }
    variant.unusual_length().map(|length| Written::Options(Options { length: Some(length) }))
}

pub(super) fn read(mode: Mode, rules: Option<&RawValue>) -> Result<(Variant, Terms), ReplayError> {
    let Some(rules) = rules else { return Ok((mode.into(), Terms::default())) };
    let rules = serde_json::from_str(rules.get())
        .map_err(|_| ReplayError::Malformed("its rules are not an object of names and values".into()))?;
    Ok(match mode {
        Mode::Custom => (by_name::<Custom>(mode, rules)?.into(), Terms::default()),
        Mode::Versus => (mode.into(), by_name(mode, rules)?),
        _ => (Variant::new(mode, by_name::<Options>(mode, rules)?.length, None), Terms::default()),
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
