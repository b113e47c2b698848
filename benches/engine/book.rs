//! How often the book names play that knows nothing of it, and what a name costs.

use std::collections::BTreeMap;
use std::time::Instant;

use minofall::engine::board::Board;
use minofall::engine::movegen::moves::{self, Turns};
use minofall::engine::search::Search;
use minofall::engine::{Aim, book};
use minofall::game::{Chain, Dealer, Dealing, Matrix, PREVIEW, Placement, Position};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;

type Steps = Vec<(Position, Placement)>;

pub fn figures() {
    let began = Instant::now();
    let variants: Vec<_> = book::openers().iter().flat_map(|opener| &opener.variants).collect();
    println!("{} openers and {} variants are read in {:.1?}", book::openers().len(), variants.len(), began.elapsed());

    let mut random = ChaCha8Rng::seed_from_u64(1);
    count("random placements", 10_000, |position| {
        let shape = position.queue().next().expect("a shape in play");
        *moves::placements(&Board::of(position.matrix()), shape, Turns::Quarter).choose(&mut random).expect("room")
    });
    for aim in [Aim::Spins, Aim::Quads, Aim::Low] {
        count(&format!("the engine playing for {aim:?}"), 300, |position| {
            Search::untimed(position, aim.weights()).spend(5_000).best().expect("a placement").0
        });
    }

    let mut games = Vec::new();
    for variant in variants {
        let placements = variant.example().expect("an order");
        let shapes = placements.iter().map(|placement| placement.piece.shape);
        let (mut position, mut steps) = (Position::new(Matrix::default(), None, shapes, Chain::default()), Vec::new());
        for placement in placements {
            steps.push((position.clone(), placement));
            position.place(placement);
        }
        games.push(steps);
    }
    let began = Instant::now();
    let placements: usize = games.iter().map(|steps| names(steps).len()).sum();
    println!("naming the variants themselves takes {:.0?} a placement", began.elapsed() / placements as u32);
}

fn names(steps: &Steps) -> Vec<Option<&'static str>> {
    book::name_game(steps.iter().cloned())
}

/// Plays the first eight pieces of some games.
fn count(who: &str, games: u64, mut choose: impl FnMut(&Position) -> Placement) {
    let mut named: BTreeMap<&str, u32> = BTreeMap::new();
    for seed in 1..=games {
        let (mut dealer, mut position, mut steps) = (Dealer::new(seed, Dealing::Bags), Position::default(), Vec::new());
        for _ in 0..8 {
            while position.queue().len() <= PREVIEW {
                position.push(dealer.deal());
            }
            let placement = choose(&position);
            steps.push((position.clone(), placement));
            position.place(placement);
        }
        if let Some(name) = names(&steps).into_iter().flatten().next() {
            *named.entry(name).or_default() += 1;
        }
    }
    println!("{who}: {} of {games} openings get a name {named:?}", named.values().sum::<u32>());
}
