//! Finding the most that a few pieces can do in a position, and making that the target.

use minofall::engine::Aim;
use minofall::engine::movegen::moves::Turns;
use minofall::engine::search::Search;
use minofall::game::{Placement, Start};
use minofall::learn::Target;
use minofall::learn::puzzles::PuzzleTheme;
use minofall::learn::target::{Found, Run, search};
use rand::RngExt;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;

use crate::{games, ladder};

/// Placements judged in one search.
const BUDGET: u32 = 12_000;
/// Where that search gives up, a beam this wide has a try.
const BEAM: usize = 120;
pub const MOST_PIECES: usize = 6;

pub struct Idea {
    pub start: Start,
    pub target: Target,
    pub line: Vec<Placement>,
}

pub fn idea(position: &Start, theme: PuzzleTheme, chance: &mut ChaCha8Rng) -> Option<Idea> {
    let run = Run::new(position);
    if run.board.height() < 2 {
        return None;
    }
    let pieces = *[2, 2, 3, 3, 4, 4, 5, 5, 6].choose(chance)?;
    let none = Target::default();
    let (mut target, line) = match theme {
        PuzzleTheme::TSpin if pieces <= 4 && chance.random_ratio(1, 3) => {
            hardest(run, pieces, [2, 3].map(|spin_lines| Target { spin_lines, ..none }), chance)?
        }
        PuzzleTheme::TSpin => engine_s_line(position, Aim::Spins, pieces, |run| {
            // A single is worth setting up only as a first step.
            let spin_lines = run.tally.spin_lines;
            (spin_lines >= if pieces == 2 { 1 } else { 2 }).then_some(Target { spin_lines, ..none })
        })?,
        PuzzleTheme::FourLines => engine_s_line(position, Aim::Quads, pieces, |run| {
            (run.tally.four_lines > 0).then_some(Target { four_lines: 1, ..none })
        })?,
        PuzzleTheme::PerfectClear => hardest(run, pieces.max(4), [Target { perfect_clear: true, ..none }], chance)?,
        PuzzleTheme::Combo => {
            let combos = (pieces as u8 - 2).max(if pieces == 2 { 1 } else { 2 })..pieces as u8;
            hardest(run, pieces, combos.map(|combo| Target { combo: Some(combo), ..none }), chance)?
        }
        PuzzleTheme::Dig => {
            let depths = (pieces as u8).div_ceil(2).max(2)..=6;
            hardest(run, pieces, depths.map(|garbage_lines| Target { garbage_lines, ..none }), chance)?
        }
        PuzzleTheme::Mend if (1..=8).contains(&run.holes()) => {
            hardest(run, pieces, [Target { holes: Some(0), ..none }], chance)?
        }
        PuzzleTheme::Mend | PuzzleTheme::TSpinTriple | PuzzleTheme::SpinChain => return None,
    };
    if line.len() < 2 {
        return None;
    }
    let is_stacking = matches!(theme, PuzzleTheme::TSpin | PuzzleTheme::FourLines);
    if is_stacking && line.len() > 2 && Run::along(position, &line).holes() == 0 && chance.random_ratio(1, 2) {
        target.holes = Some(0);
    }
    Some(Idea { start: dealt_for(position, &line, chance), target, line })
}

impl Idea {
    pub fn has_a_shorter_line(&self) -> bool {
        let run = Run::new(&self.start).within(self.line.len() - 1);
        matches!(search(&self.target, run, Turns::QuarterAndHalf, 4 * BUDGET), Found::Line(_))
    }
}

/// The engine's own line, if it achieves something with just so many pieces. Such a line is sound play too.
fn engine_s_line(
    position: &Start,
    aim: Aim,
    pieces: usize,
    achieved: impl Fn(&Run) -> Option<Target>,
) -> Option<(Target, Vec<Placement>)> {
    let search = Search::untimed(&games::position(position), aim.weights()).spend(BUDGET.into());
    let mut line = search.line(search.best()?.0);
    line.truncate(pieces);
    let target = achieved(&Run::along(position, &line))?;
    (!target.is_met(&Run::along(position, &line[..line.len() - 1]))).then_some((target, line))
}

/// The last of these ever harder targets that so many pieces can meet, by the shortest line found.
fn hardest(
    run: Run,
    pieces: usize,
    targets: impl IntoIterator<Item = Target>,
    chance: &mut ChaCha8Rng,
) -> Option<(Target, Vec<Placement>)> {
    let mut solve = |target: Target, pieces| match search(&target, run.within(pieces), Turns::Quarter, BUDGET / 2) {
        Found::Line(line) => Some((target, line)),
        Found::Impossible => None,
        Found::GaveUp => Some((target, ladder::beam(run.within(pieces), &target, BEAM, 2, chance)?)),
    };
    let mut best = targets.into_iter().map_while(|target| solve(target, pieces)).last()?;
    while let Some(shorter) = solve(best.0, best.1.len() - 1) {
        best = shorter;
    }
    Some(best)
}

/// Either the line's own pieces in their order, or the game's, of which one is then left over.
fn dealt_for(position: &Start, line: &[Placement], chance: &mut ChaCha8Rng) -> Start {
    let mut start = position.clone();
    if line.len() == MOST_PIECES || chance.random_ratio(1, line.len() as u32) {
        (start.hold, start.queue) = (None, line.iter().map(|placement| placement.piece.shape).collect());
    } else {
        start.queue = position.queue[..line.len() + usize::from(position.hold.is_none())].into();
    }
    start
}
