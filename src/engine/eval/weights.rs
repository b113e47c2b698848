//! What each feature is worth, for each aim. The numbers are in `assets/engine`.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::{Index, IndexMut};
use std::str::FromStr;
use std::sync::LazyLock;

use strum::{EnumCount, VariantArray};

use super::features::{Counter, Counts, Feature};
use crate::game::{Goal, Mode, Ranking, Rules, Scoring, SpinRule};

/// A judgement in the units of the weights. More is better.
pub type Score = i32;

/// What one plain hole costs. Every aim's weights are scaled to this, so that a score means the same in all of them.
pub const HOLE: Score = 1000;

/// What good play is after.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// T-spins and chains, which earn attack and Modern score.
    Spins,
    /// Four lines at a time, where spins earn nothing.
    Quads,
    /// Any clear, on a low stack.
    Low,
    /// Garbage rows, in few pieces.
    Dig,
    /// A clear with every piece, in a well four columns wide.
    Combo,
}

impl Aim {
    pub fn of(mode: Mode) -> Aim {
        Aim::under(&mode.rules())
    }

    pub fn under(rules: &Rules) -> Aim {
        if matches!(rules.goal, Goal::Garbage { .. }) {
            return Aim::Dig;
        }
        if rules.four_wide {
            return Aim::Combo;
        }
        if matches!(rules.ranking, Ranking::Time | Ranking::Endurance) {
            return Aim::Low;
        }
        // The evaluation's slots need the standard kicks, and no spin earns a grade.
        let pays_spins = rules.scoring == Scoring::Modern && rules.ranking != Ranking::Grade;
        let has_slots = rules.ruleset.turning.has_kicks() && rules.ruleset.spins != SpinRule::None;
        if pays_spins && has_slots { Aim::Spins } else { Aim::Quads }
    }

    /// Whether any clear will do, and sooner is better.
    pub fn is_race(self) -> bool {
        matches!(self, Aim::Low | Aim::Dig)
    }

    pub fn weights(self) -> &'static Weights {
        static WEIGHTS: LazyLock<[Weights; 5]> = LazyLock::new(|| {
            [
                include_str!("../../../assets/engine/spins.toml"),
                include_str!("../../../assets/engine/quads.toml"),
                include_str!("../../../assets/engine/low.toml"),
                include_str!("../../../assets/engine/dig.toml"),
                include_str!("../../../assets/engine/combo.toml"),
            ]
            .map(|text| text.parse().expect("the built-in weights are well formed"))
        });
        &WEIGHTS[self as usize]
    }
}

/// A score for each feature. As text it is a `name = number` line for each that isn't 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Weights([Score; Feature::COUNT]);

impl Weights {
    pub fn wants_spins(&self) -> bool {
        self[Feature::DoubleSlot] != 0
    }

    pub fn digs(&self) -> bool {
        self[Feature::Undug] != 0
    }

    /// What it costs to have one empty cell under one filled cell, in an otherwise full stretch of its row.
    pub fn cost_of_hole(&self) -> Score {
        use Feature::*;
        let features = [Holes, RowsWithHoles, Roofs, Cover, RowsOverTopHole, RowTransitions, RowTransitions];
        -features.into_iter().map(|feature| self[feature]).sum::<Score>()
    }

    pub fn score(&self, counts: &Counts) -> Score {
        Feature::VARIANTS.iter().map(|&feature| self[feature] * counts[feature]).sum()
    }

    /// A counter that weighs what it is given.
    #[inline(always)]
    pub fn total(&self) -> Total<'_> {
        Total { weights: self, score: 0 }
    }
}

pub struct Total<'a> {
    weights: &'a Weights,
    pub score: Score,
}

impl Counter for Total<'_> {
    #[inline(always)]
    fn add(&mut self, feature: Feature, count: i32) {
        self.score += self.weights[feature] * count;
    }
}

impl Index<Feature> for Weights {
    type Output = Score;

    #[inline(always)]
    fn index(&self, feature: Feature) -> &Score {
        &self.0[feature as usize]
    }
}

impl IndexMut<Feature> for Weights {
    fn index_mut(&mut self, feature: Feature) -> &mut Score {
        &mut self.0[feature as usize]
    }
}

#[derive(Debug, thiserror::Error)]
pub enum WeightsError {
    #[error(transparent)]
    Malformed(#[from] toml::de::Error),
    #[error("there is no feature called {0}")]
    Unknown(String),
}

impl FromStr for Weights {
    type Err = WeightsError;

    fn from_str(text: &str) -> Result<Weights, WeightsError> {
        let mut weights = Weights([0; Feature::COUNT]);
        // Sixteen bits each, so that no total can overflow.
        for (name, weight) in toml::from_str::<BTreeMap<String, i16>>(text)? {
            let feature: Feature = name.parse().map_err(|_| WeightsError::Unknown(name))?;
            weights[feature] = weight.into();
        }
        Ok(weights)
    }
}

impl fmt::Display for Weights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut used = Feature::VARIANTS.iter().filter(|&&feature| self[feature] != 0);
        used.try_for_each(|&feature| writeln!(f, "{} = {}", <&str>::from(feature), self[feature]))
    }
}
