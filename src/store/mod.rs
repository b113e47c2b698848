//! What a player keeps on disk: settings, replays, records and the suspended game.
//!
//! [`Store`] is the frame's view of it. Every write is handed to the writer thread, and the records are kept by a
//! second thread, so that rebuilding ten thousand of them never holds up a journal.

mod drill;
mod files;
mod index;
mod journal;
mod ledger;
mod local;
mod name;
mod news;
mod numbered;
mod paths;
mod records;
mod recovery;
pub mod settings;
mod waker;
mod writer;

use std::fs;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

pub use drill::Weakness;
pub use files::{StoreError, replace};
pub use journal::{Entry, Fate, Header};
pub use ledger::{Ledger, LedgerFile};
pub use local::{local_date, local_time};
pub use name::GameName;
pub use news::News;
pub use paths::Paths;
pub use records::{Record, Records};
pub use recovery::Unfinished;
pub use waker::Waker;
pub use writer::Job;

use index::Errand;
use ledger::{Amendment, Scribe};
use news::{Teller, Ticket};
use recovery::Recovered;
use settings::Settings;
use writer::Writer;

/// What is needed before the first picture.
pub struct Opened {
    pub store: Store,
    pub settings: Settings,
    /// The game that Continue picks up.
    pub suspended: Option<Unfinished>,
    /// Other games that an earlier window left behind. Each is still to be filed or discarded.
    pub leftovers: Vec<Unfinished>,
    pub weaknesses: Vec<Weakness>,
    pub notices: Vec<String>,
}

pub struct Store {
    paths: Paths,
    jobs: Option<Sender<(Job, Ticket)>>,
    news: Receiver<News>,
    ticket: Ticket,
    closing: Arc<AtomicBool>,
    writer: Option<JoinHandle<Result<(), StoreError>>>,
    index: Option<JoinHandle<()>>,
}

impl Store {
    /// Never fails: whatever can't be read becomes a notice, and its default is used.
    pub fn open(paths: Paths, waker: Waker) -> Opened {
        let mut notices = Vec::new();
        let settings = settings::load(&paths, &mut notices);
        let weaknesses = drill::load(&paths).unwrap_or_else(|error| {
            notices.push(error.to_string());
            Vec::new()
        });
        let Recovered { suspended, others: leftovers, journals } = recovery::recover(&paths, &mut notices);

        let (ticket, closing) = (Ticket::default(), Arc::new(AtomicBool::new(false)));
        let (jobs, job_queue) = mpsc::channel();
        let (errands, errand_queue) = mpsc::channel();
        let (tell, news) = mpsc::channel();
        let teller = Teller { news: tell, waker };
        let _ = errands.send((Errand::Index, ticket.clone()));
        let writer = Writer::new(paths.clone(), journals, errands, teller.clone());
        let (folder, stop) = (paths.clone(), closing.clone());
        let writer = Some(thread::spawn(move || writer.run(job_queue)));
        let index = Some(thread::spawn(move || index::keep(&folder, errand_queue, &teller, &stop)));
        let store = Store { paths, jobs: Some(jobs), news, ticket, closing, writer, index };
        // So that there is a file to edit.
        if fs::symlink_metadata(store.paths.settings()).is_err() {
            store.send(Job::SaveSettings { before: Box::default(), after: Box::default() });
        }
        Opened { store, settings, suspended, leftovers, weaknesses, notices }
    }

    pub fn paths(&self) -> &Paths {
        &self.paths
    }

    pub fn send(&self, job: Job) {
        if let Some(jobs) = &self.jobs {
            let _ = jobs.send((job, self.ticket.clone()));
        }
    }

    pub fn take_news(&self) -> Vec<News> {
        self.news.try_iter().collect()
    }

    /// Whether work is under way.
    pub fn is_busy(&self) -> bool {
        Arc::strong_count(&self.ticket) > 1
    }

    /// Finishes every write. Only a long rebuild of the records is cut short; the next start goes on with it.
    ///
    /// # Errors
    ///
    /// If a game could still not be saved.
    pub fn close(&mut self) -> Result<(), StoreError> {
        self.closing.store(true, Ordering::Relaxed);
        self.jobs = None;
        let written = self.writer.take().and_then(|writer| writer.join().ok());
        let _ = self.index.take().map(JoinHandle::join);
        written.unwrap_or(Ok(()))
    }
}

impl Scribe for Store {
    fn amend(&self, amendment: Amendment) {
        self.send(Job::Amend(amendment));
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        let _ = self.close();
    }
}
