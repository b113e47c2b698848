//! Whether review can be trusted. `SEEDS=FIRST-LAST` runs a part on other seeds, or on a few of its own.

use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::time::Instant;
use std::{env, fs};

use minofall::engine::board::{self, Board};
use minofall::engine::{GradedMove, MoveGrade, Review, ReviewProgress, review};
use minofall::formats::tbp::Move;
use minofall::game::{Custom, Mode, PREVIEW, Placement, Position, Preset, Setup, Shape, Side, Variant, WIDTH};
use minofall::history::{GameRecord, Notes, Replay, SideRecord, TurnRecord};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use crate::peer::{Peer, Solo};
use crate::{peer, players};

const HOLE_SEEDS: RangeInclusive<u64> = 1..=30;
const GAME_PIECES: usize = 100;
/// About what it searches in a duel's 20 ms.
const GAME_NODES: u64 = 8_000;
/// A hole is planted after this many placements, and the last has at least half as many after it.
const PLANT_EVERY: usize = 15;

const MISTAKES_PER_GAME: usize = 5;
const DEALS: u64 = 8;
const PLAYOUT_PIECES: usize = 14;
const PLAYOUT_NODES: u64 = 3_000;

pub fn seeds(usual: RangeInclusive<u64>) -> RangeInclusive<u64> {
    let Ok(text) = env::var("SEEDS") else { return usual };
    let (first, last) = text.split_once('-').expect("SEEDS is FIRST-LAST");
    first.parse().expect("a seed")..=last.parse().expect("a seed")
}

fn reviewed(replay: &Replay) -> Review {
    review(&GameRecord::of_replay(replay.clone()), Side::Player, &ReviewProgress::default())
        .expect("nothing cancels it")
}

fn print_mistakes(what: &str, grades: &[MoveGrade]) {
    let (count, total) = (grades.iter().filter(|&&grade| grade >= MoveGrade::Mistake).count(), grades.len());
    println!("{what}: {count} of {total} ({:.1}%) are a mistake or worse", 100.0 * count as f64 / total as f64);
}

/// How long a review takes in each mode, on every core and on one.
pub fn speed() {
    let fast = |mode, level| {
        let mut setup = Setup::new(mode, 0);
        setup.level = level;
        (format!("{} from level {level}", mode.name()), setup)
    };
    let modes = Mode::ALL.iter().map(|&mode| (mode.name().to_owned(), Setup::new(mode, 0)));
    let league = ("league".to_owned(), Setup::of(Variant::from(Mode::Versus).with_preset(Preset::League), 0));
    let sets = Custom::BUILT_IN.map(|(name, rules)| (name.to_lowercase(), Setup::of(rules.into(), 0)));
    let speeds = [fast(Mode::Marathon, 12), fast(Mode::Marathon, 15), fast(Mode::Retro, 18)];
    for (name, setup) in modes.chain([league]).chain(speeds).chain(sets) {
        let figures = [2, 9].map(|level| {
            let games = seeds(1..=2).map(|seed| {
                let mut setup = setup.clone();
                setup.seed = seed;
                GameRecord::of_replay(players::cpu_game_of(setup, level, GAME_PIECES as u32))
            });
            let games: Vec<GameRecord> = games.collect();
            let [all, one] =
                [ReviewProgress::default(), ReviewProgress::on_threads(NonZeroUsize::MIN)].map(|progress| {
                    let began = Instant::now();
                    let reviews = games.iter().filter_map(|game| review(game, Side::Player, &progress));
                    let placements: usize = reviews.map(|review| review.placements.len()).sum();
                    began.elapsed().as_secs_f64() * 100.0 / placements as f64
                });
            format!("{all:.2} s at CPU level {level} ({one:.2} s on one core)")
        });
        println!("{name}: 100 placements take {}", figures.join(", and "));
    }
}

/// Whether stronger players get higher accuracy.
pub fn accuracy() {
    for mode in [Mode::Classic, Mode::Marathon, Mode::Sprint, Mode::Dig, Mode::Retro, Mode::Master] {
        let means = [1, 3, 5, 7, 10].map(|level| {
            let games = seeds(1..=12).map(|seed| reviewed(&players::cpu_game(mode, level, seed, GAME_PIECES as u32)));
            let accuracies: Vec<f32> = games.map(|review| review.report.accuracy()).collect();
            format!("level {level}: {:.1}", accuracies.iter().sum::<f32>() / accuracies.len() as f32)
        });
        println!("{}: {}", mode.name(), means.join(", "));
    }
}

/// Reviews Cold Clear 2's games as they are, and with holes planted in them.
pub fn holes() {
    let Some(program) = peer("COLD_CLEAR_2") else { return };
    let mut peer = Peer::start(&program);
    let (mut own, mut planted) = (Vec::new(), Vec::new());
    for seed in seeds(HOLE_SEEDS) {
        let (turns, _) = peer_game(&mut peer, seed, false);
        own.extend(review_turns(turns).placements.iter().map(|graded| graded.grade));
        let (turns, holes) = peer_game(&mut peer, seed, true);
        let review = review_turns(turns);
        planted.extend(holes.into_iter().map(|index| review.placements[index].grade));
    }
    print_mistakes("Cold Clear 2's own placements", &own);
    print_mistakes("holes planted in its games", &planted);
    for mode in [Mode::Classic, Mode::Sprint, Mode::Dig] {
        let games = seeds(HOLE_SEEDS).map(|seed| reviewed(&players::game_with_hole(mode, seed, 4 + seed as u32 % 16)));
        let grades: Vec<MoveGrade> =
            games.filter_map(|review| review.placements.last().map(|graded| graded.grade)).collect();
        print_mistakes(&format!("holes planted in the engine's {}", mode.name()), &grades);
    }
}

