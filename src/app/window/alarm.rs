//! Ends the loop's rest: at a time, for input, or because a thread has news.

use std::path::PathBuf;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use crate::system::native::{Native, Sign};

/// While a wake is unanswered, nudges follow it at least this far apart.
const LEAST_NUDGE_GAP: Duration = Duration::from_micros(300);
/// A click or the close button may have come during the last frame, unseen here, so a few nudges follow that too.
const NUDGES_AFTER_FRAME: [Duration; 3] =
    [Duration::from_millis(24), Duration::from_millis(250), Duration::from_secs(2)];

#[derive(Clone, Default)]
pub struct Alarm(Arc<(Mutex<State>, Condvar)>);

#[derive(Default)]
struct State {
    native: Option<Arc<Native>>,
    /// When the app's picture next changes.
    due: Option<Instant>,
    /// The earliest frame for a pointer that moves, as it may a thousand times a second.
    slot: Option<Instant>,
    pointer_moved: bool,
    pointer_lost: bool,
    dropped: Vec<PathBuf>,
    /// When a frame was asked for, if none has begun since.
    rung: Option<Instant>,
    /// When the last frame ended, if none has begun since.
    rested: Option<Instant>,
    last_nudge: Option<Instant>,
}

impl Alarm {
    /// From now on it wakes this window. Until then, and without one, it only ends [`Alarm::sleep_until`].
    pub fn connect(&self, native: Arc<Native>) {
        self.state().native = Some(native);
        let alarm = self.clone();
        std::thread::spawn(move || alarm.keep_time());
    }

    /// Asks for a frame at once.
    pub fn ring(&self) {
        self.change(|state| {
            if state.rung.is_none() {
                state.ring();
            }
        });
    }

    pub fn tell(&self, sign: Sign) {
        self.change(|state| match sign {
            // Even if a frame is coming, since that may have read its input already.
            Sign::Urgent => state.ring(),
            Sign::Dropped(files) => {
                state.dropped.extend(files);
                state.ring();
            }
            Sign::PointerMoved => state.pointer_moved = true,
            Sign::PointerLost => (state.pointer_lost, state.pointer_moved) = (true, true),
        });
    }

    /// The app is about to see all news up to now.
    pub fn begin_frame(&self, next_slot: Instant) {
        let mut state = self.state();
        (state.due, state.rung, state.rested, state.slot) = (None, None, None, Some(next_slot));
    }

    pub fn rest_until(&self, due: Option<Instant>) {
        self.change(|state| (state.due, state.rested) = (due, Some(Instant::now())));
    }

    /// For a loop that goes straight on. The pointer's moves need no frames of their own meanwhile.
    pub fn go_on(&self) {
        self.state().pointer_moved = false;
    }

    pub fn take_dropped(&self) -> Vec<PathBuf> {
        std::mem::take(&mut self.state().dropped)
    }

    pub fn take_pointer_lost(&self) -> bool {
        std::mem::take(&mut self.state().pointer_lost)
    }

    /// For a loop that can't be woken, and so waits inside its frame. A ring ends the wait.
    pub fn sleep_until(&self, time: Instant) {
        let length = time.saturating_duration_since(Instant::now());
        drop(self.0.1.wait_timeout_while(self.state(), length, |state| state.rung.is_none()));
    }

    fn keep_time(&self) {
        let mut state = self.state();
        loop {
            let now = Instant::now();
            if state.next_ring().is_some_and(|time| time <= now) {
                (state.due, state.pointer_moved) = (None, false);
                state.ring();
            } else if state.next_nudge().is_some_and(|time| time <= now) {
                state.last_nudge = Some(now);
                state.native.iter().for_each(|native| native.nudge());
            }
            state = match state.next_ring().into_iter().chain(state.next_nudge()).min() {
                Some(time) => self.0.1.wait_timeout(state, time - now).unwrap_or_else(PoisonError::into_inner).0,
                None => self.0.1.wait(state).unwrap_or_else(PoisonError::into_inner),
            };
        }
    }

    fn change(&self, change: impl FnOnce(&mut State)) {
        change(&mut self.state());
        self.0.1.notify_one();
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl State {
    fn ring(&mut self) {
        self.rung = Some(Instant::now());
        self.native.iter().for_each(|native| native.wake());
    }

    fn next_ring(&self) -> Option<Instant> {
        if self.rung.is_some() {
            return None;
        }
        let for_pointer = if self.pointer_moved { self.slot } else { None };
        self.due.into_iter().chain(for_pointer).min()
    }

    fn next_nudge(&self) -> Option<Instant> {
        if let Some(rung) = self.rung {
            let last = self.last_nudge.map_or(rung, |last| last.max(rung));
            return Some(last + ((last - rung) / 3).max(LEAST_NUDGE_GAP));
        }
        let rested = self.rested?;
        NUDGES_AFTER_FRAME.into_iter().map(|delay| rested + delay).find(|&time| Some(time) > self.last_nudge)
    }
}
