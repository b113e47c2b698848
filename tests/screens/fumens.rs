//! Fumens as players use them: pages, comments, and things to build.

use minofall::app::input::Input;
use minofall::app::{Opening, Request};
use minofall::engine::review::{ReviewProgress, review};
use minofall::formats::fumen::{self, Step};
use minofall::game::{Matrix, Mode, Orientation, Piece, Shape, Side, Spin, Start, State};
use minofall::history::GameRecord;
use minofall::learn::{self, Facing, Judgement};
use minofall::t;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use crate::driver::Any;
use crate::driver::{COUNTDOWN, Driver, GUARD, Key};

const AN_I_THEN_AN_O: &str = "v115@vhBxOJTtB";

fn diagram(rows: &[&str], comment: &str) -> String {
    let step = Step { comment: comment.into(), ..Step::default() };
    fumen::encode_pages(&Matrix::from_text(rows).unwrap(), &[step]).unwrap()
}

fn pasted(text: &str) -> Driver {
    let mut driver = Driver::playing(Mode::Practice, 1);
    driver.send(Input::Pasted(text.into()));
    driver
}

/// Builds the first exercise by its own solution.
fn build(driver: &mut Driver, text: &str, facing: Facing) {
    driver.choose(if facing == Facing::AsDrawn { t!("fumen-build") } else { t!("fumen-build-mirrored") });
    for placement in learn::exercises_of(&fumen::decode(text).unwrap(), facing)[0].solution(&[]).unwrap() {
        assert!(!driver.shows(t!("exercise-solved")));
        driver.place(placement);
    }
    driver.expect(t!("exercise-solved"));
}

#[test]
fn pages_are_stepped_through_and_played_on_from() {
    let mut driver = pasted(AN_I_THEN_AN_O);
    driver.expect("1 of 2");
    driver.tap(&[Key::Right, Key::Right]);
    driver.expect("2 of 2");
    driver.choose(t!("fumen-play"));
    assert_eq!(*driver.game().matrix(), fumen::decode(AN_I_THEN_AN_O).unwrap()[1].matrix);
    assert_eq!((driver.game().matrix().height(), driver.game().position().queue().next()), (1, Some(Shape::O)));
    driver.tap(&[Key::Tab]);
    driver.expect("1 of 2");
}

#[test]
fn the_command_line_opens_into_the_first_page_with_the_rest_at_hand() {
    let mut driver = Driver::new();
    driver.app.open(Opening::Fumen { pages: fumen::decode(AN_I_THEN_AN_O).unwrap(), seed: None, level: None });
    assert_eq!(driver.app.state(), State::Ready);
    driver.click("2 pages");
    driver.expect(t!("fumen-build"));
}

#[test]
fn placed_pieces_become_outlines_and_a_wrong_one_is_taken_back() {
    let mut driver = pasted(AN_I_THEN_AN_O);
    driver.choose(t!("fumen-build"));
    driver.tap(&[Key::X, Key::Space]);
    driver.expect(t!("exercise-try-again"));
    assert!(driver.game().matrix().is_empty());
    driver.tap(&[Key::Escape]);
    build(&mut driver, AN_I_THEN_AN_O, Facing::AsDrawn);
    driver.click(t!("done"));
    driver.expect("1 of 2");
}

#[test]
fn a_diagram_s_coloured_pieces_are_built_either_way_round_with_their_spin() {
    let text = diagram(&["OO........", "OO........", "..XXXXXXXX"], "");
    assert!(learn::exercises_of(&fumen::decode(&text).unwrap(), Facing::AsDrawn).is_empty(), "its O floats");

    let text = diagram(&["L.........", "L.........", "LLOO.SSS.."], "");
    assert_eq!(learn::exercises_of(&fumen::decode(&text).unwrap(), Facing::AsDrawn)[0].start.queue[..], [Shape::L]);

    let text = diagram(&["ZZ........", "XZZ.......", "XXX.......", "XXTTTXXXOO", "XXXTXXXXOO"], "A T-spin double");
    for (facing, roof) in [(Facing::AsDrawn, "ZZ........"), (Facing::Mirrored, "........SS")] {
        let mut driver = pasted(&text);
        driver.expect("A T-spin double");
        build(&mut driver, &text, facing);
        let outcome = &driver.game().last_lock().unwrap().outcome;
        assert_eq!((outcome.lines, outcome.spin), (2, Spin::Full));
        assert_eq!(driver.game().matrix().to_text()[0], roof);
    }
}

#[test]
fn a_piece_that_a_cleared_row_has_cut_in_two_is_built_after_that_row() {
    let text = diagram(&["OO........", "IIIIXXXXXX", "OOXXXXXXXX"], "");
    let mut driver = pasted(&text);
    build(&mut driver, &text, Facing::AsDrawn);
    assert_eq!((driver.game().tally().lines, driver.game().matrix().to_text()), (2, vec!["OO........".to_owned()]));
}

#[test]
fn a_piece_in_its_place_is_wrong_if_it_shuts_another_out() {
    let text = diagram(&["IIII......", "OOXXXXXXX.", "OOXXXXXXX."], "");
    let mut driver = pasted(&text);
    driver.choose(t!("fumen-build"));
    let solution = learn::exercises_of(&fumen::decode(&text).unwrap(), Facing::AsDrawn)[0].solution(&[]).unwrap();
    driver.place(solution[1]);
    driver.expect(t!("wrong-too-soon"));
}

