//! The learned values: that they beat the weights alone, and cope with any board.

use minofall::engine::Aim;
use minofall::engine::eval::Evaluator;
use minofall::engine::search::{Search, SearchLimits, View};
use minofall::game::{Chain, Matrix, Position, Ruleset, Shape, Verdict};
use proptest::prelude::*;

use crate::moves::{matrix, shape};
use crate::players;

fn position(rows: &[&str], queue: &str) -> Position {
    Position::new(Matrix::from_text(rows).unwrap(), None, Shape::parse_queue(queue).unwrap(), Chain::default())
}

/// Of six duels.
fn wins(ruleset: Ruleset, evaluators: [Evaluator; 2]) -> usize {
    (1..=6).filter(|&seed| players::duel(ruleset, &evaluators, 1500, seed) == Verdict::Win).count()
}

#[test]
fn the_value_for_versus_beats_its_weights() {
    let ruleset = Ruleset::STANDARD;
    assert!(wins(ruleset, [Aim::Spins.evaluator(&ruleset), Aim::Spins.weights().into()]) >= 5);
}

#[test]
fn the_value_for_league_beats_the_standard_one_under_its_rules() {
    assert!(
        wins(Ruleset::LEAGUE, [Ruleset::LEAGUE, Ruleset::STANDARD].map(|ruleset| Aim::Spins.evaluator(&ruleset))) >= 5
    );
}

#[test]
fn garbage_that_would_bury_a_tall_stack_is_cancelled_at_once() {
    let mut rows = ["XXXXXXXXX."; 14];
    (4..14).for_each(|row| rows[row] = ["X.XXXXXXXX", "XXXXX.XXXX"][row % 2]);
    let mut position = position(&rows, "OISZLJ");
    position.receive(6, 0);
    let (best, _) = Search::for_versus(&position).spend(5000).best().unwrap();
    assert_eq!((position.place(best).lines, position.pending_rows()), (4, 2));
}

#[test]
fn without_hold_the_weights_judge_alone() {
    let start = position(&[], "SLJTIO");
    let has_value =
        |hold| View::new(&start, SearchLimits { hold, ..SearchLimits::STANDARD }).evaluator(Aim::Spins).value.is_some();
    assert_eq!([true, false].map(has_value), [true, false]);
}

proptest! {
    /// A value passes over most placements, but never the last that survives.
    #[test]
    fn a_value_finds_a_line_on_any_board_where_the_weights_do(
        matrix in matrix(),
        queue in prop::array::uniform3(shape()),
        pending in 0..30u32,
        ruleset in prop::sample::select(&[Ruleset::STANDARD, Ruleset::LEAGUE][..]),
    ) {
        let mut position = Position::new(matrix, None, queue, Chain::default()).with_ruleset(ruleset);
        position.receive(pending, 3);
        let view = View::new(&position, SearchLimits::untimed(&ruleset));
        let depth = |evaluator| Search::new(&view, evaluator, view.placements()).spend(u64::MAX).best().map(|best| best.1.depth);
        prop_assert_eq!(depth(view.evaluator(Aim::Spins)), depth(Aim::Spins.weights().into()));
    }
}
