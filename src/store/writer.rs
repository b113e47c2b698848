//! The thread that writes, so that no frame waits for a disk.

use std::sync::mpsc::{Receiver, Sender};

use super::journal::Journal;
use super::records::Errand;
use super::settings::{self, Settings};
use super::{Entry, GameName, News, Paths, StoreError, Ticket, Weakness, drill, files};
use crate::history::Replay;

pub enum Job {
    /// Write the values that differ between the two, and leave the rest of the file as it is.
    SaveSettings {
        before: Box<Settings>,
        after: Box<Settings>,
    },
    /// Begin a journal with this header, which has no inputs.
    BeginJournal(GameName, Box<Replay>),
    AppendToJournal(Entry),
    /// The journal's game is not worth keeping.
    DiscardJournal,
    /// Save a game among the replays and records, and remove its journal.
    File(GameName, Box<Replay>),
    Delete(GameName),
    SaveWeaknesses(Vec<Weakness>),
}

/// A game that is still to be saved. Its journal stays until then.
struct Unfiled {
    name: GameName,
    replay: Box<Replay>,
    journal: Option<Journal>,
}

pub(super) struct Writer {
    paths: Paths,
    journal: Option<Journal>,
    /// Whether the journal's last write failed, which is said once and not every second.
    journal_failing: bool,
    unfiled: Vec<Unfiled>,
    /// The settings as they were last saved and as they are now, while those differ.
    unsaved: Option<(Box<Settings>, Box<Settings>)>,
    errands: Sender<(Errand, Ticket)>,
    tell: Sender<News>,
}

impl Writer {
    pub fn new(
        paths: Paths,
        journal: Option<Journal>,
        errands: Sender<(Errand, Ticket)>,
        tell: Sender<News>,
    ) -> Writer {
        Writer { paths, journal, journal_failing: false, unfiled: Vec::new(), unsaved: None, errands, tell }
    }

    pub fn run(mut self, jobs: Receiver<(Job, Ticket)>) {
        for (job, ticket) in jobs {
            if let Err(error) = self.work(job, &ticket) {
                let _ = self.tell.send(News::Notice(error.to_string()));
            }
        }
        let _ = self.save_settings();
        let _ = self.file_games(&Ticket::default());
    }

    fn work(&mut self, job: Job, ticket: &Ticket) -> Result<(), StoreError> {
        match job {
            Job::SaveSettings { before, after } => {
                self.unsaved = Some((self.unsaved.take().map_or(before, |(saved, _)| saved), after));
                return self.save_settings();
            }
            Job::SaveWeaknesses(weaknesses) => return drill::save(&self.paths, &weaknesses),
            Job::BeginJournal(name, header) => self.journal = Some(Journal::new(name, &header)),
            Job::AppendToJournal(entry) => {
                let result = self.journal.as_mut().map_or(Ok(()), |journal| journal.append(&self.paths, &entry));
                if !std::mem::replace(&mut self.journal_failing, result.is_err()) {
                    return result;
                }
            }
            Job::DiscardJournal => {
                if let Some(journal) = self.journal.take() {
                    journal.remove(&self.paths);
                }
            }
            Job::File(name, replay) => {
                let journal = self.journal.take_if(|journal| journal.name == name);
                self.unfiled.push(Unfiled { name, replay, journal });
                return self.file_games(ticket);
            }
            Job::Delete(name) => {
                self.unfiled.retain(|game| game.name != name);
                let _ = self.errands.send((Errand::Delete(name), ticket.clone()));
            }
        }
        Ok(())
    }

    /// Changes that could not be saved are tried again with each later one, and when the window closes.
    fn save_settings(&mut self) -> Result<(), StoreError> {
        if let Some((before, after)) = &self.unsaved {
            settings::save(&self.paths, before, after)?;
            self.unsaved = None;
        }
        Ok(())
    }

    /// Games that could not be saved are tried again with each later one, and when the window closes.
    fn file_games(&mut self, ticket: &Ticket) -> Result<(), StoreError> {
        while let Some(game) = self.unfiled.first() {
            files::write(&self.paths.replay(&game.name), &game.replay.to_json())?;
            if let Some(journal) = self.unfiled.remove(0).journal {
                journal.remove(&self.paths);
            }
            let _ = self.errands.send((Errand::Index, ticket.clone()));
        }
        Ok(())
    }
}
