//! A seeded monkey over every screen.

use std::collections::BTreeSet;

use minofall::Replay;
use minofall::app::Opening;
use minofall::app::draw::vec2;
use minofall::app::input::Stroke;
use minofall::app::input::{Button, Input};
use minofall::game::{Action, Side, State};
use minofall::t;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::driver::{Driver, GUARD, Key, files_in, finished_game};
use crate::fixtures::of_format;

#[rustfmt::skip]
const KEYS: &[Key] = { use Key::*; &[
    Up, Down, Down, Down, Left, Right, Enter, Enter, Space, Space, Space, Escape, Tab, Backspace, Delete, Home, End,
    PageUp, PageDown, Z, X, Y, A, C, V, T, H, N, Q, R, P, M, W, G, K, F11, Kp8, LeftControl, Unknown,
]};

/// A text that only one screen shows, for each screen.
const LANDMARKS: &[&str] = &[
    "Quit",
    "It gets faster every ten",
    "Handling",
    "Press a new key",
    "Records Replays",
    "In all modes",
    "Delete this game?",
    "Copy position",
    "Accuracy",
    "shared design",
    "Paused",
    "Game over",
    "Paint with",
    "Choose the pieces",
    "In a row",
    "Your move",
    "Play from this page",
    "No perfect clear",
    "You lose",
    "Where you play",
    "SO FAR",
    "Time for extra grade",
    "A row every",
    "Four-wide well",
    "Name these rules",
    "Play these pieces",
    "Strong ways to start",
    "Tucks and kicks",
    "Mirrored",
    "Your rating",
    "Mistakes",
    "TIP",
];

fn act(driver: &mut Driver, random: &mut ChaCha8Rng, held: &mut Vec<Key>) {
    let key = *KEYS.choose(random).unwrap();
    let point = vec2(random.random_range(-200.0..1160.0), random.random_range(-50.0..770.0));
    match random.random_range(0..100) {
        0..40 => driver.tap(&[key]),
        40..44 => {
            held.push(key);
            driver.down(key);
        }
        44..48 => held.drain(..).for_each(|key| driver.send(Input::KeyUp(key))),
        48..50 => driver.ctrl(key),
        50..52 => driver.send(Input::KeyRepeat(Stroke::plain(key))),
        52..68 => {
            let places: Vec<_> = driver.canvas().texts().map(|(_, area)| area.center()).collect();
            driver.click_at(*places.choose(random).unwrap());
        }
        68..72 => driver.send(Input::MouseDown(*[Button::Left, Button::Right].choose(random).unwrap(), point)),
        72..76 => driver.send(Input::MouseMove(point)),
        76..79 => driver.send(Input::MouseUp),
        79..81 => driver.send(Input::Scroll(random.random_range(-1..=1))),
        81..84 => driver.write(["7", "0", "t", "I", "é"].choose(random).unwrap()),
        84 => driver.send(Input::Pasted(
            ["v115@9gF8DeF8DeF8DeF8NeAgH", "v115@9g", "", "v115@vhBxOJTtB"].choose(random).unwrap().to_string(),
        )),
        85 => driver.send(Input::FocusLost),
        86 => driver.now += 600,
        87..89 => driver.tap(&[Key::Space; 15]),
        89 => driver.settle(),
        _ => driver.wait(random.random_range(0..1600)),
    }
}

fn check_no_key_is_stuck(driver: &mut Driver, held: &mut Vec<Key>) {
    held.drain(..).for_each(|key| driver.send(Input::KeyUp(key)));
    driver.send(Input::MouseUp);
    if driver.app.state() == State::Playing {
        let game = driver.timeline().round().game(Side::Player).unwrap();
        assert!(!Action::ALL.into_iter().any(|action| game.is_down(action)), "{:?}", driver.texts());
    }
}

/// Esc and the pause menu's last entry lead to the title from anywhere.
fn check_way_out(driver: &mut Driver) {
    for _ in 0..60 {
        driver.wait(GUARD);
        if driver.shows(t!("title-quit")) {
            return;
        } else if driver.shows("Paused") {
            driver.choose(if driver.shows("Main menu") { "Main menu" } else { "Back" });
        } else {
            driver.tap(&[Key::Escape]);
        }
    }
    panic!("no way out of {:?}", driver.texts());
}

// TRANSITION
fn check_texts_fit(driver: &Driver) {
    let canvas = driver.canvas();
    for (text, area) in canvas.texts() {
        let room = canvas.stage.room();
        assert!(room.contains(area.point()) && room.contains(area.point() + area.size()), "{text:?} leaves the stage");
    }
}

/// At the title, in a window of 4:3, 16:10, the narrowest with side columns, or 16:9.
fn arrive(turn: usize) -> Driver {
    let mut driver = Driver::with_files(&[("replays/a.minofall", &finished_game(1, 3))]);
    driver.app.fit(vec2([960.0, 1152.0, 1216.0, 1280.0][turn % 4], 720.0));
    driver
}

