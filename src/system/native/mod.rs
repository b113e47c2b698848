//! The window as its own system knows it. miniquad's resting loop can't be woken by a thread, and sleeps through key
//! releases, changes of focus and being uncovered; [`Native`] watches for those, and wakes it. It also knows
//! what miniquad doesn't of the keyboard and the monitor.

#[cfg(not(any(target_os = "linux", windows)))]
mod absent;
mod news;
#[cfg(any(windows, test))]
mod numpad_shift;
#[cfg(windows)]
mod windows;
#[cfg(target_os = "linux")]
mod x11;

#[cfg(not(any(target_os = "linux", windows)))]
pub use absent::Native;
pub use news::{Letters, Monitor, RawKey, Sign};
#[cfg(windows)]
pub use windows::Native;
#[cfg(target_os = "linux")]
pub use x11::Native;
