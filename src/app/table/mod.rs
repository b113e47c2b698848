//! One game on view. [`TableScreen`] runs its clock, steers it and draws it; what surrounds it is an [`Activity`].

mod activity;
mod autosave;
pub mod census;
mod controller;
mod controls;
mod copy;
mod due;
mod figures;
mod game_clock;
mod layout;
pub mod panel;
mod picture;
mod pointer;
mod runner;
pub mod scoreboard;
mod screen;
mod session;
pub mod shows;
pub mod sounds;
mod steering;
pub mod steps;
pub mod watched;

pub use activity::{Activity, Escape, Observed, TableCommand, solo_conclusion, why_unranked};
pub use controller::Arrangement;
pub use controls::Controls;
pub use copy::{Form, copy_daily_result, copy_game, copy_game_as, copy_line, copy_line_as, copy_position};
pub use due::is_moving;
pub use layout::{TableLayout, between_tables, facing};
pub use pointer::matrix_zone;
pub use runner::Runner;
pub use screen::TableScreen;
pub use session::Session;
