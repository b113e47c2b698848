//! The table, the result and the review fit their words in every trial.

use minofall::Replay;
use minofall::app::draw::{Stage, vec2};
use minofall::app::input::Input;
use minofall::app::{Opening, TableLayout};
use minofall::game::{Mode, Variant};
use minofall::history::GameRecord;
use minofall::learn::lessons;
use minofall::store::settings::ShowController;
use minofall::t;

use crate::driver::{COUNTDOWN, Driver, Key, files_in};
use crate::fit::in_each_trial;
use crate::fixtures::of_format;

fn begin(driver: &mut Driver, mode: Mode, seed: Option<u64>) {
    driver.app.open(Opening::Game { variant: Variant::from(mode), seed, level: None, start: None });
}

fn with_every_control() -> Driver {
    let mut driver = Driver::new();
    let game = &mut driver.app.settings_mut().game;
    (game.controller, game.operations_strip) = (ShowController::Always, true);
    driver
}

#[test]
fn each_mode_with_its_pause_and_its_result() {
    use Mode::*;
    in_each_trial(Driver::new, |driver, look| {
        for mode in [Marathon, Sprint, Ultra, Dig, Shortris, Versus, Retro, Master, Survival] {
            begin(driver, mode, (mode == Dig).then_some(1));
            look(driver);
            driver.wait(COUNTDOWN + 100);
            look(driver);
            driver.tap(&[Key::Escape]);
            look(driver);
            driver.tap(&[Key::Escape]);
            driver.wait(COUNTDOWN);
            if mode != Shortris {
                driver.top_out();
                look(driver);
                driver.choose(t!("result-more"));
                look(driver);
            }
        }
    });
}

#[test]
fn a_game_that_is_played_well_with_the_controller_and_a_race() {
    let with_records = || {
        let mut driver = with_every_control();
        begin(&mut driver, Mode::Sprint, None);
        driver.wait(COUNTDOWN);
        driver.play_well(4, 200_000);
        driver.wait(1000);
        driver.settle();
        driver.close()
    };
    let home = with_records();
    in_each_trial(
        || Driver::at(home.copy()),
        |driver, look| {
            for mode in [Mode::Sprint, Mode::Versus] {
                begin(driver, mode, None);
                driver.settle();
                driver.wait(COUNTDOWN);
                for until in (1..=3).map(|step| step * 5000) {
                    driver.play_well(5, until);
                    look(driver);
                }
            }
        },
    );
}

#[test]
fn practice_with_its_hint_its_analysis_and_a_fumen() {
    in_each_trial(with_every_control, |driver, look| {
        begin(driver, Mode::Practice, Some(3));
        driver.wait(COUNTDOWN);
        driver.tap(&[Key::Space, Key::H]);
        driver.settle();
        look(driver);
        driver.tap(&[Key::N]);
        driver.settle();
        look(driver);
        driver.send(Input::Pasted("v115@vhBxOJTtB".into()));
        driver.tap(&[Key::Escape]);
        look(driver);
    });
}

#[test]
fn the_more_menu_in_practice() {
    in_each_trial(Driver::new, |driver, look| {
        begin(driver, Mode::Practice, Some(3));
        driver.wait(COUNTDOWN);
        driver.tap(&[Key::Space, Key::Slash]);
        look(driver);
    });
}

#[test]
fn every_step_of_every_lesson() {
    in_each_trial(Driver::new, |driver, look| {
        driver.choose(t!("title-learn"));
        driver.tap(&[Key::Enter]);
        for step in lessons::all().flat_map(|lesson| &lesson.steps) {
            driver.expect(minofall::text::instructions(step));
            look(driver);
            driver.tap(&[Key::Left, Key::Left, Key::Left, Key::Space]);
            look(driver);
            driver.tap(&[Key::R, Key::H]);
            look(driver);
            driver.tap(&[Key::R, Key::Tab]);
        }
    });
}

#[test]
fn each_move_of_a_review_and_its_other_tab() {
    let replays: Vec<_> =
        files_in(&of_format(1, "home/replays")).iter().map(|path| Replay::open(path).unwrap()).collect();
    in_each_trial(Driver::new, |driver, look| {
        for replay in replays.iter().filter(|replay| (5..45).contains(&replay.play().player().tally().pieces)).take(3) {
            driver.app.open(Opening::Review(Box::new(GameRecord::of_replay(replay.clone()))));
            look(driver);
            driver.settle();
            for key in [Key::Right, Key::Right, Key::V] {
                look(driver);
                driver.tap(&[key]);
            }
            driver.tap(&[Key::Home]);
            for key in [Key::PageDown; 30].into_iter().chain([Key::Down, Key::Tab, Key::Down]) {
                look(driver);
                driver.tap(&[key]);
            }
            look(driver);
        }
    });
}

#[test]
fn each_page_of_a_round_s_review() {
    let mut driver = Driver::new();
    driver.app.open(Opening::Game { variant: Mode::Versus.into(), seed: Some(2), level: Some(9), start: None });
    driver.play_well(2, 60_000);
    let record = GameRecord::of_timeline(driver.timeline());
    assert!(record.summary().verdict.is_some());
    in_each_trial(Driver::new, |driver, look| {
        driver.app.open(Opening::Review(Box::new(record.clone())));
        for key in [Key::V, Key::V, Key::V, Key::Tab] {
            driver.settle();
            for _ in 0..8 {
                look(driver);
                driver.tap(&[Key::Right]);
            }
            driver.tap(&[key]);
        }
        driver.settle();
        look(driver);
    });
}

#[test]
fn in_portrait_the_matrix_takes_most_of_the_height_and_its_name_is_clear_of_an_entering_piece() {
    for text_size in [100, 150] {
        let stage = Stage::fitting(vec2(720.0, 1280.0), text_size);
        let TableLayout { table, title, .. } = TableLayout::solo(stage);
        assert!(table.field.h > 0.65 * stage.room().h, "{text_size}");
        assert!(title.bottom() <= table.field.y - 2.0 * table.cell && title.h > 30.0, "{text_size}");
    }
}

#[test]
fn in_the_usual_window_a_cell_is_thirty_pixels() {
    let field = TableLayout::solo(Stage::fitting(vec2(1280.0, 720.0), 100)).table.field;
    assert_eq!((field.point(), field.size()), (vec2(490.0, 66.0), vec2(300.0, 600.0)));
}
