//! The four states, pause and restart.

use minofall::app::draw::Op;
use minofall::app::draw::Sprite;
use minofall::app::input::Input;
use minofall::app::input::Stroke;
use minofall::app::{Clock, Opening, Request};
use minofall::game::{Action, Mode, Orientation, State};
use minofall::t;

use crate::driver::{COUNTDOWN, Driver, GUARD, Key};

fn tiles(driver: &Driver) -> usize {
    driver.canvas().ops.iter().filter(|op| matches!(op, Op::Sprite { sprite: Sprite::Tile { .. }, .. })).count()
}

#[test]
fn one_enter_starts_classic_and_the_states_follow_in_order() {
    let mut driver = Driver::new();
    assert_eq!(driver.app.state(), State::Initialized);
    driver.down(Key::Enter);
    assert_eq!((driver.app.state(), driver.timeline().setup().mode), (State::Ready, Mode::Classic));
    driver.wait(COUNTDOWN - 1);
    assert_eq!(driver.app.state(), State::Ready);
    driver.wait(1);
    assert_eq!((driver.app.state(), driver.game().time()), (State::Playing, 0));
    ["box-hold", "box-next", "stat-score", "stat-level", "stat-lines", "stat-time", "key-space"]
        .map(crate::driver::Any)
        .into_iter()
        .for_each(|text| driver.expect(text));
    driver.top_out();
    driver.expect(t!("result-game-over"));
    driver.choose(t!("result-more"));
    driver.expect(t!("result-seed", seed = driver.timeline().setup().seed.to_string()));
    driver.tap(&[Key::Escape, Key::Up, Key::Up]);
    driver.tap(&[Key::Enter]);
    assert_eq!(driver.app.state(), State::Ready);
    driver.wait(COUNTDOWN);
    driver.top_out();
    driver.tap(&[Key::Escape]);
    assert_eq!(driver.app.state(), State::Initialized);
    driver.choose(t!("title-quit"));
    assert_eq!(driver.app.take_requests(), [Request::Quit]);
}

#[test]
fn the_result_ignores_late_presses_but_not_restart() {
    let mut driver = Driver::playing(Mode::Classic, 1);
    while driver.app.state() != State::GameOver {
        driver.tap(&[Key::Space]);
    }
    driver.tap(&[Key::Space, Key::Enter, Key::Escape]);
    driver.wait(GUARD);
    driver.tap(&[Key::Space]);
    assert_eq!(driver.app.state(), State::GameOver);
    driver.down(Key::R);
    assert_eq!(driver.app.state(), State::Ready);
    driver.wait(500);
    assert_eq!((driver.app.state(), driver.timeline().setup().seed), (State::Playing, 1));
}

#[test]
fn a_pause_hides_the_game_stops_its_clock_and_lifts_its_keys() {
    for pause in [Input::FocusLost, Input::KeyDown(Stroke::plain(Key::P))] {
        let mut driver = Driver::playing(Mode::Classic, 1);
        driver.tap(&[Key::Space, Key::C]);
        driver.down(Key::Left);
        driver.send(pause);
        let time = driver.game().time();
        driver.wait(5000);
        driver.expect(t!("pause-title"));
        assert_eq!((tiles(&driver), driver.game().is_down(Action::Left)), (0, false));
        driver.down(Key::Escape);
        driver.wait(COUNTDOWN);
        assert_eq!(driver.game().time(), time);
        driver.wait(100);
        assert_eq!(driver.game().time(), time + 100);
    }
}

#[test]
fn a_frame_that_comes_half_a_second_after_it_was_due_pauses_without_playing_on() {
    let mut driver = Driver::playing(Mode::Classic, 1);
    driver.app.update(driver.now + 1499, &[]);
    let meant_for_the_game = [Key::Down, Key::Space].map(|key| Input::KeyDown(Stroke::plain(key)));
    driver.app.update(driver.now + 2500, &meant_for_the_game);
    driver.expect(t!("pause-title"));
    assert_eq!(driver.game().time(), 1499);
}

