//! What is kept of a saved game beside its replay, as the entries of the records' log.

use std::hash::Hash;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::name::GameName;
use crate::history::Summary;
use crate::learn::Digest;
use crate::store::log::{Id, LogEntry};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub name: GameName,
    pub summary: Summary,
    /// Of the entries for one name, the highest counts.
    #[serde(default)]
    pub(in crate::store) version: u32,
    /// The size of the replay that it sums up. A file of another size is summed up again.
    #[serde(default)]
    pub(in crate::store) bytes: Option<u64>,
}

impl Record {
    /// That of a game which has just ended.
    pub fn new(name: GameName, summary: Summary) -> Record {
        Record { name, summary, version: 1, bytes: None }
    }

    /// What the copies of a game have in common, and no two games do.
    pub(super) fn fingerprint(&self) -> impl Eq + Hash + use<> {
        let Summary { date, time_ms, tally, .. } = self.summary;
        (date, self.summary.variant.mode(), time_ms, tally.score, tally.pieces, tally.keys)
    }
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GameChange {
    Saved(Arc<Record>),
    /// It undoes the record of this version, and those before.
    Deleted {
        name: GameName,
        version: u32,
    },
    /// It holds for as long as the game of this name has so many pieces.
    Reviewed {
        name: GameName,
        pieces: u32,
        digest: Digest,
    },
}

impl GameChange {
    /// The versions say which counts, so the entries need no order.
    pub fn into_entry(self) -> LogEntry<GameChange> {
        LogEntry { id: Id::derived(0, &self), change: self }
    }
}
