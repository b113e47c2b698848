//! A start, a goal and a prompt, and the one function that judges an attempt.

mod arrangement;
mod facing;
mod fumen;
mod judgement;
mod outline;
mod prompt;
pub mod target;
mod target_judge;
mod task;

use self::arrangement::Mismatch;
pub use self::facing::{Facing, faced};
pub use self::fumen::{can_build, exercises_of};
pub use self::judgement::{Judgement, Miss, Success};
pub use self::outline::{Outline, unfolded};
pub use self::prompt::{DrillStage, LessonStep, Prompt};
pub use self::target::Target;
use self::target_judge::TargetJudge;
pub use self::task::{Guide, GuidedTask};
use crate::engine::movegen::keys::QUICKEST_BEAT;
use crate::engine::movegen::routes;
use crate::engine::{GradedMove, review};
use crate::game::{Action, Game, PREVIEW, Placement, Ruleset, Start};

#[derive(Clone, Debug)]
pub struct Exercise {
    pub start: Start,
    pub goal: Objective,
    pub prompt: Prompt,
}

#[derive(Clone, Debug)]
pub enum Objective {
    /// One placement that review would not fault, in the game as it stood when a reviewed piece appeared.
    GoodMove { reviewed: Box<GradedMove>, game: Box<Game> },
    /// A piece on each outline, in any order.
    Fill(Vec<Outline>),
    /// Any line that meets the target with the start's queue and hold. `solution` is one that does.
    Target { target: Target, solution: Vec<Placement> },
    /// A lesson's step, or a bag of an opener.
    Guided(Box<GuidedTask>),
}

impl Exercise {
    /// Another try at a placement. `game` is as it stood when the piece appeared.
    pub fn retry(reviewed: &GradedMove, game: &Game, prompt: Prompt) -> Exercise {
        let position = &reviewed.position;
        let mut start = Start::default();
        (start.board, start.queue, start.hold) =
            (Some(position.matrix().clone()), position.queue().collect(), position.hold());
        start.ruleset = Some(*position.ruleset()).filter(|&ruleset| ruleset != Ruleset::STANDARD);
        start.incoming.rows = position.pending_rows().try_into().unwrap_or(u8::MAX);
        let goal = Objective::GoodMove { reviewed: Box::new(reviewed.clone()), game: Box::new(game.clone()) };
        Exercise { start, goal, prompt }
    }

    /// The moves whose keys are worth showing, if not all are.
    pub fn needs(&self) -> Option<&[Action]> {
        if let Prompt::Lesson(step) = &self.prompt { Some(&step.needs) } else { None }
    }

    /// Whether a wasted press fails it.
    pub fn counts_keys(&self) -> bool {
        matches!(&self.goal, Objective::Guided(task) if task.counts_keys)
    }

    pub fn allows_hold(&self) -> bool {
        match &self.goal {
            Objective::GoodMove { game, .. } => game.can_hold(),
            Objective::Fill(_) | Objective::Target { .. } | Objective::Guided(_) => true,
        }
    }

    /// The console game that it is a retry from, if it is.
    pub fn console_game(&self) -> Option<&Game> {
        match &self.goal {
            Objective::GoodMove { reviewed, game } if reviewed.console.is_some() => Some(game),
            _ => None,
        }
    }

    /// How many of the pieces to come may be shown.
    pub fn previews(&self) -> usize {
        self.console_game().map_or(PREVIEW, |game| game.next().count())
    }

    /// How many pieces there are to place, if the start's are all.
    pub fn supply(&self) -> Option<usize> {
        let Start { queue, hold, .. } = &self.start;
        matches!(self.goal, Objective::Target { .. } | Objective::Guided(_))
            .then(|| queue.len() + usize::from(hold.is_some()))
    }

    /// Judges the placements made so far, of which all but the last were right.
    pub fn judge(&self, attempt: &[Placement]) -> Judgement {
        self.judge_played(attempt, 0)
    }

