//! Wells four columns wide. With a few cells in one, every piece can fill a row, and so go on with a combo.

use std::ops::Range;

use super::board::{self, Board};
use super::eval::weights::Aim;
use crate::game::{FIELD_HEIGHT, Position, WELL, WIDTH};

const WELL_WIDTH: usize = 4;
/// How many places a well has.
pub const PLACES: usize = WIDTH - WELL_WIDTH + 1;
/// Players leave three or six. With more it is a stack like any other.
const MOST_RESIDUE: u32 = 7;
/// With fewer rows beside the well, a combo is about to end anyway.
const LEAST_COMBO_ROWS: u32 = 3;

/// How many rows in a row are full beside the well that begins at this column, from its floor or the garbage up. `None`
/// if it has too many cells to be a well.
pub fn depth(board: &Board, left: usize, garbage_rows: u32) -> Option<u32> {
    let (well, sides) = (left..left + WELL_WIDTH, (0..left).chain(left + WELL_WIDTH..WIDTH));
    let floor = board::intersection(&inside(&board.filled_in(), &well, u32::MAX).columns).count_ones();
    let above = board.columns.map(|column| column.unbounded_shr(floor.max(garbage_rows)));
    let ready = sides.fold(u32::MAX, |rows, x| rows & above[x]);
    (board::count(&above[well]) <= MOST_RESIDUE).then(|| ready.trailing_ones())
}

/// Whether a combo goes on in a well that is still deep enough to play for.
pub fn is_in_combo(position: &Position) -> bool {
    let (board, garbage) = (Board::of(position.matrix()), position.matrix().garbage_rows());
    position.chain().clears > 0 && (0..PLACES).any(|left| depth(&board, left, garbage) >= Some(LEAST_COMBO_ROWS))
}

impl Aim {
    /// Where combos pay, one that goes on in a four-wide well comes before all else.
    pub fn in_position(self, position: &Position) -> Aim {
        if self == Aim::Spins && is_in_combo(position) { Aim::Combo } else { self }
    }
}

/// The board with every column outside a well made the same.
fn inside(board: &Board, well: &Range<usize>, others: u32) -> Board {
    Board { columns: std::array::from_fn(|x| if well.contains(&x) { board.columns[x] } else { others }) }
}

/// A board under rules that have walls, with those so many rows above what lies between them. In the game they grow back
/// after each clear, and the rows where they stand alone are all alike.
pub(super) fn with_walls(board: &Board, rows_above: u32) -> Board {
    let well = WELL.start as usize..WELL.end as usize;
    let height = (inside(board, &well, 0).height() + rows_above).min(FIELD_HEIGHT as u32);
    inside(board, &well, (1 << height) - 1)
}
