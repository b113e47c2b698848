//! An opponent and a teacher.
//!
//! [`movegen`] finds placements on a [`board`] and the keys for them, [`eval`] judges the [`state`] that each leaves, and
//! [`search`] looks ahead. `cpu`, `advice` and [`review`](mod@review) put those to use in a game. [`solver`] finds perfect
//! clears, [`book`] knows openers, [`building`] orders their pieces, and [`duel`] is Versus with no clock.
//! [`chance`] says who is likely to win a round.
//! [`retro`] is the console game's own evaluation and search, and [`autoplay`] plays a whole solo game.

#[macro_use]
mod simd;

mod advice;
pub mod autoplay;
pub mod board;
pub mod book;
pub mod building;
pub mod chance;
mod cpu;
pub mod duel;
pub mod eval;
mod four_wide;
pub mod movegen;
pub mod network;
pub mod retro;
pub mod review;
pub mod search;
pub mod solver;
pub mod state;

pub use advice::analysis::{Analysis, Candidate, Continuation, analyse};
pub use advice::hint::hint;
pub use advice::scope::Scope;
pub use cpu::{Cpu, CpuLevel, CpuSetup};
pub use eval::weights::Aim;
pub use movegen::keys::{Keystroke, Plan};
pub use review::{GradedMove, MoveGrade, Reason, Review, ReviewProgress, review};
