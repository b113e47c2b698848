//! What a player has learned or made, as a file of named entries: `{"format": 1, "entries": {"name": …}}`.
//!
//! Only the entries that changed are written, into the file as it is by then. So two windows keep each other's, and of
//! an entry that both change the later stands.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::value::{RawValue, to_raw_value};

use super::files::{self, StoreError};
use super::numbered;
use super::paths::Paths;
use crate::history::text::excerpt;

/// A ledger's file, and the newest format of it that this version knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct LedgerFile {
    pub name: &'static str,
    pub format: u64,
}

type Written = BTreeMap<String, Box<RawValue>>;

/// One entry's new value, or with `None` its removal.
pub struct Amendment {
    pub(super) file: LedgerFile,
    name: String,
    value: Option<Box<RawValue>>,
    /// The file as it was when it was opened.
    opened: Arc<Written>,
}

/// Where amendments go to be saved.
pub trait Scribe {
    fn amend(&self, amendment: Amendment);
}

#[derive(Debug)]
pub struct Ledger<T> {
    file: LedgerFile,
    entries: BTreeMap<String, T>,
    opened: Arc<Written>,
}

impl<T> Ledger<T> {
    pub fn empty(file: LedgerFile) -> Ledger<T> {
        Ledger { file, entries: BTreeMap::new(), opened: Arc::default() }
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
            self.amend(name.into(), None, store);
        }
    }

    fn amend(&self, name: String, value: Option<Box<RawValue>>, store: &impl Scribe) {
        store.amend(Amendment { file: self.file, name, value, opened: self.opened.clone() });
    }
}

impl<T: Serialize + DeserializeOwned> Ledger<T> {
    /// A file that can't be read gives an empty ledger and a notice, and a newer one is never written. An entry that
    /// can't be read is passed over, and stays in the file.
    pub fn open(paths: &Paths, file: LedgerFile, notices: &mut Vec<String>) -> Ledger<T> {
        let opened: Written = numbered::read(&paths.ledger(file.name), file.format).unwrap_or_else(|error| {
            notices.push(error.to_string());
            Written::new()
        });
        let (mut entries, mut slip) = (BTreeMap::new(), None);
        for (name, value) in &opened {
            match serde_json::from_str(value.get()) {
                Ok(value) => drop(entries.insert(name.clone(), value)),
                Err(cause) => slip = Some((name, cause)),
            }
        }
        if let Some((name, cause)) = slip {
            let (name, cause) = (excerpt(name, 30), excerpt(&cause.to_string(), 80));
            notices.push(format!("{}: the entry {name:?} is damaged ({cause}). The sound ones apply", file.name));
        }
        Ledger { file, entries, opened: Arc::new(opened) }
    }

    pub fn put(&mut self, name: String, value: T, store: &impl Scribe) {
        if let Ok(raw) = to_raw_value(&value) {
            self.amend(name.clone(), Some(raw), store);
        }
        self.entries.insert(name, value);
    }
}

/// The writer's side of a ledger.
pub(super) struct Account {
    /// The file as it was last seen, for when it is damaged or taken away while the program runs.
    seen: Arc<Written>,
    owed: BTreeMap<String, Option<Box<RawValue>>>,
}

impl Account {
    pub fn of(amendment: &Amendment) -> Account {
        Account { seen: amendment.opened.clone(), owed: BTreeMap::new() }
    }

    pub fn take(&mut self, amendment: Amendment) {
        self.owed.insert(amendment.name, amendment.value);
    }

    pub fn save(&mut self, paths: &Paths, file: LedgerFile) -> Result<(), StoreError> {
        if self.owed.is_empty() {
            return Ok(());
        }
        let path = paths.ledger(file.name);
        let _lock = files::lock(&path)?;
        let found: Option<Written> = numbered::read(&path, file.format)?;
        let mut entries = found.unwrap_or_else(|| Written::clone(&self.seen));
        for (name, value) in &self.owed {
            match value {
                Some(value) => entries.insert(name.clone(), value.clone()),
                None => entries.remove(name),
            };
        }
        numbered::write(&path, file.format, &entries)?;
        (self.seen, self.owed) = (Arc::new(entries), BTreeMap::new());
        Ok(())
    }
}
