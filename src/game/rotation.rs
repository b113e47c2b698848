//! The Super Rotation System with half turns, two simpler ways to turn, and what makes a turn a T-spin.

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

/// Whether a lock was a T-spin.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Spin {
    /// It was not.
    #[default]
    None,
    /// A mini T-spin.
    Mini,
    /// A full T-spin.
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
    /// A quarter turn that took the last of its kicks, which makes any T-spin a full one.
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
}

/// The orientations that a shape has under [`Turning::Retro`], in the order that right turns give them.
const fn retro_orientations(shape: Shape) -> &'static [Orientation] {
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
    /// The way that an entering shape faces.
    pub const fn first_orientation(self) -> Orientation {
        match self {
            Turning::Srs | Turning::NoKicks => Orientation::North,
            Turning::Retro => Orientation::South,
        }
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

    /// Turns the piece by the first kick that fits, if any does.
    pub fn turn(self, matrix: &Matrix, piece: Piece, turn: Turn, upward: UpwardKicks) -> Option<Turned> {
        const LAST_QUARTER_KICK: usize = 4;
        let (in_box, kicks): (Piece, &[(i8, i8)]) = match self {
            Turning::Srs => (turned_in_box(piece, turn), kicks(piece.shape, piece.orientation, turn)),
            Turning::NoKicks => (turned_in_box(piece, turn), &[(0, 0)]),
            Turning::Retro => (retro_turned(piece, turn)?, &[(0, 0)]),
        };
        for (index, &(dx, dy)) in kicks.iter().enumerate() {
            if dy > 0 && upward == UpwardKicks::Skipped {
                continue;
            }
            let piece = in_box.moved(dx, dy);
            if matrix.fits(piece) {
                let by_last_kick = turn != Turn::Half && index == LAST_QUARTER_KICK;
                return Some(Turned { piece, kick: (dx, dy), by_last_kick });
            }
        }
        None
    }
}

/// The spin that its corners give a T that locks where this turn left it.
pub(super) fn t_spin(matrix: &Matrix, turned: Turned) -> Spin {
    let Piece { shape, orientation, x, y } = turned.piece;
    if shape != Shape::T {
        return Spin::None;
    }
    // Clockwise from the top left, so that the two beside the nub start at the orientation's index.
    let corners = [(-1, 1), (1, 1), (1, -1), (-1, -1)].map(|(dx, dy)| matrix.is_blocked(x + dx, y + dy));
    let beside_nub = corners[orientation as usize] && corners[(orientation as usize + 1) % 4];
    if corners.iter().filter(|&&blocked| blocked).count() < 3 {
        Spin::None
    } else if beside_nub || turned.by_last_kick {
        Spin::Full
    } else {
        Spin::Mini
    }
}
