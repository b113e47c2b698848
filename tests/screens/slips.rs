//! Presses and clicks that were meant for something else, and typing that might be misread.

use minofall::app::Opening;
use minofall::app::draw::vec2;
use minofall::app::input::Input;
use minofall::game::{Mode, State};
use minofall::t;
use minofall::text::{Decimal, Text};

use crate::driver::{Any, COUNTDOWN, Driver, GUARD, Key};

fn on_handling_row(label: Text) -> Driver {
    let mut driver = Driver::new();
    driver.open_settings(t!("tab-handling"));
    driver.choose(label);
    driver
}

#[test]
fn a_time_is_typed_in_milliseconds_or_in_frames() {
    let frames = [("6.5", 108), ("6,5", 108), ("6f", 100), ("1.5 Frames", 25), (".5", 8), ("60f", 1000)];
    let milliseconds = [("65", 65), ("0", 0), ("116.7", 117), ("16.7ms", 17), ("90 ms", 90)];
    for (text, meant) in frames.into_iter().chain(milliseconds) {
        let mut driver = on_handling_row(t!("setting-das"));
        for letter in text.chars() {
            // A real keyboard sends the key too.
            driver.send(Input::Typed(letter));
            [(' ', Key::Space), ('m', Key::M)]
                .iter()
                .filter(|pair| pair.0 == letter)
                .for_each(|pair| driver.tap(&[pair.1]));
        }
        let settings = driver.app.settings();
        assert_eq!((settings.handling.das_ms, settings.sound.muted), (meant, false), "{text}");
        assert!(!driver.shows(t!("typing-needs-time")), "{text}");
    }
}

#[test]
fn a_character_that_does_not_count_as_typed_gets_a_notice() {
    let time = |millis: u32, frames| t!("setting-time", millis = millis, frames = Decimal(frames, 1));
    for (row, text, value, notice) in [
        (t!("setting-arr"), "2x", time(33, 2.0), t!("typing-needs-time")),
        (t!("setting-arr"), "-5", time(33, 2.0), t!("typing-needs-time")),
        (t!("setting-arr"), "1.5.", time(33, 2.0), t!("typing-needs-time")),
        (t!("setting-arr"), "16.7", time(17, 1.0), Text::default()),
        (t!("setting-arr"), "61f", time(1000, 60.0), t!("typing-most-millis", most = 1000)),
        (t!("setting-soft-drop"), "6.5", t!("setting-times", factor = 7), t!("typing-rounded")),
    ] {
        let mut driver = on_handling_row(row);
        driver.write(text);
        driver.expect(value);
        driver.expect(notice);
    }
    let mut driver = Driver::new();
    driver.open_mode(t!("mode-custom"));
    driver.send(Input::MouseMove(driver.place_of(t!("rule-lock-delay"))));
    driver.write("250.4");
    driver.expect(t!("milliseconds", number = 250));
    driver.choose(t!("custom-save"));
    driver.write(&"a".repeat(25));
    driver.expect(t!("typing-too-long", most = 24));

    let mut driver = Driver::playing(Mode::Practice, 1);
    driver.tap(&[Key::F5]);
    driver.write("x");
    driver.expect(t!("queue-not-a-piece"));
}

#[test]
fn clicks_that_go_on_after_a_top_out_choose_nothing_until_they_stop() {
    let mut driver = Driver::new();
    driver.click(t!("title-play"));
    driver.wait(COUNTDOWN);
    let hard_drop = vec2(750.0, 636.0);
    for _ in 0..40 {
        driver.click_at(hard_drop);
        driver.wait(400);
    }
    assert!(driver.place_of(t!("result-take-lesson")).distance(hard_drop) < 80.0);
    driver.wait(2000);
    driver.click_at(hard_drop);
    driver.expect(t!("exercise-your-move"));
}

#[test]
fn a_seed_is_typed_on_its_card_and_a_stray_digit_sets_none() {
    let mut driver = Driver::new();
    driver.choose(t!("title-modes"));
    driver.write("4");
    driver.expect(t!("seed-stray-digit"));
    assert!(!driver.shows(Any("seed-chosen")));
    driver.click(t!("modes-race"));
    driver.write("7x");
    driver.tap(&[Key::Enter]);
    driver.expect(t!("seed-only-digits"));
    driver.tap(&[Key::Backspace, Key::Enter]);
    driver.expect(t!("seed-chosen", seed = "7"));
    driver.tap(&[Key::Enter, Key::Backspace, Key::Escape]);
    driver.expect(t!("seed-chosen", seed = "7"));
    driver.tap(&[Key::Backspace]);
    driver.choose(t!("mode-classic"));
    assert!(!driver.timeline().notes.chosen_seed);
}

