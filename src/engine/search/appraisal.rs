//! What a placement is worth before its stack is judged.

use super::View;
use crate::engine::eval::features;
use crate::engine::eval::surface::Surface;
use crate::engine::eval::weights::{Score, Weights};
use crate::engine::simd::accelerated;
use crate::engine::state::{Effect, SearchState};
use crate::game::Placement;

#[derive(Clone, Copy)]
pub(super) struct Appraisal {
    pub effect: Effect,
    /// Of the effect, and of the assets that it leaves unless it reaches the goal.
    pub score: Score,
    /// The stack that is still to be judged.
    pub surface: Surface,
    /// The garbage rows that it let rise.
    pub risen: u32,
}

impl Appraisal {
    /// For a placement in a state that is `depth` placements on from the view's.
    pub fn of(view: &View, weights: &Weights, depth: usize, before: &SearchState, placement: Placement) -> Appraisal {
        accelerated(
            #[inline(always)]
            || {
                let mut state = *before;
                let effect = state.place(placement, view.next(depth), &view.rules);
                let mut total = weights.total();
                features::count_effect(&effect, view.depth() - 1 - depth, &mut total);
                if !effect.finished {
                    features::count_assets(&state, &mut total);
                }
                let surface = Surface::of(&state, view.spins(weights, depth));
                Appraisal { effect, score: total.score, surface, risen: (state.risen - before.risen).into() }
            },
        )
    }
}
