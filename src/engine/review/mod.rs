//! Grading a game's placements, and explaining them.
//!
//! For each `decision`, a few of the `choice`s are searched, and each gets a `playout`. The `grader` takes the
//! `loss` of the one that was played, and its words from `diagnosis`, `advice` and `praise`. The `report` picks the
//! moments of the whole game.

mod advice;
mod choice;
mod decision;
mod diagnosis;
mod fault;
mod grade;
mod graded;
mod grader;
mod harms;
mod loss;
mod misses;
mod playout;
mod praise;
mod reason;
mod report;
mod surface;
mod words;

use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};

pub use self::decision::{Decision, Remaining};
pub use self::grade::MoveGrade;
pub use self::graded::{Alternative, GradedMove};
use self::grader::Grader;
pub use self::grader::SkillLevel;
pub use self::playout::Cells;
pub use self::reason::{Highlight, Reason};
pub use self::report::Review;
pub use self::words::columns;
use crate::engine::advice::scope::Scope;
use crate::engine::book;
use crate::engine::eval::weights::Aim;
use crate::engine::movegen::routes::identity;
use crate::game::{Game, Placement, Position, Side};
use crate::history::{Moment, Replay};

/// A player whose accuracy so far is below this gets the easiest advice.
const NOVICE_ACCURACY: f32 = 85.0;

/// How far a review has got, and a way to stop it from another thread.
#[derive(Debug, Default)]
pub struct ReviewProgress {
    done: AtomicU32,
    total: AtomicU32,
    cancelled: AtomicBool,
}

impl ReviewProgress {
    /// From 0 to 1.
    pub fn fraction(&self) -> f32 {
        (self.done.load(Relaxed) as f32 / self.total.load(Relaxed).max(1) as f32).min(1.0)
    }

    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }
}

/// Grades one side's placements, which are none if the game had no such side, or rules that are out of the engine's
/// [`Scope`]. The same replay always gets the same review. Returns `None` if cancelled.
pub fn review(replay: &Replay, side: Side, progress: &ReviewProgress) -> Option<Review> {
    let rules = replay.setup().rules();
    let scope = Scope::of(&rules);
    if scope.refusal().is_some() {
        return Some(Review::new(Vec::new()));
    }
    let is_cancelled = || progress.cancelled.load(Relaxed);
    let plies = || decision::plies(replay, side).take_while(|_| !is_cancelled());
    let placed: Vec<_> = plies().map(|ply| (ply.game.position().clone(), ply.played)).collect();
    progress.total.store(placed.len() as u32, Relaxed);
    let steps: Vec<(&Position, Placement)> = placed.iter().map(|(position, played)| (position, *played)).collect();
    let decisions = plies().map(|ply| {
        progress.done.fetch_add(1, Relaxed);
        Decision::of(&ply.game, ply.moment, ply.played)
    });
    let openers = if scope == Scope::Standard { book::name_game(&steps) } else { vec![None; steps.len()] };
    let review = grade_all(decisions, openers, Aim::under(&rules));
    (!is_cancelled()).then_some(review)
}

/// Grades the decisions of a game that has no replay, from its first.
pub fn review_decisions(decisions: &[Decision], aim: Aim) -> Review {
    let steps: Vec<(&Position, Placement)> = decisions.iter().map(|step| (&step.position, step.played)).collect();
    grade_all(decisions.iter().cloned(), book::name_game(&steps), aim)
}

fn grade_all(decisions: impl Iterator<Item = Decision>, openers: Vec<Option<&'static str>>, aim: Aim) -> Review {
    let (mut placements, mut total) = (Vec::new(), 0.0);
    for (decision, book) in decisions.zip(openers) {
        let skill =
            if total < NOVICE_ACCURACY * placements.len() as f32 { SkillLevel::Novice } else { SkillLevel::Skilled };
        let grader = Grader::new(&decision, aim);
        let graded = if book.is_some() { GradedMove { book, ..grader.accept() } } else { grader.grade(skill) };
        total += graded.accuracy;
        placements.push(graded);
    }
    Review::new(placements)
}

/// Grades a placement in a game whose piece has just appeared, as a review would, and in as long as that takes for one.
/// The book has no say, since only a whole game shows an opener. The result's `moment` has only the game's time.
pub fn judge(game: &Game, placement: Placement, skill: SkillLevel) -> GradedMove {
    let decision = Decision::of(game, Moment { inputs: 0, time: game.time() }, placement);
    Grader::new(&decision, Aim::under(game.rules())).grade(skill)
}

/// [`judge`] for another try at a reviewed placement. What the review advised passes, and what was played keeps its
/// grade, even if `game` has other rules or less gravity than the reviewed one had.
pub fn judge_retry(reviewed: &GradedMove, game: &Game, aim: Aim, placement: Placement) -> GradedMove {
    if identity(placement) == identity(reviewed.played) {
        return reviewed.clone();
    }
    let decision = Decision::of(game, reviewed.moment, placement);
    let grader = Grader::new(&decision, aim);
    if identity(placement) == identity(reviewed.best) { grader.accept() } else { grader.grade(SkillLevel::Skilled) }
}
