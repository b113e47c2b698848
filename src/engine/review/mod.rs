//! Grading a game's placements by how much each lost against the engine's best.

mod grade;
mod reason;

use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};

pub use grade::Grade;
pub use reason::Reason;

use super::keys::QUICKEST_BEAT;
use super::routes;
use super::search::{Means, Search, View};
use super::weights::{Aim, Score};
use crate::game::{EventKind, Game, Placement, Position, Side};
use crate::history::{Moment, Replay};

/// For the search among all placements, and again for each of the two that are then compared.
const NODES: u64 = 40_000;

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
    let aim = Aim::of(replay.setup().mode);
    let mut placements = Vec::new();
    let mut cursor = replay.cursor();
    let mut spawn: Option<(Moment, Game)> = None;
    while let Some(events) = cursor.step(replay.inputs(), replay.end()) {
        let mut is_new = false;
        for event in events.into_iter().filter(|event| event.side == Side::Player) {
            is_new |= matches!(event.kind, EventKind::Spawned | EventKind::Edited);
            if let EventKind::Locked(lock) = event.kind
                && let Some((moment, game)) = spawn.take()
            {
                placements.push(graded(moment, &game, lock.placement, aim));
                progress.done.fetch_add(1, Relaxed);
            }
        }
        if is_new && cursor.round().player().piece().is_some() {
            spawn = Some((cursor.moment(), cursor.round().player().clone()));
        }
        if progress.cancelled.load(Relaxed) {
            return None;
        }
    }
    let total: f32 = placements.iter().map(|graded| graded.accuracy).sum();
    let accuracy = if placements.is_empty() { 100.0 } else { total / placements.len() as f32 };
    Some(Review { accuracy, placements })
}

fn graded(moment: Moment, game: &Game, played: Placement, aim: Aim) -> Graded {
    let view = View::new(game.position(), Means::of(game));
    let weights = aim.weights();
    let reachable = routes::all(game, QUICKEST_BEAT).into_iter().map(|plan| plan.placement);
    let best = Search::new(&view, weights, reachable).spend(NODES).best().map_or(played, |(best, _)| best);
    let prospect =
        |first| Search::new(&view, weights, [first]).spend(NODES).best().unwrap_or((first, <_>::default())).1;
    let loss: Score = if routes::identity(best) == routes::identity(played) {
        0
    } else {
        let (ours, theirs) = (prospect(played), prospect(best));
        if ours.depth < theirs.depth {
            5000
        } else if ours.depth > theirs.depth {
            0
        } else {
            (theirs.score - ours.score).max(0)
        }
    };
    let grade = Grade::of(loss);
    Graded {
        moment,
        position: game.position().clone(),
        played,
        best: if grade == Grade::Best { played } else { best },
        accuracy: grade::accuracy(loss),
        grade,
        reason: (grade >= Grade::Inaccuracy).then(|| reason::reason(&view, weights, played, best)),
    }
}
