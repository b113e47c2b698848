//! The grid of locked cells.

use std::fmt;

use super::joints::Joints;
use super::{Piece, Shape};

/// Columns in the matrix.
pub const WIDTH: usize = 10;
/// Rows in the matrix, those above the playfield included.
pub const HEIGHT: usize = 40;
/// Rows in the playfield.
pub const FIELD_HEIGHT: usize = 20;

const FULL: u16 = (1 << WIDTH) - 1;

/// What fills one place in the matrix.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Cell {
    /// Nothing.
    #[default]
    Empty,
    /// Part of a locked shape.
    Shape(Shape),
    /// Garbage.
    Garbage,
}

impl Cell {
    /// `.` for empty, `X` for garbage, or the shape's letter.
    pub const fn letter(self) -> char {
        match self {
            Cell::Empty => '.',
            Cell::Shape(shape) => shape.letter(),
            Cell::Garbage => 'X',
        }
    }

    /// The inverse of [`Cell::letter`], in either case.
    pub fn from_letter(letter: char) -> Option<Cell> {
        match letter {
            '.' => Some(Cell::Empty),
            'X' | 'x' => Some(Cell::Garbage),
            _ => Shape::from_letter(letter).map(Cell::Shape),
        }
    }
}

/// One row, from left to right.
pub type Row = [Cell; WIDTH];

/// Why some lines of text are no matrix. Rows are counted from 1 at the top.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RowError {
    /// There are more rows than the matrix has.
    TooMany,
    /// The row with this number is too long or too short.
    Width(usize),
    /// The row with this number holds a character that is no cell.
    Letter(usize, char),
}

/// The 10 × 40 grid. x runs from the left and y from the floor.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Matrix {
    rows: [Row; HEIGHT],
    /// Bit x of entry y mirrors whether that cell is filled, so that a row is tested at once.
    filled: [u16; HEIGHT],
    joints: Joints<HEIGHT>,
}

impl Default for Matrix {
    fn default() -> Matrix {
        Matrix { rows: [[Cell::Empty; WIDTH]; HEIGHT], filled: [0; HEIGHT], joints: Joints::none() }
    }
}

impl fmt::Debug for Matrix {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.to_text()).finish()
    }
}

impl Matrix {
    /// Reads rows of [`Cell::letter`]s that run from the top down and end at the floor.
    ///
    /// # Errors
    ///
    /// If there are more than 40 rows, or a row is not ten such letters.
    pub fn from_text(lines: &[impl AsRef<str>]) -> Result<Matrix, RowError> {
        if lines.len() > HEIGHT {
            return Err(RowError::TooMany);
        }
        let mut matrix = Matrix::default();
        for (index, line) in lines.iter().enumerate() {
            if line.as_ref().chars().count() != WIDTH {
                return Err(RowError::Width(index + 1));
            }
            for (x, letter) in line.as_ref().chars().enumerate() {
                let cell = Cell::from_letter(letter).ok_or(RowError::Letter(index + 1, letter))?;
                matrix.set(x as i8, (lines.len() - 1 - index) as i8, cell);
            }
        }
        Ok(matrix)
    }

    /// The rows as [`Matrix::from_text`] reads them, from the highest filled one.
    pub fn to_text(&self) -> Vec<String> {
        self.rows[..self.height()].iter().rev().map(|row| row.iter().map(|cell| cell.letter()).collect()).collect()
    }

    /// Every row, from the floor up.
    pub fn rows(&self) -> &[Row; HEIGHT] {
        &self.rows
    }

    /// Every row from the floor up, with bit x set where column x is filled.
    pub fn row_bits(&self) -> &[u16; HEIGHT] {
        &self.filled
    }

    /// The cell at (x, y), or `None` outside the matrix.
    pub fn get(&self, x: i8, y: i8) -> Option<Cell> {
        self.rows.get(y as usize)?.get(x as usize).copied()
    }

