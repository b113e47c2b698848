//! The engine for the console game, where a stack is worth the points that it is expected to bring.
//!
//! A [`stack`] knows where a shape can go at a [`stage`] of the game, the [`network`] values what is left from its
//! [`features`], and the search averages over the pieces that are not yet seen. An [`Outlook`] puts that to use in a game.

pub mod features;
pub mod network;
mod outlook;
mod search;
pub mod stack;
pub mod stage;

pub use outlook::{Outlook, ranked_plans};
pub use search::Effort;
