//! The place where a piece belongs, among rows that may clear before it gets there.

use crate::engine::board::{self, Board, cells_of};
use crate::engine::building::Part;
use crate::game::{HEIGHT, Matrix, Piece, Shape, WIDTH};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outline {
    pub shape: Shape,
    /// Sorted. Rows that are still to clear may lie between them.
    pub cells: [(i8, i8); 4],
}

impl Outline {
    pub fn of(piece: Piece) -> Outline {
        Outline { shape: piece.shape, cells: piece.sorted_cells() }
    }

    /// That of four cells.
    pub fn of_cells(shape: Shape, cells: &Board) -> Option<Outline> {
        Some(Outline { shape, cells: cells_of(cells).try_into().ok()? })
    }

    pub(in crate::learn) fn part(self) -> Part {
        let mut cells = Board::default();
        for (x, y) in self.cells {
            cells.columns[x as usize] |= 1u32.unbounded_shl(y as u32);
        }
        Part::plain(self.shape, cells)
    }

    /// Whether no row that is still to clear runs through it.
    pub fn is_whole(&self) -> bool {
        let rows = board::union(&self.part().cells.columns);
        rows.count_ones() + rows.leading_zeros() + rows.trailing_zeros() == u32::BITS
    }

    pub(in crate::learn) fn mirrored(self) -> Outline {
        let mut cells = self.cells.map(|(x, y)| (WIDTH as i8 - 1 - x, y));
        cells.sort_unstable();
        Outline { shape: self.shape.mirrored(), cells }
    }

    /// Where it lies once these rows are gone.
    pub(super) fn after_clearing(self, rows: &[i8]) -> Outline {
        let below = |y: i8| rows.iter().filter(|&&row| row < y).count() as i8;
        Outline { cells: self.cells.map(|(x, y)| (x, y - below(y))), ..self }
    }
}

/// A line of pieces as one picture on the matrix that it starts from, in which the rows that clear on the way stay.
pub fn unfolded(start: &Matrix, line: impl IntoIterator<Item = Piece>) -> Vec<Outline> {
    let mut matrix = start.clone();
    // The row of the picture that each row of the matrix is.
    let mut rows: Vec<i8> = (0..2 * HEIGHT as i8).collect();
    let mut outlines = Vec::new();
    for piece in line {
        let cells = piece.sorted_cells().map(|(x, y)| (x, rows.get(y as usize).copied().unwrap_or(i8::MAX)));
        outlines.push(Outline { shape: piece.shape, cells });
        matrix.put(piece);
        for (gone, _) in matrix.clear_full_rows().into_iter().rev() {
            rows.remove(gone as usize);
            rows.push(i8::MAX);
        }
    }
    outlines
}
