//! The layouts, the comparison with the recorded end, and the refusals.

use minofall::cli::verify;
use minofall::formats::tetrio::{self, Error, GameMode};
use serde_json::{Value, json};

use crate::maker::{self, Script, current_match, read};

fn round() -> [Script; 2] {
    [Script::new("ana").stack(30), Script::new("bo").stack(5).ending("topout")]
}

fn refusal(file: &Value) -> Error {
    tetrio::read(file.to_string().as_bytes()).unwrap_err()
}

/// A match in which the first side's stream is changed.
fn changed(change: impl FnOnce(&mut Value)) -> Value {
    let mut file = current_match(&[round()]);
    change(&mut file["replay"]["rounds"][0][0]["replay"]);
    file
}

#[test]
fn both_layouts_of_a_match_give_the_same_sides() {
    let [current, old] =
        [current_match, maker::old_match].map(|layout| verify::tetrio_line(&read(&layout(&[round()]))));
    assert_eq!(current, old);
    let line: Value = serde_json::from_str(&current).unwrap();
    let side = &line["sides"][0];
    assert_eq!([&line["source"], &side["name"], &line["sides"][1]["name"]], ["tetrio", "ana", "bo"]);
    assert_eq!([&side["round"], &side["pieces"], &side["received"]], [1, 30, 4]);
    assert_eq!(side["agrees"], true);
    let first =
        json!({"type": "O", "cells": [[4, 0], [4, 1], [5, 0], [5, 1]], "lines": 0, "spin": "none", "frame": 24});
    assert_eq!(side["placements"][0], first);
}

#[test]
fn both_layouts_of_a_solo_game_give_the_same_side() {
    let side = Script::new("ana").with(json!({"hasgarbage": false})).stack(11).ending("clear");
    let [current, old] = [maker::current_solo, maker::old_solo].map(|layout| read(&layout("40l", &side)));
    assert_eq!(verify::tetrio_line(&current), verify::tetrio_line(&old));
    assert_eq!((current.mode, &*current.rounds[0][0].name), (GameMode::FortyLines, "ana"));
    assert!(current.rounds[0][0].play().agrees);
}

#[test]
fn a_side_whose_totals_or_board_differ_is_played_and_said_to() {
    let changes: [fn(&mut Value); 4] = [
        |stream| stream["results"]["stats"]["score"] = json!(1),
        |stream| stream["results"]["stats"]["garbage"]["received"] = json!(99),
        |stream| stream["results"]["stats"] = Value::Null,
        |stream| {
            stream["events"].as_array_mut().unwrap().last_mut().unwrap()["data"]["game"]["board"][0][0] = json!("t")
        },
    ];
    for change in changes {
        let [one, other] = [0, 1].map(|side| read(&changed(change)).rounds[0][side].play());
        assert_eq!((one.agrees, one.totals.pieces, other.agrees), (false, 30, true));
    }
}

#[test]
fn an_option_that_is_not_simulated_is_refused_by_its_name() {
    let options = json!({"zenith": true, "survivalmode": "timer", "map": "___", "stock": 2, "are": 5, "boardwidth": 4,
        "infinitemovement": true, "allow_harddrop": false, "kickset": "ARS", "bagtype": "classic", "garbageholesize": 2,
        "garbageentry": "delayed", "spinbonuses": "stupid", "messiness_timeout": 30, "roundmode": "rng"});
    for (name, value) in options.as_object().unwrap() {
        let refused = refusal(&changed(|stream| stream["options"][name] = value.clone()));
        assert!(matches!(refused, Error::Unsupported(named) if named == name), "{name}: {refused}");
    }
}

#[test]
fn a_file_past_a_limit_is_refused() {
    assert_eq!(refusal(&changed(|s| s["options"]["boardheight"] = json!(101))), Error::OutOfRange("boardheight"));
    assert_eq!(refusal(&changed(|s| s["options"]["handling"]["arr"] = json!(-1))), Error::OutOfRange("arr"));
    let endless = changed(|stream| stream["events"] = json!([{"frame": 432_001, "type": "end", "data": {}}]));
    assert_eq!(refusal(&endless), Error::TooLong);
    let flooded = Script::new("ana").attacked(json!({"amt": 60_000})).current()["events"][0]["data"]["data"].take();
    let attack = json!({"frame": 0, "type": "ige", "data": {"type": "interaction", "data": flooded}});
    assert_eq!(refusal(&changed(|stream| stream["events"] = json!([attack, attack]))), Error::TooManyEvents);
    let side = json!({"replay": Script::new("ana").wait(432_000).current()});
    let rounds = |rounds: Value| json!({"replay": {"rounds": rounds}});
    assert_eq!(refusal(&rounds(json!(vec![[&side]; 7]))), Error::TooLong);
    assert_eq!(refusal(&rounds(json!(vec![[&side]; 201]))), Error::TooManyRounds);
    assert_eq!(refusal(&rounds(json!([[&side, &side, &side]]))), Error::TooManyPlayers);
    assert_eq!(refusal(&rounds(json!([]))), Error::Missing("rounds"));
    assert_eq!(tetrio::read(&vec![b' '; (32 << 20) + 1]).unwrap_err(), Error::TooLarge);
}

#[test]
fn absurd_options_within_the_limits_still_come_to_an_end() {
    let absurd = json!({"g": 10_000, "gincrease": -100, "levels": true, "levelspeed": 0.001, "levelgbase": 0, "seed": -1e15,
        "garbagemultiplier": 10_000, "garbagecap": 1000, "locktime": 0, "lockresets": 0, "boardheight": 100,
        "handling": {"arr": 1e-300, "das": 0, "sdf": 10_000}});
    for (name, value) in absurd.as_object().unwrap() {
        for options in [json!({name: value}), absurd.clone()] {
            let side = Script::new("ana").with(options).attacked(json!({"amt": 100_000})).press("moveLeft").tap(" ");
            assert!(side.wait(20).tap(&"xc ".repeat(50)).played().totals.pieces > 0, "{name}");
        }
    }
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let file = current_match(&[round()]);
    let pretty = serde_json::to_string_pretty(&file).unwrap().replace('\n', "\r\n");
    let wide = format!("\u{FEFF}{pretty}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [format!("\u{FEFF}{pretty}\r\n").into_bytes(), wide] {
        assert_eq!(verify::tetrio_line(&tetrio::read(&bytes).unwrap()), verify::tetrio_line(&read(&file)));
    }
}
