//! The beat on which a held direction repeats.

use super::{Direction, Handling, Millis};

/// Which directions are held and since when. Beats are worked out from that, so none is ever counted or missed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct AutoShift {
    /// The later press, which wins.
    active: Option<(Direction, Millis)>,
    /// The earlier press, which takes over when the later one ends.
    waiting: Option<(Direction, Millis)>,
}

impl AutoShift {
    pub fn press(&mut self, direction: Direction, now: Millis) {
        self.waiting = self.active.replace((direction, now));
    }

    pub fn release(&mut self, direction: Direction, now: Millis, handling: &Handling) {
        let waiting = self.waiting.take();
        if self.direction() == Some(direction) {
            self.active = waiting.map(|(other, since)| (other, if handling.das_cancel { now } else { since }));
        }
    }

    pub fn direction(&self) -> Option<Direction> {
        self.active.map(|(direction, _)| direction)
    }

    /// The first beat at or after `from`. With `arr_ms` 0, every millisecond after the delay is one.
    pub fn beat_from(&self, from: Millis, handling: &Handling) -> Option<Millis> {
        let (_, since) = self.active?;
        let first = since + Millis::from(handling.das_ms.max(1));
        let interval = u32::from(handling.arr_ms.max(1));
        let late = (from - first).max(0) as u32;
        Some(first + late.next_multiple_of(interval) as Millis)
    }
}
