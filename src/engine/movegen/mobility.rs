//! Where the shapes to come could go, at any speed of falling.
//!
//! `moves` serves wherever there is no hurry, `lying` at the highest speeds, and `retro` under the console's timing.

use super::lying::{self, PieceSet};
use super::moves::{self, Movement, Turns};
use super::retro;
use crate::engine::board::Board;
use crate::engine::four_wide;
use crate::game::retro::TapRate;
use crate::game::{self, Game, Placement, Rules, Ruleset, Shape, Spin, Timing, WELL};

/// From this level a shape is down before a few keys can be pressed.
const LYING_LEVEL: u32 = 15;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum FallSpeed {
    Unhurried,
    /// The shape is on the stack after every move.
    Lying,
    /// The console's, at this many frames a row and this rate of taps.
    Frames(u32, TapRate),
}

/// What limits a shape's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mobility {
    ruleset: Ruleset,
    fall: FallSpeed,
    /// Whether it is kept between the walls of a four-wide well.
    has_walls: bool,
}

/// Whether a shape lies on the stack at this level, or as good as.
pub fn lies_on_stack(rules: &Rules, level: u32) -> bool {
    rules.timing == Timing::Shrinking || rules.timing == Timing::Steady && level >= LYING_LEVEL
}

impl Mobility {
    /// Standard turns, in no hurry.
    pub const FREE: Mobility = Mobility::unhurried(&Ruleset::STANDARD);

    pub fn of(game: &Game) -> Mobility {
        let rules = game.rules();
        let fall = if rules.timing == Timing::Frames {
            FallSpeed::Frames(game::retro::frames_per_row(game.level()), game.taps())
        } else if lies_on_stack(rules, game.level()) {
            FallSpeed::Lying
        } else {
            FallSpeed::Unhurried
        };
        Mobility { ruleset: rules.ruleset, fall, has_walls: rules.four_wide }
    }

    /// With no gravity and no clock.
    pub const fn unhurried(ruleset: &Ruleset) -> Mobility {
        Mobility { ruleset: *ruleset, fall: FallSpeed::Unhurried, has_walls: false }
    }

    /// Whether a shape can get wherever it could with no gravity, as the solver takes for granted.
    pub fn is_unhurried(&self) -> bool {
        self.fall == FallSpeed::Unhurried
    }

    /// The board without the part of any walls that stands above the player's own cells.
    pub fn stack_of(&self, board: &Board) -> Board {
        if self.has_walls { four_wide::with_walls(board, 0) } else { *board }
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
            _ if self.has_walls => self.list_in_well(board, shape, turns, placements),
            FallSpeed::Unhurried => moves::list(board, shape, &Movement::new(&self.ruleset, turns), placements),
            FallSpeed::Lying => lying::list(board, shape, &self.ruleset, turns, placements),
            FallSpeed::Frames(frames, taps) => {
                let mut listed = PieceSet::default();
                retro::routes(&board.to_matrix(), self.ruleset.spawned(shape), frames, taps, |_, piece| {
                    let piece = moves::canonical(piece);
                    if listed.insert(piece) {
                        placements.push(Placement { piece, spin: Spin::None });
                    }
                });
            }
        }
    }

    fn list_in_well(&self, board: &Board, shape: Shape, turns: Turns, placements: &mut Vec<Placement>) {
        /// Low walls are far quicker to search between, and no kick leads over these.
        const ROOM: u32 = 5;
        let is_inside = |placement: &Placement| placement.piece.cells().iter().all(|(x, _)| WELL.contains(x));
        let known = placements.len();
        Mobility { has_walls: false, ..*self }.list(&four_wide::with_walls(board, ROOM), shape, turns, placements);
        placements.extract_if(known.., |placement| !is_inside(placement)).for_each(drop);
    }
}