#[test]
fn as_many_pages_are_built_as_can_be() {
    let pieces = |text| {
        learn::exercises_of(&fumen::decode(text).unwrap(), Facing::AsDrawn)
            .first()
            .map(|first| first.start.queue.to_vec())
    };
    assert_eq!(pieces("v115@vhBxOJ1YB"), Some(vec![Shape::I]), "its T floats");
    assert_eq!(pieces("v115@vhB1JJxuB"), Some(vec![Shape::I, Shape::T]), "its T comes before what it lies on");
    let above_the_field = format!("v115@de{}F8Ne1qHvhAxxB", "F8De".repeat(19));
    assert_eq!(pieces(&above_the_field), None);
}

#[test]
fn a_paste_that_tops_out_can_be_undone() {
    let mut driver = pasted(&diagram(&["XXXXX....."; 22], ""));
    driver.wait(COUNTDOWN);
    driver.choose(t!("shortcut-undo"));
    driver.wait(COUNTDOWN);
    assert_eq!((driver.app.state(), driver.game().matrix().is_empty()), (State::Playing, true));
}

#[test]
fn a_comment_with_no_spaces_is_shown_whole() {
    let link = "https://example.org/".repeat(8);
    assert!(pasted(&diagram(&["XXXX......"], &link)).texts().concat().contains(&link));
    pasted(&diagram(&["XXXX......"], "TSDもできる")).expect("TSDもできる");
}

#[test]
fn a_diagram_s_full_rows_do_not_score() {
    let mut driver = pasted(&diagram(&["XXXXXXXXX.", "XXXXXXXXXX"], ""));
    driver.choose(t!("fumen-play"));
    driver.wait(COUNTDOWN);
    driver.tap(&[Key::Space]);
    assert_eq!((driver.game().tally().lines, driver.game().tally().pieces), (0, 1));
}

#[test]
fn a_paste_is_undone_and_a_good_one_drops_the_notice_of_a_bad_one() {
    let mut driver = Driver::playing(Mode::Practice, 1);
    driver.tap(&[Key::Space, Key::Space]);
    let before = driver.game().position().clone();
    driver.send(Input::Pasted("v115@!".into()));
    driver.expect(Any("cannot-paste"));
    driver.send(Input::Pasted(format!("try {} thanks", diagram(&["XXXX..XXXX"], ""))));
    driver.wait(500);
    assert_eq!((driver.shows(Any("cannot-paste")), driver.game().matrix().height()), (false, 1));
    driver.tap(&[Key::Backspace]);
    driver.wait(500);
    assert_eq!((driver.game().position(), driver.shows(t!("unranked-second-try"))), (&before, false));
    driver.tap(&[Key::Backspace]);
    assert_eq!(driver.game().tally().pieces, 1);
    driver.tap(&[Key::R]);
    assert!(driver.game().matrix().is_empty());
}

#[test]
fn a_game_is_copied_as_a_page_for_each_piece() {
    let mut driver = Driver::playing(Mode::Dig, 1);
    driver.play_well(7, 15_000);
    driver.top_out();
    driver.ctrl(Key::C);
    driver.choose_more(t!("result-watch"));
    driver.tap(&[Key::Tab]);
    let [Request::Copy(text), Request::Copy(again)] = &driver.app.take_requests()[..] else { panic!("not two copies") };
    let (pages, timeline) = (fumen::decode(text).unwrap(), driver.timeline());
    assert!(text == again && pages.len() as u32 + 2 >= driver.game().tally().pieces);
    for (page, mark) in pages.iter().zip(timeline.marks()) {
        assert_eq!(page.matrix, *timeline.seek(mark.moment).round().player().matrix());
    }
}

#[test]
fn whatever_is_offered_of_a_random_stack_can_be_built() {
    let (mut random, mut offered) = (ChaCha8Rng::seed_from_u64(1), 0);
    for _ in 0..300 {
        let mut matrix = Matrix::default();
        for _ in 0..random.random_range(1..40) {
            let (shape, orientation) =
                (Shape::ALL[random.random_range(0..7)], Orientation::ALL[random.random_range(0..4)]);
            let piece = Piece { shape, orientation, x: random.random_range(0..10), y: 20 };
            if matrix.fits(piece) {
                matrix.put(matrix.landed(piece));
            }
        }
        let pages = fumen::decode(&fumen::encode(&matrix, None, &[]).unwrap()).unwrap();
        for exercise in learn::exercises_of(&pages, Facing::AsDrawn) {
            let solution = exercise.solution(&[]).unwrap();
            assert!(matches!(exercise.judge(&solution), Judgement::Solved { .. }), "{:?}", matrix.to_text());
            offered += 1;
        }
    }
    assert!(offered > 100, "{offered}");
}

#[test]
fn a_hold_that_empties_zen_s_matrix_is_seen_by_the_copy_and_the_review() {
    let mut start = Start::default();
    (start.board, start.queue) =
        (Matrix::from_text(&["...X......"; 22]).ok(), Shape::parse_queue("OI").unwrap().into());
    let mut driver = Driver::new();
    driver.app.open(Opening::Game { variant: Mode::Zen.into(), seed: None, level: None, start: Some(Box::new(start)) });
    driver.wait(COUNTDOWN);
    driver.tap(&[Key::C, Key::Space, Key::Escape]);
    driver.choose(t!("pause-finish"));
    driver.wait(GUARD);
    driver.ctrl(Key::C);
    let [Request::Copy(text)] = &driver.app.take_requests()[..] else { panic!("not one copy") };
    assert!(fumen::decode(text).unwrap()[0].matrix.is_empty());
    let review = review(&GameRecord::of_timeline(driver.timeline()), Side::Player, &ReviewProgress::default()).unwrap();
    assert!(review.placements[0].position.matrix().is_empty());
}
