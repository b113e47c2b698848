//! A whole game's grades, and which of them are worth a player's time.

use strum::VariantArray;

use super::grade::MoveGrade;
use super::graded::GradedMove;
use super::reason::{Highlight, Reason};
use crate::game::{BAG, Placement};

/// Below this health a board is ruined, and every placement on it looks bad.
const RUINED: f32 = 40.0;
const MOST_ON_RUINS: usize = 2;
const MOST_OF_A_KIND: usize = 3;
/// How many placements show what a fault did to the game.
const AFTERMATH: usize = 12;
/// The loss of health over those that turns a game.
const DECLINE: f32 = 10.0;

/// What is said of a game as a whole. It keeps a few numbers of each placement, and no board.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Report {
    placements: Vec<Brief>,
    total_accuracy: f32,
    opener: Option<&'static str>,
}

/// The parts of a [`GradedMove`] that a report needs.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Brief {
    grade: MoveGrade,
    reason: Option<Reason>,
    highlight: Option<Highlight>,
    best: Placement,
    weight: f32,
    health: f32,
    health_before: f32,
}

impl Report {
    /// Takes the game's next placement.
    pub(super) fn add(&mut self, graded: &GradedMove) {
        let GradedMove { grade, reason, highlight, best, health, health_before, .. } = *graded;
        if self.placements.len() < BAG {
            self.opener = self.opener.or(graded.book);
        }
        self.total_accuracy += graded.accuracy;
        self.placements.push(Brief { grade, reason, highlight, best, weight: graded.weight(), health, health_before });
    }

    /// The mean of the placements' accuracies, or 100 if there are none.
    pub fn accuracy(&self) -> f32 {
        if self.placements.is_empty() { 100.0 } else { self.total_accuracy / self.placements.len() as f32 }
    }

    /// The opener that the game began with.
    pub fn opener(&self) -> Option<&'static str> {
        self.opener
    }

    /// The mistake with which the game's worst decline began, if there was one.
    pub fn turning_point(&self) -> Option<usize> {
        let worst = self.most_harmful().filter(|&worst| self.fall(worst) >= DECLINE)?;
        let never_recovers = |&index: &usize| {
            let graded = &self.placements[index];
            let since = &self.placements[index..worst];
            graded.grade >= MoveGrade::Mistake && since.iter().all(|later| later.health < graded.health_before)
        };
        (worst.saturating_sub(AFTERMATH)..=worst).find(never_recovers)
    }

    /// The mistake that did most lasting harm to a board that was still sound.
    fn most_harmful(&self) -> Option<usize> {
        let harm = |index: usize| {
            let graded = &self.placements[index];
            let at_once = graded.health_before - graded.health;
            graded.weight * (DECLINE + self.fall(index).max(0.0) + at_once.max(0.0))
        };
        let mistakes = (0..self.placements.len()).filter(|&index| self.placements[index].grade >= MoveGrade::Mistake);
        mistakes.rev().max_by(|&a, &b| harm(a).total_cmp(&harm(b)))
    }

    /// By how much the health is lower in a placement's aftermath than it was before.
    fn fall(&self, index: usize) -> f32 {
        let aftermath = &self.placements[index..self.placements.len().min(index + AFTERMATH)];
        let mean = aftermath.iter().map(|later| later.health).sum::<f32>() / aftermath.len() as f32;
        self.placements[index].health_before - mean
    }

    /// The indices of up to `count` placements to walk through: the turning point or else the worst mistake, and then
    /// in the order of the game the costliest faults of several kinds and a fine move or two.
    pub fn moments(&self, count: usize) -> Vec<usize> {
        let turn = self.turning_point().or(self.most_harmful());
        let fine = self.finest((count / 4).min(2));
        let mut moments: Vec<usize> = turn.into_iter().take(count).collect();
        while moments.len() + fine.len() < count
            && let Some(next) = self.next_fault(&moments)
        {
            moments.push(next);
        }
        moments.extend(fine);
        moments.sort_by_key(|&index| (Some(index) != turn, index));
        moments
    }

    /// The fault that adds most to those already chosen.
    fn next_fault(&self, chosen: &[usize]) -> Option<usize> {
        let is_ruined = |index: usize| self.placements[index].health_before < RUINED;
        let on_ruins = chosen.iter().filter(|&&index| is_ruined(index)).count();
        let worth = |index: usize| {
            let graded = &self.placements[index];
            let alike = chosen.iter().filter(|&&other| self.placements[other].reason == graded.reason).count();
            // A chance that is missed twice running is one lesson.
            let is_repeat = chosen.iter().any(|&other| {
                let (gap, earlier) = (other.abs_diff(index), &self.placements[other]);
                gap <= 2 && earlier.reason == graded.reason || gap <= 5 && earlier.best == graded.best
            });

            let is_enough = alike >= MOST_OF_A_KIND || is_ruined(index) && on_ruins >= MOST_ON_RUINS;
            (!graded.grade.passes() && !is_repeat && !is_enough).then(|| (index, graded.weight / (1 + alike) as f32))
        };
        let faults = (0..self.placements.len()).rev().filter_map(worth);
        faults.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
    }

    /// The first of each of the finest highlights.
    fn finest(&self, count: usize) -> Vec<usize> {
        let first = |&highlight| self.placements.iter().position(|graded| graded.highlight == Some(highlight));
        Highlight::VARIANTS.iter().rev().filter_map(first).take(count).collect()
    }

    /// The kind of fault that cost most. Those made on a ruined board count for little.
    pub fn costliest(&self) -> Option<Reason> {
        let cost = |reason| self.with_reason(reason).map(|(_, graded)| graded.weight).sum::<f32>();
        let made = Reason::VARIANTS.iter().copied().filter(|&reason| self.with_reason(reason).next().is_some());
        made.max_by(|&a, &b| cost(a).total_cmp(&cost(b)))
    }

    /// Whether no piece was placed.
    pub fn is_empty(&self) -> bool {
        self.placements.is_empty()
    }

    /// The indices of the placements with this kind of fault.
    pub fn faulted_for(&self, reason: Reason) -> Vec<usize> {
        self.with_reason(reason).map(|(index, _)| index).collect()
    }

    fn with_reason(&self, reason: Reason) -> impl Iterator<Item = (usize, &Brief)> {
        self.placements.iter().enumerate().filter(move |(_, graded)| graded.reason == Some(reason))
    }
}
