//! One game on view. [`TableScreen`] runs its clock, steers it and draws it; what surrounds it is an [`Activity`].

mod activity;
mod controller;
mod controls;
mod copy;
mod game_clock;
mod keeper;
pub mod panel;
mod picture;
mod screen;
mod session;
pub mod sounds;
mod steering;
pub mod steps;

pub use activity::{Activity, Wish, draw_caption, solo_conclusion};
pub use controls::Controls;
pub use copy::copy_position;
pub use screen::TableScreen;
pub use session::Session;
