//! Learn's menus fit their text in each trial, for a newcomer and for a player with a history.

use minofall::engine::book;
use minofall::learn::lessons;
use minofall::t;

use crate::driver::{Driver, GUARD, Key};
use crate::fit::in_each_trial;
use crate::fixtures::home_without;
use crate::menus_fit::go_down;

fn walk(driver: &mut Driver, look: &mut dyn FnMut(&Driver)) {
    driver.choose(t!("title-learn"));
    go_down(driver, 9, look);
    for (place, rows) in [(t!("learn-lessons"), lessons::all().count()), (t!("learn-openers"), book::openers().len())] {
        driver.choose(place);
        go_down(driver, rows, look);
        driver.tap(&[Key::Escape]);
    }
    driver.choose(t!("learn-puzzles"));
    for _theme in 0..9 {
        driver.tap(&[Key::Right]);
        look(driver);
    }
    for _row in 0..2 {
        driver.tap(&[Key::Down]);
        for _choice in 0..3 {
            driver.tap(&[Key::Right]);
            look(driver);
        }
    }
    driver.choose(t!("puzzles-rush"));
    driver.wait(200_000);
    driver.wait(GUARD);
    driver.expect(t!("rush-time-up"));
    look(driver);
}

#[test]
fn a_newcomer_s_lists_fit() {
    in_each_trial(Driver::new, walk);
}

#[test]
fn the_lists_fit_with_progress_in_them() {
    in_each_trial(|| home_without(2, ""), walk);
}
