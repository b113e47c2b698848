//! Practice's tools, and the finesse trainer.

use minofall::app::Request;
use minofall::app::draw::{Op, Vec2};
use minofall::app::input::{Button, Input};
use minofall::formats::fumen;
use minofall::game::finesse::{self, FinesseKey, FinesseRoute};
use minofall::game::{Action, Cell, Command, Matrix, Mode, Shape, State, Turn};
use minofall::history::Timeline;
use minofall::t;

use crate::driver::{Any, COUNTDOWN, Driver, Key};
use crate::fit::in_each_trial;

fn cell(x: u8, y: u8) -> Vec2 {
    crate::driver::solo_table().cell_area(x.into(), y.into()).center()
}

fn queue(driver: &Driver) -> String {
    Shape::letters(driver.game().position().queue())
}

/// The cells that are outlined in the colour of text: a hint or a target.
fn outlined(driver: &Driver) -> Vec<(i8, i8)> {
    let canvas = driver.canvas();
    let outline = |op: &Op| match *op {
        Op::Fill { area, top, .. } if top == canvas.theme.text.faded(0.22) => {
            minofall::app::TableLayout::solo(canvas.stage).table.cell_at(area.center())
        }
        _ => None,
    };
    let mut cells: Vec<_> = canvas.ops.iter().filter_map(outline).collect();
    cells.sort();
    cells
}

#[test]
fn undo_and_redo_go_by_placement_and_out_of_a_top_out() {
    let mut driver = Driver::playing(Mode::Practice, 1);
    driver.tap(&[Key::Space]);
    let first = driver.game().position().clone();
    driver.tap(&[Key::Left, Key::Space]);
    let second = driver.game().position().clone();
    driver.ctrl(Key::Z);
    assert_eq!((driver.game().position(), driver.game().piece().unwrap().orientation as u8), (&first, 0));
    driver.ctrl(Key::Y);
    assert_eq!(*driver.game().position(), second);
    driver.top_out();
    let pieces = driver.game().tally().pieces;
    driver.tap(&[Key::Backspace]);
    assert_eq!((driver.app.state(), driver.game().tally().pieces), (State::Playing, pieces - 1));
    driver.tap(&[Key::Backspace, Key::Right]);
    driver.top_out();
    assert!(driver.replays().iter().any(|replay| replay.play().player() == driver.game()));
}

#[test]
fn undo_takes_back_one_stroke_one_row_of_garbage_or_one_piece() {
    let mut driver = Driver::playing(Mode::Practice, 1);
    let stroke = |driver: &mut Driver, from, to| {
        for input in [Input::MouseDown(Button::Left, from), Input::MouseMove(to), Input::MouseUp] {
            driver.send(input);
            driver.wait(50);
        }
    };
    let mut stages = vec![driver.game().position().clone()];
    for stage in 0..6 {
        match stage {
            0 => stroke(&mut driver, cell(0, 0), cell(2, 0)),
            1 => stroke(&mut driver, cell(9, 0), cell(9, 3)),
            2 | 5 => driver.tap(&[Key::Space]),
            _ => driver.tap(&[Key::G]),
        }
        assert!(!stages.contains(driver.game().position()));
        stages.push(driver.game().position().clone());
    }
    for stage in stages.iter().rev().skip(1) {
        driver.ctrl(Key::Z);
        assert_eq!(driver.game().position(), stage);
    }
    for stage in &stages[1..] {
        driver.ctrl(Key::Y);
        assert_eq!(driver.game().position(), stage);
    }

    // The steps are in the replay, so a game that is continued has them too.
    let mut continued = Timeline::load(driver.timeline().to_replay());
    assert_eq!(continued.marks().len(), 3);
    for stage in stages.iter().rev().skip(1) {
        assert!(continued.undo());
        assert_eq!(continued.round().player().position(), stage);
    }
    assert!(!continued.undo());
}

#[test]
fn undoing_an_edit_leaves_the_piece_and_the_hold_as_they_were() {
    let mut driver = Driver::playing(Mode::Practice, 1);
    driver.tap(&[Key::C, Key::Left, Key::Left]);
    let before = driver.game().clone();
    driver.click_at(cell(0, 0));
    assert_ne!(driver.game().position(), before.position());
    driver.ctrl(Key::Z);
    assert_eq!((driver.game().position(), driver.game().piece()), (before.position(), before.piece()));
}

