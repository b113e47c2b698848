//! The mouse on the matrix.

use minofall::app::Opening;
use minofall::app::draw::{Vec2, vec2};
use minofall::app::input::{Button, Input};
use minofall::game::{Action, Cell, Command, Matrix, Mode, Orientation, Shape, Spin, Start, State};
use minofall::t;

use crate::driver::{COUNTDOWN, Driver, Key, solo_table};
use crate::fit::in_each_trial;

fn column(x: i8) -> Vec2 {
    solo_table().cell_area(x.into(), 10.0).center()
}

fn columns(driver: &Driver) -> (i8, i8) {
    let cells = driver.game().piece().unwrap().sorted_cells();
    (cells[0].0, cells[3].0)
}

/// In frames of 10 ms, as a window has them while the piece moves.
fn frames(driver: &mut Driver, time: u64) {
    (0..time / 10).for_each(|_| driver.wait(10));
}

fn point(driver: &mut Driver, x: i8) {
    driver.send(Input::MouseMove(column(x)));
    frames(driver, 400);
}

/// With a T in play over these cells, and the mouse in charge.
fn pointing(mode: Mode, cells: impl IntoIterator<Item = (i8, i8)>) -> Driver {
    let (mut driver, mut board, mut start) = (Driver::new(), Matrix::default(), Start::default());
    cells.into_iter().for_each(|(x, y)| board.set(x, y, Cell::Garbage));
    (start.board, start.queue) = (Some(board), vec![Shape::T; 4].into());
    driver.app.open(Opening::Game { variant: mode.into(), seed: Some(1), level: None, start: Some(start.into()) });
    driver.wait(COUNTDOWN + 100);
    driver.click_at(column(4));
    driver
}

#[test]
fn it_aims_rotates_holds_and_drops_and_its_replay_is_the_same_game() {
    let mut driver = pointing(Mode::Sprint, []);
    assert_eq!(driver.game().tally().pieces, 0);
    driver.expect(t!("mouse-drop"));
    point(&mut driver, 7);
    assert_eq!(columns(&driver), (6, 8));
    driver.send(Input::MouseMove(vec2(-500.0, 0.0)));
    frames(&mut driver, 400);
    assert_eq!(columns(&driver), (0, 2));
    let right_click = Input::MouseDown(Button::Right, column(0));
    for (input, way) in [
        (Input::Scroll(3), Orientation::East),
        (Input::Scroll(-3), Orientation::North),
        (right_click, Orientation::East),
    ] {
        driver.app.update(driver.now, &[input, Input::MouseUp]);
        frames(&mut driver, 100);
        assert_eq!(driver.game().piece().unwrap().orientation, way);
    }
    assert_eq!(columns(&driver), (0, 1));
    // The hand is on its way back before the piece has got there.
    driver.click_at(column(9));
    point(&mut driver, 2);
    assert_eq!(driver.game().last_lock().unwrap().placement.piece.sorted_cells()[3], (9, 1));
    driver.send(Input::MiddleClick);
    assert!(!driver.game().can_hold());
    driver.click_at(column(2));
    driver.click(t!("box-hold"));
    frames(&mut driver, 200);
    assert!(driver.game().tally().pieces == 2 && !driver.game().can_hold());
    assert!(driver.timeline().to_replay().play().player() == driver.game());
}

#[test]
fn a_piece_stops_at_the_stack_with_no_more_presses_and_no_more_frames() {
    let mut driver = pointing(Mode::Zen, (0..22).map(|y| (7, y)));
    point(&mut driver, 9);
    assert_eq!((columns(&driver), driver.game().tally().keys), ((4, 6), 1));
    assert!(driver.app.next_change() > Some(driver.now));
}

#[test]
fn a_long_click_lowers_a_piece_without_a_lock_so_that_it_can_be_spun_in() {
    let floor = (0..10).filter(|&x| x != 4).map(|x| (x, 0));
    let mut driver =
        pointing(Mode::Zen, floor.chain((0..10).filter(|x| !(3..=5).contains(x)).map(|x| (x, 1))).chain([(3, 2)]));
    driver.send(Input::Scroll(3));
    driver.send(Input::MouseDown(Button::Left, column(4) + vec2(5.0, 0.0)));
    while driver.game().piece() != driver.game().ghost() {
        driver.wait(10);
    }
    driver.send(Input::MouseUp);
    assert!(driver.game().tally().pieces == 0 && !driver.game().is_down(Action::SoftDrop));
    driver.send(Input::Scroll(3));
    driver.click_at(column(4));
    let lock = driver.game().last_lock().unwrap();
    assert_eq!((lock.placement.spin, lock.outcome.lines), (Spin::Full, 2));
}

#[test]
fn a_key_that_takes_over_the_soft_drop_holds_it_until_it_comes_up() {
    let mut driver = pointing(Mode::Zen, []);
    driver.send(Input::MouseDown(Button::Left, column(4)));
    frames(&mut driver, 250);
    assert!(driver.game().is_down(Action::SoftDrop));
    driver.down(Key::Down);
    driver.send(Input::MouseUp);
    assert!(driver.game().is_down(Action::SoftDrop));
    driver.send(Input::KeyUp(Key::Down));
    assert!(!driver.game().is_down(Action::SoftDrop));
}

