//! The locked cells. Unlike a [`Matrix`](crate::game::Matrix), a field may have any height.

use crate::game::{Cell, Piece, Row, WIDTH};

const EMPTY: Row = [Cell::Empty; WIDTH];

/// Rows from the floor up. Everything outside is solid.
pub struct Field {
    rows: Vec<Row>,
}

/// The rows that a lock removed.
#[derive(Clone, Copy)]
pub struct Removed {
    pub lines: u32,
    pub with_garbage: u32,
    pub is_perfect: bool,
}

impl Field {
    pub fn new(height: usize) -> Field {
        Field { rows: vec![EMPTY; height] }
    }

    pub fn top_row(&self) -> i8 {
        self.rows.len() as i8 - 1
    }

    pub fn is_blocked(&self, x: i8, y: i8) -> bool {
        self.rows.get(y as usize).and_then(|row| row.get(x as usize)) != Some(&Cell::Empty)
    }

    pub fn fits(&self, piece: Piece) -> bool {
        piece.cells().into_iter().all(|(x, y)| !self.is_blocked(x, y))
    }

    /// Fills the cells of a piece that fits, and removes the full rows.
    pub fn lock(&mut self, piece: Piece) -> Removed {
        for (x, y) in piece.cells() {
            self.rows[y as usize][x as usize] = Cell::Shape(piece.shape);
        }
        let height = self.rows.len();
        let full: Vec<Row> = self.rows.extract_if(.., |row| !row.contains(&Cell::Empty)).collect();
        self.rows.resize(height, EMPTY);
        Removed {
            lines: full.len() as u32,
            with_garbage: full.iter().filter(|row| row.contains(&Cell::Garbage)).count() as u32,
            is_perfect: self.rows.iter().all(|row| *row == EMPTY),
        }
    }

    /// The top row is lost.
    pub fn raise(&mut self, hole: u8) {
        self.rows.rotate_right(1);
        self.rows[0] = std::array::from_fn(|x| if x == usize::from(hole) { Cell::Empty } else { Cell::Garbage });
    }

    /// As [`Matrix::to_text`](crate::game::Matrix::to_text).
    pub fn to_text(&self) -> Vec<String> {
        as_text(self.rows.iter().rev().map(|row| row.iter().copied()))
    }
}

/// Rows that run from the top down, as letters, from the highest that is not empty.
pub fn as_text(rows: impl Iterator<Item = impl Iterator<Item = Cell>>) -> Vec<String> {
    let lines = rows.map(|row| row.map(Cell::letter).collect::<String>());
    lines.skip_while(|line| line.chars().all(|letter| letter == Cell::Empty.letter())).collect()
}
