//! The rules that few real games reach, against values that were worked out by hand.

use minofall::formats::tetrio::Played;
use minofall::game::Spin::{self, Full, Mini};
use serde_json::{Value, json};

use crate::maker::{Script, current_match, read};
use crate::rules::{four_lines, frames, garbage_rows, script, shapes};

fn played_on(date: &str, side: &Script) -> Played {
    let mut file = current_match(&[[side.clone(), Script::new("bo")]]);
    file["ts"] = json!(date);
    read(&file).rounds[0][0].play()
}

/// An attack that is never confirmed.
fn announced(script: Script, id: u32, rows: u32) -> Script {
    script.event("ige", json!({"id": id, "type": "interaction", "data": {"type": "garbage", "cid": id, "amt": rows}}))
}

#[test]
fn each_spin_rule_judges_corners_and_stuck_pieces() {
    const NONE: Spin = Spin::None;
    // A T with both corners beside its nub blocked, a T with one, a stuck T with two corners in all, and a stuck I.
    let cases = [
        script(json!({"seed": 124})).attacked(json!({"amt": 1, "column": 4})).wait(20).tap("a>> <<<< zvz "),
        script(json!({"seed": 387})).tap("z<<  v<x "),
        script(json!({"seed": 124})).tap("x<< >> xv>x "),
        script(json!({"seed": 49})).tap("a< x <<<vxx "),
    ];
    for (rule, expected) in [
        ("none", [NONE; 4]),
        ("T-spins", [Full, Mini, NONE, NONE]),
        ("T-spins+", [Full, Mini, Mini, NONE]),
        ("all-mini", [Full, Mini, NONE, Mini]),
        ("all-mini+", [Full, Mini, Mini, Mini]),
        ("all", [Full, Mini, NONE, Full]),
        ("all+", [Full, Mini, Mini, Full]),
        ("mini-only", [Mini; 4]),
    ] {
        let played = cases.clone().map(|case| case.with(json!({"spinbonuses": rule})).played());
        assert_eq!(played.map(|played| played.locks().last().unwrap().1.placement.spin), expected, "{rule}");
    }
}

#[test]
fn a_surge_is_sent_in_three_parts_when_a_plain_clear_ends_the_streak() {
    let ended = |after: u32| {
        let side = script(json!({"b2bcharging": true, "b2bcharge_at": after, "b2bcharge_base": 4}));
        side.attacked(json!({"amt": 5, "column": 9})).wait(20).tap("<<<<  x>>>> z>>>>> ")
    };
    assert_eq!([0, 1].map(|after| ended(after).played().totals.attack), [9, 4]);
    // What crosses the sends that the other side had not seen tells their sizes: 4, and then 2, 2 and 1.
    let left = |seen: u32| ended(0).attacked(json!({"amt": 10, "ackiid": seen})).played().totals.received - 5;
    assert_eq!([0, 1, 2, 3, 4].map(left), [1, 5, 7, 9, 10]);
}

#[test]
fn attacks_cross_only_with_passthrough_zero_or_consistent() {
    let received = |way: &str| {
        let sent = four_lines(script(json!({"passthrough": way})), |script| script);
        sent.attacked(json!({"amt": 6, "ackiid": 0})).played().totals.received - 4
    };
    assert_eq!(["zero", "consistent", "full"].map(received), [2, 2, 6]);
}

#[test]
fn a_packet_that_is_not_ripe_is_passed_over() {
    let side = announced(script(json!({})), 90, 5).attacked(json!({"amt": 2})).wait(20).tap(" ");
    assert_eq!(garbage_rows(&side.played()), 2);
}

#[test]
fn an_event_that_is_sent_twice_counts_once() {
    let sent =
        |ids: [u32; 2]| four_lines(script(json!({})), |side| announced(announced(side, ids[0], 1), ids[1], 1)).played();
    assert_eq!([[90, 90], [90, 91]].map(|ids| sent(ids).totals.sent), [3, 2]);
}

#[test]
fn a_packet_that_is_cancelled_moves_the_hole_only_under_the_new_rule() {
    let cancelled = four_lines(script(json!({})), |script| script.attacked(json!({"amt": 4})));
    let side = cancelled.attacked(json!({"amt": 1})).wait(20).tap(" ");
    // The second and the fourth draw of seed 1 are 0.13 and 0.46.
    assert_eq!(["2025-05-06T18:59:59Z", "2025-05-06T19:00:00Z"].map(|date| played_on(date, &side).holes[4]), [1, 4]);
}

#[test]
fn the_opening_phase_was_a_piece_shorter_before_february_2025() {
    let side = four_lines(script(json!({"openerphase": 3})), |script| script.attacked(json!({"amt": 10})));
    let left = |date| garbage_rows(&played_on(date, &side.clone().wait(20).tap(" ")));
    assert_eq!(["2025-02-15T12:00:00Z", "2025-02-16T12:00:00Z"].map(left), [6, 2]);
}

#[test]
fn a_lock_above_the_board_ends_the_game_unless_that_is_switched_off() {
    let pieces = |is_off: bool| script(json!({"boardheight": 2, "nolockout": is_off})).tap("<<<< <<<  ").played();
    assert_eq!([false, true].map(|is_off| pieces(is_off).totals.pieces), [2, 3]);
}

#[test]
fn from_version_19_a_clear_lifts_a_piece_that_has_no_room() {
    let pieces = |options: Value| {
        let low = script(json!({"boardheight": 1, "nolockout": true, "g": 0})).with(options);
        low.attacked(json!({"amt": 1, "column": 5})).wait(20).tap("<<<< >>>> x  ").played().totals.pieces
    };
    assert_eq!([json!({}), json!({"version": 18}), json!({"clutch": false})].map(pieces), [4, 3, 3]);
}

#[test]
fn a_hold_key_that_is_down_swaps_an_entering_piece_only_with_ihs_on_hold() {
    let placed = |ihs: &str| shapes(&script(json!({"handling": {"ihs": ihs}})).press("hold").tap("  ").played());
    assert_eq!(["tap", "hold"].map(placed), ["JI", "JO"]);
}

#[test]
fn from_version_17_a_piece_enters_on_the_floor_at_a_gravity_of_20() {
    let dropped = |options: Value| script(json!({"g": 20})).with(options).tap(" ").played().totals.score / 2;
    assert_eq!([json!({}), json!({"version": 16}), json!({"gravitymay20g": false})].map(dropped), [0, 21, 21]);
}

#[test]
fn a_piece_that_is_turned_too_often_is_pressed_down() {
    let dropped = |turns| script(json!({"g": 0})).tap(&"x".repeat(turns)).tap(" ").played().totals.score / 2;
    assert_eq!([30, 31].map(dropped), [21, 20]);
}

#[test]
fn the_guard_runs_out_with_each_key_event_too() {
    let rested = script(json!({})).tap("v").wait(30);
    let after = |events: u8| {
        let chat =
            |side: Script, tenth| side.event("keyup", json!({"key": "chat", "subframe": f64::from(tenth) / 10.0}));
        frames(&(1..=events).fold(rested.clone(), chat).tap(" ").played())
    };
    assert_eq!([6, 7].map(after), [vec![30], vec![30, 31]]);
}
