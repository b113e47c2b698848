//! What a player has learned or made, as a file of named entries: `{"format": 1, "entries": {"name": …}}`.
//!
//! Only the entries that changed are written, into the file as it is by then, so two windows lose nothing of each other's.

use std::collections::BTreeMap;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::value::{RawValue, to_raw_value};

use super::files::{self, StoreError};
use super::paths::Paths;

/// A ledger's file, and the newest format of it that this version knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct LedgerFile {
    pub name: &'static str,
    pub format: u64,
}

/// New values by name. `None` removes an entry.
pub type Changes = BTreeMap<String, Option<Box<RawValue>>>;

/// Where changes go to be saved.
pub trait Scribe {
    fn amend(&self, file: LedgerFile, changes: Changes);
}

#[derive(Debug)]
pub struct Ledger<T> {
    file: LedgerFile,
    entries: BTreeMap<String, T>,
}

impl<T> Ledger<T> {
    pub fn empty(file: LedgerFile) -> Ledger<T> {
        Ledger { file, entries: BTreeMap::new() }
    }

    pub fn get(&self, name: &str) -> Option<&T> {
        self.entries.get(name)
    }

    /// In the order of their names.
    pub fn entries(&self) -> &BTreeMap<String, T> {
        &self.entries
    }

    pub fn remove(&mut self, name: &str, store: &impl Scribe) {
        if self.entries.remove(name).is_some() {
            store.amend(self.file, Changes::from([(name.into(), None)]));
        }
    }
}

impl<T: Serialize + DeserializeOwned> Ledger<T> {
    /// A file that can't be read gives an empty ledger and a notice. A newer one is never written.
    pub fn open(paths: &Paths, file: LedgerFile, notices: &mut Vec<String>) -> Ledger<T> {
        let entries = files::read_entries(&paths.ledger(file.name), file.format).unwrap_or_else(|error| {
            notices.push(error.to_string());
            BTreeMap::new()
        });
        Ledger { file, entries }
    }

    pub fn put(&mut self, name: String, value: T, store: &impl Scribe) {
        if let Ok(raw) = to_raw_value(&value) {
            store.amend(self.file, Changes::from([(name.clone(), Some(raw))]));
        }
        self.entries.insert(name, value);
    }
}

pub(super) fn save(paths: &Paths, file: LedgerFile, changes: &Changes) -> Result<(), StoreError> {
    let path = paths.ledger(file.name);
    let _lock = files::lock(&path)?;
    let mut entries: BTreeMap<String, Box<RawValue>> = files::read_entries(&path, file.format)?;
    for (name, value) in changes {
        match value {
            Some(value) => entries.insert(name.clone(), value.clone()),
            None => entries.remove(name),
        };
    }
    files::write_entries(&path, file.format, &entries)
}
