//! Which fault to name.
//!
//! Each check either finds its fault to be plainly true of the played placement and not of the advised one, or says
//! nothing. The striking faults are tried first, and the rest in the order of what the evaluation loses by them.

use std::cmp::Reverse;

use super::combo::ends_combo;
use super::fault::{Finding, MovePair};
use super::harms::*;
use super::misses::*;
use crate::engine::eval::features::Feature::{self, *};
use crate::engine::eval::weights::Score;

type Check = fn(&MovePair) -> Option<Finding>;

const STRIKING: [Check; 8] = [
    tops_out,
    ends_combo,
    misses_perfect_clear,
    misses_t_spin,
    blocks_slot,
    blocks_well,
    covers_hole,
    misses_four_lines,
];

const WEIGHED: [(Check, &[Feature]); 9] = [
    (buries_hole, &[Cover, RowsOverTopHole, RowsInWay, Arrears, Pieces2, Pieces3, Pieces4]),
    (misses_mend, &[Holes, Overhangs, RowsWithHoles, Roofs]),
    (breaks_back_to_back, &[BrokenBackToBack, BackToBack, Single, Double, Triple]),
    (small_clear, &[Single, Double, Triple, ReadyRows]),
    (misses_clear, &[Attack, Combo, Garbage, Height, HeightOver10, HeightOver15, Bulk]),
    (misses_slot, &[SingleSlot, DoubleSlot, TripleSlot, SlotLinesWithT, Notch]),
    (wastes_piece, &[WastedT, SpareT, WastedI, SpareI]),
    (stacks_high, &[Height, HeightOver10, HeightOver15, SpawnDanger]),
    (roughens, &[Pits, RowTransitions, Bumps, SquaredBumps, Flats, Parity]),
];

fn roughens(pair: &MovePair) -> Option<Finding> {
    second_well(pair).or_else(|| rough_surface(pair))
}

pub(super) fn diagnose(pair: &MovePair) -> Finding {
    let weights = pair.survey.aim.weights();
    let lost_in = |&feature: &Feature| weights[feature] * (pair.best.counts[feature] - pair.ours.counts[feature]);
    let mut weighed = WEIGHED.map(|(check, features)| (check, features.iter().map(lost_in).sum::<Score>()));
    weighed.sort_by_key(|&(_, lost)| Reverse(lost));
    let likely = weighed.into_iter().filter(|&(_, lost)| lost > 0).map(|(check, _)| check);
    let foreseen: [Check; 3] = [misses_slot, forces_hole, roughens];
    let found = STRIKING.into_iter().chain(likely).chain(foreseen).find_map(|check| check(pair));
    found.unwrap_or_else(|| suits_queue_less(pair))
}
