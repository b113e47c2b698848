//! The review screen, retrying a mistake, and Practice's analysis.

use minofall::app::draw::{Icon, Op, Sprite};
use minofall::app::{Opening, Request};
use minofall::engine::{self, GradedMove, Review, ReviewProgress};
use minofall::formats::fumen;
use minofall::game::{Matrix, Mode, Shape, Side, Start, State};
use minofall::history::{GameRecord, Notes, SideRecord, TurnRecord};
use minofall::t;
use minofall::text;

use crate::driver::{Any, COUNTDOWN, Driver, Key};
use crate::finding::run;

/// At the details of a game of nothing but drops, on its first moment.
fn reviewing(mode: Mode) -> (Driver, Review) {
    let (mut driver, review) = as_it_opens(mode);
    to_details(&mut driver, &review);
    (driver, review)
}

fn to_details(driver: &mut Driver, review: &Review) {
    if driver.shows(Any("review-lessons")) {
        driver.tap(&[Key::V, Key::Home]);
        driver.tap(&vec![Key::PageDown; review.report.moments(10)[0]]);
    }
}

/// At the review of such a game, with what the engine makes of it.
fn as_it_opens(mode: Mode) -> (Driver, Review) {
    let mut driver = Driver::playing(mode, 4);
    driver.top_out();
    let review =
        engine::review(&GameRecord::of_timeline(driver.timeline()), Side::Player, &ReviewProgress::default()).unwrap();
    driver.tap(&[Key::V]);
    driver.settle();
    (driver, review)
}

fn first_moment(review: &Review) -> &GradedMove {
    &review.placements[review.report.moments(10)[0]]
}

/// The place of the moment that is so many after the one where the game turned. They are in the order of the game.
fn moment(review: &Review, later: usize) -> text::Text {
    let moments = review.report.moments(10);
    let earlier = moments.iter().filter(|&&index| index < moments[0]).count();
    t!("place-of", place = earlier + later + 1, count = moments.len())
}

#[test]
fn a_beginner_is_shown_three_things_to_learn_and_the_rest_is_one_key_away() {
    let (mut driver, review) = as_it_opens(Mode::Marathon);
    let lessons = review.report.lessons(3);
    driver.expect(t!("review-lessons", count = 3));
    for (place, &index) in lessons.iter().enumerate() {
        let graded = &review.placements[index];
        driver.expect(t!("place-of", place = place + 1, count = 3));
        driver.expect(text::reason(graded.reason.unwrap()));
        driver.expect(text::fault(graded.why.as_ref().unwrap()));
        assert!(!driver.shows(t!("accuracy")) && !driver.shows(text::grade(graded.grade)));
        assert_eq!(driver.shows(t!("rings-covered")), graded.reason == Some(engine::Reason::CoversHole));
        driver.tap(&[Key::Right]);
    }
    driver.tap(&[Key::V]);
    let first = &review.placements[lessons[0]];
    driver.expect(t!("accuracy"));
    driver.expect(t!("review-piece-at", piece = lessons[0] + 1, time = text::time(first.time)));
    driver.tap(&[Key::V, Key::Enter]);
    assert_eq!(driver.game().position(), &first.position);
}

#[test]
fn it_opens_where_the_game_turned_and_says_why() {
    let (mut driver, review) = reviewing(Mode::Classic);
    let graded = first_moment(&review);
    driver.expect(t!(
        "review-piece-at",
        piece = review.report.turning_point().unwrap() + 1,
        time = text::time(graded.time)
    ));
    driver.expect(t!("review-turning-point"));
    driver.expect(text::fault(graded.why.as_ref().unwrap()));
    let verdict = text::verdict(&review.report, &GameRecord::of_timeline(driver.timeline()), Side::Player);
    [t!("accuracy"), moment(&review, 0), t!("review-you-played"), t!("review-keys"), verdict]
        .into_iter()
        .for_each(|text| driver.expect(text));
    let is_caption = |text: &&text::Text| text.id().is_some_and(|id| id.starts_with("review-alternative"));
    let close = graded.alternatives.iter().filter(|other| other.loss <= 1000).count();
    assert_eq!(
        driver.shows(t!("review-better-hold")),
        graded.hold_first && graded.best.piece.shape != graded.played.piece.shape
    );
    assert_eq!(driver.messages().iter().filter(is_caption).count(), close.min(2));
    driver.tap(&[Key::Down]);
    driver.expect(t!("review-with-best-moves"));
    driver.tap(&[Key::Right]);
    driver.expect(moment(&review, 1));
    driver.expect(t!("review-you-played"));
    driver.tap(&[Key::Home, Key::PageDown]);
    driver.expect(t!("review-piece-at", piece = 2, time = text::time(review.placements[1].time)));
}

