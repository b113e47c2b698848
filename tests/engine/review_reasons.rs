//! Reasons that would be true to the letter, and that a strong player would still not give.

use minofall::engine::board::{self, Board};
use minofall::engine::review::{FaultKind, PraiseKind, Sequel};
use minofall::engine::{GradedMove, MoveGrade, Reason, ReviewProgress, review};
use minofall::game::{Mode, Placement, Shape, Side};
use minofall::history::GameRecord;

use crate::players;
use crate::review::{from, reviewed};
use crate::review_cases::{game, with_hold};

/// A J in the first columns roofs the slot of a triple, whose top row lacks two cells.
const UNROOFED: [&str; 3] = ["..XXXXXX..", "X..XXXXXXX", "X.XXXXXXXX"];

#[test]
fn the_slot_of_a_triple_is_called_that_before_its_last_row_is_full() {
    let graded = game(from(Mode::Marathon, &UNROOFED, "JOTLSZI"), "Je0,3 On8,2 Te1,1").placements.remove(0);
    let praise = graded.praise.map(|praise| praise.kind);
    assert!(matches!(praise, Some(PraiseKind::SetUp(slot)) if slot.lines == 3), "{graded:?}");
}

#[test]
fn the_roof_of_a_triple_may_wait_a_bag_for_its_t() {
    let rows = ["..XXXXXX..", "X..XXXXX..", "X.XXXXXX.."];
    let placements = "Je0,3 On8,0 On8,2 On6,3 On8,4 On6,5 On8,6 Te1,1";
    let graded = game(from(Mode::Marathon, &rows, "JOOOOOOTLSZI"), placements).placements.remove(0);
    assert!(graded.is_roof && graded.reason != Some(Reason::CoversHole), "{graded:?}");
}

#[test]
fn a_clear_that_the_next_piece_makes_was_not_missed() {
    let rows = [[".XXXXXXXXX"; 4].as_slice(), &["XXXXXXX.XX", "XX.XXXXXXX"].repeat(3)].concat();
    let reason = |played| game(with_hold(Mode::Sprint, &rows, Shape::I, "OLJSZT"), played).placements[0].reason;
    assert_eq!(reason("On4,10"), Some(Reason::MissesClear));
    assert_ne!(reason("On4,10 Ie0,8"), Some(Reason::MissesClear));
}

#[test]
fn a_piece_that_covers_many_cells_is_no_roof_even_if_a_t_spin_follows() {
    let rows = ["...X......", "...X......", "X..X......", "XXXXX...XX", "XXXXXX.XXX"];
    let graded = game(from(Mode::Marathon, &rows, "IOTLSZJ"), "In3,5 On8,2 Ts6,1").placements.remove(0);
    assert!(!graded.is_roof && graded.grade >= MoveGrade::Mistake, "{graded:?}");
}

#[test]
fn clearing_nothing_is_no_reason_beside_a_sound_move_that_clears_nothing() {
    let rows = [["..XX.XXX..", "XXXX.XXXX."].as_slice(), &["XXXX.XXXXX"; 5]].concat();
    let graded = game(with_hold(Mode::Sprint, &rows, Shape::I, "TOLZJS"), "Te6,8").placements.remove(0);
    let clears = |placement| graded.position.clone().place(placement).lines > 0;
    let passing = graded.alternatives.iter().filter(|other| MoveGrade::of(other.loss).passes());
    assert!(passing.map(|other| other.placement).chain([graded.best]).any(|other| !clears(other)), "{graded:?}");
    assert!(!graded.passes() && graded.reason != Some(Reason::MissesClear), "{graded:?}");
}

#[test]
fn a_piece_that_lies_on_a_slot_did_not_slip_one_column_from_the_spin_into_it() {
    let rows = ["XXXX......", "XXX...XXXX", "XXXX.XXXXX"];
    let graded = game(with_hold(Mode::Marathon, &rows, Shape::O, "TLJSZI"), "Ts5,2").placements.remove(0);
    assert_eq!((graded.reason, graded.slip), (Some(Reason::MissesTSpin), None));
}

#[test]
fn the_roof_of_a_single_is_not_said_to_leave_a_covered_cell() {
    let rows = ["XX........", "XXX...XXX.", "XXXX.XXXXX", "XXXXXXX.XX", "XXXXXXX.XX"];
    let graded = game(with_hold(Mode::Marathon, &rows, Shape::O, "ZTLJSI"), "Zn2,4 Ts4,3").placements.remove(0);
    let kind = graded.why.as_ref().map(|why| &why.kind);
    assert!(!matches!(kind, Some(FaultKind::CostlySetUp { .. } | FaultKind::CoversHole { .. })), "{graded:?}");
}

fn top(placement: Placement) -> i8 {
    placement.piece.cells().into_iter().map(|(_, y)| y).max().unwrap()
}

/// Whether its reason fits the advised placement and the board, if it is of a kind that may not.
fn fits(graded: &GradedMove) -> Option<bool> {
    let (board, advised) = (Board::of(graded.position.matrix()), graded.best.piece);
    Some(match graded.why.as_ref()?.kind {
        FaultKind::Cliff { .. } => top(graded.best) < top(graded.played),
        FaultKind::BuriesHole { is_garbage, .. } => {
            let highest = board::smeared(board::union(&board.holes().columns)).count_ones() as i8 - 1;
            let is_next = !is_garbage || graded.played_marks.iter().any(|&(_, y)| y == highest);
            is_next && graded.played_marks.iter().all(|&(x, y)| (board.columns[x as usize] >> y).count_ones() <= 4)
        }
        FaultKind::SpendsTOfSlot(_) => advised.shape != Shape::T,
        FaultKind::WastesI { .. } => graded.position.clone().place(graded.played).lines == 0,
        FaultKind::WastesT => graded.line.iter().any(|later| later.piece.shape == Shape::T),
        FaultKind::NoPlaceFor { .. } => graded.advice?.sequel.is_none_or(is_clear),
        _ => return None,
    })
}

fn is_clear(sequel: Sequel) -> bool {
    matches!(sequel, Sequel::Clears { .. })
}

#[test]
fn a_tower_is_taller_than_the_advice_and_a_buried_hole_was_near_the_top() {
    let games = (1..=14).map(|seed| players::cpu_game([Mode::Classic, Mode::Dig][seed % 2], 1, seed as u64, 50));
    let placements: Vec<GradedMove> = games.flat_map(|replay| reviewed(&replay).placements).collect();
    for graded in &placements {
        assert_ne!(fits(graded), Some(false), "{graded:?}");
    }
    assert!(placements.iter().filter_map(fits).count() >= 10);
}

#[test]
fn a_loss_to_a_spike_has_a_moment_and_a_matter_of_taste_has_none() {
    let mut spikes = 0;
    for seed in 1..=3 {
        let record = GameRecord::of_timeline(&players::played_round([10, 5], seed));
        let lost = review(&record, Side::Opponent, &ReviewProgress::default()).unwrap();
        let moments = lost.report.moments(8);
        if let Some(spike) = lost.report.spike() {
            assert!(moments.contains(&spike) && lost.placements[spike].position.pending_rows() > 0);
            spikes += 1;
        }
        let faults: Vec<_> = moments.iter().map(|&index| &lost.placements[index]).filter(|one| !one.passes()).collect();
        let is_taste = |graded: &&GradedMove| {
            graded.grade == MoveGrade::Inaccuracy
                && matches!(graded.reason, Some(Reason::SuitsQueueLess | Reason::RoughSurface))
        };
        assert!(!faults.iter().any(is_taste), "{faults:?}");
    }
    assert!(spikes > 0);
}
