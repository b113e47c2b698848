//! `settings.toml`. It is edited by hand, so reading forgives what it can and saving touches only what changed.

use std::io::Write;

use super::document::{Document, Entry, Source};
use super::slip::{Problem, Slip};
use super::{KeyLayout, Settings, values};
use crate::history::text::excerpt;
use crate::store::StoreError;
use crate::store::files;
use crate::store::paths::Paths;

/// The format number of `settings.toml`. A file that states none has the first.
/// The second names keys by their place on every system.
const FORMAT: u64 = 2;
const TEMPLATE: &str = include_str!("../../../assets/settings.toml");
const MAX_BYTES: u64 = 1 << 20;
/// As many as fit in a notice.
const MOST_REPEATS: usize = 6;

/// What could be made of a settings file.
#[derive(Default)]
pub struct Parsed {
    pub settings: Settings,
    /// Values that were bad, unknown or repeated.
    pub problems: Vec<Problem>,
    pub slip: Option<Slip>,
    /// The line after which nothing could be read.
    pub stopped_at: Option<usize>,
    /// The file's format, if it is newer than this version's. Nothing of it is then used.
    pub newer: Option<u64>,
}

impl Parsed {
    /// What the player should be told.
    pub fn notices(&self) -> Vec<StoreError> {
        let slip = self.slip.clone().map(|slip| StoreError::SettingsSlip { slip, stopped_at: self.stopped_at });
        slip.into_iter().chain(self.problems.iter().cloned().map(StoreError::Setting)).collect()
    }
}

pub fn parse(bytes: &[u8]) -> Parsed {
    let source = Source::new(bytes);
    let document = Document::parse(&source);
    let entries = document.entries();
    let format = stated_format(&entries);
    if format > FORMAT {
        return Parsed { newer: Some(format), ..Parsed::default() };
    }
    let (mut settings, problems) = values::read(&entries);
    settings.keys.has_old_names = format < FORMAT;
    let problems = name_repeats(&document).into_iter().chain(problems).collect();
    Parsed { settings, problems, slip: document.slip(), stopped_at: document.stopped_at(), newer: None }
}

fn stated_format(entries: &[Entry]) -> u64 {
    let entry = entries.iter().rfind(|entry| entry.is_format());
    entry.and_then(|entry| values::single(entry)?.parse().ok()).unwrap_or(1)
}

fn name_repeats(document: &Document) -> Option<Problem> {
    let mut repeats = document.repeats().map(|(name, line)| (excerpt(name, 20), line));
    let named: Vec<_> = repeats.by_ref().take(MOST_REPEATS).collect();
    (!named.is_empty()).then(|| Problem::Repeated { named, more: repeats.count() })
}

/// The file with the values that differ between the two put in.
///
/// # Errors
///
/// If there is such a value, and the file has to be mended first.
pub fn update(bytes: &[u8], before: &Settings, after: &Settings) -> Result<Vec<u8>, Slip> {
    if before == after {
        return Ok(bytes.to_vec());
    }
    let mut source = Source::new(bytes);
    if let Some(slip) = Document::parse(&source).slip() {
        return Err(slip);
    }
    // Nothing but the keys differs between the formats, so a file keeps its number until the player changes one.
    let is_old = stated_format(&Document::parse(&source).entries()) < FORMAT;
    if is_old && before.keys != after.keys && !after.keys.has_old_names {
        source = upgraded(&source, after.keys.layout())?;
    }
    Ok(with_changes(source, before, after)?.into_bytes())
}

fn with_changes(mut source: Source, before: &Settings, after: &Settings) -> Result<Source, Slip> {
    for ((section, name, value), (_, _, old)) in values::written(after).into_iter().zip(values::written(before)) {
        if value != old {
            source = source.with(&section, &name, &value)?;
        }
    }
    Ok(source)
}

/// A file of format 1 as one of format 2 that has the same keys.
fn upgraded(old: &Source, layout: &KeyLayout) -> Result<Source, Slip> {
    let document = Document::parse(old);
    let (mut meant, _) = values::read(&document.entries());
    meant.keys.has_old_names = true;
    meant.keys.set_layout(*layout);
    // One name at a time, since a list may have comments in it.
    let new = old.with_each(values::new_key_names(&document.entries(), layout)).with_format(FORMAT);
    // The keys that the file leaves to their defaults may have new names too.
    let (stated, _) = values::read(&Document::parse(&new).entries());
    with_changes(new, &stated, &meant)
}

/// The file and what it says, if there is one.
fn open(paths: &Paths) -> Result<Option<(Vec<u8>, Parsed)>, StoreError> {
    let path = paths.settings();
    let Some(bytes) = files::read(&path, MAX_BYTES)? else { return Ok(None) };
    let parsed = parse(&bytes);
    if let Some(format) = parsed.newer {
        return Err(StoreError::Newer { path, format });
    }
    Ok(Some((bytes, parsed)))
}

/// Never fails: whatever can't be read becomes a notice, and its default is used.
pub fn load(paths: &Paths, notices: &mut Vec<StoreError>) -> Settings {
    match open(paths) {
        Ok(Some((_, parsed))) => {
            notices.extend(parsed.notices());
            return parsed.settings;
        }
        Ok(None) => {}
        Err(error) => notices.push(error),
    }
    Settings::default()
}

/// Reads the file afresh, so that another window's changes and an editor's are kept.
///
/// # Errors
///
/// If the file can't be written, is newer, or has to be mended first. Try again later with the same `before`.
pub fn save(paths: &Paths, before: &Settings, after: &Settings) -> Result<(), StoreError> {
    let path = paths.settings();
    let _lock = files::lock(&path)?;
    let old = open(paths)?.map(|(bytes, _)| bytes);
    let new = match &old {
        Some(old) => update(old, before, after),
        None => update(TEMPLATE.as_bytes(), &Settings::default(), after),
    };
    let new = new.map_err(StoreError::Unmended)?;
    if old.as_ref() == Some(&new) {
        return Ok(());
    }
    files::replace(&path, |file| file.write_all(&new))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_template_states_every_default() {
        assert!(parse(TEMPLATE.as_bytes()).notices().is_empty());
        let source = Source::new(TEMPLATE.as_bytes());
        let document = Document::parse(&source);
        let entries = document.entries();
        assert_eq!(stated_format(&entries), FORMAT);
        for (section, name, value) in values::written(&Settings::default()) {
            let entry =
                entries.iter().find(|entry| entry.section == Some(&section) && entry.name == name).expect(&name);
            assert_eq!(entry.written.replace("Cmd", "Ctrl"), value.replace("Cmd", "Ctrl"), "{name}");
        }
    }
}
