//! How a fumen numbers its cells and their colours.

use crate::game::{Cell, Piece, Shape, WIDTH};

/// The most rows that a fumen has room for.
pub const MAX_HEIGHT: usize = 23;

/// The cells by their colour numbers.
pub const COLOURS: [Cell; 9] = [
    Cell::Empty,
    Cell::Shape(Shape::I),
    Cell::Shape(Shape::L),
    Cell::Shape(Shape::O),
    Cell::Shape(Shape::Z),
    Cell::Shape(Shape::T),
    Cell::Shape(Shape::J),
    Cell::Shape(Shape::S),
    Cell::Garbage,
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Version {
    V110,
    V115,
}

impl Version {
    /// The rows above the floor. One more lies below it, holding the garbage that is to rise.
    pub const fn height(self) -> usize {
        match self {
            Version::V110 => 21,
            Version::V115 => MAX_HEIGHT,
        }
    }
}

pub fn colour_number(cell: Cell) -> usize {
    COLOURS.iter().position(|&colour| colour == cell).expect("every cell has a colour")
}

/// The cells that a page stores, the garbage row included.
pub const fn cell_count(version: Version) -> usize {
    (version.height() + 1) * WIDTH
}

/// The x and y of the cell stored at `index`. The garbage row is at y = -1.
pub fn place(index: usize, version: Version) -> (i8, i8) {
    ((index % WIDTH) as i8, version.height() as i8 - 1 - (index / WIDTH) as i8)
}

/// The inverse of [`place`], for a cell of the board.
pub fn index((x, y): (i8, i8), version: Version) -> usize {
    (version.height() - 1 - y as usize) * WIDTH + x as usize
}

/// Whether a fumen has room for all of the piece.
pub fn is_inside(piece: Piece) -> bool {
    piece.cells().into_iter().all(|(x, y)| (0..WIDTH as i8).contains(&x) && (0..MAX_HEIGHT as i8).contains(&y))
}
