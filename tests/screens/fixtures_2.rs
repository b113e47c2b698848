//! The home folder of the version that brought replay format 2, Learn and the terms of a match.

use minofall::store::settings::Seat;
use minofall::t;

use crate::driver::Any;
use crate::fixtures::{
    assert_has_records, assert_replays_keep_results, assert_suspended_game_continues, home_without, of_format,
};

#[test]
fn each_replay_keeps_its_result() {
    assert_replays_keep_results(2);
}

#[test]
fn the_records_open_and_are_what_the_replays_give() {
    for missing in ["", "records-2.json"] {
        let files = ["home/records.json", "home/records-2.json"].map(|file| of_format(2, file));
        assert_has_records(&home_without(2, missing), &files);
    }
}

#[test]
fn the_suspended_game_continues() {
    assert_suspended_game_continues(2);
}

#[test]
fn the_settings_the_named_rules_and_what_was_learned_open_whole() {
    let mut driver = home_without(2, "");
    assert!(!driver.shows(".json") && !driver.shows(".toml"), "{:?}", driver.texts());
    let settings = driver.app.settings();
    assert_eq!((settings.player_1.name.as_str(), settings.handling_of(Seat::Second).das_ms), ("Zoë", 90));
    assert_eq!(settings.versus.terms().sends, [50, 150]);
    driver.choose(t!("title-learn"));
    driver.expect("1 of");
    assert!(
        driver.shows(Any("learn-mistakes-due")) && !driver.shows(t!("learn-rating", rating = "750")),
        "{:?}",
        driver.texts()
    );
    driver.choose(t!("learn-mistakes"));
    driver.expect(t!("exercise-your-placement"));

    let mut driver = home_without(2, "");
    driver.open_mode(t!("mode-custom"));
    assert_eq!(driver.after(t!("custom-set")), "Messy");
}
