//! What the rules say of turns and outlines, in the form that the move generator needs.

use std::array;
use std::sync::OnceLock;

use super::places::{MOST_WORDS, Offset, REACH, word_size};
use crate::game::{Orientation, Piece, Shape, Turn, Turning, WIDTH};

/// In the order of [`ShapeTable::turns`].
pub(super) const TURNS: [Turn; 3] = [Turn::Right, Turn::Left, Turn::Half];

/// The steps of one shape under one way of turning, for sets of one size.
pub(super) struct ShapeTable {
    /// To each of its cells.
    pub cells: [Offset; 4],
    /// To the corners around its centre. The two that it points at come first.
    pub corners: [Offset; 4],
    /// To the left, to the right and up.
    pub exits: [Offset; 3],
    /// For each turn, to where each of its kicks leads. Those that it lacks lead nowhere.
    pub turns: [[Offset; 6]; 3],
}

impl ShapeTable {
    /// Each is made when it is first needed.
    #[inline(always)]
    pub fn of(shape: Shape, turning: Turning, words: usize) -> &'static ShapeTable {
        type Slot = OnceLock<Box<ShapeTable>>;
        static TABLES: [[[Slot; 7]; Turning::ALL.len()]; MOST_WORDS] =
            [const { [const { [const { OnceLock::new() }; 7] }; Turning::ALL.len()] }; MOST_WORDS];
        TABLES[words - 1][turning as usize][shape as usize].get_or_init(|| ShapeTable::new(shape, turning, words))
    }

    fn new(shape: Shape, turning: Turning, words: usize) -> Box<ShapeTable> {
        let pieces = Orientation::ALL.map(|orientation| turning.own_form(Piece { shape, orientation, x: 0, y: 0 }));
        // A step leads from a piece's place to a box with this corner and width.
        let offset = |target: &dyn Fn(Piece) -> ((i8, i8), i8)| {
            let steps = pieces.map(|piece| {
                let (((x, y), width), from) = (target(piece), place(piece));
                (x - from.0, y - from.1, width)
            });
            packed(steps, words)
        };
        let to_piece = |piece: Piece| (place(piece), width(piece));
        let corner = |piece: Piece, index: usize| {
            let (dx, dy) = [(-1, 1), (1, 1), (1, -1), (-1, -1)][(piece.orientation as usize + index) % 4];
            ((piece.x + dx, piece.y + dy), 1)
        };
        let kicks = |turn: Turn| {
            let count =
                turning.in_box(pieces[0], turn).map_or(0, |_| turning.kicks(shape, Orientation::North, turn).len());
            let kicked = |piece: Piece, index: usize| {
                let (dx, dy) = turning.kicks(shape, piece.orientation, turn)[index];
                to_piece(turning.in_box(piece, turn).unwrap_or(piece).moved(dx, dy))
            };
            array::from_fn(
                |index| if index < count { offset(&|piece| kicked(piece, index)) } else { Offset::default() },
            )
        };
        Box::new(ShapeTable {
            cells: array::from_fn(|index| offset(&|piece| (piece.cells()[index], 1))),
            corners: array::from_fn(|index| offset(&|piece| corner(piece, index))),
            exits: [(-1, 0), (1, 0), (0, 1)].map(|(dx, dy)| offset(&|piece| to_piece(piece.moved(dx, dy)))),
            turns: TURNS.map(kicks),
        })
    }
}

/// From each orientation's step to the right and up, and the width of what it leads to.
fn packed(steps: [(i8, i8, i8); 4], words: usize) -> Offset {
    let (columns, rows) = word_size(words);
    let mut offset = Offset::default();
    for (way, (dx, dy, width)) in steps.into_iter().enumerate() {
        for index in 0..=2 * REACH {
            let apart = index as i64 - REACH as i64;
            let left = (i64::from(dx) - apart * columns as i64) * rows as i64 + i64::from(dy);
            // A negative amount becomes one that leaves nothing.
            offset.left[index].0[way] = left as u64;
            offset.right[index].0[way] = -left as u64;
        }
        for (x, y) in (0..WIDTH).flat_map(|x| (0..rows).map(move |y| (x, y))) {
            let bit = 1 << (x % columns * rows + y);
            if (0..rows as i8).contains(&(y as i8 + dy)) {
                offset.within.0[way] |= bit;
            } else if dy > 0 && (0..=WIDTH as i8 - width).contains(&(x as i8 + dx)) {
                offset.above[x / columns].0[way] |= bit;
            }
        }
    }
    offset
}

/// The lower left corner of a piece's bounding box.
#[inline(always)]
pub(super) fn place(piece: Piece) -> (i8, i8) {
    let [a, b, c, d] = piece.shape.offsets(piece.orientation);
    (piece.x + a.0.min(b.0).min(c.0).min(d.0), piece.y + a.1.min(b.1).min(c.1).min(d.1))
}

fn width(piece: Piece) -> i8 {
    piece.cells().into_iter().fold(i8::MIN, |right, (x, _)| right.max(x)) + 1 - place(piece).0
}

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
