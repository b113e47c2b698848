//! Counting placement sequences, which checks and times the move generator.

use super::moves::{Moves, Turns};
use crate::engine::board::Board;
use crate::engine::simd::accelerated;
use crate::game::Shape;

/// How many ways there are to place these shapes in order, with no hold or half turns. Equal cells count once.
pub fn perft(board: &Board, queue: &[Shape]) -> u64 {
    let Some((&shape, rest)) = queue.split_first() else { return 1 };
    let moves = Moves::find(board, shape, Turns::Quarter);
    if rest.is_empty() {
        return accelerated(
            #[inline(always)]
            || moves.count().into(),
        );
    }
    let mut sequences = 0;
    moves.for_each_piece(|piece| {
        let mut next = *board;
        next.put(piece);
        next.remove(next.full_rows());
        sequences += perft(&next, rest);
    });
    sequences
}
