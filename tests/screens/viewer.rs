//! The viewer, take-over and review.

use minofall::Replay;
use minofall::app::Opening;
use minofall::app::draw::vec2;
use minofall::game::State;
use minofall::history::Summary;
use minofall::t;

use crate::driver::{COUNTDOWN, Driver, Key};

/// At the result of a game with twenty good seconds and a bad end.
fn after_a_game() -> Driver {
    let mut driver = Driver::new();
    driver.start(t!("mode-marathon"));
    driver.play_well(8, 20_000);
    driver.top_out();
    driver
}

fn clock(driver: &Driver) -> String {
    driver.after(t!("stat-time"))
}

#[test]
fn the_viewer_plays_at_each_speed_pauses_and_seeks() {
    let mut driver = after_a_game();
    let end = clock(&driver);
    driver.choose_more(t!("result-watch"));
    driver.wait(2000);
    assert_eq!(clock(&driver), "0:02");
    driver.tap(&[Key::Up; 4]);
    driver.expect("8×");
    driver.wait(1000);
    assert_eq!(clock(&driver), "0:10");
    driver.tap(&[Key::Down; 6]);
    driver.tap(&[Key::Home]);
    driver.wait(4000);
    driver.tap(&[Key::Space]);
    driver.wait(8000);
    driver.expect("¼×");
    assert_eq!(clock(&driver), "0:01");
    driver.click_at(vec2(931.0, 650.0));
    assert_eq!(clock(&driver), end);
    driver.tap(&[Key::Escape]);
    driver.expect(t!("result-game-over"));
}

#[test]
fn a_moment_is_taken_over_with_the_same_shapes_and_the_original_stays() {
    let mut driver = after_a_game();
    let (original, saved) = (driver.timeline().clone(), driver.replays());
    driver.choose_more(t!("result-watch"));
    driver.tap(&[Key::Right; 7]);
    driver.tap(&[Key::Left, Key::Left, Key::T]);
    let then = original.seek(original.marks()[5].moment);
    assert_eq!(driver.game().position(), then.round().player().position());
    driver.wait(COUNTDOWN);
    driver.top_out();
    driver.expect(t!("ranked-by-nothing"));
    let replays = driver.replays();
    assert_eq!((&replays[0], Summary::of_replay(&replays[1]).fair), (&saved[0], false));
    assert_eq!(replays[1].play().player(), driver.game());
    driver.tap(&[Key::Escape]);
    driver.expect(t!("viewer-copy-position"));
}

#[test]
fn a_top_out_offers_ten_shapes_earlier() {
    let mut driver = after_a_game();
    let pieces = driver.game().tally().pieces;
    driver.choose_more(t!("result-go-back", count = 10));
    driver.wait(COUNTDOWN);
    assert_eq!((driver.app.state(), driver.game().tally().pieces), (State::Playing, pieces - 10));
}

#[test]
fn a_review_can_be_cancelled() {
    // A day of Zen, which would take minutes to grade.
    let drops: Vec<_> =
        (0..100_000).map(|drop| format!(r#"[{0},"+hard_drop"],[{0},"-hard_drop"]"#, drop * 800)).collect();
    let json = format!(r#"{{"format": 1, "mode": "zen", "inputs": [{}]}}"#, drops.join(","));
    let replay = Replay::from_bytes(json.as_bytes()).unwrap();
    let mut driver = Driver::new();
    driver.app.open(Opening::Replay(Box::new(replay)));
    driver.down(Key::F2);
    driver.expect(t!("review-grading"));
    driver.down(Key::Escape);
    driver.expect(t!("viewer-copy-position"));
    for _ in 0..2000 {
        if !driver.app.is_waiting() {
            return;
        }
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    panic!("the review goes on");
}

#[test]
fn a_take_over_restarts_at_its_moment_and_idle_tries_are_not_kept() {
    let mut driver = after_a_game();
    driver.choose_more(t!("result-go-back", count = 10));
    let position = driver.game().position().clone();
    driver.wait(COUNTDOWN);
    driver.tap(&[Key::Space]);
    driver.tap(&[Key::R; 3]);
    assert_eq!((driver.game().position().clone(), driver.replays().len()), (position, 1));
}

#[test]
fn a_take_over_that_an_earlier_version_suspended_restarts_at_its_moment() {
    let journal = r#"{"format":1,"mode":"classic","inputs":[]}
        {"keep":0,"inputs":[[9,"+hard_drop"],[9,"-hard_drop"],[20,"take_over"],[30,"+hard_drop"]],"time":40}
    "#;
    let mut driver = Driver::with_files(&[("suspended/a.journal", journal.as_bytes())]);
    driver.choose(t!("title-continue"));
    driver.expect(t!("unranked-second-try"));
    assert_eq!(driver.game().tally().pieces, 2);
    driver.tap(&[Key::R]);
    assert_eq!(driver.game().tally().pieces, 1);
}
