//! What makes a lock a spin.

use serde::{Deserialize, Serialize};

use super::rotation::Turned;
use super::{Matrix, Piece, Shape, Spin};

/// Which turns make a lock a spin. A piece is *stuck* if it can move in no direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum SpinRule {
    /// No turn does.
    None,
    /// That of a T into a place with three blocked corners.
    TSpins,
    /// Those, and any other stuck T is a mini.
    TSpinsPlus,
    /// T-spins, and a stuck piece of another shape is a mini.
    AllMini,
    /// T-spins, and any other stuck piece is a mini.
    AllMiniPlus,
    /// T-spins, and a stuck piece of another shape is a full spin.
    All,
    /// Those, and any other stuck T is a mini.
    AllPlus,
    /// As `AllMiniPlus`, with every spin a mini.
    MiniOnly,
}

impl SpinRule {
    /// The most that three corners earn a shape.
    #[inline(always)]
    pub const fn by_corners(self, shape: Shape) -> Spin {
        match (self, shape) {
            (SpinRule::None, _) => Spin::None,
            (SpinRule::MiniOnly, Shape::T) => Spin::Mini,
            (_, Shape::T) => Spin::Full,
            _ => Spin::None,
        }
    }

    /// What a stuck shape earns, if its corners earn it nothing.
    #[inline(always)]
    pub const fn when_stuck(self, shape: Shape) -> Spin {
        use SpinRule::{All, AllMini, AllMiniPlus, AllPlus, MiniOnly, TSpins, TSpinsPlus};
        match (self, shape) {
            (TSpinsPlus | AllPlus, Shape::T) | (AllMiniPlus | MiniOnly, _) => Spin::Mini,
            (SpinRule::None | TSpins | TSpinsPlus, _) | (_, Shape::T) => Spin::None,
            (AllMini, _) => Spin::Mini,
            (All | AllPlus, _) => Spin::Full,
        }
    }

    /// The spin that a piece earns by locking where this turn left it.
    pub fn judge(self, matrix: &Matrix, turned: Turned) -> Spin {
        self.judge_among(|x, y| matrix.is_blocked(x, y), turned)
    }

    /// The same among cells that are kept in some other way.
    pub(crate) fn judge_among(self, is_blocked: impl Fn(i8, i8) -> bool, turned: Turned) -> Spin {
        let piece = turned.piece;
        let collides = |(dx, dy)| piece.moved(dx, dy).cells().into_iter().any(|(x, y)| is_blocked(x, y));
        let is_stuck = || [(-1, 0), (1, 0), (0, 1), (0, -1)].into_iter().all(collides);
        match corner_spin(&is_blocked, turned).min(self.by_corners(piece.shape)) {
            Spin::None if self.when_stuck(piece.shape) != Spin::None && is_stuck() => self.when_stuck(piece.shape),
            by_corners => by_corners,
        }
    }
}

/// The spin that its corners would give a T.
fn corner_spin(is_blocked: impl Fn(i8, i8) -> bool, turned: Turned) -> Spin {
    let Piece { orientation, x, y, .. } = turned.piece;
    // Clockwise from the top left, so that the two beside the nub start at the orientation's index.
    let corners = [(-1, 1), (1, 1), (1, -1), (-1, -1)].map(|(dx, dy)| is_blocked(x + dx, y + dy));
    let beside_nub = corners[orientation as usize] && corners[(orientation as usize + 1) % 4];
    if corners.iter().filter(|&&blocked| blocked).count() < 3 {
        Spin::None
    } else if beside_nub || turned.by_last_kick {
        Spin::Full
    } else {
        Spin::Mini
    }
}
