//! Continuing a game after a close or a kill.

use std::fs;

use minofall::app::input::Input;
use minofall::game::{Mode, State};
use minofall::t;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::driver::{COUNTDOWN, Driver, Key, files_in};
use crate::finding::run;

const KEYS: [Key; 8] = [Key::Left, Key::Right, Key::Down, Key::Space, Key::X, Key::Z, Key::C, Key::Backspace];

/// Each step waits, then presses or releases a key.
fn play(driver: &mut Driver, steps: &[(u64, usize, bool)]) {
    for &(wait, key, down) in steps {
        driver.wait(wait);
        if driver.app.state() == State::Playing {
            if down { driver.down(KEYS[key]) } else { driver.send(Input::KeyUp(KEYS[key])) }
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 36, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn closing_and_continuing_is_the_same_as_a_pause(
        mode in prop::sample::select([&Mode::ALL[..8], &Mode::ALL[9..]].concat()),
        steps in prop::collection::vec((1..300u64, 0..KEYS.len(), any::<bool>()), 2..80),
        cut in any::<prop::sample::Index>(),
    ) {
        let (before, after) = steps.split_at(1 + cut.index(steps.len() - 1));
        let (mut paused, mut closed) = (Driver::playing(mode, 9), Driver::playing(mode, 9));
        for driver in [&mut paused, &mut closed] {
            driver.wait(1);
            play(driver, before);
        }
        prop_assume!(paused.app.state() == State::Playing && paused.game().time() > 0);
        paused.send(Input::FocusLost);
        let mut closed = closed.restarted();
        for driver in [&mut paused, &mut closed] {
            driver.down(Key::Enter);
            driver.wait(COUNTDOWN);
            play(driver, after);
        }
        prop_assert_eq!(paused.game(), closed.game());
    }
}

/// What a kill leaves: the journal as it is on disk now, and perhaps part of a line.
fn killed(driver: &mut Driver, torn: &[u8]) -> Driver {
    driver.settle();
    let journal = [&fs::read(&files_in(&driver.path("suspended"))[0]).unwrap(), torn].concat();
    Driver::with_files(&[("suspended/game.journal", &journal)])
}

#[test]
#[cfg_attr(windows, ignore = "Windows lets nobody copy a journal that is locked")]
fn a_kill_loses_at_most_a_second() {
    let mut driver = Driver::playing(Mode::Marathon, 2);
    driver.play_well(6, 7654);
    for torn in [&b""[..], b"{\"keep\":3,\"inp"] {
        let mut revived = killed(&mut driver, torn);
        revived.expect(run([&t!("title-continue"), &t!("two-items", first = t!("mode-marathon"), second = "0:0")]));
        revived.down(Key::Enter);
        let time = revived.game().time();
        assert!((6554..=7654).contains(&time), "{time}");
        assert_eq!(
            revived.game().position(),
            driver.timeline().seek(driver.timeline().moment_at(time)).round().player().position()
        );
        revived.wait(COUNTDOWN);
        revived.top_out();
        assert_eq!(revived.replays()[0].play().player(), revived.game());
        assert!(!revived.restarted().shows(t!("title-continue")));
    }
}

#[test]
fn a_continued_game_is_still_ranked() {
    let mut driver = Driver::new();
    driver.start(t!("mode-ultra"));
    driver.tap(&[Key::Left, Key::Space]);
    let mut driver = driver.restarted().restarted();
    driver.choose(t!("title-continue"));
    driver.wait(COUNTDOWN);
    driver.top_out();
    driver.tap(&[Key::Escape]);
    driver.expect(t!("two-items", first = t!("mode-ultra"), second = t!("best-result", result = "")));
}

#[test]
fn starting_another_game_files_the_suspended_one() {
    let mut driver = Driver::playing(Mode::Dig, 3);
    driver.tap(&[Key::Left, Key::Space, Key::Escape]);
    let position = driver.game().position().clone();
    driver.choose(t!("main-menu"));
    driver.expect(t!("title-continue"));
    let mut driver = driver.restarted();
    driver.choose(t!("title-play"));
    driver.expect(t!("unfinished-game-filed", mode = t!("mode-dig")));
    assert_eq!(*driver.replays()[0].play().player().position(), position);
    assert!(files_in(&driver.path("suspended")).is_empty());
}
