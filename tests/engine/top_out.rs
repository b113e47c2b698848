//! Review knows where the top is, under each mode's rules.

use minofall::engine::review::FaultKind;
use minofall::engine::{GradedMove, MoveGrade, Reason};
use minofall::game::{Mode, Setup};

use crate::players;
use crate::review::{from, played, reviewed};

/// The grade of a first piece on these cells, and the pieces that lock in all if no more keys are pressed.
fn first_piece(setup: Setup, cells: [(i8, i8); 4]) -> (GradedMove, u32) {
    let mut timeline = played(setup, &[cells]);
    timeline.advance(60_000);
    (reviewed(&timeline.to_replay()).placements.remove(0), timeline.round().player().tally().pieces)
}

fn square(x: i8, y: i8) -> [(i8, i8); 4] {
    [(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)]
}

fn assert_blamed_for_the_end(setup: Setup, cells: [(i8, i8); 4], why: FaultKind) {
    let (graded, pieces) = first_piece(setup.clone(), cells);
    assert_eq!((pieces, graded.grade, graded.reason), (1, MoveGrade::Blunder, Some(Reason::TopsOut)));
    assert_eq!(graded.why.unwrap().kind, why);
    assert_eq!(graded.played_marks.len(), 4);

    let mut advised = players::start(setup);
    players::press(&mut advised, &graded.keys);
    advised.advance(60_000);
    assert!(advised.round().player().tally().pieces > 1);
}

#[test]
fn in_retro_the_top_is_two_rows_lower() {
    for height in [17, 18] {
        let tower = |mode| from(mode, &vec!["....XX...."; height as usize], "OTLJ");
        let why = FaultKind::BlocksEntry;
        assert_blamed_for_the_end(tower(Mode::Retro), square(4, height), why);
        assert_ne!(first_piece(tower(Mode::Classic), square(4, height)).0.reason, Some(Reason::TopsOut));
    }
}

#[test]
fn in_shortris_a_cell_over_the_top_ends_the_game_in_any_column() {
    let tower = |mode| from(mode, &["XX........"; 19], "OTLJ");
    let why = FaultKind::OverTheTop;
    assert_blamed_for_the_end(tower(Mode::Shortris), square(0, 19), why);
    let (graded, pieces) = first_piece(tower(Mode::Classic), square(0, 19));
    assert!(pieces > 1 && graded.reason != Some(Reason::TopsOut));
}
