//! Every state of the menus fits its text, in each trial.

use minofall::app::input::Input;
use minofall::formats::fumen::{self, Step};
use minofall::game::{Matrix, Mode};
use minofall::t;

use crate::driver::{Driver, Key, finished_game};
use crate::fit::in_each_trial;

/// Looks at each of this many rows.
pub fn go_down(driver: &mut Driver, rows: usize, look: &mut dyn FnMut(&Driver)) {
    for _ in 0..rows {
        look(driver);
        driver.tap(&[Key::Down]);
    }
}

#[test]
fn the_title_and_every_mode_fit() {
    let start = || Driver::with_files(&[("replays/a.minofall", &finished_game(1, 3))]);
    in_each_trial(start, |driver, look| {
        for _ in 0..12 {
            look(driver);
            driver.wait(900);
        }
        driver.choose(t!("title-modes"));
        for _ in 0..17 {
            for key in [Key::Tab, Key::Tab, Key::Tab, Key::Down] {
                look(driver);
                driver.tap(&[key]);
            }
        }
        driver.reach(t!("mode-versus"), Key::Right);
        driver.send(Input::MouseMove(driver.place_of(t!("mode-versus"))));
        for key in [Key::Tab, Key::Left].into_iter().chain([Key::Right; 9]).chain([Key::Escape]) {
            driver.tap(&[key]);
            look(driver);
        }
        driver.reach(t!("modes-race"), Key::Right);
        driver.choose(t!("modes-race"));
        look(driver);
        driver.write("99999999999999x");
        look(driver);
        driver.tap(&[Key::Backspace, Key::Enter]);
        look(driver);
        driver.reach(t!("mode-custom"), Key::Right);
        driver.choose(t!("mode-custom"));
        look(driver);
    });
}

#[test]
fn the_title_fits_with_a_game_to_continue() {
    let start = || {
        let mut driver = Driver::new();
        driver.start(t!("mode-marathon"));
        driver.tap(&[Key::Space]);
        driver.wait(6000);
        driver.restarted()
    };
    in_each_trial(start, |driver, look| {
        driver.expect(t!("title-continue"));
        look(driver);
    });
}

#[test]
fn every_row_of_the_settings_fits() {
    let file = b"[keys]\nhold = ['Left Shift', 'Right Shift', 'Page Down', 'Page Up', 'Home', 'M']\nleft = []";
    in_each_trial(
        || Driver::with_files(&[("settings.toml", file)]),
        |driver, look| {
            driver.choose(t!("title-settings"));
            for _tab in 0..10 {
                go_down(driver, 20, look);
                driver.tap(&[Key::Tab]);
            }
            driver.tap(&[Key::Tab, Key::Down]);
            for _preset in 0..4 {
                driver.tap(&[Key::Right]);
                look(driver);
            }
            driver.choose_row(t!("settings-try"));
            look(driver);
            driver.tap(&[Key::Escape, Key::Tab, Key::Tab, Key::Tab]);
            driver.choose_row(t!("action-hold"));
            look(driver);
            driver.tap(&[Key::Unknown]);
            look(driver);
        },
    );
}

#[test]
fn every_rule_of_custom_fits_with_each_of_its_values() {
    in_each_trial(Driver::new, |driver, look| {
        driver.open_mode(t!("mode-custom"));
        driver.reach(t!("custom-set-help"), Key::Down);
        driver.reach(t!("rule-level-help"), Key::Down);
        driver.write("99");
        look(driver);
        driver.tap(&[Key::Left]);
        driver.reach(t!("custom-set-help"), Key::Up);
        for _row in 0..28 {
            for key in [[Key::Right; 8], [Key::Left; 8]].concat() {
                driver.tap(&[key]);
                look(driver);
            }
            driver.tap(&[Key::Down]);
        }
        driver.send(Input::MouseMove(driver.place_of(t!("custom-set"))));
        driver.tap(&[Key::Right]);
        driver.choose(t!("custom-save"));
        look(driver);
        driver.write(&"W".repeat(24));
        driver.tap(&[Key::Enter]);
        driver.expect(t!("custom-delete"));
        look(driver);
    });
}

#[test]
fn two_players_fit_and_their_names_may_be_in_any_script() {
    in_each_trial(Driver::new, |driver, look| {
        driver.open_mode(t!("two-players"));
        go_down(driver, 4, look);
        driver.tap(&[Key::Right, Key::Right]);
        go_down(driver, 1, look);
        driver.tap(&[Key::Right]);
        for name in ["たろう", "김민준"] {
            go_down(driver, 1, look);
            driver.tap(&[Key::Enter]);
            driver.write(name);
            look(driver);
            driver.tap(&[Key::Enter, Key::Down, Key::Enter]);
            driver.expect(t!("settings-player-title", name = name));
            driver.tap(&[Key::Right]);
            go_down(driver, 10, look);
            driver.tap(&[Key::Escape]);
        }
        look(driver);
        assert_eq!(driver.app.settings().names().map(|name| name.to_string()), ["たろう", "김민준"]);
    });
}

#[test]
fn the_queue_and_a_fumen_with_a_comment_in_any_script_fit() {
    let comment = "ここでTスピン。先放这个方块。여기에 놓으세요.";
    let pages = [comment.to_owned(), "#Q=[T](I)OSZJLTI".into(), "long ".repeat(200), String::new()];
    let steps = pages.map(|comment| Step { comment, ..Step::default() });
    let code = fumen::encode_pages(&Matrix::default(), &steps).unwrap();
    in_each_trial(
        || Driver::playing(Mode::Practice, 1),
        |driver, look| {
            driver.tap(&[Key::F5]);
            driver.write("tiolj");
            driver.expect(t!("queue-title"));
            look(driver);
            driver.tap(&[Key::Escape]);
            driver.send(Input::Pasted(code.clone()));
            driver.expect(comment);
            for _ in &steps {
                look(driver);
                driver.tap(&[Key::Right]);
            }
        },
    );
}

#[test]
fn invaders_fit_from_start_to_end() {
    in_each_trial(Driver::new, |driver, look| {
        driver.open_mode(t!("modes-invaders"));
        look(driver);
        for _ in 0..2 {
            driver.tap(&[Key::Enter]);
            driver.wait(1000);
            look(driver);
        }
        driver.tap(&[Key::Enter]);
        while !driver.shows(t!("invaders-won")) && !driver.shows(t!("invaders-lost")) {
            driver.wait(5000);
        }
        look(driver);
        driver.send(Input::MouseMove(driver.place_of(t!("invaders-columns"))));
        driver.tap(&[[Key::Right; 56].as_slice(), &[Key::Up], &[Key::Right; 24]].concat());
        driver.expect(t!("invaders-ships", count = 2048));
        look(driver);
    });
}
