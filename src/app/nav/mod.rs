//! What a screen is, and where it can lead.

mod film;
mod launch;
mod route;
mod screen;
mod shared;

pub use film::Film;
pub use launch::{Launch, Rival};
pub use route::*;
pub use screen::{Mood, Screen};
pub use shared::{Caption, Line, Lines, Ply, Shared};
