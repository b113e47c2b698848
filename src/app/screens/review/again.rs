//! Playing a reviewed placement once more.

use super::walk::Walk;
use crate::app::context::Context;
use crate::app::nav::{Launch, Route, Series};
use crate::history::{GameRecord, Timeline};
use crate::learn::{Exercise, Prompt};
use crate::t;

/// The mistakes among the moments, to start at the placement on view, which goes first if it is none of them.
pub fn retries(walk: &Walk) -> Option<Series> {
    let placements = &walk.review.placements;
    let mut indices: Vec<usize> = walk.moments().iter().copied().filter(|&index| !placements[index].passes()).collect();
    if !indices.contains(&walk.at) {
        indices.insert(0, walk.at);
    }
    let retry = |&index: &usize| Exercise::retry(&placements[index], &walk.starts[index].game, Prompt::Retry { index });
    let exercises = indices.iter().map(retry).collect();
    Series::new(exercises, indices.iter().position(|&index| index == walk.at)?, t!("review-next-mistake"))
}

/// The game itself, from the placement on view.
pub fn take_over(walk: &Walk, record: &GameRecord, cx: &mut Context) -> Option<Route> {
    let start = &walk.starts[walk.at];
    Some(Route::TakeOver(match record.replay() {
        Some(replay) => Launch::taking_over(&Timeline::load(replay.clone()), start.moment?, &cx.profile.settings)?,
        None => Launch::practising(&start.game, cx),
    }))
}
