//! Positions and games on which a coach's verdict is plain.

use minofall::engine::board::Board;
use minofall::engine::movegen::routes;
use minofall::engine::review::{
    Approach, ClearKind, Columns, FaultKind, Gain, Highlight, Sequel, SkillLevel, Slot, judge,
};
use minofall::engine::search::{SearchLimits, View};
use minofall::engine::{GradedMove, Keystroke, MoveGrade, Reason, Review};
use minofall::game::{Action, Game, Mode, Orientation, Piece, Placement, Position, Setup, Shape};
use minofall::{t, text};

use crate::players;
use crate::review::{from, reviewed};

/// Reads such as `Tn3,0`: the shape, the way it faces, and its centre. It gets the best spin that it can have.
pub fn placement_in(position: &Position, text: &str) -> Placement {
    let (x, y) = text[2..].split_once(',').unwrap();
    let piece = Piece {
        shape: Shape::parse_queue(&text[..1]).unwrap()[0],
        orientation: Orientation::ALL["nesw".find(&text[1..2]).unwrap()],
        x: x.parse().unwrap(),
        y: y.parse().unwrap(),
    };
    let possible = View::new(position, SearchLimits::untimed(position.ruleset())).placements().into_iter();
    let there =
        possible.filter(|other| (other.piece.shape, other.piece.sorted_cells()) == (piece.shape, piece.sorted_cells()));
    there.max_by_key(|other| other.spin).unwrap()
}

fn placement(game: &Game, text: &str) -> Placement {
    placement_in(game.position(), text)
}

pub fn game(setup: Setup, placements: &str) -> Review {
    let mut timeline = players::start(setup);
    for text in placements.split_whitespace() {
        let placement = placement(timeline.round().player(), text);
        players::place(&mut timeline, placement);
    }
    reviewed(&timeline.to_replay())
}

pub fn with_hold(mode: Mode, rows: &[&str], hold: Shape, queue: &str) -> Setup {
    let mut setup = from(mode, rows, queue);
    setup.start.as_mut().unwrap().hold = Some(hold);
    setup
}

fn one(mode: Mode, rows: &[&str], hold: Shape, queue: &str, played: &str) -> GradedMove {
    game(with_hold(mode, rows, hold, queue), played).placements.remove(0)
}

fn sorted(cells: &[(i8, i8)]) -> Vec<(i8, i8)> {
    let mut cells = cells.to_vec();
    cells.sort_unstable();
    cells
}

const SLOT: [(i8, i8); 4] = [(3, 1), (4, 0), (4, 1), (5, 1)];

#[test]
fn a_lid_on_a_deep_well_is_a_blunder() {
    let graded = one(Mode::Classic, &["XXXXXXXXX."; 8], Shape::S, "OTSZLJI", "On8,8");
    assert_eq!((graded.grade, graded.reason), (MoveGrade::Blunder, Some(Reason::BlocksWell)));
    assert_eq!(graded.why.unwrap().kind, FaultKind::BlocksWell { column: 9, rows: 8 });
    assert_eq!(graded.played_marks, (0..8).map(|y| (9, y)).collect::<Vec<_>>());
}

#[test]
fn a_missed_perfect_clear_is_named_and_shown() {
    let setup = with_hold(Mode::Ultra, &["XXXXXX...."; 2], Shape::S, "OOSZLJI");
    let graded = game(setup.clone(), "On0,2").placements.remove(0);
    assert_eq!((graded.grade, graded.reason), (MoveGrade::Mistake, Some(Reason::MissesPerfectClear)));
    assert_eq!((graded.why.unwrap().kind, graded.best_marks.len()), (FaultKind::MissesPerfectClear { pieces: 2 }, 8));
    let mut position = graded.position;
    assert_eq!(graded.line.iter().map(|&next| position.place(next).perfect_clear).collect::<Vec<_>>(), [false, true]);

    let found = game(setup, "On8,0 On6,0").placements;
    assert_eq!((found[0].grade, found[1].highlight), (MoveGrade::Best, Some(Highlight::PerfectClear)));
}

#[test]
fn a_t_that_enters_its_slot_facing_the_wrong_way_did_not_go_elsewhere() {
    let graded = one(Mode::Ultra, &["XXXX..XXXX", "XXX...XXXX", "XXXX.XXXXX"], Shape::O, "TOSZLJI", "Te4,1");
    assert!(matches!(graded.why.as_ref().map(|why| &why.kind), Some(FaultKind::TurnsTWrong(_))), "{graded:?}");
}

#[test]
fn a_missed_t_spin_is_named_and_shown() {
    let graded = one(Mode::Ultra, &["XXXX..XXXX", "XXX...XXXX", "XXXX.XXXXX"], Shape::O, "TOSZLJI", "Tn8,3");
    assert_eq!((graded.grade, graded.reason), (MoveGrade::Mistake, Some(Reason::MissesTSpin)));
    let fault = graded.why.unwrap();
    assert_eq!(fault.kind, FaultKind::MissesTSpin(Slot { lines: 2, columns: Columns::of(&SLOT) }));
    let columns = t!("verdict-range", first = 4, last = 6);
    assert_eq!(text::fault(&fault), t!("fault-misses-t-spin", lines = 2, columns = columns, width = 3));
    assert_eq!((sorted(&graded.best_marks), graded.best.piece.sorted_cells()), (SLOT.to_vec(), SLOT));
}

