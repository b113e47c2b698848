//! Reads the records, and works out from the replays whatever they lack.

use std::collections::{HashMap, HashSet};
use std::fs::{self, DirEntry};
use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use super::name::GameName;
use super::record::{GameChange, Record};
use super::records::SavedGames;
use crate::history::{Replay, ReplayError, Summary};
use crate::learn::Digest;
use crate::store::StoreError;
use crate::store::files::{self, Source};
use crate::store::imports::ImportIndex;
use crate::store::log::{self, Clutter, LogEntry};
use crate::store::numbered::{Layout, OldFile};
use crate::store::paths::Paths;

/// This takes in `records-2.json` too.
const OLD_RECORDS: OldFile = OldFile { stem: "records", newest: 2, layout: Layout::Listed };
const OLD_REVIEWS: OldFile = OldFile { stem: "reviews", newest: 1, layout: Layout::Named };

struct Review {
    name: GameName,
    /// Those of the game that was reviewed. An old file doesn't say, and then they are those of its record.
    pieces: Option<u32>,
    digest: Digest,
    is_logged: bool,
}

pub struct Index {
    paths: Paths,
    records: HashMap<GameName, Arc<Record>>,
    /// The latest version of each name that was deleted.
    deleted: HashMap<GameName, u32>,
    reviews: Vec<Review>,
    on_disk: HashSet<GameName>,
    /// The replays that are still to be summed up, with their sizes.
    waiting: Vec<(GameName, u64)>,
    /// The records that the log lacks. One that only lacks its replay's size has that here, and not in a second record
    /// beside the one on view.
    unlogged: HashMap<GameName, Option<u64>>,
    old_files: Vec<Source>,
    damaged_replays: Vec<(PathBuf, io::Error)>,
    clutter: Option<Clutter>,
    imports: ImportIndex,
}

impl Index {
    /// Nothing on disk changes before [`Index::save`].
    pub fn read(paths: &Paths, notices: &mut Vec<StoreError>) -> Index {
        let mut index = Index {
            paths: paths.clone(),
            records: HashMap::new(),
            deleted: HashMap::new(),
            reviews: Vec::new(),
            on_disk: HashSet::new(),
            waiting: Vec::new(),
            unlogged: HashMap::new(),
            old_files: Vec::new(),
            damaged_replays: Vec::new(),
            clutter: None,
            imports: ImportIndex::read(paths, notices),
        };
        index.clutter =
            Some(log::read(&paths.records(), notices, |entry: LogEntry<GameChange>| index.apply(entry.change)));
        index.read_old_files(notices);
        let Index { records, deleted, .. } = &mut index;
        records.retain(|name, record| deleted.get(name).is_none_or(|&version| version < record.version));
        index.match_reviews();
        index.list_replays();
        index
    }

    fn apply(&mut self, change: GameChange) {
        match change {
            GameChange::Saved(record) => drop(self.keep(record)),
            GameChange::Deleted { name, version } => {
                let latest = self.deleted.entry(name).or_default();
                *latest = version.max(*latest);
            }
            GameChange::Reviewed { name, pieces, digest } => {
                self.reviews.push(Review { name, pieces: Some(pieces), digest, is_logged: true });
            }
        }
    }

    /// Returns whether it is the latest of its name.
    fn keep(&mut self, record: Arc<Record>) -> bool {
        let age = |record: &Record| (record.version, record.summary.time_ms);
        let is_latest = self.records.get(&record.name).is_none_or(|other| age(other) < age(&record));
        if is_latest {
            self.records.insert(record.name.clone(), record);
        }
        is_latest
    }

    fn add(&mut self, record: Record) {
        let name = record.name.clone();
        if self.keep(Arc::new(record)) {
            self.unlogged.insert(name, None);
        }
    }

    fn read_old_files(&mut self, notices: &mut Vec<StoreError>) {
        let folder = self.paths.data().to_owned();
        self.old_files = OLD_RECORDS
            .read(&folder, notices, |_, _, value| serde_json::from_str(value).map(|record| self.add(record)));
        let mut logged: Option<HashSet<_>> = None;
        let reviews = OLD_REVIEWS.read(&folder, notices, |_, name, value| {
            let name = GameName::try_from(name.to_owned()).map_err(serde::de::Error::custom)?;
            let logged = logged.get_or_insert_with(|| self.reviews.iter().map(|review| review.name.clone()).collect());
            if !logged.contains(&name) {
                self.reviews.push(Review {
                    name,
                    pieces: None,
                    digest: serde_json::from_str(value)?,
                    is_logged: false,
                });
            }
            Ok(())
        });
        self.old_files.extend(reviews);
    }

    fn match_reviews(&mut self) {
        for review in self.reviews.iter_mut().filter(|review| review.pieces.is_none()) {
            review.pieces = self.records.get(&review.name).map(|record| record.summary.tally.pieces);
        }
    }

    fn list_replays(&mut self) {
        let replay = |entry: DirEntry| {
            let name = GameName::of_replay_file(entry.file_name().to_str()?)?;
            // On Windows the listing has the size already, where asking by name would open the file.
            let file =
                entry.metadata().ok().filter(|file| !file.is_symlink()).or_else(|| fs::metadata(entry.path()).ok())?;
            file.is_file().then_some((name, file.len()))
        };
        for (name, bytes) in fs::read_dir(self.paths.replays()).into_iter().flatten().flatten().filter_map(replay) {
            let record = self.records.get(&name);
            let name = record.map_or(name, |record| record.name.clone());
            if record.is_none_or(|record| record.bytes != Some(bytes)) {
                self.waiting.push((name.clone(), bytes));
            }
            self.on_disk.insert(name);
        }
        // The last goes first: the latest of those that have no record at all.
        self.waiting.sort_by_cached_key(|(name, _)| (!self.records.contains_key(name), name.clone()));
    }

