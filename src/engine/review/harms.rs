//! Faults that harm the stack.

use super::fault::{Fault, MovePair, fault};
use super::loss::capped_well;
use super::playout::{Cells, PlayoutStep, cells_of};
use super::reason::Reason;
use super::surface::{self, Shaft};
use super::words::{self, a_shape, columns, letter};
use crate::engine::english::{self, count};
use crate::game::{Ceiling, FIELD_HEIGHT, Shape};

/// A stack is only called high from here.
const HIGH: u32 = 11;

pub(super) fn tops_out(MovePair { survey, ours, best }: &MovePair) -> Option<Fault> {
    if ours.prospect.depth >= best.prospect.depth {
        return None;
    }
    let (piece, cells) = (letter(ours.step()), ours.placement.piece.cells());
    let sentence = match ours.prospect.depth {
        0 if ours.step().outcome.risen > 0 => {
            let rows = count(ours.step().outcome.risen as usize, "row");
            format!("Your {piece} clears nothing, so the stack rises by {rows} of garbage and reaches the top.")
        }
        0 if survey.decision.limits.ceiling == Ceiling::Playfield
            && ours.step().after.height() > FIELD_HEIGHT as u32 =>
        {
            format!("Your {piece} in {} goes over the top, which ends the game.", columns(&cells))
        }
        0 => format!("Your {piece} in {} reaches the top, where new pieces enter.", columns(&cells)),
        depth => format!("After your {piece}, there is room for only {} more.", count(depth, "piece")),
    };
    let entry_row = survey.decision.position.ruleset().spawned(Shape::T).bottom();
    fault(Reason::TopsOut, sentence, cells.into_iter().filter(|&(_, y)| y >= entry_row - 1).collect(), vec![])
}

pub(super) fn blocks_well(MovePair { survey, ours, best }: &MovePair) -> Option<Fault> {
    let well = capped_well(survey, ours).filter(|well| well.depth >= 2)?;
    if capped_well(survey, best).is_some() {
        return None;
    }
    let (piece, rows) = (letter(ours.step()), count(well.depth as usize, "row"));
    let sentence = format!("Your {piece} caps the well in column {}, where {rows} were ready to clear.", well.x + 1);
    fault(Reason::BlocksWell, sentence, well.cells(), well.cells())
}

pub(super) fn covers_hole(MovePair { survey, ours, best }: &MovePair) -> Option<Fault> {
    if !survey.makes_worse_hole(ours, best) {
        return None;
    }
    let (piece, covered) = (letter(ours.step()), ours.step().covered());
    let sentence = format!("Your {piece} covers {} in {}.", count(covered.len(), "empty cell"), columns(&covered));
    fault(Reason::CoversHole, sentence, covered, best.step().covered())
}

/// The highest holes that the piece lies over.
fn buried(step: &PlayoutStep) -> Cells {
    let holes = cells_of(&step.before.holes());
    let is_cleared = |y| step.outcome.cleared.iter().any(|&(row, _)| row == y);
    let cells = step.placement.piece.cells();
    let is_under = |&(x, y): &(i8, i8)| cells.iter().any(|&cell| cell.0 == x && cell.1 > y && !is_cleared(cell.1));
    let top = holes.iter().map(|&(_, y)| y).max().unwrap_or(0);
    holes.into_iter().filter(|hole| hole.1 >= top - 1 && is_under(hole)).collect()
}

pub(super) fn buries_hole(MovePair { ours, best, .. }: &MovePair) -> Option<Fault> {
    let (mut holes, spared) = (buried(ours.step()), buried(best.step()));
    holes.retain(|hole| !spared.contains(hole));
    let &(x, _) = holes.iter().max_by_key(|&&(_, y)| y)?;
    holes.retain(|hole| hole.0 == x);
    let added = count(ours.placement.piece.cells().iter().filter(|cell| cell.0 == x).count(), "more cell");
    let piece = letter(ours.step());
    let sentence = format!("Your {piece} piles {added} on the hole in column {}, which you have to dig out.", x + 1);
    fault(Reason::BuriesHole, sentence, holes.clone(), holes)
}

