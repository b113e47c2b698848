//! The opening book: every variant on the real rules, and what it names in a game.

use std::collections::HashSet;

use minofall::engine::board::Board;
use minofall::engine::book::{self, Fire, Opener, Variation};
use minofall::engine::movegen::moves::{self, Turns};
use minofall::engine::movegen::routes;
use minofall::engine::{MoveGrade, ReviewProgress, review};
use minofall::game::{Chain, Matrix, Mode, Placement, Position, Setup, Shape, Side, Spin, Start};
use minofall::history::{GameRecord, Timeline};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::{IndexedRandom, SliceRandom};

use crate::players;

type Steps = Vec<(Position, Placement)>;

fn opener(name: &str) -> &'static Opener {
    book::openers().iter().find(|opener| opener.name == name).unwrap()
}

fn names(steps: &Steps) -> Vec<Option<&'static str>> {
    book::name_game(steps.iter().cloned())
}

fn position(rows: &[&str], queue: &str) -> Position {
    Position::new(Matrix::from_text(rows).unwrap(), None, Shape::parse_queue(queue).unwrap(), Chain::default())
}

fn steps(mut position: Position, placements: &[Placement]) -> Steps {
    let step = |&placement: &Placement| {
        let before = position.clone();
        position.place(placement);
        (before, placement)
    };
    placements.iter().map(step).collect()
}

/// Places pieces such as "I30314050", a shape and the x and y of each cell, with the best spin that they allow.
fn play(mut position: Position, pieces: &str) -> Steps {
    let mut played = Vec::new();
    for text in pieces.split_whitespace() {
        let shape = Shape::from_letter(text.chars().next().unwrap()).unwrap();
        let cells: Vec<_> =
            text.as_bytes()[1..].chunks(2).map(|xy| ((xy[0] - b'0') as i8, (xy[1] - b'0') as i8)).collect();
        let possible = moves::placements(&Board::of(position.matrix()), shape, Turns::Quarter);
        let there = possible.into_iter().filter(|found| cells.iter().all(|cell| found.piece.cells().contains(cell)));
        let placement = there.max_by_key(|found| found.spin).expect(text);
        played.push((position.clone(), placement));
        position.place(placement);
    }
    played
}

/// Goes on dealing whole bags, so that hold lets the shapes be played in this order.
fn deal(dealt: &mut Vec<Shape>, spare: Option<Shape>, wanted: &[Shape]) -> bool {
    let bag = dealt[dealt.len() / 7 * 7..].to_vec();
    let mut due: Vec<Shape> = Shape::ALL.into_iter().filter(|shape| !bag.contains(shape)).collect();
    let Some((&first, rest)) = wanted.split_first() else {
        dealt.extend(due);
        return true;
    };
    due.sort_by_key(|&shape| shape != first);
    for next in due {
        dealt.push(next);
        let works = match spare {
            None => deal(dealt, Some(next), wanted),
            Some(_) if next == first => deal(dealt, spare, rest),
            Some(spare) => spare == first && deal(dealt, Some(next), rest),
        };
        if works {
            return true;
        }
        dealt.pop();
    }
    false
}

/// The variant's placements, and bags that allow them.
fn example(variant: &Variation) -> (Vec<Placement>, Vec<Shape>) {
    let placements = variant.example().expect("some order builds it");
    let (shapes, mut queue): (Vec<_>, _) = (placements.iter().map(|placed| placed.piece.shape).collect(), Vec::new());
    assert!(deal(&mut queue, None, &shapes), "no bags give {shapes:?}");
    (placements, queue)
}

fn game_of(queue: Vec<Shape>) -> Timeline {
    let mut start = Start::default();
    start.queue = queue.into();
    let mut setup = Setup::new(Mode::Practice, 1);
    setup.start = Some(start);
    players::start(setup)
}

