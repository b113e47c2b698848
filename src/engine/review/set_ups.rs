//! Hindsight on T-spins. A set-up can look like a hole for longer than the search sees, but the game shows whether the
//! player knew better.

use super::decision::Decision;
use super::grade::Grade;
use crate::engine::board::{self, Board};
use crate::game::{Outcome, Piece, Spin};

/// How many placements a set-up may wait for its T: three bags.
const PATIENCE: usize = 21;
/// A hole that a T-spin's rows merely lie over was planned only if the spin comes within a bag.
const SOON: usize = 7;

/// The worst grade that the first of these placements can get, given the T-spins among the rest.
pub(super) fn worst_grade(decisions: &[Decision]) -> Grade {
    let Some((first, later)) = decisions.split_first() else { return Grade::Blunder };
    let piece = first.played.piece;
    let shaded = Board::of(first.position.matrix()).shaded_by(piece);
    let mut trace = Trace { cells: Board::of_piece(piece), shaded, is_clean: shaded == Board::default() };
    trace.follow(first);
    let mut worst = Grade::Blunder;
    for (waited, decision) in later.iter().enumerate().take(PATIENCE) {
        if decision.outcome.spin != Spin::None && decision.outcome.lines > 0 {
            worst = worst.min(trace.part_in(decision, waited));
        }
        trace.follow(decision);
    }
    worst
}

/// What is left of a placement as rows come and go.
#[derive(Clone, Copy)]
struct Trace {
    cells: Board,
    /// The cells that it covered, as long as they are empty.
    shaded: Board,
    /// Whether it covered none.
    is_clean: bool,
}

impl Trace {
    fn follow(&mut self, decision: &Decision) {
        self.shaded = self.shaded.without(&Board::of_piece(decision.played.piece));
        for marks in [&mut self.cells, &mut self.shaded] {
            marks.remove(cleared_rows(&decision.outcome));
            marks.columns = marks.columns.map(|column| column.unbounded_shl(decision.outcome.risen));
        }
    }

    /// The worst grade for the part that it plays in this T-spin.
    fn part_in(mut self, spin: &Decision, waited: usize) -> Grade {
        let (t, cleared) = (spin.played.piece, cleared_rows(&spin.outcome));
        let is_roof = self.shaded.meets(&Board::of_piece(t));
        let is_frame = borders(&self.cells, t);
        let is_in_rows = board::union(&self.cells.columns) & cleared != 0;

        let mut stack = Board::of(spin.position.matrix());
        let had_holes = self.shaded.meets(&stack.filled_in());
        stack.put(t);
        stack.remove(cleared);
        self.follow(spin);
        let opened_holes = had_holes && !self.shaded.meets(&stack.filled_in());
        let is_donation = opened_holes && is_in_rows && waited < SOON;
        if opened_holes && (is_roof || is_frame) {
            Grade::Good
        } else if is_roof || is_donation || self.is_clean && (is_frame || is_in_rows) {
            Grade::Inaccuracy
        } else {
            Grade::Blunder
        }
    }
}

fn cleared_rows(outcome: &Outcome) -> u32 {
    outcome.cleared.iter().fold(0, |rows, &(y, _)| rows | 1u32.unbounded_shl(y as u32))
}

/// Whether one of the cells is in the T's box or on top of it.
fn borders(cells: &Board, t: Piece) -> bool {
    let rows = 0b1111u32.unbounded_shl(t.y as u32) >> 1;
    (t.x - 1..=t.x + 1).filter_map(|x| cells.columns.get(x as usize)).any(|column| column & rows != 0)
}
