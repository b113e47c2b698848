//! The games that tell which of two sets of weights is better. Both players get the same shapes.

use std::cmp::Ordering;

use minofall::engine::Aim;
use minofall::engine::board::Board;
use minofall::engine::duel::Duel;
use minofall::engine::eval::weights::Weights;
use minofall::engine::search::Search;
use minofall::game::{
    Chain, Dealer, Dealing, Holes, Matrix, Outcome, PREVIEW, Placement, Position, Scoring, Verdict, scoring,
};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use crate::cheese::Cheese;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Contest {
    /// A duel, for spins.toml
    Versus,
    /// Attack under the same incoming garbage, for spins.toml. It learns faster than versus, but judges risk by rule
    Attack,
    /// Classic score on a safe stack, for quads.toml
    Classic,
    /// Digging and clearing against the clock, for low.toml
    Race,
    /// Digging 100 rows in few pieces, for dig.toml
    Dig,
}

impl Contest {
    pub fn aim(self) -> Aim {
        match self {
            Contest::Versus | Contest::Attack => Aim::Spins,
            Contest::Classic => Aim::Quads,
            Contest::Race => Aim::Low,
            Contest::Dig => Aim::Dig,
        }
    }

    /// How it comes out for the first player.
    pub fn play(self, players: &[Weights; 2], nodes: u64, seed: u64) -> Verdict {
        let players = players.each_ref().map(|weights| Player { weights, nodes });
        let merit = match self {
            Contest::Versus => {
                return Duel::new(seed).play_out(|side, position| players[side as usize].choose(position));
            }
            Contest::Attack => attack,
            Contest::Classic => classic,
            Contest::Race => race,
            Contest::Dig => dig,
        };
        match merit(players[0], seed).cmp(&merit(players[1], seed)) {
            Ordering::Greater => Verdict::Win,
            Ordering::Less => Verdict::Loss,
            Ordering::Equal => Verdict::Draw,
        }
    }
}

#[derive(Clone, Copy)]
struct Player<'a> {
    weights: &'a Weights,
    nodes: u64,
}

impl Player<'_> {
    fn choose(self, position: &Position) -> Option<Placement> {
        Search::untimed(position, self.weights).spend(self.nodes).best().map(|(placement, _)| placement)
    }
}

/// One placement of a solo game.
struct Step {
    outcome: Outcome,
    is_tuck: bool,
    /// Of the stack that it left.
    height: i64,
}

/// A solo game until it tops out. It starts on some rows of garbage, and `incoming` gives each turn's attack on it.
fn solo(player: Player, seed: u64, garbage: u32, mut incoming: impl FnMut() -> u32) -> impl Iterator<Item = Step> {
    let (mut dealer, mut holes, mut matrix) = (Dealer::new(seed, Dealing::Bags), Holes::new(seed), Matrix::default());
    for _ in 0..garbage {
        matrix.raise(holes.any());
    }
    let mut position = Position::new(matrix, None, (0..=PREVIEW).map(|_| dealer.deal()), Chain::default());
    std::iter::from_fn(move || {
        let placement = player.choose(&position)?;
        let is_tuck = Board::of(position.matrix()).covers(placement.piece);
        let outcome = position.place(placement);
        position.receive(incoming(), holes.any());
        while position.queue().len() <= PREVIEW {
            position.push(dealer.deal());
        }
        (!outcome.topped_out).then(|| Step { outcome, is_tuck, height: position.matrix().height() as i64 })
    })
}

/// Earned by every placement. It is more than any height costs, so that topping out never pays.
const SURVIVAL: i64 = 500;

/// Attack, less a price for a stack that a large attack would top out.
fn attack(player: Player, seed: u64) -> i64 {
    let mut chance = ChaCha8Rng::seed_from_u64(seed);
    let incoming = || if chance.random_ratio(1, 5) { chance.random_range(1..=6) } else { 0 };
    let merit = |step: Step| SURVIVAL + 100 * i64::from(step.outcome.attack) - (step.height - 8).max(0).pow(2);
    solo(player, seed, 0, incoming).take(70).map(merit).sum()
}

/// Points, less a price for height and for tucks, which are the risks once gravity is fast. It starts in a mess, or
/// nothing would teach it how to get out of one.
fn classic(player: Player, seed: u64) -> i64 {
    let merit = |step: Step| {
        let points = scoring::points(Scoring::Classic, &step.outcome, 1) as i64;
        SURVIVAL + points - step.height.pow(2) / 2 - 60 * i64::from(step.is_tuck)
    };
    solo(player, seed, 3, || 0).take(70).map(merit).sum()
}

/// The time that it takes to dig through ten rows and to clear ten from an empty matrix, as a merit. A tuck takes
/// twice as long as a drop.
fn race(player: Player, seed: u64) -> i64 {
    const GOAL: u32 = 10;
    const LONGEST: i64 = 200;
    let time = |garbage, progress: fn(&Outcome) -> u32| {
        let (mut time, mut cleared) = (0, 0);
        for step in solo(player, seed, garbage, || 0).take(LONGEST as usize / 2) {
            time += 1 + i64::from(step.is_tuck);
            cleared += progress(&step.outcome);
            if cleared >= GOAL {
                return time;
            }
        }
        LONGEST
    };
    -time(GOAL, Outcome::garbage_lines) - time(0, |outcome| outcome.lines)
}

fn dig(player: Player, seed: u64) -> i64 {
    let pieces = Cheese::new(100, seed).play(player.weights, |search| search.spend(player.nodes));
    pieces.map_or(i64::MIN, |pieces| -i64::from(pieces))
}
