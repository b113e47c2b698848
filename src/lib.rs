//! Minofall's rules and replays, for programs that want to play, check or study its games.
//!
//! [`game`] holds the rules, and [`Replay`] reads, writes and plays the files that the game saves. They are stable, and
//! so is all else that this page re-exports: a change that could break a program is in `CHANGELOG.md`, with the way to
//! upgrade.
//!
//! The other modules are the parts of the `minofall` program. They are public for its tests, benchmarks and tools, and
//! may change in any version.

#[warn(missing_docs)]
pub mod game;

pub use history::{Name, NameError, Notes, Replay, ReplayError};

pub mod app;
pub mod cli;
pub mod engine;
pub mod formats;
pub mod history;
pub mod learn;
pub mod net;
pub mod store;
pub mod system;
pub mod text;
