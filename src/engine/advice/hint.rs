//! The engine's placement for a game in progress.

use std::time::{Duration, Instant};

use crate::engine::eval::features::Feature;
use crate::engine::eval::weights::Aim;
use crate::engine::movegen::keys::{Plan, QUICKEST_BEAT};
use crate::engine::movegen::mobility::Mobility;
use crate::engine::movegen::routes;
use crate::engine::retro::{self, Effort};
use crate::engine::search::{Budget, SearchLimits, View, strongest};
use crate::engine::solver::{self, Sight};
use crate::game::{Game, Placement};

const NODES: u64 = 200_000;
/// What a slow machine can spend in time.
const DIGGING_NODES: u64 = 300_000;
/// For machines too slow to spend the others.
const PATIENCE: Duration = Duration::from_millis(90);

/// The best placement that can be reached from where the falling shape is now. It takes up to 100 ms.
///
/// Where the aim values a perfect clear and one is in sight, this is its first placement.
pub fn hint(game: &Game, aim: Aim) -> Option<Plan> {
    if let Some(plans) = retro::ranked_plans(game, game.taps(), Effort::QUICK, || 0) {
        return plans.into_iter().next();
    }
    let began = Instant::now();
    let aim = aim.in_position(game.position());
    let plans = routes::all(game, QUICKEST_BEAT);
    if aim.weights()[Feature::PerfectClear] > 0
        && let Some((plan, _)) = perfect_clear(game, &plans)
    {
        return Some(plan.clone());
    }
    let view = View::new(game.position(), SearchLimits::of(game));
    let firsts = plans.iter().map(|plan| plan.placement);
    let budget = Budget { nodes: NODES, deadline: Some(began + PATIENCE), guessing_nodes: DIGGING_NODES };
    let best = *strongest(&view, aim, firsts, &game.left_in_bag(), budget).first()?;
    plans.into_iter().find(|plan| plan.placement == best)
}

/// A perfect clear in sight that begins with one of these plans, and that plan.
pub(super) fn perfect_clear<'a>(game: &Game, plans: &'a [Plan]) -> Option<(&'a Plan, Vec<Placement>)> {
    if !Mobility::of(game).is_unhurried() {
        return None;
    }
    let plan_for = |first| plans.iter().find(|plan| routes::identity(plan.placement) == first);
    let mut line = solver::in_sight_starting(game.position(), Sight::of(game), |first| plan_for(first).is_some())?;
    let plan = plan_for(line[0])?;
    line[0] = plan.placement;
    Some((plan, line))
}
