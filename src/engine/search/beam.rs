//! A plain beam search, a depth at a time, so that many guesses can go on from one beam.

use std::cmp::Reverse;
use std::collections::HashSet;

use foldhash::fast::FixedState;

use super::View;
use super::judge::{Arrival, Judge, Leaf};
use crate::engine::eval::weights::{Score, Weights};
use crate::game::Placement;

/// The best states that are so many placements on.
#[derive(Clone)]
pub(super) struct Beam {
    /// Best first.
    states: Vec<Arrival>,
    depth: usize,
    /// The score of the first state.
    best: Option<Score>,
    /// The best of any line that has reached the goal.
    finish: Option<Score>,
}

impl Beam {
    /// `None` if every line tops out.
    pub fn score(&self) -> Option<Score> {
        self.best.max(self.finish)
    }

    /// Pushes garbage rows with these holes under every state.
    pub fn raise(&mut self, holes: &[usize]) {
        for Arrival { state, .. } in &mut self.states {
            for &hole in holes {
                state.board.raise(1);
                state.board.columns[hole] &= !1;
                state.undug += 1;
            }
        }
    }
}

/// Takes beams a placement further.
pub(super) struct Stepper {
    judge: Judge,
    /// How many placements have been judged.
    pub judged: u64,
    /// These are kept between steps for their memory.
    placements: Vec<Placement>,
    leaves: Vec<Leaf>,
}

impl Stepper {
    pub fn new(view: &View, weights: &Weights) -> Stepper {
        Stepper { judge: Judge::new(view, weights.into()), judged: 0, placements: Vec::new(), leaves: Vec::new() }
    }

    /// Beams that were made so far must have used only the shapes that both views have.
    pub fn look_at(&mut self, view: View) {
        self.judge.view = view;
    }

    /// The beam of one first placement.
    pub fn start(&mut self, first: Placement) -> Beam {
        let root = Arrival { state: self.judge.view.state, earned: 0, passed: 0 };
        let finish = self.judge.judge(0, &root, 0, &[first]).map(|leaf| leaf.score);
        let leaf = self.judge.leaves.first();
        let states = leaf.iter().map(|&&leaf| self.judge.follow(0, root, leaf)).collect();
        Beam { states, depth: 1, best: leaf.map(|leaf| leaf.score), finish }
    }

    /// The best so many states that follow from a beam's.
    pub fn step(&mut self, beam: &Beam, width: usize) -> Beam {
        /// Different lines often reach one state, so more leaves are kept than there is room for.
        const SPARE: usize = 3;
        let (mut finish, mut bar) = (beam.finish, Score::MIN);
        let best_first = |leaf: &Leaf| Reverse(leaf.score);
        self.leaves.clear();
        for (parent, from) in (0..).zip(&beam.states) {
            self.placements.clear();
            self.judge.view.list(&from.state, beam.depth, &mut self.placements);
            self.judged += self.placements.len() as u64;
            finish = finish.max(self.judge.judge(beam.depth, from, parent, &self.placements).map(|leaf| leaf.score));
            self.leaves.extend(self.judge.leaves.iter().filter(|leaf| leaf.score > bar));
            if self.leaves.len() > 2 * SPARE * width {
                self.leaves.sort_by_key(best_first);
                self.leaves.truncate(SPARE * width);
                bar = self.leaves[SPARE * width - 1].score;
            }
        }
        self.leaves.sort_by_key(best_first);
        let mut seen = HashSet::with_capacity_and_hasher(width, FixedState::default());
        let follow = |&leaf: &Leaf| self.judge.follow(beam.depth, beam.states[leaf.parent as usize], leaf);
        let states = self.leaves.iter().map(follow).filter(|arrival| seen.insert(arrival.state)).take(width).collect();
        Beam { states, depth: beam.depth + 1, best: self.leaves.first().map(|leaf| leaf.score), finish }
    }
}
