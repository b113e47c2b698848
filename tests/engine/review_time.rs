//! What `minofall review` says of a game's time.

use std::process::Command;

use minofall::engine::Aim;
use minofall::game::{Mode, Setup};
use minofall::t;
use serde_json::Value;

use crate::players;

/// The text and the JSON for a few pieces, each after a longer pause.
fn reviewed(mode: Mode) -> (String, Value) {
    let mut timeline = players::start(Setup::new(mode, 1));
    for pause in [500, 1000, 1500] {
        timeline.advance(timeline.now().time + pause);
        let placement = players::sound(timeline.round().player(), Aim::Low);
        players::place(&mut timeline, placement);
    }
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.minofall");
    std::fs::write(&file, timeline.to_replay().to_json()).unwrap();
    let run = |flags: &[&str]| {
        let output = Command::new(env!("CARGO_BIN_EXE_minofall")).arg("review").arg(&file).args(flags).output();
        String::from_utf8(output.unwrap().stdout).unwrap()
    };
    (run(&[]), serde_json::from_str(&run(&["--json"])).unwrap())
}

#[test]
fn a_game_against_the_clock_has_its_time_reviewed() {
    let (text, json) = reviewed(Mode::Sprint);
    let time = &json["time"];
    assert_eq!(time["splits"][0]["time_ms"], time["time_ms"]);
    assert_eq!(time["costs"][0]["cause"], "hesitating");
    let slowest = &time["hesitations"][0];
    assert_eq!(json["placements"][slowest["placement"].as_u64().unwrap() as usize]["time_ms"], slowest["time_ms"]);
    assert!(text.lines().any(|line| line == &*t!("listing-hesitations")), "{text}");
    assert_eq!(text.lines().last(), time["advice"].as_str());
}

#[test]
fn any_other_game_has_not() {
    let (text, json) = reviewed(Mode::Marathon);
    assert!(json["time"].is_null() && !text.contains(&*t!("listing-hesitations")));
}
