//! Each mode, from the title to its result and its record.

use minofall::app::draw::vec2;
use minofall::app::input::{Button, Input};
use minofall::game::{Ending, Mode, State, TIME_LIMIT};
use minofall::t;

use crate::driver::Any;
use crate::driver::{COUNTDOWN, Driver, GUARD, Key};

/// Checks that the saved replay ends as the screen did, and that the result is the mode's best after a restart.
pub fn check_record(mut driver: Driver, name: &str, headline: &str) {
    driver.wait(GUARD);
    let result = driver.after(headline);
    let replays = driver.replays();
    assert_eq!(replays.len(), 1);
    assert_eq!(replays[0].play().player(), driver.game());
    let score = if driver.shows(Any("result-points")) { result.clone() } else { driver.after(t!("stat-score")) };
    assert_eq!(score.replace(',', ""), driver.game().tally().score.to_string());
    let mut driver = driver.restarted();
    // No points are no best.
    assert_eq!(
        driver.after(t!("title-play")),
        if result == "0" {
            name.into()
        } else {
            t!("two-items", first = name, second = t!("best-result", result = result)).to_string()
        }
    );
    driver.choose(t!("title-your-games"));
    assert!(driver.texts().contains(&result));
}

fn played_well(name: &str, panel: &[&str]) -> Driver {
    let mut driver = Driver::new();
    driver.start(name);
    panel.iter().for_each(|figure| driver.expect(figure));
    driver.play_well(9, TIME_LIMIT);
    assert_eq!((driver.app.state(), driver.game().ending()), (State::GameOver, Some(Ending::Goal)));
    driver.wait(GUARD);
    driver.expect(t!("result-new-record"));
    driver
}

#[test]
fn classic_ends_at_a_top_out() {
    let mut driver = Driver::new();
    driver.start(t!("mode-classic"));
    driver.play_well(8, 30_000);
    driver.top_out();
    assert!(driver.game().tally().score >= 40);
    check_record(driver, &t!("mode-classic"), &t!("result-game-over"));
}

#[test]
fn marathon_ends_at_150_lines() {
    let driver = played_well("Marathon", &["Lines left 150"]);
    assert!((150..154).contains(&driver.game().tally().lines));
    check_record(driver, &t!("mode-marathon"), &t!("result-finished"));
}

#[test]
fn sprint_ends_at_40_lines_with_its_time() {
    let driver = played_well("Sprint", &["0:00.000", "Lines left 40", "Pieces/s", "Keys/piece", "Wasted keys"]);
    let time = driver.game().time();
    assert_eq!(
        driver.after(t!("result-finished")),
        format!("{}:{:02}.{:03}", time / 60_000, time / 1000 % 60, time % 1000)
    );
    check_record(driver, &t!("mode-sprint"), &t!("result-finished"));
}

#[test]
fn ultra_ends_at_two_minutes() {
    let driver = played_well("Ultra", &["Time left 2:00"]);
    assert_eq!(driver.after(t!("stat-time")), "2:00");
    check_record(driver, &t!("mode-ultra"), &t!("result-time-is-up"));
}

#[test]
fn dig_ends_at_18_rows() {
    let driver = played_well("Dig", &["Rows left 18", "Pieces 0"]);
    assert_eq!(driver.after(t!("stat-pieces")), driver.game().tally().pieces.to_string());
    check_record(driver, &t!("mode-dig"), &t!("result-finished"));
}

#[test]
fn a_sprint_that_tops_out_is_unranked() {
    let mut driver = Driver::new();
    driver.start(t!("mode-sprint"));
    driver.top_out();
    driver.expect(t!("result-lines-left", count = 40));
    driver.expect(t!("ranked-by-nothing"));
    assert_eq!(driver.restarted().after(t!("title-play")), *t!("mode-sprint"));
}

#[test]
fn shortris_is_bare_takes_the_numpad_and_restarts_on_any_key() {
    let mut driver = Driver::new();
    driver.start(t!("mode-shortris"));
    assert!(!driver.shows(t!("box-hold")) && !driver.shows(t!("box-next")));
    let x = driver.game().piece().unwrap().x;
    driver.tap(&[Key::Kp4, Key::Kp4, Key::Kp6]);
    assert_eq!(driver.game().piece().unwrap().x, x - 1);
    driver.top_out();
    let mut again = Driver::playing(Mode::Shortris, 1);
    again.top_out();
    again.tap(&[Key::Kp7]);
    assert_eq!(again.app.state(), State::Ready);
    check_record(driver, &t!("mode-shortris"), &t!("result-game-over"));
}

