//! A whole game's grades, and what they add up to.

use strum::VariantArray;

use super::advice::{Approach, Sequel};
use super::circumstances::Style;
use super::console::ConsoleVerdict;
use super::grade::MoveGrade;
use super::graded::GradedMove;
use super::reason::{Highlight, Reason};
use super::story::Story;
use crate::game::{BAG, Millis, Placement};

/// A player who makes no T-spin is a beginner below the first accuracy, or if slow below the second.
const BEGINNER_ACCURACY: f32 = 75.0;
const SLOW_BEGINNER_ACCURACY: f32 = 92.0;
/// A game of this many placements has found a way to last.
const LASTING: usize = 50;

/// What is said of a game as a whole. It keeps a few numbers of each placement, and no board.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Report {
    pub(super) placements: Vec<Brief>,
    total_accuracy: f32,
    opener: Option<&'static str>,
    style: Style,
    story: Option<Story>,
    began_too_fast: bool,
    /// Whether the side won its round, or reached its goal.
    pub(super) has_succeeded: bool,
}

/// The parts of a [`GradedMove`] that a report needs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Brief {
    pub grade: MoveGrade,
    pub reason: Option<Reason>,
    pub highlight: Option<Highlight>,
    pub best: Placement,
    pub weight: f32,
    pub health: f32,
    pub health_before: f32,
    pub win_chance: Option<f32>,
    pub time: Millis,
    /// The rows on the meter that the player had time to see.
    pub pending: u32,
    pub attack: u32,
    pub is_on_ruins: bool,
    pub is_debatable: bool,
    /// Whether only quicker taps would have cleared four lines.
    pub lacked_taps: bool,
    /// Whether its advice is a straight drop that leaves nothing to mend.
    pub has_easy_advice: bool,
}

impl Report {
    pub(super) fn new(style: Style, story: Option<Story>, has_succeeded: bool) -> Report {
        Report { style, story, has_succeeded, ..Report::default() }
    }

    /// Takes the game's next placement.
    pub(super) fn add(&mut self, graded: &GradedMove) {
        let GradedMove { grade, reason, highlight, best, health, health_before, .. } = *graded;
        if self.placements.len() < BAG {
            self.opener = self.opener.or(graded.book);
        }
        self.began_too_fast |= self.placements.is_empty() && graded.console.is_some_and(ConsoleVerdict::is_hopeless);
        self.total_accuracy += graded.accuracy;
        self.placements.push(Brief {
            grade,
            reason,
            highlight,
            best,
            weight: graded.weight(),
            health,
            health_before,
            win_chance: graded.contest.as_ref().map(|contest| contest.win_chance),
            time: graded.time,
            pending: graded.position.pending_rows(),
            attack: graded.position.clone().place(graded.played).attack,
            is_on_ruins: graded.is_on_ruins(),
            is_debatable: graded.is_debatable(),
            lacked_taps: graded.console.is_some_and(|console| console.four_lines_at.is_some()),
            has_easy_advice: graded.advice.is_some_and(|advice| {
                matches!(advice.approach, Approach::Drop | Approach::Reorient)
                    && !matches!(advice.sequel, Some(Sequel::Mends { .. }))
            }),
        });
    }

    /// The mean of the placements' accuracies, or 100 if there are none.
    pub fn accuracy(&self) -> f32 {
        if self.placements.is_empty() { 100.0 } else { self.total_accuracy / self.placements.len() as f32 }
    }

    /// Whether it began at a speed that its tap rate can't survive. Its grades then say nothing of the player.
    pub fn is_too_fast(&self) -> bool {
        self.began_too_fast && self.placements.len() < LASTING
    }

    /// The opener that the game began with.
    pub fn opener(&self) -> Option<&'static str> {
        self.opener
    }

    /// Why the round was won, if it was a match's and had a winner.
    pub fn story(&self) -> Option<Story> {
        self.story
    }

    /// Whether the game looks like a beginner's, who has more to gain from a sound stack than from T-spins.
    pub fn is_beginner(&self) -> bool {
        let Style { makes_spins, is_slow } = self.style;
        !makes_spins && self.accuracy() < if is_slow { SLOW_BEGINNER_ACCURACY } else { BEGINNER_ACCURACY }
    }

    /// The faults that are worth telling this player of, each with its index.
    pub(super) fn faults(&self) -> impl DoubleEndedIterator<Item = (usize, &Brief)> {
        let is_beginner = self.is_beginner();
        let is_told = move |reason: Reason| !(is_beginner && reason.is_advanced());
        self.placements.iter().enumerate().filter(move |(_, graded)| graded.reason.is_some_and(is_told))
    }

    /// The kind of fault that cost most. Those made on a ruined board count for little.
    pub fn costliest(&self) -> Option<Reason> {
        let cost = |reason| self.with_reason(reason).map(|(_, graded)| graded.weight).sum::<f32>();
        let made = Reason::VARIANTS
            .iter()
            .copied()
            .filter(|&reason| self.faults().any(|(_, graded)| graded.reason == Some(reason)));
        made.max_by(|&a, &b| cost(a).total_cmp(&cost(b)))
    }

    /// Whether no piece was placed.
    pub fn is_empty(&self) -> bool {
        self.placements.is_empty()
    }

    /// Why a placement is a fault, if it is one.
    pub fn reason(&self, index: usize) -> Option<Reason> {
        self.placements.get(index)?.reason
    }

    /// The indices of the placements with this kind of fault.
    pub fn faulted_for(&self, reason: Reason) -> Vec<usize> {
        self.with_reason(reason).map(|(index, _)| index).collect()
    }

    fn with_reason(&self, reason: Reason) -> impl Iterator<Item = (usize, &Brief)> {
        self.placements.iter().enumerate().filter(move |(_, graded)| graded.reason == Some(reason))
    }
}
