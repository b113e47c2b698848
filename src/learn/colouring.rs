//! Colours for a stack that was drawn or built, and never played.

use crate::engine::board::{Board, cells_of};
use crate::game::{Cell, Matrix, Orientation, Piece, Shape};

/// Every piece whose first cell is this one. The order of their shapes turns with `turn`.
pub(super) fn pieces_from((x, y): (i8, i8), turn: usize) -> impl Iterator<Item = Piece> {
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
pub fn colour(matrix: &mut Matrix, stack: Board) {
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
