//! Where the shapes to come could go, under any way of turning and falling.
//!
//! `moves` is far faster, and serves for standard turns in no hurry. The rest is found by making the rules' own moves.

use super::moves::{self, Moves, Turns};
use super::retro;
use crate::engine::board::Board;
use crate::game::rotation::UpwardKicks;
use crate::game::{self, Game, Matrix, Piece, Placement, Rules, Ruleset, Shape, Spin, Timing, Turn, WIDTH};

/// From this level a shape is down before a few keys can be pressed.
const LYING_LEVEL: u32 = 15;
/// A centre stays below this row, so that its cells stay on a [`Board`].
const TOP_ROW: i8 = 28;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum FallSpeed {
    Unhurried,
    /// The shape is on the stack after every move.
    Lying,
    /// The console's, at this many frames a row.
    Frames(u32),
}

/// What limits a shape's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mobility {
    ruleset: Ruleset,
    fall: FallSpeed,
    /// Whether [`Moves`] finds the same placements.
    is_standard: bool,
}

/// Whether a shape lies on the stack at this level, or as good as.
pub fn lies_on_stack(rules: &Rules, level: u32) -> bool {
    rules.timing == Timing::Shrinking || rules.timing == Timing::Steady && level >= LYING_LEVEL
}

impl Mobility {
    /// Standard turns, in no hurry.
    pub const FREE: Mobility = Mobility { ruleset: Ruleset::STANDARD, fall: FallSpeed::Unhurried, is_standard: true };

    pub fn of(game: &Game) -> Mobility {
        let rules = game.rules();
        let fall = if rules.timing == Timing::Frames {
            FallSpeed::Frames(game::retro::frames_per_row(game.level()))
        } else if lies_on_stack(rules, game.level()) {
            FallSpeed::Lying
        } else {
            FallSpeed::Unhurried
        };
        Mobility::new(&rules.ruleset, fall)
    }

    /// With no gravity and no clock.
    pub fn unhurried(ruleset: &Ruleset) -> Mobility {
        Mobility::new(ruleset, FallSpeed::Unhurried)
    }

    fn new(ruleset: &Ruleset, fall: FallSpeed) -> Mobility {
        // What a lock sends has no bearing on where a shape can go.
        let Ruleset { turning, spawn, spins, move_limit, .. } = *ruleset;
        let move_limit = if fall == FallSpeed::Lying { move_limit } else { Ruleset::STANDARD.move_limit };
        let ruleset = Ruleset { turning, spawn, spins, move_limit, ..Ruleset::STANDARD };
        Mobility { ruleset, fall, is_standard: fall == FallSpeed::Unhurried && ruleset == Ruleset::STANDARD }
    }

    /// Every placement of a shape, as its canonical piece.
    pub fn placements(&self, board: &Board, shape: Shape, turns: Turns) -> Vec<Placement> {
        let mut placements = Vec::new();
        self.list(board, shape, turns, &mut placements);
        placements
    }

    /// Adds those to a list.
    #[inline(always)]
    pub fn list(&self, board: &Board, shape: Shape, turns: Turns, placements: &mut Vec<Placement>) {
        if self.is_standard {
            Moves::find(board, shape, turns).list(board, placements);
        } else {
            self.list_by_rules(&board.to_matrix(), shape, turns, placements);
        }
    }

    fn list_by_rules(&self, matrix: &Matrix, shape: Shape, turns: Turns, placements: &mut Vec<Placement>) {
        let spawned = self.ruleset.spawned(shape);
        let mut listed: [PieceSet; 3] = Default::default();
        let mut list = |piece: Piece, spin: Spin| {
            let piece = moves::canonical(piece);
            if listed[spin as usize].insert(piece) {
                placements.push(Placement { piece, spin });
            }
        };
        match self.fall {
            FallSpeed::Frames(frames) => retro::routes(matrix, spawned, frames, |_, piece| list(piece, Spin::None)),
            FallSpeed::Lying | FallSpeed::Unhurried => self.walk(matrix, spawned, turns, list),
        }
    }

    /// Visits each place where the shape can rest, as often as a move leads there.
    fn walk(&self, matrix: &Matrix, spawned: Piece, turns: Turns, mut visit: impl FnMut(Piece, Spin)) {
        if !matrix.fits(spawned) {
            return;
        }
        // The empty rows above the stack are all alike.
        let lowered = Piece { y: spawned.y.min(matrix.height() as i8 + 3), ..spawned };
        let turns = &[Turn::Right, Turn::Left, Turn::Half][..if turns == Turns::Quarter { 2 } else { 3 }];
        let is_lying = self.fall == FallSpeed::Lying;
        let mut visited = PieceSet::default();
        let mut arrive = |moved: Piece, spin: Spin, frontier: &mut Vec<Piece>| {
            let piece = if is_lying { matrix.landed(moved) } else { moved };
            if piece.y >= TOP_ROW {
                return;
            }
            if is_lying || !matrix.fits(piece.moved(0, -1)) {
                visit(piece, if piece == moved { spin } else { Spin::None });
            }
            if visited.insert(piece) {
                frontier.push(piece);
            }
        };
        let (mut frontier, mut moves_left) =
            (Vec::new(), if is_lying { u32::from(self.ruleset.move_limit).saturating_sub(1) } else { u32::MAX });
        arrive(lowered, Spin::None, &mut frontier);
        while !frontier.is_empty() && moves_left > 0 {
            moves_left -= 1;
            for piece in std::mem::take(&mut frontier) {
                for slid in [piece.moved(-1, 0), piece.moved(1, 0), piece.moved(0, -1)] {
                    if matrix.fits(slid) {
                        arrive(slid, Spin::None, &mut frontier);
                    }
                }
                for &turn in turns {
                    if let Some(turned) = self.ruleset.turning.turn(matrix, piece, turn, UpwardKicks::Allowed) {
                        arrive(turned.piece, self.ruleset.spin(matrix, turned), &mut frontier);
                    }
                }
            }
        }
    }
}

/// A set of pieces of one shape: for each orientation and column, a bit for each row.
#[derive(Default)]
struct PieceSet([[u32; WIDTH]; 4]);

impl PieceSet {
    /// Returns whether it is new.
    fn insert(&mut self, piece: Piece) -> bool {
        let rows = &mut self.0[piece.orientation as usize][piece.x as usize];
        std::mem::replace(rows, *rows | 1 << piece.y) >> piece.y & 1 == 0
    }
}
