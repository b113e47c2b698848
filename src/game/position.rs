//! The untimed core of a game: what a placement does.

use std::collections::VecDeque;

use super::{AttackState, Cell, Chain, Cleared, Matrix, Millis, Outcome, Pending, Piece, Ruleset, Shape, Spin};

/// Where a shape locks, and with what spin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Placement {
    /// The cells it fills.
    pub piece: Piece,
    /// The spin it earned on its way in.
    pub spin: Spin,
}

/// The rows of one attack that have not risen yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Garbage {
    rows: u32,
    hole: u8,
}

/// A matrix, hold, queue, chains and pending garbage under a ruleset, with no clock and no random stream.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Position {
    ruleset: Ruleset,
    pub(super) matrix: Matrix,
    hold: Option<Shape>,
    pub(super) queue: VecDeque<Shape>,
    pub(super) attack: AttackState,
    pending: VecDeque<Garbage>,
}

impl Position {
    /// A position under the standard ruleset, with no pending garbage. The queue's first shape is the one in play.
    pub fn new(matrix: Matrix, hold: Option<Shape>, queue: impl IntoIterator<Item = Shape>, chain: Chain) -> Position {
        Position { matrix, hold, queue: queue.into_iter().collect(), attack: chain.into(), ..Position::default() }
    }

    /// The same position under another ruleset.
    #[must_use]
    pub fn with_ruleset(self, ruleset: Ruleset) -> Position {
        Position { ruleset, ..self }
    }

    /// The same position with other chains, or at another point of the opening phase or of the multiplier's growth.
    #[must_use]
    pub fn with_attack_state(self, attack: AttackState) -> Position {
        Position { attack, ..self }
    }

    /// What its placements do.
    pub fn ruleset(&self) -> &Ruleset {
        &self.ruleset
    }

    /// The locked cells.
    pub fn matrix(&self) -> &Matrix {
        &self.matrix
    }

    /// The held shape.
    pub fn hold(&self) -> Option<Shape> {
        self.hold
    }

    /// The shape in play, then those to come.
    pub fn queue(&self) -> impl ExactSizeIterator<Item = Shape> + '_ {
        self.queue.iter().copied()
    }

    /// The chains so far.
    pub fn chain(&self) -> Chain {
        self.attack.chain()
    }

    /// The chains in full, and whatever else the next attack depends on.
    pub fn attack_state(&self) -> AttackState {
        self.attack
    }

    /// Garbage rows waiting to rise.
    pub fn pending_rows(&self) -> u32 {
        self.pending.iter().map(|garbage| garbage.rows).sum()
    }

    /// Where a shape appears now, before its first fall.
    pub fn entering(&self, shape: Shape) -> Piece {
        self.ruleset.entering(&self.matrix, shape, self.attack.clears > 0)
    }

    /// Whether the shape in play has no room where it enters.
    pub fn is_blocked_out(&self) -> bool {
        self.queue.front().is_some_and(|&shape| !self.matrix.fits(self.entering(shape)))
    }

    /// Lets the attack's multiplier grow to what it is at this time. It never shrinks.
    pub fn set_time(&mut self, time: Millis) {
        self.attack.multiplier = self.attack.multiplier.max(self.ruleset.attack.multiplier.at(time));
    }

    /// Adds a shape to the end of the queue.
    pub fn push(&mut self, shape: Shape) {
        self.queue.push_back(shape);
    }

    /// Takes an attack whose rows are all open at column `hole`.
    pub fn receive(&mut self, rows: u32, hole: u8) {
        if rows > 0 {
            self.pending.push_back(Garbage { rows, hole });
        }
    }

    /// Swaps the shape in play with the held one, or with the next if none is held.
    pub(super) fn swap_hold(&mut self) {
        let held = self.hold;
        self.hold = self.queue.pop_front();
        if let Some(held) = held {
            self.queue.push_front(held);
        }
    }

    /// Locks a shape, holding first if it is not the one in play. Whether it could get there is not checked.
    pub fn place(&mut self, placement: Placement) -> Outcome {
        self.place_ahead_of(placement, 0)
    }

    /// As [`Position::place`], while so many of the newest pending rows are still travelling, and can't rise.
    pub fn place_ahead_of(&mut self, placement: Placement, travelling: u32) -> Outcome {
        self.use_up(placement.piece.shape);
        self.matrix.put(placement.piece);
        self.resolve(placement, travelling)
    }

    /// Locks a shape, but leaves its full rows in the matrix and loses its cells above the playfield.
    pub(super) fn place_unswept(&mut self, placement: Placement) -> Outcome {
        self.use_up(placement.piece.shape);
        self.matrix.put(placement.piece);
        self.matrix.cut_to_playfield();
        let unswept = self.matrix.clone();
        let outcome = self.resolve(placement, 0);
        self.matrix = unswept;
        Outcome { topped_out: false, ..outcome }
    }

    /// All that follows once a shape's cells are filled.
    fn resolve(&mut self, placement: Placement, travelling: u32) -> Outcome {
        let cleared = self.matrix.clear_full_rows();
        let lines = cleared.len() as u32;
        let perfect_clear = lines > 0 && self.matrix.is_empty();
        let garbage = cleared.iter().any(|(_, row)| row.contains(&Cell::Garbage));
        let before = self.attack;
        let pending = Pending { rows: self.pending_rows(), travelling };
        let lock = self.ruleset.lock(before, pending, placement, Cleared { lines, perfect: perfect_clear, garbage });
        self.attack = lock.after;
        for _ in 0..lock.cancelled {
            self.take_pending_row();
        }
        let overflowed = self.raise_pending(lock.risen);
        Outcome {
            lines,
            cleared,
            spin: placement.spin,
            combo: if lines > 0 { before.clears } else { 0 },
            back_to_back: lock.back_to_back,
            perfect_clear,
            attack: lock.attack,
            sent: lock.sends.iter().sum(),
            sends: lock.sends,
            cancelled: lock.cancelled,
            surge: lock.surge,
            back_to_backs: if lines > 0 { lock.after.back_to_backs() } else { 0 },
            risen: lock.risen,
            topped_out: lock.locked_out || overflowed,
        }
    }

    /// Takes the shape that locks out of the queue or the hold.
    fn use_up(&mut self, shape: Shape) {
        let in_play = self.queue.front().copied();
        if in_play != Some(shape) && (in_play.is_some() || self.hold == Some(shape)) {
            self.swap_hold();
        }
        self.queue.pop_front();
    }

    /// Returns whether a cell was pushed out.
    fn raise_pending(&mut self, rows: u32) -> bool {
        let mut overflowed = false;
        for _ in 0..rows {
            overflowed |= self.take_pending_row().is_some_and(|hole| self.matrix.raise(hole));
        }
        overflowed
    }

    /// Removes the oldest pending row, and returns its hole.
    fn take_pending_row(&mut self) -> Option<u8> {
        let oldest = self.pending.front_mut()?;
        let hole = oldest.hole;
        oldest.rows -= 1;
        if oldest.rows == 0 {
            self.pending.pop_front();
        }
        Some(hole)
    }
}
