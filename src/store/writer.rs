//! The thread that writes, so that no frame waits for a disk.
//!
//! A job only changes what is owed to the disk. All of that is then written, and whatever fails stays owed: it is
//! tried again with every later job, every second, and when the window closes.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::Duration;
use std::{fs, io};

use super::StoreError;
use super::files;
use super::games::journal::{Journal, JournalEntry, JournalHeader};
use super::games::name::GameName;
use super::games::record::{GameChange, Record};
use super::log::{self, Appender};
use super::news::{News, Notice, Notifier, Ticket};
use super::paths::Paths;
use super::profile::change::Change;
use super::profile::reading::Upkeep;
use super::profile::rules_file;
use super::settings::{self, Settings};
use crate::history::Replay;
use crate::learn::Digest;

const RETRY_GAP: Duration = Duration::from_secs(1);

pub enum Job {
    /// Write the values that differ between the two, and leave the rest of the file as it is.
    SaveSettings {
        before: Box<Settings>,
        after: Box<Settings>,
    },
    Change(Box<log::LogEntry<Change>>),
    Upkeep(Box<Upkeep>),
    BeginJournal(GameName, Box<JournalHeader>, JournalEntry),
    AppendToJournal(GameName, JournalEntry),
    RenameJournal {
        from: GameName,
        to: GameName,
    },
    /// The journal's game is not worth keeping.
    DiscardJournal(GameName),
    /// Save a game among the replays and records, and then remove its journal.
    File(Box<(Record, Replay)>),
    /// Keep the review of a game of so many pieces.
    Review(GameName, u32, Digest),
    Delete(Vec<Arc<Record>>),
    /// The imported files with these names.
    DeleteImports(Vec<String>),
}

pub(super) struct Writer {
    paths: Paths,
    journals: BTreeMap<GameName, Journal>,
    unfiled: BTreeMap<GameName, Box<(Record, Replay)>>,
    /// The settings as they were last saved and as they are now, while those differ.
    settings: Option<(Box<Settings>, Box<Settings>)>,
    profile: Appender,
    records: Appender,
    /// What went wrong the last time, by what is said of it, so that this is said once and not every second or for every file.
    failures: BTreeMap<String, Arc<StoreError>>,
    notifier: Notifier,
}

impl Writer {
    pub fn new(paths: Paths, journals: Vec<(GameName, Journal)>, notifier: Notifier) -> Writer {
        Writer {
            journals: journals.into_iter().collect(),
            unfiled: BTreeMap::new(),
            settings: None,
            profile: Appender::new(paths.profile()),
            records: Appender::new(paths.records()),
            failures: BTreeMap::new(),
            paths,
            notifier,
        }
    }

    /// Returns why something that the player did is not on disk in the end, if anything is not.
    pub fn run(mut self, jobs: Receiver<(Job, Ticket)>) -> Result<(), StoreError> {
        loop {
            let patience = if self.failures.is_empty() { Duration::MAX } else { RETRY_GAP };
            match jobs.recv_timeout(patience) {
                Ok((job, _ticket)) => {
                    self.take(job);
                    // Those that came during the last write share the next.
                    jobs.try_iter().for_each(|(job, _)| self.take(job));
                    self.write();
                }
                Err(RecvTimeoutError::Timeout) => self.write(),
                Err(RecvTimeoutError::Disconnected) => break,
            }
        }
        self.write();
        // A game that could not be filed is safe for as long as its journal is, and its record follows from its replay.
        self.journals.values_mut().try_for_each(Journal::flush)?;
        self.profile.flush()?;
        // Settings that are read-only or being edited are so on purpose, and the player has been told.
        let is_changed = self.settings.as_ref().is_some_and(|(before, after)| before != after);
        match self.save_settings() {
            Err(StoreError::Write { cause, .. }) if is_changed && cause.kind() != io::ErrorKind::PermissionDenied => {
                Err(StoreError::Settings { cause })
            }
            _ => Ok(()),
        }
    }

