//! Where a shape can go, and the keys that take it there.
//!
//! [`moves`] finds placements on a board with no clock, and [`mobility`] does so at any speed of falling.
//! [`routes`] and [`retro`] find the [`keys`] for one by trying them on a real game. [`perft`] checks and times it all.

mod flood;
pub mod keys;
mod lying;
pub mod mobility;
pub mod moves;
pub mod perft;
mod places;
pub mod retro;
pub mod routes;
mod tables;
