//! What outranks a score, what is no fault, and what must hold of every reason and of a game's moments.

use minofall::engine::board::{self, Board};
use minofall::engine::review::{FaultKind, Gain, Slip};
use minofall::engine::{Aim, GradedMove, MoveGrade, Reason};
use minofall::game::{Mode, Outcome, Placement, Position, Shape};
use minofall::history::{GameRecord, Notes, SideRecord, TurnRecord};
use minofall::learn::digest;

use crate::players;
use crate::review::{from, reviewed};
use crate::review_cases::{game, placement_in, with_hold};

/// A Sprint's placement with one line to go.
fn near_the_finish(played: &str) -> GradedMove {
    let timeline = players::start(with_hold(Mode::Sprint, &["XXXXXXXXX."; 9], Shape::I, "OLJSZI"));
    let position = timeline.round().player().position();
    let placement = placement_in(position, played);
    let mut turn = TurnRecord::untimed(position.clone(), placement, position.clone().place(placement));
    turn.tally.lines = 39;
    let side = SideRecord { turns: vec![turn], ..SideRecord::default() };
    let record = GameRecord::of_turns(Mode::Sprint.into(), Mode::Sprint.rules(), Notes::default(), side, None).unwrap();
    minofall::engine::review(&record, minofall::game::Side::Player, &Default::default()).unwrap().placements.remove(0)
}

#[test]
fn the_finish_outranks_all_else_and_no_advice_goes_past_it() {
    let graded = near_the_finish("On0,9");
    assert_eq!((graded.grade >= MoveGrade::Mistake, graded.reason), (true, Some(Reason::MissesFinish)));
    let advice = graded.advice.unwrap();
    assert_eq!((advice.gain, advice.sequel, graded.line.len()), (Gain::Finishes, None, 1));
    assert_eq!(near_the_finish("Ie9,2").grade, MoveGrade::Best);
}

#[test]
fn a_cover_that_the_player_turns_into_a_t_spin_is_no_hole() {
    // The S shuts the slot. Once the O has cleared that row, the T spins in.
    let rows = [".....XXXXX", "....XXXXXX", "X.....XXXX", "XXXX.XXXXX", "XXXXXXX.XX"];
    let review = game(from(Mode::Marathon, &rows, "SOTLJLJ"), "Sn2,2 On0,3 Ts4,2");
    assert!(review.placements[0].passes() && review.placements[0].is_roof, "{:?}", review.placements[0]);
}

#[test]
fn a_well_is_not_called_a_gap_before_its_first_row_is_ready() {
    let graded = game(with_hold(Mode::Marathon, &[".XXX......", ".XXXXX...."], Shape::T, "LJOSZI"), "Ln7,0");
    let kind = graded.placements[0].why.as_ref().map(|why| &why.kind);
    assert!(
        !matches!(kind, Some(FaultKind::NarrowGap { column: 9, .. } | FaultKind::Cliff { low: 9, .. })),
        "{kind:?}"
    );
}

#[test]
fn a_hasty_piece_one_column_off_is_a_slip_and_makes_no_card() {
    let rows = ["XXX..XXXX.", "XXX..XXXX.", "XXXXXXXXX."];
    let mut timeline = players::start(with_hold(Mode::Classic, &rows, Shape::O, "OLJTSZ"));
    let placement = placement_in(timeline.round().player().position(), "On2,3");
    players::place(&mut timeline, placement);
    let record = GameRecord::of_timeline(&timeline);
    let graded = reviewed(&timeline.to_replay()).placements.remove(0);
    assert_eq!((graded.slip, graded.best.piece.sorted_cells()[0]), (Some(Slip::TooFarLeft), (3, 1)));
    let study = |record| digest::study(record, Some(jiff::civil::date(2030, 1, 1)), &Default::default()).unwrap();
    let (digest, cards) = study(&record);
    assert!(cards.is_empty() && digest.costs.is_empty());

    // With no keys to show haste it is a choice.
    let turns = vec![TurnRecord::untimed(graded.position.clone(), placement, Outcome::default())];
    let side = SideRecord { turns, ..SideRecord::default() };
    let record =
        GameRecord::of_turns(Mode::Classic.into(), Mode::Classic.rules(), Notes::default(), side, None).unwrap();
    assert_eq!(study(&record).1.len(), 1);
}

