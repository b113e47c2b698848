//! Looking ahead through the shapes in sight.
//!
//! This is a beam search that widens as it goes. Each depth keeps its unexplored placements in a heap, and each pass
//! goes from the first depth to the last, exploring the best few of each. The first pass is a greedy line, every
//! later one improves on it, and no work is repeated, so the search can be stopped at any time.

mod appraisal;
mod beam;
mod guess;
mod judge;
mod strongest;
mod view;

use std::cmp::Reverse;
use std::collections::hash_map::Entry;
use std::collections::{BinaryHeap, HashMap};

use foldhash::fast::FixedState;

pub use self::guess::beyond_queue;
use self::judge::{Arrival, Judge, Leaf};
pub use self::strongest::{Budget, strongest};
pub use self::view::{SearchLimits, View};
use crate::engine::eval::Evaluator;
use crate::engine::eval::weights::{Aim, Score};
use crate::engine::state::SearchState;
use crate::game::{Placement, Position};

/// A search ends by itself after judging this many placements, which keeps it under 64 MiB.
pub const MAX_NODES: u64 = 2_000_000;

/// The best that is known to follow from a placement. A longer line beats a shorter one, whatever its score.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Prospect {
    /// How many placements the line survives.
    pub depth: usize,
    pub score: Score,
}

/// A state whose placements have been judged.
#[derive(Clone, Copy)]
struct BeamNode {
    arrival: Arrival,
    /// Which of the first placements it follows from.
    first: u32,
    /// The placement that led here, unless this is where the search began.
    came_by: Option<Edge>,
}

/// A placement made in one of the nodes.
#[derive(Clone, Copy)]
struct Edge {
    parent: u32,
    placement: Placement,
}

#[derive(Default)]
struct BeamLayer {
    leaves: BinaryHeap<Leaf>,
    /// The most that was earned on any way to each explored state.
    explored: HashMap<SearchState, Score, FixedState>,
}

pub struct Search {
    judge: Judge,
    firsts: Vec<(Placement, Prospect)>,
    /// For each of those, the last edge of the line that its prospect stands for.
    ends: Vec<Option<Edge>>,
    nodes: Vec<BeamNode>,
    /// One for each depth but the last, whose placements lead nowhere.
    layers: Vec<BeamLayer>,
    judged: u64,
    /// This is kept between nodes for its memory.
    placements: Vec<Placement>,
}

impl Search {
    /// A search among these first placements.
    pub fn new(view: &View, evaluator: impl Into<Evaluator>, firsts: impl IntoIterator<Item = Placement>) -> Search {
        Search::biased(view, evaluator, firsts.into_iter().map(|placement| (placement, 0)))
    }

    /// A search for hosts that have no gravity, with the limits that they all have.
    pub fn untimed(position: &Position, evaluator: impl Into<Evaluator>) -> Search {
        let view = View::new(position, SearchLimits::untimed(position.ruleset()));
        Search::new(&view, evaluator, view.placements())
    }

    /// Such a search, at full strength for Versus under the position's ruleset.
    pub fn for_versus(position: &Position) -> Search {
        Search::untimed(position, Aim::Spins.evaluator(position.ruleset()))
    }

    /// A search among first placements that each have something added to their score.
    pub fn biased(
        view: &View,
        evaluator: impl Into<Evaluator>,
        firsts: impl IntoIterator<Item = (Placement, Score)>,
    ) -> Search {
        let layers = (1..view.depth()).map(|_| BeamLayer::default()).collect();
        let mut search = Search {
            judge: Judge::new(view, evaluator.into()),
            firsts: Vec::new(),
            ends: Vec::new(),
            nodes: Vec::new(),
            layers,
            judged: 0,
            placements: Vec::new(),
        };
        for (first, (placement, bias)) in (0..).zip(firsts) {
            search.firsts.push((placement, Prospect::default()));
            search.ends.push(None);
            let node =
                BeamNode { arrival: Arrival { state: view.state, earned: bias, passed: 0 }, first, came_by: None };
            search.expand(0, node, &[placement]);
        }
        search
    }

    /// Searches until about this many placements have been judged. The result depends on nothing else.
    pub fn spend(mut self, nodes: u64) -> Search {
        self.run(|judged| judged < nodes);
        self
    }

