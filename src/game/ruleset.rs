//! [`Ruleset`]: what a placement does, whatever the clock and the mode.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};

use super::rotation::Turned;
use super::{
    AttackState, AttackTable, Attacks, FIELD_HEIGHT, HEIGHT, Matrix, Piece, Placement, Shape, Spin, SpinRule, Turning,
};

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
    /// Whether it then falls a row at once, if it can. Otherwise it is only just about to, unless there is no gravity.
    pub drops_on_entry: bool,
    /// Whether, right after a clear, a shape with no room enters as much higher as it has to.
    pub clutch: bool,
    /// Whether a shape that locks wholly above the playfield, and clears nothing, ends the game.
    pub locks_out: bool,
    /// How many moves may restart a resting shape's lock delay.
    pub move_limit: u8,
    /// What counts as a spin.
    pub spins: SpinRule,
    /// What a clear sends.
    pub attack: AttackTable,
    /// Whether an attack removes pending rows before any of it is sent.
    pub cancels_garbage: bool,
    /// Whether two attacks that cross on their way cancel each other.
    pub cancels_crossing: bool,
    /// The most pending rows that rise after a lock that clears nothing.
    pub garbage_cap: u8,
    /// How long after an attack its rows may rise. They can be cancelled on their way.
    pub travel_ms: u16,
    /// For so many pieces an attack cancels twice its rows, while at least as many are pending as have been sent.
    pub opening_pieces: u16,
}

/// A ruleset that has a name.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, EnumString, IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[non_exhaustive]
pub enum Preset {
    /// [`Ruleset::STANDARD`].
    #[default]
    Standard,
    /// [`Ruleset::LEAGUE`].
    League,
}

impl Preset {
    /// Every one, the default first.
    pub const ALL: &[Preset] = &[Preset::Standard, Preset::League];

    /// Its name in files and on the command line.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// What it stands for.
    pub const fn ruleset(self) -> Ruleset {
        match self {
            Preset::Standard => Ruleset::STANDARD,
            Preset::League => Ruleset::LEAGUE,
        }
    }

    /// Whether it is the default, which files leave out.
    pub fn is_standard(&self) -> bool {
        *self == Preset::Standard
    }
}

/// The garbage rows that wait for a side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pending {
    /// All of them.
    pub rows: u32,
    /// The newest of those, which can't rise yet.
    pub travelling: u32,
}

/// The rows that a lock removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cleared {
    /// How many, which may be none.
    pub lines: u32,
    /// Whether that left the matrix empty.
    pub perfect: bool,
    /// Whether one of them held garbage.
    pub garbage: bool,
}

/// What [`Ruleset::lock`] makes of a placement.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct LockResult {
    /// What the next lock starts from.
    pub after: AttackState,
    /// Whether it earned the back-to-back bonus.
    pub back_to_back: bool,
    /// Rows of attack, before any cancel.
    pub attack: u32,
    /// Those of them that a streak had saved up.
    pub surge: u32,
    /// What is left to send of each attack.
    pub sends: Attacks,
    /// The pending rows that the attack removes.
    pub cancelled: u32,
    /// The pending rows that rise.
    pub risen: u32,
    /// Whether it ends the game by lying wholly above the playfield.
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
        drops_on_entry: true,
        clutch: false,
        locks_out: true,
        move_limit: 15,
        spins: SpinRule::TSpins,
        attack: AttackTable::STANDARD,
        cancels_garbage: true,
        cancels_crossing: false,
        garbage_cap: GARBAGE_PER_LOCK as u8,
        travel_ms: 0,
        opening_pieces: 0,
    };

    /// SRS+, spins by any piece, combos that multiply, back-to-back that surges, and garbage that travels.
    pub const LEAGUE: Ruleset = Ruleset {
        turning: Turning::SrsPlus,
        spawn: (4, 21),
        drops_on_entry: false,
        clutch: true,
        locks_out: false,
        spins: SpinRule::AllMiniPlus,
        attack: AttackTable::LEAGUE,
        cancels_crossing: true,
        travel_ms: 333,
        opening_pieces: 14,
        ..Ruleset::STANDARD
    };

    /// Where a shape appears, before its first fall.
    pub const fn spawned(&self, shape: Shape) -> Piece {
        let (x, y) = self.spawn;
        Piece { shape, orientation: self.turning.first_orientation(), x, y }
    }

    /// As [`Ruleset::spawned`], or higher up if the clutch saves it.
    pub fn entering(&self, matrix: &Matrix, shape: Shape, follows_clear: bool) -> Piece {
        let spawned = self.spawned(shape);
        if !self.clutch || !follows_clear {
            return spawned;
        }
        (spawned.y..HEIGHT as i8).map(|y| Piece { y, ..spawned }).find(|&piece| matrix.fits(piece)).unwrap_or(spawned)
    }

    /// The spin that a piece earns by locking where this turn left it.
    pub fn spin(&self, matrix: &Matrix, turned: Turned) -> Spin {
        self.spins.judge(matrix, turned)
    }

    /// All that follows from a placement, given the chains and the pending garbage before it.
    ///
    /// The caller keeps the cells, in whatever form suits it. It fills them and clears the full rows first, and raises
    /// or drops the garbage afterwards.
    #[inline(always)]
    pub fn lock(&self, before: AttackState, pending: Pending, placement: Placement, cleared: Cleared) -> LockResult {
        let Placement { piece, spin } = placement;
        if cleared.lines == 0 {
            let after = AttackState { clears: 0, pieces: before.pieces + u32::from(self.is_opening(before)), ..before };
            // The centre is one of the cells, and rules out nearly every placement at no cost.
            let locked_out = piece.y >= FIELD_HEIGHT as i8 && self.locks_out && piece.bottom() >= FIELD_HEIGHT as i8;
            let arrived = pending.rows.saturating_sub(pending.travelling);
            let risen = if locked_out { 0 } else { arrived.min(self.garbage_cap.into()) };
            return LockResult { after, risen, locked_out, ..LockResult::default() };
        }
        self.clear(before, pending.rows, spin, cleared)
    }

    /// The same for a clear.
    #[inline(always)]
    fn clear(&self, before: AttackState, pending: u32, spin: Spin, cleared: Cleared) -> LockResult {
        let is_opening = self.is_opening(before);
        let (streak, attacks) = self.attack.clear(before, cleared, spin);
        let pieces = before.pieces + u32::from(is_opening);
        let mut after = AttackState { clears: before.clears.saturating_add(1), streak, pieces, ..before };
        let mut cancelled = 0;
        let sends = attacks.map(|rows| {
            let left = if self.cancels_garbage { pending - cancelled } else { 0 };
            let sent = rows.saturating_sub(left);
            cancelled += left.min(if is_opening && left >= after.sent { 2 * rows } else { rows });
            after.sent = after.sent.saturating_add(if is_opening { sent } else { 0 });
            sent
        });
        let (attack, surge) = (attacks.iter().sum(), attacks[..3].iter().sum());
        LockResult { after, back_to_back: streak > 1, attack, surge, sends, cancelled, ..LockResult::default() }
    }

    #[inline(always)]
    fn is_opening(&self, before: AttackState) -> bool {
        before.pieces < self.opening_pieces.into()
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
