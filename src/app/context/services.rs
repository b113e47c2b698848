//! What a screen can have done: chance, sound, notices, threads, the network and the desktop.

use jiff::Timestamp;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::{ExportOutcome, Notices, Outside, Picture, Task, Tasks};
use crate::app::audio::Audio;
use crate::engine::{Cpu, CpuSetup};
use crate::net::{Connection, Network, Peer};
use crate::store::Waker;

/// Something that only the window can do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    /// Close the window.
    Quit,
    /// Put this on the clipboard.
    Copy(String),
    CopyPicture(Picture),
    /// Answered with [`Input::Pasted`](crate::app::input::Input::Pasted).
    Paste,
}

pub struct Services {
    /// The date at 0, if the clock is not the system's.
    pub(super) epoch: Option<Timestamp>,
    pub random: ChaCha8Rng,
    pub audio: Audio,
    pub notices: Notices,
    pub tasks: Tasks,
    pub network: Box<dyn Network>,
    waker: Waker,
    pub(super) requests: Vec<Request>,
    pub(super) exports: Vec<Task<ExportOutcome>>,
}

impl Services {
    pub fn new(Outside { audio, waker, network, epoch, entropy, .. }: Outside) -> Services {
        Services {
            epoch,
            random: ChaCha8Rng::seed_from_u64(entropy),
            audio,
            notices: Notices::default(),
            tasks: Tasks::waking(waker.clone()),
            network,
            waker,
            requests: Vec::new(),
            exports: Vec::new(),
        }
    }

    pub fn fresh_seed(&mut self) -> u64 {
        self.random.random()
    }

    /// On a clock that is not the system's, the CPU's thoughts must take no time either.
    pub fn cpu(&self, setup: CpuSetup, seed: u64) -> Cpu {
        if self.epoch.is_some() { Cpu::simulated(setup, seed) } else { Cpu::new(setup, seed) }
    }

    /// From now on a frame comes whenever the peer has something new to show.
    pub fn connect(&self, peer: Peer) -> Connection {
        let waker = self.waker.clone();
        Connection::start(peer, move || waker.wake())
    }

    /// Does the work on a thread, whatever becomes of the screen that asked.
    pub fn export(&mut self, work: impl FnOnce() -> ExportOutcome + Send + 'static) {
        self.exports.push(self.tasks.spawn(work));
    }

    /// A clip that is being saved is not lost when the window closes.
    pub fn wait_for_exports(&mut self) {
        self.exports.drain(..).for_each(Task::wait);
    }

    pub fn copy(&mut self, text: String) {
        self.requests.push(Request::Copy(text));
    }

    /// The clipboard's text comes later, as an input.
    pub fn paste(&mut self) {
        self.requests.push(Request::Paste);
    }

    pub fn quit(&mut self) {
        self.requests.push(Request::Quit);
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }
}