/// Whether a fault's sentence could be said of a placement, by the rules alone. `None` if only a search can tell.
fn is_true_of(kind: &FaultKind, position: &Position, placement: Placement) -> Option<bool> {
    let (before, mut after) = (Board::of(position.matrix()), position.clone());
    let outcome = after.place(placement);
    let shaded = before.shaded_by(placement.piece);
    let is_spin = outcome.spin == minofall::game::Spin::Full;
    let is_on_top = |(x, y): (i8, i8)| before.columns[x as usize] >> y == 0;
    let lies_on = |column: i8| placement.piece.cells().into_iter().any(|cell| cell.0 == column && is_on_top(cell));
    Some(match *kind {
        FaultKind::MissesClear { possible, .. } => outcome.lines < possible,
        FaultKind::TakesGarbage { .. } => outcome.risen > 0,
        FaultKind::SmallClear { .. } => (1..4).contains(&outcome.lines) && !is_spin,
        FaultKind::BreaksBackToBack { .. } => position.chain().back_to_back && !after.chain().back_to_back,
        FaultKind::MissesTSpin(_) | FaultKind::TurnsTWrong(_) => {
            placement.piece.shape == Shape::T && (!is_spin || outcome.lines == 0)
        }
        FaultKind::DelaysTSpin(_) => !is_spin,
        FaultKind::StacksHigh { height } => {
            outcome.lines == 0 && placement.piece.cells().iter().any(|&(_, y)| y + 1 >= height)
        }
        // A clear may open a cover again, and a T-spin's roof is none.
        _ if outcome.lines > 0 => return None,
        FaultKind::CoversHole { cells, .. } if placement.piece.shape == Shape::O || cells > 2 => {
            board::count(&shaded.columns) as usize >= cells
        }
        FaultKind::CoversHole { .. } if shaded == Board::default() => false,
        FaultKind::BlocksWell { column, .. } => shaded.columns[column as usize] != 0,
        FaultKind::BuriesHole { column, .. } => lies_on(column),
        _ => return None,
    })
}

#[test]
fn a_reason_is_true_of_the_played_move_and_of_none_that_passes() {
    let mut checked = 0;
    for (seed, mode) in (1..=15).zip([Mode::Classic, Mode::Marathon, Mode::Sprint].into_iter().cycle()) {
        let replay = players::cpu_game(mode, 1 + seed as u8 % 4, seed, 45);
        for graded in reviewed(&replay).placements {
            let Some(why) = &graded.why else { continue };
            let holds_for = |placement| is_true_of(&why.kind, &graded.position, placement);
            let passing = graded.alternatives.iter().filter(|other| MoveGrade::of(other.loss).passes());
            assert_ne!(holds_for(graded.played), Some(false), "{graded:?}");
            for other in passing.map(|other| other.placement).chain([graded.best]) {
                let may_be_roof = Aim::of(mode) == Aim::Spins && why.kind.reason() == Reason::CoversHole;
                assert!(holds_for(other) != Some(true) || may_be_roof, "{other:?} in {graded:?}");
            }
            checked += usize::from(holds_for(graded.played).is_some());
        }
    }
    assert!(checked >= 20, "{checked}");
}

#[test]
fn a_beginner_hears_of_no_t_spin_and_of_each_of_a_few_blunders() {
    let mut turns = Vec::new();
    for seed in 1..=4 {
        let review = reviewed(&players::cpu_game(Mode::Marathon, 1, seed, 70));
        let (report, moments) = (&review.report, review.report.moments(10));
        let blunders: Vec<usize> = (0..review.placements.len())
            .filter(|&index| review.placements[index].grade == MoveGrade::Blunder)
            .collect();
        assert!(blunders.len() > 4 || blunders.iter().all(|index| moments.contains(index)), "{blunders:?} {moments:?}");
        assert!(review.placements.iter().all(|graded| !graded.reason.is_some_and(Reason::is_advanced)));
        assert_eq!((report.is_beginner(), report.lessons(3).len()), (true, 3));
        turns.extend(report.turning_point().map(|turn| (turn, review.placements[turn].health_before)));
    }
    assert!(turns.iter().filter(|&&(turn, _)| turn < 3).count() <= 1, "{turns:?}");
}
