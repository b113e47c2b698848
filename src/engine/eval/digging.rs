//! What stands between a stack and the holes of its garbage. Like `surface`, it has no branch.
//!
//! The garbage rows are taken from the top. A row is *in the way* of one if it has a cell over that one's hole, or over
//! a gap in another row that is in the way. All such rows have to be filled before the hole can be.

use std::array;

use super::features::{Counter, Feature, Feature::*};
use crate::engine::board::{self, Columns, at, mask};
use crate::game::WIDTH;

/// For each of the top four garbage rows.
const PIECES: [Feature; 4] = [Pieces1, Pieces2, Pieces3, Pieces4];
const PINCHED: [Feature; 4] = [Pinched1, Pinched2, Pinched3, Pinched4];
const SHAFT: [Feature; 4] = [Shaft1, Shaft2, Shaft3, Shaft4];

/// `garbage` has a bit for each garbage row. They are the lowest.
#[inline(always)]
pub fn count(filled: &Columns, garbage: u32, counter: &mut impl Counter) {
    let (mut needed, mut arrears) = (0, 0);
    unrolled!(DEPTH in [0 1 2 3], {
        let row = (garbage + 1) >> (DEPTH + 1);
        // Twice is nearly always enough.
        needed = with_covers(filled, with_covers(filled, needed | row));
        let (in_way, walled) = (needed & !garbage, walled_in(filled, row) & !garbage);
        let pieces = pieces_to_fill(filled, in_way);
        counter.add(PIECES[DEPTH], pieces);
        counter.add(PINCHED[DEPTH], (walled & in_way).count_ones().min(3) as i32);
        counter.add(SHAFT[DEPTH], (walled & !in_way).count_ones().min(3) as i32);
        if DEPTH == 0 {
            counter.add(RowsInWay, in_way.count_ones() as i32);
        }
        arrears = arrears.max(pieces - DEPTH as i32);
    });
    counter.add(RowsInWayOfFour, (needed & !garbage).count_ones() as i32);
    counter.add(Arrears, arrears);
}

/// These rows, and all that have a cell over a gap in one.
#[inline(always)]
fn with_covers(filled: &Columns, rows: u32) -> u32 {
    let covers: Columns = array::from_fn(|x| filled[x] & (rows & !filled[x]).wrapping_neg());
    rows | board::union(&covers)
}

/// The rows in which the column of this row's hole is a gap one cell wide.
#[inline(always)]
fn walled_in(filled: &Columns, row: u32) -> u32 {
    let mut rows = 0;
    unrolled!(X in [0 1 2 3 4 5 6 7 8 9], {
        let has_hole = mask(!filled[X] & row != 0);
        rows |= has_hole & !filled[X] & at(filled, X.wrapping_sub(1)) & at(filled, X + 1);
    });
    rows
}

/// The pieces that it takes to fill these rows, at four cells each. None reaches into two pockets.
#[inline(always)]
fn pieces_to_fill(filled: &Columns, rows: u32) -> i32 {
    let gaps: [u32; WIDTH + 1] = array::from_fn(|x| filled.get(x).map_or(0, |column| rows & !column));
    let mut cells = 0;
    unrolled!(X in [0 1 2 3 4 5 6 7 8 9], {
        // At a pocket's end its cells are rounded up to whole pieces.
        let rounding = (mask(gaps[X] & gaps[X + 1] == 0) & 3) as i32;
        cells = (cells + gaps[X].count_ones() as i32 + rounding) & !rounding;
    });
    cells / 4
}
