//! Spikes of garbage for the defence drill, aimed at high stacks from the engine's games.

use minofall::engine::movegen::moves::Turns;
use minofall::game::{Incoming, Placement, Start, WIDTH};
use minofall::learn::defence::{PIECES, Spike};
use minofall::learn::puzzles::PuzzleTheme;
use minofall::learn::target::Run;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use crate::games;

/// With its spike, a stack would be at least this high.
const DANGER: u32 = 16;
/// A defence takes at least so many rows off that, and one more for each of its pieces.
const LEAST_GAIN: u32 = 3;
/// A defence never gets higher on its way, so that each piece can enter.
const HIGHEST: u32 = 18;
const BEAM: usize = 40;

/// One at most from each game, since its positions are alike.
pub fn find(seed: u64) -> Option<Spike> {
    let mut chance = ChaCha8Rng::seed_from_u64(seed);
    let pieces = PIECES.start() + seed as usize % PIECES.count();
    let positions = games::play(PuzzleTheme::Combo, seed, &mut chance);
    positions
        .iter()
        .filter(|start| Run::new(start).board.height() >= 8)
        .find_map(|start| at(start, pieces, &mut chance))
}

fn at(position: &Start, pieces: usize, chance: &mut ChaCha8Rng) -> Option<Spike> {
    let (mut start, board) = (position.clone(), Run::new(position).board);
    start.queue = position.queue[..pieces + usize::from(position.hold.is_none())].into();
    let rows = DANGER.saturating_sub(board.height()).max(5) + chance.random_range(0..=3);
    start.incoming = Incoming { rows: rows as u8, hole: chance.random_range(0..WIDTH as u8) };

    let (before, run) = (Run::new(&start).height_to_come(), Run::new(&start).within(pieces));
    let solution = lowest(run, BEAM)?;
    let height = Run::along(&start, &solution).height_to_come();
    let is_obvious = lowest(run, 1).is_some_and(|line| Run::along(&start, &line).height_to_come() <= height);
    let is_worth_it = solution.len() == pieces && height + LEAST_GAIN + pieces as u32 <= before && !is_obvious;
    let spike = Spike { start, height: height as u8, solution };
    (is_worth_it && (0..WIDTH as u8).all(|hole| works_with(&spike, hole))).then_some(spike)
}

/// Nobody knows the open column beforehand, so a defence must not count on it.
fn works_with(spike: &Spike, hole: u8) -> bool {
    let mut start = spike.start.clone();
    start.incoming.hole = hole;
    let end = spike.solution.iter().try_fold(Run::new(&start), |run, placement| {
        let is_open = !spike.target().is_met(&run) && run.placements(Turns::Quarter).contains(placement);
        is_open.then(|| run.after(*placement))
    });
    end.is_some_and(|end| spike.target().is_met(&end))
}

/// The shortest line that ends lowest with at most one new hole, keeping `width` lines after each piece.
fn lowest(start: Run, width: usize) -> Option<Vec<Placement>> {
    let (mut lines, mut best) = (vec![(start, Vec::new())], None);
    for _ in 0..start.pieces_left() {
        let mut leads = Vec::new();
        for (index, (run, _)) in lines.iter().enumerate() {
            for placement in run.placements(Turns::Quarter) {
                let after = run.after(placement);
                if after.board.height() <= HIGHEST {
                    leads.push((2 * after.height_to_come() + after.holes(), index, placement));
                }
            }
        }
        leads.sort_by_key(|&(cost, ..)| cost);
        let follow = |&(_, index, placement): &(u32, usize, Placement)| {
            let (run, line): &(Run, Vec<_>) = &lines[index];
            (run.after(placement), [&line[..], &[placement]].concat())
        };
        lines = leads.iter().take(width).map(follow).collect();
        for (run, line) in lines.iter().filter(|(run, _)| run.holes() <= start.holes() + 1) {
            if best.as_ref().is_none_or(|&(height, _)| run.height_to_come() < height) {
                best = Some((run.height_to_come(), line.clone()));
            }
        }
    }
    best.map(|(_, line)| line)
}