#[test]
fn tab_skips_and_enter_does_not_and_restart_has_one_name() {
    for path in
        [[t!("learn-puzzles"), t!("puzzles-rated")], [t!("learn-lessons"), minofall::text::lesson_title("fill-a-row")]]
    {
        let mut driver = Driver::new();
        driver.choose(t!("title-learn"));
        path.into_iter().for_each(|name| driver.choose(name));
        assert_eq!(driver.after(t!("exercise-skip")), "Tab");
        let first = driver.timeline().setup().start.clone();
        driver.tap(&[Key::Enter]);
        assert_eq!(driver.timeline().setup().start, first);
        driver.tap(&[Key::Tab]);
        assert_ne!(driver.timeline().setup().start, first);
    }
    let mut driver = Driver::playing(Mode::Classic, 1);
    driver.top_out();
    assert!(driver.after("R") == *t!("result-play-again") && !driver.shows(t!("shortcut-restart")));
}

fn two_players() -> Driver {
    let mut driver = Driver::new();
    driver.app.open(Opening::Game { variant: Mode::Versus.into(), seed: None, level: Some(0), start: None });
    driver
}

#[test]
fn two_players_read_their_keys_until_both_have_pressed_hard_drop() {
    let mut driver = two_players();
    driver.tap(&[Key::Up, Key::Up, Key::A, Key::G]);
    driver.wait(10_000);
    assert_eq!(driver.after(t!("action-hard-drop")), "W");
    assert_eq!(driver.texts().iter().filter(|text| **text == *t!("ready")).count(), 1);
    assert_eq!(driver.app.state(), State::Initialized);
    driver.down(Key::W);
    driver.wait(COUNTDOWN);
    assert_eq!((driver.app.state(), driver.game().tally().pieces), (State::Playing, 0));
}

#[test]
fn a_tap_of_restart_wipes_neither_a_young_round_of_two_players_nor_its_result() {
    let mut driver = two_players();
    driver.tap(&[Key::Enter]);
    driver.wait(COUNTDOWN);
    driver.tap(&[Key::W, Key::R]);
    driver.wait(1000);
    assert_eq!(driver.game().tally().pieces, 1);
    driver.down(Key::R);
    driver.wait(500 + COUNTDOWN);
    assert_eq!(driver.game().tally().pieces, 0);
    while driver.app.state() != State::GameOver {
        driver.tap(&[Key::W]);
    }
    driver.tap(&[Key::R]);
    driver.wait(GUARD);
    driver.expect(t!("wins-round", name = t!("player-number", number = 2)));
}

#[test]
fn a_queue_is_typed_by_the_keys_places_under_a_layout_with_no_latin_letters() {
    let mut driver = Driver::playing(Mode::Practice, 1);
    driver.tap(&[Key::F5]);
    for (key, letter) in [(Key::T, 'е'), (Key::I, 'ш'), (Key::J, 'о')] {
        driver.tap(&[key]);
        driver.send(Input::Typed(letter));
    }
    driver.choose(t!("done"));
    driver.wait(COUNTDOWN);
    assert!(minofall::game::Shape::letters(driver.game().position().queue()).starts_with("TIJ"));
}

#[test]
fn a_player_who_goes_on_dropping_after_a_round_does_not_move_its_menu() {
    let mut driver = Driver::new();
    driver.app.open(Opening::Game { variant: Mode::Versus.into(), seed: None, level: Some(0), start: None });
    driver.tap(&[Key::Enter]);
    driver.wait(COUNTDOWN);
    let mut late_drops = 0;
    while late_drops < 6 {
        late_drops += usize::from(driver.app.state() == State::GameOver);
        driver.tap(&[Key::Up]);
        driver.wait(300);
    }
    driver.tap(&[Key::Enter]);
    assert_eq!(driver.app.state(), State::Ready);
}
