//! The untimed core of a game: what a placement does.

use std::collections::VecDeque;

use super::{Chain, FIELD_HEIGHT, GARBAGE_PER_LOCK, Matrix, Outcome, Piece, Shape, Spin, scoring};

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

/// A matrix, hold, queue, chains and pending garbage, with no clock and no random stream.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Position {
    pub(super) matrix: Matrix,
    hold: Option<Shape>,
    pub(super) queue: VecDeque<Shape>,
    chain: Chain,
    pending: VecDeque<Garbage>,
}

impl Position {
    /// A position with no pending garbage. The queue's first shape is the one in play.
    pub fn new(matrix: Matrix, hold: Option<Shape>, queue: impl IntoIterator<Item = Shape>, chain: Chain) -> Position {
        Position { matrix, hold, queue: queue.into_iter().collect(), chain, pending: VecDeque::new() }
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
        self.chain
    }

    /// Garbage rows waiting to rise.
    pub fn pending_rows(&self) -> u32 {
        self.pending.iter().map(|garbage| garbage.rows).sum()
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
        self.place_raising(placement, GARBAGE_PER_LOCK)
    }

    /// As [`Position::place`], where up to `most_risen` pending rows may rise.
    pub(super) fn place_raising(&mut self, placement: Placement, most_risen: u32) -> Outcome {
        self.use_up(placement.piece.shape);
        self.matrix.put(placement.piece);
        self.resolve(placement, most_risen)
    }

    /// Locks a shape, but leaves its full rows in the matrix and loses its cells above the playfield. Nothing rises.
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
    fn resolve(&mut self, Placement { piece, spin }: Placement, most_risen: u32) -> Outcome {
        let cleared = self.matrix.clear_full_rows();
        let lines = cleared.len() as u32;
        let before = self.chain;
        self.chain = before.after(lines, spin);
        if lines == 0 {
            let locked_out = piece.bottom() >= FIELD_HEIGHT as i8;
            let (risen, overflowed) = if locked_out { (0, false) } else { self.raise_pending(most_risen) };
            return Outcome { spin, risen, topped_out: locked_out || overflowed, ..Outcome::default() };
        }
        let perfect_clear = self.matrix.is_empty();
        let attack = scoring::attack(before, lines, spin, perfect_clear);
        let cancelled = self.cancel_pending(attack);
        Outcome {
            lines,
            cleared,
            spin,
            combo: before.clears,
            back_to_back: before.back_to_back && self.chain.back_to_back,
            perfect_clear,
            attack,
            sent: attack - cancelled,
            ..Outcome::default()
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

    /// Removes up to `rows` pending rows, and returns how many there were.
    fn cancel_pending(&mut self, rows: u32) -> u32 {
        let mut cancelled = 0;
        while cancelled < rows && self.take_pending_row().is_some() {
            cancelled += 1;
        }
        cancelled
    }

    /// Returns how many rows rose, and whether they pushed a cell out.
    fn raise_pending(&mut self, most: u32) -> (u32, bool) {
        let (mut risen, mut overflowed) = (0, false);
        while risen < most
            && let Some(hole) = self.take_pending_row()
        {
            overflowed |= self.matrix.raise(hole);
            risen += 1;
        }
        (risen, overflowed)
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
