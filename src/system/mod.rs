//! Calls into system libraries: the only `unsafe` code in the program.

#[cfg(target_os = "linux")]
pub mod alsa;
pub mod desktop;
pub mod gl;
pub mod memory;
pub mod native;
pub mod sheet;
pub mod signals;
