//! Scoring the placements that can be made in one state.

use std::cmp::Ordering;

use super::View;
use super::appraisal::Appraisal;
use crate::engine::eval::Evaluator;
use crate::engine::eval::surface::Batch;
use crate::engine::eval::value::ValueBatch;
use crate::engine::eval::weights::Score;
use crate::engine::network::Row;
use crate::engine::simd::accelerated;
use crate::engine::state::SearchState;
use crate::game::Placement;

/// How many of a state's placements a learned value looks at. The weights rule out the rest, most of which make holes.
const VALUED: usize = 16;

/// Garbage may spoil a line halfway, so by a learned value each state on the way counts for so many 64ths of its score.
const CAUTION: Score = 3;

/// The 64ths that are left for a line's end, after so many states on the way.
fn share_at(depth: usize) -> Score {
    64 - CAUTION * depth as Score
}

/// A state, and how a line came to it.
#[derive(Clone, Copy)]
pub(super) struct Arrival {
    pub state: SearchState,
    /// The score of the effects on the way.
    pub earned: Score,
    /// What the states on the way add, by [`CAUTION`].
    pub passed: Score,
}

/// A judged placement that waits to be explored. Its state is made again then, which keeps the heaps small.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Leaf {
    pub score: Score,
    pub parent: u32,
    pub placement: Placement,
}

impl Ord for Leaf {
    fn cmp(&self, other: &Leaf) -> Ordering {
        self.score.cmp(&other.score)
    }
}

impl PartialOrd for Leaf {
    fn partial_cmp(&self, other: &Leaf) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

pub(super) struct Judge {
    pub view: View,
    evaluator: Evaluator,
    /// What the learned value makes of the queue at each depth.
    queues: Vec<Row>,
    /// Those of the last placements that neither top out nor reach the goal.
    pub leaves: Vec<Leaf>,
    /// These are kept between states for their memory.
    surfaces: Batch,
    valued: ValueBatch,
    keys: Vec<i64>,
}

impl Judge {
    pub fn new(view: &View, evaluator: Evaluator) -> Judge {
        let of_queue = |played| Some(evaluator.value.as_ref()?.of_queue(view.queue(), played));
        let queues = (1..=view.depth()).filter_map(of_queue).collect();
        let (surfaces, valued) = (Batch::default(), ValueBatch::default());
        Judge { view: view.clone(), evaluator, queues, leaves: Vec::new(), surfaces, valued, keys: Vec::new() }
    }

    /// Where a leaf of this depth leads.
    pub fn follow(&self, depth: usize, mut from: Arrival, leaf: Leaf) -> Arrival {
        let effect = from.state.place(leaf.placement, self.view.next(depth), &self.view.rules);
        from.earned += self.evaluator.earnings(&effect, self.view.depth() - 1 - depth);
        if self.evaluator.value.is_some() {
            from.passed += (leaf.score - from.passed) * CAUTION / share_at(depth);
        }
        from
    }

    /// Fills [`Judge::leaves`], and returns the best placement that reaches the goal.
    pub fn judge(&mut self, depth: usize, from: &Arrival, parent: u32, placements: &[Placement]) -> Option<Leaf> {
        let winning = self.weigh(depth, from, parent, placements);
        self.value(depth, from);
        winning
    }

    fn weigh(&mut self, depth: usize, from: &Arrival, parent: u32, placements: &[Placement]) -> Option<Leaf> {
        let (weights, mut winning) = (&self.evaluator.weights, None);
        self.leaves.clear();
        accelerated(
            #[inline(always)]
            || {
                for group in placements.chunk_by(|a, b| a.piece.shape == b.piece.shape) {
                    // Nearly all only add to the stack. One that is dropped and one that is tucked stand for the rest.
                    let mut plain: [Option<Appraisal>; 2] = [None; 2];
                    for &placement in group {
                        let appraise = || Appraisal::of(&self.view, weights, depth, &from.state, placement);
                        let (score, surface) = if let Some((mut board, tucked)) = from.state.stacked(placement.piece) {
                            let like = plain[usize::from(tucked)].get_or_insert_with(appraise);
                            if like.risen > 0 {
                                board.raise(like.risen);
                            }
                            if self.view.rules.is_fatal(&board) {
                                continue;
                            }
                            (like.score, like.surface.with_columns(board.columns))
                        } else {
                            let Appraisal { score, surface, effect, .. } = appraise();
                            if effect.finished {
                                winning = winning.max(Some(Leaf { score: from.earned + score, parent, placement }));
                            }
                            if effect.finished || effect.fatal {
                                continue;
                            }
                            (score, surface)
                        };
                        self.leaves.push(Leaf { score: from.earned + score, parent, placement });
                        self.surfaces.push(surface);
                    }
                }
            },
        );
        for (leaf, score) in self.leaves.iter_mut().zip(self.surfaces.scores(weights)) {
            leaf.score += score;
        }
        winning
    }

    /// Keeps the best leaves, and scores them anew by the learned value.
    fn value(&mut self, depth: usize, from: &Arrival) {
        let Some(value) = &self.evaluator.value else { return };
        if self.leaves.len() > VALUED {
            // Each key is unique, so that the choice among equals is the same with every version of the library.
            let key = |leaf: &Leaf, place: usize| (-i64::from(leaf.score) << 16) + place as i64;
            self.keys.clear();
            self.keys.extend(self.leaves.iter().enumerate().map(|(place, leaf)| key(leaf, place)));
            let (last, mut places) = (*self.keys.select_nth_unstable(VALUED - 1).1, 0..);
            self.leaves.retain(|leaf| places.next().is_some_and(|place| key(leaf, place) <= last));
        }
        accelerated(
            #[inline(always)]
            || {
                for leaf in &mut self.leaves {
                    let mut state = from.state;
                    let effect = state.place(leaf.placement, self.view.next(depth), &self.view.rules);
                    leaf.score = from.earned + self.evaluator.earnings(&effect, self.view.depth() - 1 - depth);
                    self.valued.push(&state);
                }
            },
        );
        for (leaf, score) in self.leaves.iter_mut().zip(self.valued.scores(value, &self.queues[depth])) {
            leaf.score = from.passed + (leaf.score + score) * share_at(depth) / share_at(0);
        }
    }
}
