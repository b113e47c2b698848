//! The engine: its moves and evaluation, the CPU, review, and both sides of the Tetris Bot Protocol.

mod analysis;
mod book;
mod bot;
#[allow(dead_code, reason = "the tuner uses the rest")]
mod cheese;
mod cpu;
mod digging;
mod duel;
mod evaluation;
mod four_wide;
#[path = "../../examples/puzzles/greedy.rs"]
mod greedy;
mod habits;
mod league;
mod moves;
mod other_rules;
mod players;
mod puzzle_ratings;
mod puzzles;
mod records;
mod retro;
mod retro_review;
mod review;
mod review_advice;
mod review_cases;
mod review_matches;
mod review_reasons;
mod review_threads;
mod review_time;
mod review_verdicts;
mod ruleset;
mod solve_inputs;
mod solver;
mod top_out;
mod value;
