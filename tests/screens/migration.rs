//! The files in which released versions kept progress become the logs, whole and once.

use std::fs;

use jiff::ToSpan;
use minofall::game::{Custom, Mode, Piece};
use minofall::learn::{Card, Digest};
use minofall::store::{Totals, local_date};
use minofall::t;
use serde_json::{Value, json};

use crate::driver::{Driver, copy_folder, files_in};
use crate::fixtures::{assert_has_records, home_without, json, of_format};

fn entries(format: u8, file: &str) -> Value {
    json(of_format(format, &format!("home/{file}")))["entries"].clone()
}

#[track_caller]
fn assert_has_the_second_home(driver: &Driver) {
    let (profile, learning) = (driver.app.profile(), driver.learning());
    assert_has_records(driver, &["home/records.json", "home/records-2.json"].map(|file| of_format(2, file)));
    for record in profile.records.all() {
        let digest: Digest = serde_json::from_value(entries(2, "reviews.json")[record.name.as_str()].clone()).unwrap();
        assert_eq!(profile.records.stored_digest(&record.name), Some(&digest));
    }
    let cards: std::collections::BTreeMap<String, Card> = serde_json::from_value(entries(2, "cards.json")).unwrap();
    assert_eq!(*learning.cards.all(), cards);
    assert_eq!((learning.basics.len(), learning.lessons.is_done("fill-a-row")), (4, true));
    assert_eq!((learning.puzzles.history.len(), learning.puzzles.tries("15501bb").all), (1, 1));
    let rules = |value: &Value| serde_json::from_value::<Custom>(value.clone()).unwrap();
    assert_eq!(profile.choices().variant(Mode::Custom), rules(&entries(2, "modes.json")["custom"]).into());
    assert_eq!(
        profile.choices().kept_sets().collect::<Vec<_>>(),
        [("Messy", rules(&entries(2, "rules.json")["Messy"]))]
    );
    assert_eq!(profile.settings.game.mode, Mode::Retro);
    assert!(!driver.shows(".json"), "{:?}", driver.texts());
}

#[test]
fn each_released_home_opens_whole_and_again_from_its_logs_alone() {
    let driver = home_without(2, "");
    assert_has_the_second_home(&driver);
    let left =
        files_in(driver.home.path()).into_iter().filter(|file| file.extension().is_some_and(|kind| kind == "json"));
    assert_eq!(left.collect::<Vec<_>>(), [driver.path("rules.json")]);
    // A record outlives its replay.
    fs::remove_dir_all(driver.path("replays")).unwrap();
    assert_has_the_second_home(&driver.restarted());

    let piece: Piece = serde_json::from_value(entries(1, "finesse.json")[0]["piece"].clone()).unwrap();
    assert_eq!(home_without(1, "").restarted().learning().misses(piece), 2);
}

/// A migration writes new files whole, and then removes old ones. These are all the states that a kill can leave.
#[test]
fn a_migration_that_is_cut_short_anywhere_loses_nothing_and_counts_nothing_twice() {
    let done = home_without(2, "").close();
    let stages: [&[&str]; 2] = [
        &[
            "settings.toml",
            "profile",
            "basics.json",
            "cards.json",
            "lessons.json",
            "puzzles.json",
            "modes.json",
            "rules.json",
        ],
        &["records", "records-2.json", "records.json", "reviews.json"],
    ];
    for (first, second) in
        (0..=stages[0].len()).flat_map(|first| (0..=stages[1].len()).map(move |second| (first, second)))
    {
        let home = Driver::new().close();
        copy_folder(&of_format(2, "home"), home.path());
        fs::write(home.path().join(".saving-half"), "{\"format\":1,\"id\"").unwrap();
        for name in stages[0][..first].iter().chain(&stages[1][..second]) {
            let (from, to) = (done.path().join(name), home.path().join(name));
            match fs::metadata(&from) {
                Ok(folder) if folder.is_dir() => copy_folder(&from, &to),
                Ok(_) => drop(fs::copy(from, to).unwrap()),
                Err(_) => fs::remove_file(to).unwrap(),
            }
        }
        assert_has_the_second_home(&Driver::at(home).restarted());
    }
}

#[test]
fn every_choice_of_the_modes_is_kept() {
    let modes = br#"{"format":1,"entries":{"sprint":100,"marathon":"endless","retro_level":18,"with_friend":true}}"#;
    let driver = Driver::with_files(&[("modes.json", modes), ("settings.toml", b"game.mode = 'versus'")]);
    let mut driver = driver.restarted();
    assert_eq!(driver.after(t!("title-play")), *t!("two-players"));
    driver.choose(t!("title-modes"));
    [t!("count-lines", count = 100), t!("length-endless"), t!("level-number", level = 18)]
        .iter()
        .for_each(|text| driver.expect(text));
}

