//! All the queues of one or more patterns, each counted once.
//!
//! Patterns may overlap, and may stand for more queues than can be listed. So the set is a graph with a layer for each
//! piece, in which every path is one queue. A node is how far each pattern that still fits has got.

use std::collections::HashMap;
use std::str::FromStr;

use super::pattern::{Pattern, PatternError};
use super::queue::Queue;
use crate::engine::board::bits;
use crate::formats::finder;
use crate::game::Shape;
use crate::history::text::excerpt;

/// The most queues in a set. Programs that read JSON numbers as floats still read this one exactly.
pub const MAX_TOTAL: u64 = 1_000_000_000_000_000;
/// The most that the patterns of all nodes may add up to. A list of plain queues takes one for each piece.
const MAX_WORK: usize = 2_000_000;

/// Why a text gives no queues.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum QueueSetError {
    Empty,
    Pattern(String, PatternError),
    Length { text: String, length: usize, first: usize },
    TooMany,
    TooIntricate,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct QueueSet {
    /// The first has only the root, and the last has the ends of the queues.
    layers: Vec<Vec<Node>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Node {
    /// Where in the next layer each shape leads.
    next: [Option<u32>; Shape::ALL.len()],
    /// In how many ways a queue can go on from here.
    endings: u64,
}

/// A pattern that fits a queue so far, by its index, and the shapes that its current part has drawn.
type Fit = (u32, u8);

impl FromStr for QueueSet {
    type Err = QueueSetError;

    /// Patterns stand on lines of their own or are joined by `;`, and a `#` starts a remark.
    fn from_str(text: &str) -> Result<QueueSet, QueueSetError> {
        let mut patterns: Vec<Pattern> = Vec::new();
        for line in finder::lines(text) {
            let quiz = finder::quiz_pattern(line);
            let line = quiz.as_deref().or(line.split('#').next()).unwrap_or_default();
            for text in line.split(';').map(|text| text.trim().trim_matches(['\'', '"'])) {
                let shown = || excerpt(text, 40);
                let pattern: Pattern = text.parse().map_err(|error| QueueSetError::Pattern(shown(), error))?;
                let length = pattern.length();
                match patterns.first().map(Pattern::length) {
                    _ if length == 0 => {}
                    Some(first) if first != length => {
                        return Err(QueueSetError::Length { text: shown(), length, first });
                    }
                    _ => patterns.push(pattern),
                }
            }
        }
        QueueSet::of(&patterns)
    }
}

impl QueueSet {
    fn of(patterns: &[Pattern]) -> Result<QueueSet, QueueSetError> {
        let length = patterns.first().ok_or(QueueSetError::Empty)?.length();
        let mut fits: Vec<Vec<Fit>> = vec![(0..patterns.len() as u32).map(|index| (index, 0)).collect()];
        let (mut layers, mut work) = (Vec::new(), 0);
        for place in 0..length {
            let mut found: HashMap<Vec<Fit>, u32> = HashMap::new();
            let mut layer = Vec::new();
            for fits in &fits {
                let next = Shape::ALL.map(|shape| {
                    let draw =
                        |&(index, drawn): &Fit| Some((index, patterns[index as usize].draw(place, drawn, shape)?));
                    let after: Vec<Fit> = fits.iter().filter_map(draw).collect();
                    let new = found.len() as u32;
                    work += after.len();
                    (!after.is_empty()).then(|| *found.entry(after).or_insert(new))
                });
                if work > MAX_WORK {
                    return Err(QueueSetError::TooIntricate);
                }
                layer.push(Node { next, endings: 0 });
            }
            layers.push(layer);
            fits = vec![Vec::new(); found.len()];
            found.into_iter().for_each(|(after, index)| fits[index as usize] = after);
        }
        layers.push(vec![Node { endings: 1, ..Node::default() }; fits.len()]);
        for place in (0..length).rev() {
            let (earlier, later) = layers.split_at_mut(place + 1);
            for node in &mut earlier[place] {
                let endings = node.branches().map(|(_, index)| later[0][index].endings);
                node.endings = endings.fold(0, u64::saturating_add);
            }
        }
        let set = QueueSet { layers };
        if set.total() > MAX_TOTAL { Err(QueueSetError::TooMany) } else { Ok(set) }
    }

    /// How many pieces each queue has.
    pub fn length(&self) -> usize {
        self.layers.len() - 1
    }

    /// How many queues there are.
    pub fn total(&self) -> u64 {
        self.layers[0][0].endings
    }

    /// The same queues, each with this shape before it.
    pub fn behind(mut self, shape: Shape) -> QueueSet {
        let next = Shape::ALL.map(|first| (first == shape).then_some(0));
        self.layers.insert(0, vec![Node { next, endings: self.total() }]);
        self
    }

    /// The queue with this index, which is below [`QueueSet::total`].
    pub fn queue(&self, mut index: u64) -> Vec<Shape> {
        let (mut node, mut shapes) = (self.layers[0][0], Vec::new());
        for layer in &self.layers[1..] {
            for (shape, next) in node.branches() {
                if index < layer[next].endings {
                    node = layer[next];
                    shapes.push(shape);
                    break;
                }
                index -= layer[next].endings;
            }
        }
        shapes
    }

    /// How many different beginnings of this length there are.
    pub(super) fn count_beginnings(&self, length: usize) -> u64 {
        let mut ways = vec![1];
        for pair in self.layers.windows(2).take(length) {
            let mut next = vec![0; pair[1].len()];
            for (node, ways) in pair[0].iter().zip(ways) {
                node.branches().for_each(|(_, index)| next[index] += ways);
            }
            ways = next;
        }
        ways.into_iter().sum()
    }

    /// Visits the queues cut to a length that fits a [`Queue`], each with how many begin so. Those that end alike come
    /// together, which spares the solver most of its work, so the graph is walked backwards.
    pub(super) fn for_each_beginning(&self, length: usize, mut visit: impl FnMut(Queue, u64)) {
        let layers = &self.layers[..=length.min(self.length())];
        let mut ways_in = Vec::new();
        for pair in layers.windows(2) {
            let mut layer = vec![WaysIn::default(); pair[1].len()];
            for (from, node) in pair[0].iter().enumerate() {
                for (shape, to) in node.branches() {
                    layer[to].shapes |= 1 << shape as u8;
                    layer[to].edges.push((shape, from));
                }
            }
            ways_in.push(layer);
        }
        let mut stack = layers[layers.len() - 1].iter().map(|node| node.endings).enumerate().collect();
        prepend(&ways_in, Queue::default(), &mut stack, 0, &mut visit);
    }
}

/// The edges that lead to a node.
#[derive(Clone, Default)]
struct WaysIn {
    /// A bit for each shape among them.
    shapes: u64,
    /// Each with its node in the layer before.
    edges: Vec<(Shape, usize)>,
}

/// Puts each choice of earlier pieces before `end`. The `stack` holds, from `top` on, the nodes from which `end` can be
/// followed, each with how many queues go on after that.
fn prepend(
    ways_in: &[Vec<WaysIn>],
    end: Queue,
    stack: &mut Vec<(usize, u64)>,
    top: usize,
    visit: &mut impl FnMut(Queue, u64),
) {
    let Some((layer, earlier)) = ways_in.split_last() else { return visit(end, stack[top].1) };
    let height = stack.len();
    let shapes = stack[top..].iter().fold(0, |shapes, &(node, _)| shapes | layer[node].shapes);
    for shape in bits(shapes).map(|index| Shape::ALL[index as usize]) {
        for index in top..height {
            let (node, endings) = stack[index];
            stack.extend(layer[node].edges.iter().filter(|edge| edge.0 == shape).map(|&(_, from)| (from, endings)));
        }
        prepend(earlier, end.behind(shape), stack, height, visit);
        stack.truncate(height);
    }
}

impl Node {
    fn branches(self) -> impl Iterator<Item = (Shape, usize)> {
        Shape::ALL.into_iter().zip(self.next).filter_map(|(shape, index)| Some((shape, index? as usize)))
    }
}
