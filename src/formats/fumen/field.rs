//! A page's field: the board, and below its floor a row of garbage that waits to rise.
//!
//! It is stored from the top left, as runs of cells whose colour numbers differ equally from the page before.

use crate::game::{Cell, Matrix, Row, Shape, WIDTH};

use super::action::Action;
use super::digits::{Reader, Writer};
use super::text::Version;
use super::{Fault, MAX_HEIGHT};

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
/// Added to a difference of colours to keep it from being negative.
const UNCHANGED: usize = 8;

fn colour_number(cell: Cell) -> usize {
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

#[derive(Default)]
pub struct Field {
    pub matrix: Matrix,
    garbage: Row,
}

impl Field {
    /// Applies a page's differences. Returns how many of the following pages have none, and so store no field.
    pub fn read(&mut self, digits: &mut Reader, version: Version) -> Result<usize, Fault> {
        let cells = cell_count(version);
        let mut done = 0;
        while done < cells {
            let run = digits.read(2)?;
            let (difference, length) = (run / cells, run % cells + 1);
            if done + length > cells {
                return Err(Fault::TooManyCells);
            }
            if (difference, length) == (UNCHANGED, cells) {
                return digits.read(1);
            }
            for index in done..done + length {
                self.recolour(place(index, version), difference)?;
            }
            done += length;
        }
        Ok(0)
    }

    fn recolour(&mut self, (x, y): (i8, i8), difference: usize) -> Result<(), Fault> {
        let old = self.matrix.get(x, y).unwrap_or(self.garbage[x as usize]);
        let number = (colour_number(old) + difference).checked_sub(UNCHANGED);
        let new = *number.and_then(|number| COLOURS.get(number)).ok_or(Fault::Colour)?;
        if y < 0 {
            self.garbage[x as usize] = new;
        } else {
            self.matrix.set(x, y, new);
        }
        Ok(())
    }

    /// Turns the field into the one that the next page starts from.
    pub fn apply(&mut self, action: &Action) -> Result<(), Fault> {
        if !action.locks {
            return Ok(());
        }
        if let Some(piece) = action.piece {
            let is_inside = |(x, y)| (0..WIDTH as i8).contains(&x) && (0..MAX_HEIGHT as i8).contains(&y);
            if !piece.cells().into_iter().all(is_inside) {
                return Err(Fault::PieceOutside);
            }
            self.matrix.put(piece);
        }
        self.matrix.clear_full_rows();
        if action.raises_garbage {
            let garbage = std::mem::take(&mut self.garbage);
            self.matrix = from_rows([garbage].into_iter().chain(*self.matrix.rows()));
        }
        if action.mirrors {
            let mut rows = *self.matrix.rows();
            rows.iter_mut().for_each(|row| row.reverse());
            self.matrix = from_rows(rows.into_iter());
        }
        Ok(())
    }
}

/// From the floor up. Rows that a fumen has no room for are lost.
fn from_rows(rows: impl Iterator<Item = Row>) -> Matrix {
    let mut matrix = Matrix::default();
    for (y, row) in (0..MAX_HEIGHT as i8).zip(rows) {
        (0..).zip(row).for_each(|(x, cell)| matrix.set(x, y, cell));
    }
    matrix
}

/// Writes a first page's field, in version 1.15.
pub fn write(matrix: &Matrix, digits: &mut Writer) {
    const CELLS: usize = cell_count(Version::V115);
    let colours: [usize; CELLS] = std::array::from_fn(|index| {
        let (x, y) = place(index, Version::V115);
        colour_number(matrix.get(x, y).unwrap_or_default())
    });
    for run in colours.chunk_by(|a, b| a == b) {
        digits.write((UNCHANGED + run[0]) * CELLS + run.len() - 1, 2);
    }
    if matrix.is_empty() {
        // No more unchanged pages follow.
        digits.write(0, 1);
    }
}
