//! Practice's solver, its patterns and its mirror.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use minofall::app::Opening;
use minofall::app::input::Input;
use minofall::engine::board::Board;
use minofall::engine::building::{self, Effort, Supply};
use minofall::engine::movegen::moves::Turns;
use minofall::engine::solver::{self, Conditions, QueueSet};
use minofall::formats::fumen;
use minofall::game::{Matrix, Mode, Shape, Start};
use minofall::t;

use crate::driver::{Any, COUNTDOWN, Driver, Key};
use crate::fit::in_each_trial;

/// The perfect-clear opener with its I placed.
const OPENER: [&str; 4] = ["XXXX....XX", "XXXX...XXX", "XXXX..XXXX", "XXXX...XXX"];

fn on_board(rows: &[&str], hold: Option<Shape>, queue: &str) -> Driver {
    let mut driver = Driver::playing(Mode::Practice, 1);
    let (board, queue) = (Matrix::from_text(rows).unwrap(), Shape::parse_queue(queue).unwrap());
    driver.send(Input::Pasted(fumen::encode(&board, hold, &queue).unwrap()));
    driver.wait(500);
    driver
}

fn set_pattern(driver: &mut Driver, pattern: &str) {
    driver.tap(&[Key::Q]);
    driver.write(pattern);
    driver.tap(&[Key::Enter]);
    driver.wait(500);
}

fn solve(driver: &mut Driver) {
    driver.tap(&[Key::S]);
    driver.settle();
}

fn conditions() -> Conditions {
    Conditions { lines: 4, hold: true, movement: Turns::QuarterAndHalf.into() }
}

#[test]
fn a_survey_s_solutions_serve_every_queue_but_those_that_it_lists_as_failing() {
    let (matrix, set) = (Matrix::from_text(&OPENER).unwrap(), "*p4".parse::<QueueSet>().unwrap());
    let survey = solver::survey(&matrix, &set, conditions(), &|_| ControlFlow::Continue(())).unwrap();
    assert_eq!(survey.count, solver::count(&matrix, &set, conditions(), |_, _| {}).unwrap());
    assert_eq!((survey.queues, survey.failures), (840, 840 - survey.count.solvable));
    let queues: BTreeSet<_> = (0..set.total()).map(|index| set.queue(index)).collect();
    assert_eq!(queues.len(), 840);
    for queue in queues {
        let builds = |parts| building::order_all(parts, Board::of(&matrix), Supply::of(&queue, None), Effort::PLAY);
        let is_served = survey.solutions.iter().any(|solution| builds(&solution.parts).is_ok());
        assert_ne!(is_served, survey.failing.contains(&queue), "{queue:?}");
    }
}

#[test]
fn a_pattern_gives_the_chance_that_solve_does_and_a_failing_queue_can_be_played() {
    let mut driver = on_board(&OPENER, None, "O");
    set_pattern(&mut driver, "*p4");
    solve(&mut driver);
    let count = solver::count(driver.game().matrix(), &"*p4".parse().unwrap(), conditions(), |_, _| {}).unwrap();
    driver.expect(t!("solver-queues", solvable = count.solvable, count = 840));
    driver.tap(&[Key::Down, Key::Left]);
    assert_eq!(driver.after(t!("solver-piece")), *t!("place-of", place = 3, count = 3));
    driver.tap(&[Key::Down, Key::Right]);
    driver.expect(t!("solver-fails-with"));
    driver.tap(&[Key::Enter]);
    let queue: Vec<_> = driver.game().position().queue().take(4).collect();
    assert_eq!(solver::with_shapes(&Board::of(driver.game().matrix()), &queue, 3, conditions().movement), None);
    solve(&mut driver);
    driver.expect(t!("solver-of-pattern", pattern = "*p4"));
}

#[test]
fn without_a_pattern_the_queues_are_those_that_the_bags_allow() {
    // Seven pieces are needed, so the eighth counts: each of a new bag's, after the one that is left of this bag.
    let mut driver = on_board(&["XXX.......", "XXX.......", "XXX.......", "XXX......."], None, "TIOLJSZ");
    solve(&mut driver);
    assert!((1..=7).any(|solvable| driver.shows(t!("solver-queues", solvable = solvable, count = 7))));
    driver.tap(&[Key::Enter]);
    assert!(Shape::letters(driver.game().position().queue()).starts_with("TIOLJS"));

    let mut driver = on_board(&["XXXXXXXXX."; 7], None, "I");
    solve(&mut driver);
    driver.expect(Any("solver-out-of-reach"));
}

#[test]
fn a_long_search_shows_its_progress_and_stops_when_it_is_left() {
    let mut driver = on_board(&[], None, "I");
    set_pattern(&mut driver, "*p7,*p4");
    driver.tap(&[Key::S]);
    driver.expect(t!("solver-searching"));
    driver.tap(&[Key::Escape]);
    // Its 4,233,600 queues would take minutes.
    driver.settle();
    driver.expect(t!("practice-paint-with"));
}

