//! The replay format: what it reads, what it refuses, and what it writes.

use minofall::game::{Handling, Mode, Setup, Shape, Side, TIME_LIMIT};
use minofall::t;
use minofall::{Replay, ReplayError};
use serde_json::{Value, json};

use crate::script::Look;

/// Reads the smallest replay with these fields added or replaced.
fn read(fields: Value) -> Result<Replay, ReplayError> {
    let mut file = json!({"format": 1, "mode": "classic", "inputs": []});
    file.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    Replay::from_bytes(file.to_string().as_bytes())
}

#[test]
fn what_is_left_out_takes_its_default() {
    let replay = read(json!({})).unwrap();
    assert_eq!((replay.setup(), replay.end()), (&Setup::new(Mode::Classic, 0), 0));
    let mut handling = Handling::default();
    handling.arr_ms = 0;
    assert_eq!(read(json!({"handling": {"arr_ms": 0}})).unwrap().setup().handling, handling);
}

#[test]
fn it_runs_to_end_ms_or_else_to_its_last_input() {
    let inputs = json!([[-20, "+left"], [-10, "-left"], [300, "+hard_drop"]]);
    let played = |end: Value| {
        let round = read(json!({"inputs": inputs, "end_ms": end})).unwrap().play();
        (round.time(), round.player().locks())
    };
    assert_eq!([json!(null), json!(299), json!(300), json!(900)].map(played), [(300, 1), (299, 0), (300, 1), (900, 1)]);
}

/// A replay with every field and every kind of command, as it is written.
fn full() -> Value {
    let handling = json!({"das_ms": 90, "arr_ms": 0, "soft_drop_factor": 0, "drop": "glide", "misdrop_guard_ms": 5,
                          "das_cut_ms": 17, "das_cancel": false, "rotation_cut_ms": 33, "initial_rotation": true,
                          "initial_hold": true});
    json!({
        "format": 3, "mode": "versus", "seed": u64::MAX, "level": 1, "handling": handling,
        "start": {"board": ["IOTSZJLX.."], "queue": "SZ", "hold": "L",
                  "piece": {"type": "J", "orientation": "west", "x": 7, "y": 9}},
        "inputs": [[-5, "+rotate_180"], [0, "-rotate_180"], [1, "release_all"], [1, {"handling": handling}],
                   [2, {"paint": [9, 39, "T"]}], [3, {"queue": "OO"}], [4, "take_over"]],
        "opponent": {"handling": handling, "inputs": [[2, "+hold"]]},
        "end_ms": 50, "date": "2031-05-06T07:08:09Z", "chosen_seed": true, "cpu_level": 3, "deciding_round": true,
    })
}

#[test]
fn every_field_is_read_and_written_back() {
    let replay = read(full()).unwrap();
    assert_eq!(serde_json::from_str::<Value>(&replay.to_json()).unwrap(), full());
    let round = replay.play();
    let holds = Side::BOTH.map(|side| round.game(side).unwrap().position().hold());
    assert_eq!(holds, [Some(Shape::L), Some(Shape::J)]);
}

#[test]
fn unknown_fields_and_foreign_notes_are_ignored() {
    let annotated = json!({"player": {"name": "Ada"}, "date": 1999, "cpu_level": "hard", "chosen_seed": []});
    assert_eq!(read(annotated).unwrap(), read(json!({})).unwrap());
}

