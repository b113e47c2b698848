//! Places where a T could spin in. They look like holes, so the evaluation has to know them.

use super::board::{Board, Columns};
use crate::game::{Orientation, Piece, Shape, WIDTH};

/// A T in a slot of this board, if there is one. `skyline` is the board's.
#[inline(always)]
pub fn find(board: &Board, skyline: &Columns) -> Option<Piece> {
    let filled = &board.columns;
    // Both kinds have an empty cell right under a filled one, at the foot of a cliff. Most boards fail here.
    let mut eaves = 0u32;
    for x in 0..WIDTH - 1 {
        let roofed = |x: usize| !filled[x] & filled[x] >> 1;
        eaves |= roofed(x) & !skyline[x + 1] | roofed(x + 1) & !skyline[x];
    }
    if eaves == 0 {
        return None;
    }
    (1..WIDTH - 1)
        .find_map(|x| beside(filled, skyline, x, x - 1, x + 1).or_else(|| beside(filled, skyline, x, x + 1, x - 1)))
}

/// A slot that is entered down column `x`, with its roof in the column `roof` and open sky in the column `open`.
///
/// ```text
///  flat       upright
///  # . .      ? # . .
///  T T T      ? . . .
///  # T #      # T # ?
///             ? T T ?
///             # T ? ?
/// ```
#[inline(always)]
fn beside(filled: &Columns, skyline: &Columns, x: usize, roof: usize, open: usize) -> Option<Piece> {
    let t = |orientation, x: usize, rows: u32| Piece {
        shape: Shape::T,
        orientation,
        x: x as i8,
        y: rows.trailing_zeros() as i8,
    };
    let eave = !filled[roof] & filled[roof] >> 1 & !skyline[x] & !skyline[open];
    if eave == 0 {
        return None;
    }
    let flat = eave & (filled[roof] & filled[open] & !skyline[x]) << 1;
    if flat != 0 {
        return Some(t(Orientation::South, x, flat));
    }
    let wall = filled.get((2 * roof).wrapping_sub(x)).copied().unwrap_or(!0);
    let shaft = !filled[roof] & wall;
    let rests = filled[roof] << 2 | 0b10 | filled[x] << 1;
    let upright = eave >> 2 & (shaft & filled[x]) >> 1 & !filled[roof] & !filled[x] & shaft << 1 & rests;
    (upright != 0).then(|| t(if roof < x { Orientation::East } else { Orientation::West }, roof, upright))
}
