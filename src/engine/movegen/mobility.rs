//! Where the shapes to come could go, at any speed of falling.
//!
//! `moves` serves wherever there is no hurry, `lying` at the highest speeds, and `retro` under the console's timing.

use super::lying::{self, PieceSet};
use super::moves::{self, Movement, Turns};
use super::retro;
use crate::engine::board::Board;
use crate::game::retro::TapRate;
use crate::game::{self, Game, Placement, Rules, Ruleset, Shape, Spin, Timing};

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
            FallSpeed::Lying => lying::list(board, shape, &self.ruleset, turns, placements),
            FallSpeed::Frames(frames) => {
                let mut listed = PieceSet::default();
                retro::routes(&board.to_matrix(), self.ruleset.spawned(shape), frames, TapRate::HELD, |_, piece| {
                    let piece = moves::canonical(piece);
                    if listed.insert(piece) {
                        placements.push(Placement { piece, spin: Spin::None });
                    }
                });
            }
        }
    }
}
