//! An opponent and a teacher.
//!
//! `moves` finds placements on a `board`, `features`, `stack` and `weights` judge them, and `search` looks ahead.
//! Those know no time. `routes` finds the `keys` for a placement by trying them on a real game, and `cpu`, `hint` and
//! `review` join the two halves.

#[macro_use]
mod speed;

mod analysis;
pub mod board;
pub mod book;
pub mod building;
mod cpu;
pub mod duel;
pub mod features;
mod hint;
pub mod keys;
pub mod moves;
pub mod perft;
pub mod review;
pub mod routes;
pub mod search;
pub mod situation;
mod slots;
pub mod solver;
pub mod stack;
pub mod weights;

pub use analysis::{Analysis, Choice, Line, analyse};
pub use cpu::{Cpu, CpuLevel};
pub use hint::hint;
pub use keys::{Key, Plan};
pub use review::{Decision, Grade, Graded, Progress, Reason, Review, review};
pub use weights::Aim;
