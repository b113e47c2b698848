//! `rules.json`, the sets of rules as a file that people edit.
//!
//! The log has the last word on the sets. The file's `saved` says which entry each was written from, which tells an edit
//! from a file that is only out of date.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::Path;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};
use serde_json::{Map, Value};

use super::change::Change;
use crate::game::Custom;
use crate::history::text;
use crate::store::StoreError;
use crate::store::files::{self, Source};
use crate::store::log::{Id, LogEntry};
use crate::store::numbered::{self, Damage, Layout, Origin};
use crate::store::paths::Paths;

const FORMAT: u64 = 1;
const SETS_IN_A_NOTICE: usize = 2;

/// Sets to write, each with the entry that it is from. One with none is to go.
pub type Updates = BTreeMap<String, Option<(Id, Custom)>>;

#[derive(Default, Serialize, Deserialize)]
struct Contents {
    format: u64,
    /// As they are written, so that one with a mistake in it stays.
    entries: BTreeMap<String, Box<RawValue>>,
    #[serde(default)]
    saved: BTreeMap<String, Id>,
    /// Counts the game's saves, so that an edit which is made a second time is not taken for the first.
    #[serde(default)]
    revision: u64,
}

/// What one file says.
#[derive(Default)]
struct Found {
    /// A set that can't be read has no rules here.
    sets: BTreeMap<String, Option<Custom>>,
    saved: BTreeMap<String, Id>,
    revision: u64,
    /// Whether it is JSON, so that a set which isn't in it has really been taken out.
    is_whole: bool,
}

/// Every version of every set, in order.
type History = BTreeMap<String, Vec<(Id, Option<Custom>)>>;

/// The edits in the file and its conflict copies that the log lacks, and what the file lacks in turn.
pub fn compare(
    paths: &Paths,
    log: &[LogEntry<Change>],
    notices: &mut Vec<StoreError>,
) -> (Vec<LogEntry<Change>>, Updates) {
    let (mut history, mut edits, mut main) = (History::new(), Vec::new(), Found::default());
    for LogEntry { id, change } in log {
        if let Change::RuleSet { name, rules } = change {
            history.entry(name.clone()).or_default().push((*id, *rules));
        }
    }
    for (origin, path) in numbered::with_copies(paths.data(), "rules") {
        if origin == Origin::Game {
            main = read(&path, notices).map_err(|error| notices.push(error)).unwrap_or_default();
            edits.extend(take_edits(&main, &mut history));
        } else if let Ok(mut copy) = read(&path, &mut Vec::new()) {
            // A copy may be old, or trimmed for a friend, so it only adds the sets that are new.
            copy.sets.retain(|name, _| history.get(name).is_none_or(Vec::is_empty));
            edits.extend(take_edits(&Found { sets: copy.sets, ..Found::default() }, &mut history));
        }
    }
    let update = |(name, versions): (String, Vec<(Id, Option<Custom>)>)| {
        let (id, rules) = versions.into_iter().max_by_key(|&(id, _)| id)?;
        let is_current =
            main.saved.get(&name).copied() == rules.map(|_| id) && main.sets.get(&name) == rules.map(Some).as_ref();
        let is_being_edited = main.sets.get(&name) == Some(&None);
        (!is_current && !is_being_edited).then_some((name, rules.map(|rules| (id, rules))))
    };
    (edits, history.into_iter().filter_map(update).collect())
}

