//! Retro's panel, and its review with retries.

use minofall::app::Opening;
use minofall::engine::ReviewProgress;
use minofall::engine::autoplay::Autoplay;
use minofall::engine::retro::Effort;
use minofall::game::retro::TapRate;
use minofall::game::{Mode, Setup};
use minofall::history::GameRecord;
use minofall::learn::digest;
use minofall::store::settings::Bounded;
use minofall::{t, text};

use crate::driver::{Any, COUNTDOWN, Driver, Key};
use crate::fit::in_each_trial;

#[test]
fn the_panel_of_a_quick_tapper_past_level_19_fits() {
    let mut setup = Setup::new(Mode::Retro, 13);
    setup.level = 18;
    let autoplay = Autoplay { pieces: 345, taps: TapRate::new(20).unwrap(), effort: Effort(&[]) };
    let replay = autoplay.play(setup).unwrap().to_replay();
    in_each_trial(Driver::new, |driver, look| {
        driver.app.open(Opening::Replay(Box::new(replay.clone())));
        driver.tap(&[Key::End, Key::T]);
        driver.wait(COUNTDOWN);
        driver.expect(t!("stat-burns"));
        look(driver);
        driver.top_out();
        driver.expect(t!("stat-at-level", level = 19));
        assert_eq!(driver.after(t!("stat-tap-rate")), *text::decimal(20.0, 1));
        look(driver);
    });
}

#[test]
fn a_game_that_is_too_fast_for_its_taps_gets_no_accuracy() {
    let mut played = Driver::new();
    played.app.open(Opening::Game { variant: Mode::Retro.into(), seed: Some(4), level: Some(29), start: None });
    played.wait(COUNTDOWN);
    played.top_out();
    let record = GameRecord::of_timeline(played.timeline());
    let digest = |record| digest::study(&record, None, &ReviewProgress::default()).unwrap().0;
    assert_eq!(digest(record.clone()).accuracy(), None);
    assert!(digest(record.clone().with_taps(TapRate::new(20))).accuracy().unwrap() < 80.0);
    in_each_trial(Driver::new, |driver, look| {
        driver.app.open(Opening::Review(Box::new(record.clone())));
        driver.settle();
        driver.expect(t!("summary-too-fast", taps = 10));
        look(driver);
    });
}

#[test]
fn a_review_has_the_set_tap_rate_and_points_and_enter_retries() {
    let mut played = Driver::playing(Mode::Retro, 4);
    played.top_out();
    let record = GameRecord::of_timeline(played.timeline()).first_turns(5);
    in_each_trial(Driver::new, |driver, look| {
        driver.app.settings_mut().game.retro_taps = Bounded::clamped(15);
        driver.app.open(Opening::Review(Box::new(record.clone())));
        driver.settle();
        look(driver);
        let reviewed = driver.canvas().theme;
        driver.tap(&[Key::Enter]);
        driver.expect(t!("console-retry", level = 0, taps = 15));
        assert!(std::ptr::eq(driver.canvas().theme, reviewed), "a retry has its game's colours");
        look(driver);
        driver.tap(&[Key::H]);
        driver.expect(Any("exercise-hint"));
    });
}
