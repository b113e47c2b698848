//! Telling a slip of the fingers from a bad choice.

use super::choice::Choice;
use super::decision::Decision;
use super::grade::MoveGrade;
use crate::game::{Piece, Shape};

/// How a piece missed the sound placement that was probably meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    TooFarLeft,
    TooFarRight,
    Rotation,
}

impl Slip {
    /// A piece slipped if it was dropped at once after its last move, does harm that anyone would see, and is one key
    /// from a sound placement that covers nothing.
    pub(super) fn of(decision: &Decision, ours: &Choice, meant: &Choice, grade: MoveGrade) -> Option<Slip> {
        let (played, wanted) = (decision.played.piece, meant.placement.piece);
        let is_plain_harm = (ours.covers > 0 || grade >= MoveGrade::Mistake) && meant.covers == 0 && !ours.is_roof;
        if !decision.circumstances.is_hasty || played.shape != wanted.shape || !is_plain_harm {
            return None;
        }
        let ((left, outline), (meant_left, meant_outline)) = (outline(played), outline(wanted));
        // The others look alike when they are turned twice, so they have no centre to compare.
        let has_one_centre = matches!(played.shape, Shape::T | Shape::J | Shape::L);
        // One more step sideways would not have taken a dropped piece under a roof.
        let is_beside = outline == meant_outline && (ours.step().is_tuck() || !meant.step().is_tuck());
        match left - meant_left {
            -1 if is_beside => Some(Slip::TooFarLeft),
            1 if is_beside => Some(Slip::TooFarRight),
            _ if has_one_centre && ours.covers > 0 && played.x == wanted.x && outline != meant_outline => {
                Some(Slip::Rotation)
            }
            _ => None,
        }
    }
}

/// Its leftmost column, and its cells from there and from its lowest row.
fn outline(piece: Piece) -> (i8, [(i8, i8); 4]) {
    let cells = piece.sorted_cells();
    let left = cells.iter().map(|&(x, _)| x).min().unwrap_or(0);
    (left, cells.map(|(x, y)| (x - left, y - piece.bottom())))
}
