//! Faults that pass over a chance.

use super::choice::Choice;
use super::fault::{Fault, MovePair, fault};
use super::grade::MoveGrade;
use super::loss;
use super::playout::{Cells, PlayoutStep};
use super::reason::Reason;
use super::surface::{self, Shaft};
use super::words::{self, columns, letter};
use crate::engine::english::{self, count};
use crate::engine::eval::features::Feature::{BrokenBackToBack, WastedI, WastedT};
use crate::engine::eval::weights::Aim;
use crate::game::Shape;

pub(super) fn misses_perfect_clear(MovePair { survey, best, .. }: &MovePair) -> Option<Fault> {
    let pieces = best.perfect_clear()?;
    if survey.aim != Aim::Spins || loss::of_missed_perfect_clear(pieces) <= MoveGrade::Good.limit() {
        return None;
    }
    let gaps: Cells = (0..pieces).flat_map(|index| best.playout.cells_at_start(index)).collect();
    let sentence = format!("A perfect clear was {} away.", count(pieces, "piece"));
    fault(Reason::MissesPerfectClear, sentence, gaps.clone(), gaps)
}

pub(super) fn misses_t_spin(MovePair { survey, ours, best }: &MovePair) -> Option<Fault> {
    let (step, spin) = (ours.step(), best.step());
    let does_as_well = step.is_t_spin() && step.outcome.lines >= spin.outcome.lines;
    if survey.aim != Aim::Spins || !spin.is_t_spin() || does_as_well {
        return None;
    }
    let slot = spin.placement.piece.cells().to_vec();
    let ready = format!("A {} was ready in {}", english::t_spin(spin.outcome.lines), columns(&slot));
    let sentence = match (step.placement.piece.shape, survey.slot(&step.after)) {
        (Shape::T, _) => format!("{ready}, and your T didn't take it."),
        (_, None) => format!("{ready}, and your {} spoils it.", letter(step)),
        (_, Some(_)) => format!("{ready}, and waiting with it gains nothing."),
    };
    fault(Reason::MissesTSpin, sentence, slot.clone(), slot)
}

pub(super) fn blocks_slot(MovePair { survey, ours, best }: &MovePair) -> Option<Fault> {
    let (t, lines) = survey.slot(&survey.board)?;
    let keeps = |choice: &Choice| survey.slot(&choice.step().after).is_some_and(|(_, left)| left >= lines);
    if survey.aim != Aim::Spins || ours.step().is_t_spin() || keeps(ours) || !keeps(best) {
        return None;
    }
    let (slot, spin) = (t.piece.cells().to_vec(), english::t_spin(lines));
    let sentence = format!("Your {} blocks the {spin} that was ready in {}.", letter(ours.step()), columns(&slot));
    fault(Reason::BlocksSlot, sentence, slot.clone(), slot)
}

pub(super) fn misses_four_lines(pair: &MovePair) -> Option<Fault> {
    if pair.best.step().outcome.lines < 4 { None } else { misses_clear(pair) }
}

pub(super) fn misses_clear(MovePair { ours, best, .. }: &MovePair) -> Option<Fault> {
    let (lines, possible) = (ours.step().outcome.lines as usize, best.step().outcome.lines as usize);
    if possible <= lines {
        return None;
    }
    let is_cleared = |&(_, y): &(i8, i8)| best.step().outcome.cleared.iter().any(|&(row, _)| row == y);
    let gap: Cells = best.placement.piece.cells().into_iter().filter(is_cleared).collect();
    let (piece, possible) = (letter(ours.step()), count(possible, "line"));
    let cleared = if lines == 0 { "none".into() } else { format!("only {}", english::number(lines)) };
    let sentence = format!("Filling {} would clear {possible}, and your {piece} clears {cleared}.", columns(&gap));
    fault(Reason::MissesClear, sentence, gap.clone(), gap)
}

pub(super) fn misses_mend(MovePair { ours, best, .. }: &MovePair) -> Option<Fault> {
    let (mut holes, mended) = (best.step().mended(), ours.step().mended());
    holes.retain(|hole| !mended.contains(hole));
    if holes.is_empty() {
        return None;
    }
    let sentence = format!(
        "What is covered in {} could be mended now, and your {} leaves it.",
        columns(&holes),
        letter(ours.step())
    );
    fault(Reason::MissesMend, sentence, holes.clone(), holes)
}

pub(super) fn breaks_back_to_back(MovePair { survey, ours, best }: &MovePair) -> Option<Fault> {
    if survey.aim != Aim::Spins || ours.counts[BrokenBackToBack] <= best.counts[BrokenBackToBack] {
        return None;
    }
    let step = ours.step();
    let sentence =
        format!("Your {} {} with no spin, which ends your back-to-back bonus.", letter(step), words::clears(step));
    fault(Reason::BreaksBackToBack, sentence, vec![], vec![])
}

pub(super) fn small_clear(MovePair { survey, ours, best }: &MovePair) -> Option<Fault> {
    let step = ours.step();
    let is_small = (1..4).contains(&step.outcome.lines) && !step.is_t_spin();
    if survey.aim.is_race() || !is_small || best.step().outcome.lines > 0 {
        return None;
    }
    let better = if survey.aim == Aim::Spins { "four at once, or a T-spin," } else { "four at once" };
    let sentence =
        format!("Your {} {}, and {better} would earn far more from those rows.", letter(step), words::clears(step));
    let well = surface::well(&survey.board).map_or(vec![], Shaft::cells);
    fault(Reason::SmallClear, sentence, well.clone(), well)
}

pub(super) fn misses_slot(MovePair { survey, ours, best }: &MovePair) -> Option<Fault> {
    let (index, spin) = best.playout.find(PlayoutStep::is_t_spin)?;
    let does_as_well = ours.playout.find(|step| step.is_t_spin() && step.outcome.lines >= spin.outcome.lines).is_some();
    if survey.aim != Aim::Spins || does_as_well {
        return None;
    }
    let (slot, name) = (best.playout.cells_at_start(index), english::t_spin(spin.outcome.lines));
    let place = columns(&spin.placement.piece.cells());
    let sentence = match ours.placement.piece.shape {
        Shape::T => format!("You spend the T, when a {name} could be built for it in {place}."),
        shape => format!("A {name} could be built in {place}, and your {} gives that up.", shape.letter()),
    };
    fault(Reason::MissesSlot, sentence, slot.clone(), slot)
}

pub(super) fn wastes_piece(MovePair { survey, ours, best }: &MovePair) -> Option<Fault> {
    let shape = ours.placement.piece.shape;
    if best.placement.piece.shape == shape {
        return None;
    }
    if survey.aim == Aim::Spins && ours.counts[WastedT] > 0 {
        let sentence = format!(
            "You spend the T in {} with no T-spin, when hold could keep it for one.",
            columns(&ours.placement.piece.cells())
        );
        return fault(Reason::WastesT, sentence, vec![], vec![]);
    }
    if survey.aim.is_race() || ours.counts[WastedI] == 0 {
        return None;
    }
    let well = surface::well(&best.step().after)?;
    let sentence = format!("You spend the I that the well in column {} needs for four lines.", well.x + 1);
    let cells = best.step().carry_back(well.cells());
    fault(Reason::WastesI, sentence, cells.clone(), cells)
}
