//! The lessons that teach what a puzzle asks for.

use super::{Puzzle, PuzzleTheme};
use crate::game::Spin;
use crate::learn::lessons::{self, LessonProgress};
use crate::learn::target::Run;

impl PuzzleTheme {
    /// The id of the lesson for it.
    pub fn lesson(self) -> &'static str {
        match self {
            PuzzleTheme::TSpin => "t-spin-roof",
            PuzzleTheme::TSpinTriple => "t-spin-triple",
            PuzzleTheme::SpinChain => "t-spin-chain",
            PuzzleTheme::PerfectClear => "perfect-clear",
            PuzzleTheme::FourLines => "four-lines",
            PuzzleTheme::Combo => "combos",
            PuzzleTheme::Dig => "dig-down",
            PuzzleTheme::Mend => "mend-a-hole",
        }
    }
}

impl Puzzle {
    /// The ids of its theme's lesson, and then of those for the moves in its solution.
    pub fn lessons(&self) -> impl Iterator<Item = &'static str> + use<> {
        let (mut run, mut tucks) = (Run::new(&self.start), false);
        for &placement in &self.solution {
            tucks |= placement.spin == Spin::None && run.board.covers(placement.piece);
            run = run.after(placement);
        }
        let holds = self.solution.iter().zip(self.start.queue.iter()).any(|(one, &shape)| one.piece.shape != shape);
        [Some(self.theme.lesson()), tucks.then_some("tucks"), holds.then_some("hold")].into_iter().flatten()
    }

    /// How far down a newcomer's list it goes, on the scale of another player's repeats: a little for each move that
    /// they haven't been `taught`, more for such a theme, and most if they have played it.
    pub fn unfitness(&self, plays: u32, taught: &[&str]) -> u32 {
        let untaught = self.lessons().filter(|id| !taught.contains(id));
        4 * plays + untaught.map(|id| if id == self.theme.lesson() { 2 } else { 1 }).sum::<u32>()
    }

    /// The first of those that is not done.
    pub fn missing_lesson(&self, progress: &LessonProgress) -> Option<&'static str> {
        self.lessons().find(|id| !progress.is_done(id))
    }
}

impl LessonProgress {
    /// The lessons that a new player's puzzles may build on: those that are done, and the next that has a theme.
    pub fn within_reach(&self) -> Vec<&'static str> {
        let ids = || lessons::all().map(|lesson| lesson.id.as_str());
        let has_theme = |id: &&str| PuzzleTheme::ALL.iter().any(|theme| theme.lesson() == *id);
        let next = ids().filter(has_theme).find(|id| !self.is_done(id));
        ids().filter(|id| self.is_done(id)).chain(next).collect()
    }
}
