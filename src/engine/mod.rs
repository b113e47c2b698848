//! An opponent and a teacher.
//!
//! `moves` and `reach` find placements on a `board`, `features`, `stack`, `digging` and `weights` judge them, and
//! `search` looks ahead. Those have no clock. `routes` and `console` find the `keys` for a placement by trying them on a
//! real game, and `cpu`, `hint` and `review` join the two halves. `solver` finds perfect clears, `book` knows openers,
//! `building` orders their pieces, `analysis` ranks a few placements, and `duel` is Versus with no clock.

#[macro_use]
mod speed;

mod analysis;
pub mod board;
pub mod book;
pub mod building;
pub mod console;
mod cpu;
mod digging;
pub mod duel;
pub mod english;
pub mod features;
mod hint;
pub mod keys;
pub mod moves;
pub mod perft;
pub mod reach;
pub mod review;
pub mod routes;
mod scope;
pub mod search;
pub mod situation;
mod slots;
pub mod solver;
pub mod stack;
mod view;
pub mod weights;

pub use analysis::{Analysis, Candidate, Line, analyse};
pub use cpu::{Cpu, CpuLevel};
pub use hint::hint;
pub use keys::{Key, Plan};
pub use review::{Decision, GradedMove, MoveGrade, Reason, Review, ReviewProgress, review};
pub use scope::Scope;
pub use weights::Aim;
