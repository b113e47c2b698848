//! What a line asks of the player's hands, and whether it is fit to be shown as the solution.

use std::collections::HashSet;

use minofall::engine::board::Board;
use minofall::engine::movegen::moves::{self, Turns};
use minofall::game::{Matrix, Piece, Placement, Spin, Start, Turn, rotation};
use minofall::learn::Target;
use minofall::learn::target::Run;

use crate::games;

/// Rating points.
const EACH_PIECE: u32 = 110;
const HOLD: u32 = 70;
const TUCK: u32 = 130;
const SPIN: u32 = 220;
const KICK: u32 = 360;

/// Rating points for the pieces beyond two, for holding, and for each piece that can't just be dropped.
pub fn points(start: &Start, line: &[Placement]) -> u32 {
    let mut position = games::position(start);
    let (mut points, mut holds) = (EACH_PIECE * (line.len() as u32 - 2), false);
    for &placement in line {
        holds |= position.queue().next() != Some(placement.piece.shape);
        let least = if placement.spin == Spin::None { 0 } else { SPIN };
        points += way_in(position.matrix(), placement.piece).max(least);
        position.place(placement);
    }
    points + HOLD * u32::from(holds)
}

fn way_in(matrix: &Matrix, piece: Piece) -> u32 {
    if !Board::of(matrix).covers(piece) {
        return 0;
    }
    if slides_out(matrix, piece) {
        return TUCK;
    }
    let turned = |piece| [Turn::Left, Turn::Right].map(|turn| rotation::turned_in_box(piece, turn));
    // An S, Z or I fills the same cells in two orientations, whose boxes differ.
    let opposite = rotation::turned_in_box(piece, Turn::Half);
    let twins = [(0, 0), (0, 1), (0, -1), (1, 0), (-1, 0)].map(|(dx, dy)| opposite.moved(dx, dy));
    let alike = twins.into_iter().filter(|twin| twin.sorted_cells() == piece.sorted_cells()).chain([piece]);
    if alike.flat_map(turned).any(|before| slides_out(matrix, before)) { SPIN } else { KICK }
}

/// Whether moving sideways and up brings it under open sky.
fn slides_out(matrix: &Matrix, piece: Piece) -> bool {
    let board = Board::of(matrix);
    let (mut seen, mut frontier) = (HashSet::new(), vec![piece]);
    while let Some(piece) = frontier.pop() {
        if !matrix.fits(piece) || !seen.insert(piece) {
            continue;
        }
        if !board.covers(piece) {
            return true;
        }
        frontier.extend([piece.moved(-1, 0), piece.moved(1, 0), piece.moved(0, 1)]);
    }
    false
}

/// It needs no piece after the queue and no mini, leaves the stack little worse, and wastes no piece.
pub fn is_fit_to_show(start: &Start, target: &Target, line: &[Placement]) -> bool {
    let is_in_order = line.iter().map(|placement| placement.piece.shape).eq(start.queue.iter().copied());
    let (before, after) = (Run::new(start), Run::along(start, line));
    (is_in_order || after.pieces_left() > 0)
        && line.iter().all(|placement| placement.spin != Spin::Mini)
        && after.holes() <= before.holes() + 1
        && (0..line.len()).filter(|&index| is_idle(start, target, line, index)).count() <= line.len() / 5
}

/// Whether the line would do as well if this piece were never dealt.
fn is_idle(start: &Start, target: &Target, line: &[Placement], index: usize) -> bool {
    let mut run = Run::new(start);
    for placement in [&line[..index], &line[index + 1..]].concat() {
        if !moves::placements(&run.board, placement.piece.shape, Turns::Quarter).contains(&placement) {
            return false;
        }
        run = run.after(placement);
    }
    target.is_met(&run)
}
