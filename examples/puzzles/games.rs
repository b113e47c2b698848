//! The engine's games, from sloppy to sharp, whose positions the puzzles start from.

use minofall::engine::Aim;
use minofall::engine::search::{Search, SearchLimits, View};
use minofall::game::{Chain, Dealer, Dealing, Holes, Matrix, PREVIEW, Position, Start};
use minofall::learn::puzzles::PuzzleTheme;
use rand::RngExt;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;

const PLACEMENTS: usize = 50;
/// A higher stack ends the game, since it leaves little room to think in.
const HIGHEST: usize = 12;

/// The pieces foreseen, the placements judged, and by how much each may be misjudged, where a hole costs 1,000.
const STRENGTHS: [(usize, u64, i32); 6] =
    [(0, 0, 1100), (1, 300, 800), (2, 600, 550), (3, 1200, 350), (4, 2000, 180), (5, 3000, 40)];

/// Each position on the way, with every piece in sight.
pub fn play(theme: PuzzleTheme, seed: u64, chance: &mut ChaCha8Rng) -> Vec<Start> {
    let (aims, strengths, garbage): (&[Aim], _, _) = match theme {
        PuzzleTheme::TSpin | PuzzleTheme::TSpinTriple | PuzzleTheme::SpinChain => {
            (&[Aim::Spins, Aim::Spins, Aim::Quads], &STRENGTHS[1..], 0..=3)
        }
        PuzzleTheme::PerfectClear => (&[Aim::Low, Aim::Low, Aim::Quads], &STRENGTHS[2..], 0..=0),
        PuzzleTheme::FourLines => (&[Aim::Quads, Aim::Spins], &STRENGTHS[..], 0..=1),
        PuzzleTheme::Combo => (&[Aim::Quads, Aim::Spins], &STRENGTHS[..], 0..=4),
        PuzzleTheme::Dig => (&[Aim::Low, Aim::Quads, Aim::Spins], &STRENGTHS[..], 4..=7),
        PuzzleTheme::Mend => (&[Aim::Low, Aim::Quads, Aim::Spins], &STRENGTHS[..4], 0..=0),
    };
    let (aim, &(preview, nodes, blur)) = (aims.choose(chance).unwrap(), strengths.choose(chance).unwrap());
    let garbage = chance.random_range(garbage);
    let limits = SearchLimits { preview, hold: preview > 1, ..SearchLimits::STANDARD };
    let (mut dealer, mut holes) = (Dealer::new(seed, Dealing::Bags), Holes::new(seed));
    let mut position = Position::new(Matrix::default(), None, (0..=PREVIEW).map(|_| dealer.deal()), Chain::default());
    let mut starts = Vec::new();
    for _ in 0..PLACEMENTS {
        if position.matrix().garbage_rows() + position.pending_rows() < garbage {
            position.receive(if theme == PuzzleTheme::Dig { 1 } else { garbage }, holes.any());
        }
        let view = View::new(&position, limits);
        let firsts: Vec<_> =
            view.placements().into_iter().map(|one| (one, chance.random_range(-blur..=blur))).collect();
        let Some((placement, _)) = Search::biased(&view, aim.weights(), firsts).spend(nodes).best() else { break };
        position.place(placement);
        while position.queue().len() <= PREVIEW {
            position.push(dealer.deal());
        }
        if position.matrix().height() > HIGHEST {
            break;
        }
        let mut start = Start::default();
        (start.board, start.queue, start.hold) =
            (Some(position.matrix().clone()), position.queue().collect(), position.hold());
        starts.push(start);
    }
    starts
}

pub fn position(start: &Start) -> Position {
    Position::new(start.board.clone().unwrap_or_default(), start.hold, start.queue.iter().copied(), Chain::default())
}
