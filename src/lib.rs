//! Minofall's rules and replays, for programs that want to play, check or study its games.
//!
//! [`game`] holds the rules, and [`Replay`] reads, writes and plays the files that the game saves. Everything else
//! in this crate serves the `minofall` program and may change.

#![warn(missing_docs)]

pub mod game;

pub use history::{Notes, Replay, ReplayError};

#[doc(hidden)]
pub mod app;
#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod engine;
#[doc(hidden)]
pub mod formats;
#[doc(hidden)]
pub mod history;
#[doc(hidden)]
pub mod learn;
#[doc(hidden)]
pub mod net;
#[doc(hidden)]
pub mod store;
#[doc(hidden)]
pub mod system;
