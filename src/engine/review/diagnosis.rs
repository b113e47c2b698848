//! Which fault to name.
//!
//! Each check either finds its fault to be plainly true of the played placement and not of the advised one, or says
//! nothing. The striking faults are tried first, and the rest in the order of what the evaluation loses by them. A fault
//! that a sound placement has too explains nothing, and is passed over.

use std::cmp::Reverse;

use super::choice::Choice;
use super::combo::ends_combo;
use super::fault::{Finding, MovePair};
use super::harms::*;
use super::misses::*;
use super::pressure::*;
use super::reason::Reason;
use crate::engine::eval::features::Feature::{self, *};
use crate::engine::eval::weights::Score;

type Check = fn(&MovePair) -> Option<Finding>;

const STRIKING: [Check; 12] = [
    misses_stake,
    tops_out,
    ends_combo,
    misses_perfect_clear,
    takes_garbage,
    misses_t_spin,
    attacks_too_soon,
    wastes_surge,
    blocks_slot,
    blocks_well,
    covers_hole,
    misses_four_lines,
];

const WEIGHED: [(Check, &[Feature]); 11] = [
    (buries_hole, &[Cover, RowsOverTopHole, RowsInWay, Arrears, Pieces2, Pieces3, Pieces4]),
    (misses_mend, &[Holes, Overhangs, RowsWithHoles, Roofs]),
    (breaks_back_to_back, &[BrokenBackToBack, BackToBack, Single, Double, Triple]),
    (small_clear, &[Single, Double, Triple, ReadyRows]),
    (misses_clear, &[Attack, Combo, Garbage, Height, HeightOver10, HeightOver15, Bulk]),
    (misses_slot, &[SingleSlot, DoubleSlot, TripleSlot, SlotLinesWithT, Notch]),
    (wastes_piece, &[WastedT, SpareT, WastedI, SpareI]),
    (skips_digging, &[Height, HeightOver10, HeightOver15, Floor]),
    (slows_digging, &[Cover, Roofs, RowTransitions, RowsOverTopHole]),
    (stacks_high, &[Height, HeightOver10, HeightOver15, SpawnDanger]),
    (roughens, &[Pits, RowTransitions, Bumps, SquaredBumps, Flats, Parity]),
];

fn roughens(pair: &MovePair) -> Option<Finding> {
    second_well(pair).or_else(|| rough_surface(pair))
}

/// What sets the played placement apart from the advised one and from the other `sound` ones, if anything shows.
pub(super) fn diagnose(pair: &MovePair, sound: &[&Choice]) -> Option<Finding> {
    let weights = pair.survey.aim.weights();
    let lost_in = |&feature: &Feature| weights[feature] * (pair.best.counts[feature] - pair.ours.counts[feature]);
    let mut weighed = WEIGHED.map(|(check, features)| (check, features.iter().map(lost_in).sum::<Score>()));
    weighed.sort_by_key(|&(_, lost)| Reverse(lost));
    let likely = weighed.into_iter().filter(|&(_, lost)| lost > 0).map(|(check, _)| check);
    let foreseen: [Check; 4] = [misses_slot, slows_digging, forces_hole, roughens];
    let circumstances = &pair.survey.decision.circumstances;
    // On the console no piece waits in hold, so each one that is passed over is lost.
    let is_put_off = pair.survey.decision.console.is_none() && circumstances.is_placed_soon(pair.best.placement.piece);
    let applies = |Finding { kind, .. }: &Finding| {
        !(circumstances.is_new_to_spins && kind.reason().is_advanced() || is_put_off && kind.is_only_delay())
    };
    STRIKING.into_iter().chain(likely).chain(foreseen).find_map(|check| {
        let finding = check(pair).filter(applies)?;
        let is_hole = matches!(finding.kind.reason(), Reason::CoversHole | Reason::CostlySetUp);
        let alike = sound.iter().filter(|other| !(is_hole && is_mended_sooner(other, pair.ours)));
        let mut theirs = alike.filter_map(|&ours| check(&MovePair { ours, ..*pair }));
        theirs.all(|other| !finding.kind.is_shared_by(&other.kind)).then_some(finding)
    })
}

/// A cover that a piece in sight undoes is no hole, beside one that stays longer.
fn is_mended_sooner(choice: &Choice, other: &Choice) -> bool {
    let pieces = |choice: &Choice| choice.playout.mend().map_or(usize::MAX, |(index, _)| index);
    pieces(choice) < pieces(other)
}
