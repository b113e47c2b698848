//! Positions from the engine's games in which a spike of garbage is on its way, and a few pieces can make the stack safe.

use std::fmt;
use std::sync::LazyLock;

use rand::Rng;
use rand::seq::IndexedRandom;

use super::exercises::{Exercise, Objective, Prompt, Target};
use super::{Mastery, notation};
use crate::game::{Incoming, Placement, Start};

/// The shortest defences take so many pieces, and the longest so many.
pub const PIECES: std::ops::RangeInclusive<usize> = 2..=5;
/// So many more of the latest tries must have gone well for a defence to take a piece more.
const SUCCESSES_A_PIECE: usize = 4;

/// As a line of text it is the incoming rows, their open column and the height, and then the [`notation`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spike {
    pub start: Start,
    /// What the stack must come down to, with the rows that are still to rise.
    pub height: u8,
    pub solution: Vec<Placement>,
}

pub fn all() -> &'static [Spike] {
    static ALL: LazyLock<Vec<Spike>> = LazyLock::new(|| {
        let lines = notation::entries(include_str!("../../assets/puzzles/spikes.txt"));
        lines.map(|line| Spike::parse(line).expect("the built-in spikes are well formed")).collect()
    });
    &ALL
}

/// One that takes more pieces the better the drill has been going. It is none of those that were `dealt`, while others
/// are left.
pub fn choose(record: &Mastery, dealt: &[&Spike], chance: &mut impl Rng) -> &'static Spike {
    let pieces = (PIECES.start() + record.successes() / SUCCESSES_A_PIECE).min(*PIECES.end());
    let distance = |spike: &Spike| (dealt.contains(&spike), spike.solution.len().abs_diff(pieces));
    let least = all().iter().map(distance).min();
    let nearest: Vec<_> = all().iter().filter(|spike| Some(distance(spike)) == least).collect();
    nearest.choose(chance).expect("there are spikes")
}

impl Spike {
    pub fn parse(line: &str) -> Option<Spike> {
        let fields: Vec<_> = line.split(' ').collect();
        let (&[rows, hole, height], rest) = fields.split_first_chunk()?;
        let (mut start, solution) = notation::parse(rest)?;
        start.incoming = Incoming { rows: rows.parse().ok()?, hole: hole.parse().ok()? };
        Some(Spike { start, height: height.parse().ok()?, solution })
    }

    pub fn target(&self) -> Target {
        Target { height: Some(self.height), ..Target::default() }
    }

    pub fn exercise(&self) -> Exercise {
        let goal = Objective::Target { target: self.target(), solution: self.solution.clone() };
        Exercise { start: self.start.clone(), goal, prompt: Prompt::Defence }
    }
}

impl fmt::Display for Spike {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Incoming { rows, hole } = self.start.incoming;
        write!(f, "{rows} {hole} {} ", self.height)?;
        notation::write(f, &self.start, &self.solution)
    }
}
