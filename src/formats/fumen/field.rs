//! A page's field: the board, and below its floor a row of garbage that waits to rise.
//!
//! It is stored from the top left, as runs of cells whose colour numbers differ equally from the page before.

use crate::game::{Matrix, Row};

use super::action::Action;
use super::digits::{Reader, Writer};
use super::error::Fault;
use super::layout::{COLOURS, MAX_HEIGHT, Version, cell_count, colour_number, is_inside, place};

/// Added to a difference of colours to keep it from being negative.
const UNCHANGED: usize = 8;

#[derive(Default)]
pub struct Field {
    pub matrix: Matrix,
    garbage: Row,
}

/// What a stored field tells besides its cells.
#[derive(Default)]
pub struct Stored {
    /// How many of the following pages have no differences, and so store no field.
    pub repeats: usize,
    /// Whether the last run went past the last cell, which other tools let pass.
    pub overshoots: bool,
}

impl Field {
    /// Applies a page's differences.
    pub fn read(&mut self, digits: &mut Reader, version: Version) -> Result<Stored, Fault> {
        let cells = cell_count(version);
        let mut done = 0;
        while done < cells {
            let run = digits.read(2)?;
            let (difference, length) = (run / cells, run % cells + 1);
            if (difference, length) == (UNCHANGED, cells) {
                return Ok(Stored { repeats: digits.read(1)?, overshoots: done > 0 });
            }
            for index in done..cells.min(done + length) {
                self.recolour(place(index, version), difference)?;
            }
            done += length;
        }
        Ok(Stored { repeats: 0, overshoots: done > cells })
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
            if !is_inside(piece) {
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

/// Writes how `matrix` differs from `last`, in version 1.15.
pub fn write(last: &Matrix, matrix: &Matrix, digits: &mut Writer) {
    const CELLS: usize = cell_count(Version::V115);
    let differences: [usize; CELLS] = std::array::from_fn(|index| {
        let (x, y) = place(index, Version::V115);
        let colour = |matrix: &Matrix| colour_number(matrix.get(x, y).unwrap_or_default());
        UNCHANGED + colour(matrix) - colour(last)
    });
    for run in differences.chunk_by(|a, b| a == b) {
        digits.write(run[0] * CELLS + run.len() - 1, 2);
    }
}
