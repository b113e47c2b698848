//! A peer that is polled apart from the frames, and shared with them.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::peer::Peer;

/// Dropping it says goodbye.
pub struct Connection(Arc<Mutex<Peer>>);

impl Connection {
    /// `wake` is called whenever there is something new to show.
    pub fn start(peer: Peer, wake: impl Fn() + Send + 'static) -> Connection {
        let mut shown = peer.news();
        let peer = Arc::new(Mutex::new(peer));
        let polled = peer.clone();
        lock(&peer).poll_by(Box::new(move || {
            let mut peer = lock(&polled);
            let (rest, news) = (peer.poll(), peer.news());
            drop(peer);
            if news != shown {
                shown = news;
                wake();
            }
            rest
        }));
        Connection(peer)
    }

    /// Nothing that holds it ever waits.
    pub fn peer(&self) -> MutexGuard<'_, Peer> {
        lock(&self.0)
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.peer().leave();
    }
}

fn lock(peer: &Mutex<Peer>) -> MutexGuard<'_, Peer> {
    peer.lock().unwrap_or_else(PoisonError::into_inner)
}