    /// Searches while `go_on` says so, given how many placements have been judged. It is asked between passes, which
    /// take well under a millisecond.
    pub fn run(&mut self, mut go_on: impl FnMut(u64) -> bool) {
        /// Wider passes choose better, and narrower ones stop sooner.
        const WIDEST_PASS: u64 = 12;
        const NODES_PER_WIDTH: u64 = 1000;
        while !self.is_finished() && go_on(self.judged) {
            self.sweep((1 + self.judged / NODES_PER_WIDTH).min(WIDEST_PASS));
        }
    }

    /// One pass, which explores the best so many of each depth.
    pub fn sweep(&mut self, width: u64) {
        for depth in 0..self.layers.len() {
            for _ in 0..width {
                self.explore_best(depth);
            }
        }
    }

    pub fn is_finished(&self) -> bool {
        self.judged >= MAX_NODES || self.layers.iter().all(|layer| layer.leaves.is_empty())
    }

    /// How many placements have been judged.
    pub fn judged(&self) -> u64 {
        self.judged
    }

    /// The first placements, best first. Only the best one's prospect has had the search's full attention.
    pub fn ranking(&self) -> Vec<(Placement, Prospect)> {
        let mut ranking = self.firsts.clone();
        ranking.sort_by_key(|&(_, prospect)| Reverse(prospect));
        ranking
    }

    pub fn best(&self) -> Option<(Placement, Prospect)> {
        self.firsts.iter().copied().min_by_key(|&(_, prospect)| Reverse(prospect))
    }

    /// The best line found that begins with this first placement, playable by [`Position::place`]. It is as long as
    /// that placement's [`Prospect::depth`] unless it reaches the goal, and just the placement if that tops out or was
    /// not searched.
    pub fn line(&self, first: Placement) -> Vec<Placement> {
        let index = self.firsts.iter().position(|&(placement, _)| placement == first);
        let Some(end) = index.and_then(|index| self.ends[index]) else { return vec![first] };
        let edges = std::iter::successors(Some(end), |edge| self.nodes[edge.parent as usize].came_by);
        let mut line: Vec<Placement> = edges.map(|edge| edge.placement).collect();
        line.reverse();
        line
    }

    fn explore_best(&mut self, depth: usize) {
        let Some(node) = self.take_best(depth) else { return };
        let mut placements = std::mem::take(&mut self.placements);
        placements.clear();
        self.judge.view.list(&node.arrival.state, depth + 1, &mut placements);
        self.expand(depth + 1, node, &placements);
        self.placements = placements;
    }

    /// Takes the best leaf of a depth, passing over those whose state was already reached in as good a way.
    fn take_best(&mut self, depth: usize) -> Option<BeamNode> {
        while let Some(leaf) = self.layers[depth].leaves.pop() {
            let parent = &self.nodes[leaf.parent as usize];
            let arrival = self.judge.follow(depth, parent.arrival, leaf);
            let so_far = arrival.earned + arrival.passed;
            match self.layers[depth].explored.entry(arrival.state) {
                Entry::Occupied(known) if *known.get() >= so_far => continue,
                entry => entry.insert_entry(so_far),
            };
            let came_by = Some(Edge { parent: leaf.parent, placement: leaf.placement });
            return Some(BeamNode { arrival, first: parent.first, came_by });
        }
        None
    }

    fn expand(&mut self, depth: usize, node: BeamNode, placements: &[Placement]) {
        let winning = self.judge.judge(depth, &node.arrival, self.nodes.len() as u32, placements);
        self.nodes.push(node);
        self.judged += placements.len() as u64;
        // The first of the best.
        if let Some(&best) = self.judge.leaves.iter().rev().max() {
            self.note(node.first, depth + 1, best);
        }
        // The stack that is left at the goal doesn't matter, and no line outlasts one that gets there.
        if let Some(leaf) = winning {
            self.note(node.first, self.judge.view.depth(), leaf);
        }
        if let Some(layer) = self.layers.get_mut(depth) {
            layer.leaves.extend(&self.judge.leaves);
        }
    }

    /// Keeps the end of a line, if it is the best yet that follows from its first placement.
    fn note(&mut self, first: u32, depth: usize, Leaf { score, parent, placement }: Leaf) {
        let (prospect, first) = (Prospect { depth, score }, first as usize);
        if prospect > self.firsts[first].1 {
            (self.firsts[first].1, self.ends[first]) = (prospect, Some(Edge { parent, placement }));
        }
    }
}
