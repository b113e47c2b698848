//! Faults that harm the stack.

use super::columns::Columns;
use super::fault::{FaultKind, Finding, MovePair};
use super::loss::capped_well;
use super::playout::{Cells, PlayoutStep};
use super::stake::Stake;
use super::surface::{self, Shaft};
use crate::engine::board::cells_of;
use crate::engine::eval::weights::Aim;
use crate::game::{Ceiling, Cell, FIELD_HEIGHT, Shape};

/// A stack is only called high from here.
const HIGH: u32 = 11;
/// And a step a tower from here.
const TOWER: i8 = 3;
/// Under more cells than this, a hole is too far down for one more to be the trouble.
const DEEPEST_HOLE: u32 = 4;

pub(super) fn tops_out(pair @ MovePair { survey, ours, best }: &MovePair) -> Option<Finding> {
    let ends_needlessly = survey.stake == Some(Stake::Survival) && best.meets_stake && !ours.meets_stake;
    if ours.prospect.depth >= best.prospect.depth && !ends_needlessly {
        return None;
    }
    // A hold or a rotation as the next piece entered may have saved it.
    if ours.prospect.depth == 0 && ours.is(survey.decision.played) && survey.decision.circumstances.goes_on {
        return stacks_high(pair);
    }
    let is_over_the_top =
        survey.decision.limits.ceiling == Ceiling::Playfield && ours.step().after.height() > FIELD_HEIGHT as u32;
    let kind = match ours.prospect.depth {
        0 if ours.step().outcome.risen > 0 && best.step().outcome.risen == 0 => {
            FaultKind::GarbageTopsOut { rows: ours.step().outcome.risen }
        }
        0 if is_over_the_top => FaultKind::OverTheTop,
        0 => FaultKind::BlocksEntry,
        pieces => FaultKind::RoomRunsOut { pieces },
    };
    let entry_row = survey.decision.position.ruleset().spawned(Shape::T).bottom();
    Some(kind.marked(ours.placement.piece.cells().into_iter().filter(|&(_, y)| y >= entry_row - 1).collect()))
}

pub(super) fn blocks_well(MovePair { survey, ours, best }: &MovePair) -> Option<Finding> {
    let well = capped_well(survey, ours).filter(|well| well.depth >= 2)?;
    if ours.is_roof || capped_well(survey, best).is_some() {
        return None;
    }
    Some(FaultKind::BlocksWell { column: well.x, rows: well.depth }.marked_on_both(well.cells()))
}

pub(super) fn covers_hole(MovePair { survey, ours, best }: &MovePair) -> Option<Finding> {
    if !survey.makes_worse_hole(ours, best) {
        return None;
    }
    let covered = ours.step().covered();
    let (cells, columns, decision) = (covered.len(), Columns::of(&covered), survey.decision);
    let is_for_spin = survey.aim == Aim::Spins && decision.circumstances.serves_spin && ours.is(decision.played);
    let kind = match (is_for_spin, decision.circumstances.is_roof_for_single) {
        (true, true) => FaultKind::RoofForSingle { columns },
        (true, false) => FaultKind::CostlySetUp { cells, columns },
        (false, _) => FaultKind::CoversHole { cells, columns },
    };
    Some(Finding { kind, played_marks: covered, best_marks: best.step().covered() })
}

/// The highest holes that the piece lies over.
fn buried(step: &PlayoutStep) -> Cells {
    let mut holes = cells_of(&step.before.holes());
    let is_cleared = |y| step.outcome.cleared.iter().any(|&(row, _)| row == y);
    let cells = step.placement.piece.cells();
    let is_under = |&(x, y): &(i8, i8)| cells.iter().any(|&cell| cell.0 == x && cell.1 > y && !is_cleared(cell.1));
    let top = holes.iter().map(|&(_, y)| y).max().unwrap_or(0);
    let is_near =
        |&(x, y): &(i8, i8)| step.before.columns[x as usize].unbounded_shr(y as u32).count_ones() <= DEEPEST_HOLE;
    holes.retain(|hole| hole.1 >= top - 1 && is_under(hole));
    holes.retain(is_near);
    holes
}

pub(super) fn buries_hole(MovePair { survey, ours, best }: &MovePair) -> Option<Finding> {
    let (mut holes, spared) = (buried(ours.step()), buried(best.step()));
    holes.retain(|hole| !spared.contains(hole));
    let &(x, y) = holes.iter().max_by_key(|&&(_, y)| y)?;
    holes.retain(|hole| hole.0 == x);
    let cells = ours.placement.piece.cells().iter().filter(|cell| cell.0 == x).count();
    let is_garbage = survey.decision.position.matrix().rows()[y as usize].contains(&Cell::Garbage);
    // Garbage is dug from the top, so one hole is the next.
    if is_garbage && cells_of(&survey.board.holes()).iter().any(|other| other.1 > y) {
        return None;
    }
    Some(FaultKind::BuriesHole { cells, column: x, is_garbage }.marked_on_both(holes))
}

