//! A start, a goal and some words, and the one function that judges an attempt.

use super::building::{self, NoOrder, Supply, cleared_rows};
use super::outline::Outline;
use super::target::{self, Found, Run, Target};
use crate::engine::board;
use crate::engine::moves::Turns;
use crate::engine::review::{self, Cells};
use crate::engine::{Aim, Graded};
use crate::game::{Chain, Game, Placement, Position, Shape, Start};

/// How many placements a search may judge between two frames.
const SEARCH_BUDGET: u32 = 30_000;

#[derive(Clone, Debug)]
pub struct Exercise {
    pub start: Start,
    pub goal: Goal,
    pub title: String,
    /// What to do, in a sentence or two.
    pub words: String,
}

#[derive(Clone, Debug)]
pub enum Goal {
    /// One placement that review would not fault, in the game as it stood when a reviewed piece appeared.
    GoodMove { reviewed: Box<Graded>, game: Box<Game> },
    /// A piece on each outline, in any order.
    Fill(Vec<Outline>),
    /// Any line that meets the target with the start's queue and hold. `solution` is one that does.
    Reach { target: Target, solution: Vec<Placement> },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Judgement {
    /// It is right so far.
    Open,
    Solved {
        words: String,
    },
    /// The last placement was wrong, and these cells of the matrix before it show why.
    Wrong {
        words: String,
        marks: Cells,
    },
}

impl Exercise {
    /// Another try at a placement. `game` is as it stood when the piece appeared.
    pub fn retry(reviewed: &Graded, game: &Game, title: String) -> Exercise {
        let position = &reviewed.position;
        let mut start = Start::default();
        (start.board, start.queue, start.hold) =
            (Some(position.matrix().clone()), position.queue().collect(), position.hold());
        let mut words = match &reviewed.reason {
            Some(reason) => format!("In the game, your placement {reason}. Find a better one."),
            None => "Find a good placement.".into(),
        };
        // These count in the verdict, and the table can't show them.
        if position.pending_rows() > 0 {
            words += &format!(" Garbage is about to rise by {}.", position.pending_rows());
        }
        if position.chain().back_to_back && Aim::under(game.rules()) == Aim::Spins {
            words += " Back-to-back is on.";
        }
        let goal = Goal::GoodMove { reviewed: Box::new(reviewed.clone()), game: Box::new(game.clone()) };
        Exercise { start, goal, title, words }
    }

    pub fn allows_hold(&self) -> bool {
        match &self.goal {
            Goal::GoodMove { game, .. } => game.can_hold(),
            Goal::Fill(_) | Goal::Reach { .. } => true,
        }
    }

    /// How many pieces there are to place, if the start's are all.
    pub fn supply(&self) -> Option<usize> {
        let Start { queue, hold, .. } = &self.start;
        matches!(self.goal, Goal::Reach { .. }).then(|| queue.len() + usize::from(hold.is_some()))
    }

    /// Judges the placements made so far, of which all but the last were right.
    pub fn judge(&self, attempt: &[Placement]) -> Judgement {
        let Some((&last, earlier)) = attempt.split_last() else { return Judgement::Open };
        match &self.goal {
            Goal::GoodMove { reviewed, game } => {
                of_grade(review::judge_retry(reviewed, game, Aim::under(game.rules()), last))
            }
            Goal::Fill(_) => {
                let wrong = |words: &str| Judgement::Wrong { words: words.into(), marks: Vec::new() };
                if !self.outlines(earlier).contains(&Outline::of(last.piece)) {
                    return wrong("That piece is not on an outline of its own.");
                }
                let (position, outlines) = self.after(attempt);
                if outlines.is_empty() {
                    return Judgement::Solved { words: "Every piece is in its place.".into() };
                }
                if building::order(&position, &outlines, Supply::Dealt) == Err(NoOrder::Impossible) {
                    return wrong("That is its place, but not yet: the rest could no longer be built.");
                }
                Judgement::Open
            }
            Goal::Reach { target, solution } => {
                let run = Run::along(&self.start, attempt);
                if target.is_met(&run) {
                    return Judgement::Solved { words: target.achievement(&run) };
                }
                if self.way_on(target, solution, attempt) != Found::Impossible {
                    return Judgement::Open;
                }
                let shaded = Run::along(&self.start, earlier).board.shaded_by(last.piece);
                let marks = if target.holes.is_some() { cells_of(&shaded) } else { Vec::new() };
                Judgement::Wrong { words: target.shortfall(&run), marks }
            }
        }
    }

    /// Those that are still to be filled after these placements, where they lie by then.
    pub fn outlines(&self, attempt: &[Placement]) -> Vec<Outline> {
        self.after(attempt).1
    }

    /// A way to finish after these placements, if there is one.
    pub fn solution(&self, attempt: &[Placement]) -> Option<Vec<Placement>> {
        match &self.goal {
            Goal::GoodMove { reviewed, .. } => Some(vec![reviewed.best]),
            Goal::Fill(_) => {
                let (position, outlines) = self.after(attempt);
                building::order(&position, &outlines, Supply::Dealt).ok()
            }
            Goal::Reach { target, solution } => match self.way_on(target, solution, attempt) {
                Found::Line(line) => Some(line),
                Found::Impossible | Found::GaveUp => None,
            },
        }
    }

    /// The rest of the known solution if the attempt has kept to it, and otherwise what a short search finds.
    fn way_on(&self, target: &Target, solution: &[Placement], attempt: &[Placement]) -> Found {
        let run = Run::along(&self.start, attempt);
        if let Some((known, rest)) = solution.split_at_checked(attempt.len())
            && Run::along(&self.start, known) == run
        {
            return Found::Line(rest.to_vec());
        }
        target::search(target, run, Turns::QuarterAndHalf, SEARCH_BUDGET)
    }

    fn after(&self, attempt: &[Placement]) -> (Position, Vec<Outline>) {
        let Start { board, queue, hold, .. } = &self.start;
        // Some piece follows the queue, for which the held one can be swapped.
        let queue = queue.iter().copied().chain([Shape::I]);
        let mut position = Position::new(board.clone().unwrap_or_default(), *hold, queue, Chain::default());
        let mut outlines = if let Goal::Fill(outlines) = &self.goal { outlines.clone() } else { Vec::new() };
        for &placement in attempt {
            outlines.retain(|&outline| outline != Outline::of(placement.piece));
            let rows = cleared_rows(&position.place(placement));
            outlines.iter_mut().for_each(|outline| *outline = outline.after_clearing(&rows));
        }
        (position, outlines)
    }
}

fn cells_of(board: &board::Board) -> Cells {
    (0..).zip(board.columns).flat_map(|(x, rows)| board::bits(rows.into()).map(move |y| (x, y as i8))).collect()
}

fn of_grade(graded: Graded) -> Judgement {
    if !graded.passes() {
        let words = graded.why.unwrap_or_else(|| "There is a better placement.".into());
        return Judgement::Wrong { words, marks: graded.played_marks };
    }
    let is_advised = graded.best == graded.played;
    let plain = if is_advised { "That is the engine's choice too." } else { "That is a good placement." };
    Judgement::Solved { words: graded.praise.unwrap_or_else(|| plain.into()) }
}
