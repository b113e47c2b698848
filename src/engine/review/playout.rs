//! A line played out on the real rules, so that review can say what happens in it.

use super::decision::Remaining;
use crate::engine::board::{Board, cells_of};
use crate::game::{BAG, Outcome, Piece, Placement, Position, Spin, WIDTH};
use crate::history::TurnRecord;

/// A roof stands for at most so many pieces before its T. That over a triple's deep slot may wait a whole bag more.
const USUAL_SET_UP: usize = 5;
pub(super) const LONGEST_SET_UP: usize = USUAL_SET_UP + BAG;
/// A roof may cover a shaft of any depth, but only so many cells in other columns.
const BESIDE_SHAFT: u32 = 2;
/// A placement that is made within so many pieces was only put off.
const SOON: usize = 3;

/// Cells as column and row.
pub type Cells = Vec<(i8, i8)>;

#[derive(Clone)]
pub(super) struct PlayoutStep {
    pub placement: Placement,
    pub outcome: Outcome,
    pub before: Board,
    pub after: Board,
}

impl PlayoutStep {
    /// One that was really played. The garbage that it let rise has no holes.
    pub fn of_turn(turn: &TurnRecord) -> PlayoutStep {
        let before = Board::of(turn.position.matrix());
        let mut after = before;
        after.put(turn.placement.piece);
        after.remove(after.full_rows());
        after.raise(turn.outcome.risen);
        PlayoutStep { placement: turn.placement, outcome: turn.outcome.clone(), before, after }
    }

    /// Its cells in the rows that it clears.
    pub fn filled_in_clear(&self) -> Cells {
        let is_cleared = |&(_, y): &(i8, i8)| self.outcome.cleared.iter().any(|&(row, _)| row == y);
        self.placement.piece.cells().into_iter().filter(is_cleared).collect()
    }

    pub fn is_t_spin(&self) -> bool {
        self.outcome.spin == Spin::Full && self.outcome.lines > 0
    }

    pub fn is_tuck(&self) -> bool {
        self.before.covers(self.placement.piece)
    }

    /// Whether it takes a rotation under cover, because no slide leads in from open sky.
    pub fn is_twist(&self) -> bool {
        let slides_out = |dx: i8| {
            let places = (0..).map(|steps| self.placement.piece.moved(dx * steps, 0));
            let is_inside = |piece: &Piece| piece.cells().iter().all(|(x, _)| (0..WIDTH as i8).contains(x));
            let mut free = places.take_while(|piece| is_inside(piece) && !self.before.meets(&Board::of_piece(*piece)));
            free.any(|piece| !self.before.covers(piece))
        };
        !slides_out(-1) && !slides_out(1)
    }

    /// Where these empty cells of the board before are afterwards, unless the piece filled them.
    pub fn carry(&self, cells: &Board) -> Board {
        let mut cells = cells.without(&Board::of_piece(self.placement.piece));
        cells.remove(self.outcome.cleared.iter().fold(0, |rows, &(y, _)| rows | 1u32.unbounded_shl(y as u32)));
        Board { columns: cells.columns.map(|column| column.unbounded_shl(self.outcome.risen)) }
    }

    /// Where these cells of the board afterwards were before. Those of garbage that has just risen were nowhere.
    pub fn carry_back(&self, cells: Cells) -> Cells {
        let lowered = cells.into_iter().map(|(x, y)| (x, y - self.outcome.risen as i8)).filter(|&(_, y)| y >= 0);
        let row_before = |y| self.outcome.cleared.iter().fold(y, |y, &(cleared, _)| y + i8::from(y >= cleared));
        lowered.map(|(x, y)| (x, row_before(y))).collect()
    }

    /// The open cells that it leaves covered, on the board afterwards.
    fn covered_after(&self) -> Board {
        let shaded = self.carry(&self.before.shaded_by(self.placement.piece));
        shaded.without(&shaded.without(&self.after.filled_in()))
    }

    /// The open cells that it leaves covered.
    pub fn covered(&self) -> Cells {
        self.carry_back(cells_of(&self.covered_after()))
    }

    /// The covered cells that it fills or opens.
    pub fn mended(&self) -> Cells {
        let still_covered = self.carry_back(cells_of(&self.after.holes()));
        cells_of(&self.before.holes()).into_iter().filter(|cell| !still_covered.contains(cell)).collect()
    }
}

