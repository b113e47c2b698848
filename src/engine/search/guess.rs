//! Looking past the queue, by guessing the shapes that come after it.
//!
//! The best line through the shapes in sight is seldom played to its end, since a new shape shows after each placement.
//! So the best few first placements are each searched on the same guesses, and the one that does best on average wins.

use std::cmp::Reverse;

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;

use super::{Search, View};
use crate::engine::eval::Evaluator;
use crate::engine::eval::weights::{HOLE, Score};
use crate::game::{BAG, Placement, Shape};

/// The most shapes that a guess has.
const LONGEST_GUESS: u32 = 4;
/// A placement that the search finds this much worse than its best is no candidate.
const MARGIN: Score = HOLE * 7 / 10;
/// About two deviations of the difference between two candidates on one guess.
const LUCK: i64 = HOLE as i64 * 6 / 5;
/// What a candidate scores on a guess that tops it out.
const LOST: i64 = -100 * HOLE as i64;

/// The best of these first placements, in about so many nodes. `bag` has the shapes that are left in the bag after the
/// queue, in any order. The result depends on nothing else.
pub fn beyond_queue(
    view: &View,
    evaluator: &Evaluator,
    firsts: impl IntoIterator<Item = Placement>,
    bag: &[Shape],
    nodes: u64,
) -> Option<Placement> {
    let in_sight = Search::new(view, evaluator, firsts).spend(nodes / 12);
    let ranking = in_sight.ranking();
    let &(_, best) = ranking.first()?;
    // A few long guesses mislead, so a small budget gets shorter ones and fewer candidates.
    let guessed = (nodes >> 14).max(2).ilog2().min(LONGEST_GUESS) as usize;
    let close =
        ranking.iter().take(guessed + 1).filter(|(_, it)| it.depth == best.depth && it.score > best.score - MARGIN);
    let mut totals: Vec<(Placement, i64)> = close.map(|&(first, _)| (first, 0)).collect();

    let (width, mut judged) = (2 + nodes.isqrt() / 32, in_sight.judged());
    let mut chance = ChaCha8Rng::seed_from_u64(0);
    let mut guesses = 0;
    while totals.len() > 1 && judged < nodes {
        let further = view.followed_by(guess(bag, guesses, &mut chance).take(guessed));
        for (first, total) in &mut totals {
            let mut search = Search::new(&further, evaluator, [*first]);
            search.sweep(width);
            judged += search.judged();
            let whole = search.best().filter(|(_, prospect)| prospect.depth == further.depth());
            *total += whole.map_or(LOST, |(_, prospect)| prospect.score.into());
        }
        guesses += 1;
        if guesses >= BAG {
            let lead = totals.iter().map(|&(_, total)| total).max()?;
            totals.retain(|&(_, total)| lead - total <= LUCK * guesses.isqrt() as i64);
        }
    }
    totals.into_iter().min_by_key(|&(_, total)| Reverse(total)).map(|(first, _)| first)
}

/// The rest of the bag and then a fresh one. The next shape matters most, so each that it may be takes its turn.
fn guess(bag: &[Shape], turn: usize, chance: &mut ChaCha8Rng) -> impl Iterator<Item = Shape> + use<> {
    let mut rest: Vec<Shape> = Shape::ALL.into_iter().filter(|shape| bag.is_empty() || bag.contains(shape)).collect();
    let next = turn % rest.len();
    rest.swap(0, next);
    rest[1..].shuffle(chance);
    let mut fresh = Shape::ALL;
    fresh.shuffle(chance);
    rest.into_iter().chain(fresh)
}