/// `puzzles.json` with these attempts, and a streak of so many days up to the first start.
fn puzzles(attempts: std::ops::Range<i64>, days: i64) -> String {
    let first_start = jiff::Timestamp::from_second(1_800_000_000).unwrap();
    let attempt = |number: i64| {
        let at = first_start - (1000 - number).hours();
        (format!("{at:.3} p"), json!({"rated": {"at": at, "id": "p", "rating": 1200, "solved": number % 3 > 0}}))
    };
    let day = |back: i64| local_date(first_start) - back.days();
    let days = (0..days).map(|back| (format!("daily {}", day(back)), json!({"daily": day(back)})));
    let entries: serde_json::Map<_, _> = attempts.map(attempt).chain(days).collect();
    format!(r#"{{"format":1,"entries":{}}}"#, Value::from(entries))
}

#[test]
fn conflict_copies_and_an_older_file_that_comes_back_are_merged() {
    let mut driver = Driver::with_files(&[
        ("puzzles.json", puzzles(0..10, 0).as_bytes()),
        ("puzzles (conflicted copy).json", puzzles(5..15, 0).as_bytes()),
        ("puzzles.sync-conflict-20270102-1-ABC.json", puzzles(8..20, 0).as_bytes()),
    ]);
    let totals = driver.saved();
    assert_eq!(totals.puzzle_attempts, 20);
    fs::write(driver.path("puzzles.json"), puzzles(0..5, 0)).unwrap();
    assert_eq!(driver.restarted().saved(), totals);
}

#[test]
fn a_missing_byte_anywhere_costs_at_most_its_own_entry() {
    let count = |totals: &Totals| totals.puzzle_attempts + totals.cards + totals.games + totals.rule_sets.len();
    let frozen = |name: &str| fs::read(of_format(2, &format!("home/{name}"))).unwrap();
    let sets =
        br#"{"format":1,"entries":{"A":{"hold":false},"B":{"goal":{"lines":9},"dealing":"independent"},"C":{}}}"#;
    let files = [
        ("puzzles.json", puzzles(0..4, 0).into_bytes(), 4),
        ("cards.json", frozen("cards.json"), 3),
        ("records.json", frozen("records.json"), 2),
        ("rules.json", sets.to_vec(), 3),
    ];
    for (name, bytes, whole) in files {
        let home = Driver::new().close();
        for at in 0..bytes.len() {
            fs::write(home.path().join(name), [&bytes[..at], &bytes[at + 1..]].concat()).unwrap();
            let (totals, notices) = home.totals();
            assert!(
                count(&totals) == whole || count(&totals) == whole - 1 && !notices.is_empty(),
                "{name} at {at}: {totals:?}"
            );
        }
    }
}

#[test]
fn no_missing_byte_ends_a_streak() {
    let (home, whole) = (crate::driver::Home::empty(0, false), puzzles(0..1, 3).into_bytes());
    for at in 0..whole.len() {
        fs::write(home.path().join("puzzles.json"), [&whole[..at], &whole[at + 1..]].concat()).unwrap();
        assert_eq!(home.totals().0.streak, 3, "at {at}");
    }
}

#[test]
fn a_long_history_with_a_missing_byte_keeps_its_rating_and_its_streak() {
    let whole = puzzles(0..500, 400);
    let expected = Driver::with_files(&[("puzzles.json", whole.as_bytes())]).saved();
    assert_eq!((expected.puzzle_attempts, expected.streak), (500, 400));
    let damaged = whole.replacen("}},", "}}", 1);
    let driver = Driver::with_files(&[("puzzles.json", damaged.as_bytes())]);
    driver.expect("puzzles.json is damaged");
    assert_eq!(fs::read_to_string(driver.path("puzzles.json.damaged-1")).unwrap(), damaged);
    assert_eq!(driver.close().totals(), (expected, vec![]));
}

#[test]
fn a_file_whose_name_only_begins_alike_is_read_and_stays_and_the_file_itself_has_the_last_word() {
    let level = |level: u8| format!(r#"{{"format":1,"entries":{{"retro_level":{level}}}}}"#);
    for (own, copied) in [(9, 5), (5, 9)] {
        let mut driver = Driver::with_files(&[
            ("puzzles-backup.json", puzzles(0..4, 0).as_bytes()),
            ("cards_to_print.json", b"[1, 2]"),
            ("modes.json", level(own).as_bytes()),
            ("modes (conflicted copy).json", level(copied).as_bytes()),
        ]);
        assert!(!driver.shows(".json"));
        driver = driver.restarted();
        assert!(["puzzles-backup.json", "cards_to_print.json"].iter().all(|name| driver.path(name).exists()));
        let level = driver.app.profile().choices().level(Mode::Retro, &driver.app.settings().game);
        assert_eq!((driver.saved().puzzle_attempts, level), (4, own.into()));
    }
}
