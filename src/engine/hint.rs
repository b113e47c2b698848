//! The engine's placement for a game in progress.

use std::time::{Duration, Instant};

use super::keys::{Plan, QUICKEST_BEAT};
use super::routes;
use super::search::{Means, Search, View};
use super::weights::Aim;
use crate::game::Game;

const NODES: u64 = 300_000;
/// For machines too slow to spend them all.
const PATIENCE: Duration = Duration::from_millis(90);

/// The best placement that can be reached from where the falling shape is now. It takes up to 100 ms.
pub fn hint(game: &Game, aim: Aim) -> Option<Plan> {
    let began = Instant::now();
    let plans = routes::all(game, QUICKEST_BEAT);
    let view = View::new(game.position(), Means::of(game));
    let mut search = Search::new(&view, aim.weights(), plans.iter().map(|plan| plan.placement));
    search.run(|judged| judged < NODES && began.elapsed() < PATIENCE);
    let (best, _) = search.best()?;
    plans.into_iter().find(|plan| plan.placement == best)
}
