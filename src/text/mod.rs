//! The one place where data becomes words. Every sentence is a whole Fluent message in `assets/languages`.

mod catalogue;
mod controls;
mod games;
mod message;
mod numbers;
mod players;
mod rules;

pub use catalogue::{Catalogue, ENGLISH};
pub use controls::{action, control, key, shortcut};
pub use games::{best, clear, clear_name, description, kind_of_game, length, mode, ranking, result, variant};
pub use message::{Argument, Source, Text};
pub use numbers::{Decimal, date, day, decimal, exact_time, long_time, number, percent, seconds, time};
pub use players::{distant_player, handicap, outcome, ping, player, side, waiting_for, winner};
pub(crate) use rules::amount;
pub use rules::custom;