    /// The same, where so many presses were wasted on the last.
    pub fn judge_played(&self, attempt: &[Placement], wasted: u32) -> Judgement {
        let Some(&last) = attempt.last() else { return Judgement::Open };
        match &self.goal {
            Objective::GoodMove { reviewed, game } if !is_in_reach(reviewed, game, last) => {
                Judgement::wrong(Miss::OutOfReach)
            }
            Objective::GoodMove { reviewed, game } => of_grade(review::judge_retry(reviewed, game, last)),
            Objective::Fill(outlines) => match self.filling(outlines, attempt) {
                Ok(rest) if rest.is_empty() => Judgement::Solved { how: Success::Built },
                Ok(_) | Err(Mismatch::Undecided) => Judgement::Open,
                Err(Mismatch::Elsewhere | Mismatch::Unspun) => Judgement::wrong(Miss::OffOutline),
                Err(Mismatch::TooSoon) => Judgement::wrong(Miss::TooSoon),
            },
            Objective::Target { target, solution } => {
                TargetJudge { start: &self.start, target, solution }.judge(attempt)
            }
            Objective::Guided(task) => task.judge(&self.start, attempt, wasted),
        }
    }

    /// Those that are still to be filled after these placements, where they lie by then.
    pub fn outlines(&self, attempt: &[Placement]) -> Vec<Outline> {
        match &self.goal {
            Objective::GoodMove { .. } | Objective::Target { .. } => Vec::new(),
            Objective::Fill(outlines) => self.unfilled(outlines.clone(), attempt),
            Objective::Guided(task) => {
                let mut outlines = self.unfilled(task.outlines(), attempt);
                // One that a row still runs through would only puzzle a learner, and its turn comes after that row's.
                outlines.retain(Outline::is_whole);
                outlines
            }
        }
    }

    /// A way to finish after these placements, if there is one.
    pub fn solution(&self, attempt: &[Placement]) -> Option<Vec<Placement>> {
        match &self.goal {
            Objective::GoodMove { reviewed, .. } => Some(vec![reviewed.best]),
            Objective::Fill(outlines) => self.filling(outlines, attempt).ok(),
            Objective::Target { target, solution } => {
                TargetJudge { start: &self.start, target, solution }.rest(attempt)
            }
            Objective::Guided(task) => task.rest(&self.start, attempt),
        }
    }

    fn filling(&self, outlines: &[Outline], attempt: &[Placement]) -> Result<Vec<Placement>, Mismatch> {
        let parts: Vec<_> = outlines.iter().map(|outline| outline.part()).collect();
        arrangement::finish(&parts, &self.start, attempt)
    }

    fn unfilled(&self, mut outlines: Vec<Outline>, attempt: &[Placement]) -> Vec<Outline> {
        let mut matrix = self.start.board.clone().unwrap_or_default();
        for placement in attempt {
            outlines.retain(|&outline| outline != Outline::of(placement.piece));
            matrix.put(placement.piece);
            let rows: Vec<i8> = matrix.clear_full_rows().into_iter().map(|(y, _)| y).collect();
            outlines.iter_mut().for_each(|outline| *outline = outline.after_clearing(&rows));
        }
        outlines
    }
}

/// The table has no gravity, but in the console game the choice is all about what can be reached.
fn is_in_reach(reviewed: &GradedMove, game: &Game, placement: Placement) -> bool {
    let was_played = routes::identity(placement) == routes::identity(reviewed.played);
    reviewed.console.is_none() || was_played || routes::to(game, QUICKEST_BEAT, placement).is_some()
}

fn of_grade(graded: GradedMove) -> Judgement {
    if !graded.passes() {
        return Judgement::Wrong { why: Miss::Faulted(graded.why), marks: graded.played_marks };
    }
    let plain = if graded.best == graded.played { Success::BestMove } else { Success::GoodMove };
    Judgement::Solved { how: graded.praise.map_or(plain, Success::FineMove) }
}
