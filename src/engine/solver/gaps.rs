//! The cells that a perfect clear has yet to fill, in one word.

use std::array;

use crate::engine::board::Board;
use crate::game::{Piece, WIDTH};

/// The most lines that a perfect clear may take.
pub const MAX_LINES: u32 = 6;

/// How far apart two neighbours in a row are, in bits.
pub const STRIDE: u32 = MAX_LINES;
/// The cells of the first column.
pub const COLUMN: u64 = (1 << STRIDE) - 1;
/// The cells of the lowest row.
pub const ROW: u64 = ((1 << (STRIDE * WIDTH as u32)) - 1) / COLUMN;

/// Bit `STRIDE * x + y` is set where that cell is still to fill. Every row up to the highest has such a cell, since a
/// row without one has been cleared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Gaps(pub u64);

impl Gaps {
    pub const NONE: Gaps = Gaps(0);

    /// The gaps in the lowest `lines` rows, if nothing lies above those and whole pieces could fill them.
    pub fn of(board: &Board, lines: u32) -> Option<Gaps> {
        if lines > MAX_LINES || board.height() > lines {
            return None;
        }
        let rows = (1 << lines) - 1;
        let cells = board.columns.iter().rev().fold(0, |cells, column| cells << STRIDE | u64::from(!column & rows));
        cells.count_ones().is_multiple_of(4).then(|| Gaps(cells).filled(0))
    }

    /// How many pieces it takes to fill them.
    #[inline(always)]
    pub fn pieces(self) -> usize {
        self.0.count_ones() as usize / 4
    }

    /// Each column's bits as the number of its gaps.
    #[inline(always)]
    pub fn per_column(self) -> u64 {
        let (pairs, lowest_pair) = (self.0 - (self.0 >> 1 & (ROW * 0b01_0101)), ROW * 0b11);
        (pairs & lowest_pair) + (pairs >> 2 & lowest_pair) + (pairs >> 4 & lowest_pair)
    }

    /// A bit for each row that has a gap.
    #[inline(always)]
    fn rows(self) -> u64 {
        let five = self.0 | self.0 >> (5 * STRIDE);
        let pairs = five | five >> STRIDE;
        (pairs | pairs >> (2 * STRIDE) | five >> (4 * STRIDE)) & COLUMN
    }

    /// How many lines are left to clear.
    #[inline(always)]
    pub fn lines(self) -> u32 {
        u64::BITS - self.rows().leading_zeros()
    }

    /// What is left when these cells are filled and full rows cleared.
    #[inline(always)]
    pub fn filled(self, cells: u64) -> Gaps {
        let mut gaps = self.0 & !cells;
        let mut rows = Gaps(gaps).rows();
        while rows & (rows + 1) != 0 {
            let below = rows & !(rows + 1);
            rows = below | (rows ^ below) >> 1;
            let kept = gaps & (below * ROW);
            gaps = kept | (gaps ^ kept) >> 1;
        }
        Gaps(gaps)
    }

    /// What is left after a piece, unless it sticks out above the lines.
    #[inline(always)]
    pub fn after(self, piece: Piece) -> Option<Gaps> {
        let (lines, mut cells) = (self.lines() as i8, 0);
        for (dx, dy) in piece.shape.offsets(piece.orientation) {
            if piece.y + dy >= lines {
                return None;
            }
            cells |= 1 << (STRIDE as i8 * (piece.x + dx) + piece.y + dy);
        }
        Some(self.filled(cells))
    }

    /// The gaps that have a filled cell somewhere above them.
    #[inline(always)]
    pub fn covered(self) -> u64 {
        let mut shaded = (ROW * self.rows()) ^ self.0;
        for reach in [1, 2, 4] {
            shaded |= shaded >> reach & (ROW * (COLUMN >> reach));
        }
        self.0 & shaded
    }

    #[inline(always)]
    pub fn board(self) -> Board {
        let filled = (ROW * self.rows()) ^ self.0;
        Board { columns: array::from_fn(|x| (filled >> (STRIDE * x as u32) & COLUMN) as u32) }
    }
}
