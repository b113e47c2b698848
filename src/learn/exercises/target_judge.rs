//! Judging a line that may meet its target in any way.

use super::judgement::{Judgement, Miss, Success};
use super::target::{self, Found, Run, Target};
use crate::engine::board::cells_of;
use crate::engine::movegen::moves::Turns;
use crate::engine::solver::MAX_PIECES;
use crate::game::{Placement, Start};

/// How many placements a search may judge between two frames.
const SEARCH_BUDGET: u32 = 30_000;
/// A perfect clear with more pieces than this to choose from is beyond that search, and is left to the solver.
const FEW_PIECES: usize = 6;

pub(super) struct TargetJudge<'a> {
    pub start: &'a Start,
    pub target: &'a Target,
    /// One line that is known to meet it.
    pub solution: &'a [Placement],
}

impl TargetJudge<'_> {
    pub fn judge(&self, attempt: &[Placement]) -> Judgement {
        let Some((last, earlier)) = attempt.split_last() else { return Judgement::Open };
        let run = Run::along(self.start, attempt);
        if self.target.is_met(&run) {
            return Judgement::Solved { how: Success::Met(self.target.conditions(&run)) };
        }
        if self.way_on(attempt) != Found::Impossible {
            return Judgement::Open;
        }
        let shaded = Run::along(self.start, earlier).board.shaded_by(last.piece);
        let marks = if self.target.holes.is_some() { cells_of(&shaded) } else { Vec::new() };
        let unmet = self.target.conditions(&run).into_iter().filter(|part| !part.is_met()).collect();
        let may_be_earlier = self.way_on(earlier) == Found::GaveUp;
        let why = match run.pieces_left() {
            _ if run.is_topped_out() => Miss::ToppedOut,
            0 => Miss::OutOfPieces { unmet, may_be_earlier },
            _ => Miss::DeadEnd { unmet, may_be_earlier },
        };
        Judgement::Wrong { why, marks }
    }

    /// A way to finish after these placements, if one is found.
    pub fn rest(&self, attempt: &[Placement]) -> Option<Vec<Placement>> {
        match self.way_on(attempt) {
            Found::Line(line) => Some(line),
            Found::Impossible | Found::GaveUp => None,
        }
    }

    /// The rest of the known solution if the attempt has kept to it, and otherwise what a short search finds.
    fn way_on(&self, attempt: &[Placement]) -> Found {
        let run = Run::along(self.start, attempt);
        if let Some((known, rest)) = self.solution.split_at_checked(attempt.len())
            && Run::along(self.start, known) == run
        {
            return Found::Line(rest.to_vec());
        }
        if *self.target == Target::perfect_clear() && Run::new(self.start).pieces_left() > FEW_PIECES {
            let line = run.perfect_clear(MAX_PIECES.saturating_sub(attempt.len()), Turns::QuarterAndHalf);
            return line.map_or(Found::Impossible, Found::Line);
        }
        target::search(self.target, run, Turns::QuarterAndHalf, SEARCH_BUDGET)
    }
}
