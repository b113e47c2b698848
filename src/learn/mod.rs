//! Things to learn by playing, as plain data and functions. Each is an [`Exercise`].

mod arrangement;
mod card;
pub mod deck;
pub mod digest;
mod exercise;
mod habit;
mod insight;
mod judgement;
pub mod lesson;
mod mastery;
pub mod opener;
mod outline;
mod pages;
pub mod puzzle;
mod reach;
mod schedule;
pub mod target;
mod task;
mod tip;

pub use card::Card;
pub use digest::Digest;
pub use exercise::{Exercise, Goal};
pub use habit::Habit;
pub use insight::{Insight, Tendency};
pub use judgement::Judgement;
pub use mastery::Mastery;
pub use outline::{Outline, cells_of, unfolded};
pub use pages::{Facing, can_build, exercises_of};
pub use schedule::{Memory, Recall};
pub use target::Target;
pub use task::{Guide, Task};
pub use tip::{Tip, is_poor};
