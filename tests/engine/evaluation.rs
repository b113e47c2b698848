//! What the evaluation sees, and what the search makes of it.

use minofall::engine::Aim;
use minofall::engine::eval::features::{self, Counts, Feature, Spins};
use minofall::engine::eval::surface;
use minofall::engine::eval::weights::{HOLE, Weights};
use minofall::engine::search::{Search, SearchLimits, View};
use minofall::engine::state::SearchState;
use minofall::game::{Chain, Matrix, Position, Shape};
use proptest::prelude::*;

use crate::moves::{matrix, shape};

fn position(rows: &[&str], queue: &str) -> Position {
    Position::new(Matrix::from_text(rows).unwrap(), None, Shape::parse_queue(queue).unwrap(), Chain::default())
}

fn counts<const N: usize>(rows: &[&str], spins: Spins, features: [Feature; N]) -> [i32; N] {
    let mut counts = Counts::default();
    surface::count_state(&SearchState::of(&position(rows, "O"), None), spins, &mut counts);
    features.map(|feature| counts[feature])
}

#[test]
fn holes_are_counted_with_what_lies_over_them() {
    use Feature::*;
    let rows = ["XX........", "XX........", "X..XXXXXX.", "XXXXX.XXX."];
    let features = [Holes, Overhangs, RowsWithHoles, Roofs, Cover, RowsOverTopHole];
    assert_eq!(counts(&rows, Spins::Ignored, features), [2, 1, 2, 2, 3, 2]);
}

#[test]
fn the_well_is_no_bump_but_a_second_one_is_a_pit() {
    use Feature::*;
    let rows = ["XXX.XXXXX.", "XXX.XXXXX.", "XXX.XXXXX.", "XXXXXXXXX.", "XXXXXXXXX."];
    let features = [WellAtWall, ReadyRows, Bumps, Pits, Flats, Height, Floor, Bulk];
    assert_eq!(counts(&rows, Spins::Ignored, features), [1, 2, 6, 2, 6, 5, 0, 42]);
}

#[test]
fn a_slot_is_a_hole_only_where_spins_earn_nothing() {
    let double = ["XXXX......", "XXX...XXXX", "XXXX.XXXXX"];
    let triple = ["XX........", "X.........", "X.XXXXXXXX", "X..XXXXXXX", "X.XXXXXXXX"];
    let mirrored = triple.map(|row| row.chars().rev().collect::<String>());
    let features = [Feature::DoubleSlot, Feature::TripleSlot, Feature::Holes];
    assert_eq!(counts(&double, Spins::Wanted, features), [1, 0, 0]);
    assert_eq!(counts(&double, Spins::Ignored, features), [0, 0, 1]);
    assert_eq!(counts(&triple, Spins::Wanted, features), [0, 1, 1]);
    assert_eq!(counts(&mirrored.each_ref().map(String::as_str), Spins::Wanted, features), [0, 1, 1]);
}

#[test]
fn every_aim_has_the_same_scale_and_survives_being_printed() {
    for weights in [Aim::Spins, Aim::Quads, Aim::Low, Aim::Dig, Aim::Combo].map(Aim::weights) {
        assert!((weights.cost_of_hole() - HOLE).abs() < 10);
        assert_eq!(&weights.to_string().parse::<Weights>().unwrap(), weights);
    }
    assert!("hills = 1".parse::<Weights>().unwrap_err().to_string().contains("hills"));
}

#[test]
fn the_search_sees_no_further_than_the_preview() {
    let ranking = |queue| Search::untimed(&position(&[], queue), Aim::Spins.weights()).spend(5000).ranking();
    assert_eq!(ranking("LOSZJTIII"), ranking("LOSZJTSZO"));
    assert_ne!(ranking("LOSZJT"), ranking("LOSZJI"));
}

#[test]
fn each_first_placement_has_a_line_that_can_be_played() {
    let start = position(&["XXXX......", "XXX...XXXX", "XXXX.XXXXX"], "OLTSZJ");
    let search = Search::untimed(&start, Aim::Spins.weights()).spend(5000);
    for (first, prospect) in search.ranking() {
        let (line, mut position) = (search.line(first), start.clone());
        assert_eq!((line[0], line.len()), (first, prospect.depth));
        for placement in line {
            assert!(View::new(&position, SearchLimits::STANDARD).placements().contains(&placement));
            position.place(placement);
        }
    }
    assert_eq!(search.line(search.best().unwrap().0).len(), 5);
}

proptest! {
    /// The search judges stacks in batches, with other instructions than review uses to explain them.
    #[test]
    fn a_score_is_the_sum_of_its_features(matrix in matrix(), queue in prop::array::uniform2(shape())) {
        let view = View::new(&Position::new(matrix, None, queue, Chain::default()), SearchLimits::STANDARD);
        let weights = Aim::Spins.weights();
        for (placement, prospect) in Search::new(&view, weights, view.placements()).ranking() {
            let ((state, effect), mut total) = (view.after(placement), weights.total());
            features::count_effect(&effect, 0, &mut total);
            surface::count_state(&state, view.spins(weights, 0), &mut total);
            prop_assert_eq!((prospect.depth, prospect.score), if effect.fatal { (0, 0) } else { (1, total.score) });
        }
    }
}
