//! The players that try each puzzle: careless ones, who must fail, and a ladder of searches, who rate it.

use minofall::engine::Aim;
use minofall::engine::board::{self, Board};
use minofall::engine::eval::weights::Score;
use minofall::engine::movegen::moves::{self, Turns};
use minofall::engine::search::{Search, SearchLimits, View};
use minofall::game::{Placement, Shape, Spin, Start};
use minofall::learn::Target;
use minofall::learn::target::Run;
use rand::RngExt;
use rand::rngs::ChaCha8Rng;

use crate::games;

/// For each rung: how many lines it keeps in mind, by how much it misjudges one, and how often it tries.
const RUNGS: [(usize, u32, u32); 8] =
    [(1, 16, 12), (2, 14, 8), (4, 12, 8), (8, 10, 6), (16, 8, 4), (32, 7, 3), (64, 6, 2), (160, 5, 1)];
/// Rating points for a rung that always fails.
const RUNG_POINTS: u32 = 150;

/// Careless play drops each piece as it comes, where it looks neatest, with no thought for the goal or the next one.
/// It must fail when it is steady, nearly always when it is shaky, and when it is blind.
pub fn falls_to_careless_play(start: &Start, target: &Target, chance: &mut ChaCha8Rng) -> bool {
    let mut wins = |blur, tries| (0..tries).filter(|_| wins_carelessly(start, target, blur, chance)).count();
    wins(0, 1) > 0 || wins(500, 20) > 4 || wins(1_000_000, 20) > 0
}

fn wins_carelessly(start: &Start, target: &Target, blur: Score, chance: &mut ChaCha8Rng) -> bool {
    let (mut position, mut run) = (games::position(start), Run::new(start));
    for _ in 0..start.queue.len() {
        let view = View::new(&position, SearchLimits { preview: 0, hold: false, ..SearchLimits::STANDARD });
        let drops = view.placements().into_iter().filter(|placement| !run.board.covers(placement.piece));
        let blurred: Vec<_> = drops.map(|drop| (drop, chance.random_range(-blur..=blur))).collect();
        let Some((placement, _)) = Search::biased(&view, Aim::Low.weights(), blurred).best() else { break };
        position.place(placement);
        run = run.after(placement);
        if target.is_met(&run) {
            return true;
        }
    }
    false
}

/// Rating points for the tries that failed, and the lines of those that did not.
pub fn climb(start: &Start, target: &Target, chance: &mut ChaCha8Rng) -> (u32, Vec<Vec<Placement>>) {
    let (mut points, mut lines) = (0, Vec::new());
    for (width, blur, tries) in RUNGS {
        let found: Vec<_> = (0..tries).filter_map(|_| beam(Run::new(start), target, width, blur, chance)).collect();
        let failed = tries - found.len() as u32;
        points += RUNG_POINTS * failed / tries;
        lines.extend(found);
        if failed == 0 && width >= 8 {
            break;
        }
    }
    (points, lines)
}

/// Keeps the `width` most promising lines after each piece.
pub fn beam(run: Run, target: &Target, width: usize, blur: u32, chance: &mut ChaCha8Rng) -> Option<Vec<Placement>> {
    let mut lines = vec![(run, Vec::new())];
    while !lines.is_empty() {
        let mut leads = Vec::new();
        for (index, (run, line)) in lines.iter().enumerate() {
            for placement in run.placements(Turns::Quarter) {
                let after = run.after(placement);
                if target.is_met(&after) {
                    return Some([&line[..], &[placement]].concat());
                }
                if let Some(distance) = distance(target, &after) {
                    leads.push((distance + chance.random_range(0..=2 * blur), index, placement));
                }
            }
        }
        leads.sort_by_key(|&(distance, ..)| distance);
        let follow = |&(_, index, placement): &(u32, usize, Placement)| {
            let (run, line): &(Run, Vec<_>) = &lines[index];
            (run.after(placement), [&line[..], &[placement]].concat())
        };
        lines = leads.iter().take(width).map(follow).collect();
    }
    None
}

/// How far off the goal looks to a person, in quarters of a cell.
fn distance(target: &Target, run: &Run) -> Option<u32> {
    let (mut cells, mut holes) = (target.cells_wanted(run)?, run.holes());
    if run.tally.spin_lines < target.spin_lines {
        // The roof of a slot is no fault.
        let (is_chain, left) = (target.spin_lines > 3, target.spin_lines - run.tally.spin_lines);
        match gaps_around_slot(&run.board, if is_chain { 2 } else { target.spin_lines.into() }) {
            Some(gaps) => (cells, holes) = (gaps + if left > 3 { 8 } else { 0 }, holes.saturating_sub(2)),
            None => cells += 3,
        }
    }
    let heights = run.board.filled_in().columns.map(u32::count_ones);
    let bumps: u32 = heights.windows(2).map(|pair| pair[0].abs_diff(pair[1]).min(3)).sum();
    let over_holes = run.board.holes().columns.into_iter().zip(run.board.columns);
    let burial: u32 =
        over_holes.map(|(holes, column)| (column & !board::smeared(holes)).count_ones() * holes.min(1)).sum();
    Some(4 * cells + 6 * holes + 3 * burial + bumps / 2)
}

/// The fewest empty cells in the rows of a slot that a T could spin into now.
fn gaps_around_slot(board: &Board, lines: usize) -> Option<u32> {
    if board.holes() == Board::default() {
        return None;
    }
    let spins = moves::placements(board, Shape::T, Turns::Quarter).into_iter().filter(|one| one.spin == Spin::Full);
    let gaps = |spin: Placement| {
        let rows = board::bits(board::union(&board::cells(spin.piece)).into());
        let mut gaps: Vec<u32> = rows.map(|y| board.columns.iter().map(|column| !column >> y & 1).sum()).collect();
        gaps.sort_unstable();
        Some(gaps.get(..lines)?.iter().sum())
    };
    spins.filter_map(gaps).min()
}
