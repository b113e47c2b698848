//! Recording, undo and take-over, by example.

use minofall::Replay;
use minofall::game::Mode::{Classic, Practice};
use minofall::game::{Action, Cell, Command, Shape, Side, State};
use minofall::history::{Summary, Timeline};

use crate::script::{Look, Scripted, given};

fn practice(script: &str) -> Timeline {
    let mut timeline = given(Practice).queue("OIOI").timeline();
    timeline.run(script);
    timeline
}

fn board(timeline: &Timeline) -> Vec<String> {
    timeline.round().player().board()
}

#[test]
fn undo_tells_apart_two_locks_of_one_millisecond() {
    let mut timeline = practice("@40 hard_drop hard_drop");
    assert!(timeline.undo());
    assert_eq!(board(&timeline), ["....OO...."; 2]);
    assert!(timeline.undo());
    assert!(board(&timeline).is_empty());
    assert!(!timeline.undo());
}

#[test]
fn a_key_that_undo_cut_off_while_down_takes_its_next_press() {
    let mut timeline = practice("hard_drop hard_drop");
    timeline.undo();
    assert!(!timeline.round().player().is_down(Action::HardDrop));
}

#[test]
fn redo_survives_steering_but_not_a_new_placement() {
    let mut timeline = practice("left hard_drop");
    timeline.undo();
    timeline.run("@500 right right");
    assert!(timeline.redo());
    assert_eq!(board(&timeline), ["...OO....."; 2]);
    timeline.undo();
    timeline.run("hard_drop");
    assert!(!timeline.redo());
}

#[test]
fn undo_keeps_what_was_painted_before_the_placement() {
    let mut timeline = practice("");
    timeline.apply(Side::Player, Command::Paint { x: 0, y: 0, cell: Cell::Garbage });
    timeline.apply(Side::Player, Command::Queue([Shape::Z].into()));
    timeline.run("hard_drop");
    timeline.undo();
    assert_eq!(board(&timeline), ["X........."]);
    assert_eq!(timeline.round().player().next().next(), Some(Shape::Z));
}

#[test]
fn undo_leads_out_of_a_top_out_and_redo_back_in() {
    let mut timeline = practice("hard_drop*30");
    let topped_out = board(&timeline);
    timeline.undo();
    assert_eq!(timeline.round().player().state(), State::Playing);
    timeline.redo();
    assert_eq!((timeline.round().player().state(), board(&timeline)), (State::GameOver, topped_out));
}

#[test]
fn paint_outside_the_matrix_is_not_recorded() {
    let mut timeline = practice("");
    timeline.apply(Side::Player, Command::Paint { x: -1, y: 40, cell: Cell::Garbage });
    assert_eq!(Replay::from_bytes(timeline.to_replay().to_json().as_bytes()).unwrap().inputs(), []);
}

#[test]
fn a_taken_over_game_stays_unranked_when_it_is_undone() {
    let mut original = given(Classic).timeline();
    original.run("hard_drop @100 hard_drop @200");
    let mut branch = original.take_over(original.moment_at(150));
    branch.undo();
    assert!(!Summary::of_timeline(&branch).fair);
    branch.redo();
    assert!(!Summary::of_timeline(&branch).fair);
}

#[test]
fn a_journal_learns_what_to_keep_and_what_to_append() {
    let mut timeline = practice("hard_drop left");
    let changes = |timeline: &mut Timeline| {
        let (kept, added) = timeline.take_changes();
        (kept, added.len())
    };
    assert_eq!(changes(&mut timeline), (0, 4));
    timeline.run("+hard_drop");
    assert_eq!(changes(&mut timeline), (4, 1));
    timeline.undo();
    assert_eq!(changes(&mut timeline), (1, 1));
}
