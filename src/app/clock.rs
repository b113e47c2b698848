//! The app's time.

/// Milliseconds since the window opened. A game has a clock of its own, which pauses.
pub type Clock = u64;

/// The soonest of several times that may each never come.
pub fn soonest(times: impl IntoIterator<Item = Option<Clock>>) -> Option<Clock> {
    times.into_iter().flatten().min()
}
