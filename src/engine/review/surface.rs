//! The things on a board that a player has names for: wells, cliffs and T-spin slots.

use super::playout::Cells;
use crate::engine::board::{Board, column_height};
use crate::engine::movegen::mobility::Mobility;
use crate::engine::movegen::moves::Turns;
use crate::game::{Piece, Placement, Shape, Spin, WIDTH};

pub(super) fn heights(board: &Board) -> [i8; WIDTH] {
    board.columns.map(|column| column_height(column) as i8)
}

/// Empty cells of one column, one above the other.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Shaft {
    pub x: i8,
    pub floor: i8,
    pub depth: i8,
}

impl Shaft {
    pub fn cells(self) -> Cells {
        (self.floor..self.floor + self.depth).map(|y| (self.x, y)).collect()
    }
}

/// The open column in which an I would clear most lines, as deep as there are rows that lack only that column.
pub(super) fn well(board: &Board) -> Option<Shaft> {
    let shafts = (0..).zip(heights(board)).map(|(x, floor)| {
        let others = (0..).zip(board.columns).filter(|&(other, _)| other != x);
        let ready = others.fold(!0, |rows: u32, (_, column)| rows & column);
        Shaft { x, floor, depth: ready.unbounded_shr(floor as u32).trailing_ones() as i8 }
    });
    shafts.filter(|shaft| shaft.depth > 0).max_by_key(|shaft| shaft.depth)
}

/// The columns that lie below both neighbours, as deep as the lower of those.
pub(super) fn pits(board: &Board) -> Vec<Shaft> {
    let heights = heights(board);
    let at = |x: i8| heights.get(x as usize).copied().unwrap_or(i8::MAX);
    let shafts = (0..WIDTH as i8).map(|x| Shaft { x, floor: at(x), depth: at(x - 1).min(at(x + 1)) - at(x) });
    shafts.filter(|shaft| shaft.depth > 0).collect()
}

/// For each two neighbours that differ in height, the cells by which one is lower, and the higher one's column. A well
/// is meant to be low, so it has no part in this. Until a row is ready, any pit that reaches the lowest row may be one.
pub(super) fn cliffs(board: &Board) -> Vec<(Shaft, i8)> {
    let (heights, well) = (heights(board), well(board).map(|well| well.x));
    let cliffs = (0..).zip(heights.windows(2)).map(|(x, pair)| {
        let (low, high) = if pair[0] < pair[1] { (x, x + 1) } else { (x + 1, x) };
        (Shaft { x: low, floor: pair[0].min(pair[1]), depth: (pair[0] - pair[1]).abs() }, high)
    });
    let lowest = heights.into_iter().min();
    let deepest: Vec<i8> = pits(board).iter().filter(|pit| Some(pit.floor) == lowest).map(|pit| pit.x).collect();
    let is_well = |x| well.map_or(deepest.contains(&x), |well| well == x);
    cliffs.filter(|(shaft, _)| shaft.depth > 0 && !is_well(shaft.x)).collect()
}

/// The T-spin that would clear most lines, and how many.
pub(super) fn slot(board: &Board, mobility: Mobility) -> Option<(Placement, u32)> {
    let spins = mobility.placements(board, Shape::T, Turns::Quarter).into_iter().filter(|t| t.spin == Spin::Full);
    let cleared = spins.map(|t| {
        let mut board = *board;
        board.put(t.piece);
        (t, board.full_rows().count_ones())
    });
    cleared.filter(|&(_, lines)| lines > 0).max_by_key(|&(_, lines)| lines)
}

/// Whether this T stands in the slot of a triple: it is walled in at its top, and its rows can all still be filled.
pub(super) fn is_triple_slot(board: &Board, t: Piece) -> bool {
    let (cells, heights) = (t.cells(), heights(board));
    let is_solid = |x: i8, y: i8| board.columns.get(x as usize).is_none_or(|column| column >> y & 1 == 1);
    let can_fill = |x: i8, y: i8| is_solid(x, y) || cells.contains(&(x, y)) || heights[x as usize] <= y;
    let is_walled = |&(x, y): &(i8, i8)| y == t.bottom() + 2 && is_solid(x - 1, y) && is_solid(x + 1, y);
    cells.iter().any(is_walled) && cells.iter().all(|&(_, y)| (0..WIDTH as i8).all(|x| can_fill(x, y)))
}

/// Whether a shape can be dropped somewhere without covering a cell.
pub(super) fn has_place_for(board: &Board, shape: Shape, mobility: Mobility) -> bool {
    let placements = mobility.placements(board, shape, Turns::Quarter);
    placements.iter().any(|placement| board.shaded_by(placement.piece) == Board::default())
}
