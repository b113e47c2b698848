//! Review, on games whose faults are known.

use std::process::Command;

use minofall::engine::review::{Columns, PraiseKind, Slot};
use minofall::engine::search::{SearchLimits, View};
use minofall::engine::{Aim, GradedMove, MoveGrade, Reason, Review, ReviewProgress, review};
use minofall::game::{Matrix, Mode, Setup, Shape, Side, Start};
use minofall::history::{GameRecord, Replay, Timeline};
use minofall::text;
use serde_json::Value;

use crate::players::{self, game_with_hole};

pub fn reviewed(replay: &Replay) -> Review {
    review(&GameRecord::of_replay(replay.clone()), Side::Player, &ReviewProgress::default()).unwrap()
}

pub fn from(mode: Mode, rows: &[&str], queue: &str) -> Setup {
    let mut start = Start::default();
    (start.board, start.queue) = (Some(Matrix::from_text(rows).unwrap()), Shape::parse_queue(queue).unwrap().into());
    let mut setup = Setup::new(mode, 0);
    setup.start = Some(start);
    setup
}

/// Places the falling shape on each set of cells in turn, with the best spin that they allow.
pub fn played(setup: Setup, placements: &[[(i8, i8); 4]]) -> Timeline {
    let mut timeline = players::start(setup);
    for cells in placements {
        let game = timeline.round().player();
        let possible = View::new(game.position(), SearchLimits { hold: false, ..SearchLimits::of(game) }).placements();
        let there = possible.into_iter().filter(|placement| cells.iter().all(|c| placement.piece.cells().contains(c)));
        players::place(&mut timeline, there.max_by_key(|placement| placement.spin).unwrap());
    }
    timeline
}

#[test]
fn needless_holes_are_mistakes_and_sound_play_is_not() {
    let (mut holes, mut others) = (Vec::new(), Vec::new());
    for mode in [Mode::Classic, Mode::Marathon, Mode::Sprint, Mode::Dig] {
        for seed in 1..=3 {
            let review = reviewed(&game_with_hole(mode, seed, 6));
            others.extend(review.placements.iter().map(|graded| graded.grade));
            holes.extend(others.pop());
        }
    }
    let called = |grades: &[MoveGrade]| grades.iter().filter(|&&grade| grade >= MoveGrade::Mistake).count();
    assert!(called(&holes) * 10 >= holes.len() * 9, "{holes:?}");
    assert!(called(&others) * 20 <= others.len(), "{others:?}");
}

#[test]
fn a_fault_comes_with_its_reason_and_a_better_placement() {
    let well = ["XXXXXXXXX."; 5];
    let cases = [
        (&["XXXX.XXX.."][..], "OLJOLJ", [(4, 1), (5, 1), (4, 2), (5, 2)], Reason::CoversHole),
        (&well, "OLJILJ", [(8, 5), (9, 5), (8, 6), (9, 6)], Reason::BlocksWell),
        (&["...XXX...."; 19], "OLJOLJ", [(4, 19), (5, 19), (4, 20), (5, 20)], Reason::TopsOut),
    ];
    for (rows, queue, cells, reason) in cases {
        let review = reviewed(&played(from(Mode::Classic, rows, queue), &[cells]).to_replay());
        let graded = &review.placements[0];
        assert_eq!((graded.grade >= MoveGrade::Mistake, graded.reason), (true, Some(reason)));
        assert_ne!(graded.best, graded.played);
        assert_eq!(review.report.moments(3), [0]);
    }
}

#[test]
fn a_roof_is_judged_by_what_was_in_sight_and_not_by_what_followed() {
    let (roof, spin) = ([(2, 3), (3, 3), (2, 4), (3, 4)], [(3, 2), (4, 2), (5, 2), (4, 1)]);
    let elsewhere = [(7, 3), (8, 3), (9, 3), (8, 4)];
    let grades = |mode| {
        let setup = from(mode, &["XXX...XXXX", "XXXX.XXXXX", "XXXX.XXXXX"], "OTLJOLJ");
        [spin, elsewhere].map(|t| reviewed(&played(setup.clone(), &[roof, t]).to_replay()).placements[0].clone())
    };
    let ([spun, unspun], [classic, classic_unspun]) = (grades(Mode::Marathon), grades(Mode::Classic));
    assert_eq!((&spun, &classic), (&unspun, &classic_unspun));
    let slot = Slot { lines: 2, columns: Columns::of(&[(3, 0), (4, 0), (5, 0)]) };
    assert!(spun.passes() && spun.praise.unwrap().kind == PraiseKind::SetUp(slot));
    // Classic earns nothing for a spin.
    assert!(!classic.passes());
}

