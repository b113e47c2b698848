//! The sentence that says what to do instead, and what comes of it.

use super::fault::MovePair;
use super::playout::{Playout, PlayoutStep};
use super::reason::Reason;
use super::surface;
use super::words::{self, columns, later, letter};
use crate::engine::english::count;
use crate::engine::eval::weights::Aim;
use crate::game::Spin;

/// A clear that is more pieces off than this is no reason that a person can act on.
const FARTHEST_PRIZE: usize = 4;

pub(super) fn advice(pair: &MovePair, reason: Reason) -> String {
    let MovePair { survey, best, .. } = pair;
    // A player who placed the same piece has held already.
    let is_other_piece = best.placement.piece.shape != survey.decision.played.piece.shape;
    let opening = if is_other_piece && survey.decision.needs_hold(best.placement) { "Hold first: the" } else { "The" };
    let mut sentence = format!("{opening} {} {}", placed(pair), gain(pair, reason));
    let mend = if best.covers > 0 { best.playout.mend() } else { None };
    match (prize(pair), mend) {
        (Some((index, step)), _) if mend.is_none_or(|(mended, _)| mended == index && step.is_t_spin()) => {
            sentence += &format!(", and {} the {} {}.", when(index), letter(step), words::clears(step));
        }
        (_, Some((index, step))) => {
            sentence += &format!(". It covers {}, but {}.", cover(&best.playout), mending(index, step))
        }
        _ => sentence += ".",
    }
    sentence
}

fn when(index: usize) -> String {
    if index == 1 { "then".into() } else { later(index) }
}

/// Such as "L in columns 8-9".
fn placed(MovePair { survey, ours, best }: &MovePair) -> String {
    let (step, place) = (best.step(), columns(&best.placement.piece.cells()));
    let is_same_place = letter(step) == letter(ours.step()) && place == columns(&ours.placement.piece.cells());
    // A slide and then a fall can end where no slide leads.
    let keys = survey.decision.plan_for(best.placement).map_or(&[][..], |plan| &plan.keys);
    let last_move =
        keys.iter().map(|key| key.action()).rfind(|action| action.direction().is_some() || action.turn().is_some());
    let is_slid = last_move.is_some_and(|action| action.direction().is_some());
    let how = if step.outcome.spin != Spin::None || step.is_twist() && !is_slid {
        "spun into"
    } else if step.is_tuck() {
        "slid into"
    } else if is_same_place {
        "rotated differently in"
    } else {
        "in"
    };
    format!("{} {how} {place}", letter(step))
}

/// What it does at once.
fn gain(MovePair { survey, ours, best }: &MovePair, reason: Reason) -> String {
    let (step, mended) = (best.step(), best.step().mended());
    if step.outcome.lines > 0 {
        let is_plain = !step.is_t_spin() && !step.outcome.perfect_clear;
        let opens =
            if is_plain && !mended.is_empty() { format!(" and opens {}", columns(&mended)) } else { String::new() };
        return words::clears(step) + &opens;
    }
    if !mended.is_empty() {
        return format!("fills {}", count(mended.len(), "covered cell"));
    }
    let is_new_slot = survey.slot(&step.after).is_some() && survey.slot(&survey.board).is_none();
    let roughness = |step: &PlayoutStep| {
        surface::cliffs(&step.after).iter().map(|(cliff, _)| cliff.depth).map(i32::from).sum::<i32>()
    };
    let gain = match reason {
        Reason::MissesPerfectClear => "is the first step",
        _ if is_new_slot && survey.aim == Aim::Spins => "builds a T-spin slot",
        Reason::TopsOut => "leaves room to play on",
        Reason::CoversHole if best.covers == 0 => "covers nothing",
        Reason::CoversHole => "does less harm",
        Reason::BuriesHole => "stays off that hole",
        Reason::BlocksWell => "keeps the well open",
        Reason::BlocksSlot => "keeps the slot open",
        Reason::MissesSlot => "keeps the chance",
        Reason::StacksHigh => "stays lower",
        Reason::SmallClear => "keeps the rows",
        Reason::BreaksBackToBack => "keeps the bonus",
        Reason::WastesT => "saves the T",
        Reason::WastesI => "saves the I",
        _ if roughness(step) < roughness(ours.step()) => "leaves a flatter surface",
        Reason::SecondWell => "does less harm",
        _ => "leaves better places for the next pieces",
    };
    gain.into()
}

/// The first big clear later in its line.
fn prize<'a>(MovePair { survey, best, .. }: &MovePair<'a>) -> Option<(usize, &'a PlayoutStep)> {
    let is_big = |step: &PlayoutStep| step.outcome.lines == 4 || survey.aim == Aim::Spins && step.is_t_spin();
    let perfect = best.playout.find(|step| step.outcome.perfect_clear && survey.aim == Aim::Spins);
    perfect.or_else(|| best.playout.find(is_big)).filter(|(index, _)| (1..=FARTHEST_PRIZE).contains(index))
}

fn cover(playout: &Playout) -> String {
    let covered = playout.first().covered();
    format!("{} in {}", count(covered.len(), "cell"), columns(&covered))
}

fn mending(index: usize, step: &PlayoutStep) -> String {
    let how = if step.is_twist() {
        "spins in underneath"
    } else if step.is_tuck() {
        "slides in underneath"
    } else {
        "clears the cover away"
    };
    format!("{} the {} {how}", when(index), letter(step))
}