#[test]
fn what_cannot_be_is_refused_with_its_cause() {
    let input = |command: Value| json!({"inputs": [[0, command]]});
    let piece = |x: i32, y: i32| json!({"type": "T", "orientation": "north", "x": x, "y": y});
    for (fields, cause) in [
        (json!({"format": 0}), "no format 0"),
        (json!({"format": 4}), "format is 4"),
        (json!({"format": 4, "inputs": "packed"}), "format is 4"),
        (json!({"mode": "blitz"}), "blitz"),
        (json!({"level": 16}), "from 1 to 15, not 16"),
        (json!({"seed": -1}), "-1"),
        (json!({"handling": {"das": 100}}), "unknown field `das`"),
        (
            json!({"handling": {"das_ms": 1001}}),
            &t!("settings-file-out-of-range", number = "1001", min = 0, max = "1000"),
        ),
        (
            json!({"handling": {"arr_ms": 1.5}}),
            &t!("settings-file-out-of-range", number = "1.5", min = 0, max = "1000"),
        ),
        (json!({"handling": {"drop": "sonic"}}), "sonic"),
        (json!({"start": {"board": ["XXXXXXXXX.", "XXX"]}}), &t!("board-row-width", row = 2, width = 10)),
        (json!({"start": {"board": ["XXXXXXXXX?"]}}), "'?'"),
        (json!({"start": {"board": vec![".........."; 41]}}), "more than 40 rows"),
        (json!({"start": {"queue": "IOU"}}), "'U'"),
        (json!({"start": {"hold": "X"}}), "`X`"),
        (json!({"start": {"piece": piece(0, 5)}}), "does not fit"),
        (json!({"start": {"piece": piece(127, -128)}}), "does not fit"),
        (json!({"start": {"board": ["....X....."], "piece": piece(4, 0)}}), "does not fit"),
        (json!({"opponent": {}}), "classic has no opponent"),
        (json!({"inputs": [[5, "+left"], [4, "-left"]]}), "backwards, from 5 ms to 4 ms"),
        (json!({"mode": "versus", "opponent": {"inputs": [[5, "+left"], [4, "-left"]]}}), "backwards"),
        (json!({"inputs": [[TIME_LIMIT + 1, "+left"]]}), "24 hours"),
        (json!({"inputs": [[i64::MIN, "+left"]]}), "24 hours"),
        (json!({"inputs": [[0.5, "+left"]]}), "0.5"),
        (json!({"end_ms": TIME_LIMIT + 1}), "24 hours"),
        (json!({"end_ms": -1}), "-1 ms"),
        (input(json!("+jump")), "unknown command \"+jump\""),
        (input(json!("left")), "unknown command \"left\""),
        (input(json!("é")), "unknown command"),
        (input(json!({"bomb": 4})), "unknown command \"bomb\""),
        (input(json!({"handling": {"gravity": 0}})), "unknown field `gravity`"),
        (input(json!({"paint": [10, 0, "X"]})), &t!("replay-paint-outside", x = 10, y = 0)),
        (input(json!({"paint": [0, 0, "?"]})), "no cell"),
        (input(json!({"paint": [0, 0, "X"], "queue": "I"})), "more than one command"),
    ] {
        let message = read(fields.clone()).expect_err(cause).to_string();
        assert!(message.contains(cause), "{fields} gave: {message}");
    }
}

#[test]
fn other_files_are_refused_in_one_short_line() {
    let long_mode = format!(r#"{{"format": 1, "mode": "{}"}}"#, "\\nx".repeat(9999));
    let nested = format!(r#"{{"format": 1, "extra": {}"#, "[".repeat(99_999));
    for (text, cause) in [
        (" \n", "empty"),
        ("12", "an object with format, mode and inputs"),
        (r#"{"format": 1, "mode": "zen"}"#, "missing field `inputs`"),
        (r#"{"format": 1, "mode": "zen", "inputs": [[0, "+le"#, "line 1 column 48"),
        (&long_mode, "unknown variant"),
        (&nested, "EOF"),
    ] {
        let message = Replay::from_bytes(text.as_bytes()).expect_err(cause).to_string();
        assert!(message.contains(cause) && message.len() < 300 && !message.contains('\n'), "{message}");
    }
}

#[test]
fn a_file_past_64_mib_is_refused() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len(Replay::MAX_BYTES + 1).unwrap();
    assert!(Replay::open(file.path()).unwrap_err().to_string().ends_with(&*t!("cause-too-large", size = 64)));
}

#[test]
fn any_encoding_that_an_editor_saves_gives_the_same_replay() {
    let text = "{\"format\": 1, \"by\": \"Zoë\",\r\n\"mode\": \"dig\", \"inputs\": [[9, \"+hold\"]]}\r\n";
    let marked = format!("\u{FEFF}{text}");
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
    for bytes in [
        marked.clone().into_bytes(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        text.chars().map(|latin_1| latin_1 as u8).collect(),
        format!("{text}\x1A\0\0").into_bytes(),
    ] {
        assert_eq!(Replay::from_bytes(&bytes).unwrap(), Replay::from_bytes(text.as_bytes()).unwrap(), "{bytes:?}");
    }
    for unmarked in [utf16(text, u16::to_le_bytes), utf16(text, u16::to_be_bytes)] {
        assert!(Replay::from_bytes(&unmarked).unwrap_err().to_string().ends_with(&*t!("cause-not-text")));
    }
}
