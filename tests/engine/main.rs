//! The engine: its moves and evaluation, the CPU, review, and both sides of the Tetris Bot Protocol.

mod analysis;
mod book;
mod bot;
mod cpu;
mod duel;
mod evaluation;
#[path = "../../examples/puzzles/greedy.rs"]
mod greedy;
mod habits;
mod moves;
mod players;
mod puzzle_ratings;
mod puzzles;
mod review;
mod review_advice;
mod review_cases;
mod review_time;
mod solver;
