//! Gravity and the three drops.

use minofall::game::Mode::{Classic, Practice, Sprint, Zen};
use minofall::game::Orientation::North;
use minofall::game::Shape::T;
use minofall::game::{DropStyle, INSTANT_LEVEL, micros_per_row};

use crate::script::{Given, Look, Scripted, given};

fn at_level(level: u32) -> Given {
    given(Practice).level(level).queue("TTT")
}

fn gliding(level: u32) -> Given {
    at_level(level).handling(|handling| handling.drop = DropStyle::Glide)
}

#[test]
fn the_gravity_table_follows_its_formula() {
    for level in 1..INSTANT_LEVEL {
        let steps = f64::from(level - 1);
        let micros = ((0.8 - 0.007 * steps).powf(steps) * 1e6).round() as u32;
        assert_eq!(micros_per_row(level), Some(micros), "level {level}");
    }
    assert_eq!(micros_per_row(INSTANT_LEVEL), None);
}

#[test]
fn the_remainder_of_a_row_carries() {
    // A row takes 617.796 ms, so the fifth is due at 3089 and not at 5 × 618.
    assert_eq!(["@617", "@618", "@3088", "@3089"].map(|time| at_level(3).play(time).y()), [19, 18, 15, 14]);
}

#[test]
fn one_millisecond_may_hold_several_rows() {
    assert_eq!(["@4", "@5"].map(|time| at_level(19).play(time).y()), [15, 13]);
}

#[test]
fn moves_in_the_air_leave_the_gravity_timer_alone() {
    assert_eq!(at_level(1).play("@990 left rotate_right @1000").y(), 18);
}

#[test]
fn the_gravity_timer_starts_anew_off_a_ledge_and_after_hold() {
    let mut game = at_level(1).board(&["XXXX......"; 3]).piece(T, North, 4, 3).play("@400 right @1399");
    assert_eq!(game.y(), 3);
    game.run("@1400");
    assert_eq!(game.y(), 2);
    assert_eq!(at_level(1).play("@900 hold @1899").y(), 19);
}

#[test]
fn level_20_lands_the_shape_after_its_spawn_and_each_cell_of_a_sweep() {
    assert_eq!(at_level(20).play("").y(), 0);
    let pit = given(Zen).level(20).queue("O").board(&["XXXXXX..X."; 3]).handling(|handling| handling.arr_ms = 0);
    let game = pit.play("+right @200");
    assert_eq!((game.x(), game.y()), (6, 0));
}

#[test]
fn soft_drop_moves_a_row_at_once_and_restarts_the_timer() {
    assert_eq!(at_level(1).play("@900 soft_drop @1899").y(), 18);
    assert_eq!(at_level(1).play("@900 soft_drop @1900").y(), 17);
}

#[test]
fn held_soft_drop_multiplies_gravity() {
    let y_after_a_second = |factor| {
        at_level(1).handling(|handling| handling.soft_drop_factor = factor).play("+soft_drop @499 right @1000").y()
    };
    assert_eq!([1, 4, 10].map(y_after_a_second), [17, 14, 8]);
    assert_eq!(at_level(1).play("+soft_drop @149").y(), 16);
}

#[test]
fn soft_drop_never_locks() {
    let game = at_level(1).handling(|handling| handling.soft_drop_factor = 0).play("soft_drop*5 +soft_drop @499");
    assert_eq!((game.y(), game.locks()), (0, 0));
}

#[test]
fn one_press_of_hard_drop_locks_one_shape() {
    assert_eq!(at_level(1).play("+hard_drop @50 +hard_drop @900").locks(), 1);
    assert_eq!(at_level(1).play("hard_drop hard_drop").locks(), 2);
}

#[test]
fn drops_score_by_the_row_in_modern_scoring_only() {
    let keys = "@1000 soft_drop*3 hard_drop";
    assert_eq!(given(Sprint).play(keys).tally().score, 3 + 2 * 15);
    assert_eq!(given(Classic).play(keys).tally().score, 0);
    assert_eq!(gliding(5).play("+soft_drop hard_drop -soft_drop @300").tally().score, 1 + 2 * 18);
}

#[test]
fn a_glide_takes_15_ms_a_row_ignores_soft_drop_and_locks_on_contact() {
    let mut game = gliding(1).play("hard_drop @20 soft_drop left left @284");
    assert_eq!((game.y(), game.locks()), (1, 0));
    game.run("@285");
    assert_eq!(game.board(), ["..T.......", ".TTT......"]);
}

#[test]
fn a_glide_is_never_slower_than_gravity() {
    assert_eq!(gliding(16).play("hard_drop @43").y(), 9);
}

#[test]
fn hard_drop_is_guarded_after_a_shape_locks_by_itself() {
    let resting = at_level(1).piece(T, North, 4, 0);
    assert_eq!(resting.play("@599 hard_drop").locks(), 1);
    assert_eq!(resting.play("@600 hard_drop").locks(), 2);
    assert_eq!(resting.play("rotate_180*15 hard_drop").locks(), 1);
    assert_eq!(resting.handling(|handling| handling.misdrop_guard_ms = 0).play("@500 hard_drop").locks(), 2);
}

#[test]
fn the_guard_counts_from_the_end_of_a_clears_pause() {
    let clearing = given(Classic).board(&["XXX...XXXX"]).piece(T, North, 4, 0);
    assert_eq!(clearing.play("@849 hard_drop").locks(), 1);
    assert_eq!(clearing.play("@850 hard_drop").locks(), 2);
}
