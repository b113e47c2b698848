//! Looking past the queue, by guessing the shapes that come after it and the garbage that is still out of sight.
//!
//! The best line through the shapes in sight is seldom played to its end, since a new shape shows after each placement.
//! So the best few first placements are each searched on the same guesses, and the one that does best on average wins.
//! All guesses share the search through the queue, and those that begin alike share one more placement.

use std::cmp::Reverse;
use std::iter;

use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use super::beam::{Beam, Stepper};
use super::{Search, View};
use crate::engine::eval::weights::{HOLE, Score, Weights};
use crate::engine::state::SearchState;
use crate::game::{FIELD_HEIGHT, Placement, Shape, WIDTH};

/// More than this doesn't change the candidates.
const MOST_NODES_IN_SIGHT: u64 = 150_000;
/// Guesses cost nothing once every line reaches the goal.
const MOST_GUESSES: usize = 420;
/// No candidate is dropped before this many guesses.
const FEWEST_GUESSES: usize = 6;
/// About two deviations of the difference between two candidates on one guess.
const LUCK: i64 = HOLE as i64;
/// What a candidate scores on a guess that tops it out.
const LOST: i64 = -100 * HOLE as i64;
/// A line must not run out of garbage, or the stack that it leaves would seem to be in the way of nothing.
const ROWS_TO_SEE: u8 = 12;

/// How a budget is spent. A few long guesses mislead, so a small one gets shorter guesses and fewer candidates.
struct Effort {
    /// How many shapes a guess has.
    shapes: usize,
    candidates: usize,
    /// A placement that the search finds this much worse than its best is no candidate.
    margin: Score,
    /// Of a beam on a guess. The beams that all guesses share are wider.
    width: usize,
}

impl Effort {
    fn of(nodes: u64) -> Effort {
        let step = (nodes >> 13).max(1).ilog(4) as usize;
        let margin = HOLE * (5 + step as Score) / 10;
        Effort { shapes: (2 + step).min(5), candidates: 2 + step, margin, width: 2 + nodes.isqrt() as usize / 64 }
    }
}

struct Candidate {
    first: Placement,
    /// For each shape that may follow the queue, the beam after it.
    beams: Vec<Beam>,
    total: i64,
}

/// The best of these first placements, in up to about so many nodes; a clear choice takes far fewer. `bag` has the
/// shapes that are left in the bag after the queue, in any order. The result depends on nothing else.
pub fn beyond_queue(
    view: &View,
    weights: &Weights,
    firsts: impl IntoIterator<Item = Placement>,
    bag: &[Shape],
    nodes: u64,
) -> Option<Placement> {
    let effort = Effort::of(nodes);
    let in_sight = Search::new(view, weights, firsts).spend((nodes / 12).min(MOST_NODES_IN_SIGHT));
    let mut ranking = in_sight.ranking();
    let &(first, best) = ranking.first()?;
    ranking.truncate(effort.candidates);
    ranking.retain(|(_, it)| it.depth == best.depth && it.score > best.score - effort.margin);
    if ranking.len() == 1 {
        return Some(first);
    }

    let rest: Vec<Shape> = Shape::ALL.into_iter().filter(|shape| bag.is_empty() || bag.contains(shape)).collect();
    let mut stepper = Stepper::new(view, weights);
    let mut candidates: Vec<_> =
        ranking.iter().map(|&(first, _)| Candidate::new(first, view, &rest, &effort, &mut stepper)).collect();
    let (mut chance, mut guesses) = (ChaCha8Rng::seed_from_u64(0), 0);
    while candidates.len() > 1 && guesses < MOST_GUESSES && (guesses == 0 || in_sight.judged() + stepper.judged < nodes)
    {
        // The next shape matters most, so each that it may be takes its turn.
        for next in 0..rest.len() {
            stepper.look_at(view.followed_by(shapes(&rest, next, &mut chance).take(effort.shapes)));
            let holes = hidden_holes(&view.state, &mut chance);
            for candidate in &mut candidates {
                let mut beam = candidate.beams[next].clone();
                beam.raise(&holes);
                // Only the best state counts at the end, so the beam narrows.
                for left in (0..effort.shapes - 1).rev() {
                    beam = stepper.step(&beam, (effort.width * left / 2).clamp(1, effort.width));
                }
                candidate.total += beam.score().map_or(LOST, i64::from);
            }
        }
        guesses += rest.len();
        if guesses >= FEWEST_GUESSES {
            let lead = candidates.iter().map(|it| it.total).max()?;
            candidates.retain(|it| (lead - it.total).pow(2) <= LUCK.pow(2) * guesses as i64);
        }
    }
    candidates.into_iter().min_by_key(|it| Reverse(it.total)).map(|it| it.first)
}

impl Candidate {
    fn new(first: Placement, view: &View, rest: &[Shape], effort: &Effort, stepper: &mut Stepper) -> Candidate {
        // A finish scores by the placements that are left, so each view is as long as a whole guess's.
        let followed_by = |next| view.followed_by(iter::repeat_n(next, effort.shapes));
        stepper.look_at(followed_by(rest[0]));
        let mut beam = stepper.start(first);
        for depth in 2..=view.depth() {
            beam = stepper.step(&beam, effort.width * if depth < view.depth() { 8 } else { 4 });
        }
        let after = |&next: &Shape| {
            stepper.look_at(followed_by(next));
            stepper.step(&beam, effort.width)
        };
        Candidate { first, beams: rest.iter().map(after).collect(), total: 0 }
    }
}

/// The rest of the bag, beginning with one of its shapes, and then a fresh bag.
fn shapes(rest: &[Shape], next: usize, chance: &mut ChaCha8Rng) -> impl Iterator<Item = Shape> + use<> {
    let (mut rest, mut fresh) = (rest.to_vec(), Shape::ALL);
    rest.swap(0, next);
    rest[1..].shuffle(chance);
    fresh.shuffle(chance);
    rest.into_iter().chain(fresh)
}

/// The holes of the next garbage rows that the goal will bring. None lies right under another.
fn hidden_holes(state: &SearchState, chance: &mut ChaCha8Rng) -> Vec<usize> {
    // Rows that an opponent sends are solid, and nothing can be put under them.
    let wanted = if state.pending == 0 { state.to_dig.min(ROWS_TO_SEE).saturating_sub(state.undug) } else { 0 };
    let room = (FIELD_HEIGHT as u32).saturating_sub(state.board.height());
    let mut hole = state.board.columns.iter().position(|column| column & 1 == 0).unwrap_or(0);
    let next = |_| {
        hole = (hole + chance.random_range(1..WIDTH)) % WIDTH;
        hole
    };
    (0..room.min(wanted.into())).map(next).collect()
}
