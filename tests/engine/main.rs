//! The engine: its moves and evaluation, the CPU, review, and both sides of the Tetris Bot Protocol.

mod bot;
mod cpu;
mod duel;
mod evaluation;
mod moves;
mod players;
mod review;
