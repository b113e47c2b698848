//! Choosing League's rules, and playing by them.

use minofall::app::input::Input;
use minofall::game::{Mode, Preset, Ruleset};
use minofall::t;

use crate::driver::{COUNTDOWN, Driver, Key};

/// In a game of the mode, which has been set to League on its card.
fn playing(card: minofall::text::Text) -> Driver {
    let mut driver = Driver::new();
    driver.choose(t!("title-modes"));
    driver.send(Input::MouseMove(driver.place_of(card)));
    driver.tap(&[Key::Tab, Key::Tab, Key::Right]);
    driver.expect(t!("rule-league"));
    driver.expect(t!("ruleset-league-about"));
    driver.tap(&[Key::Enter]);
    driver.pass_ladder();
    driver.wait(COUNTDOWN);
    assert_eq!(driver.game().rules().ruleset, Ruleset::LEAGUE);
    driver
}

#[test]
fn each_card_keeps_its_own_choice() {
    let mut driver = playing(t!("mode-practice")).restarted();
    driver.start(t!("mode-versus"));
    assert_eq!(driver.game().rules().ruleset, Ruleset::STANDARD);
    let mut driver = driver.restarted();
    driver.start(t!("mode-practice"));
    assert_eq!(driver.game().rules().ruleset, Ruleset::LEAGUE);
}

#[test]
fn a_round_against_the_cpu_is_saved_reviewed_and_retried_by_its_rules() {
    let mut driver = playing(t!("mode-versus"));
    driver.top_out();
    let replay = driver.replays().remove(0);
    assert_eq!((replay.setup().variant().preset(), &replay.play()), (Preset::League, driver.timeline().round()));
    driver.down(Key::V);
    driver.settle();
    driver.tap(&[Key::Enter]);
    assert_eq!((driver.timeline().setup().mode, driver.game().rules().ruleset), (Mode::Practice, Ruleset::LEAGUE));
}

#[test]
fn two_people_choose_them_among_their_terms() {
    let mut driver = Driver::new();
    driver.choose(t!("title-modes"));
    driver.choose(t!("two-players"));
    driver.choose(t!("versus-rounds"));
    driver.tap(&[Key::Down, Key::Down, Key::Right]);
    driver.choose(t!("versus-same-keyboard"));
    driver.tap(&[Key::Enter]);
    assert_eq!(driver.game().rules().ruleset, Ruleset::LEAGUE);
}
