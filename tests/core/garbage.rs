//! Versus: attacks, their arrival, and who wins.

use minofall::game::Mode::{Sprint, Versus};
use minofall::game::{
    Chain, Game, Match, Matrix, Orientation, Outcome, Piece, Placement, Position, SetupError, Shape, Side, Spin,
    Verdict,
};

use crate::script::{I_INTO_WELL, Look, Scripted, WELL, given};

/// A position with these attacks pending, each as its rows and its hole.
fn under_attack(rows: &[&str], attacks: &[(u32, u8)]) -> Position {
    let mut position = Position::new(Matrix::from_text(rows).unwrap(), None, [Shape::I; 4], Chain::default());
    for &(rows, hole) in attacks {
        position.receive(rows, hole);
    }
    position
}

fn drop_upright_i(position: &mut Position, x: i8) -> Outcome {
    let piece = position.matrix().landed(Piece { shape: Shape::I, orientation: Orientation::East, x, y: 38 });
    position.place(Placement { piece, spin: Spin::None })
}

#[test]
fn the_rows_of_one_attack_share_a_hole_and_the_oldest_rises_first() {
    let mut position = under_attack(&[], &[(2, 3), (1, 8)]);
    drop_upright_i(&mut position, 0);
    assert_eq!(position.matrix().to_text()[3..], ["I.........", "XXX.XXXXXX", "XXX.XXXXXX", "XXXXXXXX.X"]);
}

#[test]
fn at_most_eight_rows_rise_for_a_lock() {
    let mut position = under_attack(&[], &[(6, 1), (5, 2)]);
    assert_eq!((drop_upright_i(&mut position, 0).risen, position.pending_rows()), (8, 3));
    assert_eq!((drop_upright_i(&mut position, 9).risen, position.pending_rows()), (3, 0));
}

#[test]
fn attack_cancels_pending_rows_before_any_is_sent_and_a_clear_holds_the_rest_back() {
    for (pending, sent, left) in [(1, 3, 0), (4, 0, 0), (7, 0, 3)] {
        let mut position = under_attack(&[WELL; 5], &[(pending, 0)]);
        let outcome = drop_upright_i(&mut position, 5);
        assert_eq!((outcome.attack, outcome.sent, outcome.risen, position.pending_rows()), (4, sent, 0, left));
    }
}

#[test]
fn garbage_tops_out_only_by_pushing_a_cell_past_the_fortieth_row() {
    let topped_out = |rows| drop_upright_i(&mut under_attack(&["X........."; 37], &[(rows, 0)]), 9).topped_out;
    assert_eq!([3, 4].map(topped_out), [false, true]);
}

/// A round in which each side can clear four lines at once.
fn armed() -> Match {
    given(Versus).two_sided().queue("IOO").board(&[WELL; 5]).round()
}

fn opponent(round: &Match) -> &Game {
    round.game(Side::Opponent).unwrap()
}

#[test]
fn an_attack_arrives_once_both_sides_have_finished_its_millisecond() {
    let mut round = armed();
    round.run(&format!("@50 {I_INTO_WELL} opponent: hard_drop"));
    assert_eq!(opponent(&round).outcome().risen, 0);
    round.run("@51 opponent: hard_drop");
    assert_eq!(opponent(&round).outcome().risen, 4);
    assert_eq!(opponent(&round).board()[8..], ["XX.XXXXXXX"; 4]);
}

#[test]
fn attacks_of_one_millisecond_cross_and_later_ones_cancel() {
    let pending = |script: String| {
        let mut round = armed();
        round.run(&script);
        [round.player(), opponent(&round)].map(|game| game.position().pending_rows())
    };
    assert_eq!(pending(format!("{I_INTO_WELL} opponent: {I_INTO_WELL} @9")), [4, 4]);
    assert_eq!(pending(format!("{I_INTO_WELL} @1 opponent: {I_INTO_WELL} @9")), [0, 0]);
}

#[test]
fn garbage_leaves_both_sides_the_same_shapes() {
    let mut round = armed();
    round.run(&format!("{I_INTO_WELL} hard_drop*3 @1 opponent: hard_drop*4"));
    assert_eq!(Shape::letters(round.player().next()), Shape::letters(opponent(&round).next()));
}

#[test]
fn the_side_that_tops_out_loses_and_both_in_one_millisecond_draw() {
    for (script, verdict) in [
        ("@5 hard_drop*3", None),
        ("@5 hard_drop*30", Some(Verdict::Loss)),
        ("@5 opponent: hard_drop*30", Some(Verdict::Win)),
        ("@5 hard_drop*30 opponent: hard_drop*30", Some(Verdict::Draw)),
        ("@86400000", Some(Verdict::Draw)),
    ] {
        let mut round = given(Versus).two_sided().round();
        round.run(script);
        assert_eq!(round.verdict(), verdict, "{script}");
    }
}

#[test]
fn the_round_stops_for_both_sides() {
    let mut round = given(Versus).two_sided().round();
    round.run("@5 hard_drop*30 @9000");
    assert_eq!((round.time(), opponent(&round).time(), opponent(&round).y()), (5, 5, 19));
}

#[test]
fn only_versus_has_a_second_side() {
    assert_eq!(Match::new(&given(Sprint).two_sided().0), Err(SetupError::Solo(Sprint)));
}