pub(super) fn second_well(MovePair { survey, ours, best }: &MovePair) -> Option<Fault> {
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
    let (piece, depth) = (letter(ours.step()), english::number(pit.depth as usize));
    let gap = if before.iter().any(|old| old.x == pit.x && old.depth >= 3) {
        format!("deepens the gap in column {} to {depth} rows", pit.x + 1)
    } else {
        format!("leaves a gap {depth} deep in column {}", pit.x + 1)
    };
    let mut sentence = format!("Your {piece} {gap}. Only an I can fill that");
    match pits.iter().find(|other| other.x != pit.x) {
        Some(other) => sentence += &format!(", and column {} needs one too.", other.x + 1),
        None => sentence += ".",
    }
    fault(Reason::SecondWell, sentence, ours.step().carry_back(pit.cells()), vec![])
}

pub(super) fn stacks_high(MovePair { ours, best, .. }: &MovePair) -> Option<Fault> {
    let step = ours.step();
    let top = |step: &PlayoutStep| step.placement.piece.cells().into_iter().map(|(_, y)| y + 1).max().unwrap_or(0);
    if step.outcome.lines > 0 || (top(step) as u32) < HIGH || top(step) < top(best.step()) + 2 {
        return None;
    }
    let cells = step.placement.piece.cells();
    let (piece, place, row) = (letter(step), columns(&cells), top(step));
    let sentence =
        format!("Your {piece} takes {place} up to row {row} of {FIELD_HEIGHT}, while there is room lower down.");
    fault(Reason::StacksHigh, sentence, vec![], vec![])
}

pub(super) fn rough_surface(MovePair { survey, ours, best }: &MovePair) -> Option<Fault> {
    let (step, piece) = (ours.step(), letter(ours.step()));
    let is_homeless = |&shape: &Shape| {
        let has_place = |board| surface::has_place_for(board, shape, survey.decision.limits.mobility);
        !has_place(&step.after) && has_place(&best.step().after)
    };
    if let Some(shape) = survey.shapes_after(ours).into_iter().take(3).find(is_homeless) {
        let coming = shape.letter();
        let sentence = format!("After your {piece}, the {coming} that is coming has no place where it covers nothing.");
        return fault(Reason::RoughSurface, sentence, vec![], vec![]);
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
        let fillers = english::list(fillers.map(a_shape).collect(), "or");
        let sentence =
            format!("Your {piece} leaves a gap two deep in column {}, which only {fillers} fits.", cliff.x + 1);
        return fault(Reason::RoughSurface, sentence, step.carry_back(Shaft { depth: 2, ..cliff }.cells()), vec![]);
    }
    let (rows, high, low) = (count(cliff.depth as usize, "row"), high + 1, cliff.x + 1);
    let trouble =
        if cliff.depth > 2 { "and few pieces fit a step like that" } else { "which makes the surface jagged" };
    let sentence = format!("Your {piece} leaves column {high} standing {rows} above column {low}, {trouble}.");
    fault(Reason::RoughSurface, sentence, step.carry_back(cliff.cells()), vec![])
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

pub(super) fn forces_hole(MovePair { ours, best, .. }: &MovePair) -> Option<Fault> {
    let covers = |step: &PlayoutStep| !step.covered().is_empty();
    let (index, step) = ours.playout.find(covers)?;
    if !(1..=2).contains(&index) || best.playout.find(covers).is_some() {
        return None;
    }
    let (piece, coming, when) = (letter(ours.step()), letter(step), words::later(index));
    let sentence = format!(
        "After your {piece}, the best place for the {coming}, {when}, covers a cell in {}.",
        columns(&step.covered())
    );
    fault(Reason::SuitsQueueLess, sentence, vec![], vec![])
}

pub(super) fn suits_queue_less(MovePair { survey, ours, .. }: &MovePair) -> Fault {
    let coming: Vec<String> = survey.shapes_after(ours).iter().take(3).map(|shape| shape.letter().into()).collect();
    let placed = format!("Your {} in {}", letter(ours.step()), columns(&ours.placement.piece.cells()));
    let sentence = if coming.is_empty() {
        format!("{placed} leaves fewer good places for whatever comes next.")
    } else {
        format!("{placed} leaves worse places for the {} to come.", english::list(coming, "and"))
    };
    Fault { reason: Reason::SuitsQueueLess, sentence, played_marks: vec![], best_marks: vec![] }
}
