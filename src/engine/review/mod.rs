//! Grading a game's placements, and finding what is wrong or fine in each.
//!
//! For each `decision`, in its `circumstances`, a few of the `choice`s are searched, and each gets a `playout`. The
//! `grader` takes the `loss` of the one that was played, and its verdict from `diagnosis`, `advice` and `praise`. The
//! `report` sums up the whole game, with its `moments` and, for a round, its `story`.

mod advice;
mod choice;
mod circumstances;
mod columns;
mod combo;
mod console;
mod decision;
mod diagnosis;
mod fault;
mod grade;
mod graded;
mod grader;
mod harms;
mod loss;
mod misses;
mod moments;
mod playout;
mod praise;
mod pressure;
mod reason;
mod report;
mod slip;
mod stake;
mod story;
mod surface;
mod threads;

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};

use strum::VariantArray;

pub use self::advice::{Advice, Approach, ClearKind, Gain, Sequel};
use self::circumstances::{Circumstances, Style};
pub use self::circumstances::{Contest, contests};
pub use self::columns::Columns;
use self::combo::Part;
pub use self::console::ConsoleVerdict;
use self::decision::Decision;
pub use self::fault::{Fault, FaultKind, Slot};
pub use self::grade::MoveGrade;
pub use self::graded::{Alternative, GradedMove};
use self::grader::Grader;
pub use self::grader::SkillLevel;
pub use self::playout::Cells;
pub use self::praise::{Praise, PraiseKind};
pub use self::reason::{Highlight, Reason};
pub use self::report::Report;
pub use self::slip::Slip;
pub use self::story::{Downfall, Edge, Story};
use crate::engine::advice::scope::Scope;
use crate::engine::book;
use crate::engine::eval::weights::Aim;
use crate::engine::movegen::routes::identity;
use crate::game::{Ending, Game, Placement, Side};
use crate::history::{GameRecord, TurnRecord};

/// A player whose accuracy so far is below this gets the easiest advice.
const NOVICE_ACCURACY: f32 = 85.0;
/// How many placements pass before the same kind of move is praised again.
const PRAISE_GAP: usize = 30;
/// Each takes a few MiB.
const MOST_THREADS: NonZeroUsize = NonZeroUsize::new(8).unwrap();

/// A side's graded placements, and what they add up to.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// One for each turn.
    pub placements: Vec<GradedMove>,
    pub report: Report,
}

impl Review {
    /// Each grade, and how many placements have it.
    pub fn grades(&self) -> [(MoveGrade, usize); 5] {
        MoveGrade::ALL.map(|grade| (grade, self.placements.iter().filter(|graded| graded.grade == grade).count()))
    }
}

/// How far a review has got, and a way to stop it from another thread. By default the review runs on every core.
#[derive(Debug, Default)]
pub struct ReviewProgress {
    threads: Option<NonZeroUsize>,
    done: AtomicU32,
    total: AtomicU32,
    cancelled: AtomicBool,
}

impl ReviewProgress {
    /// For a review that runs on so many threads. It comes out the same.
    pub fn on_threads(threads: NonZeroUsize) -> ReviewProgress {
        ReviewProgress { threads: Some(threads), ..ReviewProgress::default() }
    }

    fn threads(&self) -> NonZeroUsize {
        self.threads
            .or_else(|| std::thread::available_parallelism().ok())
            .unwrap_or(NonZeroUsize::MIN)
            .min(MOST_THREADS)
    }

    /// From 0 to 1.
    pub fn fraction(&self) -> f32 {
        (self.done.load(Relaxed) as f32 / self.total.load(Relaxed).max(1) as f32).min(1.0)
    }

    /// How many placements have been graded, and of how many.
    pub fn counts(&self) -> (u32, u32) {
        (self.done.load(Relaxed), self.total.load(Relaxed))
    }

    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }
}

/// Grades one side's placements, which are none if the game had no such side. The same record always gets the same review.
/// Returns `None` if cancelled.
pub fn review(record: &GameRecord, side: Side, progress: &ReviewProgress) -> Option<Review> {
    let mut placements = Vec::new();
    let report = grade_each(record, side, progress, |graded| placements.push(graded))?;
    Some(Review { placements, report })
}

