//! What a player keeps on disk: settings, replays, records and the suspended game.
//!
//! [`Store`] is the frame's view of it. Every write is handed to the writer thread, and the records are kept by a
//! second thread, so that rebuilding ten thousand of them never holds up a journal.

mod drill;
mod files;
mod journal;
mod paths;
mod records;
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
pub use journal::{Entry, Suspended};
pub use paths::{GameName, Paths, local_time};
pub use records::{Record, Records};
pub use waker::Waker;
pub use writer::Job;

use records::Errand;
use settings::Settings;
use writer::Writer;

/// What the threads have to tell.
#[derive(Debug)]
pub enum News {
    /// Every game that is on disk.
    Records(Vec<Record>),
    /// Something the player should know.
    Notice(String),
}

/// Travels with each piece of work, so that the count of its clones says how much is left.
type Ticket = Arc<()>;

/// What is needed before the first picture.
pub struct Opened {
    pub store: Store,
    pub settings: Settings,
    pub suspended: Option<Suspended>,
    pub weaknesses: Vec<Weakness>,
    pub notices: Vec<String>,
}

pub struct Store {
    paths: Paths,
    jobs: Option<Sender<(Job, Ticket)>>,
    news: Receiver<News>,
    ticket: Ticket,
    closing: Arc<AtomicBool>,
    threads: Vec<JoinHandle<()>>,
}

impl Store {
    /// Never fails: whatever can't be read becomes a notice, and its default is used.
    pub fn open(paths: Paths) -> Opened {
        let mut notices = Vec::new();
        let settings = settings::load(&paths, &mut notices);
        let weaknesses = drill::load(&paths).unwrap_or_else(|error| {
            notices.push(error.to_string());
            Vec::new()
        });
        let (journal, suspended) = journal::recover(&paths, &mut notices).unzip();

        let (ticket, closing) = (Ticket::default(), Arc::new(AtomicBool::new(false)));
        let (jobs, job_queue) = mpsc::channel();
        let (errands, errand_queue) = mpsc::channel();
        let (tell, news) = mpsc::channel();
        let _ = errands.send((Errand::Index, ticket.clone()));
        let writer = Writer::new(paths.clone(), journal, errands, tell.clone());
        let (folder, stop) = (paths.clone(), closing.clone());
        let threads = vec![
            thread::spawn(move || writer.run(job_queue)),
            thread::spawn(move || records::keep(&folder, errand_queue, &tell, &stop)),
        ];
        let store = Store { paths, jobs: Some(jobs), news, ticket, closing, threads };
        // So that there is a file to edit.
        if fs::symlink_metadata(store.paths.settings()).is_err() {
            store.send(Job::SaveSettings { before: Box::default(), after: Box::default() });
        }
        Opened { store, settings, suspended, weaknesses, notices }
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

    /// Whether work is under way. Ask before taking the news, or the last of it may be missed.
    pub fn is_busy(&self) -> bool {
        Arc::strong_count(&self.ticket) > 1
    }

    /// Finishes every write. Only a long rebuild of the records is cut short; the next start goes on with it.
    pub fn close(&mut self) {
        self.closing.store(true, Ordering::Relaxed);
        self.jobs = None;
        for thread in self.threads.drain(..) {
            let _ = thread.join();
        }
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.close();
    }
}
