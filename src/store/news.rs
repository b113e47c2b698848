//! What the store's threads tell the frame.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::Sender;

use super::StoreError;
use super::games::records::SavedGames;
use super::imports::Imported;
use super::waker::Waker;

#[derive(Debug)]
pub enum News {
    /// Every game that is on disk.
    Games(SavedGames),
    /// The replay of one of this window's games can now be read.
    Filed,
    /// An import has found so many files.
    ImportFound(usize),
    /// It has dealt with these.
    Imported(Vec<(PathBuf, Imported)>),
    Notice(Notice),
}

/// Something that the player should know.
#[derive(Debug)]
pub enum Notice {
    Given(Arc<StoreError>),
    /// What this one said no longer holds.
    Withdrawn(Arc<StoreError>),
}

/// Travels with each piece of work, so that the count of its clones says how much is left.
pub(super) type Ticket = Arc<()>;

#[derive(Clone)]
pub(super) struct Notifier {
    pub news: Sender<News>,
    pub waker: Waker,
}

impl Notifier {
    pub fn send(&self, news: News) {
        let _ = self.news.send(news);
        self.waker.wake();
    }

    pub fn warn(&self, warning: impl Into<Arc<StoreError>>) {
        self.send(News::Notice(Notice::Given(warning.into())));
    }
}
