//! Replay format 2: which games need it, what it holds, and what it refuses.

use std::fs;

use minofall::game::{Command, Custom, Length, Mode, Setup, Side, Variant};
use minofall::{Replay, ReplayError};
use serde_json::{Value, json};

use crate::script::given;

fn read(mut file: Value) -> Result<Replay, ReplayError> {
    file.as_object_mut().unwrap().entry("inputs").or_insert(json!([]));
    Replay::from_bytes(file.to_string().as_bytes())
}

fn written(replay: &Replay) -> Value {
    serde_json::from_str(&replay.to_json()).unwrap()
}

#[test]
fn only_what_format_1_cannot_say_is_written_in_format_2() {
    let variants = Mode::ALL.iter().flat_map(|&mode| Variant::all_of(mode));
    let is_newer =
        |&variant: &Variant| written(&Replay::new(Setup::of(variant, 1), Vec::new(), None).unwrap())["format"] == 2;
    let name = |variant: Variant| {
        variant.mode().name().to_owned() + &variant.length().as_ref().map(Length::to_string).unwrap_or_default()
    };
    let newer: Vec<String> = variants.filter(is_newer).map(name).collect();
    assert_eq!(newer.join(" "), "marathonendless sprint20 sprint100 dig10 dig100 retro master survival custom");

    let mut practice = given(Mode::Practice).timeline();
    assert_eq!(written(&practice.to_replay())["format"], 1);
    practice.apply(Side::Player, Command::Garbage(2));
    let file = written(&practice.to_replay());
    assert_eq!((&file["format"], &file["inputs"]), (&json!(2), &json!([[0, {"garbage": 2}]])));
    let usual = read(json!({"format": 2, "mode": "sprint", "rules": {"length": 40}})).unwrap();
    assert_eq!(usual.to_json(), read(json!({"format": 1, "mode": "sprint"})).unwrap().to_json());
}

#[test]
fn the_first_releases_replays_are_written_back_byte_for_byte() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/format-1/home/replays");
    let files: Vec<_> =
        fs::read_dir(folder).unwrap().map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect();
    assert_eq!(files.len(), 9);
    for file in files {
        assert_eq!(Replay::from_bytes(file.as_bytes()).unwrap().to_json(), file.trim_end());
    }
}

#[test]
fn every_custom_rule_is_read_and_written_back() {
    let rules = json!({
        "goal": {"garbage": 30}, "level": 4, "curve": {"seconds": 20}, "lock_delay_ms": 700, "clear_pause": true,
        "dealing": "independent", "rotation": "no_kicks", "hold": false, "previews": 3, "ghost": false,
        "scoring": "retro", "starting_garbage": 6, "rising_ms": 4000, "quickens": true, "messiness": 25,
        "four_wide": false, "invisible": true,
    });
    assert_eq!(written(&read(json!({"format": 2, "mode": "custom", "rules": rules})).unwrap())["rules"], rules);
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
        (with("custom", json!({"previews": 6})), "the previews must be from 0 to 5, not 6"),
        (with("custom", json!([1])), "its rules are not an object"),
        (with("dig", json!({"length": 20})), "dig has a length of 10, 18 or 100, not 20"),
        (with("dig", json!({"length": 1.5})), "a length is a number of lines, or endless"),
        (json!({"format": 2, "mode": "retro", "level": 20}), "from 0 to 19, not 20"),
        (json!({"format": 1, "mode": "retro"}), "retro needs format 2"),
        (adding(1, 4), "the command \"garbage\" needs format 2"),
        (adding(2, 260), "garbage must be from 1 to 20 rows, not 260"),
    ] {
        let message = read(file.clone()).expect_err(cause).to_string();
        assert!(message.contains(cause), "{file} gave: {message}");
    }
}