    /// Sets the cell at (x, y). Outside the matrix nothing happens.
    pub fn set(&mut self, x: i8, y: i8, cell: Cell) {
        // With no piece to go by, cells of one shape are taken for one piece.
        self.set_joined((x, y), cell, |matrix, (x, y)| {
            matches!(cell, Cell::Shape(_)) && matrix.get(x, y) == Some(cell)
        });
    }

    fn set_joined(&mut self, (x, y): (i8, i8), cell: Cell, joins: impl Fn(&Matrix, (i8, i8)) -> bool) {
        if self.get(x, y).is_none() {
            return;
        }
        for other in [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)] {
            self.joints.set((x, y), other, joins(self, other));
        }
        let (x, y) = (x as usize, y as usize);
        self.rows[y][x] = cell;
        self.filled[y] = self.filled[y] & !(1 << x) | u16::from(cell != Cell::Empty) << x;
    }

    /// Whether two cells that share a side are parts of one piece.
    pub fn are_joined(&self, one: (i8, i8), other: (i8, i8)) -> bool {
        self.joints.get(one, other) && !self.is_open(one) && !self.is_open(other)
    }

    fn is_open(&self, (x, y): (i8, i8)) -> bool {
        self.get(x, y).is_none_or(|cell| cell == Cell::Empty)
    }

    /// Whether (x, y) is filled or outside the matrix.
    pub fn is_blocked(&self, x: i8, y: i8) -> bool {
        self.get(x, y) != Some(Cell::Empty)
    }

    /// Whether the piece lies inside the matrix on empty cells.
    pub fn fits(&self, piece: Piece) -> bool {
        piece.cells().into_iter().all(|(x, y)| !self.is_blocked(x, y))
    }

    /// Where the piece comes to rest if it falls straight down.
    pub fn landed(&self, mut piece: Piece) -> Piece {
        while self.fits(piece.moved(0, -1)) {
            piece = piece.moved(0, -1);
        }
        piece
    }

    /// The number of rows up to the highest filled cell.
    pub fn height(&self) -> usize {
        self.filled.iter().rposition(|&bits| bits != 0).map_or(0, |y| y + 1)
    }

    /// Whether no cell is filled.
    pub fn is_empty(&self) -> bool {
        self.height() == 0
    }

    /// The number of rows that hold some garbage.
    pub fn garbage_rows(&self) -> u32 {
        self.rows.iter().filter(|row| row.contains(&Cell::Garbage)).count() as u32
    }

    /// Fills the piece's cells.
    pub fn put(&mut self, piece: Piece) {
        let cells = piece.cells();
        for at in cells {
            self.set_joined(at, Cell::Shape(piece.shape), |_, other| cells.contains(&other));
        }
    }

    /// Removes the full rows and lets the rest down. Returns each removed row with its y, lowest first.
    pub fn clear_full_rows(&mut self) -> Vec<(i8, Row)> {
        let mut cleared = Vec::new();
        for y in 0..HEIGHT {
            if self.filled[y] == FULL {
                self.joints.remove_row(y - cleared.len());
                cleared.push((y as i8, self.rows[y]));
            } else if !cleared.is_empty() {
                self.rows[y - cleared.len()] = self.rows[y];
                self.filled[y - cleared.len()] = self.filled[y];
            }
        }
        self.rows[HEIGHT - cleared.len()..].fill([Cell::Empty; WIDTH]);
        self.filled[HEIGHT - cleared.len()..].fill(0);
        cleared
    }

    /// Empties every row above the playfield.
    pub(super) fn cut_to_playfield(&mut self) {
        self.rows[FIELD_HEIGHT..].fill([Cell::Empty; WIDTH]);
        self.filled[FIELD_HEIGHT..].fill(0);
    }

    /// Pushes a garbage row in from below, open at column `hole`. Returns whether a cell was pushed out at the top.
    pub fn raise(&mut self, hole: u8) -> bool {
        let overflowed = self.filled[HEIGHT - 1] != 0;
        self.rows.rotate_right(1);
        self.filled.rotate_right(1);
        self.joints.raise();
        for x in 0..WIDTH as u8 {
            self.set(x as i8, 0, if x == hole { Cell::Empty } else { Cell::Garbage });
        }
        overflowed
    }
}
