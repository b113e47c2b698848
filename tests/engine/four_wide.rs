//! Combos in a well four columns wide: between walls, and in an ordinary game.

use minofall::engine::movegen::keys::QUICKEST_BEAT;
use minofall::engine::movegen::routes;
use minofall::engine::review::{FaultKind, judge_retry};
use minofall::engine::{Aim, GradedMove, Keystroke, MoveGrade, ReviewProgress, analyse, hint, review};
use minofall::game::{Action, Custom, Game, Mode, Placement, Setup, Side};
use minofall::history::{GameRecord, Summary, Timeline};
use minofall::learn::digest::Digest;
use minofall::learn::{Habit, Tip};

use crate::players;
use crate::review::{from, played};

fn walled(seed: u64) -> Setup {
    Setup::of(Custom::BUILT_IN[0].1.into(), seed)
}

fn grades(record: &GameRecord) -> Vec<GradedMove> {
    review(record, Side::Player, &ReviewProgress::default()).unwrap().placements
}

fn clears(game: &Game, placement: Placement) -> bool {
    game.position().clone().place(placement).lines > 0
}

fn follow_hints(timeline: &mut Timeline, pieces: usize) {
    for _ in 0..pieces {
        let game = timeline.round().player();
        let plan = hint(game, Aim::under(game.rules())).unwrap();
        assert!(clears(game, plan.placement), "{:?}", game.matrix());
        players::press(timeline, &plan.keys);
    }
}

#[test]
fn the_cpu_keeps_long_combos_between_walls() {
    let games = (1..=3).map(|seed| GameRecord::of_replay(players::cpu_game_of(walled(seed), 9, 100)));
    let clears: usize = games.map(|game| game.turns(Side::Player).filter(|turn| turn.outcome.lines > 0).count()).sum();
    assert!(clears >= 288, "{clears} of 300 pieces clear a line");
}

#[test]
fn between_walls_a_combo_is_hinted_and_passes_and_its_needless_end_is_a_blunder() {
    let mut timeline = players::start(walled(1));
    follow_hints(&mut timeline, 8);
    let game = timeline.round().player();
    assert!(clears(game, analyse(game, Aim::under(game.rules())).choices[0].line.placements[0]));
    let plans = routes::all(game, QUICKEST_BEAT);
    let end = plans.iter().find(|plan| plan.placement.piece.y < 8 && !clears(game, plan.placement)).unwrap();
    players::press(&mut timeline, &end.keys);

    let mut grades = grades(&GameRecord::of_timeline(&timeline));
    let end = grades.pop().unwrap();
    assert!(grades.iter().all(|graded| graded.passes() && graded.health > 70.0), "{grades:?}");
    assert_eq!((end.grade, end.why.unwrap().kind), (MoveGrade::Blunder, FaultKind::EndsCombo { pieces: 0 }));
}

/// Two towers of six rows, beside three cells in the middle.
const TOWERS: [[(i8, i8); 4]; 9] = [
    [(0, 0), (1, 0), (2, 0), (0, 1)],
    [(7, 0), (8, 0), (9, 0), (9, 1)],
    [(1, 1), (2, 1), (1, 2), (2, 2)],
    [(7, 1), (8, 1), (7, 2), (8, 2)],
    [(0, 2), (0, 3), (0, 4), (0, 5)],
    [(9, 2), (9, 3), (9, 4), (9, 5)],
    [(1, 3), (2, 3), (1, 4), (2, 4)],
    [(7, 3), (8, 3), (7, 4), (8, 4)],
    [(1, 5), (2, 5), (1, 6), (2, 6)],
];

fn towers(cells: &[[(i8, i8); 4]]) -> Timeline {
    played(from(Mode::Marathon, &["...TTT...."], "JLOOIIOOOILTJSZ"), cells)
}

#[test]
fn a_sound_four_wide_in_an_ordinary_game_is_not_blamed() {
    let grades = grades(&GameRecord::of_timeline(&towers(&TOWERS)));
    assert!(grades.iter().all(GradedMove::passes), "{grades:?}");
}

#[test]
fn a_hole_in_the_side_of_a_four_wide_is_blamed() {
    let mut cells = TOWERS;
    cells[8] = [(0, 6), (1, 6), (0, 7), (1, 7)];
    let grades = grades(&GameRecord::of_timeline(&towers(&cells)));
    assert!(grades[..8].iter().all(GradedMove::passes) && grades[8].grade >= MoveGrade::Mistake, "{grades:?}");
}

#[test]
fn hints_go_on_with_a_combo_in_an_ordinary_game_and_review_agrees() {
    let rows = [&["JJJ....LLL"; 11][..], &["JJJTTT.LLL"]].concat();
    let mut timeline = played(from(Mode::Marathon, &rows, "OLTJSZIOTLJISZ"), &[[(0, 12), (1, 12), (0, 13), (1, 13)]]);
    let game = timeline.round().player();
    let start = analyse(game, Aim::Combo).choices.remove(0).line.keys;
    players::press(&mut timeline, &start);
    follow_hints(&mut timeline, 7);
    assert!(grades(&GameRecord::of_timeline(&timeline)).iter().all(GradedMove::passes));
}

#[test]
fn a_retry_that_ends_the_combo_in_another_way_has_the_same_fault() {
    let rows = [&["JJJ....LLL"; 11][..], &["JJJTTT.LLL"]].concat();
    let (j, l) = ([(4, 1), (5, 1), (6, 0), (6, 1)], [(3, 0), (3, 1), (4, 1), (5, 1)]);
    let combo = [[(0, 12), (1, 12), (0, 13), (1, 13)], j, l, j];
    let mut timeline = played(from(Mode::Marathon, &rows, "OJLJLTSZIOTJ"), &combo);
    let game = timeline.round().player().clone();
    let mut ends = routes::all(&game, QUICKEST_BEAT);
    ends.retain(|plan| !clears(&game, plan.placement));
    players::press(&mut timeline, &ends[0].keys);
    let reviewed = grades(&GameRecord::of_timeline(&timeline)).pop().unwrap();
    let retried = judge_retry(&reviewed, &game, ends[1].placement);
    for graded in [reviewed, retried] {
        assert_eq!(graded.why.unwrap().kind, FaultKind::EndsCombo { pieces: 0 });
    }
}

#[test]
fn the_tip_after_a_four_wide_is_about_its_combo_or_its_height() {
    let tip = |mut timeline: Timeline, digest| {
        while !timeline.round().is_over() {
            players::press(&mut timeline, &[Keystroke::Tap(Action::HardDrop)]);
        }
        Tip::after(&Summary::of_timeline(&timeline), digest, true)
    };
    assert_eq!(tip(players::start(walled(1)), None), Some(Tip::KeepCombo));
    let sound =
        Digest::of(&review(&GameRecord::of_timeline(&towers(&TOWERS)), Side::Player, &Default::default()).unwrap());
    assert_eq!(tip(towers(&TOWERS), Some(&sound)), Some(Tip::Change(Habit::Height)));
}
