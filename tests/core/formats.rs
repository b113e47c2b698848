//! The replay formats: which one is written, what their `rules` hold, and what they refuse.

use std::fs;

use minofall::game::{Custom, Mode, Ruleset, Setup, Start, Variant};
use minofall::t;
use minofall::{Replay, ReplayError};
use serde_json::{Value, json};

fn read(mut file: Value) -> Result<Replay, ReplayError> {
    file.as_object_mut().unwrap().entry("inputs").or_insert(json!([]));
    Replay::from_bytes(file.to_string().as_bytes())
}

fn written(replay: &Replay) -> Value {
    serde_json::from_str(&replay.to_json()).unwrap()
}

#[test]
fn every_game_is_written_in_the_newest_format() {
    for variant in Mode::ALL.iter().flat_map(|&mode| Variant::all_of(mode)) {
        assert_eq!(written(&Replay::new(Setup::of(variant, 1), Vec::new(), None).unwrap())["format"], 3);
    }
    let usual = read(json!({"format": 2, "mode": "sprint", "rules": {"length": 40}})).unwrap();
    assert_eq!(usual.to_json(), read(json!({"format": 1, "mode": "sprint"})).unwrap().to_json());
}

#[test]
fn every_released_replay_is_the_same_game_once_it_is_written_again() {
    let folders =
        [1, 2].map(|format| format!("{}/tests/fixtures/format-{format}/home/replays", env!("CARGO_MANIFEST_DIR")));
    let files: Vec<_> = folders.iter().flat_map(|folder| fs::read_dir(folder).unwrap()).collect();
    assert_eq!(files.len(), 18);
    for file in files {
        let replay = Replay::open(file.unwrap().path()).unwrap();
        assert_eq!(Replay::from_bytes(replay.to_json().as_bytes()).unwrap(), replay);
    }
}

#[test]
fn a_start_that_no_file_can_hold_is_refused() {
    let changes: [fn(&mut Start); 2] =
        [|start| start.incoming.rows = 1, |start| start.ruleset = Some(Ruleset::STANDARD)];
    for change in changes {
        let mut setup = Setup::new(Mode::Practice, 1);
        change(setup.start.insert(Start::default()));
        assert!(matches!(Replay::new(setup, Vec::new(), None), Err(ReplayError::Unsaveable)));
    }
}

#[test]
fn every_custom_rule_is_read_and_written_back() {
    let rules = json!({
        "goal": {"garbage": 30}, "level": 4, "curve": {"seconds": 20}, "lock_delay_ms": 700, "clear_pause": true,
        "dealing": "independent", "rotation": "no_kicks", "hold": false, "previews": 3, "ghost": false,
        "scoring": "retro", "starting_garbage": 6, "rising_ms": 4000, "quickens": true, "messiness": 25,
        "four_wide": false, "invisible": true, "spins": "all_mini_plus", "attack": "league", "top_out": "league",
    });
    assert_eq!(written(&read(json!({"format": 3, "mode": "custom", "rules": rules})).unwrap())["rules"], rules);
    assert_eq!(read(json!({"format": 2, "mode": "custom"})).unwrap().setup().variant(), Custom::default().into());
}

#[test]
fn format_1_still_ignores_a_field_named_rules() {
    for rules in [json!({"length": 20}), json!("house")] {
        let replay = read(json!({"format": 1, "mode": "sprint", "rules": rules})).unwrap();
        assert_eq!(replay.setup(), &Setup::new(Mode::Sprint, 0));
    }
}

#[test]
fn a_rule_that_is_unknown_or_wrong_is_refused_by_name() {
    let with = |mode, rules| json!({"format": 2, "mode": mode, "rules": rules});
    let adding = |format, rows| json!({"format": format, "mode": "practice", "inputs": [[0, {"garbage": rows}]]});
    for (file, cause) in [
        (with("versus", json!({"wind": 500})), "the rule \"wind\" of versus: unknown field"),
        (with("sprint", json!({"length": 20, "hold": false})), "the rule \"hold\" of sprint: unknown field"),
        (with("custom", json!({"gravity": 3})), "the rule \"gravity\" of custom: unknown field"),
        (with("custom", json!({"length": 20})), "the rule \"length\" of custom: unknown field"),
        (with("custom", json!({"hold": "no"})), "the rule \"hold\" of custom: invalid type"),
        (with("custom", json!({"rotation": "ars"})), "unknown variant `ars`"),
        (with("custom", json!({"goal": {"lines": 5, "seconds": 9}})), "the rule \"goal\""),
        (with("custom", json!({"previews": -1})), "the rule \"previews\""),
        (
            with("custom", json!({"previews": 6})),
            &t!("custom-past-limit", rule = "previews", least = 0, most = 5, value = 6),
        ),
        (with("custom", json!([1])), "its rules are not an object"),
        (with("master", json!({"initial_keys": true})), "the rule \"initial_keys\" of master: unknown field"),
        (json!({"format": 3, "mode": "zen", "rules": {"initial_keys": true}}), "of zen: unknown field"),
        (with("dig", json!({"length": 20})), &t!("setup-length", mode = "dig", lengths = "10, 18, 100", length = 20)),
        (with("dig", json!({"length": 1.5})), &t!("setup-bad-length")),
        (json!({"format": 2, "mode": "retro", "level": 30}), "from 0 to 29, not 30"),
        (json!({"format": 1, "mode": "retro"}), "retro needs format 2"),
        (adding(1, 4), "the command \"garbage\" needs format 2"),
        (adding(2, 260), "garbage must be from 1 to 20 rows, not 260"),
    ] {
        let message = read(file.clone()).expect_err(cause).to_string();
        assert!(message.contains(cause), "{file} gave: {message}");
    }
}