/// Builds each variant by keys, and checks what it fires and what it is called.
fn build_and_fire(is_mirrored: bool) {
    for opener in book::openers() {
        for variant in opener.variants.iter().filter(|variant| variant.is_mirrored == is_mirrored) {
            let (placements, queue) = example(variant);
            let (mut timeline, mut played, mut fired) = (game_of(queue), Vec::new(), Vec::new());
            for placement in placements {
                played.push((timeline.round().player().position().clone(), placement));
                players::place(&mut timeline, placement);
                let outcome = &timeline.round().player().last_lock().unwrap().outcome;
                fired.push(match (outcome.spin, outcome.lines) {
                    _ if outcome.perfect_clear => Some(Fire::PerfectClear),
                    (Spin::Full, 1) => Some(Fire::TSpinSingle),
                    (Spin::Full, 2) => Some(Fire::TSpinDouble),
                    (Spin::Full, 3) => Some(Fire::TSpinTriple),
                    _ => None,
                });
            }
            let about = format!("{}, {}: {:?}", opener.name, variant.name, timeline.round().player().matrix());
            assert!(variant.stages.last().unwrap().fires.is_some(), "{about}");
            let mut fired = fired.into_iter();
            for stage in &variant.stages {
                let in_stage: Vec<Fire> = fired.by_ref().take(stage.pieces).flatten().collect();
                assert!(stage.fires.is_none_or(|promised| in_stage.last() == Some(&promised)), "{about}");
            }
            assert_eq!(names(&played), vec![Some(opener.name.as_str()); played.len()], "{about}");
        }
    }
}

#[test]
fn every_variant_is_built_by_keys_and_fires_what_it_promises() {
    assert!(book::openers().len() >= 10);
    build_and_fire(false);
}

#[test]
fn so_is_every_mirror_image() {
    build_and_fire(true);
}

/// The counts are those of swng/opener_db, for one side.
#[test]
fn as_many_first_bags_build_each_as_players_have_counted() {
    let mut bags = vec![Vec::new()];
    for shape in Shape::ALL {
        let insert = |bag: &Vec<Shape>, at: usize| [&bag[..at], &[shape], &bag[at..]].concat();
        bags = bags.iter().flat_map(|bag| (0..=bag.len()).map(move |at| insert(bag, at))).collect();
    }
    for (name, variant, published) in [
        ("TKI", "Fonzie", 1680),
        ("TKI", "castle top", 2184),
        ("Perfect-clear opener", "I held", 2450),
        ("Perfect-clear opener", "I placed", 4872),
        ("DT cannon", "L and J base", 4102),
        ("Hachispin", "", 2184),
        ("Albatross", "", 2324),
        ("Pelican", "", 1624),
        ("Gamushiro", "", 3360),
    ] {
        let ways: Vec<_> = opener(name).variants.iter().filter(|way| way.name == variant && !way.is_mirrored).collect();
        let builds = |bag: &&Vec<Shape>| {
            let position = Position::new(Matrix::default(), None, bag.to_vec(), Chain::default());
            ways.iter().any(|way| way.plan(&position, 1).is_some())
        };
        assert_eq!(bags.iter().filter(builds).count(), published, "{name} {variant}");
    }
}

const TKI: &str = "I3060 L000210 Z324251 S7062 O8091 J335352";
const DT_FIRST_BAG: &str = "I3060 J708082 L314152 O6172 T335342 Z546373 S7583";

#[test]
fn a_perfect_clear_opener_is_named_to_its_last_piece() {
    let pieces = "J000120 O1122 L020323 Z617180 T909281 S728393 T404251 I3033 L425250 J606272";
    assert_eq!(names(&play(position(&[], "IJOLZTSTJLIOSZ"), pieces)), [Some("Perfect-clear opener"); 10]);
}

#[test]
fn a_dt_cannon_is_named_to_its_last_piece() {
    let pieces = format!("{DT_FIRST_BAG} O0011 I9093 Z4456 S9486 J020414 L343626 T123221 T202211");
    assert_eq!(names(&play(position(&[], "IJLOTZSOIZSJLTTIOSZJL"), &pieces)), [Some("DT cannon"); 15]);
}

#[test]
fn a_few_pieces_are_no_opener() {
    let game = play(position(&[], "ILZSOJT"), TKI);
    assert_eq!(names(&game), [Some("TKI"); 6]);
    assert_eq!(names(&game[..5].to_vec()), [None; 5]);
}

