//! What can be seen at once.

use strum::VariantArray;

use crate::engine::board::Board;
use crate::engine::features::{self, Counts, Feature};
use crate::engine::search::View;
use crate::engine::stack;
use crate::engine::weights::{Score, Weights};
use crate::game::Placement;

/// Two placements as they look with no search.
pub(super) struct Sight {
    pub played: Placement,
    pub best: Placement,
    pub before: Counts,
    pub after_played: Counts,
    pub after_best: Counts,
    /// Whether `played` covers a cell that no T-spin is ready to open.
    pub makes_hole: bool,
}

impl Sight {
    pub fn new(view: &View, weights: &Weights, played: Placement, best: Placement) -> Sight {
        let spins = view.spins(weights, 0);
        let mut before = Counts::default();
        stack::count_situation(&view.situation, spins, &mut before);
        let [after_played, after_best] = [played, best].map(|placement| {
            let (situation, effect) = view.after(placement);
            let mut counts = Counts::default();
            features::count_effect(&effect, 0, &mut counts);
            stack::count_situation(&situation, spins, &mut counts);
            counts
        });
        let mut sight = Sight { played, best, before, after_played, after_best, makes_hole: false };
        let covers_cell = view.situation.board.shaded_by(played.piece) != Board::default();
        sight.makes_hole = covers_cell && sight.has_more_holes(&sight.after_played);
        sight
    }

    pub fn has_more_holes(&self, after: &Counts) -> bool {
        after[Feature::Holes] > self.before[Feature::Holes]
    }

    pub fn loss(&self, weights: &Weights) -> Score {
        Feature::VARIANTS.iter().map(|&feature| self.loss_in(feature, weights)).sum()
    }

    pub fn loss_in(&self, feature: Feature, weights: &Weights) -> Score {
        weights[feature] * (self.after_best[feature] - self.after_played[feature])
    }
}
