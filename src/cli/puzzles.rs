//! `minofall puzzles`: print the built-in puzzles.

use serde_json::json;

use super::{Failure, print};
use crate::formats::tbp::Move;
use crate::game::Shape;
use crate::learn::puzzles;

pub fn run() -> Result<(), Failure> {
    puzzles::all().iter().try_for_each(|puzzle| {
        let queue = Shape::letters(puzzle.start.queue.iter().copied());
        let solution: Vec<Move> = puzzle.solution.iter().map(|&placement| placement.into()).collect();
        print(json!({
            "id": puzzle.id,
            "theme": puzzle.theme.key(),
            "rating": puzzle.rating,
            "start": {"board": puzzle.rows(), "queue": queue, "hold": puzzle.start.hold},
            "goal": puzzle.target,
            "solution": solution,
        }))
    })
}
