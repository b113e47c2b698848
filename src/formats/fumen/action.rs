//! A page's action: one number that holds, from its low end, a colour, an orientation, a place and five flags.

use crate::game::{Cell, Orientation, Piece, Shape};

use super::digits::{Reader, Writer};
use super::error::Fault;
use super::layout::{self, COLOURS, Version};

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
    let cells = layout::cell_count(version);
    let orientation = ORIENTATIONS[number / PIECE_COLOURS % ORIENTATIONS.len()];
    let (x, y) = layout::place(number / PLACE_UNIT % cells, version);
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

/// Writes the action of a page that locks, in version 1.15. The piece must be inside the board.
pub fn write(piece: Option<Piece>, is_first: bool, has_comment: bool, digits: &mut Writer) {
    let flags = usize::from(is_first) * STANDARD_COLOURS + usize::from(has_comment) * COMMENT;
    digits.write(flags * layout::cell_count(Version::V115) * PLACE_UNIT + piece.map_or(0, piece_number), 3);
}

fn piece_number(piece: Piece) -> usize {
    let shifted = centred(piece);
    let place = layout::index((2 * piece.x - shifted.x, 2 * piece.y - shifted.y), Version::V115);
    let orientation = ORIENTATIONS.iter().position(|&known| known == piece.orientation).unwrap_or(0);
    place * PLACE_UNIT + orientation * PIECE_COLOURS + layout::colour_number(Cell::Shape(piece.shape))
}
