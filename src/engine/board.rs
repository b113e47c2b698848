//! The search's matrix: one word per column.

use std::array;

use crate::game::{Matrix, Piece, WIDTH};

/// One word per column, with bit y for row y.
pub type Columns = [u32; WIDTH];

/// The lowest 32 rows of a matrix, without colours. Shapes spawn at row 20, so play never depends on the rest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Board {
    pub columns: Columns,
}

impl Board {
    pub fn of(matrix: &Matrix) -> Board {
        let rows = &matrix.row_bits()[..u32::BITS as usize];
        Board {
            columns: array::from_fn(|x| rows.iter().rev().fold(0, |bits, row| bits << 1 | u32::from(row >> x & 1))),
        }
    }

    #[inline(always)]
    pub fn put(&mut self, piece: Piece) {
        for (dx, dy) in piece.shape.offsets(piece.orientation) {
            self.columns[(piece.x + dx) as usize] |= 1u32.unbounded_shl((piece.y + dy) as u32);
        }
    }

    /// A bit for each full row.
    #[inline(always)]
    pub fn full_rows(&self) -> u32 {
        self.columns.iter().fold(!0, |rows, column| rows & column)
    }

    /// Removes these rows and lets the rest down. Returns how many there were.
    #[inline(always)]
    pub fn remove(&mut self, mut rows: u32) -> u32 {
        let mut removed = 0;
        while rows != 0 {
            let below = (1 << rows.trailing_zeros()) - 1;
            for column in &mut self.columns {
                *column = *column & below | *column >> 1 & !below;
            }
            rows = rows >> 1 & !below;
            removed += 1;
        }
        removed
    }

    /// Pushes in full rows from below.
    pub fn raise(&mut self, rows: u32) {
        for column in &mut self.columns {
            *column = !(!*column << rows);
        }
    }

    /// The number of rows up to the highest filled cell.
    #[inline(always)]
    pub fn height(&self) -> u32 {
        height(union(&self.columns))
    }

    /// Each column filled from its highest cell down: the board as a straight drop meets it.
    #[inline(always)]
    pub fn skyline(&self) -> Columns {
        let mut skyline = self.columns;
        for column in &mut skyline {
            for reach in [1, 2, 4, 8, 16] {
                *column |= *column >> reach;
            }
        }
        skyline
    }

    /// Whether something lies above one of the piece's cells, so that it takes a tuck or a spin to get there.
    #[inline(always)]
    pub fn covers(&self, piece: Piece) -> bool {
        let above = |(dx, dy)| self.columns[(piece.x + dx) as usize].unbounded_shr((piece.y + dy) as u32);
        piece.shape.offsets(piece.orientation).into_iter().fold(0, |cells, offset: (i8, i8)| cells | above(offset)) != 0
    }
}

#[inline(always)]
pub fn height(column: u32) -> u32 {
    u32::BITS - column.leading_zeros()
}

/// A bit for each row in which any column has one.
#[inline(always)]
pub fn union(columns: &[u32]) -> u32 {
    columns.iter().fold(0, |rows, column| rows | column)
}

/// The number of set bits.
#[inline(always)]
pub fn count(columns: &[u32]) -> u32 {
    columns.iter().map(|column| column.count_ones()).sum()
}

/// The places of a word's set bits, lowest first.
#[inline(always)]
pub fn bits(mut word: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let place = (word != 0).then(|| word.trailing_zeros());
        word &= word.wrapping_sub(1);
        place
    })
}
