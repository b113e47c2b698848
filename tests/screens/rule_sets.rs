//! `rules.json`, which people edit and folders sync.

use std::fs;

use minofall::game::Custom;
use minofall::store::Change;
use minofall::t;
use serde_json::{Value, json};

use crate::driver::{Driver, copy_folder};
use crate::fixtures::json;
use crate::progress::save;

fn rules(level: u8) -> Custom {
    serde_json::from_value(json!({"level": level})).unwrap()
}

pub fn keep_set(driver: &mut Driver, name: &str, level: u8) {
    save(driver, Change::RuleSet { name: name.into(), rules: Some(rules(level)) });
}

#[track_caller]
fn assert_sets(driver: &Driver, sets: &[(&str, u8)]) {
    let expected: Vec<_> = sets.iter().map(|&(name, level)| (name, rules(level))).collect();
    assert_eq!(driver.app.profile().choices().kept_sets().collect::<Vec<_>>(), expected);
}

fn edited(driver: Driver, edit: impl FnOnce(&mut serde_json::Map<String, Value>)) -> Driver {
    let home = driver.close();
    let mut file = json(home.path().join("rules.json"));
    edit(file["entries"].as_object_mut().unwrap());
    fs::write(home.path().join("rules.json"), file.to_string()).unwrap();
    Driver::at(home)
}

#[test]
fn a_file_with_a_slip_stays_to_be_mended_and_its_sets_and_new_ones_apply() {
    let slipped = r#"{"format": 1, "entries": {"A": {"level": 2}, "B": {"level": 3},}}"#;
    let mut driver = Driver::with_files(&[("rules.json", slipped.as_bytes())]);
    driver.expect("trailing comma at line 1");
    keep_set(&mut driver, "A", 9);
    keep_set(&mut driver, "C", 4);
    let driver = driver.restarted();
    assert_sets(&driver, &[("A", 9), ("B", 3), ("C", 4)]);
    assert_eq!(fs::read_to_string(driver.path("rules.json")).unwrap(), slipped);
    fs::write(driver.path("rules.json"), slipped.replace(",}}", "}}")).unwrap();
    let driver = driver.restarted();
    assert_sets(&driver, &[("A", 9), ("B", 3), ("C", 4)]);
    assert_eq!(json(driver.path("rules.json"))["entries"]["C"]["level"], 4);
}

#[test]
fn every_bad_set_is_named() {
    let file = br#"{"format": 1, "entries": {"Odd": {"ghost": 3}, "Good": {"level": 5}, "Worse": {"level": "high"}}}"#;
    let driver = Driver::with_files(&[("rules.json", file)]).restarted();
    [t!("store-check-rule", rule = "ghost", set = "Odd"), t!("store-check-rule", rule = "level", set = "Worse")]
        .iter()
        .for_each(|name| driver.expect(name));
    assert_sets(&driver, &[("Good", 5)]);
}

#[test]
fn a_set_can_be_added_changed_changed_back_removed_and_added_again_in_an_editor() {
    let mut driver = Driver::new();
    keep_set(&mut driver, "Mine", 2);
    for level in [Some(3), Some(4), Some(3), None, Some(3)] {
        driver = edited(driver, |sets| match level {
            Some(level) => drop(sets.insert("Typed".into(), json!({"level": level}))),
            None => drop(sets.remove("Typed")),
        });
        assert_sets(&driver, &[("Mine", 2)].into_iter().chain(level.map(|level| ("Typed", level))).collect::<Vec<_>>());
    }
}

#[test]
fn an_older_file_that_comes_back_undoes_nothing_and_a_conflict_copy_adds_its_sets() {
    let mut driver = Driver::with_files(&[("rules.json", br#"{"format": 1, "entries": {"Old": {"level": 7}}}"#)]);
    keep_set(&mut driver, "A", 2);
    driver.settle();
    let older = driver.home.copy();
    keep_set(&mut driver, "A", 3);
    keep_set(&mut driver, "B", 4);
    save(&mut driver, Change::RuleSet { name: "Old".into(), rules: None });
    let home = driver.close();
    copy_folder(older.path(), home.path());
    let copy = r#"{"format": 1, "entries": {"Old": {"level": 7}, "A": {"level": 8}, "C": {"level": 5}}}"#;
    fs::write(home.path().join("rules (conflicted copy).json"), copy).unwrap();
    let driver = Driver::at(home).restarted();
    assert_sets(&driver, &[("A", 3), ("B", 4), ("C", 5)]);
    assert_eq!(json(driver.path("rules.json"))["entries"].as_object().unwrap().len(), 3);
}

#[test]
fn a_copy_that_is_trimmed_for_a_friend_removes_nothing() {
    let mut driver = Driver::new();
    ["A", "B"].into_iter().for_each(|name| keep_set(&mut driver, name, 2));
    driver.settle();
    let mut copy = json(driver.path("rules.json"));
    copy["entries"].as_object_mut().unwrap().remove("B");
    fs::write(driver.path("rules for Ann.json"), copy.to_string()).unwrap();
    assert_sets(&driver.restarted(), &[("A", 2), ("B", 2)]);
}

#[test]
fn an_edit_stands_when_the_log_arrives_after_the_file() {
    for level in 3..9 {
        let mut driver = Driver::new();
        keep_set(&mut driver, "A", 2);
        let first = driver.close();
        let second = Driver::with_files(&[]);
        fs::copy(first.path().join("rules.json"), second.path("rules.json")).unwrap();
        let second = edited(second, |sets| sets["A"] = json!({"level": level})).close();
        copy_folder(&first.path().join("profile"), &second.path().join("profile"));
        assert_sets(&Driver::at(second), &[("A", level)]);
    }
}

#[test]
fn a_wild_id_or_a_slip_beside_the_game_s_own_fields_does_no_harm() {
    let file = br#"{"format": 1, "entries": {"A": {"level": 2}}, "saved": {"A": "18446744073709551615-0"}}"#;
    let mut driver = Driver::with_files(&[("rules.json", file)]);
    ["B", "C"].into_iter().for_each(|name| keep_set(&mut driver, name, 2));
    let home = driver.close();
    fs::write(home.path().join("rules.json"), r#"{"format": 1, "entries": {}, "saved": {},}"#).unwrap();
    assert_sets(&Driver::at(home), &[("A", 2), ("B", 2), ("C", 2)]);
}
