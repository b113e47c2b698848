//! The search for one queue's perfect clear, on a graph that later queues use again.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::ops::Range;

use foldhash::fast::FixedState;

use super::gaps::Gaps;
use super::queue::{Queue, Stock};
use super::tiling::Tiling;
use crate::engine::moves::{self, Moves, Turns};
use crate::game::{Placement, Shape};

/// A shape that was placed, and the gaps that it left.
pub type Step = (Shape, Gaps);

/// Gaps, with pieces that can tile them.
struct Node {
    gaps: Gaps,
    stock: Stock,
    /// For each shape that has been tried here, the stretch of `Solver::edges` with the nodes that it leads to.
    edges: [Option<Range<u32>>; 7],
    /// The latest order of the stock that led nowhere.
    failed: Queue,
}

pub struct Solver {
    hold: bool,
    turns: Turns,
    tiling: Tiling,
    nodes: Vec<Node>,
    edges: Vec<u32>,
    places: HashMap<(Gaps, Stock), u32, FixedState>,
}

impl Solver {
    pub fn new(hold: bool, turns: Turns) -> Solver {
        let (tiling, nodes, edges, places) = Default::default();
        Solver { hold, turns, tiling, nodes, edges, places }
    }

    /// The steps of a perfect clear. The queue has as many pieces as that takes, or with hold perhaps one more.
    pub fn solve(&mut self, gaps: Gaps, queue: Queue) -> Option<Vec<Step>> {
        let root = self.node(gaps, queue.stock())?;
        let mut steps = self.steps_from(root, queue)?;
        steps.reverse();
        Some(steps)
    }

    /// The last step comes first.
    fn steps_from(&mut self, place: u32, queue: Queue) -> Option<Vec<Step>> {
        let node = &self.nodes[place as usize];
        if node.gaps == Gaps::NONE {
            return Some(Vec::new());
        }
        if node.failed == queue {
            return None;
        }
        for (shape, rest) in queue.choices(self.hold).into_iter().flatten() {
            for edge in self.edges_of(place, shape) {
                let next = self.edges[edge as usize];
                if let Some(mut steps) = self.steps_from(next, rest) {
                    steps.push((shape, self.nodes[next as usize].gaps));
                    return Some(steps);
                }
            }
        }
        self.nodes[place as usize].failed = queue;
        None
    }

    /// The tidiest stack comes first, since it is the likeliest to work and the easiest to play.
    fn edges_of(&mut self, place: u32, shape: Shape) -> Range<u32> {
        let node = &self.nodes[place as usize];
        if let Some(edges) = &node.edges[shape as usize] {
            return edges.clone();
        }
        let (gaps, stock, start) = (node.gaps, node.stock.without(shape), self.edges.len());
        Moves::find(&gaps.board(), shape, self.turns).for_each_piece(|piece| {
            if let Some(next) = gaps.after(piece).and_then(|gaps| self.node(gaps, stock)) {
                self.edges.push(next);
            }
        });
        self.edges[start..].sort_by_key(|&next| self.nodes[next as usize].gaps.roofs());
        let edges = start as u32..self.edges.len() as u32;
        self.nodes[place as usize].edges[shape as usize] = Some(edges.clone());
        edges
    }

    fn node(&mut self, gaps: Gaps, stock: Stock) -> Option<u32> {
        if !self.tiling.exists(gaps, stock) {
            return None;
        }
        Some(*self.places.entry((gaps, stock)).or_insert_with(|| {
            self.nodes.push(Node { gaps, stock, edges: Default::default(), failed: Queue::default() });
            self.nodes.len() as u32 - 1
        }))
    }

    /// The placements that make these steps, each with the best spin that it can have.
    pub fn placements(&self, mut gaps: Gaps, steps: &[Step]) -> Vec<Placement> {
        let placement = |&(shape, next): &Step| {
            let board = gaps.board();
            let mut ways = moves::placements(&board, shape, self.turns);
            ways.retain(|way| gaps.after(way.piece) == Some(next));
            gaps = next;
            let easiest = ways.into_iter().min_by_key(|way| (board.covers(way.piece), Reverse(way.spin)));
            easiest.expect("a placement made this step")
        };
        steps.iter().map(placement).collect()
    }
}