/// One of its games, and the indices of the holes planted in it. On odd seeds garbage arrives. Its moves are kept in
/// the target folder, so that a change to review is measured on the same games.
fn peer_game(peer: &mut Peer, seed: u64, plants: bool) -> (Vec<TurnRecord>, Vec<usize>) {
    let record = format!("{}/cold-clear-{seed}-{plants}.json", env!("CARGO_TARGET_TMPDIR"));
    let known: Vec<Move> = fs::read(&record).map_or(Vec::new(), |json| serde_json::from_slice(&json).expect("moves"));
    let (mut solo, mut chance) = (Solo::new(Position::default(), Vec::new(), seed), ChaCha8Rng::seed_from_u64(seed));
    let (mut turns, mut holes) = (Vec::new(), Vec::new());
    for index in 0..GAME_PIECES {
        if seed % 2 == 1 && chance.random_ratio(1, 8) {
            solo.position.receive(chance.random_range(1..=4), chance.random_range(0..WIDTH as u8));
        }
        let is_due = plants && index >= (holes.len() + 1) * PLANT_EVERY && index + PLANT_EVERY / 2 < GAME_PIECES;
        let hole = if is_due { players::needless_hole(&solo.position, seed << 8 | index as u64) } else { None };
        let recorded = known.get(index).copied().map(Placement::from);
        let Some(played) = hole.or(recorded).or_else(|| peer.choose(&solo, GAME_NODES)) else { break };
        holes.extend(hole.map(|_| index));
        let position = solo.position.clone();
        let outcome = solo.place(played);
        let has_ended = outcome.is_none();
        turns.push(TurnRecord::untimed(position, played, outcome.unwrap_or_default()));
        if has_ended {
            break;
        }
    }
    let moves: Vec<Move> = turns.iter().map(|turn| turn.placement.into()).collect();
    fs::write(record, serde_json::to_vec(&moves).expect("moves")).expect("the target folder is writable");
    (turns, holes)
}

fn review_turns(turns: Vec<TurnRecord>) -> Review {
    let side = SideRecord { turns, ..SideRecord::default() };
    let record = GameRecord::of_turns(Mode::Versus.into(), Mode::Versus.rules(), Notes::default(), side, None);
    review(&record.expect("the rules are a mode's"), Side::Player, &ReviewProgress::default())
        .expect("nothing cancels it")
}

/// Lets Cold Clear 2 play on from the advised and from the played placement of the CPU's mistakes.
pub fn advice() {
    let Some(program) = peer("COLD_CLEAR_2") else { return };
    let mut peer = Peer::start(&program);
    let (mut better, mut total, mut gain) = (0, 0, 0.0);
    for seed in seeds(1..=40) {
        for (graded, bag) in mistakes(seed) {
            let [advised, played] = [graded.best, graded.played].map(|first| {
                let deals = (0..DEALS).map(|deal| Solo::new(in_sight(&graded.position), bag.clone(), seed << 8 | deal));
                deals.map(|solo| play_on(&mut peer, solo, first).unwrap_or(0.0)).sum::<f64>() / DEALS as f64
            });
            better += u32::from(advised > played);
            total += 1;
            gain += advised - played;
        }
    }
    println!("the advice does better in {better} of {total} mistakes, by {:.2} on average", gain / f64::from(total));
}

/// The first mistakes of Marathons by CPU levels 1 to 5, each with what is left of its last bag. They are five
/// placements apart or more, and a top out would be too easy.
fn mistakes(seed: u64) -> Vec<(GradedMove, Vec<Shape>)> {
    let mut mistakes = Vec::new();
    for game in 0.. {
        let review = reviewed(&players::cpu_game(Mode::Marathon, 1 + (seed % 5) as u8, seed + 1_000 * game, 60));
        let (mut placed, mut next) = (Vec::new(), 0);
        for (index, graded) in review.placements.into_iter().enumerate() {
            let position = in_sight(&graded.position);
            let dealt: Vec<Shape> = placed.iter().copied().chain(position.hold()).chain(position.queue()).collect();
            placed.push(graded.played.piece.shape);
            if index < next || graded.grade < MoveGrade::Mistake || graded.health == 0.0 {
                continue;
            }
            let is_left = |shape: &Shape| dealt.iter().filter(|&other| other == shape).count() * 7 < dealt.len();
            mistakes.push((graded, Shape::ALL.into_iter().filter(is_left).collect()));
            next = index + 5;
            if mistakes.len() == MISTAKES_PER_GAME {
                return mistakes;
            }
        }
    }
    mistakes
}

fn in_sight(position: &Position) -> Position {
    Position::new(position.matrix().clone(), position.hold(), position.queue().take(1 + PREVIEW), position.chain())
}

/// The rows of attack that it makes, and one more for every ten cells left in rows with no covered cell, which is
/// what four-line clears would make of those. Returns `None` if it tops out.
fn play_on(peer: &mut Peer, mut solo: Solo, first: Placement) -> Option<f64> {
    let mut attack = solo.place(first)?.attack;
    for _ in 0..PLAYOUT_PIECES {
        attack += solo.place(peer.choose(&solo, PLAYOUT_NODES)?)?.attack;
    }
    let board = Board::of(solo.position.matrix());
    let holed = board::union(&board.holes().columns);
    Some(f64::from(attack) + f64::from(board::count(&board.columns.map(|column| column & !holed))) / 10.0)
}
