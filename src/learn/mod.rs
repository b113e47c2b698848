//! Things to learn by playing, as plain data and functions. Each is an [`Exercise`].

mod building;
mod exercise;
mod outline;
mod pages;
pub mod target;

pub use exercise::{Exercise, Goal, Judgement};
pub use outline::{Outline, unfolded};
pub use pages::{Facing, can_build, exercises_of};
pub use target::Target;
