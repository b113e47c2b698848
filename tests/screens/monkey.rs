//! A seeded monkey over every screen, in each trial of language, text size and window.

use std::collections::{BTreeMap, BTreeSet};

use minofall::Replay;
use minofall::app::Opening;
use minofall::app::draw::{inset, vec2};
use minofall::app::input::Stroke;
use minofall::app::input::{Button, Input};
use minofall::game::{Action, Mode, Side, State};
use minofall::t;
use minofall::text::Text;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::driver::{Any, COUNTDOWN, Driver, GUARD, Key, files_in, finished_game};
use crate::fit::{Trial, in_each_trial, misfits, trials};
use crate::fixtures::of_format;

#[rustfmt::skip]
const KEYS: &[Key] = { use Key::*; &[
    Up, Down, Down, Down, Left, Right, Enter, Enter, Space, Space, Space, Escape, Tab, Backspace, Delete, Home, End,
    PageUp, PageDown, Z, X, Y, A, C, V, T, H, N, Q, R, P, M, W, G, K, S, I, O, F11, Kp8, LeftControl, Slash,
    Unknown,
]};

/// A message that only one screen shows, for each screen.
#[rustfmt::skip]
const LANDMARKS: &[&str] = &[
    "title-quit", "about-classic", "tab-handling", "keys-press-help",
    "library-records", "total-heading", "library-delete-question", "viewer-copy-position",
    "review-you-played", "invaders-ships", "pause-title", "result-game-over",
    "practice-paint-with", "queue-title", "trainer-streak", "exercise-your-move",
    "fumen-play", "analysis-no-perfect-clear", "you-lose-round", "versus-where",
    "box-so-far", "stat-par", "stat-rise-gap", "rule-four-wide",
    "custom-name-title", "shortcut-play-this-game", "learn-openers-about", "chapter-first-steps",
    "openers-mirrored", "puzzle-your-rating", "puzzle-rush-mistakes", "result-tip",
    "share-title", "clip-save", "mouse-rotate",
    "daily-rule", "rivals-next",
];

#[rustfmt::skip]
const MODES: [&str; 17] = [
    "mode-classic", "mode-marathon", "mode-sprint", "mode-ultra", "mode-dig", "mode-shortris", "mode-practice", "mode-zen",
    "mode-versus", "mode-retro", "mode-master", "mode-survival", "mode-custom", "two-players", "modes-finesse",
    "modes-invaders", "modes-race",
];

fn act(driver: &mut Driver, random: &mut ChaCha8Rng, held: &mut Vec<Key>) {
    let key = *KEYS.choose(random).unwrap();
    let room = inset(driver.canvas().stage.room(), -40.0, -40.0);
    let point = room.point() + room.size() * vec2(random.random(), random.random());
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
        79 => driver.send(Input::MiddleClick),
        80 => driver.send(Input::Scroll(random.random_range(-3..=3))),
        81..84 => driver.write(["7", "0", "t", "I", "é", "た"].choose(random).unwrap()),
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
        if driver.shows(Any("title-quit")) {
            return;
        } else if driver.shows(Any("pause-title")) {
            driver.choose(if driver.shows(t!("main-menu")) { t!("main-menu") } else { t!("back") });
        } else {
            driver.tap(&[Key::Escape]);
        }
    }
    panic!("no way out of {:?}", driver.texts());
}

fn arrive(trial: Trial) -> Driver {
    trial.put_on(Driver::with_files(&[("replays/a.minofall", &finished_game(1, 3))]))
}

fn learn<const N: usize>(driver: &mut Driver, choices: [Text; N]) {
    driver.choose(t!("title-learn"));
    choices.into_iter().for_each(|choice| driver.choose(choice));
}

fn play(driver: &mut Driver, mode: Mode) {
    driver.app.open(Opening::Game { variant: mode.into(), seed: None, level: None, start: None });
    driver.wait(COUNTDOWN);
}

