//! A position as the search keeps it: small, `Copy`, and with nothing in it that a player can't see.

use crate::engine::board::Board;
use crate::game::{
    AttackState, Ceiling, Chain, Cleared, FIELD_HEIGHT, Pending, Piece, Placement, Position, Ruleset, Shape,
};

/// No game goes on with more.
const MOST_UNDUG: u32 = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SearchState {
    pub board: Board,
    pub chain: Chain,
    /// How often in a row the back-to-back bonus has been earned, under rules where that matters.
    pub back_to_backs: u8,
    /// The locks and the sent rows of the opening phase.
    pub opening: [u8; 2],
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
    /// The rows of it that a streak had saved up.
    pub surge: u32,
    /// The pending rows that it cancelled.
    pub cancelled: u32,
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
    pub ruleset: Ruleset,
    /// Those that any shape covers as it enters, and those above a ceiling that ends the game.
    fatal_cells: Board,
    /// It grows too slowly to change within a search.
    multiplier: u32,
    /// States that differ only in a count that earns nothing are the same.
    most_back_to_backs: u8,
}

impl BoardRules {
    pub fn new(position: &Position, ceiling: Ceiling) -> BoardRules {
        let ruleset = position.ruleset();
        let mut fatal_cells = Board::default();
        if ceiling == Ceiling::Playfield {
            fatal_cells.columns.fill(u32::MAX << FIELD_HEIGHT);
        }
        for shape in Shape::ALL {
            fatal_cells.put(ruleset.spawned(shape));
        }
        let multiplier = position.attack_state().multiplier;
        BoardRules { ruleset: *ruleset, fatal_cells, multiplier, most_back_to_backs: most_back_to_backs(ruleset) }
    }

    #[inline(always)]
    pub fn is_fatal(&self, board: &Board) -> bool {
        board.meets(&self.fatal_cells)
    }
}

fn most_back_to_backs(ruleset: &Ruleset) -> u8 {
    if ruleset.attack.counts_streak() { u8::MAX } else { 0 }
}

#[inline(always)]
fn byte(count: u32) -> u8 {
    count.min(u8::MAX.into()) as u8
}

impl SearchState {
    pub fn of(position: &Position, spare: Option<Shape>) -> SearchState {
        let attack = position.attack_state();
        SearchState {
            board: Board::of(position.matrix()),
            chain: attack.chain(),
            back_to_backs: byte(attack.back_to_backs()).min(most_back_to_backs(position.ruleset())),
            opening: [attack.pieces, attack.sent].map(byte),
            spare,
            pending: byte(position.pending_rows()),
            risen: 0,
            undug: position.matrix().garbage_rows().min(MOST_UNDUG) as u8,
            to_dig: 0,
        }
    }

    #[inline(always)]
    fn attack_state(&self, rules: &BoardRules) -> AttackState {
        let chains = AttackState::from(self.chain);
        let streak = chains.streak + u32::from(self.back_to_backs);
        let [pieces, sent] = self.opening.map(u32::from);
        AttackState { streak, pieces, sent, multiplier: rules.multiplier, ..chains }
    }

    /// A bit for each garbage row. They are taken to be the lowest, which only a painted board can make untrue.
    #[inline(always)]
    pub fn garbage(&self) -> u32 {
        !u32::MAX.unbounded_shl(u32::from(self.risen) + u32::from(self.undug))
    }

    /// The board with a piece on it and whether that was tucked, unless it fills a row or may lock out. Otherwise it
    /// does what any other such piece of its shape does.
    #[inline(always)]
    pub fn stacked(&self, piece: Piece) -> Option<(Board, bool)> {
        let mut board = self.board;
        board.put(piece);
        let is_plain = board.full_rows().unbounded_shr(self.risen.into()) == 0 && piece.y < FIELD_HEIGHT as i8;
        is_plain.then(|| (board, self.board.covers(piece)))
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
        // Rows that travel arrive in about the time that a piece takes.
        let pending = Pending { rows: self.pending.into(), travelling: 0 };
        let cleared = Cleared { lines, perfect: perfect_clear, garbage: dug > 0 };
        let lock = rules.ruleset.lock(self.attack_state(rules), pending, placement, cleared);
        self.chain = lock.after.chain();
        self.back_to_backs = byte(lock.after.back_to_backs()).min(rules.most_back_to_backs);
        self.opening = [byte(lock.after.pieces), byte(lock.after.sent)];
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
            surge: lock.surge,
            cancelled: lock.cancelled,
            perfect_clear,
            broke_back_to_back: before.back_to_back && !self.chain.back_to_back,
            tucked,
            fatal: lock.locked_out || rules.is_fatal(&self.board),
        }
    }
}
