//! A position as the search keeps it: small, `Copy`, and with nothing in it that a player can't see.

use crate::engine::board::Board;
use crate::game::{Chain, FIELD_HEIGHT, GARBAGE_PER_LOCK, Placement, Position, Shape, scoring};

/// No game goes on with more.
const MOST_UNDUG: u32 = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SearchState {
    pub board: Board,
    pub chain: Chain,
    /// The shape that may be played instead of the queue's next. While hold is empty that is the shape in play: the
    /// choices are the same either way, so the search needn't know the difference.
    pub spare: Option<Shape>,
    /// Garbage rows waiting to rise.
    pub pending: u8,
    /// Garbage rows that rose during the search. Nobody knows their holes yet, so they are solid and never clear.
    pub risen: u8,
    /// The garbage rows that were there before. They lie right above those.
    pub undug: u8,
    /// The garbage rows that a goal still asks for, or 0 if none does.
    pub to_dig: u8,
}

/// What a placement did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effect {
    pub placement: Placement,
    pub lines: u32,
    /// Whether it cleared the last garbage row that a goal asks for.
    pub finished: bool,
    pub attack: u32,
    pub perfect_clear: bool,
    pub broke_back_to_back: bool,
    /// Whether a straight drop could not have got there.
    pub tucked: bool,
    /// Whether it locked out, or left a cell where some shape spawns.
    pub fatal: bool,
}

impl SearchState {
    pub fn of(position: &Position, spare: Option<Shape>) -> SearchState {
        let pending = position.pending_rows().try_into().unwrap_or(u8::MAX);
        let (board, undug) = (Board::of(position.matrix()), position.matrix().garbage_rows().min(MOST_UNDUG) as u8);
        SearchState { board, chain: position.chain(), spare, pending, risen: 0, undug, to_dig: 0 }
    }

    /// A bit for each garbage row.
    #[inline(always)]
    pub fn garbage(&self) -> u32 {
        !u32::MAX.unbounded_shl(u32::from(self.risen) + u32::from(self.undug))
    }

    /// Locks either the spare shape or `next`, the first of the queue.
    #[inline(always)]
    pub fn place(&mut self, placement: Placement, next: Option<Shape>) -> Effect {
        let Placement { piece, spin } = placement;
        if next != Some(piece.shape) {
            self.spare = next;
        }
        let tucked = self.board.covers(piece);
        self.board.put(piece);
        let full = self.board.full_rows() & u32::MAX.unbounded_shl(self.risen.into());
        let dug = (full & self.garbage()).count_ones();
        let finished = (1..=dug).contains(&self.to_dig.into());
        (self.undug, self.to_dig) = (self.undug - dug as u8, self.to_dig.saturating_sub(dug as u8));
        let lines = self.board.remove(full);
        let before = self.chain;
        self.chain = before.after(lines, spin);

        let perfect_clear = lines > 0 && self.board.height() == 0;
        let attack = scoring::attack(before, lines, spin, perfect_clear);
        self.pending = self.pending.saturating_sub(attack as u8);
        if lines == 0 && self.pending > 0 {
            let rows = self.pending.min(GARBAGE_PER_LOCK as u8);
            self.board.raise(rows.into());
            self.pending -= rows;
            self.risen += rows;
        }

        let locked_out = lines == 0 && piece.y >= FIELD_HEIGHT as i8 && piece.bottom() >= FIELD_HEIGHT as i8;
        let [_, _, _, a, b, c, d, ..] = self.board.columns;
        let blocks_spawn = ((a | b | c) & 0b11 << FIELD_HEIGHT | d & 1 << FIELD_HEIGHT) != 0;
        Effect {
            placement,
            lines,
            finished,
            attack,
            perfect_clear,
            broke_back_to_back: before.back_to_back && !self.chain.back_to_back,
            tucked,
            fatal: locked_out || blocks_spawn,
        }
    }
}
