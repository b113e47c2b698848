//! Master's speed, its ending and its grades.

use minofall::game::Orientation::North;
use minofall::game::Shape::I;
use minofall::game::{Cell, Command, Ending, EventKind, Game, Millis, Mode};
use minofall::history::Summary;

use crate::script::{Look, Scripted, clear_a_line, given, stacked};

/// The game after so many lines. Each takes `extra` longer than it must, which a resting piece waits out.
fn after_lines(lines: u32, extra: Millis) -> Game {
    let mut game = given(Mode::Master).play("");
    for _ in 0..lines {
        for turn in 0..extra / 150 {
            game.advance(game.time() + 150);
            game.run(if turn % 2 == 0 { "left" } else { "right" });
        }
        clear_a_line(&mut game);
    }
    assert_eq!(game.tally().lines, lines);
    game
}

#[test]
fn pieces_lie_on_the_stack_from_the_first_level() {
    let game = given(Mode::Master).play("");
    assert_eq!((game.level(), game.falling().bottom()), (1, 0));
    assert_eq!(given(Mode::Master).play("left right left hard_drop").last_lock().unwrap().faults, None);
}

#[test]
fn the_delays_shrink_level_by_level() {
    for (lines, level, lock, entry) in [(0, 1, 500, 270), (10, 2, 484, 260), (100, 11, 340, 170), (190, 20, 196, 80)] {
        let mut game = after_lines(lines, 0);
        let (entered, locks) = (game.time(), game.locks());
        game.advance(entered + lock - 1);
        assert_eq!((game.level(), game.locks(), game.rested()), (level, locks, Some(lock - 1)));
        game.advance(entered + lock);
        assert_eq!((game.entry_delay_left(), game.clear_pause_left()), (Some(entry), None));
    }
    let cleared = given(Mode::Master).board(&["XXX....XXX"]).piece(I, North, 4, 0).play("hard_drop");
    assert_eq!(cleared.clear_pause_left(), Some(540));
}

#[test]
fn presses_during_the_entry_delay_wait_for_the_piece() {
    let game = given(Mode::Master).queue("OT").play("hard_drop left hard_drop @270");
    assert_eq!((game.x(), game.locks()), (3, 1));
}

#[test]
fn it_ends_at_200_lines_on_level_20() {
    assert_eq!(after_lines(199, 0).ending(), None);
    let game = after_lines(200, 0);
    assert_eq!((game.ending(), game.level(), game.par_left()), (Some(Ending::Goal), 20, None));
}

#[test]
fn each_section_is_a_step_and_another_if_it_is_within_par() {
    let grade = |lines, extra| after_lines(lines, extra).grade().unwrap().name();
    assert_eq!([0, 19, 20, 100, 200].map(|lines| grade(lines, 0)), ["F", "F", "E", "B−", "GM"]);
    assert_eq!([20, 200].map(|lines| grade(lines, 2100)), ["E−", "B−"]);
    // Twenty lines then take from 35 s down to 28 s, which only the first five sections allow.
    assert_eq!(grade(200, 1200), "A+");
    assert_eq!(given(Mode::Master).play("@400").par_left(), Some(44_600));
    assert_eq!(given(Mode::Marathon).play("").grade(), None);
}

#[test]
fn a_promotion_is_announced() {
    let mut game = after_lines(19, 0);
    for x in 0..10 {
        game.apply(&Command::Paint { x, y: 0, cell: Cell::Garbage });
    }
    assert!(game.run("hard_drop").iter().any(|event| event.kind == EventKind::Promoted));
}

#[test]
fn games_rank_by_grade_then_lines_then_time() {
    let played = Summary::of_timeline(&stacked(given(Mode::Master), |_| false));
    assert!(played.is_ranked() && played.grade.is_some());
    let game = |graded_as, lines, time_ms| {
        let mut game = Summary { grade: after_lines(graded_as, 0).grade(), time_ms, ..played };
        game.tally.lines = lines;
        game.ending = Some(if lines >= 200 { Ending::Goal } else { Ending::TopOut });
        game
    };
    let best_first = [game(40, 200, 8), game(40, 203, 9), game(40, 41, 5), game(20, 79, 9), game(20, 60, 1)];
    assert!(best_first.is_sorted_by(|a, b| a.rank_order(b).is_lt()));
}
