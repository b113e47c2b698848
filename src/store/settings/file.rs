//! `settings.toml`. It is edited by hand, so reading forgives what it can and saving touches only what changed.

use serde::Deserialize;
use serde::de::IntoDeserializer;
use serde_json::Value as Json;
use toml_edit::{DocumentMut, Item, TableLike, Value};

use super::{Bindings, Chord, Control, Settings};
use crate::history::text::{decode, excerpt};
use crate::store::files::{self, FORMAT};
use crate::store::{Paths, StoreError};

const TEMPLATE: &str = include_str!("../../../assets/settings.toml");
const MAX_BYTES: u64 = 1 << 20;
/// With more lines than this that are not TOML, the file is something else.
const MOST_BROKEN_LINES: usize = 20;
const MOST_PROBLEMS: usize = 20;

/// What could be made of a settings file.
pub struct Parsed {
    pub settings: Settings,
    /// Values that were bad or unknown.
    pub problems: Vec<String>,
    /// The numbers of the lines that were not TOML. They are comments in `document`.
    pub broken_lines: Vec<usize>,
    /// The file's format, if it is newer than this version's. Nothing of it is then used.
    pub newer: Option<u64>,
    document: DocumentMut,
    crlf: bool,
}

pub fn parse(bytes: &[u8]) -> Parsed {
    let text = decode(bytes);
    // A no-break space comes along when lines are copied from a web page.
    let (document, broken_lines) = salvage(&text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{A0}', " "));
    let format = find(document.as_table(), "format").and_then(|name| document[&name].as_integer());
    let newer = format.and_then(|format| u64::try_from(format).ok()).filter(|&format| format > FORMAT);
    let (settings, problems) = if newer.is_some() { Default::default() } else { read_values(&document) };
    Parsed { settings, problems, broken_lines, newer, document, crlf: text.contains("\r\n") }
}

/// Turns each line that stops the parser into a comment.
fn salvage(text: &str) -> (DocumentMut, Vec<usize>) {
    let (mut text, mut broken) = (text.to_owned(), Vec::new());
    while broken.len() <= MOST_BROKEN_LINES {
        let error = match text.parse() {
            Ok(document) => return (document, broken),
            Err(error) => error,
        };
        let before =
            &text.as_bytes()[..toml_edit::TomlError::span(&error).map_or(0, |span| span.start.min(text.len()))];
        let mut line = before.iter().filter(|&&byte| byte == b'\n').count();
        // A bracket or quote that was left open is only noticed further down.
        while line > 0 && broken.contains(&(line + 1)) {
            line -= 1;
        }
        broken.push(line + 1);
        let comment = |text: &str| format!("# {}", text.replace(char::is_control, ""));
        let lines =
            text.split('\n').enumerate().map(|(index, text)| if index == line { comment(text) } else { text.into() });
        text = lines.collect::<Vec<_>>().join("\n");
    }
    (TEMPLATE.parse().unwrap_or_default(), broken)
}

/// Names match in any case, and with a dash or a space for an underscore.
fn normal(name: &str) -> String {
    name.trim().to_lowercase().replace(['-', ' '], "_")
}

/// The name as the file spells it. Of two spellings the later counts.
fn find(table: &dyn TableLike, name: &str) -> Option<String> {
    table.iter().filter(|(key, _)| normal(key) == name).last().map(|(key, _)| key.to_owned())
}

fn to_json(settings: &Settings) -> Json {
    serde_json::to_value(settings).unwrap_or_default()
}

fn read_values(document: &DocumentMut) -> (Settings, Vec<String>) {
    let (mut values, mut keys, mut problems) = (to_json(&Settings::default()), Bindings::default(), Vec::new());
    for (section, item) in document.iter().filter(|(name, _)| normal(name) != "format") {
        let Some(table) = item.as_table_like() else {
            problems.push(format!("{} is outside any section", excerpt(section, 30)));
            continue;
        };
        for (name, item) in table.iter().take(Control::all().count() + MOST_PROBLEMS) {
            let path = (normal(section), normal(name));
            let result = match Control::all().find(|control| control.path() == (&path.0, &path.1)) {
                Some(control) => read_keys(&mut keys, control, item),
                None => read_value(&mut values, &path, item),
            };
            if let Err(cause) = result {
                problems.push(format!("{}.{}: {}", excerpt(section, 30), excerpt(name, 30), excerpt(&cause, 100)));
            }
        }
    }
    problems.truncate(MOST_PROBLEMS);
    (Settings { keys, ..Settings::deserialize(&values).unwrap_or_default() }, problems)
}

/// Tries the value in its place, so that the types of [`Settings`] are the one statement of what is allowed.
fn read_value(values: &mut Json, (section, name): &(String, String), item: &Item) -> Result<(), String> {
    values.get(section).and_then(|section| section.get(name)).ok_or("there is no such setting")?;
    let value = match item.as_value().ok_or("it takes a single value")? {
        Value::String(text) => {
            serde_json::from_str(&normal(text.value())).unwrap_or_else(|_| normal(text.value()).into())
        }
        Value::Float(number) if number.value().fract() == 0.0 => (*number.value() as i64).into(),
        other => Json::deserialize(other.clone().into_deserializer()).map_err(|error| error.message().to_owned())?,
    };
    let mut tried = values.clone();
    tried[section][name] = value;
    Settings::deserialize(&tried).map_err(|error| error.to_string())?;
    *values = tried;
    Ok(())
}

/// The good names apply even if one is bad. If all are bad, the default stays.
fn read_keys(keys: &mut Bindings, control: Control, item: &Item) -> Result<(), String> {
    let names: Vec<&Value> = match item.as_value().ok_or("it takes a list of key names")? {
        Value::Array(names) => names.iter().collect(),
        one => vec![one],
    };
    if names.len() > Bindings::MOST {
        return Err(format!("it takes at most {} keys", Bindings::MOST));
    }
    let (mut chords, mut result) = (Vec::new(), Ok(()));
    for name in names {
        let name = name.as_str().map_or_else(|| name.to_string(), str::to_owned);
        match Chord::parse(&name) {
            Some(chord) if chords.contains(&chord) => {}
            Some(chord) => chords.push(chord),
            None => result = Err(format!("{:?} is no key", name.trim())),
        }
    }
    if result.is_ok() || !chords.is_empty() {
        keys.set(control, chords);
    }
    result
}

/// Every value with its section and name.
fn entries(settings: &Settings) -> Vec<(String, String, Value)> {
    let mut entries = Vec::new();
    for (section, values) in to_json(settings).as_object().into_iter().flatten() {
        for (name, value) in values.as_object().into_iter().flatten() {
            entries.extend(value.to_string().parse().ok().map(|value| (section.clone(), name.clone(), value)));
        }
    }
    entries.extend(Control::all().map(|control| {
        let (section, name) = control.path();
        (section.into(), name.into(), settings.keys.keys(control).iter().map(Chord::to_string).collect())
    }));
    entries
}

fn put(document: &mut DocumentMut, section: &str, name: &str, mut value: Value) {
    let section = find(document.as_table(), section).unwrap_or_else(|| section.to_owned());
    if !document.get(&section).is_some_and(Item::is_table_like) {
        document.insert(&section, toml_edit::table());
    }
    let Some(table) = document[&section].as_table_like_mut() else { return };
    match find(table, name).and_then(|name| table.get_mut(&name)) {
        Some(item) => {
            if let Some(old) = item.as_value() {
                *value.decor_mut() = old.decor().clone();
            }
            *item = Item::Value(value);
        }
        None => drop(table.insert(name, Item::Value(value))),
    }
}

impl Parsed {
    /// Puts in the values that differ between the two.
    pub fn update(&mut self, before: &Settings, after: &Settings) {
        for ((section, name, value), (_, _, old)) in entries(after).into_iter().zip(entries(before)) {
            if value.to_string() != old.to_string() {
                put(&mut self.document, &section, &name, value);
            }
        }
        if find(self.document.as_table(), "format").is_none() {
            self.document.insert("format", toml_edit::value(FORMAT as i64));
        }
    }

    /// The file as it is saved.
    pub fn text(&self) -> String {
        let text = self.document.to_string();
        if self.crlf { text.replace('\n', "\r\n") } else { text }
    }
}

fn write(paths: &Paths, parsed: &Parsed) -> Result<(), StoreError> {
    files::write(&paths.settings(), &parsed.text())
}

/// The file, if there is one. If some of it is not TOML, it is set aside and the rest takes its place; the error
/// beside the result says so.
fn open(paths: &Paths) -> Result<Option<(Parsed, Option<StoreError>)>, StoreError> {
    let path = paths.settings();
    let Some(bytes) = files::read(&path, MAX_BYTES)? else { return Ok(None) };
    let parsed = parse(&bytes);
    if let Some(format) = parsed.newer {
        return Err(StoreError::Newer { path, format });
    }
    let damage = parsed.broken_lines.first().map(|line| {
        let aside = files::aside_path(&path);
        let mended =
            files::replace(&aside, |copy| std::io::Write::write_all(copy, &bytes)).and_then(|()| write(paths, &parsed));
        mended.err().unwrap_or(StoreError::SetAside { path, aside, cause: format!("line {line} is not TOML") })
    });
    Ok(Some((parsed, damage)))
}

pub fn load(paths: &Paths, notices: &mut Vec<String>) -> Settings {
    match open(paths) {
        Ok(Some((parsed, damage))) => {
            notices.extend(damage.map(|damage| damage.to_string()));
            notices.extend(parsed.problems.iter().map(|problem| format!("settings.toml, {problem}")));
            return parsed.settings;
        }
        Ok(None) => {}
        Err(error) => notices.push(error.to_string()),
    }
    Settings::default()
}

/// Reads the file afresh, so that another window's changes and an editor's are kept.
pub fn save(paths: &Paths, before: &Settings, after: &Settings) -> Result<(), StoreError> {
    let _lock = files::lock(&paths.settings())?;
    let (mut parsed, before, damage) = match open(paths)? {
        Some((_, Some(error @ StoreError::Write { .. }))) => return Err(error),
        Some((parsed, damage)) => (parsed, before, damage),
        None => (parse(TEMPLATE.as_bytes()), &Settings::default(), None),
    };
    parsed.update(before, after);
    write(paths, &parsed)?;
    damage.map_or(Ok(()), Err)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_template_states_every_default() {
        let parsed = parse(TEMPLATE.as_bytes());
        assert_eq!((parsed.problems, parsed.broken_lines), (vec![], vec![]));
        for (section, name, value) in entries(&Settings::default()) {
            let written = parsed.document[&section][&name].as_value().unwrap().clone().decorated("", "");
            assert_eq!(written.to_string().replace("Cmd", "Ctrl"), value.to_string().replace("Cmd", "Ctrl"), "{name}");
        }
    }
}
