//! What the evaluation sees of garbage, and how well that digs.

use minofall::engine::eval::features::{Counts, Feature, Spins};
use minofall::engine::eval::surface;
use minofall::engine::search::{Search, SearchLimits, View, beyond_queue};
use minofall::engine::state::SearchState;
use minofall::engine::{Aim, Keystroke, hint};
use minofall::game::{Chain, Custom, Finish, Matrix, Mode, Position, Setup, Shape};

use crate::cheese::Cheese;
use crate::players;

fn position(rows: &[&str], queue: &str) -> Position {
    Position::new(Matrix::from_text(rows).unwrap(), None, Shape::parse_queue(queue).unwrap(), Chain::default())
}

fn counts<const N: usize>(rows: &[&str], features: [Feature; N]) -> [i32; N] {
    let mut counts = Counts::default();
    surface::count_state(&SearchState::of(&position(rows, "O"), None), Spins::Ignored, &mut counts);
    features.map(|feature| counts[feature])
}

#[test]
fn rows_are_in_the_way_of_the_holes_that_they_cover() {
    use Feature::*;
    let rows = [".......J..", "L.LLOO.JJJ", "X.XXXXXXXX", "XXXX.XXXXX", "XXXXXX.XXX", "XXXXXXX.XX"];
    // The second hole waits for two pockets of one cell, and the fourth for nine cells more, which join them.
    assert_eq!(counts(&rows, [Pieces1, Pieces2, Pieces3, Pieces4, Arrears]), [0, 2, 2, 4, 1]);
    assert_eq!(counts(&rows, [Undug, RowsInWay, RowsInWayOfFour]), [4, 0, 2]);
    assert_eq!(counts(&rows, [Shaft1, Pinched1, Shaft3, Pinched3]), [1, 0, 0, 1]);
}

#[test]
fn a_row_over_a_gap_in_such_a_row_is_in_the_way_too() {
    let rows = ["SS........", ".SS.......", "XX.XXXXXXX"];
    assert_eq!(counts(&rows, [Feature::RowsInWay]), [2]);
}

#[test]
fn the_last_row_is_cleared_at_once_whatever_that_leaves() {
    let start = position(&["XXXX.XXXXX"], "SLJTIO");
    let view = View::new(&start, SearchLimits { hold: false, to_dig: Some(1), ..SearchLimits::STANDARD });
    let search = Search::new(&view, Aim::Dig.weights(), view.placements()).spend(3000);
    let line = search.line(search.best().unwrap().0);
    assert_eq!((line.len(), start.clone().place(line[0]).garbage_lines()), (1, 1));
}

#[test]
fn the_aim_for_digging_takes_fewer_pieces_than_the_one_for_any_clear() {
    let pieces = |aim: Aim| -> u32 {
        (101..=104).map(|seed| Cheese::new(50, seed).play(aim.weights(), |search| search.spend(1000)).unwrap()).sum()
    };
    assert!(pieces(Aim::of(Mode::Dig)) * 100 < pieces(Aim::Low) * 95);
}

#[test]
fn the_shapes_left_in_the_bag_change_the_choice_but_their_order_does_not() {
    let (mut race, mut changed) = (Cheese::new(100, 101), 0);
    for _ in 0..20 {
        let view = race.view();
        let choice = |bag: [Shape; 2]| beyond_queue(&view, Aim::Dig.weights(), view.placements(), &bag, 70_000);
        let chosen = choice([Shape::I, Shape::T]);
        assert_eq!(chosen, choice([Shape::T, Shape::I]));
        changed += u32::from(chosen != choice([Shape::O, Shape::S]));
        assert!(race.place(chosen.unwrap()));
    }
    assert!(changed > 0);
}

#[test]
fn a_dig_with_no_preview_and_an_empty_hold_gets_a_hint() {
    let mut rules = Custom::default();
    (rules.goal, rules.starting_garbage, rules.previews) = (Finish::Garbage(18), 9, 0);
    for seed in 1..=7 {
        assert!(hint(players::start(Setup::of(rules.into(), seed)).round().player(), Aim::Dig).is_some());
    }
}

#[test]
fn what_is_left_in_the_bag_completes_the_shapes_in_sight_and_tells_no_order() {
    let mut timeline = players::start(Setup::new(Mode::Dig, 5));
    players::press(&mut timeline, &[Keystroke::HARD_DROP]);
    assert_eq!(timeline.round().player().left_in_bag(), []);
    players::press(&mut timeline, &[Keystroke::HARD_DROP]);
    let game = timeline.round().player();
    let others: Vec<Shape> = Shape::ALL.into_iter().filter(|&shape| Some(shape) != game.next().last()).collect();
    assert_eq!(game.left_in_bag(), others);
}