#[test]
fn a_painted_position_with_its_queue_comes_back_on_restart_and_verifies() {
    let mut driver = Driver::playing(Mode::Practice, 1);
    driver.app.update(
        driver.now,
        &[Input::MouseDown(Button::Left, cell(0, 0)), Input::MouseMove(cell(7, 0)), Input::MouseUp],
    );
    driver.app.update(driver.now, &[Input::MouseDown(Button::Right, cell(2, 0)), Input::MouseUp]);
    driver.tap(&[Key::Q]);
    driver.write("tiolljjs");
    driver.tap(&[Key::Enter]);
    for _ in 0..2 {
        driver.wait(500);
        assert_eq!(
            (driver.game().matrix().to_text(), queue(&driver)),
            (vec!["XX.XXXXX..".to_owned()], "TIOLLJ".into())
        );
        driver.tap(&[Key::Space, Key::Space]);
        assert_eq!(queue(&driver), "OLLJJS");
        driver.tap(&[Key::R]);
    }
    driver.wait(500);
    driver.click_at(cell(9, 5));
    driver.top_out();
    assert_eq!(driver.replays()[0].play().player(), driver.game());
}

#[test]
fn a_fumen_is_pasted_and_copied_and_a_typo_is_told() {
    let board = Matrix::from_text(&["IIII....XX", "XXXXX.XXXX"]).unwrap();
    let text = fumen::encode(&board, Some(Shape::O), &Shape::parse_queue("TSZJLI").unwrap()).unwrap();
    let mut driver = Driver::playing(Mode::Practice, 1);
    driver.ctrl(Key::V);
    driver.send(Input::Pasted(format!("https://example.org/?{text}")));
    driver.wait(500);
    driver.ctrl(Key::C);
    assert_eq!(driver.app.take_requests(), [Request::Paste, Request::Copy(text)]);
    driver.send(Input::Pasted("v115@!".into()));
    driver.expect(Any("cannot-paste"));
    assert_eq!((driver.game().matrix(), driver.game().position().hold()), (&board, Some(Shape::O)));
}

#[test]
fn a_hint_shows_a_placement_and_its_keys_until_the_next_shape() {
    let mut driver = Driver::playing(Mode::Practice, 1);
    driver.tap(&[Key::H]);
    driver.settle();
    driver.expect(t!("box-hint"));
    driver.expect(t!("action-hard-drop"));
    assert_eq!(outlined(&driver).len(), 4);
    driver.tap(&[Key::Space]);
    assert!(outlined(&driver).is_empty());
}

fn target(driver: &Driver) -> &'static FinesseRoute {
    let (routes, cells) = (finesse::routes(driver.game().piece().unwrap().shape), outlined(driver));
    routes.iter().find(|route| route.piece.sorted_cells() == cells[..]).unwrap()
}

fn follow(driver: &mut Driver, route: &FinesseRoute) {
    for step in route.steps.iter() {
        let (key, held) = match *step {
            FinesseKey::Tap(direction) => (driver.key_of(direction.action()), 0),
            FinesseKey::Sweep(direction) => (driver.key_of(direction.action()), 500),
            FinesseKey::Turn(turn) => (if turn == Turn::Left { Key::Z } else { Key::X }, 0),
        };
        driver.down(key);
        driver.wait(held);
        driver.send(Input::KeyUp(key));
    }
    driver.tap(&[Key::Space]);
}

#[test]
fn the_trainer_takes_back_waste_and_deals_that_placement_more_often() {
    let mut driver = Driver::new();
    driver.start(t!("modes-finesse"));
    let weak = target(&driver);
    driver.tap(&[Key::Left, Key::Right]);
    follow(&mut driver, weak);
    driver.expect(t!("trainer-too-many-keys", count = 2));
    assert_eq!((target(&driver).piece, driver.game().matrix().is_empty()), (weak.piece, true));
    follow(&mut driver, weak);
    assert!(!driver.shows(Any("trainer-too-many-keys")));
    assert_eq!([driver.after(t!("trainer-clean")), driver.after(t!("trainer-missed"))], ["0", "1"]);

    let mut driver = driver.restarted();
    driver.start(t!("modes-finesse"));
    let mut dealt = 0;
    for _ in 0..1000 {
        dealt += usize::from(target(&driver).piece == weak.piece);
        driver.tap(&[Key::R]);
        driver.wait(500);
    }
    // Of 162 placements each would come 6 times; this one should come about 75 times.
    assert!(dealt > 30, "{dealt}");
    assert!(driver.replays().is_empty());
}

