//! The review of Retro: tap rates, points, retries and cards.

use jiff::civil::date;
use minofall::engine::movegen::retro::{plans, script};
use minofall::engine::review::{SkillLevel, judge};
use minofall::engine::{GradedMove, MoveGrade, Reason, ReviewProgress, review};
use minofall::game::retro::TapRate;
use minofall::game::{Game, Mode, Piece, Placement, Side};
use minofall::history::{GameRecord, Timeline};
use minofall::learn::{Card, Exercise, Judgement, Miss, Prompt, digest};

use crate::players;
use crate::review::from;

fn taps(per_second: u32) -> TapRate {
    TapRate::new(per_second).unwrap()
}

fn retro(level: u32, rows: &[&str], queue: &str) -> Timeline {
    let mut setup = from(Mode::Retro, rows, queue);
    setup.level = level;
    players::start(setup)
}

fn columns(piece: Piece) -> (i8, i8) {
    let columns = piece.cells().map(|(x, _)| x);
    (*columns.iter().min().unwrap(), *columns.iter().max().unwrap())
}

fn drop_in(game: &Game, rate: u32, span: (i8, i8)) -> Placement {
    plans(game, taps(rate)).into_iter().find(|plan| columns(plan.placement.piece) == span).unwrap().placement
}

/// Taps the piece into these columns, and waits for the next.
fn tap_to(timeline: &mut Timeline, rate: u32, span: (i8, i8)) {
    let game = timeline.round().player();
    let plan = plans(game, taps(30)).into_iter().find(|plan| columns(plan.placement.piece) == span).unwrap();
    for (time, command) in script(game, &plan.keys, taps(rate)).unwrap().commands {
        timeline.advance(time);
        timeline.apply(Side::Player, command);
    }
    while timeline.round().player().piece().is_none() {
        timeline.advance(timeline.round().player().next_due().unwrap());
    }
}

fn grades(record: &GameRecord) -> Vec<GradedMove> {
    review(record, Side::Player, &ReviewProgress::default()).unwrap().placements
}

/// At level 19 beside a left well of ten rows: an O tapped to the right at one rate, and then an I at another.
fn beside_a_high_well(first: u32, second: u32, span: (i8, i8)) -> GameRecord {
    let mut timeline = retro(19, &[".XXXXXXXXX"; 10], "OILJ");
    tap_to(&mut timeline, first, (8, 9));
    tap_to(&mut timeline, second, span);
    GameRecord::of_timeline(&timeline)
}

#[test]
fn a_player_who_has_shown_quick_taps_or_says_so_is_told_to_take_the_four_lines() {
    let said = beside_a_high_well(10, 10, (3, 6)).with_taps(Some(taps(20)));
    for record in [beside_a_high_well(20, 10, (3, 6)), said] {
        let missed = grades(&record).remove(1);
        assert_eq!(record.taps(), Some(taps(20)));
        assert_eq!((missed.reason, columns(missed.best.piece)), (Some(Reason::MissesClear), (0, 0)));
        assert!(missed.grade >= MoveGrade::Mistake && missed.console.unwrap().points_lost > 12_000, "{missed:?}");
    }
}

#[test]
fn a_player_who_has_not_hears_what_rate_it_would_take() {
    let record = beside_a_high_well(10, 10, (3, 6));
    let flat = grades(&record).remove(1);
    assert_eq!((record.taps(), flat.console.unwrap().four_lines_at), (Some(TapRate::HELD), Some(taps(15))));
    assert_ne!(columns(flat.best.piece), (0, 0));
    assert!(review(&record, Side::Player, &ReviewProgress::default()).unwrap().report.moments(8).contains(&1));
}

#[test]
fn four_lines_by_quick_taps_are_best_at_any_rate() {
    let record = beside_a_high_well(10, 20, (0, 0));
    assert_eq!(record.taps(), Some(taps(20)));
    for record in [record.clone(), record.with_taps(Some(TapRate::HELD))] {
        let made = grades(&record).remove(1);
        assert_eq!((made.grade, made.console.unwrap().four_lines_at), (MoveGrade::Best, None));
    }
}

#[test]
fn a_first_piece_that_seals_a_hole_against_the_wall_is_told_so() {
    let mut timeline = retro(18, &[], "ZL");
    tap_to(&mut timeline, 10, (0, 2));
    let graded = grades(&GameRecord::of_timeline(&timeline)).remove(0);
    assert_eq!((graded.reason, graded.played_marks), (Some(Reason::CoversHole), vec![(0, 0)]));
}

#[test]
fn a_left_well_within_reach_is_kept_open() {
    for queue in ["OT", "TZ", "JS", "LO"] {
        let timeline = retro(12, &[&[".XXXXXX..X"][..], &[".XXXXXXXXX"; 5]].concat(), queue);
        let game = timeline.round().player();
        let graded = judge(game, plans(game, TapRate::HELD)[0].placement, SkillLevel::Skilled);
        assert_ne!(columns(graded.best.piece).0, 0, "{queue}");
    }
}

#[test]
fn a_retry_shows_one_piece_and_refuses_what_is_out_of_reach() {
    let record = beside_a_high_well(10, 10, (3, 6));
    let game = record.game_at(&record.turns(Side::Player).nth(1).unwrap());
    let graded = grades(&record).remove(1);
    let retry = Exercise::retry(&graded, &game, Prompt::Retry { index: 1 });
    assert_eq!((retry.previews(), retry.allows_hold()), (1, false));
    assert!(matches!(retry.judge(&[drop_in(&game, 30, (0, 0))]), Judgement::Wrong { why: Miss::OutOfReach, .. }));
    assert!(matches!(retry.judge(&[graded.best]), Judgement::Solved { .. }));
}

#[test]
fn a_card_keeps_its_level_and_tap_rate() {
    let record = beside_a_high_well(20, 10, (3, 6));
    let (_, cards) = digest::study(&record, Some(date(2027, 1, 1)), &ReviewProgress::default()).unwrap();
    let (_, card) = cards.into_iter().find(|&(index, _)| index == 1).unwrap();
    let card: Card = serde_json::from_str(&serde_json::to_string(&card).unwrap()).unwrap();
    let exercise = card.exercise().unwrap();
    let answer = exercise.solution(&[]).unwrap();
    assert_eq!(columns(answer[0].piece), (0, 0));
    assert!(matches!(exercise.judge(&answer), Judgement::Solved { .. }));
}

#[test]
fn the_panel_s_figures_are_the_taps_and_the_pace() {
    let mut timeline = retro(18, &["XXXXXXXXX."; 4], "OIT");
    tap_to(&mut timeline, 15, (0, 1));
    tap_to(&mut timeline, 30, (9, 9));
    let game = timeline.round().player();
    let tapping = game.console_census().tapping;
    assert_eq!((tapping.latest(), tapping.mean(), tapping.rate()), (Some(300), Some(200), taps(30)));
    // 126 lines at level 18, and ten at each level up to 28, at 300 points a line.
    let to_come = 300 * (126 * 19 + 10 * (20..=29).sum::<u64>());
    assert_eq!(game.projected_score(), Some(game.tally().score + to_come));
}
