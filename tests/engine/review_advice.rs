//! What must hold of all advice, and of judging one placement for a retry.

use minofall::engine::board::Board;
use minofall::engine::movegen::keys::QUICKEST_BEAT;
use minofall::engine::movegen::routes::identity;
use minofall::engine::review::{SkillLevel, judge, judge_retry};
use minofall::engine::search::{SearchLimits, View};
use minofall::engine::{Aim, Cpu, CpuLevel, MoveGrade, Plan, Reason, ReviewProgress, review};
use minofall::game::{Cell, Command, Mode, Setup, Shape, Side};
use minofall::history::GameRecord;

use crate::players;
use crate::review::{from, played, reviewed};

#[test]
fn advice_can_be_played_and_passes_when_it_is_tried() {
    for mode in [Mode::Marathon, Mode::Sprint] {
        let replay = players::cpu_game(mode, 1, 7, 10);
        let (review, record) = (reviewed(&replay), GameRecord::of_replay(replay));
        assert!(review.placements.iter().any(|graded| graded.grade >= MoveGrade::Mistake));
        for (graded, turn) in review.placements.iter().zip(record.turns(Side::Player)) {
            let game = record.game_at(&turn);
            assert!(Plan { placement: graded.best, keys: graded.keys.clone() }.works(&game, QUICKEST_BEAT));
            assert_eq!(graded.line[0], graded.best);
            let mut position = graded.position.clone();
            for &next in &graded.line {
                assert!(View::new(&position, SearchLimits::of(&game)).placements().contains(&identity(next)));
                position.place(next);
            }
            assert!(graded.line.len() >= 5 || position.matrix().is_empty());
            let [first, second] = [0, 1].map(|index| graded.alternatives[index].placement);
            assert!(first != second && ![first, second].contains(&identity(graded.best)));
            assert_eq!([graded.reason.is_some(), graded.why.is_some(), graded.advice.is_some()], [!graded.passes(); 3]);
            assert!(graded.played_marks.iter().all(|&(x, y)| !game.matrix().is_blocked(x, y)), "{graded:?}");
            if !graded.passes() {
                assert_eq!(judge(&game, graded.played, SkillLevel::Skilled).loss, graded.loss);
                assert!(judge(&game, graded.best, SkillLevel::Skilled).passes());
            }
        }
    }
}

#[test]
fn a_retry_without_gravity_passes_what_was_advised_with_it() {
    let rows = [["..X......."; 4], [".XXXXXXXXX"; 4]].concat();
    let setup = |level| {
        let mut setup = from(Mode::Practice, &rows, "IOOOOOO");
        setup.level = level;
        setup
    };
    let graded = reviewed(&played(setup(20), &[[(9, 4), (9, 5), (9, 6), (9, 7)]]).to_replay()).placements.remove(0);
    let timeline = players::start(setup(0));
    let retry = |placement| judge_retry(&graded, timeline.round().player(), placement);
    assert_eq!((retry(graded.best).grade, retry(graded.played)), (MoveGrade::Best, graded.clone()));
}

#[test]
fn the_cells_of_a_hole_are_those_of_the_position_before_a_clear() {
    let setup = from(Mode::Classic, &["XXXXXXXX..", "XXXXXXXX.X", "XXXXXXXX.X"], "OLJOLJ");
    let graded = reviewed(&played(setup, &[[(8, 2), (9, 2), (8, 3), (9, 3)]]).to_replay()).placements.remove(0);
    assert_eq!((graded.reason, graded.played_marks), (Some(Reason::BlocksWell), vec![(8, 0), (8, 1)]));
}

#[test]
fn practice_is_reviewed_as_it_stood_after_the_last_edit() {
    let mut setup = from(Mode::Practice, &[], "OOOOOOO");
    setup.level = 0;
    let mut timeline = players::start(setup);
    // A full row, as a pasted diagram may have, under a well.
    for (x, y) in (0..10).flat_map(|x| (0..5).map(move |y| (x, y))).filter(|&(x, y)| x < 9 || y == 0) {
        timeline.apply(Side::Player, Command::Paint { x, y, cell: Cell::Garbage });
    }
    timeline.apply(Side::Player, Command::Queue([Shape::I, Shape::J].into()));
    for _ in 0..2 {
        let placement = players::sound(timeline.round().player(), Aim::Spins);
        players::place(&mut timeline, placement);
    }
    let review = reviewed(&timeline.to_replay());
    let first = &review.placements[0];
    assert_eq!((review.placements.len(), Board::of(first.position.matrix()).height()), (2, 5));
    assert_eq!(Shape::letters(first.position.queue().take(3)), "OIJ");
}

#[test]
fn either_side_of_a_match_can_be_reviewed() {
    let mut setup = Setup::new(Mode::Versus, 3);
    setup.opponent = Some(Cpu::handling());
    let mut timeline = players::start(setup);
    Cpu::simulated(CpuLevel::new(6).unwrap(), 1).advance(&mut timeline, Side::Opponent, 4000);
    let replay = timeline.to_replay();
    let counts = Side::BOTH.map(|side| {
        review(&GameRecord::of_replay(replay.clone()), side, &ReviewProgress::default()).unwrap().placements.len()
            as u32
    });
    assert_eq!(counts, [0, timeline.round().game(Side::Opponent).unwrap().tally().pieces]);
    assert!(counts[1] >= 3);
}