/// Runs only the frames that the app asks for, 60 a second at most, and checks that no other would have looked
/// different. Returns how many there were.
fn frames_in(driver: &mut Driver, time: Clock) -> usize {
    let (end, mut frames) = (driver.now + time, 0);
    // Between two frames a clock that shows milliseconds stands still, as do the pieces a second.
    let picture = |driver: &Driver| {
        let mut ops = driver.canvas().ops;
        ops.retain(|op| !matches!(op, Op::Text(set) if set.text.contains('.')));
        ops
    };
    while driver.now < end {
        let (due, shown) = (driver.app.next_change().unwrap(), picture(driver));
        if due > driver.now + 1 {
            driver.wait(due - 1 - driver.now);
            assert!(picture(driver) == shown, "the picture changed before {due}");
        }
        driver.wait(if due > driver.now { 1 } else { 16 });
        frames += 1;
    }
    frames
}

#[test]
fn a_slow_game_asks_only_for_the_frames_that_show_a_change() {
    let frames = |mode, time| {
        let mut driver = Driver::playing(mode, 1);
        driver.settle();
        frames_in(&mut driver, time)
    };
    assert_eq!(
        (frames(Mode::Classic, 10_000), frames(Mode::Practice, 10_000), frames(Mode::Sprint, 10_000)),
        (10, 10, 100)
    );
    // Through a landing and its lock, and beside the CPU.
    assert!(frames(Mode::Classic, 25_000) < 100 && frames(Mode::Versus, 10_000) < 200);
}

#[test]
fn a_long_game_restarts_only_when_the_key_is_held() {
    let mut driver = Driver::new();
    driver.start(t!("mode-classic"));
    let seed = driver.timeline().setup().seed;
    driver.wait(30_001);
    driver.tap(&[Key::R]);
    driver.wait(1000);
    driver.down(Key::R);
    driver.wait(399);
    assert_eq!(driver.app.state(), State::Playing);
    driver.wait(1);
    assert_eq!(driver.app.state(), State::Ready);
    assert_ne!(driver.timeline().setup().seed, seed);
    assert_eq!(driver.replays()[0].setup().seed, seed, "the abandoned game is kept");
}

#[test]
fn a_game_left_within_ten_seconds_is_not_kept() {
    let mut driver = Driver::playing(Mode::Sprint, 1);
    driver.wait(9000);
    driver.tap(&[Key::R]);
    assert!(driver.replays().is_empty());
    assert!(!driver.restarted().shows(t!("title-continue")));
}

#[test]
fn a_turn_held_through_the_countdown_applies_to_the_first_shape() {
    let mut driver = Driver::new();
    driver.app.open(Opening::Game { variant: Mode::Classic.into(), seed: Some(1), level: Some(7), start: None });
    driver.down(Key::X);
    driver.wait(COUNTDOWN);
    assert_eq!((driver.game().piece().unwrap().orientation, driver.game().level()), (Orientation::East, 7));
}

#[test]
fn still_screens_ask_for_no_frames() {
    let mut driver = Driver::new();
    let mut is_still = |keys: &[Key], wait| {
        driver.tap(keys);
        driver.wait(wait);
        driver.settle();
        driver.is_still()
    };
    assert!(is_still(&[], 30_000));
    assert!(!is_still(&[Key::Enter], COUNTDOWN));
    assert!(is_still(&[Key::P], 300));
    assert!(!is_still(&[Key::P], COUNTDOWN));
    driver.top_out();
    driver.wait(GUARD);
    driver.settle();
    assert!(driver.app.next_change().is_none());
}

#[test]
fn a_key_that_comes_up_under_another_screen_is_up_in_the_next_game() {
    let mut driver = Driver::playing(Mode::Classic, 1);
    driver.down(Key::Left);
    driver.top_out();
    driver.choose_more(t!("result-watch"));
    driver.send(Input::KeyUp(Key::Left));
    driver.tap(&[Key::Escape, Key::R]);
    assert!(!driver.game().is_down(Action::Left));
}