#[test]
fn a_plugged_slot_is_named_and_shown() {
    let graded = one(Mode::Ultra, &["XXXX......", "XXX...XXXX", "XXXX.XXXXX"], Shape::S, "OTSZLJI", "On4,1");
    assert_eq!((graded.grade, graded.reason), (MoveGrade::Mistake, Some(Reason::BlocksSlot)));
    assert!(matches!(graded.why.unwrap().kind, FaultKind::BlocksSlot(Slot { lines: 2, .. })));
    assert!(matches!(graded.advice.unwrap().sequel, Some(Sequel::Clears { clear: ClearKind::TSpin(2), .. })));
    assert_eq!(sorted(&graded.played_marks), SLOT);
}

#[test]
fn advice_says_when_to_hold() {
    let graded = one(Mode::Classic, &["XXXXXXXXX."; 12], Shape::I, "OSZSZOO", "On8,12");
    assert_eq!((graded.hold_first, graded.keys[0]), (true, Keystroke::Tap(Action::Hold)));
    let advice = graded.advice.unwrap();
    assert_eq!((advice.hold_first, advice.shape, advice.approach), (true, Shape::I, Approach::Drop));
    assert_eq!((advice.columns, advice.gain), (Columns::of(&[(9, 0)]), Gain::Clears(ClearKind::Lines(4))));
    let place = t!("advice-stand", hold = true, piece = Shape::I, columns = 10, width = 1);
    assert_eq!(text::advice(&advice), text::Text::sentences([place, t!("gain-lines", count = 4)]));
}

#[test]
fn covering_one_cell_is_not_answered_by_covering_three() {
    let rows = [
        ".....XXXX.",
        ".....XXXX.",
        ".XXXXXXXX.",
        ".XXXXXXXX.",
        "XXXXXXXXX.",
        "XXXXXXXXX.",
        "XXXXXXXXX.",
        "XXXXXXXXX.",
    ];
    let graded = one(Mode::Sprint, &rows, Shape::Z, "ZJTOSI", "Ze0,6");
    let covered = |placement: Placement| {
        let shaded = Board::of(graded.position.matrix()).shaded_by(placement.piece);
        shaded.columns.iter().map(|column| column.count_ones()).sum::<u32>()
    };
    assert!(graded.grade < MoveGrade::Mistake && covered(graded.best) <= covered(graded.played), "{graded:?}");
}

#[test]
fn a_sprinter_may_keep_a_well_on_a_low_stack() {
    let setup = with_hold(Mode::Sprint, &["XX.XXXXX..", "XXXXXXXX..", "XXXXXXXXX."], Shape::T, "LZOSTJ");
    let timeline = players::start(setup);
    let game = timeline.round().player();
    let graded = judge(game, placement(game, "Lw8,2"), SkillLevel::Skilled);
    assert!(graded.grade < MoveGrade::Mistake, "{graded:?}");
    assert_eq!(routes::identity(graded.played), placement(game, "Lw8,2"));
}

#[test]
fn textbook_openers_are_named_and_not_blamed() {
    let cannon = "In4,0 Jw8,1 Ln4,1 On6,1 Ts4,3 Zn6,3 Sw8,4 On0,0 Ie9,2 Ze4,5 Se8,5 Je0,3 Lw3,5 Ts2,2 Tw2,1";
    let perfect = "Jn1,0 On1,1 Ls1,3 Zn7,0 Tw9,1 Sn8,2 Te4,1 Iw3,1 Lw5,1 Je6,1";
    let openers = [("DT cannon", "IJLOTZSOIZSJLTT", cannon), ("Perfect-clear opener", "IJOLZTSTJLIOSZ", perfect)];
    for (name, queue, placements) in openers {
        let review = game(from(Mode::Practice, &[], queue), placements);
        assert_eq!((review.report.opener(), review.report.accuracy()), (Some(name), 100.0));
        assert!(review.placements.iter().all(|graded| graded.book == Some(name) && graded.best == graded.played));
        assert!(
            review.report.moments(8).iter().any(|&index| review.placements[index].highlight >= Some(Highlight::TSpin))
        );
    }
}

#[test]
fn a_beginner_is_shown_where_the_game_turned_and_not_its_ruins() {
    let placements = "Tn3,0 Jn7,0 Iw0,1 Se3,2 Zw2,1 Lw1,3 On7,1 Sw4,4 Ze6,3 Ie5,2 On5,4 Jw1,6 Ts4,6 Ln4,7 Tw7,6 Sn4,8 \
        Je0,7 Zw4,10 On0,9 Lw5,11 Ie9,2 Jw4,11 On8,1 Se8,4 Iw2,1 Le0,7 Ze6,3 Te7,6 Lw2,6 Te2,9 Iw1,9 Se7,8 On2,11 \
        Zw2,13 Jw2,16 Ze7,11 Te7,13 Ie5,10";
    let review = game(Setup::new(Mode::Classic, 5), placements);
    let moments: Vec<&GradedMove> =
        review.report.moments(10).into_iter().map(|index| &review.placements[index]).collect();
    // The first hole comes at the 22nd piece, on a stack that two wells have already made high.
    assert!(review.report.turning_point().is_some_and(|turn| turn < 22 && review.report.moments(10)[0] == turn));
    assert!(moments[0].health_before > 70.0 && review.placements.last().unwrap().health < 20.0);
    assert!(moments.iter().filter(|graded| graded.health_before < 40.0).count() <= 2);
    assert!(moments.iter().filter(|graded| graded.reason == Some(Reason::CoversHole)).count() <= 3);
    assert_eq!(review.report.costliest(), Some(Reason::CoversHole));
}