#[test]
fn each_grade_has_a_shape_of_its_own() {
    let (driver, _) = reviewing(Mode::Classic);
    let icons = [Icon::Star, Icon::Check, Icon::Triangle, Icon::Diamond, Icon::Cross].map(Sprite::Icon);
    let ops = driver.canvas().ops;
    assert!(icons.iter().all(|icon| ops.iter().any(|op| matches!(op, Op::Sprite { sprite, .. } if sprite == icon))));
}

#[test]
fn a_retry_has_no_clock_takes_a_bad_move_back_and_passes_a_good_one() {
    let (mut driver, review) = reviewing(Mode::Classic);
    let graded = first_moment(&review);
    driver.tap(&[Key::Enter]);
    assert_eq!((driver.app.state(), driver.game().position()), (State::Playing, &graded.position));
    let piece = driver.game().piece();
    driver.wait(5000);
    assert_eq!((driver.game().piece(), driver.app.next_change()), (piece, None));
    driver.place(graded.played);
    driver.expect(format!("Try again {}", text::fault(graded.why.as_ref().unwrap())));
    assert_eq!(*driver.game().position(), graded.position);
    driver.place(graded.best);
    driver.expect(t!("exercise-solved"));
    driver.tap(&[Key::Space]);
    assert_eq!(driver.game().tally().pieces, 1);
    driver.tap(&[Key::R]);
    driver.expect(t!("exercise-your-move"));
    driver.tap(&[Key::Tab]);
    let moments = review.report.moments(10);
    let earlier = moments.iter().filter(|&&index| index < moments[0] && !review.placements[index].passes()).count();
    driver.expect(format!("{} of", earlier + 2));
    driver.tap(&[Key::Escape]);
    driver.expect(moment(&review, 0));
    assert_eq!(driver.replays().len(), 1);
}

#[test]
fn a_good_move_that_was_not_advised_passes_too() {
    let (mut driver, review) = reviewing(Mode::Classic);
    let passable = |graded: &GradedMove| graded.alternatives.first().is_some_and(|other| other.loss < 200);
    let index = review.placements.iter().position(passable).unwrap();
    driver.tap(&[Key::Home]);
    driver.tap(&vec![Key::PageDown; index]);
    driver.tap(&[Key::Enter]);
    driver.place(review.placements[index].alternatives[0].placement);
    driver.expect(t!("exercise-solved"));
}

#[test]
fn a_hint_outlines_the_move_and_show_me_plays_it_without_solving() {
    let (mut driver, review) = reviewing(Mode::Classic);
    let tiles = |driver: &Driver| {
        driver.canvas().ops.into_iter().filter(|op| matches!(op, Op::Sprite { sprite: Sprite::Tile { .. }, .. }))
    };
    driver.tap(&[Key::Enter]);
    let before: Vec<_> = tiles(&driver).collect();
    driver.tap(&[Key::H]);
    driver.expect(t!("box-keys"));
    driver.click(t!("exercise-show-me"));
    assert!(!driver.shows(t!("box-keys")));
    while driver.texts().iter().filter(|text| **text == *t!("action-hard-drop")).count() < 2 {
        driver.wait(driver.app.next_change().unwrap() - driver.now);
    }
    assert!(tiles(&driver).ne(before.clone()));
    driver.wait(3000);
    driver.expect(t!("exercise-your-move"));
    assert!(tiles(&driver).eq(before));
    assert_eq!(*driver.game().position(), first_moment(&review).position);
}

#[test]
#[cfg_attr(windows, ignore = "Windows lets nobody copy a journal that is locked")]
fn a_retry_leaves_the_suspended_game_alone() {
    let mut driver = Driver::playing(Mode::Classic, 4);
    driver.top_out();
    driver.tap(&[Key::Enter]);
    driver.wait(COUNTDOWN + 100);
    let mut driver = driver.restarted();
    driver.choose(t!("title-your-games"));
    driver.tap(&[Key::Tab, Key::Down, Key::Down, Key::Down, Key::Enter]);
    driver.settle();
    driver.down(Key::V);
    driver.settle();
    driver.tap(&[Key::Enter, Key::Space]);
    driver.wait(12_000);
    driver.killed().expect(t!("title-continue"));
    driver.restarted().expect(t!("title-continue"));
}

#[test]
fn the_engine_s_line_is_copied_as_pages() {
    let (mut driver, review) = reviewing(Mode::Classic);
    driver.ctrl(Key::C);
    let [Request::Copy(text)] = &driver.app.take_requests()[..] else { panic!("nothing was copied") };
    let (pages, graded) = (fumen::decode(text).unwrap(), first_moment(&review));
    assert_eq!(pages[0].matrix, *graded.position.matrix());
    let cells = graded.line.iter().map(|placement| placement.piece.sorted_cells());
    assert!(pages.iter().map(|page| page.piece.unwrap().sorted_cells()).eq(cells));
}