#[test]
fn practice_has_no_gravity_until_a_level_is_chosen_and_no_rank() {
    let mut driver = Driver::new();
    driver.start(t!("mode-practice"));
    let piece = driver.game().piece();
    driver.wait(5000);
    assert_eq!(driver.game().piece(), piece);
    driver.top_out();
    driver.expect(t!("ranked-by-nothing"));
    assert_eq!(driver.replays()[0].play().player(), driver.game());
    driver.tap(&[Key::Escape]);
    driver.choose(t!("title-modes"));
    driver.tap(&[Key::Tab, Key::Right, Key::Right, Key::Right, Key::Enter]);
    assert_eq!((driver.timeline().setup().mode, driver.game().level()), (Mode::Practice, 3));
}

#[test]
fn zen_outlives_a_top_out_and_is_finished_from_the_pause() {
    let mut driver = Driver::new();
    driver.start(t!("mode-zen"));
    for _ in 0..40 {
        driver.tap(&[Key::Space]);
        driver.wait(300);
    }
    assert_eq!((driver.app.state(), driver.game().tally().pieces), (State::Playing, 40));
    driver.tap(&[Key::Escape]);
    driver.choose(t!("pause-finish"));
    driver.wait(GUARD);
    assert_eq!((driver.app.state(), driver.after(t!("stat-pieces")).as_str()), (State::GameOver, "40"));
    driver.expect(t!("ranked-by-nothing"));
    assert_eq!(driver.replays()[0].play().player(), driver.game());
    assert_eq!(driver.restarted().after(t!("title-play")), *t!("mode-zen"));
}

#[test]
fn after_a_take_over_the_result_tells_a_new_try_from_a_new_start() {
    let mut driver = Driver::new();
    driver.start(t!("mode-classic"));
    let seed = driver.timeline().setup().seed;
    driver.top_out();
    driver.choose_more(t!("result-go-back", count = 10));
    driver.wait(COUNTDOWN);
    driver.top_out();
    driver.expect(t!("result-try-again"));
    driver.choose_more(t!("result-from-first-piece"));
    assert_eq!((driver.timeline().setup().seed, driver.game().tally().pieces), (seed, 0));
}

#[test]
fn the_same_shapes_come_from_the_result_or_a_typed_seed_and_are_unranked() {
    let mut driver = Driver::new();
    driver.start(t!("mode-classic"));
    let (seed, shapes) = (driver.timeline().setup().seed, driver.game().position().queue().collect::<Vec<_>>());
    driver.top_out();
    driver.choose_more(t!("result-same-pieces"));
    driver.wait(COUNTDOWN);
    let mut friend = Driver::new().restarted();
    friend.choose(t!("title-modes"));
    friend.choose(t!("modes-race"));
    friend.write(&seed.to_string());
    friend.tap(&[Key::Enter]);
    friend.choose(t!("mode-classic"));
    friend.wait(COUNTDOWN);
    for mut driver in [driver, friend] {
        assert!(driver.game().position().queue().eq(shapes.iter().copied()));
        driver.top_out();
        driver.expect(t!("ranked-by-nothing"));
    }
}

#[test]
fn a_game_started_by_mouse_has_buttons_that_repeat() {
    let (left, hard_drop) = (vec2(680.0, 570.0), vec2(750.0, 636.0));
    let mut by_key = Driver::new();
    by_key.start(t!("mode-classic"));
    by_key.click_at(hard_drop);
    assert_eq!(by_key.game().tally().pieces, 0);

    let mut driver = Driver::new();
    driver.click(t!("title-play"));
    driver.wait(COUNTDOWN);
    driver.send(Input::MouseDown(Button::Left, left));
    driver.wait(400);
    driver.send(Input::MouseUp);
    assert_eq!(driver.game().piece().unwrap().sorted_cells()[0].0, 0);
    while driver.app.state() != State::GameOver {
        driver.click_at(hard_drop);
        driver.wait(100);
    }
    driver.wait(GUARD);
    driver.click(t!("main-menu"));
    assert_eq!(driver.app.state(), State::Initialized);
}

#[test]
fn invaders_runs_stops_and_ends() {
    let mut driver = Driver::new();
    driver.open_mode(t!("modes-invaders"));
    for text in [t!("invaders-ships", count = 64), t!("invaders-designs", count = 10), t!("invaders-hit", count = 0)] {
        driver.expect(text);
    }
    driver.click(t!("invaders-start"));
    driver.wait(10_000);
    driver.click(t!("invaders-stop"));
    let stopped = driver.texts();
    driver.wait(10_000);
    assert!(driver.texts() == stopped && !driver.messages().contains(&t!("invaders-hit", count = 0)));
    driver.click(t!("invaders-start"));
    driver.wait(100_000);
    assert_ne!(
        driver.shows(t!("invaders-won")) && driver.shows(t!("invaders-hit", count = 64)),
        driver.shows(t!("invaders-lost"))
    );
    driver.click(t!("invaders-restart"));
    driver.place_of(t!("invaders-hit", count = 0));
    driver.click_at(vec2(455.0, 591.0));
    driver.click_at(vec2(909.0, 591.0));
    driver.expect("2,048 ships");
    driver.click(t!("invaders-exit"));
    driver.expect(t!("mode-marathon"));
}