    /// Whether the records so far are worth showing while the replays are gone through.
    pub fn has_something_to_show_first(&self) -> bool {
        !self.records.is_empty() && (!self.waiting.is_empty() || self.imports.is_behind())
    }

    /// Sums up the replays that have no record or have changed, until it is told to stop.
    pub fn catch_up(&mut self, notices: &mut Vec<StoreError>, mut stop: impl FnMut() -> bool) {
        for (name, bytes) in std::mem::take(&mut self.waiting).into_iter().rev().take_while(|_| !stop()) {
            let path = self.paths.replay(&name);
            match Replay::open(&path) {
                Ok(replay) => self.sum_up(name, bytes, Summary::of_replay(&replay)),
                Err(ReplayError::NewerFormat(format)) => notices.push(StoreError::Newer { path, format }),
                Err(ReplayError::Read(cause)) => notices.push(StoreError::Read { path, cause }),
                Err(cause) => self.damaged_replays.push((path, io::Error::other(cause))),
            }
        }
        self.match_reviews();
        self.imports.catch_up(notices, stop);
    }

    fn sum_up(&mut self, name: GameName, bytes: u64, summary: Summary) {
        let old = self.records.get(&name).cloned();
        if old.as_ref().is_some_and(|old| old.summary == summary) {
            self.unlogged.insert(name, Some(bytes));
            return;
        }
        let version = old.as_ref().map(|old| old.version).max(self.deleted.get(&name).copied()).unwrap_or(0);
        // A record outlives its replay, also one whose file now holds another game, or less of the same.
        let goes_on_from = |old: &Summary| {
            (old.date, old.variant) == (summary.date, summary.variant) && old.time_ms <= summary.time_ms
        };
        if let Some(old) = old.filter(|old| !goes_on_from(&old.summary)) {
            self.add(Record::new(name.branch_for(&old.summary), old.summary));
        }
        self.add(Record { name, summary, version: version.saturating_add(1), bytes: Some(bytes) });
    }

    /// What is wrong with the replays that [`Index::save`] would set aside.
    pub fn take_damage(&mut self) -> impl Iterator<Item = StoreError> {
        self.damaged_replays.drain(..).map(|(path, cause)| StoreError::Read { path, cause })
    }

    /// Adds what was found to the log, and only then retires the files that it came from.
    pub fn save(&mut self, notices: &mut Vec<StoreError>) {
        self.imports.save(notices);
        let damaged = self.damaged_replays.drain(..).map(|(path, cause)| files::set_aside(&path, cause));
        notices.extend(damaged);
        let unlogged = std::mem::take(&mut self.unlogged);
        let records = unlogged.into_iter().filter_map(|(name, bytes)| {
            let record = self.records.get(&name)?;
            let sized =
                |_| Arc::new(Record { version: record.version.saturating_add(1), bytes, ..Record::clone(record) });
            Some(GameChange::Saved(bytes.map_or_else(|| record.clone(), sized)))
        });
        let reviews = self.reviews.iter().filter(|review| !review.is_logged).filter_map(|review| {
            Some(GameChange::Reviewed {
                name: review.name.clone(),
                pieces: review.pieces?,
                digest: review.digest.clone(),
            })
        });
        let saved =
            log::write(&self.paths.records(), records.chain(reviews).map(GameChange::into_entry)).and_then(|()| {
                self.old_files.drain(..).for_each(Source::retire);
                self.clutter.take().map_or(Ok(()), |clutter| clutter.fold::<GameChange>(|_| {}))
            });
        notices.extend(saved.err());
    }

    /// The games so far, with no reviews. A replay that was copied or renamed is still one game, which goes by the first
    /// of its names that has a file.
    pub fn games(&self) -> SavedGames {
        let mut all: Vec<_> = self.records.values().cloned().collect();
        all.sort_by_cached_key(|record| {
            (record.summary.date, !self.on_disk.contains(&record.name), record.name.clone())
        });
        let mut saved = SavedGames { imports: self.imports.imports.clone(), ..SavedGames::default() };
        for of_one_date in all.chunk_by(|a, b| a.summary.date == b.summary.date) {
            let mut seen = HashSet::new();
            for record in of_one_date {
                if seen.insert(record.fingerprint()) { &mut saved.games } else { &mut saved.copies }
                    .push(record.clone());
            }
        }
        saved
    }

    pub fn into_saved_games(self) -> SavedGames {
        let mut saved = self.games();
        let players = self.imports.imports.iter().flat_map(|import| &import.players);
        let imported: HashMap<_, _> =
            players.flat_map(|player| &player.games).map(|(_, game)| (&game.name, game)).collect();
        let current = |review: Review| {
            let record = self.records.get(&review.name).or_else(|| imported.get(&review.name).copied())?;
            (Some(record.summary.tally.pieces) == review.pieces).then(|| (record.name.clone(), review.digest))
        };
        let mut reviews: Vec<_> = self.reviews.into_iter().filter_map(current).collect();
        // Of two for one game, the later engine's counts.
        reviews.sort_by_key(|(_, digest)| digest.engine);
        saved.reviews = Some(reviews.into_iter().collect());
        saved
    }
}