/// As [`review`], but hands over each placement as it is graded, and keeps none.
pub fn grade_each(
    record: &GameRecord,
    side: Side,
    progress: &ReviewProgress,
    mut take: impl FnMut(GradedMove),
) -> Option<Report> {
    let (scope, aim) = (Scope::of(record.rules()), Aim::under(record.rules()));
    let is_cancelled = || progress.cancelled.load(Relaxed);
    let turns = || record.turns(side).take_while(|_| !is_cancelled());
    let parts = combo::parts(turns(), aim);
    let openers = match scope {
        // Openers need their kicks.
        Scope::Standard if record.rules().ruleset.turning.has_kicks() => {
            book::name_game(turns().map(|turn| (turn.position, turn.placement)))
        }
        _ => vec![None; parts.len()],
    };
    progress.total.store(openers.len() as u32, Relaxed);
    let style = Style::of(turns());
    let has_succeeded = circumstances::winner(record) == Some(side) || record.summary().ending == Some(Ending::Goal);
    let mut report = Report::new(style, Story::of(record), has_succeeded);
    let mut quiet_until = [0; Highlight::VARIANTS.len()];
    // Whom the advice is for depends on the placements before, so each is graded for both.
    let grade = |(index, (turn, circumstances)): (usize, (TurnRecord, Circumstances))| {
        if is_cancelled() {
            return None;
        }
        let decision = Decision::of(&record.game_at(&turn), turn.began, turn.placement).amid(circumstances);
        let book = openers[index];
        let grader = Grader::new(&decision, if parts[index] == Some(Part::Combo) { Aim::Combo } else { aim });
        let is_known = book.is_some() || parts[index] == Some(Part::Stacking);
        let graded = |skill| if is_known { GradedMove { book, ..grader.accept() } } else { grader.grade(skill) };
        Some((index, [SkillLevel::Novice, SkillLevel::Skilled].map(graded)))
    };
    let decisions = circumstances::turns(record, side, style).take(openers.len()).take_while(|_| !is_cancelled());
    threads::map_in_order(decisions.enumerate(), progress.threads(), grade, |graded| {
        let Some((index, [for_novice, for_skilled])) = graded.filter(|_| !is_cancelled()) else { return };
        let mut graded = if report.accuracy() < NOVICE_ACCURACY { for_novice } else { for_skilled };
        if let Some(highlight) = graded.highlight {
            if index >= quiet_until[highlight as usize] || highlight == Highlight::PerfectClear {
                quiet_until[highlight as usize] = index + PRAISE_GAP;
            } else {
                graded = GradedMove { highlight: None, praise: None, played_marks: Vec::new(), ..graded };
            }
        }
        report.add(&graded);
        progress.done.fetch_add(1, Relaxed);
        take(graded);
    });
    (!is_cancelled()).then_some(report)
}

/// Grades a placement in a game whose piece has just appeared, as a review would, and in as long as that takes for one.
/// The book has no say, since only a whole game shows an opener.
pub fn judge(game: &Game, placement: Placement, skill: SkillLevel) -> GradedMove {
    let decision = Decision::of(game, game.time(), placement);
    Grader::new(&decision, Aim::under(game.rules())).grade(skill)
}

/// [`judge`] for another try at a reviewed placement. What the review advised passes, and what was played keeps its
/// grade, even if `game` has other rules or less gravity than the reviewed one had.
pub fn judge_retry(reviewed: &GradedMove, game: &Game, placement: Placement) -> GradedMove {
    if identity(placement) == identity(reviewed.played) {
        return reviewed.clone();
    }
    // Only the whole game showed these, so they are taken from the fault.
    let (aim, lethal_rows) = match reviewed.why.as_ref().map(|why| &why.kind) {
        Some(FaultKind::MissesKill { room, .. }) => (Aim::under(game.rules()), Some(room + 1)),
        Some(FaultKind::EndsCombo { .. }) => (Aim::Combo, None),
        _ => (Aim::under(game.rules()), None),
    };
    let seen_rows = Some(reviewed.position.pending_rows());
    let circumstances = Circumstances { seen_rows, lethal_rows, ..Circumstances::default() };
    let decision = Decision::of(game, reviewed.time, placement).amid(circumstances);
    let grader = Grader::new(&decision, aim);
    if identity(placement) == identity(reviewed.best) { grader.accept() } else { grader.grade(SkillLevel::Skilled) }
}
