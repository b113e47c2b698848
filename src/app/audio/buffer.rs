//! How much sound the device holds. Less is heard sooner, and more outlasts a longer stall of the sound thread.

use std::time::{Duration, Instant};

/// Each is a whole number of periods at 48 kHz.
const MILLISECONDS: [u64; 5] = [30, 60, 90, 120, 180];
/// After this long with no underrun, whatever caused the last one is taken to be over.
const CALM: Duration = Duration::from_secs(600);
/// Opening the window stalls many a machine that keeps up afterwards, so one underrun this early is excused.
const OPENING: Duration = Duration::from_secs(3);

pub struct Buffer {
    size: usize,
    changed: Instant,
    excused_until: Option<Instant>,
}

impl Buffer {
    pub fn smallest(now: Instant) -> Buffer {
        Buffer { size: 0, changed: now, excused_until: Some(now + OPENING) }
    }

    pub fn length(&self) -> Duration {
        Duration::from_millis(MILLISECONDS[self.size])
    }

    pub fn ran_dry(&mut self, now: Instant) {
        if self.excused_until.take().is_none_or(|until| now > until) {
            (self.size, self.changed) = ((self.size + 1).min(MILLISECONDS.len() - 1), now);
        }
    }

    /// Returns whether it shrank.
    pub fn shrink_if_calm(&mut self, now: Instant) -> bool {
        if self.size == 0 || now - self.changed < CALM {
            return false;
        }
        (self.size, self.changed) = (self.size - 1, now);
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_one_underrun_is_excused_and_only_as_the_window_opens() {
        let start = Instant::now();
        for (seconds, expected) in [(&[1][..], 30), (&[1, 2], 60), (&[4], 60)] {
            let mut buffer = Buffer::smallest(start);
            seconds.iter().for_each(|&second| buffer.ran_dry(start + Duration::from_secs(second)));
            assert_eq!(buffer.length().as_millis(), expected);
        }
    }

    #[test]
    fn it_grows_to_a_limit_and_shrinks_a_step_for_each_calm_spell() {
        let start = Instant::now();
        let mut buffer = Buffer::smallest(start);
        assert!(!buffer.shrink_if_calm(start + CALM));
        (0..9).for_each(|_| buffer.ran_dry(start));
        assert_eq!(buffer.length().as_millis(), 180);
        assert!(!buffer.shrink_if_calm(start + CALM / 2));
        assert!(buffer.shrink_if_calm(start + CALM) && !buffer.shrink_if_calm(start + CALM));
        assert_eq!(buffer.length().as_millis(), 120);
    }
}
