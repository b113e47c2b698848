//! Work that would hold up a frame, done on a thread.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, TryRecvError};

use crate::store::Waker;
use crate::text::Catalogue;

/// Starts tasks, and knows whether any is still at work.
#[derive(Default)]
pub struct Tasks {
    running: Arc<()>,
    waker: Waker,
}

impl Tasks {
    /// Each task ends with a wake, so that a frame comes to take its result.
    pub fn waking(waker: Waker) -> Tasks {
        Tasks { running: Arc::default(), waker }
    }

    pub fn spawn<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Task<T> {
        let (sender, receiver) = mpsc::channel();
        let (running, waker) = (self.running.clone(), self.waker.clone());
        let catalogue = Catalogue::in_use();
        std::thread::spawn(move || {
            catalogue.put_in_use();
            let _ = sender.send(work());
            waker.wake();
            drop(running);
        });
        Task(Some(receiver))
    }

    pub fn are_running(&self) -> bool {
        Arc::strong_count(&self.running) > 1
    }
}

/// A result to come. The default has none coming; dropping one abandons it.
pub struct Task<T>(Option<Receiver<T>>);

impl<T> Default for Task<T> {
    fn default() -> Task<T> {
        Task(None)
    }
}

impl<T> Task<T> {
    pub fn is_pending(&self) -> bool {
        self.0.is_some()
    }

    pub(super) fn wait(self) {
        let _ = self.0.map(|result| result.recv());
    }

    /// The result, once.
    pub fn take(&mut self) -> Option<T> {
        let result = self.0.as_ref()?.try_recv();
        if !matches!(result, Err(TryRecvError::Empty)) {
            self.0 = None;
        }
        result.ok()
    }
}
