//! What a screen is, and where it can lead.

mod launch;
mod route;
mod screen;

pub use launch::{Launch, Rival};
pub use route::*;
pub use screen::{Mood, Screen};
