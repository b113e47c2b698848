//! Expectimax: the best placement of each shape, averaged over the shapes that may be dealt after it.

use std::cmp::Reverse;

use arrayvec::ArrayVec;

use super::network::{self, Values};
use super::stack::{MOST_PLACEMENTS, Stack};
use super::stage::{Stage, Stages};
use crate::engine::board::column_height;
use crate::engine::simd::accelerated;
use crate::game::retro::{ODDS_TOTAL, odds};
use crate::game::{Piece, Shape};

/// A placement that looks worse than the best by more points than this, times the multiplier, isn't followed.
const MARGIN: i32 = 300;

/// How many placements are followed for each piece, from the one in play on. One more piece is placed after those.
#[derive(Clone, Copy, Debug)]
pub struct Effort(pub &'static [usize]);

impl Effort {
    /// The two pieces in sight.
    pub const GLANCE: Effort = Effort(&[4]);
    /// And one that is not.
    pub const QUICK: Effort = Effort(&[5, 3]);
    /// And two.
    pub const FULL: Effort = Effort(&[5, 3, 2]);
}

/// A placement made, and what the network says of it.
#[derive(Clone, Copy)]
struct Node {
    stack: Stack,
    lines: u32,
    /// For its own clear.
    points: i32,
    values: Values,
}

impl Node {
    #[inline(always)]
    fn seen(&self, next: Shape) -> i32 {
        self.points + self.values[next as usize]
    }
}

/// A moment in a game, as its player sees it.
#[derive(Clone, Debug)]
pub struct Search {
    stages: Stages,
    odds: [Values; Shape::ALL.len()],
    stack: Stack,
    lines: u32,
    preview: Shape,
    /// Whether a stack is also valued as its mirror image.
    mirrors: bool,
}

impl Search {
    pub fn new(stages: Stages, stack: Stack, lines: u32, preview: Shape) -> Search {
        Search { stages, odds: Shape::ALL.map(odds), stack, lines, preview, mirrors: false }
    }

    /// The network has learnt to keep its well on the right, and would give up one on the left. Where a player has that
    /// and an I can get there, a stack is worth as much as its mirror image.
    pub fn for_either_well(self) -> Search {
        let heights = self.stack.0.map(column_height);
        let reaches_wall = |piece: &Piece| piece.cells().iter().all(|&(x, _)| x == 0);
        let is_in_reach = || self.stack.placements(Shape::I, self.stage()).iter().any(reaches_wall);
        Search { mirrors: heights[1..].iter().all(|&height| heights[0] < height) && is_in_reach(), ..self }
    }

    pub fn stage(&self) -> &Stage {
        self.stages.at(self.lines)
    }

    /// The points that a placement and the rest of the game bring. With no effort, that is as it looks at once.
    pub fn worth(&self, piece: Piece, effort: Option<Effort>) -> i32 {
        let node = self.node(&self.stack, self.lines, piece);
        match effort {
            Some(Effort([_, deeper @ ..])) => self.foreseen(&node, self.preview, deeper),
            _ => node.seen(self.preview),
        }
    }

    /// Where the preview goes after this placement, while the shape after it is not yet seen.
    pub fn reply(&self, piece: Piece) -> Option<Piece> {
        let Node { stack, lines, .. } = self.node(&self.stack, self.lines, piece);
        stack.placements(self.preview, self.stages.at(lines)).into_iter().max_by_key(|&reply| {
            let node = self.node(&stack, lines, reply);
            let shapes = Shape::ALL.into_iter().zip(self.odds[self.preview as usize]);
            shapes.map(|(next, odds)| i64::from(odds) * i64::from(node.seen(next))).sum::<i64>()
        })
    }

    /// These placements as indices, best first. Each has a bias, in points, that is added to its worth.
    pub fn ranking(&self, options: &[(Piece, i32)], effort: Effort) -> Vec<usize> {
        let nodes: Vec<Node> = options.iter().map(|&(piece, _)| self.node(&self.stack, self.lines, piece)).collect();
        let seen = |index: usize| nodes[index].seen(self.preview) + options[index].1;
        let mut order: Vec<usize> = (0..options.len()).collect();
        order.sort_by_key(|&index| Reverse(seen(index)));
        let (Some(&best), [width, deeper @ ..]) = (order.first(), effort.0) else { return order };
        let least = seen(best) - 2 * MARGIN * self.stage().multiplier;
        let followed = order.iter().take(*width).take_while(|&&index| seen(index) >= least).count();
        if followed > 1 {
            let foreseen = |index: usize| self.foreseen(&nodes[index], self.preview, deeper) + options[index].1;
            order[..followed].sort_by_cached_key(|&index| Reverse(foreseen(index)));
        }
        order
    }

    #[inline(always)]
    fn node(&self, stack: &Stack, lines: u32, piece: Piece) -> Node {
        let (stack, cleared) = stack.with(piece);
        let stage = self.stages.at(lines + cleared);
        let mut values = network::values(&stack, stage);
        if self.mirrors {
            values = either_way(values, stack, stage);
        }
        Node { stack, lines: lines + cleared, points: stage.points(cleared), values }
    }

    /// The points that a node and the rest of the game bring, if `shape` is placed next.
    fn foreseen(&self, node: &Node, shape: Shape, widths: &[usize]) -> i32 {
        let stage = self.stages.at(node.lines);
        let mut children = ArrayVec::<Node, MOST_PLACEMENTS>::new();
        accelerated(
            #[inline(always)]
            || {
                for piece in node.stack.placements(shape, stage) {
                    children.push(self.node(&node.stack, node.lines, piece));
                }
            },
        );
        let mut total = 0;
        for (next, odds) in Shape::ALL.into_iter().zip(self.odds[shape as usize]) {
            let best = self.best(&children, next, widths, MARGIN * stage.multiplier);
            total += i64::from(odds) * i64::from(best.unwrap_or(stage.par - stage.stake));
        }
        node.points + (total / i64::from(ODDS_TOTAL)) as i32
    }

    /// `None` if there is no placement, which is a top out.
    fn best(&self, nodes: &[Node], next: Shape, widths: &[usize], margin: i32) -> Option<i32> {
        let seen = nodes.iter().map(|node| node.seen(next)).max()?;
        let [width, deeper @ ..] = widths else { return Some(seen) };
        let mut near: ArrayVec<&Node, MOST_PLACEMENTS> =
            nodes.iter().filter(|node| node.seen(next) >= seen - margin).collect();
        near.sort_by_key(|node| Reverse(node.seen(next)));
        near.iter().take(*width).map(|node| self.foreseen(node, next, deeper)).max()
    }
}

/// The better of a stack's own values and those of its mirror image.
fn either_way(own: Values, mut stack: Stack, stage: &Stage) -> Values {
    stack.0.reverse();
    let mirrored = accelerated(
        #[inline(always)]
        || network::values(&stack, stage),
    );
    Shape::ALL.map(|shape| own[shape as usize].max(mirrored[shape.mirrored() as usize]))
}
