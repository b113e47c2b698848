//! The thread that writes, so that no frame waits for a disk.
//!
//! A job only changes what is owed to the disk. All of that is then written, and whatever fails stays owed: it is
//! tried again with every later job, every second, and when the window closes.

use std::collections::{BTreeMap, HashSet};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::time::Duration;

use super::drill::{self, Weakness};
use super::files::{self, StoreError};
use super::index::Errand;
use super::journal::{Entry, Header, Journal};
use super::ledger::{Account, Amendment, LedgerFile};
use super::name::GameName;
use super::news::{News, Teller, Ticket};
use super::paths::Paths;
use super::settings::{self, Settings};
use crate::history::Replay;

const RETRY_GAP: Duration = Duration::from_secs(1);

pub enum Job {
    /// Write the values that differ between the two, and leave the rest of the file as it is.
    SaveSettings {
        before: Box<Settings>,
        after: Box<Settings>,
    },
    SaveWeaknesses(Vec<Weakness>),
    Amend(Amendment),
    BeginJournal(GameName, Box<Header>, Entry),
    AppendToJournal(GameName, Entry),
    /// The journal's game is not worth keeping.
    DiscardJournal(GameName),
    /// Save a game among the replays and records, and then remove its journal.
    File(GameName, Box<Replay>),
    Delete(GameName),
}

pub(super) struct Writer {
    paths: Paths,
    journals: BTreeMap<GameName, Journal>,
    unfiled: BTreeMap<GameName, Box<Replay>>,
    /// The settings as they were last saved and as they are now, while those differ.
    settings: Option<(Box<Settings>, Box<Settings>)>,
    weaknesses: Option<Vec<Weakness>>,
    ledgers: BTreeMap<LedgerFile, Account>,
    /// What went wrong the last time, which is said once and not every second.
    failures: HashSet<String>,
    errands: Sender<(Errand, Ticket)>,
    teller: Teller,
}

impl Writer {
    pub fn new(
        paths: Paths,
        journals: Vec<(GameName, Journal)>,
        errands: Sender<(Errand, Ticket)>,
        teller: Teller,
    ) -> Writer {
        Writer {
            paths,
            journals: journals.into_iter().collect(),
            unfiled: BTreeMap::new(),
            settings: None,
            weaknesses: None,
            ledgers: BTreeMap::new(),
            failures: HashSet::new(),
            errands,
            teller,
        }
    }

    /// Returns why a game is not on disk in the end, if one is not.
    pub fn run(mut self, jobs: Receiver<(Job, Ticket)>) -> Result<(), StoreError> {
        loop {
            let patience = if self.failures.is_empty() { Duration::MAX } else { RETRY_GAP };
            match jobs.recv_timeout(patience) {
                Ok((job, ticket)) => {
                    self.take(job, &ticket);
                    // Those that came during the last write share the next.
                    jobs.try_iter().for_each(|(job, _)| self.take(job, &ticket));
                    self.write(&ticket);
                }
                Err(RecvTimeoutError::Timeout) => self.write(&Ticket::default()),
                Err(RecvTimeoutError::Disconnected) => break,
            }
        }
        self.write(&Ticket::default());
        // A game that could not be filed is safe for as long as its journal is.
        self.journals.values_mut().try_for_each(Journal::flush)
    }

    fn take(&mut self, job: Job, ticket: &Ticket) {
        match job {
            Job::SaveSettings { before, after } => {
                self.settings = Some((self.settings.take().map_or(before, |(saved, _)| saved), after));
            }
            Job::SaveWeaknesses(weaknesses) => self.weaknesses = Some(weaknesses),
            Job::Amend(amendment) => {
                self.ledgers.entry(amendment.file).or_insert_with(|| Account::of(&amendment)).take(amendment)
            }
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
            Job::DiscardJournal(name) => self.remove_journal(&name),
            Job::File(name, replay) => drop(self.unfiled.insert(name, replay)),
            Job::Delete(name) => {
                self.unfiled.remove(&name);
                self.remove_journal(&name);
                let _ = self.errands.send((Errand::Delete(name), ticket.clone()));
            }
        }
    }

    fn remove_journal(&mut self, name: &GameName) {
        if let Some(journal) = self.journals.remove(name) {
            journal.remove();
        }
    }

    fn write(&mut self, ticket: &Ticket) {
        let mut results: Vec<_> = self.journals.values_mut().map(Journal::flush).collect();
        for (name, replay) in std::mem::take(&mut self.unfiled) {
            results.push(self.file(name, replay, ticket));
        }
        results.extend([self.save_settings(), self.save_weaknesses()]);
        results.extend(self.ledgers.iter_mut().map(|(&file, account)| account.save(&self.paths, file)));
        let failures: Vec<_> = results.into_iter().filter_map(Result::err).map(|error| error.to_string()).collect();
        for failure in failures.iter().filter(|&failure| !self.failures.contains(failure)) {
            self.teller.tell(News::Notice(failure.clone()));
        }
        for mended in self.failures.iter().filter(|&failure| !failures.contains(failure)) {
            self.teller.tell(News::Mended(mended.clone()));
        }
        self.failures = failures.into_iter().collect();
    }

    fn file(&mut self, name: GameName, replay: Box<Replay>, ticket: &Ticket) -> Result<(), StoreError> {
        if let Err(error) = files::write(&self.paths.replay(&name), &replay.to_json()) {
            self.unfiled.insert(name, replay);
            return Err(error);
        }
        self.remove_journal(&name);
        let _ = self.errands.send((Errand::Index, ticket.clone()));
        Ok(())
    }

    fn save_settings(&mut self) -> Result<(), StoreError> {
        if let Some((before, after)) = &self.settings {
            settings::save(&self.paths, before, after)?;
            self.settings = None;
        }
        Ok(())
    }

    fn save_weaknesses(&mut self) -> Result<(), StoreError> {
        if let Some(weaknesses) = &self.weaknesses {
            drill::save(&self.paths, weaknesses)?;
            self.weaknesses = None;
        }
        Ok(())
    }
}
