//! Gamepads, read on threads of their own: `evdev` on Linux, where `gilrs` would need a `-dev` package, and `gilrs`
//! elsewhere. Either keeps a `Reading` of each pad, which a `Tracker` turns into presses and releases.
//! The window hands those to the app, where `Hands` makes keys of them.

#[cfg(not(target_os = "linux"))]
mod elsewhere;
mod event;
mod hands;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(any(test, not(target_os = "linux")))]
mod mapped;
mod tracker;

use std::sync::mpsc::{self, Receiver};
use std::thread;

#[cfg(not(target_os = "linux"))]
use elsewhere::watch;
use event::Reporter;
pub use event::{PadChange, PadEvent, PadId};
pub(in crate::app) use hands::{Hands, Touch};
#[cfg(target_os = "linux")]
use linux::watch;

use crate::store::Waker;

/// The game's handle on every pad that is or will be plugged in. No call blocks or fails.
pub struct Pads(Receiver<PadEvent>);

impl Pads {
    pub fn start(waker: Waker) -> Pads {
        let (sender, events) = mpsc::channel();
        let reporter = Reporter::new(sender, waker);
        // Without the thread there are no pads, and the keyboard still plays.
        let _ = thread::Builder::new().name("pads".into()).spawn(move || watch(&reporter));
        Pads(events)
    }

    pub fn take(&self) -> Vec<PadEvent> {
        self.0.try_iter().collect()
    }
}
