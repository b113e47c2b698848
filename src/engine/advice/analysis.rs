//! The best few placements of a game in progress, each with what would follow.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::hint;
use crate::engine::eval::weights::{Aim, Score};
use crate::engine::movegen::keys::{Keystroke, Plan, QUICKEST_BEAT};
use crate::engine::movegen::routes;
use crate::engine::retro::Outlook;
use crate::engine::search::{Search, SearchLimits, View};
use crate::game::{Action, Game, Placement};

/// How many placements are offered.
const CHOICES: usize = 3;
/// How many get a search of their own.
const CANDIDATES: usize = 5;
const SHARED_NODES: u64 = 150_000;
const OWN_NODES: u64 = 30_000;

/// What the engine makes of a game. It is empty while no piece is falling.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Analysis {
    /// Up to three, best first, each on other cells. One that tops out sooner than the best is left out, and so is
    /// one that begins a perfect clear, which is no loss.
    pub choices: Vec<Candidate>,
    /// The quickest in sight, whatever the aim.
    pub perfect_clear: Option<Continuation>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Candidate {
    pub line: Continuation,
    /// How much worse than the best it is. A hole costs 1,000.
    pub behind: Score,
}

/// A way to play on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Continuation {
    /// From the one to make now, each in the matrix as the ones before leave it.
    pub placements: Vec<Placement>,
    /// Those that make the first placement from where the piece is.
    pub keys: Vec<Keystroke>,
}

impl Continuation {
    pub fn holds_first(&self) -> bool {
        self.keys.first() == Some(&Keystroke::Tap(Action::Hold))
    }
}

/// Looks among the placements that the keys can reach from where the falling shape is now. It takes about 50 ms, and
/// the same game always gets the same answer.
pub fn analyse(game: &Game, aim: Aim) -> Analysis {
    let aim = aim.in_position(game.position());
    let plans = routes::all(game, QUICKEST_BEAT);
    let perfect_clear = hint::perfect_clear(game, &plans);
    let mut others = plans.clone();
    if perfect_clear.is_some() {
        others.retain(|plan| hint::perfect_clear(game, std::slice::from_ref(plan)).is_none());
    }
    Analysis {
        choices: choices(game, aim, &others),
        perfect_clear: perfect_clear.map(|(plan, placements)| Continuation { placements, keys: plan.keys.clone() }),
    }
}

fn choices(game: &Game, aim: Aim, plans: &[Plan]) -> Vec<Candidate> {
    let view = View::new(game.position(), SearchLimits::of(game));
    let shared = Search::new(&view, view.evaluator(aim), plans.iter().map(|plan| plan.placement)).spend(SHARED_NODES);
    let outlook = Outlook::of(game);
    let mut ranking = shared.ranking();
    if let Some(outlook) = &outlook {
        outlook.reorder(&mut ranking);
    }
    let mut cells = HashSet::new();
    let distinct = ranking.into_iter().filter(|(first, _)| cells.insert(first.piece.sorted_cells()));

    // A shared search attends to its favourite, and so makes the rest look worse than they are.
    let mut candidates = Vec::new();
    for (first, prospect) in distinct.take(CANDIDATES) {
        if let Some(outlook) = &outlook {
            candidates.push(outlook.revise(first, prospect));
            continue;
        }
        let own = Search::new(&view, view.evaluator(aim), [first]).spend(OWN_NODES);
        candidates.push(match own.best() {
            Some((_, better)) if better > prospect => (better, own.line(first)),
            _ => (prospect, shared.line(first)),
        });
    }
    candidates.sort_by_key(|&(prospect, _)| Reverse(prospect));
    let Some(&(best, _)) = candidates.first() else { return Vec::new() };
    candidates.retain(|(prospect, _)| prospect.depth == best.depth);

    let choices = candidates.into_iter().take(CHOICES).filter_map(|(prospect, placements)| {
        let keys = plans.iter().find(|plan| plan.placement == placements[0])?.keys.clone();
        Some(Candidate { line: Continuation { placements, keys }, behind: best.score - prospect.score })
    });
    choices.collect()
}
