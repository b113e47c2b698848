//! A step's picture: the stack, and the numbered pieces that go on it.

use crate::engine::board::{self, Board};
use crate::engine::building::Part;
use crate::game::{Cell, FIELD_HEIGHT, Matrix, Orientation, Piece, Shape, WIDTH};
use crate::learn::exercises::cells_of;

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

/// Every piece whose first cell is this one. The order of their shapes turns with `turn`.
fn pieces_from((x, y): (i8, i8), turn: usize) -> impl Iterator<Item = Piece> {
    let shapes = Shape::ALL.into_iter().cycle().skip(turn).take(Shape::ALL.len());
    shapes.flat_map(move |shape| {
        Orientation::ALL.map(|orientation| {
            let piece = Piece { shape, orientation, x: 0, y: 0 };
            let (dx, dy) = piece.sorted_cells()[0];
            piece.moved(x - dx, y - dy)
        })
    })
}

/// Fills the stack's cells so that they look like pieces that were played, or what cleared lines have left of them.
fn colour(matrix: &mut Matrix, stack: Board) {
    let mut blank = cells_of(&stack);
    let mut turn = blank.len();
    while let Some(&first) = blank.first() {
        let filled = |piece: &Piece| piece.cells().into_iter().filter(|cell| blank.contains(cell)).collect::<Vec<_>>();
        let touches_its_kind = |piece: &Piece| {
            let mut around =
                filled(piece).into_iter().flat_map(|(x, y)| [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]);
            around.any(|(x, y)| matrix.get(x, y) == Some(Cell::Shape(piece.shape)))
        };
        let best = pieces_from(first, turn).max_by_key(|piece| (filled(piece).len(), !touches_its_kind(piece)));
        let Some(piece) = best else { return };
        let cells = filled(&piece);
        cells.iter().for_each(|&(x, y)| matrix.set(x, y, Cell::Shape(piece.shape)));
        blank.retain(|cell| !cells.contains(cell));
        turn += 3;
    }
}
