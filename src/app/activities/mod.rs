//! What can surround a game on the table. Each is a file of its own.

mod exercise;
mod hint;
mod practice;
mod prompts;
mod race;
mod remote_runner;
mod remote_versus;
mod solo;
mod trainer;
mod versus;

pub use exercise::{
    Cards, Course, DailyPuzzle, Defence, Exercises, Lessons, Openers, PerfectClearRun, PuzzleRush, RatedPuzzles,
    SecondPerfectClear,
};
pub use practice::Practice;
pub use remote_versus::RemoteVersus;
pub use solo::Solo;
pub use trainer::Trainer;
pub use versus::Versus;
