//! Stands in for the sound thread, so that a test can hear what was played.

use std::cell::{Cell, RefCell};
use std::sync::mpsc::Receiver;

use super::cues::{Music, Sound};
use super::playback::Request;

pub struct Listener {
    inbox: Receiver<Request>,
    effects: RefCell<Vec<Sound>>,
    playing: Cell<Option<Music>>,
    changes: RefCell<Vec<Option<Music>>>,
}

impl Listener {
    pub(super) fn new(inbox: Receiver<Request>) -> Self {
        Self { inbox, effects: RefCell::default(), playing: Cell::default(), changes: RefCell::default() }
    }

    /// The effects that were played since the last call.
    pub fn effects(&self) -> Vec<Sound> {
        self.listen();
        self.effects.take()
    }

    /// Each change of the music since the last call. `None` is silence.
    pub fn music(&self) -> Vec<Option<Music>> {
        self.listen();
        self.changes.take()
    }

    fn listen(&self) {
        for request in self.inbox.try_iter() {
            match request {
                Request::Play { sound, .. } => self.effects.borrow_mut().push(sound),
                Request::Mix(mix) => {
                    if self.playing.replace(mix.audible_music()) != mix.audible_music() {
                        self.changes.borrow_mut().push(mix.audible_music());
                    }
                }
            }
        }
    }
}
