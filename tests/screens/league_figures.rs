//! What the screens show of League's rules: garbage on its way, a surge, and wins of their own.

use minofall::app::draw::Op;
use minofall::app::input::Input;
use minofall::t;
use serde_json::{Value, json};

use crate::driver::{Driver, Key};

fn taps(keys: impl Iterator<Item = (usize, &'static str)>) -> Value {
    keys.flat_map(|(at, key)| ["+", "-"].map(|sign| json!([at, format!("{sign}{key}")]))).collect()
}

fn league_round(mut replay: Value) -> String {
    replay["format"] = json!(3);
    replay["mode"] = json!("versus");
    replay["rules"] = json!({"ruleset": "league"});
    replay.to_string()
}

/// In the viewer, so long after the last of so many clears of four lines, which the other side may make too.
fn after_clears(clears: usize, by_both: bool, time: usize) -> Driver {
    let inputs = taps((1..=clears).flat_map(|clear| ["rotate_right", "hard_drop"].map(|key| (clear * 400, key))));
    let board = [vec!["X........."], vec!["XXXXX.XXXX"; clears * 4]].concat();
    let start = json!({"board": board, "queue": "IIIIII"});
    let opponent = json!({"inputs": if by_both { inputs.clone() } else { json!([]) }});
    let round = json!({"start": start, "inputs": inputs, "opponent": opponent, "end_ms": clears * 400 + time});
    let mut driver = Driver::with_files(&[("round.minofall", league_round(round).as_bytes())]);
    driver.app.take_dropped(vec![driver.path("round.minofall")]);
    driver.settle();
    driver.tap(&[Key::End]);
    driver
}

#[test]
fn garbage_is_faint_in_the_meter_until_it_can_rise() {
    let notches = |time| {
        let canvas = after_clears(1, false, time).canvas();
        let count = |color| canvas.ops.iter().filter(|op| matches!(op, Op::Fill { top, .. } if *top == color)).count();
        [canvas.theme.danger.faded(0.4), canvas.theme.danger].map(count)
    };
    assert_eq!([332, 333].map(notches), [[5, 0], [0, 5]]);
}

#[test]
fn a_surge_shows_once_it_is_saved_up() {
    assert!(!after_clears(4, true, 100).shows(t!("stat-surge")));
    assert_eq!(after_clears(5, true, 100).after(t!("stat-surge")), "4");
}

#[test]
fn a_win_counts_only_under_its_own_rules() {
    let opponent = json!({"inputs": taps((1..=30).map(|piece| (piece * 200, "hard_drop")))});
    let won = json!({"date": "2026-01-01T12:00:00Z", "cpu_level": 1, "deciding_round": true, "inputs": [], "opponent": opponent});
    let mut driver = Driver::with_files(&[("replays/won.minofall", league_round(won).as_bytes())]);
    driver.settle();
    driver.choose(t!("title-modes"));
    driver.send(Input::MouseMove(driver.place_of(t!("mode-versus"))));
    assert!(!driver.shows(t!("count-wins", count = 1)));
    driver.tap(&[Key::Tab, Key::Tab, Key::Right]);
    driver.expect(t!("count-wins", count = 1));
}