#[test]
fn only_a_timed_game_has_its_time_reviewed() {
    assert!(!reviewing(Mode::Classic).0.shows(t!("review-tab-moves")));
    let (mut driver, _) = reviewing(Mode::Sprint);
    let pace = minofall::history::Pace::of(&GameRecord::of_timeline(driver.timeline()), Side::Player);
    driver.click(t!("stat-time"));
    driver.expect(text::pace_finding(&pace));
}

#[test]
fn practice_is_reviewed_in_mid_game_and_goes_on() {
    let mut driver = Driver::playing(Mode::Practice, 4);
    driver.tap(&[Key::Space, Key::Space, Key::V]);
    driver.settle();
    driver.expect(t!("review-you-played"));
    driver.tap(&[Key::Escape, Key::Space]);
    assert_eq!(driver.game().tally().pieces, 3);
}

#[test]
fn analysis_follows_the_game_and_sees_a_perfect_clear() {
    let mut start = Start::default();
    start.board = Some(Matrix::from_text(&["XXXXXX....", "XXXXXX...."]).unwrap());
    start.queue = Shape::parse_queue("OOSZSZ").unwrap().into();
    let mut driver = Driver::new();
    driver.app.open(Opening::Game {
        variant: Mode::Practice.into(),
        seed: None,
        level: None,
        start: Some(Box::new(start)),
    });
    driver.wait(COUNTDOWN);
    driver.tap(&[Key::N]);
    driver.settle();
    assert_eq!(driver.after(t!("analysis-perfect-clear")), *t!("analysis-clear-in", count = 2));
    assert_eq!(
        driver
            .texts()
            .iter()
            .filter(|text| **text == *t!("analysis-next-best")
                || (0..10_000).step_by(100).any(|loss| *text::worth(loss) == **text))
            .count(),
        3
    );
    driver.tap(&[Key::Space]);
    driver.settle();
    driver.expect(run([&t!("analysis-no-perfect-clear"), &t!("analysis-best")]));
    driver.tap(&[Key::Backspace]);
    driver.settle();
    driver.expect(t!("analysis-clear-in", count = 2));
    driver.tap(&[Key::N]);
    assert!(!driver.shows(t!("analysis-best")));
}

#[test]
fn under_rules_that_the_retry_table_lacks_the_game_is_taken_over_instead() {
    let (mut driver, review) = reviewing(Mode::Master);
    driver.expect(t!("shortcut-take-over"));
    assert!(!driver.shows(t!("review-retry")));
    driver.tap(&[Key::Enter]);
    assert_eq!(driver.timeline().setup().mode, Mode::Master);
    assert_eq!(driver.game().matrix(), first_moment(&review).position.matrix());
}

#[test]
fn retro_is_reviewed_in_its_own_colours() {
    let mut driver = Driver::playing(Mode::Retro, 4);
    let colours = driver.canvas().theme.shapes;
    driver.top_out();
    driver.down(Key::V);
    assert!(!driver.shows(t!("result-play-again")));
    assert_eq!(driver.canvas().theme.shapes, colours);
    assert_ne!(Driver::new().canvas().theme.shapes, colours);
}

#[test]
fn a_game_with_no_replay_is_reviewed_and_retried() {
    let (mut driver, review) = reviewing(Mode::Classic);
    let turns = review.placements.iter().map(|graded| {
        TurnRecord::untimed(graded.position.clone(), graded.played, graded.position.clone().place(graded.played))
    });
    let side = SideRecord { turns: turns.collect(), ..SideRecord::default() };
    let record = GameRecord::of_turns(Mode::Classic.into(), Mode::Classic.rules(), Notes::default(), side, None);
    driver = driver.restarted();
    driver.app.open(Opening::Review(Box::new(record.unwrap())));
    driver.settle();
    to_details(&mut driver, &review);
    let graded = first_moment(&review);
    driver.expect(text::fault(graded.why.as_ref().unwrap()));
    driver.tap(&[Key::Enter]);
    assert_eq!(driver.game().matrix(), graded.position.matrix());
    driver.place(graded.best);
    assert!(driver.shows(t!("solved-best")) || driver.shows(t!("solved-good")));
}

#[test]
fn a_move_that_passes_but_covers_a_cell_is_not_called_faultless() {
    let (mut driver, review) = reviewing(Mode::Classic);
    driver.tap(&[Key::Home]);
    let mut covering = 0;
    for graded in &review.placements {
        if minofall::engine::board::Board::of(graded.position.matrix()).shaded_by(graded.played.piece)
            != Default::default()
        {
            assert!(!driver.shows(t!("review-nothing-wrong")), "{:?}", driver.texts());
            covering += 1;
        }
        driver.tap(&[Key::PageDown]);
    }
    assert!(covering > 0);
}
