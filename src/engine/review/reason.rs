//! Why one placement is worse than another, in the evaluation's own terms.

use std::fmt;

use strum::{EnumCount, VariantArray};

use crate::engine::features::{self, Feature};
use crate::engine::search::View;
use crate::engine::weights::{Score, Weights};
use crate::game::Placement;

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

type Counts = [i32; Feature::COUNT];

fn counts(view: &View, weights: &Weights, placement: Placement) -> Counts {
    let (situation, effect) = view.after(placement);
    let mut counts = [0; Feature::COUNT];
    features::count_effect(&effect, 0, &mut counts);
    features::count_situation(&situation, view.spins(weights, 0), &mut counts);
    counts
}

/// The group of features in which `played` loses most to `best`.
pub(super) fn reason(view: &View, weights: &Weights, played: Placement, best: Placement) -> Reason {
    let (effect, best_effect) = (view.after(played).1, view.after(best).1);
    if effect.fatal {
        return Reason::TopsOut;
    }
    let (ours, theirs) = (counts(view, weights, played), counts(view, weights, best));
    let before = {
        let mut counts = [0; Feature::COUNT];
        features::count_situation(&view.situation, view.spins(weights, 0), &mut counts);
        counts
    };
    let grew = |feature: Feature| ours[feature as usize] > before[feature as usize];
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
            WastedT | SpareT if ours[WastedT as usize] > 0 => Reason::WastesT,
            WastedI | SpareI if ours[WastedI as usize] > 0 => Reason::WastesI,
            WastedT | SpareT | WastedI | SpareI | Tuck => Reason::SuitsQueueLess,
            EmptySlot | SingleSlot | DoubleSlot | TripleSlot | SlotLinesWithT => Reason::MissesSlot,
            Holes | Overhangs | RowsWithHoles | Roofs | Cover | RowsOverTopHole => holes,
            RowTransitions if holes == Reason::CoversHole => holes,
            ReadyRows | SpareReadyRows if effect.lines == 0 && ours[feature as usize] < before[feature as usize] => {
                Reason::BlocksWell
            }
            ReadyRows | SpareReadyRows | WellAtWall | WellOneIn | WellTwoIn | WellThreeIn => Reason::RoughSurface,
            RowTransitions | Bumps | SquaredBumps => Reason::RoughSurface,
            Pits => Reason::SecondWell,
            Height | HeightOver10 | HeightOver15 | SpawnDanger | Bulk => Reason::StacksHigh,
        };
        losses[reason as usize] += weights[feature] * (theirs[feature as usize] - ours[feature as usize]);
    }
    // A lid on the well is also a hole, but the well is what the player will miss.
    let lost_well =
        effect.lines == 0 && before[Feature::ReadyRows as usize] >= 2 && ours[Feature::ReadyRows as usize] == 0;
    let worst = Reason::VARIANTS.iter().copied().max_by_key(|&reason| losses[reason as usize]);
    match worst.filter(|&reason| losses[reason as usize] > 0) {
        Some(Reason::CoversHole) if lost_well => Reason::BlocksWell,
        Some(reason) => reason,
        None => Reason::SuitsQueueLess,
    }
}
