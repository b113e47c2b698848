//! A page's action: one number that holds, from its low end, a colour, an orientation, a place and five flags.

use crate::game::{Cell, Orientation, Piece, Shape};

use super::Fault;
use super::digits::{Reader, Writer};
use super::field::{self, COLOURS};
use super::text::Version;

const PIECE_COLOURS: usize = 8;
const ORIENTATIONS: [Orientation; 4] = [Orientation::South, Orientation::East, Orientation::North, Orientation::West];
/// The worth of one step in the place.
const PLACE_UNIT: usize = PIECE_COLOURS * ORIENTATIONS.len();

const RAISE: usize = 1;
const MIRROR: usize = 2;
const STANDARD_COLOURS: usize = 4;
const COMMENT: usize = 8;
const NO_LOCK: usize = 16;

pub struct Action {
    pub piece: Option<Piece>,
    pub has_comment: bool,
    /// Without a lock, the next page starts from this one's field just as it is.
    pub locks: bool,
    pub raises_garbage: bool,
    pub mirrors: bool,
}

pub fn read(digits: &mut Reader, version: Version) -> Result<Action, Fault> {
    let number = digits.read(3)?;
    let cells = field::cell_count(version);
    let orientation = ORIENTATIONS[number / PIECE_COLOURS % ORIENTATIONS.len()];
    let (x, y) = field::place(number / PLACE_UNIT % cells, version);
    let flags = number / PLACE_UNIT / cells;
    Ok(Action {
        piece: match COLOURS[number % PIECE_COLOURS] {
            Cell::Shape(shape) => Some(centred(Piece { shape, orientation, x, y })),
            Cell::Empty | Cell::Garbage => None,
        },
        has_comment: flags & COMMENT != 0,
        locks: flags & NO_LOCK == 0,
        raises_garbage: flags & RAISE != 0,
        mirrors: flags & MIRROR != 0,
    })
}

/// Where two orientations of a shape look the same, a fumen places both by the same cell, not by their centres.
fn centred(piece: Piece) -> Piece {
    use Orientation::{East, North, South, West};
    match (piece.shape, piece.orientation) {
        (Shape::O | Shape::S | Shape::Z, North) | (Shape::I, West) => piece.moved(0, -1),
        (Shape::O | Shape::I, South) | (Shape::Z, West) => piece.moved(1, 0),
        (Shape::O, West) => piece.moved(1, -1),
        (Shape::S, East) => piece.moved(-1, 0),
        _ => piece,
    }
}

/// Writes the action of a first page that shows only a board, in version 1.15.
pub fn write_without_piece(has_comment: bool, digits: &mut Writer) {
    let flags = if has_comment { STANDARD_COLOURS | COMMENT } else { STANDARD_COLOURS };
    digits.write(flags * field::cell_count(Version::V115) * PLACE_UNIT, 3);
}
