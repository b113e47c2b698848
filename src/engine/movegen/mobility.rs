//! Where the shapes to come could go, at any speed of falling.
//!
//! `moves` serves wherever there is no hurry. The rest is found by making the rules' own moves.

use super::moves::{self, Movement, TOP_ROW, Turns};
use super::retro;
use crate::engine::board::Board;
use crate::game::retro::TapRate;
use crate::game::rotation::UpwardKicks;
use crate::game::{self, Game, Matrix, Piece, Placement, Rules, Ruleset, Shape, Spin, Timing, Turn, WIDTH};

/// From this level a shape is down before a few keys can be pressed.
const LYING_LEVEL: u32 = 15;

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
}

/// Whether a shape lies on the stack at this level, or as good as.
pub fn lies_on_stack(rules: &Rules, level: u32) -> bool {
    rules.timing == Timing::Shrinking || rules.timing == Timing::Steady && level >= LYING_LEVEL
}

impl Mobility {
    /// Standard turns, in no hurry.
    pub const FREE: Mobility = Mobility { ruleset: Ruleset::STANDARD, fall: FallSpeed::Unhurried };

    pub fn of(game: &Game) -> Mobility {
        let rules = game.rules();
        let fall = if rules.timing == Timing::Frames {
            FallSpeed::Frames(game::retro::frames_per_row(game.level()))
        } else if lies_on_stack(rules, game.level()) {
            FallSpeed::Lying
        } else {
            FallSpeed::Unhurried
        };
        Mobility { ruleset: rules.ruleset, fall }
    }

    /// With no gravity and no clock.
    pub fn unhurried(ruleset: &Ruleset) -> Mobility {
        Mobility { ruleset: *ruleset, fall: FallSpeed::Unhurried }
    }

    /// Whether a shape can get wherever it could with no gravity, as the solver takes for granted.
    pub fn is_unhurried(&self) -> bool {
        self.fall == FallSpeed::Unhurried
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
        match self.fall {
            FallSpeed::Unhurried => moves::list(board, shape, &Movement::new(&self.ruleset, turns), placements),
            FallSpeed::Lying => self.walk(&board.to_matrix(), shape, turns, listing_once(placements)),
            FallSpeed::Frames(frames) => {
                let mut list = listing_once(placements);
                retro::routes(&board.to_matrix(), self.ruleset.spawned(shape), frames, TapRate::HELD, |_, piece| {
                    list(piece, Spin::None)
                });
            }
        }
    }

    /// Visits each place that a shape which lies on the stack can get to, as often as a move leads there.
    fn walk(&self, matrix: &Matrix, shape: Shape, turns: Turns, mut visit: impl FnMut(Piece, Spin)) {
        let entering = self.ruleset.entering(matrix, shape, true);
        if !matrix.fits(entering) {
            return;
        }
        let turns = &[Turn::Right, Turn::Left, Turn::Half][..if turns == Turns::Quarter { 2 } else { 3 }];
        let mut visited = PieceSet::default();
        let mut arrive = |moved: Piece, spin: Spin, frontier: &mut Vec<Piece>| {
            let piece = matrix.landed(moved);
            if piece.bottom() >= TOP_ROW {
                return;
            }
            visit(piece, if piece == moved { spin } else { Spin::None });
            if visited.insert(piece) {
                frontier.push(piece);
            }
        };
        let mut frontier = Vec::new();
        // The empty rows above the stack are all alike.
        arrive(Piece { y: entering.y.min(matrix.height() as i8 + 3), ..entering }, Spin::None, &mut frontier);
        for _ in 1..self.ruleset.move_limit {
            for piece in std::mem::take(&mut frontier) {
                for shifted in [piece.moved(-1, 0), piece.moved(1, 0)] {
                    if matrix.fits(shifted) {
                        arrive(shifted, Spin::None, &mut frontier);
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

/// Adds a piece with a spin to the list, as its canonical piece, unless it has done so before.
fn listing_once(placements: &mut Vec<Placement>) -> impl FnMut(Piece, Spin) {
    let mut listed: [PieceSet; 3] = Default::default();
    move |piece, spin| {
        let piece = moves::canonical(piece);
        if listed[spin as usize].insert(piece) {
            placements.push(Placement { piece, spin });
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
