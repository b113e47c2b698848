//! How close together frames may come.

use std::time::{Duration, Instant};

use crate::store::settings::Display;

/// A lower frame cap than this would make every frame look like a stall.
const LEAST_CAP: u16 = 10;
/// For a monitor that doesn't tell its rate.
pub const USUAL_RATE: f64 = 60.0;
/// Wayland and macOS hold each frame until the monitor is ready, so this matters only if they fail to.
pub const HIGHEST_RATE: f64 = 500.0;
/// Our timer runs a little ahead of the monitor, so that where vsync works it is vsync that keeps the time.
const HEADWAY: f64 = 1.02;

/// The time between frames while something moves. Vsync isn't trusted to wait, since a driver may ignore it.
pub fn interval(display: &Display, monitor_rate: f64) -> Duration {
    match display.frame_cap.get() {
        0 if display.waits_for_monitor() => Duration::from_secs_f64(1.0 / (monitor_rate * HEADWAY)),
        0 => Duration::ZERO,
        cap => Duration::from_secs(1) / u32::from(cap.max(LEAST_CAP)),
    }
}

/// The earliest time for the frame after one that begins `now`, and was allowed from `slot`. A frame that is a little
/// late keeps the beat; one that came early for a key, or after a rest, starts it anew.
pub fn next_slot(slot: Instant, now: Instant, interval: Duration) -> Instant {
    if (slot..slot + interval).contains(&now) { slot + interval } else { now + interval }
}

/// The time between frames on a still screen, for a loop that can't be woken. It sees keys only by running frames, so
/// this is the longest that a key waits, and it grows as a key gets less likely.
pub fn idle_gap(since_input: Duration, has_focus: bool) -> Duration {
    Duration::from_millis(match (since_input.as_secs(), has_focus) {
        (..2, _) => 0,
        (_, false) => 500,
        (..15, true) => 50,
        (_, true) => 125,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::settings::Bounded;

    fn rate(display: Display, monitor_rate: f64) -> f64 {
        (1.0 / interval(&display, monitor_rate).as_secs_f64()).round()
    }

    #[test]
    fn the_default_follows_the_monitor_and_a_stored_cap_holds() {
        assert_eq!([60.0, 144.0].map(|monitor| rate(Display::default(), monitor)), [61.0, 147.0]);
        let capped = |cap| Display { frame_cap: Bounded::clamped(cap), ..Display::default() };
        assert_eq!([60, 240, 1].map(|cap| rate(capped(cap), 144.0)), [60.0, 240.0, 10.0]);
        let unlimited = Display { vsync: false, ..capped(0) };
        assert_eq!(interval(&unlimited, 60.0).is_zero(), Display::HAS_VSYNC);
    }

    #[test]
    fn a_late_frame_keeps_the_beat_and_a_key_or_a_rest_starts_it_anew() {
        let start = Instant::now();
        let at = |ms| start + Duration::from_millis(ms);
        let after = |ms| next_slot(at(100), at(ms), Duration::from_millis(16));
        assert_eq!([100, 103, 90, 500].map(after), [116, 116, 106, 516].map(at));
    }
}
