//! What is said of a fine move.

use super::choice::{Choice, Survey};
use super::graded::Alternative;
use super::playout::Cells;
use super::reason::Highlight;
use super::words::{columns, letter};
use crate::engine::english::{self, count};
use crate::engine::eval::features::Feature;
use crate::engine::eval::weights::{Aim, HOLE};

/// The highlight of a sound placement, its sentence, and the cells that this is about.
pub(super) fn praise(survey: &Survey, ours: &Choice, others: &[Alternative]) -> Option<(Highlight, String, Cells)> {
    let step = ours.step();
    let (piece, place) = (letter(step), columns(&ours.placement.piece.cells()));
    if step.outcome.perfect_clear {
        return Some((
            Highlight::PerfectClear,
            format!("A perfect clear: your {piece} leaves the board empty."),
            vec![],
        ));
    }
    let chained = if step.outcome.back_to_back && survey.aim == Aim::Spins { ", back-to-back" } else { "" };
    if step.is_t_spin() && survey.aim == Aim::Spins {
        return Some((
            Highlight::TSpin,
            format!("A {} in {place}{chained}.", english::t_spin(step.outcome.lines)),
            vec![],
        ));
    }
    if survey.aim == Aim::Spins
        && let Some((t, lines @ 2..)) = survey.slot(&step.after)
        && survey.slot(&survey.board).is_none()
    {
        let slot = t.piece.cells().to_vec();
        let sentence = format!("Your {piece} sets up a {} in {}.", english::t_spin(lines), columns(&slot));
        return Some((Highlight::SetUp, sentence, step.carry_back(slot)));
    }
    if step.outcome.lines == 4 {
        return Some((Highlight::FourLines, format!("Four lines at once{chained}, down the well in {place}."), vec![]));
    }
    let mended = step.mended();
    if !mended.is_empty() && ours.covers == 0 && ours.perfect_clear().is_none() {
        let sentence = if step.is_tuck() {
            format!("Well mended: your {piece} gets in under the cover in {}.", columns(&mended))
        } else {
            let lines = count(step.outcome.lines as usize, "line");
            format!("Well dug: your {piece} clears {lines} and opens the hole in {}.", columns(&mended))
        };
        return Some((Highlight::Mend, sentence, mended));
    }
    if ours.covers == 0
        && ours.counts[Feature::RowsWithHoles] <= 2
        && !others.is_empty()
        && others.iter().all(|other| other.loss > HOLE * 3 / 4)
    {
        return Some((Highlight::OnlyMove, format!("Your {piece} in {place} was the only good move here."), vec![]));
    }
    None
}
