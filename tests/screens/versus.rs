//! Matches against the CPU and between two people.

use minofall::app::Opening;
use minofall::game::{Mode, Side, State, Verdict};

use crate::driver::{COUNTDOWN, Driver, GUARD, Key};

#[test]
fn a_match_against_the_cpu_is_first_to_two_and_is_counted_at_its_level() {
    let mut driver = Driver::new();
    driver.start("Versus");
    assert_eq!(driver.game().position(), driver.timeline().round().game(Side::Opponent).unwrap().position());
    driver.top_out();
    driver.expect("You lose the round 0 – 1");
    driver.choose("Next round");
    driver.wait(COUNTDOWN);
    driver.top_out();
    driver.expect("You lose the match 0 – 2");
    let replays = driver.replays();
    assert_eq!((replays.len(), &replays[1].play()), (2, driver.timeline().round()));
    driver.choose("Rematch");
    driver.wait(COUNTDOWN);
    driver.top_out();
    driver.expect("0 – 1");
    let mut driver = driver.restarted();
    driver.choose("Your games");
    let row: Vec<_> = driver.texts().into_iter().skip_while(|text| text != "CPU 2").take(5).collect();
    assert_eq!(row[3..], ["0", "1"]);
}

#[test]
fn two_people_each_have_their_own_keys() {
    let mut driver = Driver::new();
    driver.app.open(Opening::Game { variant: Mode::Versus.into(), seed: None, level: Some(0), start: None });
    driver.wait(COUNTDOWN);
    driver.tap(&[Key::W]);
    while driver.app.state() != State::GameOver {
        driver.tap(&[Key::Up]);
    }
    driver.wait(GUARD);
    driver.expect("Player 1's round 1 – 0");
    let round = driver.replays()[0].play();
    assert_eq!((round.verdict(), round.player().tally().pieces), (Some(Verdict::Win), 1));
}

#[test]
fn a_match_outlasts_a_retry_and_a_tap_of_restart_but_not_a_change_of_seed() {
    let mut driver = Driver::new();
    driver.start("Versus");
    driver.top_out();
    driver.choose("Go back ten shapes");
    driver.tap(&[Key::Escape]);
    driver.choose("Back");
    driver.expect("0 – 1");
    driver.choose("Same shapes again");
    driver.wait(COUNTDOWN);
    driver.top_out();
    driver.expect("You lose the round 0 – 1");
    driver.choose("Next round");
    driver.wait(COUNTDOWN);
    driver.tap(&[Key::R]);
    driver.top_out();
    driver.expect("You lose the match");
}
