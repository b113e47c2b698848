//! The pieces of something to build, and the matrix that they go on.
//!
//! It is kept as one tall diagram in which no row ever clears. A piece has one place there whatever the order,
//! and its place on the matrix follows from the rows that have cleared so far.

use crate::engine::board::{self, Board};
use crate::game::{Cell, Matrix, Piece, Placement, Shape, Spin};

/// One piece of a diagram.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Part {
    pub shape: Shape,
    pub cells: Board,
    pub stage: u8,
    /// The lines that it clears, if it is a T that spins.
    pub spins: Option<u8>,
}

impl Part {
    pub fn plain(shape: Shape, cells: Board) -> Part {
        Part { shape, cells, stage: 0, spins: None }
    }

    /// Whether a placement of it that clears so many lines is the T-spin that it should be, if any.
    pub fn is_as_promised(&self, placement: Placement, lines: u8) -> bool {
        self.spins.is_none_or(|promised| placement.spin == Spin::Full && promised == lines)
    }

    pub fn mirrored(mut self) -> Part {
        self.cells.columns.reverse();
        self.shape = self.shape.mirrored();
        self
    }
}

/// A matrix on which a diagram is being built.
#[derive(Clone, Copy, Debug, Default)]
pub struct Site {
    pub board: Board,
    /// The garbage rows that the diagram stands on.
    pub floor: u32,
    /// A bit for each row of the diagram that has cleared.
    pub cleared: u32,
}

impl Site {
    pub fn of(matrix: &Matrix) -> Site {
        let floor = matrix.rows().iter().take_while(|row| row.contains(&Cell::Garbage)).count() as u32;
        Site { board: Board::of(matrix), floor, cleared: 0 }
    }

    /// One whose diagram begins at the bottom row, so that garbage clears like any other.
    pub fn on(board: Board) -> Site {
        Site { board, ..Site::default() }
    }

    /// The cells above the floor.
    pub fn stack(&self) -> Board {
        Board { columns: self.board.columns.map(|column| column & u32::MAX.unbounded_shl(self.floor)) }
    }

    pub fn is_bare(&self) -> bool {
        self.board.height() <= self.floor
    }

    /// Where some cells of the diagram are now. Those in cleared rows are gone.
    pub fn show(&self, mut cells: Board) -> Board {
        cells.remove(self.cleared);
        Board { columns: cells.columns.map(|column| column.unbounded_shl(self.floor)) }
    }

    /// Which of the parts this piece is.
    pub fn find(&self, parts: &[Part], piece: Piece) -> Option<usize> {
        parts.iter().position(|part| part.shape == piece.shape && self.show(part.cells) == Board::of_piece(piece))
    }

    /// Locks a piece, and returns how many rows above the floor it clears.
    pub fn put(&mut self, piece: Piece) -> u8 {
        self.board.put(piece);
        let full = self.board.full_rows() & u32::MAX.unbounded_shl(self.floor);
        self.cleared |= in_diagram(full.unbounded_shr(self.floor), self.cleared);
        self.board.remove(full) as u8
    }
}

/// Where some rows are in a diagram, of which the `cleared` rows are gone.
pub fn in_diagram(mut rows: u32, cleared: u32) -> u32 {
    for y in board::bits(cleared.into()) {
        let below = (1 << y) - 1;
        rows = rows & below | (rows & !below) << 1;
    }
    rows
}

/// The cells of all these boards.
pub fn joined(boards: impl IntoIterator<Item = Board>) -> Board {
    let join = |all: Board, one: Board| Board { columns: std::array::from_fn(|x| all.columns[x] | one.columns[x]) };
    boards.into_iter().fold(Board::default(), join)
}

/// A bit for each part of the first few stages.
pub fn of_stages(parts: &[Part], stages: usize) -> u32 {
    let count = parts.partition_point(|part| usize::from(part.stage) < stages);
    !u32::MAX.unbounded_shl(count as u32)
}
