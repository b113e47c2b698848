//! The thread that keeps the records. They are an index of the replays: whatever they lack is worked out from them again.

use std::collections::{HashMap, HashSet};
use std::hash::Hash;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Receiver;
use std::{fs, io};

use super::files::{self, StoreError};
use super::name::GameName;
use super::news::{News, Teller, Ticket};
use super::numbered;
use super::paths::{self, Paths};
use super::records::Record;
use crate::history::{Replay, ReplayError, Summary};

/// A window that is closing still indexes this many replays, so that its own last games are among the records.
const INDEXED_WHILE_CLOSING: usize = 20;

pub(super) enum Errand {
    /// Add every replay that the records lack.
    Index,
    Delete(GameName),
}

pub(super) fn keep(paths: &Paths, errands: Receiver<(Errand, Ticket)>, teller: &Teller, closing: &AtomicBool) {
    paths.folders().iter().for_each(|folder| files::sweep(folder));
    let mut told = HashSet::new();
    let mut notify = |error: StoreError| {
        if told.insert(error.to_string()) {
            teller.tell(News::Notice(error.to_string()));
        }
    };
    for (errand, _ticket) in errands {
        teller.tell(News::Records(run(paths, &errand, closing, &mut notify)));
    }
}

/// One of the two files of records, and what it held.
struct Shelf {
    path: PathBuf,
    format: u64,
    games: Vec<Record>,
    is_writable: bool,
    /// Whether it was damaged, and so has to be written even if it stays empty.
    is_gone: bool,
}

impl Shelf {
    fn read(path: PathBuf, format: u64, notify: &mut impl FnMut(StoreError)) -> Shelf {
        let read = numbered::read(&path, format);
        let is_gone = matches!(read, Err(StoreError::SetAside { .. }));
        let is_writable = read.is_ok() || is_gone;
        Shelf { path, format, games: read.map_err(notify).unwrap_or_default(), is_writable, is_gone }
    }

    /// Writes those of the games that belong in it, unless it has just them.
    fn write(&self, all: &[Record]) -> Result<(), StoreError> {
        let games: Vec<&Record> = all.iter().filter(|record| format_of(record) == self.format).collect();
        let is_stale = self.is_gone || !games.iter().copied().eq(&self.games);
        if is_stale && self.is_writable { numbered::write(&self.path, self.format, &games) } else { Ok(()) }
    }
}

/// The first release takes a file with a mode that it doesn't know for damaged, and counts any length as the usual one.
fn format_of(record: &Record) -> u64 {
    if record.summary.variant.is_in_first_format() { 1 } else { 2 }
}

fn run(paths: &Paths, errand: &Errand, closing: &AtomicBool, notify: &mut impl FnMut(StoreError)) -> Vec<Record> {
    let lock = files::lock(&paths.records()).map_err(&mut *notify);
    let shelves = [Shelf::read(paths.records(), 1, notify), Shelf::read(paths.later_records(), 2, notify)];
    let mut games: Vec<Record> = shelves.iter().flat_map(|shelf| shelf.games.iter().cloned()).collect();
    if let Errand::Delete(name) = errand {
        delete(paths, name, &mut games, notify);
    }
    let on_disk = paths::list(&paths.replays(), GameName::of_replay_file);
    add_missing(paths, &on_disk, &mut games, closing, notify);
    games.sort_by_key(|record| record.summary.date);
    if lock.is_ok() {
        for shelf in &shelves {
            shelf.write(&games).unwrap_or_else(&mut *notify);
        }
    }
    without_copies(games, &on_disk)
}

/// The copies of a game go with it, or one of them would take its place.
fn delete(paths: &Paths, name: &GameName, games: &mut Vec<Record>, notify: &mut impl FnMut(StoreError)) {
    let game = games.iter().find(|record| record.name == *name).map(fingerprint);
    let copies = games.iter().filter(|record| record.name != *name && Some(fingerprint(record)) == game);
    for name in copies.map(|record| record.name.clone()).chain([name.clone()]).collect::<Vec<_>>() {
        match fs::remove_file(paths.replay(&name)) {
            Err(cause) if cause.kind() != io::ErrorKind::NotFound => {
                notify(StoreError::Write { path: paths.replay(&name), cause });
            }
            _ => games.retain(|record| record.name != name),
        }
    }
}

/// What the copies of a game have in common, and no two games do.
fn fingerprint(record: &Record) -> impl Eq + Hash + use<> {
    let Summary { date, variant, time_ms, tally, .. } = record.summary;
    let mode = variant.mode();
    (date, mode, time_ms, tally.score, tally.pieces, tally.keys)
}

/// Sums up each replay that has no record, or one that lacks a part.
fn add_missing(
    paths: &Paths,
    on_disk: &[GameName],
    games: &mut Vec<Record>,
    closing: &AtomicBool,
    notify: &mut impl FnMut(StoreError),
) {
    let places: HashMap<_, _> = games.iter().enumerate().map(|(place, record)| (record.name.clone(), place)).collect();
    let mut done = 0;
    for name in on_disk.iter().rev() {
        let place = places.get(name).copied();
        if place.is_some_and(|place| games[place].summary.is_complete()) || !paths.replay(name).is_file() {
            continue;
        }
        if done >= INDEXED_WHILE_CLOSING && closing.load(Ordering::Relaxed) {
            break;
        }
        match (summarize(paths, name), place) {
            (Ok(summary), Some(place)) => games[place].summary = summary,
            (Ok(summary), None) => games.push(Record { name: name.clone(), summary }),
            (Err(error), _) => {
                notify(error);
                continue;
            }
        }
        done += 1;
    }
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

/// A replay that was copied or renamed is still one game. It goes by the first of its names that has a file.
fn without_copies(games: Vec<Record>, on_disk: &[GameName]) -> Vec<Record> {
    let (mut kept, mut places) = (Vec::<Record>::new(), HashMap::new());
    for record in games {
        let place = *places.entry(fingerprint(&record)).or_insert(kept.len());
        if place == kept.len() {
            kept.push(record);
        } else if on_disk.binary_search(&kept[place].name).is_err() {
            kept[place] = record;
        }
    }
    kept
}
