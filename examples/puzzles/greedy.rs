//! A careless player who owes nothing to the engine.

use std::cmp::Reverse;

use minofall::engine::movegen::moves::{self, Turns};
use minofall::game::Placement;
use minofall::learn::puzzles::Puzzle;
use minofall::learn::target::Run;

/// Each piece is dropped as it comes: for the fewest holes, then the most lines, then as low as it goes.
pub fn solves(puzzle: &Puzzle) -> bool {
    let mut run = Run::new(&puzzle.start);
    for &shape in puzzle.start.queue.iter() {
        let drops = moves::placements(&run.board, shape, Turns::Quarter).into_iter();
        let looks = |drop: &Placement| {
            let (after, cells) = (run.after(*drop), drop.piece.sorted_cells());
            (
                after.holes(),
                Reverse(after.tally.lines),
                cells.iter().map(|&(_, y)| i32::from(y)).sum::<i32>(),
                cells,
                drop.spin,
            )
        };
        let Some(drop) = drops.filter(|drop| !run.board.covers(drop.piece)).min_by_key(looks) else { break };
        run = run.after(drop);
        if puzzle.target.is_met(&run) {
            return true;
        }
    }
    false
}
