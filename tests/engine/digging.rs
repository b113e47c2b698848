//! What the evaluation sees of garbage, and how well that digs.

use minofall::engine::Aim;
use minofall::engine::eval::features::{Counts, Feature, Spins};
use minofall::engine::eval::surface;
use minofall::engine::search::{Search, SearchLimits, View};
use minofall::engine::state::SearchState;
use minofall::game::{Chain, Matrix, Mode, Position, Shape};

use crate::cheese::Cheese;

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
