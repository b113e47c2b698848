//! How much a placement loses against the one that is advised.
//!
//! The search's verdict alone would blame sound play for missing a line that only a machine finds, and would forgive a
//! hole because a machine mends it within six shapes. So the verdict is weighed against what can be seen at once.

use std::cmp::Ordering;

use super::choice::{Choice, Survey};
use super::grade::MoveGrade;
use super::playout::PlayoutStep;
use super::stake::Stake;
use super::surface::{self, Shaft};
use crate::engine::eval::features::Feature;
use crate::engine::eval::weights::{Aim, HOLE, Score};
use crate::game::WIDTH;

/// The loss of a placement after which the search finds no way to last as long as after the best.
const DOOM: Score = 10 * HOLE;
/// What each piece more costs at the end of a race.
const EXTRA_PIECE: Score = HOLE / 4;

/// What each covered cell after the first adds, at least.
const EXTRA_CELL: Score = HOLE / 4;
/// Up to this many rows, a racer has no need to clear.
const SAFE_HEIGHT: i32 = 10;
/// From this height one more attack ends a round.
const BRINK: u32 = 18;

pub(super) fn loss(survey: &Survey, ours: &Choice, best: &Choice) -> Score {
    let finish = |choice: &Choice| choice.playout.finish(survey.decision.goal);
    if ours.is(best.placement) || finish(ours) == Some(0) {
        return 0;
    }
    let loss = loss_in_play(survey, ours, best);
    if survey.aim == Aim::Combo {
        return super::combo::loss(ours, best, survey.decision.position.chain().clears > 0, loss);
    }
    match finish(ours) {
        Some(pieces) if survey.aim.is_race() => {
            loss.min(pieces.saturating_sub(finish(best).unwrap_or(pieces)) as Score * EXTRA_PIECE)
        }
        _ => loss,
    }
}

/// The loss where the decision's stake settles it.
pub(super) fn at_stake(survey: &Survey, ours: &Choice, best: &Choice) -> Option<Score> {
    let least = match (survey.stake?, ours.meets_stake) {
        (Stake::Survival, true) => return None,
        (Stake::Finish | Stake::Kill(_), true) => return Some(0),
        (Stake::Survival, false) => DOOM,
        (Stake::Finish, false) if survey.aim.is_race() => HOLE * 2,
        // A last piece more costs no time that counts, but it risks the finish.
        (Stake::Finish, false) => HOLE * 3 / 5,
        (Stake::Kill(_), false) => HOLE * 3 / 2,
    };
    Some(loss_in_play(survey, ours, best).max(least))
}

/// The least that it costs to pass over a perfect clear of so many pieces. A long one is hard to see, so missing that is
/// no fault.
pub(super) fn of_missed_perfect_clear(pieces: usize) -> Score {
    match pieces {
        1 => HOLE * 3,
        2 => HOLE * 2,
        3 => HOLE * 6 / 5,
        4 => HOLE * 3 / 5,
        _ => HOLE / 4,
    }
}

fn loss_in_play(survey: &Survey, ours: &Choice, best: &Choice) -> Score {
    let (waiting, still_waiting) = waiting_rows(survey, ours, best);
    let foreseen = match ours.prospect.depth.cmp(&best.prospect.depth) {
        Ordering::Less => return DOOM,
        Ordering::Equal => (best.prospect.score - ours.prospect.score - still_waiting).clamp(0, DOOM),
        Ordering::Greater => 0,
    };
    let seen = best.seen - ours.seen - waiting;
    let mut loss = foreseen.midpoint(seen).clamp(foreseen / 4, foreseen) * HOLE / mistake_threshold(survey.aim);
    if only_waits(survey, ours, best) {
        loss /= 2;
    }
    if ours.is_roof {
        // The evaluation takes the roof for a hole, and the search may not have found the player's line.
        loss /= 2;
    }
    if is_needless_hole(survey, ours, best, foreseen) {
        let more_cells = if is_lasting(ours) { ours.covers.saturating_sub(best.covers + 1) } else { 0 };
        loss = loss.max(just_past(MoveGrade::Inaccuracy, loss) + more_cells as Score * EXTRA_CELL);
        if capped_well(survey, ours).is_some_and(|well| well.depth >= 4) && is_lasting(ours) {
            loss = loss.max(just_past(MoveGrade::Mistake, loss));
        }
    }
    let (step, clear) = (ours.step(), &best.step().outcome);
    if step.outcome.risen > 0 && step.after.height() >= BRINK && clear.cancelled > 0 && !MoveGrade::of(loss).passes() {
        loss = loss.max(just_past(MoveGrade::Inaccuracy, loss));
    }
    let misses_four = survey.decision.console.is_some() && super::console::forgoes_four_lines(ours, best, foreseen);
    if throws_away_t_spin(survey, ours, best) && foreseen > HOLE || misses_four {
        loss = loss.max(just_past(MoveGrade::Inaccuracy, loss));
    }
    loss
}

