//! Counting placement sequences, which checks and times the move generator.

use std::ops::Range;

use super::moves::{Counter, Movement, Moves, Turns};
use crate::engine::board::Board;
use crate::engine::simd::accelerated;
use crate::game::{Piece, Shape};

/// So many shapes are counted in about a millisecond.
const UNREPORTED_SHAPES: usize = 4;

/// How many ways there are to place these shapes in order, with no hold or half turns. Equal cells count once.
pub fn perft(board: &Board, queue: &[Shape]) -> u64 {
    let movement = Movement::from(Turns::Quarter);
    sequences(board, queue, &mut Counter::new(&movement), &mut Vec::new())
}

/// `boards` is kept for its memory.
fn sequences(board: &Board, queue: &[Shape], counter: &mut Counter, boards: &mut Vec<Board>) -> u64 {
    let Some((&shape, rest)) = queue.split_first() else { return 1 };
    let moves = Moves::find(board, shape, Turns::Quarter);
    if let [last] = *rest {
        boards.clear();
        accelerated(
            #[inline(always)]
            || {
                moves.for_each_piece(
                    #[inline(always)]
                    |piece| boards.push(after(board, piece)),
                )
            },
        );
        return counter.count(boards, last);
    }
    let mut count = 0;
    moves.for_each_piece(|piece| count += sequences(&after(board, piece), rest, counter, boards));
    count
}

/// As [`perft`]. Now and then `progress` is told the count so far, and what share of the work that is, roughly.
pub fn perft_reporting(board: &Board, queue: &[Shape], mut progress: impl FnMut(u64, f64)) -> u64 {
    let mut sequences = 0;
    in_parts(board, queue, 0.0..1.0, &mut |part, share| {
        sequences += part;
        progress(sequences, share);
    });
    sequences
}

/// Each placement gets an equal part of its board's `share`.
fn in_parts(board: &Board, queue: &[Shape], share: Range<f64>, take: &mut impl FnMut(u64, f64)) {
    if queue.len() <= UNREPORTED_SHAPES {
        return take(perft(board, queue), share.end);
    }
    let moves = Moves::find(board, queue[0], Turns::Quarter);
    let each = (share.end - share.start) / f64::from(moves.count());
    let mut from = share.start;
    moves.for_each_piece(|piece| {
        in_parts(&after(board, piece), &queue[1..], from..from + each, take);
        from += each;
    });
}

#[inline(always)]
fn after(board: &Board, piece: Piece) -> Board {
    let mut next = *board;
    next.put(piece);
    next.remove(next.full_rows());
    next
}
