//! The engine for the console game, where a stack is worth the points that it is expected to bring.
//!
//! A [`stack`] knows where a shape can go at a [`stage`] of the game, the [`network`] values what is left from its
//! [`features`], and the search averages over the pieces that are not yet seen.

pub mod features;
pub mod network;
mod search;
pub mod stack;
pub mod stage;

pub use search::Effort;

use self::search::Search;
use self::stack::Stack;
use self::stage::Stages;
use crate::engine::eval::weights::{HOLE, Score};
use crate::engine::movegen::keys::Plan;
use crate::engine::movegen::retro::plans;
use crate::game::retro::{TapRate, level};
use crate::game::{Game, Timing};

/// About what a hole costs, in points before the level's multiplier.
const HOLE_POINTS: i32 = 600;

/// A plan for each placement of the falling shape, best first. `None` unless it is the console game with its preview.
///
/// `misjudge` is added to each placement's worth in turn, on the scale where a hole costs [`HOLE`].
pub fn ranked_plans(
    game: &Game,
    taps: TapRate,
    effort: Effort,
    mut misjudge: impl FnMut() -> Score,
) -> Option<Vec<Plan>> {
    let preview = game.next().next().filter(|_| game.rules().timing == Timing::Frames)?;
    let lines = game.tally().lines;
    // Start levels that have come to the same level by now rise alike from here on.
    let start = (0..=game.level()).find(|&start| level(start, lines) == game.level()).unwrap_or(game.level());
    let search = Search::new(Stages::new(start, taps), Stack::of(game.matrix()), lines, preview);
    let plans = plans(game, taps);
    let biased = |plan: &Plan| (plan.placement.piece, misjudge() * HOLE_POINTS / HOLE * search.multiplier());
    let options: Vec<_> = plans.iter().map(biased).collect();
    Some(search.ranking(&options, effort).into_iter().map(|index| plans[index].clone()).collect())
}