fn read(path: &Path, notices: &mut Vec<StoreError>) -> Result<Found, StoreError> {
    let Some((_, text)) = Source::read(path)? else { return Ok(Found::default()) };
    let mut found = Found::default();
    let damage = numbered::parse(path, &text, FORMAT, Layout::Named, |name, value| {
        // In a file that is not JSON, this is all that is left of `saved` and `revision`.
        if let ("revision", Ok(revision)) = (name, value.parse()) {
            found.revision = revision;
        }
        if let Ok(id) = serde_json::from_str(value) {
            found.saved.insert(name.into(), id);
        }
        found.sets.insert(name.into(), Some(serde_json::from_str(value)?));
        Ok(())
    })?;
    let mistake = |detail: String| StoreError::Mistake { path: path.into(), detail: text::excerpt(&detail, 100) };
    match (&damage, serde_json::from_str::<Contents>(text::unpadded(&text))) {
        (Some(Damage::Slip(cause)), _) => notices.push(mistake(cause.clone())),
        (_, Err(cause)) => notices.push(mistake(cause.to_string())),
        (_, Ok(contents)) => {
            let refused = if let Some(Damage::Entries(refused)) = damage { refused } else { Vec::new() };
            found.sets.extend(refused.iter().map(|(name, _)| (name.clone(), None)));
            (found.saved, found.revision, found.is_whole) = (contents.saved, contents.revision, true);
            let mistakes: Vec<_> =
                refused.iter().map(|(name, _)| mistake_in(name, contents.entries[name].get())).collect();
            let notice = |sets: &[_]| StoreError::BadSets { path: path.into(), sets: sets.to_vec() };
            notices.extend(mistakes.chunks(SETS_IN_A_NOTICE).map(notice));
        }
    }
    Ok(found)
}

/// Names a set that can't be read, with the first of its rules that can't be read alone.
fn mistake_in(name: &str, set: &str) -> (String, Option<String>) {
    let rules: Map<String, Value> = serde_json::from_str(set).unwrap_or_default();
    let wrong =
        rules.into_iter().find(|rule| serde_json::from_value::<Custom>(Value::from_iter([rule.clone()])).is_err());
    (text::excerpt(name, 24), wrong.map(|(rule, _)| text::excerpt(&rule, 20)))
}

fn take_edits(found: &Found, history: &mut History) -> Vec<LogEntry<Change>> {
    let written = found.sets.iter().filter(|(_, rules)| rules.is_some()).map(|(name, &rules)| (name, rules));
    let removed = found.saved.keys().filter(|&name| found.is_whole && !found.sets.contains_key(name));
    let edit = |(name, rules): (&String, Option<Custom>)| {
        let (versions, saved) = (history.entry(name.clone()).or_default(), found.saved.get(name).copied());
        let latest = versions.iter().map(|(id, _)| id.stamp.saturating_add(1)).max();
        let stamp = match (saved, versions.iter().find(|&&(id, _)| Some(id) == saved)) {
            (_, Some(&(_, before))) if before == rules => return None,
            // The file has come before the log that it was written from, and stands in for that entry.
            (Some(id), None) => id.stamp.min(Timestamp::MAX.as_millisecond() as u64) + 1,
            _ => latest.unwrap_or(0),
        };
        // An edit is taken once, even from a file that can't be brought up to date.
        let id = Id::derived(stamp, &(name, saved, found.revision, rules));
        versions.iter().all(|(other, _)| other.tag != id.tag).then(|| {
            versions.push((id, rules));
            LogEntry { id, change: Change::RuleSet { name: name.clone(), rules } }
        })
    };
    written.chain(removed.map(|name| (name, None))).filter_map(edit).collect()
}

/// Reads the file afresh, so that another window's sets and an editor's are kept. One that is newer or has to be mended
/// first is left as it is, and gets these from the log at a later start.
pub fn save(paths: &Paths, updates: Updates) -> Result<(), StoreError> {
    let path = paths.rule_sets();
    let _lock = files::lock(&path)?;
    let mut contents = match Source::read(&path)? {
        None => Contents { format: FORMAT, ..Contents::default() },
        Some((_, text)) => match serde_json::from_str::<Contents>(text::unpadded(&text)) {
            Ok(contents) if contents.format <= FORMAT => contents,
            _ => return Ok(()),
        },
    };
    contents.revision = contents.revision.wrapping_add(1);
    for (name, set) in updates {
        contents.saved.remove(&name);
        let old = contents.entries.remove(&name);
        if let Some((id, rules)) = set {
            // A set that says the same keeps the words that it was written in.
            let same = old.filter(|old| serde_json::from_str(old.get()).is_ok_and(|old: Custom| old == rules));
            contents
                .entries
                .insert(name.clone(), same.unwrap_or_else(|| to_raw_value(&rules).expect("rules are JSON")));
            contents.saved.insert(name, id);
        }
    }
    files::replace(&path, |file| writeln!(file, "{}", serde_json::to_string_pretty(&contents)?))
}
