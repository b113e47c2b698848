//! The search for one queue's perfect clear, on a graph that later queues use again.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::ops::Range;

use foldhash::fast::FixedState;

use super::gaps::Gaps;
use super::mask::ShapeMask;
use super::queue::{Queue, Stock};
use super::tiling::Tiling;
use crate::engine::board::bits;
use crate::engine::movegen::moves::{self, Movement, Moves};
use crate::game::{Placement, Shape};

/// A larger graph is forgotten before the next queue, which bounds the memory of a long count.
const MAX_NODES: usize = 400_000;

/// The count of edges for a shape that has not been tried.
const UNTRIED: u8 = u8::MAX;

/// A shape that was placed, and the gaps that it left.
pub type PlacedShape = (Shape, Gaps);

/// Gaps, with pieces that can tile them.
struct Node {
    gaps: Gaps,
    stock: Stock,
    /// For each shape that has been tried here, the stretch of `Solver::edges` with the nodes that it leads to.
    first_edges: [u32; 7],
    edge_counts: [u8; 7],
    /// The latest order of the stock that led nowhere.
    failed: Queue,
}

pub struct Solver {
    hold: bool,
    movement: Movement,
    tiling: Tiling,
    nodes: Vec<Node>,
    edges: Vec<u32>,
    places: HashMap<(Gaps, Stock), u32, FixedState>,
    /// Where the latest queue started, if its pieces could tile the gaps. The next often has the same pieces.
    root: Option<(Gaps, Stock, Option<u32>)>,
}

impl Solver {
    pub fn new(hold: bool, movement: Movement) -> Solver {
        let (tiling, nodes, edges, places) = Default::default();
        Solver { hold, movement, tiling, nodes, edges, places, root: None }
    }

    /// The steps of a perfect clear. The queue has as many pieces as that takes, or with hold perhaps one more.
    pub fn solve(&mut self, gaps: Gaps, queue: Queue) -> Option<Vec<PlacedShape>> {
        if self.nodes.len() > MAX_NODES {
            self.nodes.clear();
            self.edges.clear();
            self.places.clear();
            self.root = None;
        }
        let stock = queue.stock();
        let root = match self.root {
            Some((same_gaps, same_stock, root)) if (same_gaps, same_stock) == (gaps, stock) => root,
            _ => self.tiling.exists(gaps, stock).then(|| self.node(gaps, stock)),
        };
        self.root = Some((gaps, stock, root));
        let mut steps = self.steps_from(root?, queue)?;
        steps.reverse();
        Some(steps)
    }

    /// The last step comes first.
    fn steps_from(&mut self, place: u32, queue: Queue) -> Option<Vec<PlacedShape>> {
        let node = &self.nodes[place as usize];
        if node.gaps == Gaps::NONE {
            return Some(Vec::new());
        }
        let queue = if self.hold { queue.sorted_for_hold() } else { queue };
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

    #[inline(always)]
    fn edges_of(&mut self, place: u32, shape: Shape) -> Range<u32> {
        let node = &self.nodes[place as usize];
        match (node.first_edges[shape as usize], node.edge_counts[shape as usize]) {
            (_, UNTRIED) => self.add_edges(place, shape),
            (first, count) => first..first + u32::from(count),
        }
    }

    /// The tidiest stack comes first, since it is the likeliest to work and the easiest to play.
    fn add_edges(&mut self, place: u32, shape: Shape) -> Range<u32> {
        let node = &self.nodes[place as usize];
        let (gaps, stock, start) = (node.gaps, node.stock.without(shape), self.edges.len());
        // Most placements are straight drops, so the moves are found only when a tuck or a spin could matter.
        let (covered, mut moves) = (gaps.covered(), None);
        for mask in ShapeMask::all_of(shape) {
            for shift in bits(mask.resting(gaps)) {
                let cells = mask.cells << shift;
                let next = gaps.filled(cells);
                if !self.tiling.exists(next, stock) {
                    continue;
                }
                let find_moves = || Moves::find(&gaps.board(), shape, self.movement);
                if cells & covered == 0 || moves.get_or_insert_with(find_moves).reaches(mask.piece(shift)) {
                    let next = self.node(next, stock);
                    self.edges.push(next);
                }
            }
        }
        self.edges[start..].sort_by_key(|&next| self.nodes[next as usize].gaps.covered().count_ones());
        let edges = start as u32..self.edges.len() as u32;
        let node = &mut self.nodes[place as usize];
        // A shape lies in at most four ways in each of sixty cells.
        (node.first_edges[shape as usize], node.edge_counts[shape as usize]) = (edges.start, edges.len() as u8);
        edges
    }

    fn node(&mut self, gaps: Gaps, stock: Stock) -> u32 {
        *self.places.entry((gaps, stock)).or_insert_with(|| {
            self.nodes.push(Node {
                gaps,
                stock,
                first_edges: [0; 7],
                edge_counts: [UNTRIED; 7],
                failed: Queue::default(),
            });
            self.nodes.len() as u32 - 1
        })
    }

    /// The placements that make these steps, each with the best spin that it can have.
    pub fn placements(&self, mut gaps: Gaps, steps: &[PlacedShape]) -> Vec<Placement> {
        let placement = |&(shape, next): &PlacedShape| {
            let board = gaps.board();
            let mut ways = moves::placements(&board, shape, self.movement);
            ways.retain(|way| gaps.after(way.piece) == Some(next));
            gaps = next;
            let easiest = ways.into_iter().min_by_key(|way| (board.covers(way.piece), Reverse(way.spin)));
            easiest.expect("a placement made this step")
        };
        steps.iter().map(placement).collect()
    }
}
