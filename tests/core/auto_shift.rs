//! The beat on which a held direction repeats.

use minofall::game::Mode::{Classic, Practice};
use minofall::game::Orientation::North;
use minofall::game::Shape::T;
use minofall::game::{Command, Handling};

use crate::script::{Given, Look, Scripted, given};

fn tuned(das_ms: u16, arr_ms: u16) -> Given {
    given(Practice).queue("TTT").handling(|handling| (handling.das_ms, handling.arr_ms) = (das_ms, arr_ms))
}

/// The falling shape's column at each of some times after a script.
fn columns<const N: usize>(setup: &Given, script: &str, times: [i32; N]) -> [i8; N] {
    let mut game = setup.play(script);
    times.map(|time| {
        game.advance(time);
        game.x()
    })
}

#[test]
fn a_held_direction_moves_at_once_after_the_delay_and_then_on_the_beat() {
    let defaults = given(Classic).queue("T");
    assert_eq!(columns(&defaults, "@10 +right", [10, 176, 177, 209, 210, 900]), [5, 5, 6, 6, 7, 8]);
    assert_eq!(columns(&defaults, "@10 +right @177 -right", [900]), [6]);
}

#[test]
fn a_delay_of_0_counts_as_1() {
    assert_eq!(columns(&tuned(0, 10), "+left", [0, 1, 10, 11]), [3, 2, 2, 1]);
}

#[test]
fn the_beat_runs_on_through_the_countdown_and_later_shapes() {
    assert_eq!(columns(&tuned(100, 40), "@-130 +left", [0, 9, 10]), [4, 4, 3]);
    assert_eq!(columns(&tuned(100, 40), "+left @150 hard_drop", [179, 180]), [4, 3]);
}

#[test]
fn repeats_in_a_clears_pause_are_lost() {
    let clearing = given(Classic).queue("T").board(&["XXX...XXXX"]).piece(T, North, 4, 0);
    assert_eq!(columns(&clearing, "+left hard_drop", [250, 265, 266]), [4, 4, 3]);
}

#[test]
fn repeats_spare_a_new_shape_for_das_cut_ms() {
    let cut = tuned(100, 40).handling(|handling| handling.das_cut_ms = 50);
    assert_eq!(columns(&cut, "+left @150 hard_drop", [219, 220]), [4, 3]);
}

#[test]
fn with_no_interval_the_shape_sweeps_and_again_after_a_spawn_or_turn() {
    let mut game = tuned(100, 0).play("+left @99");
    assert_eq!(game.x(), 3);
    for (script, x) in [("@100", 1), ("rotate_right", 0), ("hard_drop", 1)] {
        game.run(script);
        assert_eq!(game.x(), x, "after {script}");
    }
}

#[test]
fn with_no_interval_a_falling_shape_sweeps_under_an_overhang() {
    let shelf = tuned(10, 0).level(1).board(&["XXX.......", "..........", "..........", ".........."]);
    assert_eq!(columns(&shelf.piece(T, North, 4, 2), "+left", [999, 1000]), [3, 1]);
}

#[test]
fn the_later_direction_wins_and_the_other_waits_a_fresh_delay() {
    assert_eq!(columns(&tuned(100, 40), "+left @50 +right", [50, 149, 150]), [4, 4, 5]);
    assert_eq!(columns(&tuned(100, 40), "+left @50 +right @120 -right", [219, 220]), [4, 3]);
    assert_eq!(columns(&tuned(100, 40), "+left @50 +right @120 -left", [149, 150]), [4, 5]);
}

#[test]
fn without_das_cancel_the_other_direction_keeps_its_beat() {
    let charged = tuned(100, 40).handling(|handling| handling.das_cancel = false);
    assert_eq!(columns(&charged, "+left @50 +right @120 -right", [139, 140]), [4, 3]);
}

#[test]
fn release_all_stops_the_beat_and_frees_the_key() {
    let mut game = tuned(100, 40).play("+left");
    game.apply(&Command::ReleaseAll);
    game.run("@500 +left");
    assert_eq!(game.x(), 2);
}

#[test]
fn new_handling_applies_to_a_key_that_is_already_down() {
    let mut game = tuned(1000, 1000).play("+right @20");
    game.apply(&Command::Handling(Handling::default()));
    game.run("@167");
    assert_eq!(game.x(), 6);
}
