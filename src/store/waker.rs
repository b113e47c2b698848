//! How a thread gets the resting loop to run a frame.

use std::sync::Arc;

/// Called from any thread, once its result is there to take. The default does nothing.
#[derive(Clone)]
pub struct Waker(Arc<dyn Fn() + Send + Sync>);

impl Waker {
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Waker {
        Waker(Arc::new(wake))
    }

    pub fn wake(&self) {
        (self.0)();
    }
}

impl Default for Waker {
    fn default() -> Waker {
        Waker::new(|| {})
    }
}
