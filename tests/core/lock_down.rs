//! The lock delay, the move limit and the pause after a clear.

use minofall::game::Mode::{Classic, Practice, Sprint};
use minofall::game::Orientation::{East, North};
use minofall::game::Shape::{I, O, S, T};
use minofall::game::{Game, Piece, Shape};

use crate::script::{Given, Look, Scripted, given};

fn on_the_floor(shape: Shape) -> Given {
    given(Sprint).piece(shape, North, 4, 0)
}

/// When the falling shape locks if it is left alone.
fn locks_at(mut game: Game) -> i32 {
    while game.locks() == 0 {
        game.advance(game.next_due().unwrap());
    }
    game.time()
}

#[test]
fn a_shape_locks_500_ms_after_it_lands() {
    assert_eq!(locks_at(given(Sprint).piece(T, North, 4, 2).play("")), 2500);
}

#[test]
fn only_a_move_that_succeeds_restarts_the_delay() {
    assert_eq!(locks_at(on_the_floor(T).play("@300 right")), 800);
    assert_eq!(locks_at(on_the_floor(O).play("@300 rotate_left")), 800);
    let wedged = given(Sprint).board(&["XX.XXXXXX."; 8]).piece(I, East, 2, 2);
    assert_eq!(locks_at(wedged.play("@300 left*20 rotate_right*20 soft_drop")), 500);
}

#[test]
fn the_fifteenth_move_locks_a_resting_shape() {
    let mut game = on_the_floor(O).play("rotate_right*12 left left");
    assert_eq!((game.moves_left(), game.locks()), (Some(1), 0));
    game.run("left");
    assert_eq!(game.board(), [".OO.......", ".OO......."]);
}

#[test]
fn moves_before_the_first_rest_are_free() {
    assert_eq!(given(Sprint).play("rotate_right*40").moves_left(), Some(15));
}

#[test]
fn an_upward_kick_starts_the_count_in_the_air() {
    // Nothing is under the T, but the posts at its sides leave it only the kick that rises.
    let between_posts = given(Sprint).board(&["..X..X....", ".....X....", "..........", ".........."]);
    let mut game = between_posts.piece(T, East, 3, 3).play("");
    assert_eq!((game.rested(), game.moves_left()), (None, Some(15)));
    game.run("rotate_right");
    assert_eq!((game.y(), game.moves_left()), (5, Some(14)));
}

#[test]
fn a_whole_sweep_is_one_move() {
    let game = on_the_floor(O).handling(|handling| handling.arr_ms = 0).play("+left @200");
    assert_eq!((game.x(), game.moves_left()), (0, Some(13)));
}

#[test]
fn a_new_lowest_row_clears_the_count() {
    let ledge = given(Sprint).board(&["XXXXX....."; 2]).piece(O, North, 4, 2);
    let mut game = ledge.play("rotate_right*13 right");
    assert_eq!(game.moves_left(), Some(1));
    game.run("soft_drop rotate_right*20");
    assert_eq!((game.moves_left(), game.locks()), (Some(15), 0));
}

#[test]
fn out_of_moves_a_shape_locks_as_it_lands_again() {
    let mut game = on_the_floor(T).play(&format!("rotate_right rotate_left {} left", "left right ".repeat(6)));
    assert_eq!((game.y(), game.moves_left(), game.locks()), (1, Some(0), 0), "still in the air");
    game.run("left");
    assert_eq!(locks_at(game), 1000);
}

#[test]
fn out_of_moves_upward_kicks_are_skipped() {
    // The last shift takes the I off its post and over a floor that it could only turn on by rising.
    let post = given(Sprint).board(&["...X......"]).piece(I, North, 4, 1);
    assert_eq!(post.play("right rotate_right").falling().orientation, East);
    let spent = format!("{} right rotate_right", "left right ".repeat(7));
    assert_eq!(post.play(&spent).falling(), Piece { shape: I, orientation: North, x: 5, y: 1 });
}

#[test]
fn level_0_has_no_gravity_timer_or_move_limit() {
    assert_eq!(given(Practice).play("@3600000").y(), 19);
    assert_eq!(given(Practice).piece(O, North, 4, 0).play("rotate_right*50 @3600000").locks(), 0);
}

fn clearing(setup: Given) -> Given {
    setup.queue("JS").board(&["XXX...XXXX"]).piece(T, North, 4, 0)
}

#[test]
fn a_clear_is_scored_at_the_lock_and_the_next_shape_waits_250_ms() {
    let mut game = clearing(given(Classic)).play("hard_drop @249");
    assert_eq!((game.piece(), game.tally().score, game.board()), (None, 40, vec!["....T.....".into()]));
    game.run("@250");
    assert_eq!(game.y(), 19);
    assert_eq!(clearing(given(Sprint)).play("hard_drop").y(), 19);
}

#[test]
fn presses_in_the_pause_apply_in_order_but_drops_are_ignored() {
    let game = clearing(given(Classic)).play("hard_drop @100 left hold right rotate_right soft_drop hard_drop @250");
    assert_eq!(game.falling(), Piece { shape: S, orientation: East, x: 5, y: 19 });
}
