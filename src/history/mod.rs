//! A game's past: the replay that stores it, and the timeline that records, seeks and branches it.

mod cursor;
pub mod pace;
mod replay;
mod summary;
pub mod text;
mod timeline;
mod wire;

pub use cursor::{Cursor, Moment};
pub use pace::Pace;
pub use replay::{Notes, Replay, ReplayError};
pub use summary::{Part, Summary};
pub use timeline::{Mark, Timeline};
