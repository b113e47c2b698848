//! A match's terms: garbage in flight, and the handicap.

use minofall::Replay;
use minofall::game::{Match, Side};

use crate::script::{I_INTO_WELL, Scripted, WELL};

fn file(format: u8, rules: &str) -> String {
    let start = format!(r#"{{"queue": "IIIO", "board": {:?}}}"#, [WELL; 13]);
    format!(
        r#"{{"format": {format}, "mode": "versus", "rules": {rules}, "start": {start}, "inputs": [], "opponent": {{}}}}"#
    )
}

/// Each side can clear four lines three times over, for an attack of 4, 5 and 6 with the chains.
fn armed(rules: &str) -> Match {
    Replay::from_bytes(file(2, rules).as_bytes()).unwrap().play()
}

fn pending(round: &Match) -> [u32; 2] {
    Side::BOTH.map(|side| round.game(side).unwrap().position().pending_rows())
}

#[test]
fn an_attack_is_pending_from_the_millisecond_in_which_its_flight_ends_however_time_is_sliced() {
    let mut round = armed(r#"{"flight_ms": 500}"#);
    round.run(&format!("@50 {I_INTO_WELL}"));
    let mut at_once = round.clone();
    round.advance(549);
    assert_eq!((pending(&round), round.flights().len()), ([0, 0], 1));
    round.advance(550);
    assert_eq!((pending(&round), round.flights().len()), ([0, 4], 0));
    round.advance(3000);
    at_once.advance(3000);
    assert_eq!(round, at_once);
}

#[test]
fn attacks_cross_in_flight_and_cancel_nothing_there() {
    for (rules, expected) in [(r#"{"flight_ms": 500}"#, [4, 4]), ("{}", [0, 0])] {
        let mut round = armed(rules);
        round.run(&format!("@50 {I_INTO_WELL} @300 opponent: {I_INTO_WELL}"));
        round.advance(900);
        assert_eq!(pending(&round), expected);
    }
}

#[test]
fn a_handicap_scales_what_is_sent_and_parts_of_a_row_add_up() {
    let received = |share: u32| {
        let mut round = armed(&format!(r#"{{"sends": [{share}, 100]}}"#));
        [50, 100, 150].map(|at| {
            round.run(&format!("@{at} {I_INTO_WELL}"));
            round.pending_rows(Side::Opponent)
        })
    };
    let whole = received(100);
    assert_eq!(whole[0], 4);
    for share in [0, 10, 75, 125, 300] {
        assert_eq!(received(share), whole.map(|rows| rows * share / 100), "{share}");
    }
}

#[test]
fn terms_are_read_from_format_2_on() {
    let read = |format, rules| Replay::from_bytes(file(format, rules).as_bytes());
    let replay = read(2, r#"{"flight_ms": 500, "sends": [50, 150]}"#).unwrap();
    assert_eq!(Replay::from_bytes(replay.to_json().as_bytes()).unwrap(), replay);
    assert_eq!(read(1, r#"{"flight_ms": 500}"#).unwrap().setup().terms.flight_ms, 0);
    for (rules, cause) in [
        (r#"{"flight_ms": 5001}"#, "at most 5000 ms"),
        (r#"{"sends": [1001, 1]}"#, "at most 1000 percent"),
        (r#"{"sends": [1]}"#, "\"sends\""),
        (r#"{"wind": 3}"#, "\"wind\""),
    ] {
        let error = read(2, rules).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn names_are_kept_and_any_that_can_t_be_names_are_ignored() {
    let names = |names: &str| {
        let json = format!(r#"{{"format": 1, "mode": "versus", "inputs": [], "opponent": {{}}, "names": {names}}}"#);
        let replay = Replay::from_bytes(Replay::from_bytes(json.as_bytes()).unwrap().to_json().as_bytes()).unwrap();
        replay.notes.names.map(|name| name.to_string())
    };
    assert_eq!(names(r#"["Zoë", "../x"]"#), ["Zoë", "../x"]);
    for bad in [r#"["a\nb", "c"]"#, r#"["thirteen long", "c"]"#, "7"] {
        assert_eq!(names(bad), ["", ""]);
    }
}
