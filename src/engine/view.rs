//! What a search starts from: a position, as far as a player can see it and move in it.

use super::features::Spins;
use super::moves::Turns;
use super::reach::Reach;
use super::situation::{Effect, Situation};
use super::weights::Weights;
use crate::game::{Action, Game, Goal, PREVIEW, Placement, Position, Shape};

/// What a player knows of and may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Means {
    /// How many of the shapes to come.
    pub preview: usize,
    pub hold: bool,
    pub turns: Turns,
    pub reach: Reach,
    /// The garbage rows that are left to clear, if that is the goal.
    pub to_dig: Option<u32>,
}

impl Means {
    /// Those of the Tetris Bot Protocol.
    pub const STANDARD: Means =
        Means { preview: PREVIEW, hold: true, turns: Turns::Quarter, reach: Reach::FREE, to_dig: None };

    pub fn of(game: &Game) -> Means {
        let rules = game.rules();
        Means {
            preview: game.next().count(),
            hold: rules.allows(Action::Hold),
            turns: if rules.allows(Action::Rotate180) { Turns::QuarterAndHalf } else { Turns::Quarter },
            reach: Reach::of(game),
            to_dig: if matches!(rules.goal, Goal::Garbage { .. }) { game.goal_left() } else { None },
        }
    }
}

/// A position as it looks with some means.
#[derive(Clone, Debug)]
pub struct View {
    pub situation: Situation,
    /// The shapes in sight, but for the spare one.
    queue: Vec<Shape>,
    means: Means,
}

impl View {
    pub fn new(position: &Position, means: Means) -> View {
        let mut queue = position.queue().take(1 + means.preview);
        let spare = if means.hold { position.hold().or_else(|| queue.next()) } else { None };
        let to_dig = means.to_dig.map_or(0, |rows| rows.try_into().unwrap_or(u8::MAX));
        View { situation: Situation { to_dig, ..Situation::of(position, spare) }, queue: queue.collect(), means }
    }

    /// Every placement of either shape, from where it enters.
    pub fn placements(&self) -> Vec<Placement> {
        let mut placements = Vec::new();
        self.list(&self.situation, 0, &mut placements);
        placements
    }

    /// Adds to a list those of a situation that is this many placements on.
    #[inline(always)]
    pub(super) fn list(&self, situation: &Situation, depth: usize, placements: &mut Vec<Placement>) {
        let (next, spare) = (self.next(depth), situation.spare);
        for shape in next.into_iter().chain(if spare == next { None } else { spare }) {
            self.means.reach.list(&situation.board, shape, self.means.turns, placements);
        }
    }

    /// The situation after a first placement, and what that did.
    pub fn after(&self, placement: Placement) -> (Situation, Effect) {
        let mut situation = self.situation;
        let effect = situation.place(placement, self.next(0));
        (situation, effect)
    }

    /// The situation after a line that a search found.
    pub fn after_line(&self, line: &[Placement]) -> Situation {
        let mut situation = self.situation;
        for (depth, &placement) in line.iter().enumerate() {
            situation.place(placement, self.next(depth));
        }
        situation
    }

    /// How many placements can be foreseen.
    pub fn depth(&self) -> usize {
        self.queue.len().max(1)
    }

    /// What T-spins may be expected after the placement at this depth.
    pub fn spins(&self, weights: &Weights, depth: usize) -> Spins {
        if !weights.wants_spins() {
            return Spins::Ignored;
        }
        if self.queue.iter().skip(depth + 1).any(|&shape| shape == Shape::T) { Spins::Coming } else { Spins::Wanted }
    }

    pub(super) fn next(&self, depth: usize) -> Option<Shape> {
        self.queue.get(depth).copied()
    }
}
