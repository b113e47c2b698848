//! Faults that come of the goal, of garbage or of the other side.

use super::choice::Choice;
use super::columns::Columns;
use super::fault::{FaultKind, Finding, MovePair};
use super::stake::Stake;
use crate::engine::eval::features::Feature::{Height, Pieces2};
use crate::engine::eval::weights::Aim;

/// From this height on, with its pending garbage, a stack is in danger.
const DANGER: i32 = 12;
/// On a lower stack it takes this many rows to matter.
const HEAVY: u32 = 3;
/// Digging is compared over so many pieces.
const SOON: usize = 3;

pub(super) fn misses_stake(MovePair { survey, ours, best }: &MovePair) -> Option<Finding> {
    if ours.meets_stake || !best.meets_stake {
        return None;
    }
    let cells = best.placement.piece.cells();
    let kind = match survey.stake? {
        Stake::Finish => FaultKind::MissesFinish { columns: Columns::of(&cells) },
        Stake::Kill(_) => {
            let room = survey.decision.circumstances.lethal_rows? - 1;
            FaultKind::MissesKill { room, rows: best.step().outcome.sent }
        }
        Stake::Survival => return None,
    };
    Some(kind.marked_on_both(cells.to_vec()))
}

pub(super) fn takes_garbage(MovePair { ours, best, .. }: &MovePair) -> Option<Finding> {
    let (step, clear) = (ours.step(), &best.step().outcome);
    let (rows, height) = (step.outcome.risen, step.after.height());
    if rows == 0 || clear.lines == 0 || rows < HEAVY && (height as i32) < DANGER {
        return None;
    }
    let kind = FaultKind::TakesGarbage { rows, height };
    Some(kind.marked_on_both(best.step().filled_in_clear()))
}

/// It builds or makes an attack, where the advice digs.
pub(super) fn attacks_too_soon(pair: &MovePair) -> Option<Finding> {
    skips_digging(pair).filter(|finding| matches!(finding.kind, FaultKind::SkipsDigging { attacks: true, .. }))
}

pub(super) fn skips_digging(MovePair { survey, ours, best }: &MovePair) -> Option<Finding> {
    let dug =
        |choice: &Choice| choice.playout.steps.iter().take(SOON).map(|step| step.outcome.garbage_lines()).sum::<u32>();
    let height = survey.counts[Height];
    if survey.aim != Aim::Spins || height < DANGER || dug(ours) > 0 || dug(best) < 2 {
        return None;
    }
    let builds_slot = survey.slot(&ours.step().after).is_some() && survey.slot(&survey.board).is_none();
    let attacks = ours.is_roof || builds_slot || ours.step().outcome.sent > 0;
    let rows = dug(best);
    Some(FaultKind::SkipsDigging { height: height as u32, rows, attacks }.unmarked())
}

/// After it the top rows of garbage take more pieces to reach.
pub(super) fn slows_digging(MovePair { survey, ours, best }: &MovePair) -> Option<Finding> {
    let rows = survey.decision.position.matrix().garbage_rows();
    let is_even = ours.step().outcome.garbage_lines() <= best.step().outcome.garbage_lines();
    let is_slower =
        is_even && ours.counts[Pieces2] > best.counts[Pieces2] && ours.counts[Pieces2] >= survey.counts[Pieces2];
    (survey.aim == Aim::Spins && rows >= 4 && survey.counts[Height] >= 9 && is_slower)
        .then(|| FaultKind::SlowsDigging.unmarked())
}
