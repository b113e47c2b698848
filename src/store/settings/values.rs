//! From the values in a file to [`Settings`], and back.

use std::collections::BTreeMap;
use std::ops::Range;

use serde::Deserialize;
use serde_json::Value as Json;
use toml::de::DeValue;

use super::document::{Entry, normal};
use super::slip::{Problem, ValueError};
use super::{Bindings, Chord, Control, KeyLayout, Settings};
use crate::history::text::excerpt;

/// No more bad values than this are named.
const MOST_PROBLEMS: usize = 20;
/// With what a word processor or a web page makes of them, which the parser takes for part of the value.
const QUOTES: [char; 7] = ['"', '\'', '“', '”', '„', '‘', '’'];

fn to_json(settings: &Settings) -> Json {
    serde_json::to_value(settings).unwrap_or_default()
}

/// The settings, and what is wrong with each value that is bad or unknown.
pub fn read(entries: &[Entry]) -> (Settings, Vec<Problem>) {
    let (mut values, mut chosen, mut problems) = (to_json(&Settings::default()), BTreeMap::new(), Vec::new());
    for entry in entries.iter().filter(|entry| !entry.runs_away()) {
        let name = excerpt(entry.name, 30);
        let Some(section) = entry.section else {
            if !entry.is_format() && !entry.is_guess {
                problems.push(Problem::OutsideSection(name));
            }
            continue;
        };
        let result = match control_of(entry) {
            Some(control) => read_keys(&mut chosen, control, entry),
            None => read_value(&mut values, &(normal(section), normal(entry.name)), entry),
        };
        // A bad guess is the slip's doing, and the slip is reported.
        if let Err(error) = result
            && !entry.is_guess
        {
            problems.push(Problem::Value { setting: format!("{}.{name}", excerpt(section, 30)), error });
        }
    }
    problems.truncate(MOST_PROBLEMS);
    (Settings { keys: Bindings::with(chosen), ..Settings::deserialize(&values).unwrap_or_default() }, problems)
}

fn control_of(entry: &Entry) -> Option<Control> {
    let (section, name) = (normal(entry.section?), normal(entry.name));
    Control::all().find(|control| control.path() == (&section, &name))
}

/// Where a file of format 1 has a key that format 2 names otherwise, with that name as TOML.
pub fn new_key_names(entries: &[Entry], layout: &KeyLayout) -> Vec<(Range<usize>, String)> {
    let lists = entries.iter().filter(|entry| control_of(entry).is_some_and(|control| !control.is_for_pad()));
    let names = lists.flat_map(|entry| match entry.value.get_ref() {
        DeValue::Array(names) => &names[..],
        _ => std::slice::from_ref(entry.value),
    });
    let renames = names.filter_map(|name| {
        let old = Chord::parse(&scalar(name.get_ref())?)?;
        let new = Some(layout.renamed(old)).filter(|&new| new != old)?;
        Some((name.span(), toml::Value::from(new.to_string()).to_string()))
    });
    renames.collect()
}

/// An entry's value as plain text, if it is a single one.
pub fn single(entry: &Entry) -> Option<String> {
    let text = scalar(entry.value.get_ref())?;
    // For a value that it can't read the parser may put a 0, which nobody asked for.
    Some(if entry.is_guess { entry.written.trim().trim_matches(QUOTES).to_owned() } else { text })
}

fn scalar(value: &DeValue) -> Option<String> {
    Some(match value {
        DeValue::String(text) => text.to_string(),
        DeValue::Integer(number) => {
            i64::from_str_radix(number.as_str(), number.radix()).map_or(number.to_string(), |number| number.to_string())
        }
        DeValue::Float(number) => number.as_str().parse().map_or(number.to_string(), |number: f64| number.to_string()),
        DeValue::Boolean(truth) => truth.to_string(),
        DeValue::Datetime(time) => time.to_string(),
        DeValue::Array(_) | DeValue::Table(_) => return None,
    })
}

/// Tries the value in its place, so that the types of [`Settings`] are the one statement of what is allowed.
fn read_value(values: &mut Json, (section, name): &(String, String), entry: &Entry) -> Result<(), ValueError> {
    values.get(section).and_then(|section| section.get(name)).ok_or(ValueError::NoSuchSetting)?;
    let text = single(entry).ok_or(ValueError::NotSingle)?;
    let mut tried = values.clone();
    // A player's name is the one value that is taken as it is written.
    tried[section][name] = if name == "name" {
        text.into()
    } else {
        serde_json::from_str(&text.to_lowercase()).unwrap_or_else(|_| normal(&text).into())
    };
    Settings::deserialize(&tried).map_err(|error| ValueError::Refused(excerpt(&error.to_string(), 100)))?;
    *values = tried;
    Ok(())
}

/// The good names apply even if one is bad. If all are bad, the default stays.
fn read_keys(chosen: &mut BTreeMap<Control, Vec<Chord>>, control: Control, entry: &Entry) -> Result<(), ValueError> {
    let unknown = if control.is_for_pad() { ValueError::NoSuchButton } else { ValueError::NoSuchKey };
    let parse = if control.is_for_pad() { Chord::parse_button } else { Chord::parse };
    let names: Vec<Option<String>> = match entry.value.get_ref() {
        DeValue::Array(names) => names.iter().map(|name| scalar(name.get_ref())).collect(),
        _ => vec![single(entry)],
    };
    if names.len() > Bindings::MOST {
        return Err(ValueError::TooManyNames);
    }
    let (mut chords, mut result) = (Vec::new(), Ok(()));
    for name in names {
        let Some(name) = name else {
            result = Err(ValueError::NotNames);
            continue;
        };
        match parse(&name).or_else(|| parse(name.trim_matches(QUOTES))) {
            Some(chord) if chords.contains(&chord) => {}
            Some(chord) => chords.push(chord),
            None => result = Err(unknown(excerpt(name.trim(), 40))),
        }
    }
    if (result.is_ok() && !entry.is_guess) || !chords.is_empty() {
        chosen.insert(control, chords);
    }
    result
}

/// Every setting's section, name and value as TOML.
pub fn written(settings: &Settings) -> Vec<(String, String, String)> {
    let mut entries = Vec::new();
    for (section, values) in to_json(settings).as_object().into_iter().flatten() {
        for (name, value) in values.as_object().into_iter().flatten() {
            entries.push((section.clone(), name.clone(), value.to_string()));
        }
    }
    entries.extend(Control::all().map(|control| {
        let (section, name) = control.path();
        let names: Vec<String> = settings.keys.keys(control).iter().map(Chord::to_string).collect();
        (section.into(), name.into(), toml::Value::from(names).to_string())
    }));
    entries
}
