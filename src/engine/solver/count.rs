//! How many of a set's queues have a perfect clear.

use std::ops::ControlFlow;

use super::gaps::{Gaps, MAX_LINES};
use super::queue::Queue;
use super::queue_set::QueueSet;
use super::search::{PlacedShape, Solver};
use crate::engine::board::Board;
use crate::engine::movegen::moves::Movement;
use crate::game::{Matrix, Placement, WIDTH};

/// The most pieces that a perfect clear may take.
pub const MAX_PIECES: usize = 10;

/// Most searches take less time than a look at the clock.
const SEARCHES_A_REPORT: u64 = 16;

/// The most queues that are searched. Those that differ only in pieces too late to be placed are one.
pub const fn max_queues(lines: u32) -> u64 {
    // The first is room for a bag and four more pieces. Each queue takes several times as long on a taller board.
    if lines <= 4 { 5_000_000 } else { 500_000 }
}

/// What counts as a perfect clear.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Conditions {
    /// Exactly so many are cleared, and no cell is placed above them. Rows that are full already count.
    pub lines: u32,
    pub hold: bool,
    pub movement: Movement,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Count {
    pub solvable: u64,
    pub total: u64,
    /// For the first solvable queue, from the matrix without its full rows.
    pub solution: Option<Vec<Placement>>,
    /// Why no queue could be solvable, if that takes no search to see.
    pub obstacle: Option<Obstacle>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Height(usize),
    Cells(usize),
    Pieces(usize, usize),
}

/// A limit that a count would go past.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LimitError {
    Lines(u32),
    Pieces(usize),
    Queues { queues: u64, lines: u32 },
}

/// What a count comes upon on its way.
pub(super) enum Finding<'a> {
    /// So many queues of so many are settled.
    Progress(u64, u64),
    /// A queue that took a search of its own, and what gives its placements.
    Solved(Queue, &'a dyn Fn() -> Vec<Placement>),
    Failed(Queue),
}

/// Counts the solvable queues. Every few searches, `progress` is told how many of how many have been settled.
///
/// # Errors
///
/// Past a limit, before any search.
pub fn count(
    matrix: &Matrix,
    set: &QueueSet,
    conditions: Conditions,
    mut progress: impl FnMut(u64, u64),
) -> Result<Count, LimitError> {
    count_reporting(matrix, set, conditions, |finding| {
        if let Finding::Progress(settled, total) = finding {
            progress(settled, total);
        }
        ControlFlow::Continue(())
    })
}

/// Once `report` breaks off at a [`Finding::Progress`], the queues that are left count as unsolvable.
pub(super) fn count_reporting(
    matrix: &Matrix,
    set: &QueueSet,
    conditions: Conditions,
    mut report: impl FnMut(Finding) -> ControlFlow<()>,
) -> Result<Count, LimitError> {
    if !(1..=MAX_LINES).contains(&conditions.lines) {
        return Err(LimitError::Lines(conditions.lines));
    }
    let mut count = Count { total: set.total(), ..Count::default() };
    let gaps = match gaps_to_fill(matrix, set, conditions.lines) {
        Ok(gaps) => gaps,
        Err(obstacle) => return Ok(Count { obstacle: Some(obstacle), ..count }),
    };
    let pieces = gaps.pieces();
    if pieces > MAX_PIECES {
        return Err(LimitError::Pieces(pieces));
    }
    let length = pieces + usize::from(conditions.hold);
    let queues = set.count_beginnings(length);
    if queues > max_queues(conditions.lines) {
        return Err(LimitError::Queues { queues, lines: conditions.lines });
    }

    let (mut solver, mut orders) = (Solver::new(conditions.hold, conditions.movement), Orders::new());
    let (mut settled, mut searches) = (0, 0u64);
    let mut latest: Option<(Queue, bool)> = None;
    let mut is_stopped = false;
    set.for_each_beginning(length, |dealt, weight| {
        if is_stopped {
            return;
        }
        settled += weight;
        // With hold the first two pieces may come either way round, and such twins follow each other.
        let queue = if conditions.hold { dealt.sorted_for_hold() } else { dealt };
        let is_solvable = match latest {
            Some((twin, is_solvable)) if twin == queue => is_solvable,
            _ if conditions.hold && orders.one_is_open_to(queue, 0, pieces) => true,
            _ => {
                let steps = solver.solve(gaps, queue);
                if let Some(steps) = &steps {
                    count.solution.get_or_insert_with(|| solver.placements(gaps, steps));
                    _ = report(Finding::Solved(dealt, &|| solver.placements(gaps, steps)));
                    if conditions.hold {
                        orders.add(steps);
                    }
                }
                if searches.is_multiple_of(SEARCHES_A_REPORT) {
                    is_stopped = report(Finding::Progress(settled, count.total)).is_break();
                }
                searches += 1;
                steps.is_some()
            }
        };
        latest = Some((queue, is_solvable));
        if is_solvable {
            count.solvable += weight;
        } else {
            _ = report(Finding::Failed(dealt));
        }
    });
    Ok(count)
}

fn gaps_to_fill(matrix: &Matrix, set: &QueueSet, lines: u32) -> Result<Gaps, Obstacle> {
    if matrix.height() > lines as usize {
        return Err(Obstacle::Height(matrix.height()));
    }
    let filled: u32 = matrix.row_bits().iter().map(|row| row.count_ones()).sum();
    let gaps = Gaps::of(&Board::of(matrix), lines).ok_or(Obstacle::Cells(lines as usize * WIDTH - filled as usize))?;
    if gaps.pieces() > set.length() {
        return Err(Obstacle::Pieces(gaps.pieces(), set.length()));
    }
    Ok(gaps)
}

/// The orders of placing that are known to work, as a trie in which 0 is no branch. Hold lets many queues play the
/// same order, so most need no search of their own.
struct Orders(Vec<[u32; 7]>);

impl Orders {
    fn new() -> Orders {
        Orders(vec![[0; 7]])
    }

    fn add(&mut self, steps: &[PlacedShape]) {
        /// Past so many, queues are searched instead.
        const MAX_NODES: usize = 1_000_000;
        if self.0.len() > MAX_NODES {
            return;
        }
        let mut node = 0;
        for &(shape, _) in steps {
            if self.0[node][shape as usize] == 0 {
                self.0[node][shape as usize] = self.0.len() as u32;
                self.0.push([0; 7]);
            }
            node = self.0[node][shape as usize] as usize;
        }
    }

    /// Whether the queue can play the `left` pieces of an order from this node on.
    fn one_is_open_to(&self, queue: Queue, node: usize, left: usize) -> bool {
        queue.choices(true).into_iter().flatten().any(|(shape, rest)| {
            let next = self.0[node][shape as usize] as usize;
            next != 0 && (left == 1 || self.one_is_open_to(rest, next, left - 1))
        })
    }
}
