//! What can surround a game on the table. Each is a file of its own.

mod distant;
mod exercise;
mod practice;
mod prompts;
mod race;
mod solo;
mod trainer;
mod versus;

pub use distant::Distant;
pub use exercise::{Cards, Course, DailyPuzzle, Exercises, Lessons, Openers, PuzzleRush, RatedPuzzles};
pub use practice::Practice;
pub use solo::Solo;
pub use trainer::Trainer;
pub use versus::Versus;
