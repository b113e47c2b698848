//! The review of a round: its story, its other side, and its figures.

use minofall::app::Opening;
use minofall::engine::{self, ReviewProgress};
use minofall::game::{Mode, Side};
use minofall::history::GameRecord;
use minofall::{t, text};

use crate::driver::{Any, COUNTDOWN, Driver, Key};

#[test]
fn either_side_of_a_match_can_be_reviewed() {
    let mut driver = Driver::new();
    driver.app.open(Opening::Game { variant: Mode::Versus.into(), seed: Some(1), level: Some(10), start: None });
    driver.wait(COUNTDOWN + 3000);
    driver.top_out();
    let theirs =
        engine::review(&GameRecord::of_timeline(driver.timeline()), Side::Opponent, &ReviewProgress::default())
            .unwrap();
    driver.tap(&[Key::V, Key::Tab]);
    driver.settle();
    driver.expect("Vexa played");
    driver.expect(t!("review-chance"));
    driver.expect(Any("review-received"));
    assert_eq!(driver.after(t!("accuracy")), format!("{:.0}%", theirs.report.accuracy()));
    driver.click(t!("player-you"));
    driver.expect(t!("review-you-played"));
    let record = GameRecord::of_timeline(driver.timeline());
    let own = engine::review(&record, Side::Player, &ReviewProgress::default()).unwrap();
    driver.expect(text::verdict(&own.report, &record, Side::Player));
}

#[test]
fn a_round_s_figures_are_set_beside_those_of_the_opponents() {
    let mut driver = Driver::new();
    let mut rounds = Vec::new();
    for seed in [1, 2] {
        driver.app.open(Opening::Game { variant: Mode::Versus.into(), seed: Some(seed), level: Some(8), start: None });
        driver.wait(COUNTDOWN + 3000);
        driver.top_out();
        rounds.push(GameRecord::of_timeline(driver.timeline()));
    }
    driver.tap(&[Key::V]);
    driver.settle();
    for _ in 0..2 {
        if !driver.shows(t!("compare-round")) {
            driver.tap(&[Key::V]);
        }
    }
    driver.settle();
    driver.expect(t!("compare-recent", count = 2));
    driver.expect(text::decimal(rounds[1].figures(Side::Opponent).unwrap().pieces_per_second, 2));
    let pieces: usize = rounds.iter().map(|round| round.turns(Side::Opponent).count()).sum();
    let time: i64 = rounds.iter().map(|round| i64::from(round.summary().time_ms)).sum();
    driver.expect(text::decimal(pieces as f32 * 1000.0 / time as f32, 2));
}
