//! The summary of every saved game. It is an index of the replays: whatever it lacks is worked out from them again.

use std::collections::HashSet;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, Sender};
use std::{fs, io};

use serde::{Deserialize, Serialize};

use super::paths::REPLAY_EXTENSION;
use super::{GameName, News, Paths, StoreError, Ticket, files};
use crate::game::{Mode, Verdict};
use crate::history::{Replay, ReplayError, Summary};

/// The format number of `records.json`.
const FORMAT: u64 = 1;
/// A window that is closing still indexes this many replays, so that its own last games are among the records.
const INDEXED_WHILE_CLOSING: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub name: GameName,
    pub summary: Summary,
}

/// The records as the screens see them, oldest first.
#[derive(Clone, Debug, Default)]
pub struct Records {
    games: Vec<Record>,
    /// This window's games that have not been seen on disk yet, and won't be if it is full.
    unconfirmed: Vec<Record>,
    deleted: Vec<GameName>,
    revision: u32,
}

impl Records {
    pub fn all(&self) -> &[Record] {
        &self.games
    }

    /// Changes whenever the records do.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    pub fn add(&mut self, record: Record) {
        self.unconfirmed.push(record.clone());
        self.games.push(record);
        self.revision += 1;
    }

    pub fn remove(&mut self, name: &GameName) {
        self.deleted.push(name.clone());
        self.unconfirmed.retain(|record| record.name != *name);
        self.games.retain(|record| record.name != *name);
        self.revision += 1;
    }

    /// Takes in what is on disk, which may lag behind this window's changes or hold another's.
    pub fn merge(&mut self, mut on_disk: Vec<Record>) {
        self.unconfirmed.retain(|mine| on_disk.iter().all(|record| record.name != mine.name));
        on_disk.retain(|record| !self.deleted.contains(&record.name));
        on_disk.extend(self.unconfirmed.iter().cloned());
        self.games = on_disk;
        self.revision += 1;
    }

    pub fn of_mode(&self, mode: Mode) -> impl Iterator<Item = &Record> {
        self.games.iter().filter(move |record| record.summary.mode == mode)
    }

    /// A mode's ranked games, the best first.
    pub fn ranked(&self, mode: Mode) -> Vec<&Record> {
        let mut ranked: Vec<_> = self.of_mode(mode).filter(|record| record.summary.is_ranked()).collect();
        ranked.sort_by(|a, b| a.summary.rank_order(&b.summary));
        ranked
    }

    pub fn best(&self, mode: Mode) -> Option<&Record> {
        self.of_mode(mode).filter(|record| record.summary.is_ranked()).min_by(|a, b| a.summary.rank_order(&b.summary))
    }

    /// A game's place among its mode's, from 1.
    pub fn rank(&self, name: &GameName, mode: Mode) -> Option<usize> {
        self.ranked(mode).iter().position(|record| record.name == *name).map(|index| index + 1)
    }

    /// Matches against this level of the CPU that came out this way.
    pub fn matches(&self, cpu_level: u8, verdict: Verdict) -> usize {
        let counts = |game: &Summary| {
            game.fair && game.deciding_round && game.cpu_level == Some(cpu_level) && game.verdict == Some(verdict)
        };
        self.games.iter().filter(|record| counts(&record.summary)).count()
    }
}

pub(super) enum Errand {
    /// Add every replay that the records lack.
    Index,
    Delete(GameName),
}

/// The records' thread.
pub(super) fn keep(paths: &Paths, errands: Receiver<(Errand, Ticket)>, tell: &Sender<News>, closing: &AtomicBool) {
    paths.folders().iter().for_each(|folder| files::sweep(folder));
    let mut told = HashSet::new();
    let mut notify = |error: StoreError| {
        if told.insert(error.to_string()) {
            let _ = tell.send(News::Notice(error.to_string()));
        }
    };
    for (errand, _ticket) in errands {
        let _ = tell.send(News::Records(run(paths, &errand, closing, &mut notify)));
    }
}

fn run(paths: &Paths, errand: &Errand, closing: &AtomicBool, notify: &mut impl FnMut(StoreError)) -> Vec<Record> {
    let path = paths.records();
    let lock = files::lock(&path).map_err(&mut *notify);
    let (mut games, mut changed, writable) = match files::read_list::<Record>(&path, FORMAT) {
        Ok(games) => (games, false, true),
        Err(error) => {
            let gone = matches!(error, StoreError::SetAside { .. });
            notify(error);
            (Vec::new(), gone, gone)
        }
    };
    if let Errand::Delete(name) = errand {
        match fs::remove_file(paths.replay(name)) {
            Err(cause) if cause.kind() != io::ErrorKind::NotFound => {
                notify(StoreError::Write { path: paths.replay(name), cause });
            }
            _ => games.retain(|record| record.name != *name),
        }
        changed = true;
    }
    let known: HashSet<_> = games.iter().map(|record| &record.name).collect();
    let mut missing = GameName::list(&paths.replays(), REPLAY_EXTENSION);
    missing.retain(|name| !known.contains(name));
    for (done, name) in missing.into_iter().rev().enumerate() {
        if done >= INDEXED_WHILE_CLOSING && closing.load(Ordering::Relaxed) {
            break;
        }
        match summarize(paths, &name) {
            Ok(summary) => {
                games.push(Record { name, summary });
                changed = true;
            }
            Err(error) => notify(error),
        }
    }
    games.sort_by_key(|record| record.summary.date);
    if changed && writable && lock.is_ok() {
        files::write_list(&path, FORMAT, &games).unwrap_or_else(notify);
    }
    games
}

fn summarize(paths: &Paths, name: &GameName) -> Result<Summary, StoreError> {
    let path = paths.replay(name);
    match Replay::open(&path) {
        Ok(replay) => Ok(Summary::of_replay(&replay)),
        Err(ReplayError::NewerFormat(format)) => Err(StoreError::Newer { path, format }),
        Err(ReplayError::Read(cause)) => Err(StoreError::Read { path, cause }),
        Err(cause) => Err(files::set_aside(&path, cause)),
    }
}
