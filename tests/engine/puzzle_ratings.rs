//! Whether the puzzles' ratings mean anything to players that had no part in setting them.
//!
//! These players imagine a number of whole lines, each piece placed as the engine's unsteady first glance has it, and
//! notice a last piece that meets the goal. The generator's searches count cells and keep many lines side by side.

use jiff::Timestamp;
use minofall::engine::Aim;
use minofall::engine::movegen::moves::Turns;
use minofall::engine::search::{Search, SearchLimits, View};
use minofall::game::{Chain, Position, Start};
use minofall::learn::puzzles::{self, Puzzle, PuzzleEvent, PuzzleProgress, PuzzleTheme};
use minofall::learn::target::Run;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

#[derive(Clone, Copy)]
struct Player {
    lines: usize,
    /// Whether it can tuck and spin, and not only drop.
    is_deft: bool,
}

const PLAYERS: [Player; 4] = [
    Player { lines: 3, is_deft: false },
    Player { lines: 6, is_deft: true },
    Player { lines: 30, is_deft: true },
    Player { lines: 200, is_deft: true },
];

impl Player {
    fn solves(self, puzzle: &Puzzle, chance: &mut ChaCha8Rng) -> bool {
        (0..self.lines).any(|_| self.imagines_a_solution(puzzle, chance))
    }

    fn imagines_a_solution(self, puzzle: &Puzzle, chance: &mut ChaCha8Rng) -> bool {
        let aim = match puzzle.theme {
            PuzzleTheme::TSpin => Aim::Spins,
            PuzzleTheme::FourLines => Aim::Quads,
            _ => Aim::Low,
        };
        let Start { board, queue, hold, .. } = &puzzle.start;
        let mut position = Position::new(board.clone().unwrap(), *hold, queue.iter().copied(), Chain::default());
        let mut run = Run::new(&puzzle.start);
        loop {
            let mut placements = run.placements(Turns::Quarter);
            placements.retain(|placement| self.is_deft || !run.board.covers(placement.piece));
            if placements.iter().any(|&placement| puzzle.target.is_met(&run.after(placement))) {
                return true;
            }
            let view = View::new(&position, SearchLimits { preview: 0, ..SearchLimits::STANDARD });
            let glances: Vec<_> = placements.into_iter().map(|one| (one, chance.random_range(-1200..=1200))).collect();
            let Some((placement, _)) = Search::biased(&view, aim.weights(), glances).best() else { return false };
            position.place(placement);
            run = run.after(placement);
        }
    }

    /// The mean over the second half of its puzzles.
    fn rating(self, puzzles: usize) -> usize {
        let (mut standing, mut chance) = (PuzzleProgress::default(), ChaCha8Rng::seed_from_u64(1));
        for _ in 0..puzzles {
            let puzzle = puzzles::near(standing.rating(), None, |one| standing.tries(&one.id).all, &mut chance);
            assert_eq!(standing.tries(&puzzle.id).all, 0, "a repeat");
            let (id, solved) = (puzzle.id.clone(), self.solves(puzzle, &mut chance));
            standing.add(PuzzleEvent::Rated { at: Timestamp::UNIX_EPOCH, id, rating: puzzle.rating, solved });
        }
        assert!(!standing.is_provisional());
        standing.history[puzzles / 2..].iter().map(|&(_, rating)| usize::from(rating)).sum::<usize>() / (puzzles / 2)
    }
}

#[test]
fn stronger_players_end_at_higher_ratings() {
    let ratings = PLAYERS.map(|player| player.rating(100));
    println!("ratings: {ratings:?}");
    assert!(ratings.is_sorted_by(|weaker, stronger| weaker + 80 < *stronger), "{ratings:?}");
}

#[test]
fn the_weakest_solves_most_of_the_easiest_band_and_few_of_the_hardest() {
    let mut chance = ChaCha8Rng::seed_from_u64(2);
    let mut share = |low: u16| {
        let band: Vec<_> = puzzles::all().iter().filter(|puzzle| (low..low + 200).contains(&puzzle.rating)).collect();
        100 * band.iter().filter(|puzzle| PLAYERS[0].solves(puzzle, &mut chance)).count() / band.len()
    };
    let shares: Vec<_> = (500..2300).step_by(200).map(&mut share).collect();
    println!("solved in 100, by band: {shares:?}");
    assert!(shares[0] > 60 && shares[shares.len() - 1] < 10, "{shares:?}");
}
