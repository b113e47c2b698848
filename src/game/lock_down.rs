//! The delay before a resting shape locks, and the count of moves that stops it being put off for ever.

use super::Millis;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct LockDown {
    resting_since: Option<Millis>,
    /// `None` until the shape rests or is kicked upward.
    moves: Option<u32>,
    lowest_row: i8,
}

impl LockDown {
    pub fn new(bottom: i8) -> LockDown {
        LockDown { resting_since: None, moves: None, lowest_row: bottom }
    }

    /// A shift or turn succeeded.
    pub fn count_move(&mut self) {
        self.moves = self.moves.map(|moves| moves.saturating_add(1));
    }

    pub fn start_counting(&mut self) {
        self.moves.get_or_insert(0);
    }

    /// The shape is somewhere new: the delay starts over when it next rests.
    pub fn moved_to(&mut self, bottom: i8) {
        self.resting_since = None;
        if bottom < self.lowest_row {
            self.lowest_row = bottom;
            self.moves = None;
        }
    }

    pub fn rest(&mut self, now: Millis) {
        self.resting_since.get_or_insert(now);
        self.start_counting();
    }

    pub fn leave_ground(&mut self) {
        self.resting_since = None;
    }

    pub fn is_resting(&self) -> bool {
        self.resting_since.is_some()
    }

    pub fn moves(&self) -> u32 {
        self.moves.unwrap_or(0)
    }

    pub fn due(&self, delay: Millis) -> Option<Millis> {
        self.resting_since.map(|since| since + delay)
    }
}
