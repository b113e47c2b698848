//! Files as released versions stored them, which every later version must open to the same result. They are never
//! changed: a new format gets a folder of its own.

use std::fs;
use std::path::{Path, PathBuf};

use minofall::Replay;
use minofall::cli::verify;
use minofall::game::{DropStyle, Mode};
use minofall::store::settings::ThemeName;
use minofall::t;
use serde_json::Value;

use crate::driver::{Driver, Key, all_files, files_in};

pub fn of_format(format: u8, name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/fixtures/format-{format}")).join(name)
}

fn frozen(name: &str) -> PathBuf {
    of_format(1, name)
}

/// The program on a copy of the frozen home folder, less one file or folder.
fn opened_without(missing: &str) -> Driver {
    home_without(1, missing)
}

pub fn home_without(format: u8, missing: &str) -> Driver {
    let frozen = |name| of_format(format, name);
    let paths = all_files(&frozen("home")).into_iter();
    let read =
        |path: PathBuf| Some((path.strip_prefix(frozen("home")).ok()?.to_str()?.to_owned(), fs::read(path).ok()?));
    let files: Vec<_> = paths
        .filter_map(read)
        .filter(|(name, _)| missing.is_empty() || !Path::new(name).starts_with(missing))
        .collect();
    Driver::with_files(&files.iter().map(|(name, bytes)| (name.as_str(), bytes.as_slice())).collect::<Vec<_>>())
}

pub fn json(path: PathBuf) -> Value {
    serde_json::from_slice(&fs::read(path).unwrap()).unwrap()
}

/// Later versions may add fields.
#[track_caller]
pub fn assert_holds(actual: &Value, expected: &Value) {
    match expected {
        Value::Object(fields) => fields.iter().for_each(|(name, value)| assert_holds(&actual[name], value)),
        Value::Array(values) if actual.as_array().is_some_and(|actual| actual.len() == values.len()) => {
            values.iter().enumerate().for_each(|(index, value)| assert_holds(&actual[index], value));
        }
        _ => assert_eq!(actual, expected),
    }
}

/// Every record in these files is the program's too.
#[track_caller]
pub fn assert_has_records(driver: &Driver, files: &[PathBuf]) {
    let records = driver.app.profile().records.all();
    let expected: Vec<Value> =
        files.iter().flat_map(|file| json(file.clone())["entries"].as_array().unwrap().clone()).collect();
    assert_eq!(records.len(), expected.len());
    for entry in expected {
        let record = records.iter().find(|record| entry["name"] == record.name.as_str()).unwrap();
        assert_holds(&serde_json::to_value(record).unwrap(), &entry);
    }
}

/// The results are under the names of the replays, with one more for the suspended game.
pub fn assert_replays_keep_results(format: u8) {
    let (replays, results) = (files_in(&of_format(format, "home/replays")), json(of_format(format, "results.json")));
    assert_eq!(replays.len() + 1, results.as_object().unwrap().len());
    for path in replays {
        let line = verify::line(&Replay::open(&path).unwrap().play());
        let expected = results.get(path.file_stem().unwrap().to_str().unwrap()).unwrap();
        assert_holds(&serde_json::from_str(&line).unwrap(), expected);
    }
}

pub fn assert_suspended_game_continues(format: u8) {
    let mut driver = home_without(format, "");
    driver.choose(t!("title-continue"));
    let result = serde_json::from_str(&verify::line(driver.timeline().round())).unwrap();
    assert_holds(&result, json(of_format(format, "results.json")).get("suspended").unwrap());
}

#[test]
fn a_replay_of_each_mode_keeps_its_result() {
    let (results, mut modes) = (json(frozen("results.json")), Vec::new());
    for path in files_in(&frozen("home/replays")) {
        let replay = Replay::open(&path).unwrap();
        let expected = results.get(replay.setup().mode.name()).unwrap();
        assert_holds(&serde_json::from_str(&verify::line(&replay.play())).unwrap(), expected);
        modes.push(replay.setup().mode);
    }
    modes.sort();
    assert_eq!(modes, Mode::ALL[..9]);
}

#[test]
fn the_settings_open_whole() {
    let driver = opened_without("");
    assert_eq!(driver.canvas().texts().filter(|(text, _)| text.contains(".toml") || text.contains(".json")).count(), 0);
    let settings = driver.app.settings();
    assert_eq!((settings.handling.das_ms, settings.handling.drop), (120, DropStyle::Glide));
    assert_eq!((settings.game.mode, settings.game.next_shapes.get()), (Mode::Marathon, 3));
    assert_eq!((settings.display.theme, settings.sound.music.get()), (ThemeName::HighContrast, 15));
    assert_eq!(driver.key_of(minofall::game::Action::Hold), Key::B);
}

#[test]
fn the_records_open_and_are_what_the_replays_give() {
    for missing in ["", "records.json"] {
        let mut driver = opened_without(missing);
        driver.choose(t!("title-your-games"));
        driver.click(t!("library-progress"));
        assert_eq!(driver.after(t!("total-games")), "9");
        assert_has_records(&driver, &[frozen("home/records.json")]);
    }
}

#[test]
fn the_suspended_game_continues() {
    assert_suspended_game_continues(1);
}
