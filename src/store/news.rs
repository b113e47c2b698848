//! What the store's threads tell the frame.

use std::sync::Arc;
use std::sync::mpsc::Sender;

use super::games::records::SavedGames;
use super::waker::Waker;

#[derive(Debug)]
pub enum News {
    /// Every game that is on disk.
    Games(SavedGames),
    /// The replay of one of this window's games can now be read.
    Filed,
    Notice(Notice),
}

/// Something that the player should know.
#[derive(Debug)]
pub enum Notice {
    Given(String),
    /// What this one said no longer holds.
    Withdrawn(String),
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

    pub fn warn(&self, warning: String) {
        self.send(News::Notice(Notice::Given(warning)));
    }
}