/// At least one step.
#[derive(Clone)]
pub(super) struct Playout {
    pub steps: Vec<PlayoutStep>,
}

impl Playout {
    pub fn of(position: &Position, line: &[Placement]) -> Playout {
        let mut position = position.clone();
        let mut board = Board::of(position.matrix());
        let steps = line.iter().map(|&placement| {
            let outcome = position.place(placement);
            let before = std::mem::replace(&mut board, Board::of(position.matrix()));
            PlayoutStep { placement, outcome, before, after: board }
        });
        Playout { steps: steps.collect() }
    }

    pub fn first(&self) -> &PlayoutStep {
        &self.steps[0]
    }

    pub fn line(&self) -> Vec<Placement> {
        self.steps.iter().map(|step| step.placement).collect()
    }

    /// The first step of this kind, with its index.
    pub fn find(&self, is_wanted: impl Fn(&PlayoutStep) -> bool) -> Option<(usize, &PlayoutStep)> {
        self.steps.iter().enumerate().find(|(_, step)| is_wanted(step))
    }

    /// The step after which every cell that the first one covers is filled or open again.
    pub fn mend(&self) -> Option<(usize, &PlayoutStep)> {
        let mut covered = self.first().covered_after();
        self.steps.iter().enumerate().skip(1).find(|(_, step)| {
            covered = step.carry(&covered);
            !covered.meets(&step.after.filled_in())
        })
    }

    /// Whether what the first step covers is there for a later T-spin of two lines or more: the T goes under it, or
    /// clears it away. A T that is spun under it before its rows are full shows the same plan.
    pub fn builds_roof(&self) -> bool {
        let mut covered = self.first().covered_after();
        let depths = covered.columns.map(u32::count_ones);
        if depths.iter().sum::<u32>() > depths.into_iter().max().unwrap_or(0) + BESIDE_SHAFT {
            return false;
        }
        for (index, step) in self.steps.iter().enumerate().skip(1).take(LONGEST_SET_UP) {
            let left = step.carry(&covered);
            let is_opened = covered.meets(&step.before.filled_in()) && !left.meets(&step.after.filled_in());
            let filled = step.placement.piece.cells().iter().filter(|cell| cells_of(&covered).contains(cell)).count();
            let is_used = filled >= 3 || index <= USUAL_SET_UP && (is_opened || filled > 0);
            if is_used && step.outcome.spin == Spin::Full && step.outcome.lines != 1 {
                return true;
            }
            covered = left;
        }
        false
    }

    /// Whether the first piece lies in the rows of a T-spin that one of the next three makes, or over that T.
    pub fn serves_spin(&self) -> bool {
        let own = self.first().placement.piece.cells();
        let spins = self.steps.iter().enumerate().skip(1).take(3).filter(|(_, step)| step.is_t_spin());
        let mut cells = spins.flat_map(|(index, _)| self.cells_at_start(index));
        cells.any(|(x, y)| own.iter().any(|&(own_x, own_y)| own_y == y || (own_x, own_y) == (x, y + 1)))
    }

    /// The places of the few pieces after the first, on the board that the line starts from, until garbage rises.
    pub fn places_soon(&self) -> Vec<Cells> {
        let indices = (1..self.steps.len()).take(SOON).take_while(|&index| self.steps[index - 1].outcome.risen == 0);
        indices.map(|index| self.cells_at_start(index)).collect()
    }

    /// Where the cells of a step's piece are on the board that the line starts from.
    pub fn cells_at_start(&self, index: usize) -> Cells {
        let cells = self.steps[index].placement.piece.cells().to_vec();
        self.steps[..index].iter().rev().fold(cells, |cells, step| step.carry_back(cells))
    }

    /// The index of the step that reaches the goal.
    pub fn finish(&self, goal: Remaining) -> Option<usize> {
        let (wanted, count): (u32, fn(&Outcome) -> u32) = match goal {
            Remaining::Endless => return None,
            Remaining::Lines(lines) => (lines, |outcome| outcome.lines),
            Remaining::GarbageLines(lines) => (lines, Outcome::garbage_lines),
        };
        let mut cleared = 0;
        self.steps.iter().position(|step| {
            cleared += count(&step.outcome);
            cleared >= wanted
        })
    }
}
