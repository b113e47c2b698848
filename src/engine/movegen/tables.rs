//! What the rules say of turns and outlines, in the form that the move generator needs.

use crate::game::{Orientation, Piece, Shape, Turn, rotation};

/// A turn into some orientation, with how far each of its kicks moves the centre.
#[derive(Clone, Copy)]
pub(super) struct TurnInto {
    pub from: usize,
    pub kicks: usize,
    pub moves: [(i8, i8); 6],
}

/// By shape and by the orientation that they lead to: the two quarter turns, then the half turn.
pub(super) const TURNS_INTO: [[[TurnInto; 3]; 4]; 7] = {
    let mut table = [[[TurnInto { from: 0, kicks: 0, moves: [(0, 0); 6] }; 3]; 4]; 7];
    let mut index = 0;
    while index < 7 * 4 * 3 {
        let (shape, orientation) = (Shape::ALL[index / 12], Orientation::ALL[index / 3 % 4]);
        let turn = [Turn::Right, Turn::Left, Turn::Half][index % 3];
        let in_box = rotation::turned_in_box(Piece { shape, orientation, x: 0, y: 0 }, turn);
        let kicks = rotation::kicks(shape, orientation, turn);
        let entry = &mut table[shape as usize][in_box.orientation as usize][index % 3];
        entry.from = orientation as usize;
        while entry.kicks < kicks.len() {
            entry.moves[entry.kicks] = (in_box.x + kicks[entry.kicks].0, in_box.y + kicks[entry.kicks].1);
            entry.kicks += 1;
        }
        index += 1;
    }
    table
};

/// How many orientations of a shape differ in outline. They are the first ones.
pub const fn outlines(shape: Shape) -> usize {
    match shape {
        Shape::O => 1,
        Shape::I | Shape::S | Shape::Z => 2,
        Shape::T | Shape::J | Shape::L => 4,
    }
}

/// The piece that covers the same cells, in the first orientation that can.
#[inline(always)]
pub const fn canonical(piece: Piece) -> Piece {
    let (dx, dy) = match (piece.shape, piece.orientation) {
        (Shape::O, Orientation::East) | (Shape::S | Shape::Z, Orientation::South) => (0, -1),
        (Shape::O, Orientation::South) => (-1, -1),
        (Shape::O | Shape::S | Shape::Z, Orientation::West) | (Shape::I, Orientation::South) => (-1, 0),
        (Shape::I, Orientation::West) => (0, 1),
        _ => (0, 0),
    };
    Piece { orientation: Orientation::ALL[piece.orientation as usize % outlines(piece.shape)], ..piece.moved(dx, dy) }
}

/// The [`canonical`] piece for one at (0, 0).
pub(super) const fn twin(shape: usize, way: usize) -> Piece {
    canonical(Piece { shape: Shape::ALL[shape], orientation: Orientation::ALL[way], x: 0, y: 0 })
}
