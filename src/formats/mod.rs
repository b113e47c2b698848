//! Formats that other programs share.

pub mod finder;
pub mod fumen;
mod game_file;
pub mod screenshot;
pub mod tbp;
pub mod tetrio;

pub use game_file::{GameFile, GameFileError};
