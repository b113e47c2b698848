//! Which search suits an aim.

use std::time::Instant;

use super::{Search, View, beyond_queue};
use crate::engine::eval::weights::Aim;
use crate::game::{Placement, Shape};

/// What a choice may cost.
pub struct Budget {
    pub nodes: u64,
    /// A search among the shapes in sight stops here, if it has nodes left.
    pub deadline: Option<Instant>,
    /// The nodes for a search beyond the queue. Its guesses have to be finished to be compared, so it has no deadline.
    pub guessing_nodes: u64,
}

/// First placements, best first, by the strongest search for an aim. A dig looks beyond the queue, into what is left
/// in the `bag`, and gives only its best.
pub fn strongest(
    view: &View,
    aim: Aim,
    firsts: impl IntoIterator<Item = Placement>,
    bag: &[Shape],
    budget: Budget,
) -> Vec<Placement> {
    // With no preview and an empty hold, there is no queue for a guess to go on from.
    if aim == Aim::Dig && !view.queue().is_empty() {
        return Vec::from_iter(beyond_queue(view, aim.weights(), firsts, bag, budget.guessing_nodes));
    }
    let mut search = Search::new(view, view.evaluator(aim), firsts);
    search.run(|judged| judged < budget.nodes && budget.deadline.is_none_or(|deadline| Instant::now() < deadline));
    search.ranking().into_iter().map(|(first, _)| first).collect()
}
