//! Things to learn by playing, as plain data and functions. Each is an [`Exercise`].

mod building;
mod card;
pub mod deck;
pub mod digest;
mod exercise;
mod habit;
mod insight;
mod outline;
mod pages;
mod schedule;
pub mod target;
mod tip;

pub use card::Card;
pub use digest::Digest;
pub use exercise::{Exercise, Goal, Judgement};
pub use habit::Habit;
pub use insight::{Insight, Tendency};
pub use outline::{Outline, unfolded};
pub use pages::{Facing, can_build, exercises_of};
pub use schedule::{Memory, Recall};
pub use target::Target;
pub use tip::{Tip, is_poor};