/// Ways from the title to the screens that chance seldom finds.
const ENTRANCES: [fn(&mut Driver); 22] = [
    |driver| {
        driver.open_mode(t!("mode-custom"));
        driver.choose(t!("custom-save"));
    },
    |driver| learn(driver, [t!("learn-lessons")]),
    |driver| learn(driver, [t!("learn-openers")]),
    |driver| learn(driver, [t!("learn-puzzles"), t!("puzzles-rush")]),
    |driver| learn(driver, [t!("learn-puzzles"), t!("puzzles-rated")]),
    |driver| learn(driver, [t!("learn-daily")]),
    |driver| driver.app.open(Opening::Versus),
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
        driver.choose_row(t!("action-hold"));
    },
    |driver| {
        play(driver, Mode::Practice);
        driver.send(Input::Pasted("v115@vhBxOJTtB".into()));
    },
    |driver| {
        play(driver, Mode::Practice);
        driver.tap(&[Key::Space, Key::Space, Key::Space, Key::N]);
        driver.settle();
    },
    |driver| {
        play(driver, Mode::Practice);
        driver.tap(&[Key::Q]);
    },
    |driver| {
        play(driver, Mode::Versus);
        driver.top_out();
    },
    |driver| {
        play(driver, Mode::Classic);
        driver.top_out();
    },
    |driver| {
        play(driver, Mode::Survival);
        driver.top_out();
        driver.choose_more(t!("result-watch"));
    },
    |driver| {
        play(driver, Mode::Sprint);
        driver.top_out();
        driver.choose(t!("shortcut-review"));
        driver.settle();
    },
    |driver| driver.open_mode(t!("mode-custom")),
    |driver| {
        play(driver, Mode::Versus);
        driver.top_out();
        driver.tap(&[Key::S]);
        driver.choose(t!("share-make-gif"));
    },
    |driver| {
        play(driver, Mode::Zen);
        driver.click_at(driver.canvas().stage.room().center());
    },
    |driver| driver.tap(&[Key::T]),
    |driver| {
        driver.open_mode(t!("mode-versus"));
        driver.tap(&[Key::Left]);
    },
];

#[test]
fn nothing_panics_or_overlaps_no_key_sticks_and_every_screen_has_a_way_out() {
    let (mut seen, mut misfitting) = (BTreeSet::new(), BTreeMap::new());
    let trials = trials();
    let runs = std::env::var("MINOFALL_TEST_RUNS").map_or(0, |runs| runs.parse().unwrap());
    for seed in 0..(2 * ENTRANCES.len()).max(runs) {
        let mut random = ChaCha8Rng::seed_from_u64(seed as u64);
        // Each entrance meets every trial in time.
        let trial = trials[(seed + seed / ENTRANCES.len()) % trials.len()];
        let (mut driver, mut held) = (arrive(trial), Vec::new());
        for round in 0..3 {
            match round {
                0 => driver.open_mode(Any(MODES[seed % MODES.len()])),
                1 => {
                    // The monkey may have changed the keys, or deleted the game.
                    driver = arrive(trial);
                    ENTRANCES[seed % ENTRANCES.len()](&mut driver);
                }
                _ => driver.choose(Any(["title-play", "title-your-games", "title-settings", "title-learn"][seed % 4])),
            }
            for _ in 0..120 {
                let canvas = driver.canvas();
                misfitting.extend(misfits(&canvas).into_iter().map(|misfit| (misfit, (seed, trial))));
                seen.extend(canvas.texts().filter_map(|(text, _)| text.id().map(String::from)));
                act(&mut driver, &mut random, &mut held);
                trial.keep_on(&mut driver);
            }
            check_no_key_is_stuck(&mut driver, &mut held);
            check_way_out(&mut driver);
        }
        let driver = driver.restarted();
        assert!(!driver.shows(".json") && !driver.shows("settings.toml"), "{:?}", driver.texts());
    }
    let report: Vec<_> =
        misfitting.iter().map(|(misfit, (seed, trial))| format!("{misfit}: {seed} {trial:?}")).collect();
    assert!(report.is_empty(), "\n{}", report.join("\n"));
    let missed: Vec<_> = LANDMARKS.iter().filter(|&&landmark| !seen.contains(landmark)).collect();
    assert!(missed.is_empty(), "{missed:?}");
}

#[test]
fn each_kind_of_replay_has_room_for_its_figures() {
    in_each_trial(Driver::new, |driver, look| {
        for path in files_in(&of_format(2, "home/replays")) {
            driver.app.open(Opening::Replay(Box::new(Replay::open(path).unwrap())));
            driver.tap(&[Key::End]);
            driver.expect(t!("shortcut-review"));
            look(driver);
        }
    });
}
