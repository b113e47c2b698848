//! The simulation, against values that were worked out by hand.

use minofall::formats::tetrio::{Played, StepKind};
use minofall::game::Shape;
use serde_json::{Value, json};

use crate::maker::{Script, league};

pub fn script(options: Value) -> Script {
    Script::new("ana").with(options)
}

pub fn shapes(played: &Played) -> String {
    Shape::letters(played.locks().map(|(_, locked)| locked.placement.piece.shape))
}

pub fn frames(played: &Played) -> Vec<u32> {
    played.locks().map(|(step, _)| step.frame).collect()
}

pub fn garbage_rows(played: &Played) -> usize {
    played.board.iter().filter(|row| row.contains('X')).count()
}

/// Four rows rise under the O, and the I goes into their hole.
pub fn four_lines(script: Script, before_the_i: impl Fn(Script) -> Script) -> Script {
    before_the_i(script.attacked(json!({"amt": 4, "column": 9})).wait(20).tap("<<<<  ")).tap("x>>>> ")
}

#[test]
fn a_seed_gives_its_bags_and_no_szo_moves_a_first_o_to_the_back() {
    let tall = script(json!({"boardheight": 40}));
    assert_eq!(shapes(&tall.clone().tap(&" ".repeat(14)).played()), "OJILSTZTOLJSIZ");
    assert_eq!(shapes(&tall.with(json!({"no_szo": true})).tap(&" ".repeat(8)).played()), "JILSTZOT");
}

#[test]
fn a_hard_drop_scores_two_a_row_and_a_hold_works_once() {
    let played = script(json!({})).tap("cc ").played();
    assert_eq!(played.board, ["...J......", "...JJJ...."]);
    // It has fallen into the row below the one where it entered.
    assert_eq!((played.totals.score, played.totals.holds), (40, 1));
}

#[test]
fn a_direction_repeats_in_the_frame_that_its_delay_ends() {
    let column_after = |frames| {
        let played = script(json!({})).press("moveLeft").wait(frames).tap(" ").played();
        played.board[0].find('O').unwrap()
    };
    assert_eq!([9, 10, 11, 12, 30].map(column_after), [3, 2, 2, 1, 0]);
}

#[test]
fn a_resting_piece_locks_after_the_lock_time_and_then_guards_the_next() {
    let rested = script(json!({})).press("softDrop").wait(1).release("softDrop").wait(32).tap(" ");
    assert_eq!(frames(&rested.played()), [30]);
    assert_eq!(frames(&rested.wait(6).tap(" ").played()), [30, 40]);
}

#[test]
fn garbage_rises_once_it_has_travelled_and_up_to_the_cap() {
    let rows_after =
        |frames| garbage_rows(&script(json!({})).attacked(json!({"amt": 11})).wait(frames).tap(" ").played());
    assert_eq!([19, 20].map(rows_after), [0, 8]);
}

#[test]
fn continuous_garbage_enters_a_row_at_a_time() {
    let locked = script(json!({"garbageentry": "continuous"})).attacked(json!({"amt": 3})).wait(20).tap(" ");
    assert_eq!([3, 4, 9, 14].map(|frames| garbage_rows(&locked.clone().wait(frames).played())), [0, 1, 2, 3]);
}

#[test]
fn four_lines_of_garbage_send_one_more_under_league_s_options() {
    let plain = four_lines(script(json!({})), |script| script).played().totals;
    assert_eq!((plain.lines, plain.cleared, plain.attack, plain.sent, plain.received), (4, 4, 4, 4, 4));
    assert_eq!(four_lines(script(league()), |script| script).played().totals.sent, 5);
}

#[test]
fn an_attack_cancels_twice_as_much_in_the_opening_phase() {
    let left = |opener: u32| {
        let cleared = four_lines(script(json!({"openerphase": opener})), |script| script.attacked(json!({"amt": 10})));
        garbage_rows(&cleared.wait(20).tap(" ").played())
    };
    assert_eq!([2, 3].map(left), [6, 2]);
}

#[test]
fn attacks_that_cross_on_their_way_cancel_each_other() {
    let received = |acknowledged: u32| {
        let sent = four_lines(script(json!({})), |script| script);
        sent.attacked(json!({"amt": 6, "ackiid": acknowledged})).played().totals.received - 4
    };
    assert_eq!([0, 1].map(received), [2, 6]);
}

#[test]
fn a_turn_key_that_is_down_turns_an_entering_piece_only_with_irs_on_hold() {
    let turns = |irs: &str| {
        let played = script(json!({"handling": {"irs": irs}})).press("rotateCW").tap(" ").played();
        played.steps.iter().filter(|step| matches!(step.kind, StepKind::Turned(_))).count()
    };
    assert_eq!(["tap", "hold"].map(turns), [1, 2]);
}

#[test]
fn nothing_is_played_after_a_top_out() {
    let played = script(json!({})).tap(&" ".repeat(30)).ending("topout").played();
    assert_eq!(played.totals.pieces, frames(&played).len() as u64);
    assert!((11..=13).contains(&played.totals.pieces), "{:?}", played.board);
}

#[test]
fn a_goal_is_timed_a_frame_after_the_last_key() {
    let dropped = script(json!({})).wait(59).event("keydown", json!({"key": "hardDrop", "subframe": 0.6}));
    assert_eq!(dropped.ending("clear").played().time, 1010);
}
