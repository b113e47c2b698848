//! A step's picture: the stack, and the numbered pieces that go on it.

use crate::engine::board::{self, Board, cells_of};
use crate::engine::building::Part;
use crate::game::{Cell, FIELD_HEIGHT, Matrix, Shape, WIDTH};
use crate::learn::colouring::{colour, pieces_from};

/// The matrix, and the pieces in the order of their numbers.
pub(super) fn read(rows: &[&str]) -> Result<(Matrix, Vec<Part>), String> {
    if rows.len() > FIELD_HEIGHT {
        return Err(format!("the picture has more than {FIELD_HEIGHT} rows"));
    }
    let (mut matrix, mut stack, mut pieces) = (Matrix::default(), Board::default(), [Board::default(); 9]);
    for (y, row) in rows.iter().rev().enumerate() {
        if row.len() != WIDTH {
            return Err(format!("the row {row:?} is not {WIDTH} cells wide"));
        }
        for (x, letter) in row.bytes().enumerate() {
            match letter {
                b'.' => {}
                b'#' => stack.columns[x] |= 1 << y,
                b'X' => matrix.set(x as i8, y as i8, Cell::Garbage),
                b'1'..=b'9' => pieces[usize::from(letter - b'1')].columns[x] |= 1 << y,
                _ => return Err(format!("the row {row:?} holds something that is none of . # X 1-9")),
            }
        }
    }
    colour(&mut matrix, stack);
    let drawn = (1..).zip(pieces).filter(|&(_, cells)| cells != Board::default());
    let part = |(number, cells)| match shape_of(cells) {
        Some(shape) => Ok(Part::plain(shape, cells)),
        None => Err(format!("the cells marked {number} are no piece")),
    };
    Ok((matrix, drawn.map(part).collect::<Result<_, _>>()?))
}

/// Rows that clear before it is placed may run through a piece.
fn shape_of(mut cells: Board) -> Option<Shape> {
    cells.remove(!board::union(&cells.columns));
    let cells = cells_of(&cells);
    let mut pieces = pieces_from(*cells.first()?, 0);
    pieces.find(|piece| piece.sorted_cells()[..] == cells).map(|piece| piece.shape)
}