    fn take(&mut self, job: Job) {
        match job {
            Job::SaveSettings { before, after } => {
                self.settings = Some((self.settings.take().map_or(before, |(saved, _)| saved), after));
            }
            Job::Change(entry) => {
                self.profile.add(&*entry);
                if let Change::RuleSet { name, rules } = entry.change {
                    // Whatever keeps it from this file, it is in the log.
                    let _ = rules_file::save(&self.paths, [(name, rules.map(|rules| (entry.id, rules)))].into());
                }
            }
            Job::Upkeep(upkeep) => self.report(upkeep.run(&self.paths)),
            Job::BeginJournal(name, header, entry) => {
                let mut journal = Journal::new(self.paths.journal(&name), &header);
                journal.add(&entry);
                self.journals.insert(name, journal);
            }
            Job::AppendToJournal(name, entry) => {
                if let Some(journal) = self.journals.get_mut(&name) {
                    journal.add(&entry);
                }
            }
            Job::RenameJournal { from, to } => {
                if let Some(mut journal) = self.journals.remove(&from) {
                    journal.rename(self.paths.journal(&to));
                    self.journals.insert(to, journal);
                }
            }
            Job::DiscardJournal(name) => self.remove_journal(&name),
            Job::File(game) => drop(self.unfiled.insert(game.0.name.clone(), game)),
            Job::Review(name, pieces, digest) => {
                self.records.add(&GameChange::Reviewed { name, pieces, digest }.into_entry())
            }
            Job::DeleteImports(files) => files.iter().for_each(|file| self.report(remove(self.paths.import(file)))),
            Job::Delete(records) => {
                for record in records {
                    let deleted = self.delete(&record);
                    self.report(deleted);
                }
            }
        }
    }

    /// For what is tried only once.
    fn report(&self, result: Result<(), StoreError>) {
        result.unwrap_or_else(|error| self.notifier.warn(error));
    }

    fn remove_journal(&mut self, name: &GameName) {
        if let Some(journal) = self.journals.remove(name) {
            journal.remove();
        }
    }

    fn delete(&mut self, Record { name, version, .. }: &Record) -> Result<(), StoreError> {
        self.unfiled.remove(name);
        self.remove_journal(name);
        remove(self.paths.replay(name))?;
        // The index may have written the next version since this one was read.
        self.records.add(&GameChange::Deleted { name: name.clone(), version: version.saturating_add(1) }.into_entry());
        Ok(())
    }

    fn write(&mut self) {
        let mut results: Vec<_> = self.journals.values_mut().map(Journal::flush).collect();
        results.extend(std::mem::take(&mut self.unfiled).into_values().map(|game| self.file(game)));
        // A game's cards go before its review, which keeps it from being reviewed again.
        results.extend([self.save_settings(), self.profile.flush(), self.records.flush()]);
        let failures: BTreeMap<_, _> =
            results.into_iter().filter_map(Result::err).map(|error| (error.to_string(), Arc::new(error))).collect();
        for (_, failure) in failures.iter().filter(|&(said, _)| !self.failures.contains_key(said)) {
            self.notifier.warn(failure.clone());
        }
        for (_, mended) in self.failures.iter().filter(|&(said, _)| !failures.contains_key(said)) {
            self.notifier.send(News::Notice(Notice::Withdrawn(mended.clone())));
        }
        self.failures = failures;
    }

    fn file(&mut self, game: Box<(Record, Replay)>) -> Result<(), StoreError> {
        let (name, text) = (game.0.name.clone(), game.1.to_json());
        if let Err(error) = files::write(&self.paths.replay(&name), &text) {
            self.unfiled.insert(name, game);
            return Err(error);
        }
        self.remove_journal(&name);
        self.notifier.send(News::Filed);
        self.records
            .add(&GameChange::Saved(Arc::new(Record { bytes: Some(text.len() as u64), ..game.0 })).into_entry());
        Ok(())
    }

    fn save_settings(&mut self) -> Result<(), StoreError> {
        if let Some((before, after)) = &self.settings {
            settings::save(&self.paths, before, after)?;
            self.settings = None;
        }
        Ok(())
    }
}

/// One that is gone already is no failure.
fn remove(path: PathBuf) -> Result<(), StoreError> {
    match fs::remove_file(&path) {
        Err(cause) if cause.kind() != io::ErrorKind::NotFound => Err(StoreError::Write { path, cause }),
        _ => Ok(()),
    }
}