#[test]
fn accuracy_rises_with_the_level_of_the_cpu() {
    let accuracies =
        [1, 5, 10].map(|level| reviewed(&players::cpu_game(Mode::Marathon, level, 1, 20)).report.accuracy());
    assert!(accuracies.is_sorted(), "{accuracies:?}");
}

#[test]
fn a_t_spin_does_not_excuse_a_hole_elsewhere() {
    let setup = from(Mode::Marathon, &["XXXX...X.X", "XXX...XXXX", "XXXX.XXXXX"], "OTLJOLJ");
    let (lid, spin) = ([(7, 3), (8, 3), (7, 4), (8, 4)], [(3, 1), (4, 1), (5, 1), (4, 0)]);
    let timeline = played(setup, &[lid, spin]);
    assert_eq!(timeline.round().player().tally().attack, 4);
    assert!(reviewed(&timeline.to_replay()).placements[0].grade >= MoveGrade::Mistake);
}

#[test]
fn what_gravity_puts_out_of_reach_is_not_held_against_a_placement() {
    let rows = [["..X......."; 4], [".XXXXXXXXX"; 4]].concat();
    let best = |level| {
        let mut setup = from(Mode::Practice, &rows, "IIOOOOO");
        setup.level = level;
        let review = reviewed(&played(setup, &[[(3, 4), (4, 4), (5, 4), (6, 4)]]).to_replay());
        review.placements[0].best.piece.cells().contains(&(0, 0))
    };
    assert_eq!([1, 20].map(best), [true, false]);
}

#[test]
fn progress_runs_to_the_end_unless_it_is_cancelled() {
    let (replay, progress) = (game_with_hole(Mode::Sprint, 2, 3), ReviewProgress::default());
    assert_eq!(
        review(&GameRecord::of_replay(replay.clone()), Side::Player, &progress).unwrap().placements.len() as u32,
        replay.play().player().tally().pieces
    );
    assert_eq!(progress.fraction(), 1.0);
    progress.cancel();
    assert_eq!(review(&GameRecord::of_replay(replay.clone()), Side::Player, &progress), None);
}

#[test]
fn every_mode_can_be_reviewed() {
    for &mode in Mode::ALL {
        let mut timeline = players::start(Setup::new(mode, 3));
        assert_eq!(reviewed(&timeline.to_replay()), Review { report: Default::default(), placements: Vec::new() });
        assert_eq!(reviewed(&timeline.to_replay()).report.accuracy(), 100.0);
        let game = timeline.round().player();
        // Retro has an engine of its own.
        let placement = match mode {
            Mode::Retro => minofall::engine::hint(game, Aim::of(mode)).unwrap().placement,
            _ => players::sound(game, Aim::of(mode)),
        };
        players::place(&mut timeline, placement);
        timeline.advance(700);
        let grades: Vec<MoveGrade> =
            reviewed(&timeline.to_replay()).placements.iter().map(|graded| graded.grade).collect();
        assert!(matches!(grades[..], [MoveGrade::Best | MoveGrade::Good]), "{mode:?}: {grades:?}");
    }
}

#[test]
fn the_command_gives_the_same_grades_every_time() {
    let (replay, folder) = (game_with_hole(Mode::Classic, 4, 8), tempfile::tempdir().unwrap());
    let file = folder.path().join("game.minofall");
    std::fs::write(&file, replay.to_json()).unwrap();
    let run = |flags: &[&str]| {
        let output =
            Command::new(env!("CARGO_BIN_EXE_minofall")).arg("review").arg(&file).args(flags).output().unwrap();
        (output.status.code(), String::from_utf8(output.stdout).unwrap())
    };
    let (review, printed) = (reviewed(&replay), serde_json::from_str::<Value>(&run(&["--json"]).1).unwrap());
    let grades: Vec<_> = printed["placements"].as_array().unwrap().iter().map(|placed| &placed["grade"]).collect();
    let name = |graded: &GradedMove| ["best", "good", "inaccuracy", "mistake", "blunder"][graded.grade as usize];
    assert_eq!(grades, review.placements.iter().map(name).collect::<Vec<_>>());
    assert!((printed["accuracy"].as_f64().unwrap() - f64::from(review.report.accuracy())).abs() < 0.1);
    assert!(run(&[]).1.contains(&*text::fault(review.placements.last().unwrap().why.as_ref().unwrap())));
    assert_eq!(run(&["--side", "opponent"]), (Some(1), String::new()));

    std::fs::write(&file, "{").unwrap();
    assert_eq!(run(&[]), (Some(1), String::new()));
}
