//! Faults that pass over a chance.

use super::choice::Choice;
use super::columns::Columns;
use super::fault::{FaultKind, Finding, MovePair, Slot};
use super::grade::MoveGrade;
use super::loss;
use super::playout::{Cells, PlayoutStep};
use super::surface::{self, Shaft};
use crate::engine::eval::features::Feature::{BrokenBackToBack, Height, WastedI, WastedT};
use crate::engine::eval::weights::Aim;
use crate::game::{Outcome, Shape};

/// A T-spin that is more pieces off than this is for a machine to find.
const FARTHEST_SLOT: usize = 4;
/// From this height, any clear over garbage is digging.
const DIGGING_HEIGHT: i32 = 9;

pub(super) fn misses_perfect_clear(MovePair { survey, ours, best }: &MovePair) -> Option<Finding> {
    let pieces = best.perfect_clear().filter(|_| ours.perfect_clear().is_none())?;
    if survey.aim != Aim::Spins || loss::of_missed_perfect_clear(pieces) <= MoveGrade::Good.limit() {
        return None;
    }
    let gaps: Cells = (0..pieces).flat_map(|index| best.playout.cells_at_start(index)).collect();
    Some(FaultKind::MissesPerfectClear { pieces }.marked_on_both(gaps))
}

pub(super) fn misses_t_spin(MovePair { survey, ours, best }: &MovePair) -> Option<Finding> {
    let (step, spin) = (ours.step(), best.step());
    let does_as_well = step.is_t_spin() || ours.perfect_clear().is_some();
    if survey.aim != Aim::Spins || !spin.is_t_spin() || does_as_well {
        return None;
    }
    let cells = spin.placement.piece.cells();
    let slot = Slot { lines: spin.outcome.lines, columns: Columns::of(&cells) };
    let shared = step.placement.piece.cells().iter().filter(|cell| cells.contains(cell)).count();
    let kind = match (step.placement.piece.shape, survey.slot(&step.after)) {
        (Shape::T, _) if shared >= 3 => FaultKind::TurnsTWrong(slot),
        (Shape::T, _) => FaultKind::MissesTSpin(slot),
        (_, None) => FaultKind::SpoilsTSpin(slot),
        (_, Some(_)) => FaultKind::DelaysTSpin(slot),
    };
    Some(kind.marked_on_both(cells.to_vec()))
}

pub(super) fn blocks_slot(MovePair { survey, ours, best }: &MovePair) -> Option<Finding> {
    let (t, lines) = survey.slot(&survey.board).filter(|&(_, lines)| lines >= 2)?;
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
    let gap = best.step().filled_in_clear();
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

pub(super) fn wastes_surge(pair: &MovePair) -> Option<Finding> {
    breaks_back_to_back(pair).filter(|finding| matches!(finding.kind, FaultKind::WastesSurge { .. }))
}

pub(super) fn breaks_back_to_back(MovePair { survey, ours, best }: &MovePair) -> Option<Finding> {
    if survey.aim != Aim::Spins || ours.counts[BrokenBackToBack] <= best.counts[BrokenBackToBack] {
        return None;
    }
    // To open a hole is a good use of a small clear.
    if !ours.step().mended().is_empty() && best.step().mended().is_empty() {
        return None;
    }
    let Outcome { lines, surge, cancelled, .. } = ours.step().outcome;
    let is_wasted = surge > 0 && cancelled == 0;
    Some(
        if is_wasted { FaultKind::WastesSurge { rows: surge } } else { FaultKind::BreaksBackToBack { lines } }
            .unmarked(),
    )
}

pub(super) fn small_clear(MovePair { survey, ours, best }: &MovePair) -> Option<Finding> {
    let step = ours.step();
    let is_small = (1..4).contains(&step.outcome.lines) && !step.is_t_spin() && step.mended().is_empty();
    let position = &survey.decision.position;
    let defends =
        position.pending_rows() > 0 || position.matrix().garbage_rows() > 0 && survey.counts[Height] >= DIGGING_HEIGHT;
    if survey.aim.is_race() || survey.aim == Aim::Spins && defends || !is_small || best.step().outcome.lines > 0 {
        return None;
    }
    let kind = FaultKind::SmallClear { lines: step.outcome.lines, spins_count: survey.names_spins() };
    Some(kind.marked_on_both(surface::well(&survey.board).map_or(vec![], Shaft::cells)))
}

pub(super) fn misses_slot(MovePair { survey, ours, best }: &MovePair) -> Option<Finding> {
    let is_worth_seeing = |&(index, spin): &(usize, &PlayoutStep)| index <= FARTHEST_SLOT && spin.outcome.lines >= 2;
    let (index, spin) = best.playout.find(PlayoutStep::is_t_spin).filter(is_worth_seeing)?;
    let does_as_well = ours.playout.find(|step| step.is_t_spin() && step.outcome.lines >= spin.outcome.lines).is_some();
    if survey.aim != Aim::Spins || does_as_well || best.step().outcome.lines == 4 {
        return None;
    }
    let slot = Slot { lines: spin.outcome.lines, columns: Columns::of(&spin.placement.piece.cells()) };
    let spends_t = ours.placement.piece.shape == Shape::T && best.placement.piece.shape != Shape::T;
    let kind = if spends_t { FaultKind::SpendsTOfSlot(slot) } else { FaultKind::MissesSlot(slot) };
    Some(kind.marked_on_both(best.playout.cells_at_start(index)))
}

pub(super) fn wastes_piece(MovePair { survey, ours, best }: &MovePair) -> Option<Finding> {
    let shape = ours.placement.piece.shape;
    if best.placement.piece.shape == shape || !ours.step().mended().is_empty() {
        return None;
    }
    if survey.aim == Aim::Spins && ours.counts[WastedT] > 0 && best.playout.find(PlayoutStep::is_t_spin).is_some() {
        return Some(FaultKind::WastesT.unmarked());
    }
    if survey.aim.is_race() || ours.counts[WastedI] == 0 || ours.step().outcome.lines > 0 {
        return None;
    }
    let well = surface::well(&best.step().after)?;
    Some(FaultKind::WastesI { column: well.x }.marked_on_both(best.step().carry_back(well.cells())))
}
