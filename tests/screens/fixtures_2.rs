//! The home folder of the version that brought replay format 2, Learn and the terms of a match.

use minofall::Replay;
use minofall::cli::verify;
use minofall::store::settings::Seat;
use minofall::t;
use serde_json::Value;

use crate::driver::{Any, files_in};
use crate::fixtures::{assert_has_records, assert_holds, home_without, json, of_format};

fn result(name: &str) -> Value {
    json(of_format(2, "results.json")).get(name).unwrap().clone()
}

#[test]
fn each_replay_keeps_its_result() {
    let replays = files_in(&of_format(2, "home/replays"));
    assert_eq!(replays.len() + 1, json(of_format(2, "results.json")).as_object().unwrap().len());
    for path in replays {
        let line = verify::line(&Replay::open(&path).unwrap().play());
        assert_holds(&serde_json::from_str(&line).unwrap(), &result(path.file_stem().unwrap().to_str().unwrap()));
    }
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
    let mut driver = home_without(2, "");
    driver.choose(t!("title-continue"));
    assert_holds(&serde_json::from_str(&verify::line(driver.timeline().round())).unwrap(), &result("suspended"));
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
