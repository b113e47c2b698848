//! What a search starts from: a position, as far as a player can see it and move in it.

use crate::engine::eval::Evaluator;
use crate::engine::eval::features::Spins;
use crate::engine::eval::weights::{Aim, Weights};
use crate::engine::movegen::mobility::Mobility;
use crate::engine::movegen::moves::Turns;
use crate::engine::state::{BoardRules, Effect, SearchState};
use crate::game::{Action, Ceiling, Game, Goal, PREVIEW, Placement, Position, Ruleset, Shape};

/// What a player knows of and may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SearchLimits {
    /// How many of the shapes to come.
    pub preview: usize,
    pub hold: bool,
    pub turns: Turns,
    pub mobility: Mobility,
    pub ceiling: Ceiling,
    /// The garbage rows that are left to clear, if that is the goal.
    pub to_dig: Option<u32>,
}

impl SearchLimits {
    /// Those of the Tetris Bot Protocol.
    pub const STANDARD: SearchLimits = SearchLimits {
        preview: PREVIEW,
        hold: true,
        turns: Turns::Quarter,
        mobility: Mobility::FREE,
        ceiling: Ceiling::Matrix,
        to_dig: None,
    };

    /// The same under any ruleset.
    pub fn untimed(ruleset: &Ruleset) -> SearchLimits {
        SearchLimits { mobility: Mobility::unhurried(ruleset), ..SearchLimits::STANDARD }
    }

    pub fn of(game: &Game) -> SearchLimits {
        let rules = game.rules();
        SearchLimits {
            preview: game.next().count(),
            hold: rules.allows(Action::Hold),
            turns: if rules.allows(Action::Rotate180) { Turns::QuarterAndHalf } else { Turns::Quarter },
            mobility: Mobility::of(game),
            ceiling: rules.ceiling,
            to_dig: if matches!(rules.goal, Goal::Garbage { .. }) { game.goal_left() } else { None },
        }
    }
}

/// A position as it looks within some limits.
#[derive(Clone, Debug)]
pub struct View {
    pub state: SearchState,
    queue: Vec<Shape>,
    limits: SearchLimits,
    pub(super) rules: BoardRules,
}

impl View {
    pub fn new(position: &Position, limits: SearchLimits) -> View {
        let mut queue = position.queue().take(1 + limits.preview);
        let spare = if limits.hold { position.hold().or_else(|| queue.next()) } else { None };
        let to_dig = limits.to_dig.map_or(0, |rows| rows.try_into().unwrap_or(u8::MAX));
        View {
            state: SearchState { to_dig, ..SearchState::of(position, spare) },
            queue: queue.collect(),
            limits,
            rules: BoardRules::new(position, limits.ceiling),
        }
    }

    /// Every placement of either shape, from where it enters.
    pub fn placements(&self) -> Vec<Placement> {
        let mut placements = Vec::new();
        self.list(&self.state, 0, &mut placements);
        placements
    }

    /// Adds to a list those of a state that is this many placements on.
    #[inline(always)]
    pub(super) fn list(&self, state: &SearchState, depth: usize, placements: &mut Vec<Placement>) {
        let (next, spare) = (self.next(depth), state.spare);
        for shape in next.into_iter().chain(if spare == next { None } else { spare }) {
            self.limits.mobility.list(&state.board, shape, self.limits.turns, placements);
        }
    }

    /// The state after a first placement, and what that did.
    pub fn after(&self, placement: Placement) -> (SearchState, Effect) {
        let mut state = self.state;
        let effect = state.place(placement, self.next(0), &self.rules);
        (state, effect)
    }

    /// The state after a line that a search found.
    pub fn after_line(&self, line: &[Placement]) -> SearchState {
        let mut state = self.state;
        for (depth, &placement) in line.iter().enumerate() {
            state.place(placement, self.next(depth), &self.rules);
        }
        state
    }

    /// The strongest for an aim. The values were learnt with hold, and with room above the playfield.
    pub fn evaluator(&self, aim: Aim) -> Evaluator {
        let is_usual = self.limits.hold && self.limits.ceiling == Ceiling::Matrix;
        if is_usual { aim.evaluator(&self.rules.ruleset) } else { aim.weights().into() }
    }

    /// The shapes in sight, but for the spare one.
    pub fn queue(&self) -> &[Shape] {
        &self.queue
    }

    /// The same with more shapes in sight.
    pub(super) fn followed_by(&self, shapes: impl Iterator<Item = Shape>) -> View {
        View { queue: self.queue.iter().copied().chain(shapes).collect(), ..*self }
    }

    /// What each placement of a line does.
    pub fn effects(&self, line: &[Placement]) -> impl Iterator<Item = Effect> {
        let mut state = self.state;
        line.iter().enumerate().map(move |(depth, &placement)| state.place(placement, self.next(depth), &self.rules))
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