#[test]
fn the_piece_that_spoils_an_opener_is_not_part_of_it() {
    let game = play(position(&[], "ILZSOJT"), &format!("{TKI} T7292"));
    assert_eq!(names(&game), [&[Some("TKI"); 6][..], &[None]].concat());
}

#[test]
fn a_set_up_that_the_pieces_in_sight_cannot_finish_is_not_pardoned() {
    assert_eq!(names(&play(position(&[], "ILZSOJSZSZSZ"), TKI))[2..], [None; 4]);
}

#[test]
fn other_ways_to_fill_the_rows_keep_the_name_of_the_slot() {
    let pieces = format!("{DT_FIRST_BAG} O0011 I9093 Z4456 J020414 S5866 L343626 T123221");
    let names = names(&play(position(&[], "IJLOTZSOIZJSLTTIOSZJL"), &pieces));
    assert_eq!(names[10..], [Some("DT cannon"), None, Some("DT cannon"), Some("DT cannon")]);
}

#[test]
fn an_opener_may_follow_a_perfect_clear_and_stand_on_garbage() {
    let (placements, queue) = example(&opener("Hachispin").variants[0]);
    let mut after_clear = play(position(&["XXXXXX...."], "I"), "I6090");
    after_clear.extend(steps(position(&[], &Shape::letters(queue.clone())), &placements));
    assert_eq!(names(&after_clear), [&[None][..], &[Some("Hachispin"); 14]].concat());

    // One row is there from the start, and two more rise after the first piece.
    let mut on_garbage = position(&["XXXXX.XXXX"], &Shape::letters(queue));
    on_garbage.receive(2, 5);
    let raise = |(index, placed): (usize, &Placement)| Placement {
        piece: placed.piece.moved(0, if index == 0 { 1 } else { 3 }),
        ..*placed
    };
    let raised: Vec<_> = placements.iter().enumerate().map(raise).collect();
    assert_eq!(names(&steps(on_garbage, &raised)), [Some("Hachispin"); 14]);
}

#[test]
fn a_plan_goes_on_from_any_step_with_the_bags_that_come() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut finished = HashSet::new();
    for _ in 0..20 {
        let mut bag = || {
            let mut bag = Shape::ALL;
            bag.shuffle(&mut random);
            bag
        };
        let start = Position::new(Matrix::default(), None, [bag(), bag()].concat(), Chain::default());
        for opener in book::openers() {
            let Some((variant, plan)) = opener.variants.iter().find_map(|way| Some((way, way.plan(&start, 2)?))) else {
                continue;
            };
            let mut timeline = game_of(start.queue().collect());
            for (done, (position, placement)) in steps(start.clone(), &plan).into_iter().enumerate() {
                assert_eq!(variant.plan(&position, 2).map(|rest| rest.len()), Some(plan.len() - done));
                players::place(&mut timeline, routes::identity(placement));
            }
            finished.insert(&opener.name);
        }
    }
    assert!(finished.len() >= 10, "{finished:?}");
}

#[test]
fn random_play_gets_no_name() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    for _ in 0..500 {
        let mut bag = Shape::ALL;
        bag.shuffle(&mut random);
        let (mut position, mut game) = (position(&[], &Shape::letters(bag)), Vec::new());
        for shape in bag {
            let possible = moves::placements(&Board::of(position.matrix()), shape, Turns::Quarter);
            let placement = *possible.choose(&mut random).unwrap();
            game.push((position.clone(), placement));
            position.place(placement);
        }
        assert_eq!(names(&game), [None; 7]);
    }
}

#[test]
fn review_names_each_first_bag_and_blames_none_of_it() {
    for (index, opener) in book::openers().iter().enumerate() {
        let variant = opener.variants.iter().find(|variant| variant.is_mirrored == (index % 2 == 1)).unwrap();
        let (placements, queue) = example(variant);
        let mut timeline = game_of(queue);
        for &placement in &placements[..variant.stages[0].pieces] {
            players::place(&mut timeline, placement);
        }
        for graded in
            review(&GameRecord::of_timeline(&timeline), Side::Player, &ReviewProgress::default()).unwrap().placements
        {
            assert!(graded.book.is_some() && graded.grade < MoveGrade::Inaccuracy, "{}: {graded:?}", opener.name);
        }
    }
}