/// The least for a fault that has to be worse than this grade. Such faults keep the order of their own losses.
fn just_past(grade: MoveGrade, loss: Score) -> Score {
    grade.limit() + 1 + loss / 4
}

/// A race for lines takes as many pieces whether rows go now or wait beside a well, though the engine likes them gone.
/// Returns what it charges for that on a low, clean stack: at once, and at the end of the line.
fn waiting_rows(survey: &Survey, ours: &Choice, best: &Choice) -> (Score, Score) {
    let is_race = survey.aim == Aim::Low;
    if !is_race || ours.counts[Feature::Holes] > 0 || ours.counts[Feature::Height] > SAFE_HEIGHT {
        return (0, 0);
    }
    let weights = survey.aim.weights();
    let row = -(weights[Feature::Height] + weights[Feature::Bulk] * WIDTH as Score);
    let lines =
        |choice: &Choice, steps| choice.playout.steps.iter().take(steps).map(|step| step.outcome.lines).sum::<u32>();
    let charge = |steps| lines(best, steps).saturating_sub(lines(ours, steps)) as Score * row;
    (charge(1), charge(usize::MAX))
}

/// The loss at which a mistake begins. Where spins count, a single choice swings the score much further.
fn mistake_threshold(aim: Aim) -> Score {
    match aim {
        Aim::Spins => HOLE * 9 / 4,
        Aim::Combo => HOLE * 6,
        Aim::Quads | Aim::Low | Aim::Dig => HOLE,
    }
}

/// Whether it puts off a T-spin or four lines for a piece or two, while that is safe. Players do so to time an attack.
fn only_waits(survey: &Survey, ours: &Choice, best: &Choice) -> bool {
    let now = best.step();
    let is_big = now.is_t_spin() || now.outcome.lines == 4;
    let is_same = |step: &PlayoutStep| (step.outcome.lines, step.outcome.spin) == (now.outcome.lines, now.outcome.spin);
    let is_safe = ours.counts[Feature::Height] <= SAFE_HEIGHT + 3 && ours.step().outcome.risen == 0 && ours.covers == 0;
    survey.aim == Aim::Spins && is_big && is_safe && ours.playout.steps.iter().skip(1).take(3).any(is_same)
}

/// Whether it covers a cell for no gain that the search can see.
fn is_needless_hole(survey: &Survey, ours: &Choice, best: &Choice, foreseen: Score) -> bool {
    // At the brink a clear is worth a cover.
    let is_lower =
        survey.counts[Feature::Height] >= BRINK as i32 && ours.step().outcome.lines > best.step().outcome.lines;
    if !survey.makes_worse_hole(ours, best) || is_lower {
        return false;
    }
    let allowance = match (survey.aim, ours.playout.mend()) {
        (Aim::Spins, Some((_, step))) if step.is_t_spin() => HOLE * 3 / 2,
        (Aim::Spins, Some((1, _))) => HOLE,
        (Aim::Spins, _) => HOLE / 2,
        _ if survey.decision.console.is_some() => super::console::HOLE_ALLOWANCE,
        (_, Some((1, _))) => HOLE / 4,
        _ => 0,
    };
    let is_left = ours.playout.mend().is_none_or(|(index, step)| index > 1 && !step.is_t_spin());
    let was_meant = ours.is_roof || ours.is(survey.decision.played) && survey.decision.circumstances.is_mended_next;
    // A search mends a hole at less cost than a person would, so half of the loss that shows at once is added, beyond
    // what is overlooked. Where spins count none is, since the learned value expects a player as strong as itself.
    let overlooked = match survey.aim {
        Aim::Spins if is_left && !was_meant => 0,
        _ if foreseen > HOLE / 10 => HOLE * 3 / 2,
        _ => return foreseen > allowance,
    };
    foreseen + (best.seen - ours.seen - overlooked).max(0) / 2 > allowance
}

/// Whether the very next piece can't undo its cover.
fn is_lasting(choice: &Choice) -> bool {
    choice.playout.mend().is_none_or(|(index, _)| index > 1)
}

/// The well that it puts a lid on.
pub(super) fn capped_well(survey: &Survey, choice: &Choice) -> Option<Shaft> {
    let well = surface::well(&survey.board)?;
    choice.step().covered().contains(&(well.x, well.floor)).then_some(well)
}

/// Whether a T-spin of two lines or more was ready, the advice takes it, and this line gets none.
fn throws_away_t_spin(survey: &Survey, ours: &Choice, best: &Choice) -> bool {
    let has_spin = |choice: &Choice| choice.playout.find(|step| step.is_t_spin() && step.outcome.lines >= 2).is_some();
    let was_ready = || survey.slot(&survey.board).is_some_and(|(_, lines)| lines >= 2);
    survey.aim == Aim::Spins && has_spin(best) && !has_spin(ours) && was_ready()
}
