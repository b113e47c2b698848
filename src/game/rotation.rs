//! The Super Rotation System with half turns, its variant SRS+, and two simpler ways to turn.

use serde::{Deserialize, Serialize};

use super::{Matrix, Orientation, Piece, Shape};

/// A quarter turn either way, or a half turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Turn {
    /// Clockwise.
    Right = 1,
    /// 180 degrees.
    Half = 2,
    /// Anticlockwise.
    Left = 3,
}

/// Whether a lock was a spin.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Spin {
    /// It was not.
    #[default]
    None,
    /// A mini spin.
    Mini,
    /// A full spin.
    Full,
}

impl Orientation {
    /// The way a shape faces after the turn.
    pub const fn turned(self, turn: Turn) -> Orientation {
        Orientation::ALL[(self as usize + turn as usize) % 4]
    }
}

/// A turn that succeeded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turned {
    /// Where it left the shape.
    pub piece: Piece,
    /// The offset that made it fit.
    pub kick: (i8, i8),
    /// A quarter turn that took the last of its kicks, which makes any T-spin a full one. Under SRS+, so does a half
    /// turn's kick in the same place.
    pub by_last_kick: bool,
}

/// Whether a turn may lift the shape. It may not once the shape has used up its moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UpwardKicks {
    /// Every kick is tried.
    Allowed,
    /// Those that lead upward are not.
    Skipped,
}

/// The piece turned inside its box, before any kick. The centres of I and O move.
pub const fn turned_in_box(piece: Piece, turn: Turn) -> Piece {
    let centres = match piece.shape {
        Shape::I => [(0, 0), (1, 0), (1, -1), (0, -1)],
        Shape::O => [(0, 0), (0, 1), (1, 1), (1, 0)],
        _ => [(0, 0); 4],
    };
    let orientation = piece.orientation.turned(turn);
    let (from, to) = (centres[piece.orientation as usize], centres[orientation as usize]);
    Piece { orientation, ..piece.moved(to.0 - from.0, to.1 - from.1) }
}

/// The offsets that a turn tries, in order, starting with (0, 0).
pub const fn kicks(shape: Shape, from: Orientation, turn: Turn) -> &'static [(i8, i8)] {
    use Orientation::{East, North, South, West};
    match (shape, from, from.turned(turn)) {
        (Shape::O, _, _) => &[(0, 0)],
        (Shape::I, North, East) | (Shape::I, West, South) => &[(0, 0), (-2, 0), (1, 0), (-2, -1), (1, 2)],
        (Shape::I, East, North) | (Shape::I, South, West) => &[(0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)],
        (Shape::I, East, South) | (Shape::I, North, West) => &[(0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)],
        (Shape::I, South, East) | (Shape::I, West, North) => &[(0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)],
        (Shape::I, North, _) => &[(0, 0), (0, 1)],
        (Shape::I, South, _) => &[(0, 0), (0, -1)],
        (Shape::I, East, _) => &[(0, 0), (1, 0)],
        (Shape::I, West, _) => &[(0, 0), (-1, 0)],
        (_, North | South, East) => &[(0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)],
        (_, East, North | South) => &[(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)],
        (_, North | South, West) => &[(0, 0), (1, 0), (1, 1), (0, -2), (1, -2)],
        (_, West, North | South) => &[(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)],
        (_, North, _) => &[(0, 0), (0, 1), (1, 1), (-1, 1), (1, 0), (-1, 0)],
        (_, South, _) => &[(0, 0), (0, -1), (-1, -1), (1, -1), (-1, 0), (1, 0)],
        (_, East, _) => &[(0, 0), (1, 0), (1, 2), (1, 1), (0, 2), (0, 1)],
        (_, West, _) => &[(0, 0), (-1, 0), (-1, 2), (-1, 1), (0, 2), (0, 1)],
    }
}

/// The same under SRS+, where the I kicks alike to the left and the right.
const fn symmetric_kicks(shape: Shape, from: Orientation, turn: Turn) -> &'static [(i8, i8)] {
    use Orientation::{East, North, South, West};
    match (shape, from, from.turned(turn)) {
        (Shape::I, North, East) => &[(0, 0), (1, 0), (-2, 0), (-2, -1), (1, 2)],
        (Shape::I, North, West) => &[(0, 0), (-1, 0), (2, 0), (2, -1), (-1, 2)],
        (Shape::I, East, North) => &[(0, 0), (-1, 0), (2, 0), (-1, -2), (2, 1)],
        (Shape::I, South, East) => &[(0, 0), (-2, 0), (1, 0), (-2, 1), (1, -2)],
        (Shape::I, West, South) => &[(0, 0), (1, 0), (-2, 0), (1, 2), (-2, -1)],
        _ => kicks(shape, from, turn),
    }
}

