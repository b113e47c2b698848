//! Things to learn by playing, as plain data and functions.
//!
//! A step of the `lessons`, a bag of the `openers`, a spike of the `defence`, and each of the `perfect_clears`,
//! `puzzles` and `cards` is one of the `exercises`. `insights` says what a player's reviewed games have in common.
//! `medals` and `daily` say what games have won.

mod bags;
mod cards;
mod colouring;
pub mod daily;
pub mod defence;
mod drills;
mod exercises;
mod insights;
pub mod lessons;
pub mod medals;
mod notation;
pub mod openers;
pub mod perfect_clears;
pub mod puzzles;

pub use cards::deck::Deck;
pub use cards::{Card, Memory, Recall, deck};
pub use colouring::colour;
pub use drills::{DrillKind, DrillRecords};
pub use exercises::{
    DrillStage, Exercise, Facing, Guide, GuidedTask, Judgement, LessonStep, Miss, Objective, Outline, Prompt, Success,
    Target, can_build, exercises_of, faced, target, unfolded,
};
pub use insights::{Digest, Discipline, Habit, Insight, Tendency, Tip, digest, is_poor};
pub use openers::Mastery;
