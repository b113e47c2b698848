//! What a search judges by.

use std::sync::Arc;

use super::features;
use super::value::{self, Value};
use super::weights::{Aim, Score, Weights};
use crate::engine::state::Effect;
use crate::game::{Ruleset, SpinRule};

/// Just enough that a drop is chosen over a tuck that is no better.
const TUCK: Score = 8;

/// Weights alone, or weights that pick the placements worth a look and a learned value that judges those.
#[derive(Clone)]
pub struct Evaluator {
    pub weights: Weights,
    pub value: Option<Arc<Value>>,
}

impl From<&Weights> for Evaluator {
    fn from(&weights: &Weights) -> Evaluator {
        Evaluator { weights, value: None }
    }
}

impl From<&Evaluator> for Evaluator {
    fn from(evaluator: &Evaluator) -> Evaluator {
        evaluator.clone()
    }
}

impl Evaluator {
    /// What a placement earns for good.
    #[inline(always)]
    pub fn earnings(&self, effect: &Effect, placements_left: usize) -> Score {
        if self.value.is_some() {
            // Sooner is a little better, or a search that sees further with each piece would put a clear off for ever.
            let winnings = value::winnings(effect) * (100 + placements_left as Score) / 100;
            return winnings - TUCK * Score::from(effect.tucked);
        }
        let mut total = self.weights.total();
        features::count_effect(effect, placements_left, &mut total);
        total.score
    }
}

impl Aim {
    /// The strongest that there is.
    pub fn evaluator(self, ruleset: &Ruleset) -> Evaluator {
        let is_like_league = ruleset.attack.surge.is_some() && ruleset.spins == SpinRule::AllMiniPlus;
        let value = match self {
            Aim::Spins if is_like_league => Some(&value::LEAGUE),
            Aim::Spins => Some(&value::STANDARD),
            _ => None,
        };
        Evaluator { weights: *self.weights(), value: value.map(|value| Arc::clone(value)) }
    }
}