/// How a shape turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Turning {
    /// Inside its box, and failing that by the first of its [`kicks`] that fits.
    Srs,
    /// Inside its box or not at all.
    NoKicks,
    /// About its centre or not at all, from facing south. S, Z and I have two orientations, O has one, and there is no
    /// half turn.
    Retro,
    /// As `Srs`, but the I kicks alike to the left and the right.
    SrsPlus,
}

/// The orientations that a shape has under [`Turning::Retro`], in the order that right turns give them.
pub(crate) const fn retro_orientations(shape: Shape) -> &'static [Orientation] {
    use Orientation::{East, North, South, West};
    match shape {
        Shape::T | Shape::J | Shape::L => &[South, West, North, East],
        Shape::S | Shape::Z => &[South, East],
        Shape::I => &[South, West],
        Shape::O => &[South],
    }
}

fn retro_turned(piece: Piece, turn: Turn) -> Option<Piece> {
    if turn == Turn::Half {
        return None;
    }
    let (piece, orientations) = (Turning::Retro.own_form(piece), retro_orientations(piece.shape));
    let index = orientations.iter().position(|&orientation| orientation == piece.orientation)?;
    Some(Piece { orientation: orientations[(index + turn as usize) % orientations.len()], ..piece })
}

impl Turning {
    /// Every way.
    pub const ALL: &[Turning] = &[Turning::Srs, Turning::NoKicks, Turning::Retro, Turning::SrsPlus];

    /// The way that an entering shape faces.
    pub const fn first_orientation(self) -> Orientation {
        match self {
            Turning::Srs | Turning::SrsPlus | Turning::NoKicks => Orientation::North,
            Turning::Retro => Orientation::South,
        }
    }

    /// Whether a shape with no room tries other places.
    pub const fn has_kicks(self) -> bool {
        matches!(self, Turning::Srs | Turning::SrsPlus)
    }

    /// The offsets that a turn tries, in order, starting with (0, 0).
    pub const fn kicks(self, shape: Shape, from: Orientation, turn: Turn) -> &'static [(i8, i8)] {
        match self {
            Turning::Srs => kicks(shape, from, turn),
            Turning::SrsPlus => symmetric_kicks(shape, from, turn),
            Turning::NoKicks | Turning::Retro => &[(0, 0)],
        }
    }

    /// Whether the kick at this index makes any T-spin a full one.
    pub(crate) const fn is_last_kick(self, turn: Turn, index: usize) -> bool {
        index == 4 && (!matches!(turn, Turn::Half) || matches!(self, Turning::SrsPlus))
    }

    /// The same cells, in an orientation that this way of turning has.
    pub(crate) fn own_form(self, piece: Piece) -> Piece {
        if self != Turning::Retro {
            return piece;
        }
        let cells = piece.sorted_cells();
        let mut forms = retro_orientations(piece.shape).iter().map(|&orientation| {
            let form = Piece { orientation, ..piece };
            let (x, y) = form.sorted_cells()[0];
            form.moved(cells[0].0 - x, cells[0].1 - y)
        });
        forms.find(|form| form.sorted_cells() == cells).unwrap_or(piece)
    }

    /// The piece turned before any kick, if there is such a turn.
    pub(crate) fn in_box(self, piece: Piece, turn: Turn) -> Option<Piece> {
        if self == Turning::Retro { retro_turned(piece, turn) } else { Some(turned_in_box(piece, turn)) }
    }

    /// Turns the piece by the first kick that fits, if any does.
    pub fn turn(self, matrix: &Matrix, piece: Piece, turn: Turn, upward: UpwardKicks) -> Option<Turned> {
        let in_box = self.in_box(piece, turn)?;
        for (index, &(dx, dy)) in self.kicks(piece.shape, piece.orientation, turn).iter().enumerate() {
            if dy > 0 && upward == UpwardKicks::Skipped {
                continue;
            }
            let piece = in_box.moved(dx, dy);
            if matrix.fits(piece) {
                return Some(Turned { piece, kick: (dx, dy), by_last_kick: self.is_last_kick(turn, index) });
            }
        }
        None
    }
}