pub(super) fn second_well(MovePair { survey, ours, best }: &MovePair) -> Option<Finding> {
    let deep =
        |step: &PlayoutStep| surface::pits(&step.after).into_iter().filter(|pit| pit.depth >= 3).collect::<Vec<_>>();
    let (pits, advised, before) = (deep(ours.step()), deep(best.step()), surface::pits(&survey.board));
    let lowest = surface::heights(&ours.step().after).into_iter().min()?;
    let is_new = |pit: &&Shaft| {
        let is_as_deep = |other: &Shaft| other.x == pit.x && other.depth >= pit.depth;
        !advised.iter().any(is_as_deep) && !before.iter().any(is_as_deep)
    };
    let pit =
        pits.iter().filter(is_new).filter(|pit| pits.len() > 1 || pit.floor > lowest).max_by_key(|pit| pit.depth)?;
    let kind = FaultKind::DeepGap {
        column: pit.x,
        depth: pit.depth,
        is_new: !before.iter().any(|old| old.x == pit.x && old.depth >= 3),
        other: pits.iter().map(|other| other.x).find(|&x| x != pit.x),
    };
    Some(kind.marked(ours.step().carry_back(pit.cells())))
}

/// How high its piece reaches.
fn top(step: &PlayoutStep) -> i8 {
    step.placement.piece.top() + 1
}

pub(super) fn stacks_high(MovePair { ours, best, .. }: &MovePair) -> Option<Finding> {
    let step = ours.step();
    if step.outcome.lines > 0 || (top(step) as u32) < HIGH || top(step) < top(best.step()) + 2 {
        return None;
    }
    Some(FaultKind::StacksHigh { height: top(step) }.unmarked())
}

pub(super) fn rough_surface(MovePair { survey, ours, best }: &MovePair) -> Option<Finding> {
    let step = ours.step();
    let is_homeless = |&shape: &Shape| {
        let has_place = |board| surface::has_place_for(board, shape, survey.decision.limits.mobility);
        !has_place(&step.after) && has_place(&best.step().after)
    };
    // A piece that can wait in hold, or for another to make it a place, is in no trouble.
    let covers_soon = |shape: Shape| {
        let mut soon = ours.playout.steps.iter().skip(1).take(3);
        soon.any(|later| later.placement.piece.shape == shape && !later.covered().is_empty())
    };
    let is_pressing =
        |&(index, shape): &(usize, Shape)| index == 0 && !survey.decision.limits.hold || covers_soon(shape);
    let pressing = survey.shapes_after(ours).into_iter().take(3).enumerate().filter(is_pressing);
    if let Some(coming) = pressing.map(|(_, shape)| shape).find(is_homeless).filter(|_| best.covers == 0) {
        return Some(FaultKind::NoPlaceFor { coming }.unmarked());
    }
    let (before, advised) = (surface::cliffs(&survey.board), surface::cliffs(&best.step().after));
    let is_new = |&(cliff, high): &(Shaft, i8)| {
        let is_as_tall = |&(other, top): &(Shaft, i8)| (other.x, top) == (cliff.x, high) && other.depth >= cliff.depth;
        cliff.depth >= 2 && !before.iter().any(is_as_tall) && !advised.iter().any(is_as_tall)
    };
    let (cliff, high) = surface::cliffs(&step.after).into_iter().filter(is_new).max_by_key(|(cliff, _)| cliff.depth)?;
    let is_pit = surface::pits(&step.after).iter().any(|pit| pit.x == cliff.x && pit.depth == 2);
    if is_pit {
        let fillers = [Shape::J, Shape::L, Shape::I].into_iter().filter(|&shape| fills(step, cliff, shape));
        let kind = FaultKind::NarrowGap { column: cliff.x, fillers: fillers.collect() };
        return Some(kind.marked(step.carry_back(Shaft { depth: 2, ..cliff }.cells())));
    }
    let stood = before.iter().any(|&(old, side)| (old.x, side) == (cliff.x, high) && old.depth >= TOWER);
    let is_matched = advised.iter().any(|other| other.0.depth >= cliff.depth && !before.contains(other));
    if cliff.depth < TOWER || stood || is_matched || top(best.step()) >= top(step) {
        return None;
    }
    Some(FaultKind::Cliff { high, low: cliff.x, rows: cliff.depth }.marked(step.carry_back(cliff.cells())))
}

/// Whether a shape fills a gap two deep: a J hooks over a side that is level on its right, an L on its left.
fn fills(step: &PlayoutStep, gap: Shaft, shape: Shape) -> bool {
    let is_level = |x: i8| surface::heights(&step.after).get(x as usize) == Some(&(gap.floor + 2));
    match shape {
        Shape::J => is_level(gap.x + 1),
        Shape::L => is_level(gap.x - 1),
        _ => true,
    }
}

pub(super) fn forces_hole(MovePair { ours, best, .. }: &MovePair) -> Option<Finding> {
    let covers = |step: &PlayoutStep| !step.covered().is_empty();
    let (index, step) = ours.playout.find(covers)?;
    if !(1..=2).contains(&index) || best.playout.find(covers).is_some() {
        return None;
    }
    Some(FaultKind::ForcesHole { coming: step.placement.piece.shape, columns: Columns::of(&step.covered()) }.unmarked())
}

pub(super) fn suits_queue_less(MovePair { survey, ours, .. }: &MovePair) -> Finding {
    FaultKind::SuitsQueueLess { coming: survey.shapes_after(ours).into_iter().take(3).collect() }.unmarked()
}