#[test]
fn a_player_at_the_keyboard_is_never_disturbed() {
    let mut driver = Driver::new();
    driver.click(t!("title-play"));
    // The second half of a double click.
    driver.click_at(column(0));
    driver.expect(t!("mouse-invitation"));
    driver.wait(COUNTDOWN);
    let brush = |driver: &mut Driver| {
        let before = driver.timeline().inputs().len();
        [Input::Scroll(3), Input::MiddleClick].into_iter().for_each(|input| driver.send(input));
        point(driver, 9);
        assert_eq!(driver.timeline().inputs().len(), before);
    };
    brush(&mut driver);
    // A palm on a touchpad, just after a key and under one that is held.
    driver.tap(&[Key::Up]);
    driver.click_at(column(0));
    brush(&mut driver);
    driver.down(Key::Left);
    driver.wait(2000);
    driver.click_at(column(0));
    driver.send(Input::KeyUp(Key::Left));
    brush(&mut driver);
    driver.wait(1000);
    driver.click_at(column(0));
    driver.expect(t!("mouse-drop"));
    driver.tap(&[Key::Right]);
    brush(&mut driver);
    assert_eq!(driver.game().tally().pieces, 0);
}

#[test]
fn in_a_lesson_the_click_that_brings_the_focus_back_does_nothing() {
    let mut driver = Driver::new();
    driver.choose(t!("title-learn"));
    driver.choose(t!("learn-lessons"));
    driver.tap(&[Key::Enter]);
    driver.wait(500);
    driver.click_at(column(0));
    frames(&mut driver, 400);
    assert_eq!(columns(&driver).0, 0);
    driver.send(Input::FocusLost);
    driver.wait(5000);
    let before = driver.timeline().inputs().len();
    driver.send(Input::FocusGained);
    driver.click_at(column(9));
    frames(&mut driver, 400);
    assert_eq!(driver.timeline().inputs().len(), before);
}

#[test]
fn in_retro_it_taps_no_faster_than_a_held_key_and_its_button_is_the_soft_drop() {
    let mut driver = pointing(Mode::Retro, []);
    driver.send(Input::MouseMove(column(0)));
    frames(&mut driver, 800);
    let inputs = driver.timeline().inputs().iter();
    let taps: Vec<_> =
        inputs.filter(|input| input.command == Command::Press(Action::Left)).map(|input| input.at).collect();
    assert!(
        columns(&driver).0 == 0 && taps.len() >= 3 && taps.windows(2).all(|pair| pair[1] - pair[0] >= 100),
        "{taps:?}"
    );
    driver.send(Input::MouseDown(Button::Left, column(0)));
    frames(&mut driver, 1500);
    assert!(driver.game().tally().pieces == 1 && !driver.game().is_down(Action::SoftDrop));
}

#[test]
fn practice_paints_until_the_arrow_is_chosen_and_again_after_a_colour() {
    let mut driver = pointing(Mode::Practice, []);
    let painted = driver.game().matrix().clone();
    assert!(painted.get(4, 10) == Some(Cell::Garbage) && !driver.shows(t!("mouse-drop")));
    let palette = driver.place_of(t!("practice-paint-with"));
    driver.click_at(palette + vec2(62.0, 45.0));
    driver.expect(t!("mouse-plays"));
    driver.wait(500);
    driver.click_at(column(1));
    assert!(*driver.game().matrix() == painted);
    driver.click_at(column(1));
    frames(&mut driver, 400);
    assert_eq!(driver.game().tally().pieces, 1);
    driver.click_at(palette + vec2(0.0, 35.0));
    driver.click_at(column(8));
    frames(&mut driver, 400);
    assert!(driver.game().tally().pieces == 1 && driver.game().matrix().get(8, 10) != Some(Cell::Empty));
}

#[test]
fn against_the_cpu_clicks_that_go_on_after_the_end_choose_nothing() {
    let mut driver = Driver::playing(Mode::Versus, 1);
    driver.top_out();
    let button = driver.place_of(t!("result-next-round")).with_x(325.0);
    driver.tap(&[Key::Enter]);
    driver.wait(COUNTDOWN);
    while driver.app.state() != State::GameOver {
        driver.click_at(button);
        frames(&mut driver, 300);
    }
    assert!(driver.game().tally().pieces < 25 && driver.game().time() < 10_000);
    for _ in 0..5 {
        driver.click_at(button);
        driver.wait(500);
    }
    assert_eq!(driver.app.state(), State::GameOver);
    driver.wait(2000);
    driver.click_at(button);
    assert_ne!(driver.app.state(), State::GameOver);
}

#[test]
fn its_words_have_room() {
    in_each_trial(
        || Driver::playing(Mode::Classic, 1),
        |driver, look| {
            let middle = driver.canvas().stage.room().center();
            driver.send(Input::MouseMove(middle));
            look(driver);
            driver.click_at(middle);
            driver.expect(t!("mouse-rotate"));
            look(driver);
        },
    );
}
