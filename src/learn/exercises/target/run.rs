//! A start and what has been done with it, small enough to search with.

use crate::engine::board::{self, Board};
use crate::engine::movegen::mobility::Mobility;
use crate::engine::movegen::moves::{Movement, Turns};
use crate::engine::solver;
use crate::game::{
    AttackState, Cell, Cleared, FIELD_HEIGHT, Incoming, LockResult, Pending, Placement, Ruleset, Shape, Spin, Start,
};

/// What a line has achieved so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Achieved {
    pub pieces: u8,
    pub lines: u8,
    pub spin_lines: u8,
    pub four_lines: u8,
    pub garbage_lines: u8,
    /// The most clears in a row.
    pub streak: u8,
    pub attack: u8,
    pub back_to_backs: u8,
    pub perfect_clear: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Run<'a> {
    ruleset: &'a Ruleset,
    pub board: Board,
    /// A bit for each row that holds garbage.
    pub garbage: u32,
    pub chain: AttackState,
    pub tally: Achieved,
    /// The garbage that has yet to rise.
    pub incoming: Incoming,
    /// The shape that may be played instead of the queue's next. While hold is empty that is the shape in play.
    spare: Option<Shape>,
    queue: &'a [Shape],
    /// How many more may be placed.
    left: usize,
}

impl<'a> Run<'a> {
    pub fn new(start: &'a Start) -> Run<'a> {
        let matrix = start.board.clone().unwrap_or_default();
        let rows = matrix.rows()[..u32::BITS as usize].iter().rev();
        let garbage = rows.fold(0, |bits, row| bits << 1 | u32::from(row.contains(&Cell::Garbage)));
        let (spare, queue) = match (start.hold, &start.queue[..]) {
            (None, [first, rest @ ..]) => (Some(*first), rest),
            whole => whole,
        };
        Run {
            ruleset: start.ruleset.as_ref().unwrap_or(&Ruleset::STANDARD),
            board: Board::of(&matrix),
            garbage,
            chain: AttackState::default(),
            tally: Achieved::default(),
            incoming: start.incoming,
            spare,
            queue,
            left: usize::from(spare.is_some()) + queue.len(),
        }
    }

    /// The start once these placements are made. Whether they could be is not checked.
    pub fn along(start: &'a Start, line: &[Placement]) -> Run<'a> {
        line.iter().fold(Run::new(start), |run, &placement| run.after(placement))
    }

    /// The same run, if no more than this many further pieces may be placed.
    pub fn within(self, pieces: usize) -> Run<'a> {
        Run { left: self.left.min(pieces), ..self }
    }

    /// The shapes that may still be placed.
    pub fn shapes(&self) -> impl Iterator<Item = Shape> + use<'a> {
        self.spare.into_iter().chain(self.queue.iter().copied()).take(self.left + 1)
    }

    pub fn pieces_left(&self) -> usize {
        self.left
    }

    /// Every placement of either shape that can be played next.
    pub fn placements(&self, turns: Turns) -> Vec<Placement> {
        let next = self.queue.first().copied();
        let other = if next == self.spare { None } else { next };
        let mut placements = Vec::with_capacity(80);
        let mobility = Mobility::unhurried(self.ruleset);
        for shape in self.spare.into_iter().chain(other) {
            mobility.list(&self.board, shape, turns, &mut placements);
        }
        placements
    }

    #[inline(always)]
    pub fn after(mut self, placement: Placement) -> Run<'a> {
        let Placement { piece, spin } = placement;
        let next = self.queue.split_off_first().copied();
        if next != Some(piece.shape) {
            self.spare = next;
        }
        self.left = self.left.saturating_sub(1);
        self.tally.pieces = self.tally.pieces.saturating_add(1);
        self.board.put(piece);
        let full = self.board.full_rows();
        let lines = self.board.remove(full);
        let cleared =
            Cleared { lines, perfect: lines > 0 && self.board.height() == 0, garbage: full & self.garbage != 0 };
        let pending = Pending { rows: self.incoming.rows.into(), travelling: 0 };
        let lock = self.ruleset.lock(self.chain, pending, placement, cleared);
        self.chain = lock.after;
        self.incoming.rows -= (lock.cancelled + lock.risen) as u8;
        if lines > 0 {
            self.count_clear(full, spin, cleared, &lock);
        }
        if lock.risen > 0 {
            self.raise(lock.risen);
        }
        self
    }

    #[cold]
    fn raise(&mut self, rows: u32) {
        let risen = !u32::MAX.unbounded_shl(rows);
        self.board.raise(rows);
        self.board.columns[usize::from(self.incoming.hole)] &= !risen;
        self.garbage = self.garbage.unbounded_shl(rows) | risen;
    }

    fn count_clear(&mut self, full: u32, spin: Spin, Cleared { lines, perfect, .. }: Cleared, lock: &LockResult) {
        let add = |count: &mut u8, more: u32| *count = count.saturating_add(more as u8);
        let tally = &mut self.tally;
        add(&mut tally.lines, lines);
        add(&mut tally.spin_lines, if spin == Spin::None { 0 } else { lines });
        add(&mut tally.four_lines, (lines >= 4).into());
        add(&mut tally.garbage_lines, (full & self.garbage).count_ones());
        add(&mut tally.attack, lock.attack);
        add(&mut tally.back_to_backs, lock.back_to_back.into());
        tally.streak = tally.streak.max(self.chain.clears as u8);
        tally.perfect_clear |= perfect;
        for (gone, row) in board::bits(full.into()).enumerate() {
            let below = (1 << (row - gone as u32)) - 1;
            self.garbage = self.garbage & below | self.garbage >> 1 & !below;
        }
    }

    /// The stack's height once the rest of the garbage has risen.
    pub fn height_to_come(&self) -> u32 {
        self.board.height() + u32::from(self.incoming.rows)
    }

    /// A perfect clear by at most so many more pieces, found exactly.
    pub fn perfect_clear(&self, most: usize, turns: Turns) -> Option<Vec<Placement>> {
        let shapes: Vec<_> = self.shapes().collect();
        solver::with_shapes(&self.board, &shapes, most.min(self.left), Movement::new(self.ruleset, turns))
    }

    /// Whether a piece of this shape can earn a spin.
    pub fn can_spin(&self, shape: Shape) -> bool {
        self.ruleset.spins.by_corners(shape).max(self.ruleset.spins.when_stuck(shape)) != Spin::None
    }

    /// A piece that is not a T with the spin that these rules give it, if it can be spun into its place.
    pub fn spun(&self, placement: Placement) -> Placement {
        let Placement { piece, .. } = placement;
        if piece.shape == Shape::T || !self.can_spin(piece.shape) {
            return placement;
        }
        let ways = Mobility::unhurried(self.ruleset).placements(&self.board, piece.shape, Turns::Quarter).into_iter();
        let alike = ways.filter(|way| way.piece.sorted_cells() == piece.sorted_cells());
        alike.max_by_key(|way| way.spin).unwrap_or(placement)
    }

    pub fn holes(&self) -> u32 {
        board::count(&self.board.holes().columns)
    }

    pub fn is_topped_out(&self) -> bool {
        self.board.height() > FIELD_HEIGHT as u32
    }
}