#[test]
fn each_restart_deals_a_queue_of_the_pattern_with_the_held_piece() {
    let mut driver = on_board(&OPENER, None, "O");
    driver.tap(&[Key::Q, Key::Tab]);
    driver.write("t[sz");
    driver.tap(&[Key::Enter]);
    driver.expect(Any("pattern-unclosed"));
    driver.write("o]!");
    driver.expect(t!("queue-pattern-count", count = 6));
    driver.tap(&[Key::Enter]);
    let mut dealt = BTreeSet::new();
    for _ in 0..40 {
        assert_eq!(
            (driver.game().position().hold(), driver.game().matrix().to_text()),
            (Some(Shape::I), OPENER.map(String::from).into())
        );
        dealt.insert(Shape::letters(driver.game().position().queue().take(4)));
        driver.wait(500);
        driver.tap(&[Key::Space, Key::R]);
    }
    assert_eq!(Vec::from_iter(dealt), ["TOSZ", "TOZS", "TSOZ", "TSZO", "TZOS", "TZSO"]);
}

#[test]
fn the_pointer_s_way_to_the_button_leaves_the_queue_on_view() {
    let mut driver = on_board(&OPENER, None, "O");
    set_pattern(&mut driver, "*p4");
    solve(&mut driver);
    driver.send(Input::MouseMove(driver.place_of(Any("solver-failing-queue"))));
    driver.expect(t!("solver-works-with"));
    driver.click(Any("solver-failing-queue"));
    driver.send(Input::MouseMove(driver.place_of(Any("solver-lines"))));
    driver.expect(t!("solver-fails-with"));
}

#[test]
fn a_pattern_is_not_dealt_again_from_a_later_position() {
    let mut driver = on_board(&[], None, "I");
    set_pattern(&mut driver, "[SZ]!,[JL]!,O");
    driver.tap(&[Key::Space, Key::Q, Key::Tab, Key::Enter]);
    driver.wait(500);
    let next = |driver: &Driver| Shape::letters(driver.game().position().queue().take(4));
    let before = next(&driver);
    assert!(before.ends_with('O'), "{before}");
    driver.tap(&[Key::R]);
    assert_eq!(next(&driver), before);
}

#[test]
fn a_queue_that_is_longer_than_any_pattern_is_solved_too() {
    let (mut driver, mut start) = (Driver::new(), Start::default());
    start.board = Some(Matrix::from_text(&OPENER).unwrap());
    start.queue = Shape::ALL.repeat(200).into();
    let start = Some(Box::new(start));
    driver.app.open(Opening::Game { variant: Mode::Practice.into(), seed: Some(1), level: None, start });
    driver.wait(COUNTDOWN);
    solve(&mut driver);
    driver.expect(Any("solver-lines-chance"));
}

#[test]
fn a_mirror_swaps_the_sides_and_the_pieces_and_can_be_undone() {
    let mut driver = on_board(&["X.........", "XXX...XXXX"], Some(Shape::J), "SLTIOZ");
    let before = driver.game().position().clone();
    driver.tap(&[Key::F]);
    let position = driver.game().position();
    assert_eq!(position.matrix().to_text(), [".........X", "XXXX...XXX"]);
    assert_eq!((position.hold(), Shape::letters(position.queue())), (Some(Shape::L), "ZJTIOS".into()));
    driver.tap(&[Key::Backspace]);
    assert_eq!(*driver.game().position(), before);
}

#[test]
fn a_mirror_keeps_the_pattern() {
    let mut driver = on_board(&OPENER, None, "O");
    set_pattern(&mut driver, "J,[^J]p3");
    driver.tap(&[Key::F]);
    driver.wait(500);
    solve(&mut driver);
    let count = solver::count(driver.game().matrix(), &"L,[^L]p3".parse().unwrap(), conditions(), |_, _| {}).unwrap();
    driver.expect(t!("solver-queues", solvable = count.solvable, count = 120));
}

#[test]
fn the_solver_and_the_pattern_fit() {
    in_each_trial(
        || on_board(&OPENER, Some(Shape::O), "O"),
        |driver, look| {
            look(driver);
            driver.tap(&[Key::Q]);
            look(driver);
            for typed in ["[", "^O]p3"] {
                driver.write(typed);
                look(driver);
            }
            driver.tap(&[Key::Enter]);
            solve(driver);
            // The pattern is too short for six lines.
            for _row in 0..4 {
                look(driver);
                driver.tap(&[Key::Right]);
                driver.settle();
                look(driver);
                driver.tap(&[Key::Down]);
            }
            driver.expect(Any("solve-too-few-pieces"));
        },
    );
}
