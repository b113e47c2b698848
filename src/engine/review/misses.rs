//! Faults that pass over a chance.

use super::choice::Choice;
use super::columns::Columns;
use super::fault::{FaultKind, Finding, MovePair, Slot};
use super::grade::MoveGrade;
use super::loss;
use super::playout::{Cells, PlayoutStep};
use super::surface::{self, Shaft};
use crate::engine::eval::features::Feature::{BrokenBackToBack, WastedI, WastedT};
use crate::engine::eval::weights::Aim;
use crate::game::Shape;

pub(super) fn misses_perfect_clear(MovePair { survey, best, .. }: &MovePair) -> Option<Finding> {
    let pieces = best.perfect_clear()?;
    if survey.aim != Aim::Spins || loss::of_missed_perfect_clear(pieces) <= MoveGrade::Good.limit() {
        return None;
    }
    let gaps: Cells = (0..pieces).flat_map(|index| best.playout.cells_at_start(index)).collect();
    Some(FaultKind::MissesPerfectClear { pieces }.marked_on_both(gaps))
}

pub(super) fn misses_t_spin(MovePair { survey, ours, best }: &MovePair) -> Option<Finding> {
    let (step, spin) = (ours.step(), best.step());
    let does_as_well = step.is_t_spin() && step.outcome.lines >= spin.outcome.lines;
    if survey.aim != Aim::Spins || !spin.is_t_spin() || does_as_well {
        return None;
    }
    let cells = spin.placement.piece.cells();
    let slot = Slot { lines: spin.outcome.lines, columns: Columns::of(&cells) };
    let kind = match (step.placement.piece.shape, survey.slot(&step.after)) {
        (Shape::T, _) => FaultKind::MissesTSpin(slot),
        (_, None) => FaultKind::SpoilsTSpin(slot),
        (_, Some(_)) => FaultKind::DelaysTSpin(slot),
    };
    Some(kind.marked_on_both(cells.to_vec()))
}

pub(super) fn blocks_slot(MovePair { survey, ours, best }: &MovePair) -> Option<Finding> {
    let (t, lines) = survey.slot(&survey.board)?;
    let keeps = |choice: &Choice| survey.slot(&choice.step().after).is_some_and(|(_, left)| left >= lines);
    if survey.aim != Aim::Spins || ours.step().is_t_spin() || keeps(ours) || !keeps(best) {
        return None;
    }
    let cells = t.piece.cells();
    Some(FaultKind::BlocksSlot(Slot { lines, columns: Columns::of(&cells) }).marked_on_both(cells.to_vec()))
}

pub(super) fn misses_four_lines(pair: &MovePair) -> Option<Finding> {
    if pair.best.step().outcome.lines < 4 { None } else { misses_clear(pair) }
}

pub(super) fn misses_clear(MovePair { ours, best, .. }: &MovePair) -> Option<Finding> {
    let (cleared, possible) = (ours.step().outcome.lines, best.step().outcome.lines);
    if possible <= cleared {
        return None;
    }
    let is_cleared = |&(_, y): &(i8, i8)| best.step().outcome.cleared.iter().any(|&(row, _)| row == y);
    let gap: Cells = best.placement.piece.cells().into_iter().filter(is_cleared).collect();
    Some(FaultKind::MissesClear { possible, cleared, columns: Columns::of(&gap) }.marked_on_both(gap))
}

pub(super) fn misses_mend(MovePair { ours, best, .. }: &MovePair) -> Option<Finding> {
    let (mut holes, mended) = (best.step().mended(), ours.step().mended());
    holes.retain(|hole| !mended.contains(hole));
    if holes.is_empty() {
        return None;
    }
    Some(FaultKind::MissesMend { columns: Columns::of(&holes) }.marked_on_both(holes))
}

pub(super) fn breaks_back_to_back(MovePair { survey, ours, best }: &MovePair) -> Option<Finding> {
    if survey.aim != Aim::Spins || ours.counts[BrokenBackToBack] <= best.counts[BrokenBackToBack] {
        return None;
    }
    Some(FaultKind::BreaksBackToBack { lines: ours.step().outcome.lines }.unmarked())
}

pub(super) fn small_clear(MovePair { survey, ours, best }: &MovePair) -> Option<Finding> {
    let step = ours.step();
    let is_small = (1..4).contains(&step.outcome.lines) && !step.is_t_spin();
    if survey.aim.is_race() || !is_small || best.step().outcome.lines > 0 {
        return None;
    }
    let kind = FaultKind::SmallClear { lines: step.outcome.lines, spins_count: survey.aim == Aim::Spins };
    Some(kind.marked_on_both(surface::well(&survey.board).map_or(vec![], Shaft::cells)))
}

pub(super) fn misses_slot(MovePair { survey, ours, best }: &MovePair) -> Option<Finding> {
    let (index, spin) = best.playout.find(PlayoutStep::is_t_spin)?;
    let does_as_well = ours.playout.find(|step| step.is_t_spin() && step.outcome.lines >= spin.outcome.lines).is_some();
    if survey.aim != Aim::Spins || does_as_well {
        return None;
    }
    let slot = Slot { lines: spin.outcome.lines, columns: Columns::of(&spin.placement.piece.cells()) };
    Some(FaultKind::MissesSlot(slot).marked_on_both(best.playout.cells_at_start(index)))
}

pub(super) fn wastes_piece(MovePair { survey, ours, best }: &MovePair) -> Option<Finding> {
    let shape = ours.placement.piece.shape;
    if best.placement.piece.shape == shape {
        return None;
    }
    if survey.aim == Aim::Spins && ours.counts[WastedT] > 0 {
        return Some(FaultKind::WastesT.unmarked());
    }
    if survey.aim.is_race() || ours.counts[WastedI] == 0 {
        return None;
    }
    let well = surface::well(&best.step().after)?;
    Some(FaultKind::WastesI { column: well.x }.marked_on_both(best.step().carry_back(well.cells())))
}
