//! Why one placement is worse than another, in the evaluation's own terms.

use std::fmt;

use strum::VariantArray;

use super::sight::Sight;
use crate::engine::features::Feature;
use crate::engine::search::View;
use crate::engine::weights::{Score, Weights};

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Reason {
    TopsOut,
    CoversHole,
    BuriesHole,
    BlocksWell,
    RoughSurface,
    SecondWell,
    StacksHigh,
    MissesClear,
    SmallClear,
    BreaksBackToBack,
    MissesSlot,
    WastesT,
    WastesI,
    /// It looks no worse at first, and only the search shows the loss.
    SuitsQueueLess,
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Reason::TopsOut => "tops out",
            Reason::CoversHole => "covers a hole",
            Reason::BuriesHole => "buries a hole deeper",
            Reason::BlocksWell => "blocks your well",
            Reason::RoughSurface => "leaves a rough surface",
            Reason::SecondWell => "makes a second well",
            Reason::StacksHigh => "stacks too high",
            Reason::MissesClear => "misses a better clear",
            Reason::SmallClear => "spends rows on a small clear",
            Reason::BreaksBackToBack => "breaks back-to-back",
            Reason::MissesSlot => "gives up a T-spin",
            Reason::WastesT => "wastes a T",
            Reason::WastesI => "wastes an I",
            Reason::SuitsQueueLess => "leaves no good place for the next shapes",
        })
    }
}

/// The group of features in which the played placement loses most to the best.
pub(super) fn reason(view: &View, weights: &Weights, sight: &Sight) -> Reason {
    let (effect, best_effect) = (view.after(sight.played).1, view.after(sight.best).1);
    let (before, ours) = (&sight.before, &sight.after_played);
    if effect.fatal {
        return Reason::TopsOut;
    }
    if sight.makes_hole {
        // A lid on the well is also a hole, but the well is what the player will miss.
        let lost_well = effect.lines == 0 && before[Feature::ReadyRows] >= 2 && ours[Feature::ReadyRows] == 0;
        return if lost_well { Reason::BlocksWell } else { Reason::CoversHole };
    }
    let grew = |feature| ours[feature] > before[feature];
    let holes = if grew(Feature::Holes) {
        Reason::CoversHole
    } else if grew(Feature::Cover) || grew(Feature::RowsOverTopHole) {
        Reason::BuriesHole
    } else {
        Reason::MissesClear
    };
    let clears = if effect.lines > best_effect.lines { Reason::SmallClear } else { Reason::MissesClear };

    let mut losses: [Score; Reason::VARIANTS.len()] = [0; _];
    for &feature in Feature::VARIANTS {
        use Feature::*;
        let reason = match feature {
            Attack | EarlyAttack | Single | Double | Triple | Quad | MiniClear | SpinSingle | SpinDouble
            | SpinTriple | PerfectClear | Combo | Garbage => clears,
            BrokenBackToBack | BackToBack if effect.broke_back_to_back => Reason::BreaksBackToBack,
            BrokenBackToBack | BackToBack => clears,
            WastedT | SpareT if ours[WastedT] > 0 => Reason::WastesT,
            WastedI | SpareI if ours[WastedI] > 0 => Reason::WastesI,
            WastedT | SpareT | WastedI | SpareI | Tuck => Reason::SuitsQueueLess,
            EmptySlot | SingleSlot | DoubleSlot | TripleSlot | SlotLinesWithT => Reason::MissesSlot,
            Holes | Overhangs | RowsWithHoles | Roofs | Cover | RowsOverTopHole => holes,
            RowTransitions if holes == Reason::CoversHole => holes,
            ReadyRows | SpareReadyRows if effect.lines == 0 && ours[feature] < before[feature] => Reason::BlocksWell,
            ReadyRows | SpareReadyRows | WellAtWall | WellOneIn | WellTwoIn | WellThreeIn => Reason::RoughSurface,
            RowTransitions | Bumps | SquaredBumps | Flats | Parity | Notch => Reason::RoughSurface,
            Pits => Reason::SecondWell,
            Height | HeightOver10 | HeightOver15 | SpawnDanger | Bulk | Floor => Reason::StacksHigh,
        };
        losses[reason as usize] += sight.loss_in(feature, weights);
    }
    let worst = Reason::VARIANTS.iter().copied().max_by_key(|&reason| losses[reason as usize]);
    worst.filter(|&reason| losses[reason as usize] > 0).unwrap_or(Reason::SuitsQueueLess)
}
