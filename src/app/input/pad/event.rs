//! What a pad does, and how that reaches the loop.

use std::sync::mpsc::Sender;

use crate::store::Waker;
use crate::store::settings::PadButton;

/// Tells apart the pads that are plugged in at one time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PadId(pub usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadChange {
    Down(PadButton),
    Up(PadButton),
    /// No releases come with it.
    Unplugged,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PadEvent {
    pub pad: PadId,
    pub change: PadChange,
}

/// A reader's end of the way to the loop.
#[derive(Clone)]
pub struct Reporter {
    events: Sender<PadEvent>,
    waker: Waker,
}

impl Reporter {
    pub(super) fn new(events: Sender<PadEvent>, waker: Waker) -> Reporter {
        Reporter { events, waker }
    }

    /// With no changes it wakes nothing, so a stick that trembles costs no frames.
    pub fn report(&self, pad: PadId, changes: &[PadChange]) {
        let is_heard = changes.iter().all(|&change| self.events.send(PadEvent { pad, change }).is_ok());
        if is_heard && !changes.is_empty() {
            self.waker.wake();
        }
    }
}
