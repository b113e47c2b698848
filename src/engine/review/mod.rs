//! Grading a game's placements by how much each lost against the engine's best.

mod decision;
mod grade;
mod loss;
mod reason;
mod set_ups;
mod sight;

use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};

pub use decision::Decision;
pub use grade::Grade;
pub use reason::Reason;

use self::loss::Judgement;
use super::keys::QUICKEST_BEAT;
use super::routes;
use super::search::Means;
use super::weights::Aim;
use crate::game::{Ending, EventKind, Game, Placement, Position, Side};
use crate::history::{Moment, Replay};

/// How far a review has got, and a way to stop it from another thread.
#[derive(Debug, Default)]
pub struct Progress {
    done: AtomicU32,
    total: AtomicU32,
    cancelled: AtomicBool,
}

impl Progress {
    /// From 0 to 1.
    pub fn fraction(&self) -> f32 {
        (self.done.load(Relaxed) as f32 / self.total.load(Relaxed).max(1) as f32).min(1.0)
    }

    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// The mean of the placements' accuracies, or 100 if there are none.
    pub accuracy: f32,
    pub placements: Vec<Graded>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Graded {
    /// When the shape appeared.
    pub moment: Moment,
    /// As it stood then.
    pub position: Position,
    pub played: Placement,
    pub best: Placement,
    /// From 0 to 100.
    pub accuracy: f32,
    pub grade: Grade,
    /// Given for an inaccuracy or worse.
    pub reason: Option<Reason>,
}

impl Review {
    /// Grades one game's decisions, which come in order.
    pub fn of(decisions: impl IntoIterator<Item = Decision>, aim: Aim) -> Review {
        let (judgements, decisions): (Vec<_>, Vec<_>) =
            decisions.into_iter().map(|decision| (loss::judge(&decision, aim), decision)).unzip();
        let placements: Vec<Graded> = judgements
            .into_iter()
            .enumerate()
            .map(|(index, judgement)| graded(&decisions[index..], judgement))
            .collect();
        let total: f32 = placements.iter().map(|graded| graded.accuracy).sum();
        let accuracy = if placements.is_empty() { 100.0 } else { total / placements.len() as f32 };
        Review { accuracy, placements }
    }

    /// The indices of the worst few placements that are inaccuracies or worse, in the order of the game.
    pub fn worst(&self, count: usize) -> Vec<usize> {
        let faulty = |&index: &usize| self.placements[index].grade >= Grade::Inaccuracy;
        let mut worst: Vec<usize> = (0..self.placements.len()).filter(faulty).collect();
        worst.sort_by(|&a, &b| self.placements[a].accuracy.total_cmp(&self.placements[b].accuracy));
        worst.truncate(count);
        worst.sort_unstable();
        worst
    }
}

/// Grades the first side's placements. The same replay always gets the same grades. Returns `None` if cancelled.
pub fn review(replay: &Replay, progress: &Progress) -> Option<Review> {
    progress.total.store(replay.play().player().tally().pieces, Relaxed);
    let is_cancelled = || progress.cancelled.load(Relaxed);
    let counted = decisions(replay).take_while(|_| !is_cancelled()).inspect(|_| {
        progress.done.fetch_add(1, Relaxed);
    });
    let review = Review::of(counted, Aim::under(&replay.setup().rules()));
    (!is_cancelled()).then_some(review)
}

/// The first side's decisions, each with the placements that were in reach at that gravity.
fn decisions(replay: &Replay) -> impl Iterator<Item = Decision> {
    let mut cursor = replay.cursor();
    let mut spawn: Option<(Moment, Game)> = None;
    let steps = std::iter::from_fn(move || {
        let events = cursor.step(replay.inputs(), replay.end())?;
        let player = cursor.round().player();
        let (mut decision, mut is_new) = (None, false);
        for event in events.into_iter().filter(|event| event.side == Side::Player) {
            is_new |= matches!(event.kind, EventKind::Spawned | EventKind::Edited);
            if let EventKind::Locked(lock) = event.kind
                && let Some((moment, game)) = spawn.take()
            {
                decision = Some(Decision {
                    moment,
                    position: game.position().clone(),
                    means: Means::of(&game),
                    options: routes::all(&game, QUICKEST_BEAT).into_iter().map(|plan| plan.placement).collect(),
                    played: lock.placement,
                    outcome: lock.outcome,
                    reached_goal: player.ending() == Some(Ending::Goal),
                });
            }
        }
        if is_new && player.piece().is_some() {
            spawn = Some((cursor.moment(), player.clone()));
        }
        Some(decision)
    });
    steps.flatten()
}

/// Grades the first of these decisions, with the hindsight that the rest give.
fn graded(decisions: &[Decision], Judgement { best, loss, reason }: Judgement) -> Graded {
    let Decision { moment, ref position, played, .. } = decisions[0];
    let loss = loss.min(set_ups::worst_grade(decisions).limit());
    let grade = Grade::of(loss);
    Graded {
        moment,
        position: position.clone(),
        played,
        best: if grade == Grade::Best { played } else { best },
        accuracy: grade::accuracy(loss),
        grade,
        reason: (grade >= Grade::Inaccuracy).then_some(reason),
    }
}
