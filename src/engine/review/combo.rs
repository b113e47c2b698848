//! Grading four-wide play: the sides that are stacked beside the well, and the combo in it.
//!
//! The search would fill such a well, since its reward is twenty pieces off. So, as with an opener, it is the rest of the
//! game that shows what a placement was for.

use super::choice::Choice;
use super::fault::{FaultKind, Finding, MovePair};
use super::grade::MoveGrade;
use crate::engine::board::Board;
use crate::engine::eval::weights::{Aim, HOLE, Score};
use crate::engine::four_wide::{self, PLACES};
use crate::history::TurnRecord;

/// A well with so many full rows beside it is no accident.
const MEANT_DEPTH: u32 = 5;
/// With garbage on its way, the columns where pieces enter are safe up to here.
const SAFE_HEIGHT: u32 = 16;

/// The part that a placement has in a four-wide.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Part {
    /// It builds one, safely and with no hole.
    Stacking,
    /// It goes on with the combo, or ends it early.
    Combo,
}

/// The placements in a row that have kept one well open.
#[derive(Default)]
struct Run {
    /// The sound ones, until the well is deep enough to show that they were meant.
    waiting: Vec<usize>,
    is_meant: bool,
}

/// For each turn of a game with this aim, its part in a four-wide, if it has one.
pub(super) fn parts(turns: impl Iterator<Item = TurnRecord>, aim: Aim) -> Vec<Option<Part>> {
    let mut runs: [Run; PLACES] = Default::default();
    let mut parts = Vec::new();
    for (index, turn) in turns.enumerate() {
        parts.push(None);
        if aim != Aim::Spins {
            continue;
        }
        let (before, garbage) = (Board::of(turn.position.matrix()), turn.position.matrix().garbage_rows());
        let mut after = before;
        after.put(turn.placement.piece);
        let is_safe = !turn.outcome.topped_out && after.entry_height() + turn.pending_at_lock() <= SAFE_HEIGHT;
        let covered = before.shaded_by(turn.placement.piece).columns;
        let clears = turn.outcome.lines > 0;
        for (left, run) in runs.iter_mut().enumerate() {
            let was_open = four_wide::depth(&before, left, garbage).is_some();
            let ends_combo = !clears && turn.position.chain().clears > 1 && four_wide::is_in_combo(&turn.position);
            if run.is_meant && was_open && (clears || ends_combo) {
                parts[index] = Some(Part::Combo);
                continue;
            }
            let Some(depth) = four_wide::depth(&after, left, garbage).filter(|_| !clears) else {
                *run = Run::default();
                continue;
            };
            // Some of the cells that a combo starts from hang over others.
            let has_hole = covered[..left].iter().chain(&covered[left + 4..]).any(|&cells| cells != 0);
            run.waiting.extend((is_safe && !has_hole).then_some(index));
            run.is_meant = depth >= MEANT_DEPTH;
            if run.is_meant {
                for sound in run.waiting.drain(..) {
                    parts[sound].get_or_insert(Part::Stacking);
                }
            }
        }
    }
    parts
}

/// How many placements of its line clear something before one doesn't, if one doesn't.
fn ends_after(choice: &Choice) -> Option<usize> {
    choice.playout.find(|step| step.outcome.lines == 0).map(|(index, _)| index)
}

/// The same, if the advised line goes on for longer.
fn ends_early(ours: &Choice, best: &Choice) -> Option<usize> {
    ends_after(ours).filter(|&ours| ends_after(best).is_none_or(|best| ours < best))
}

/// What a placement loses in a combo, given what it would otherwise. An end that is far off is hard to see, and one clear
/// that goes on is as good as another.
pub(super) fn loss(ours: &Choice, best: &Choice, is_running: bool, otherwise: Score) -> Score {
    match ends_early(ours, best) {
        _ if ours.prospect.depth < best.prospect.depth => otherwise,
        Some(0) if is_running => HOLE * 3,
        Some(1) => HOLE * 3 / 2,
        Some(2) => HOLE * 3 / 4,
        // Before a combo, four more cells in the well only make it easier.
        _ if ours.covers == 0 => otherwise.min(MoveGrade::Good.limit()),
        _ => otherwise,
    }
}

pub(super) fn ends_combo(MovePair { survey, ours, best, .. }: &MovePair) -> Option<Finding> {
    let is_running = survey.decision.position.chain().clears > 0;
    let pieces = ends_early(ours, best).filter(|&pieces| survey.aim == Aim::Combo && (is_running || pieces > 0))?;
    Some(FaultKind::EndsCombo { pieces }.unmarked())
}
