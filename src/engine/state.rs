//! A position as the search keeps it: small, `Copy`, and with nothing in it that a player can't see.

use crate::engine::board::Board;
use crate::game::{Ceiling, Chain, Cleared, FIELD_HEIGHT, Placement, Position, Ruleset, Shape};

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
    /// Whether it locked out, or left a cell where some shape spawns or where the ceiling allows none.
    pub fatal: bool,
}

/// A ruleset, with what is worked out from it once for a whole search.
#[derive(Clone, Copy, Debug)]
pub struct BoardRules {
    ruleset: Ruleset,
    /// Those that any shape covers as it enters, and those above a ceiling that ends the game.
    fatal_cells: Board,
}

impl BoardRules {
    pub fn new(ruleset: &Ruleset, ceiling: Ceiling) -> BoardRules {
        let mut fatal_cells = Board::default();
        if ceiling == Ceiling::Playfield {
            fatal_cells.columns.fill(u32::MAX << FIELD_HEIGHT);
        }
        for shape in Shape::ALL {
            fatal_cells.put(ruleset.spawned(shape));
        }
        BoardRules { ruleset: *ruleset, fatal_cells }
    }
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
    pub fn place(&mut self, placement: Placement, next: Option<Shape>, rules: &BoardRules) -> Effect {
        let piece = placement.piece;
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
        let perfect_clear = lines > 0 && self.board.height() == 0;

        let before = self.chain;
        let lock =
            rules.ruleset.lock(before, self.pending.into(), placement, Cleared { lines, perfect: perfect_clear });
        self.chain = lock.chain;
        self.pending -= lock.cancelled as u8;
        if lock.risen > 0 {
            self.board.raise(lock.risen);
            self.pending -= lock.risen as u8;
            self.risen += lock.risen as u8;
        }
        Effect {
            placement,
            lines,
            finished,
            attack: lock.attack,
            perfect_clear,
            broke_back_to_back: before.back_to_back && !self.chain.back_to_back,
            tucked,
            fatal: lock.locked_out || self.board.meets(&rules.fatal_cells),
        }
    }
}
