//! A review, and the player's place in it.

use crate::app::nav::Ply;
use crate::engine::{self, Aim, GradedMove, Review, ReviewProgress};
use crate::game::{Game, Placement, Position, Side, Spin};
use crate::history::{GameRecord, MatchFigures, Moment};
use crate::t;
use crate::text::{self, Text};

const MOMENTS: usize = 10;
/// How many things a beginner is given to learn.
const LESSONS: usize = 3;

/// With the position after it.
fn ply(before: &Position, placement: Placement, aim: Aim) -> (Ply, Position) {
    let mut after = before.clone();
    // A spin is named only where it earns something.
    let outcome = after.place(if aim == Aim::Spins { placement } else { Placement { spin: Spin::None, ..placement } });
    (Ply { before: before.clone(), placement, outcome }, after)
}

/// Where a placement can be played again from.
pub struct TurnStart {
    pub game: Game,
    /// Its place in the replay, if the game has one.
    pub moment: Option<Moment>,
}

pub struct Walk {
    pub review: Review,
    /// One for each placement.
    pub starts: Vec<TurnStart>,
    aim: Aim,
    /// The indices of the placements that are worth a look, in the order of the game.
    moments: Vec<usize>,
    /// The few of them that a beginner is shown first. Another player has none.
    lessons: Vec<usize>,
    /// Whether those are on view, with nothing else.
    is_simple: bool,
    /// Why the round was won, or what cost most.
    pub verdict: Text,
    pub turning_point: Option<usize>,
    pub figures: MatchFigures,
    /// The index of the placement on view.
    pub at: usize,
    /// How many pieces past it the boards are.
    pub step: usize,
}

impl Walk {
    /// Reviews one side of a game. `None` if cancelled.
    pub fn new(record: &GameRecord, side: Side, progress: &ReviewProgress) -> Option<Walk> {
        let review = engine::review(record, side, progress)?;
        let turns = record.turns(side).take(review.placements.len());
        let starts = turns
            .map(|turn| TurnStart { game: record.game_at(&turn), moment: turn.snapshot.map(|then| then.moment) })
            .collect();
        let mut moments = review.report.moments(MOMENTS);
        moments.sort_unstable();
        let turning_point = review.report.turning_point();
        let is_taught = record.is_own(side) && review.report.is_beginner();
        let lessons = if is_taught { review.report.lessons(LESSONS) } else { Vec::new() };
        Some(Walk {
            verdict: text::verdict(&review.report, record, side),
            starts,
            aim: Aim::under(record.rules()),
            turning_point,
            figures: record.figures(side).unwrap_or_default(),
            at: lessons
                .first()
                .copied()
                .or(turning_point)
                .or(review.report.spike())
                .or(moments.first().copied())
                .unwrap_or(0),
            step: 0,
            moments,
            is_simple: !lessons.is_empty(),
            lessons,
            review,
        })
    }

    pub fn is_match(&self) -> bool {
        self.graded().is_some_and(|graded| graded.contest.is_some())
    }

    pub fn has_lessons(&self) -> bool {
        !self.lessons.is_empty()
    }

    pub fn is_simple(&self) -> bool {
        self.is_simple
    }

    /// The details open on the placement that was on view.
    pub fn simplify(&mut self, is_simple: bool) {
        self.is_simple = is_simple && self.has_lessons();
        if self.is_simple {
            self.go_to(if self.lessons.contains(&self.at) { self.at } else { self.lessons[0] });
        }
    }

    /// What stands above all else.
    pub fn headline(&self) -> Text {
        if !self.is_simple {
            return self.verdict.clone();
        }
        let story = self.review.report.story().map(|_| self.verdict.clone());
        Text::sentences(story.into_iter().chain([t!("review-lessons", count = self.lessons.len())]))
    }

    /// The placements that are walked through.
    pub fn moments(&self) -> &[usize] {
        if self.is_simple { &self.lessons } else { &self.moments }
    }

    /// There is none in a game with no placements.
    pub fn graded(&self) -> Option<&GradedMove> {
        self.review.placements.get(self.at)
    }

    /// Its place among the moments, if it is one.
    pub fn moment(&self) -> Option<usize> {
        self.moments().iter().position(|&index| index == self.at)
    }

    pub fn go_to(&mut self, placement: usize) {
        (self.at, self.step) = (placement.min(self.review.placements.len().saturating_sub(1)), 0);
    }

    /// To the next or the last moment, round the end. From between moments, to the nearest in that direction.
    pub fn pass_moment(&mut self, by: isize) {
        let all = self.moments();
        let moments = all.iter().copied();
        let next = match self.moment() {
            Some(place) => Some(all[(place as isize + by).rem_euclid(all.len() as isize) as usize]),
            None if by > 0 => moments.filter(|&index| index > self.at).min(),
            None => moments.filter(|&index| index < self.at).max(),
        };
        self.go_to(next.or(all.first().copied()).unwrap_or(self.at.saturating_add_signed(by)));
    }

    pub fn step_line(&mut self, by: isize) {
        let length = self.graded().map_or(0, |graded| graded.line.len());
        self.step = self.step.saturating_add_signed(by).min(length.saturating_sub(1));
    }

    /// What was played from here, for as many pieces as the engine's line has.
    pub fn played(&self) -> Vec<Ply> {
        let length = self.graded().map_or(0, |graded| graded.line.len().max(1));
        let placements = self.review.placements.iter().skip(self.at).take(length);
        placements.map(|graded| ply(&graded.position, graded.played, self.aim).0).collect()
    }

    pub fn advised(&self) -> Vec<Ply> {
        let Some(graded) = self.graded() else { return Vec::new() };
        let (mut position, mut plies) = (graded.position.clone(), Vec::new());
        for &placement in &graded.line {
            let (ply, after) = ply(&position, placement, self.aim);
            plies.push(ply);
            position = after;
        }
        plies
    }
}
