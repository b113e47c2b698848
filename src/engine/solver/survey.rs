//! A count with its details: the solutions that it took, and the queues that have none.

use std::ops::ControlFlow;

use super::count::{Conditions, Count, Finding, LimitError, MAX_PIECES, count_reporting};
use super::gaps::{Gaps, MAX_LINES};
use super::queue_set::QueueSet;
use crate::engine::board::Board;
use crate::engine::building::{Part, Site, part};
use crate::game::{Matrix, Placement, Shape};

/// No more solutions are kept, and no more queues that fail.
const MOST_KEPT: usize = 500;

#[derive(Clone, Debug)]
pub struct Solution {
    /// One queue that it solves.
    pub queue: Vec<Shape>,
    pub line: Vec<Placement>,
    /// The same pieces in one picture, in which no row clears.
    pub parts: Vec<Part>,
}

/// Its queues are cut to the pieces that can be used, so those that differ only later are one.
#[derive(Clone, Debug, Default)]
pub struct Survey {
    pub count: Count,
    pub queues: u64,
    /// How many of those fail.
    pub failures: u64,
    pub failing: Vec<Vec<Shape>>,
    /// No two make the same picture. Unless there are too many to keep, each solvable queue can play one of them.
    pub solutions: Vec<Solution>,
}

/// The numbers of lines that a perfect clear could take on this matrix, going by its cells alone.
pub fn possible_lines(matrix: &Matrix) -> Vec<u32> {
    let board = Board::of(matrix);
    let is_possible =
        |&lines: &u32| Gaps::of(&board, lines).is_some_and(|gaps| (1..=MAX_PIECES).contains(&gaps.pieces()));
    (1..=MAX_LINES).filter(is_possible).collect()
}

/// For a matrix with no full row. `progress` is told what share is done, and may stop it, which leaves it incomplete.
///
/// # Errors
///
/// Past a limit, before any search.
pub fn survey(
    matrix: &Matrix,
    set: &QueueSet,
    conditions: Conditions,
    progress: &dyn Fn(f64) -> ControlFlow<()>,
) -> Result<Survey, LimitError> {
    let (board, mut survey) = (Board::of(matrix), Survey::default());
    let count = count_reporting(matrix, set, conditions, |finding| {
        match finding {
            Finding::Progress(settled, total) => return progress(settled as f64 / total as f64),
            Finding::Solved(queue, line) if survey.solutions.len() < MOST_KEPT => {
                survey.add(board, queue.shapes(), line())
            }
            Finding::Solved(..) => {}
            Finding::Failed(queue) => {
                survey.failures += 1;
                survey.failing.extend((survey.failing.len() < MOST_KEPT).then(|| queue.shapes()));
            }
        }
        ControlFlow::Continue(())
    })?;
    let pieces = Gaps::of(&board, conditions.lines).map_or(0, Gaps::pieces);
    survey.failing.sort();
    Ok(Survey { count, queues: set.count_beginnings(pieces + usize::from(conditions.hold)), ..survey })
}

impl Survey {
    fn add(&mut self, board: Board, queue: Vec<Shape>, line: Vec<Placement>) {
        let mut site = Site::on(board);
        let in_picture = |placement: &Placement| {
            let columns = Board::of_piece(placement.piece).columns.map(|rows| part::in_diagram(rows, site.cleared));
            site.put(placement.piece);
            Part::plain(placement.piece.shape, Board { columns })
        };
        let parts: Vec<_> = line.iter().map(in_picture).collect();
        if !self.solutions.iter().any(|known| parts.iter().all(|part| known.parts.contains(part))) {
            self.solutions.push(Solution { queue, line, parts });
        }
    }
}
