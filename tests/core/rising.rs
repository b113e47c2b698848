//! Garbage that rises under a falling piece: by the clock in Survival, and by a command in Practice.

use minofall::game::Orientation::{North, South};
use minofall::game::Shape::{O, T};
use minofall::game::{Command, Ending, Event, EventKind, Millis, Mode, Side, Spin};
use minofall::history::Summary;

use crate::script::{Look, Scripted, custom, given, stacked};

fn times(events: &[Event], kind: EventKind) -> Vec<Millis> {
    events.iter().filter(|event| event.kind == kind).map(|event| event.at).collect()
}

#[test]
fn survivals_rows_come_ever_sooner_each_after_a_warning() {
    let mut game = given(Mode::Survival).play("");
    assert_eq!(game.matrix().garbage_rows(), 3);
    let events = game.run("@18000");
    assert_eq!(times(&events, EventKind::Rose(1)), [5000, 9615, 13_924, 17_982]);
    assert_eq!(times(&events, EventKind::Warned), [4000, 8615, 12_924, 16_982]);
    assert_eq!(game.matrix().garbage_rows(), 7);
}

#[test]
fn the_warning_counts_down_to_the_row() {
    let warning = |script| given(Mode::Survival).play(script).warning().map(|wait| (wait.left, wait.whole));
    assert_eq!(["@3999", "@4000", "@4999", "@5000"].map(warning), [None, Some((1000, 1000)), Some((1, 1000)), None]);
    assert_eq!(given(Mode::Survival).play("@1500").next_rise().map(|wait| wait.left), Some(3500));
    let quick = custom(|rules| rules.rising_ms = 600).play("").run("@1200");
    assert_eq!(
        (times(&quick, EventKind::Warned), times(&quick, EventKind::Rose(1))),
        (vec![300, 900], vec![600, 1200])
    );
}

#[test]
fn quickening_stops_at_four_rows_a_second() {
    let events = custom(|rules| (rules.rising_ms, rules.quickens) = (251, true)).play("").run("@1001");
    assert_eq!(times(&events, EventKind::Rose(1)), [251, 501, 751, 1001]);
}

#[test]
fn a_row_lifts_only_a_piece_that_is_in_its_way_and_the_lock_timer_runs_on() {
    let rising = || custom(|rules| rules.rising_ms = 300);
    assert_eq!(rising().piece(T, North, 4, 5).play("@300").y(), 5);
    let resting = rising().piece(T, North, 4, 0);
    assert_eq!((resting.play("@499").y(), resting.play("@499").locks(), resting.play("@500").locks()), (1, 0, 1));
}

#[test]
fn a_lifted_t_keeps_its_spin() {
    let slot = given(Mode::Practice).board(&["XXXX......", "XXX...XXXX", "XXXX.XXXXX"]);
    let mut game = slot.piece(T, North, 4, 1).play("rotate_right rotate_right");
    assert_eq!(game.falling().orientation, South);
    game.apply(&Command::Garbage(3));
    game.run("hard_drop");
    assert_eq!((game.outcome().spin, game.outcome().lines), (Spin::Full, 2));
}

#[test]
fn a_piece_or_a_cell_that_is_pushed_out_ends_the_game() {
    let riding = custom(|rules| (rules.level, rules.rising_ms) = (0, 250)).queue("O").play("@60000");
    assert_eq!((riding.ending(), riding.time()), (Some(Ending::TopOut), 39 * 250));
    let mut tall = given(Mode::Practice).board(&["X........."; 39]).piece(O, North, 5, 5).play("");
    tall.apply(&Command::Garbage(1));
    assert_eq!(tall.ending(), None);
    tall.apply(&Command::Garbage(1));
    assert_eq!(tall.ending(), Some(Ending::TopOut));
}

#[test]
fn the_longer_survival_ranks_first() {
    let played = Summary::of_timeline(&stacked(given(Mode::Survival), |_| false));
    let mut idle = given(Mode::Survival).timeline();
    idle.run("hard_drop*30");
    assert!(played.is_ranked() && played.rank_order(&Summary::of_timeline(&idle)).is_lt());
}

#[test]
fn added_rows_share_a_hole_that_the_last_ones_lacked_and_undo_keeps_them() {
    let mut timeline = given(Mode::Practice).timeline();
    for rows in [2, 0, 21, 3] {
        timeline.apply(Side::Player, Command::Garbage(rows));
    }
    let board = timeline.round().player().board();
    let runs: Vec<usize> = board.chunk_by(|a, b| a == b).map(<[_]>::len).collect();
    assert_eq!((runs, timeline.inputs().len()), (vec![2, 3], 2));
    timeline.run("hard_drop");
    assert!(timeline.undo() && !Summary::of_timeline(&timeline).fair);
    assert_eq!(timeline.round().player().board(), board);
}
