//! The seven shapes, and one of them put somewhere.

use serde::{Deserialize, Serialize};

/// A tetromino, named after the letter it looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum Shape {
    I,
    O,
    T,
    S,
    Z,
    J,
    L,
}

impl Shape {
    /// All seven, in the order that a bag has before it is shuffled.
    pub const ALL: [Shape; 7] = [Shape::I, Shape::O, Shape::T, Shape::S, Shape::Z, Shape::J, Shape::L];

    /// What it is in a mirror.
    pub const fn mirrored(self) -> Shape {
        match self {
            Shape::S => Shape::Z,
            Shape::Z => Shape::S,
            Shape::J => Shape::L,
            Shape::L => Shape::J,
            symmetric => symmetric,
        }
    }

    /// The shape's capital letter.
    pub const fn letter(self) -> char {
        b"IOTSZJL"[self as usize] as char
    }

    /// The shape with this letter, in either case.
    pub fn from_letter(letter: char) -> Option<Shape> {
        Shape::ALL.into_iter().find(|shape| shape.letter() == letter.to_ascii_uppercase())
    }

    /// Reads a run of letters such as `"IOT"`.
    ///
    /// # Errors
    ///
    /// The first character that is no shape.
    pub fn parse_queue(letters: &str) -> Result<Vec<Shape>, char> {
        letters.chars().map(|letter| Shape::from_letter(letter).ok_or(letter)).collect()
    }

    /// The letters of some shapes, as [`Shape::parse_queue`] reads them.
    pub fn letters(shapes: impl IntoIterator<Item = Shape>) -> String {
        shapes.into_iter().map(Shape::letter).collect()
    }

    /// The four cells as offsets from the centre, with y upward.
    pub const fn offsets(self, orientation: Orientation) -> [(i8, i8); 4] {
        OFFSETS[self as usize][orientation as usize]
    }
}

const FACING_NORTH: [[(i8, i8); 4]; 7] = [
    [(-1, 0), (0, 0), (1, 0), (2, 0)],
    [(0, 0), (1, 0), (0, 1), (1, 1)],
    [(-1, 0), (0, 0), (1, 0), (0, 1)],
    [(-1, 0), (0, 0), (0, 1), (1, 1)],
    [(-1, 1), (0, 1), (0, 0), (1, 0)],
    [(-1, 1), (-1, 0), (0, 0), (1, 0)],
    [(-1, 0), (0, 0), (1, 0), (1, 1)],
];

const OFFSETS: [[[(i8, i8); 4]; 4]; 7] = {
    const fn clockwise([a, b, c, d]: [(i8, i8); 4]) -> [(i8, i8); 4] {
        [(a.1, -a.0), (b.1, -b.0), (c.1, -c.0), (d.1, -d.0)]
    }
    let mut table = [[[(0, 0); 4]; 4]; 7];
    let mut shape = 0;
    while shape < 7 {
        let north = FACING_NORTH[shape];
        let south = clockwise(clockwise(north));
        table[shape] = [north, clockwise(north), south, clockwise(south)];
        shape += 1;
    }
    table
};

/// Which way a shape faces. It spawns facing north.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum Orientation {
    North,
    East,
    South,
    West,
}

impl Orientation {
    /// All four, clockwise from north.
    pub const ALL: [Orientation; 4] = [Orientation::North, Orientation::East, Orientation::South, Orientation::West];
}

/// A shape at a place in the matrix.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Piece {
    /// Which shape it is.
    #[serde(rename = "type")]
    pub shape: Shape,
    /// Which way it faces.
    pub orientation: Orientation,
    /// The column of its centre, from 0 at the left wall.
    pub x: i8,
    /// The row of its centre, from 0 at the floor.
    pub y: i8,
}

impl Piece {
    /// Where a shape appears, before its first fall.
    pub const fn spawned(shape: Shape) -> Piece {
        Piece { shape, orientation: Orientation::North, x: 4, y: 20 }
    }

    /// The four cells it covers, as (x, y).
    pub fn cells(self) -> [(i8, i8); 4] {
        self.shape.offsets(self.orientation).map(|(dx, dy)| (self.x.saturating_add(dx), self.y.saturating_add(dy)))
    }

    /// Its cells in order, so that two pieces which cover the same cells compare equal.
    pub fn sorted_cells(self) -> [(i8, i8); 4] {
        let mut cells = self.cells();
        cells.sort_unstable();
        cells
    }

    /// The same piece further right and further up.
    pub const fn moved(self, dx: i8, dy: i8) -> Piece {
        Piece { x: self.x.saturating_add(dx), y: self.y.saturating_add(dy), ..self }
    }

    /// The row of its lowest cell.
    pub fn bottom(self) -> i8 {
        self.cells().into_iter().fold(i8::MAX, |lowest, (_, y)| lowest.min(y))
    }

    /// The row of its highest cell.
    pub(crate) fn top(self) -> i8 {
        self.cells().into_iter().fold(i8::MIN, |highest, (_, y)| highest.max(y))
    }
}
