//! The window.

pub mod audio;
