//! What a player keeps on disk: settings, games and progress.
//!
//! [`Profile`] is the frame's view of it, and [`Store`] its way to the disk. Every write is handed to the writer thread,
//! and the records are read by a second thread, so that a hundred thousand of them never hold up a frame or a journal.

mod error;
mod files;
mod games;
mod imports;
mod local;
mod log;
mod news;
mod numbered;
mod paths;
mod pictures;
mod profile;
pub mod settings;
mod waker;
mod writer;

use std::fs;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

pub use error::StoreError;
pub use files::replace;
pub use games::journal::{Fate, JournalEntry, JournalHeader};
pub use games::name::{GameName, is_replay_path};
pub use games::record::Record;
pub use games::records::Records;
pub use games::recovery::Unfinished;
pub use games::rounds::PastRound;
pub use imports::{
    Folder, Import, ImportError, ImportProgress, Imported, ImportedPlayer, Imports, files_among, import,
};
pub use local::{local_date, local_midnight_after, local_time};
pub use news::Notice;
pub use paths::Paths;
pub use pictures::{PictureKind, save_picture};
pub use profile::Profile;
pub use profile::change::Change;
pub use profile::choices::{Choice, Choices, RuleSet};
pub use profile::learning::{Basic, Learning, Weakness};
pub use profile::totals::Totals;
pub use waker::Waker;
pub use writer::Job;

use games::index::Index;
use games::recovery::{self, Recovered};
use news::{News, Notifier, Ticket};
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
    pub notices: Vec<StoreError>,
}

pub struct Store {
    paths: Paths,
    jobs: Option<Sender<(Job, Ticket)>>,
    news: Receiver<News>,
    notifier: Notifier,
    ticket: Ticket,
    closing: Arc<AtomicBool>,
    writer: Option<JoinHandle<Result<(), StoreError>>>,
    /// The one that reads the records, and those that import.
    readers: Vec<JoinHandle<()>>,
}

impl Store {
    /// Never fails: whatever can't be read becomes a notice, and its default is used.
    pub fn open(paths: Paths, waker: Waker) -> Opened {
        let mut notices = Vec::new();
        let settings = settings::load(&paths, &mut notices);
        let Recovered { suspended, others: leftovers, journals } = recovery::recover(&paths, &mut notices);

        let (ticket, closing) = (Ticket::default(), Arc::new(AtomicBool::new(false)));
        let (jobs, job_queue) = mpsc::channel();
        let (sender, news) = mpsc::channel();
        let notifier = Notifier { news: sender, waker };
        let writer = Writer::new(paths.clone(), journals, notifier.clone());
        let writer = Some(thread::spawn(move || writer.run(job_queue)));
        let mut store = Store { paths, jobs: Some(jobs), news, notifier, ticket, closing, writer, readers: Vec::new() };
        store.spawn_reader(read_records);
        // So that there is a file to edit.
        if fs::symlink_metadata(store.paths.settings()).is_err() {
            store.send(Job::SaveSettings { before: Box::default(), after: Box::default() });
        }
        Opened { store, settings, suspended, leftovers, notices }
    }

    fn spawn_reader(&mut self, read: impl FnOnce(&Paths, &Notifier, &AtomicBool) + Send + 'static) {
        let (paths, notifier) = (self.paths.clone(), self.notifier.clone());
        let (closing, ticket) = (self.closing.clone(), self.ticket.clone());
        self.readers.push(thread::spawn(move || {
            read(&paths, &notifier, &closing);
            drop(ticket);
        }));
    }

    /// Copies these files, and the TETR.IO files in these folders, on a thread.
    fn import(&mut self, sources: Vec<PathBuf>) {
        self.spawn_reader(move |paths, notifier, closing| {
            let files = files_among(&sources);
            notifier.send(News::ImportFound(files.len()));
            let files = files.into_iter().take_while(|_| !closing.load(Ordering::Relaxed));
            import(paths, files, |batch| notifier.send(News::Imported(batch)));
        });
    }

    pub fn paths(&self) -> &Paths {
        &self.paths
    }

    pub fn send(&self, job: Job) {
        if let Some(jobs) = &self.jobs {
            let _ = jobs.send((job, self.ticket.clone()));
        }
    }

    fn take_news(&self) -> Vec<News> {
        self.news.try_iter().collect()
    }

    /// Whether work is under way.
    pub fn is_busy(&self) -> bool {
        Arc::strong_count(&self.ticket) > 1
    }

    /// Finishes every write. Only an import, or a long rebuild of the records, is cut short.
    ///
    /// # Errors
    ///
    /// If a game, progress or a setting could still not be saved.
    pub fn close(&mut self) -> Result<(), StoreError> {
        self.closing.store(true, Ordering::Relaxed);
        self.jobs = None;
        let written = self.writer.take().and_then(|writer| writer.join().ok());
        self.readers.drain(..).for_each(|reader| drop(reader.join()));
        written.unwrap_or(Ok(()))
    }
}

fn read_records(paths: &Paths, notifier: &Notifier, closing: &AtomicBool) {
    let mut notices = Vec::new();
    let mut index = Index::read(paths, &mut notices);
    if index.has_something_to_show_first() {
        notifier.send(News::Games(index.games()));
    }
    index.catch_up(&mut notices, || closing.load(Ordering::Relaxed));
    index.save(&mut notices);
    notifier.send(News::Games(index.into_saved_games()));
    notices.into_iter().for_each(|notice| notifier.warn(notice));
    paths.folders().iter().for_each(|folder| files::sweep(folder));
}

impl Drop for Store {
    fn drop(&mut self) {
        let _ = self.close();
    }
}