#[test]
fn the_trainer_s_verdicts_fit() {
    in_each_trial(Driver::new, |driver, look| {
        driver.start(t!("modes-finesse"));
        look(driver);
        let route = target(driver);
        let other = finesse::routes(route.piece.shape).iter().find(|other| other.piece != route.piece).unwrap();
        follow(driver, other);
        driver.expect(t!("trainer-wrong-place"));
        look(driver);
        driver.tap(&[Key::Left, Key::Right]);
        follow(driver, route);
        driver.expect(t!("trainer-too-many-keys", count = 2));
        look(driver);
    });
}

#[test]
fn a_redo_into_the_top_out_files_no_second_game() {
    let mut driver = Driver::playing(Mode::Practice, 1);
    driver.top_out();
    driver.tap(&[Key::Backspace]);
    driver.ctrl(Key::Y);
    assert_eq!((driver.app.state(), driver.replays().len()), (State::GameOver, 1));
    assert!(!driver.restarted().shows(t!("title-continue")));
}

#[test]
fn a_pause_lifts_the_brush_and_start_empty_empties_a_take_over() {
    let mut driver = Driver::playing(Mode::Practice, 1);
    driver.top_out();
    driver.choose_more(t!("result-go-back", count = 10));
    driver.wait(COUNTDOWN);
    driver.click(t!("practice-start-empty"));
    driver.wait(500);
    driver.send(Input::MouseDown(Button::Left, cell(0, 0)));
    driver.tap(&[Key::Escape]);
    driver.send(Input::MouseUp);
    driver.tap(&[Key::Escape]);
    driver.wait(COUNTDOWN);
    driver.send(Input::MouseMove(cell(5, 0)));
    assert_eq!(driver.game().matrix().to_text(), ["X........."]);
}

/// The next shapes, as they would come.
fn dealt(driver: &Driver, count: usize) -> Vec<Shape> {
    let mut game = driver.game().clone();
    let deal = |_| {
        let piece = game.ghost().unwrap();
        game.apply(&Command::Press(Action::HardDrop));
        game.apply(&Command::Release(Action::HardDrop));
        for (x, y) in piece.cells() {
            game.apply(&Command::Paint { x, y, cell: Cell::Empty });
        }
        piece.shape
    };
    (0..count).map(deal).collect()
}

#[test]
fn a_saved_position_keeps_the_rest_of_its_bag_through_restart_copy_and_paste() {
    for placed in [0, 3] {
        let mut driver = Driver::playing(Mode::Practice, 7);
        driver.tap(&vec![Key::Space; placed]);
        driver.click_at(cell(0, 0));
        // Three pieces on, the queue already reaches into the second bag.
        let kept = if placed == 0 { 7 } else { 11 };
        let before = dealt(&driver, kept);
        let check = |driver: &mut Driver| {
            driver.wait(500);
            let after = dealt(driver, kept + 7);
            assert_eq!(after[..kept], before);
            assert!(Shape::ALL.iter().all(|shape| after[kept..].contains(shape)), "a whole bag follows");
        };
        driver.tap(&[Key::R]);
        check(&mut driver);
        driver.ctrl(Key::C);
        let [Request::Copy(text)] = &driver.app.take_requests()[..] else { panic!("nothing was copied") };
        driver.send(Input::Pasted(text.clone()));
        check(&mut driver);
    }
}

#[test]
fn a_take_over_of_a_painted_game_restarts_at_its_moment_until_it_is_painted_too() {
    let mut driver = Driver::playing(Mode::Practice, 1);
    driver.click_at(cell(0, 0));
    driver.tap(&[Key::Left, Key::Left, Key::Space, Key::Right, Key::Right, Key::Right, Key::Space]);
    driver.top_out();
    driver.choose_more(t!("result-go-back", count = 10));
    let position = driver.game().position().clone();
    driver.wait(COUNTDOWN);
    driver.tap(&[Key::Space, Key::R]);
    driver.expect(t!("unranked-second-try"));
    assert_eq!(*driver.game().position(), position);
    driver.wait(500);
    driver.click_at(cell(0, 15));
    let painted = driver.game().matrix().clone();
    driver.tap(&[Key::Space, Key::R]);
    assert_eq!(*driver.game().matrix(), painted);
}

#[test]
fn a_hint_goes_with_a_hold() {
    let mut driver = Driver::playing(Mode::Practice, 1);
    driver.tap(&[Key::H]);
    driver.settle();
    assert_eq!(outlined(&driver).len(), 4);
    driver.tap(&[Key::C]);
    assert!(outlined(&driver).is_empty());
}
