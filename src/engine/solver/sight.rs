//! A perfect clear with the pieces that a player can see.

use std::cmp::Reverse;

use super::count::MAX_PIECES;
use super::gaps::{Gaps, MAX_LINES};
use super::queue::Queue;
use super::search::Solver;
use crate::engine::board::Board;
use crate::engine::movegen::moves::{self, Movement, Turns};
use crate::game::{Game, PREVIEW, Placement, Position, Shape};

/// Whether hold may be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HoldState {
    Free,
    /// Not until the piece in play has locked.
    Spent,
    Absent,
}

/// What a player sees of a position, and may do in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sight {
    /// How many of the shapes to come, up to [`PREVIEW`].
    pub preview: usize,
    pub hold: HoldState,
    pub turns: Turns,
}

impl Sight {
    /// That of a new piece in most modes.
    pub const FULL: Sight = Sight { preview: PREVIEW, hold: HoldState::Free, turns: Turns::QuarterAndHalf };

    pub fn of(game: &Game) -> Sight {
        let hold = match (game.rules().hold, game.can_hold()) {
            (false, _) => HoldState::Absent,
            (true, false) => HoldState::Spent,
            (true, true) => HoldState::Free,
        };
        Sight { preview: game.next().count(), hold, ..Sight::FULL }
    }
}

/// The perfect clear of the fewest pieces, and at most six lines, that the held piece and those in sight can make.
///
/// Each placement is in the matrix as the ones before leave it, and takes a hold if its shape is not the one in play,
/// as [`Position::place`] has it. Gravity is not counted. A matrix with a full row has none. Under pending garbage a
/// line is given only if it clears before any rises, and another that would may be missed.
pub fn in_sight(position: &Position, sight: Sight) -> Option<Vec<Placement>> {
    in_sight_starting(position, sight, |_| true)
}

/// [`in_sight`], among the lines whose first placement is allowed. That is given as its canonical piece.
pub fn in_sight_starting(
    position: &Position,
    sight: Sight,
    allowed: impl Fn(Placement) -> bool,
) -> Option<Vec<Placement>> {
    if position.matrix().height() > MAX_LINES as usize {
        return None;
    }
    let board = Board::of(position.matrix());
    if board.full_rows() != 0 {
        return None;
    }
    let in_play = position.queue().next()?;
    let has_hold = sight.hold != HoldState::Absent;
    let mut shapes: Vec<_> = position.queue().take(1 + sight.preview.min(PREVIEW)).collect();
    if has_hold && let Some(held) = position.hold() {
        shapes.insert(1, held);
    }
    let may_start =
        |first: Placement| (sight.hold == HoldState::Free || first.piece.shape == in_play) && allowed(first);

    let movement = Movement::new(position.ruleset(), sight.turns);
    let mut solver = Solver::new(has_hold, movement);
    for gaps in (1..=MAX_LINES).filter_map(|lines| Gaps::of(&board, lines)) {
        if gaps.pieces() > shapes.len() {
            break;
        }
        let queue = Queue::of(&shapes[..shapes.len().min(gaps.pieces() + usize::from(has_hold))]);
        if solver.solve(gaps, queue).is_none() {
            continue;
        }
        let mut firsts = Vec::new();
        for (shape, rest) in queue.choices(has_hold).into_iter().flatten() {
            let placements = moves::placements(&board, shape, movement).into_iter().filter(|&first| may_start(first));
            firsts.extend(placements.filter_map(|first| Some((first, gaps.after(first.piece)?, rest))));
        }
        firsts.sort_by_key(|&(first, next, _)| {
            (board.covers(first.piece), next.covered().count_ones(), Reverse(first.spin))
        });
        for (first, next, rest) in firsts {
            let Some(steps) = solver.solve(next, rest) else { continue };
            let line = [vec![first], solver.placements(next, &steps)].concat();
            if outruns_garbage(position, &line) {
                return Some(line);
            }
        }
    }
    None
}

/// The perfect clear of the fewest pieces, and of at most so many, by shapes that are all known. A held one is the first.
pub fn with_shapes(board: &Board, shapes: &[Shape], most: usize, movement: Movement) -> Option<Vec<Placement>> {
    let mut solver = Solver::new(true, movement);
    let all = (1..=MAX_LINES).filter_map(|lines| Gaps::of(board, lines));
    all.take_while(|gaps| gaps.pieces() <= most.min(MAX_PIECES).min(shapes.len())).find_map(|gaps| {
        let steps = solver.solve(gaps, Queue::of(&shapes[..shapes.len().min(gaps.pieces() + 1)]))?;
        Some(solver.placements(gaps, &steps))
    })
}

fn outruns_garbage(position: &Position, line: &[Placement]) -> bool {
    let mut position = position.clone();
    line.iter().all(|&placement| position.place(placement).risen == 0)
}