fn through(driver: &mut Driver, choices: &[&str]) {
    choices.iter().for_each(|choice| driver.choose(choice));
}

/// Ways from the title to the screens that chance seldom finds.
const ENTRANCES: [fn(&mut Driver); 16] = [
    |driver| through(driver, &["Modes", "Custom", "Save these rules"]),
    |driver| through(driver, &["Learn", "Lessons"]),
    |driver| through(driver, &["Learn", "Openers"]),
    |driver| through(driver, &["Learn", "Puzzles", "Rush"]),
    |driver| through(driver, &["Learn", "Puzzles", "Rated puzzles"]),
    |driver| through(driver, &["Learn", "Puzzle of the day"]),
    |driver| through(driver, &["Modes", "Two players", "Handling"]),
    |driver| {
        driver.choose(t!("title-your-games"));
        driver.tap(&[Key::Tab, Key::Tab]);
    },
    |driver| {
        driver.choose(t!("title-your-games"));
        driver.tap(&[Key::Tab, Key::Down, Key::Down, Key::Down, Key::Delete]);
    },
    |driver| {
        driver.open_settings(t!("tab-keys"));
        driver.choose("Hold");
    },
    |driver| {
        driver.start(t!("mode-practice"));
        driver.send(Input::Pasted("v115@vhBxOJTtB".into()));
    },
    |driver| {
        driver.start(t!("mode-practice"));
        driver.tap(&[Key::Space, Key::Space, Key::Space, Key::N]);
        driver.settle();
    },
    |driver| {
        driver.start(t!("mode-practice"));
        driver.tap(&[Key::Q]);
    },
    |driver| {
        driver.start(t!("mode-versus"));
        driver.top_out();
    },
    |driver| {
        driver.start(t!("mode-classic"));
        driver.top_out();
    },
    |driver| {
        driver.start(t!("mode-survival"));
        driver.top_out();
        driver.choose_more(t!("result-watch"));
    },
];

#[test]
fn nothing_panics_no_key_sticks_and_every_screen_has_a_way_out() {
    let mut seen = BTreeSet::new();
    let runs = std::env::var("MINOFALL_TEST_RUNS").map_or(0, |runs| runs.parse().unwrap());
    for seed in 0..ENTRANCES.len().max(runs) {
        let mut random = ChaCha8Rng::seed_from_u64(seed as u64);
        let mut driver = arrive(seed + 1);
        let mut held = Vec::new();
        for round in 0..3 {
            match round {
                0 => {
                    driver.choose(t!("title-modes"));
                    driver.tap(&vec![Key::Down; seed % 16]);
                    driver.tap(&[Key::Enter]);
                }
                1 => {
                    // The monkey may have changed the keys, or deleted the game.
                    driver = arrive(seed);
                    ENTRANCES[seed % ENTRANCES.len()](&mut driver);
                }
                _ => driver.choose(["Play", "Your games", "Settings", "Learn"][seed % 4]),
            }
            for _ in 0..200 {
                check_texts_fit(&driver);
                let shown = driver.texts().join(" ");
                seen.extend(LANDMARKS.iter().copied().filter(|&landmark| shown.contains(landmark)));
                act(&mut driver, &mut random, &mut held);
            }
            check_no_key_is_stuck(&mut driver, &mut held);
            check_way_out(&mut driver);
        }
        let driver = driver.restarted();
        assert!(!driver.shows("damaged") && !driver.shows("settings.toml"), "{:?}", driver.texts());
    }
    let missed: Vec<_> = LANDMARKS.iter().filter(|&landmark| !seen.contains(landmark)).collect();
    assert!(missed.is_empty(), "{missed:?}");
}

#[test]
fn every_mode_lesson_and_opener_has_room_for_its_words_at_each_width() {
    let lists: [(&[&str], usize); 3] = [(&["Modes"], 16), (&["Learn", "Lessons"], 30), (&["Learn", "Openers"], 18)];
    for turn in 0..3 {
        for (way, length) in lists {
            let mut driver = arrive(turn);
            through(&mut driver, way);
            for _ in 0..length {
                check_texts_fit(&driver);
                driver.tap(&[Key::Down]);
            }
        }
    }
}

#[test]
fn each_kind_of_replay_has_room_for_its_figures_at_each_width() {
    for turn in 0..3 {
        let mut driver = arrive(turn);
        for path in files_in(&of_format(2, "home/replays")) {
            driver.app.open(Opening::Replay(Box::new(Replay::open(path).unwrap())));
            driver.tap(&[Key::End]);
            driver.expect("Copy position");
            check_texts_fit(&driver);
        }
    }
}
