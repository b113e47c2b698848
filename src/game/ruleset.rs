//! [`Ruleset`]: what a placement does, whatever the clock and the mode.

use super::rotation::{self, Turned};
use super::{AttackTable, Chain, FIELD_HEIGHT, Matrix, Piece, Placement, Shape, Spin, Turning};

/// The most pending rows that rise after one lock, under the standard rules.
pub const GARBAGE_PER_LOCK: u32 = 8;

/// Where a shape can go, and what comes of locking it there. A game, the engine and an exercise are each given one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Ruleset {
    /// How a shape turns, and its kicks.
    pub turning: Turning,
    /// The column and row of an entering shape's centre.
    pub spawn: (i8, i8),
    /// How many moves may restart a resting shape's lock delay.
    pub move_limit: u8,
    /// What counts as a spin.
    pub spins: SpinRule,
    /// What a clear sends.
    pub attack: AttackTable,
    /// Whether an attack removes pending rows before any of it is sent.
    pub cancels_garbage: bool,
    /// The most pending rows that rise after a lock that clears nothing.
    pub garbage_cap: u8,
}

/// Which turns make a lock a spin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SpinRule {
    /// No turn does.
    None,
    /// That of a T into a place with three blocked corners.
    TSpins,
}

/// The rows that a lock removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cleared {
    /// How many, which may be none.
    pub lines: u32,
    /// Whether that left the matrix empty.
    pub perfect: bool,
}

/// What [`Ruleset::lock`] makes of a placement.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct LockResult {
    /// The chains after it.
    pub chain: Chain,
    /// Whether it earned the back-to-back bonus.
    pub back_to_back: bool,
    /// Rows of attack, before any cancel.
    pub attack: u32,
    /// The pending rows that the attack removes.
    pub cancelled: u32,
    /// The pending rows that rise.
    pub risen: u32,
    /// Whether it lies wholly above the playfield and cleared nothing.
    pub locked_out: bool,
}

impl Default for Ruleset {
    fn default() -> Ruleset {
        Ruleset::STANDARD
    }
}

impl Ruleset {
    /// SRS, T-spins, and garbage that can be cancelled.
    pub const STANDARD: Ruleset = Ruleset {
        turning: Turning::Srs,
        spawn: (Piece::spawned(Shape::T).x, Piece::spawned(Shape::T).y),
        move_limit: 15,
        spins: SpinRule::TSpins,
        attack: AttackTable::STANDARD,
        cancels_garbage: true,
        garbage_cap: GARBAGE_PER_LOCK as u8,
    };

    /// Where a shape appears, before its first fall.
    pub const fn spawned(&self, shape: Shape) -> Piece {
        let (x, y) = self.spawn;
        Piece { shape, orientation: self.turning.first_orientation(), x, y }
    }

    /// The spin that a piece earns by locking where this turn left it.
    pub fn spin(&self, matrix: &Matrix, turned: Turned) -> Spin {
        match self.spins {
            SpinRule::None => Spin::None,
            SpinRule::TSpins => rotation::t_spin(matrix, turned),
        }
    }

    /// All that follows from a placement, given the chains and the pending garbage rows before it.
    ///
    /// The caller keeps the cells, in whatever form suits it. It fills them and clears the full rows first, and raises
    /// or drops the garbage afterwards.
    #[inline(always)]
    pub fn lock(&self, before: Chain, pending: u32, placement: Placement, cleared: Cleared) -> LockResult {
        let Placement { piece, spin } = placement;
        let chain = before.after(cleared.lines, spin);
        if cleared.lines == 0 {
            // The centre is one of the cells, and rules out nearly every placement at no cost.
            let locked_out = piece.y >= FIELD_HEIGHT as i8 && piece.bottom() >= FIELD_HEIGHT as i8;
            let risen = if locked_out { 0 } else { pending.min(self.garbage_cap.into()) };
            return LockResult { chain, risen, locked_out, ..LockResult::default() };
        }
        let back_to_back = before.back_to_back && chain.back_to_back;
        let attack = self.attack.rows(cleared, spin, before.clears, back_to_back);
        let cancelled = if self.cancels_garbage { attack.min(pending) } else { 0 };
        LockResult { chain, back_to_back, attack, cancelled, ..LockResult::default() }
    }

    /// Why no game can be played by it, if none can.
    pub(super) fn flaw(&self) -> Option<&'static str> {
        if self.move_limit == 0 {
            return Some("a resting piece needs at least one move");
        }
        let empty = Matrix::default();
        let enters = |shape| empty.fits(self.spawned(shape));
        (!Shape::ALL.into_iter().all(enters)).then_some("pieces would enter outside the matrix")
    }
}
