//! What the store's threads tell the frame.

use std::sync::Arc;
use std::sync::mpsc::Sender;

use super::records::Record;
use super::waker::Waker;

#[derive(Debug)]
pub enum News {
    /// Every game that is on disk.
    Records(Vec<Record>),
    /// Something the player should know.
    Notice(String),
    /// What this notice said no longer holds.
    Mended(String),
}

/// Travels with each piece of work, so that the count of its clones says how much is left.
pub(super) type Ticket = Arc<()>;

#[derive(Clone)]
pub(super) struct Teller {
    pub news: Sender<News>,
    pub waker: Waker,
}

impl Teller {
    pub fn tell(&self, news: News) {
        let _ = self.news.send(news);
        self.waker.wake();
    }
}
