//! Rules of one's own: setting them, keeping them, and passing them on.

use std::fs;

use minofall::Replay;
use minofall::app::Opening;
use minofall::app::draw::{Op, Table};
use minofall::app::input::Input;
use minofall::game::{Curve, Custom, Dealing, Finish, Preset, Scoring, SpinRule, State, TIME_LIMIT, Turning};
use minofall::t;

use crate::driver::{COUNTDOWN, Driver, GUARD, Key, files_in};
use crate::modes::check_record;

fn open(driver: &mut Driver) {
    driver.choose("Modes");
    driver.choose("Custom");
}

fn opened() -> Driver {
    let mut driver = Driver::new();
    open(&mut driver);
    driver
}

fn select(driver: &mut Driver, row: &str) {
    driver.send(Input::MouseMove(driver.place_of(row)));
}

fn take_set(driver: &mut Driver, name: &str) {
    select(driver, "Rules");
    for _ in 0..10 {
        if driver.after("Rules") != name {
            driver.tap(&[Key::Right]);
        }
    }
    assert_eq!(driver.after("Rules"), name);
}

fn save(driver: &mut Driver, name: &str) {
    driver.choose("Save as a set");
    driver.write(name);
    driver.tap(&[Key::Enter]);
}

fn play(driver: &mut Driver) -> Custom {
    driver.choose("Play");
    driver.wait(COUNTDOWN);
    driver.timeline().setup().variant().custom().unwrap()
}

#[test]
fn enter_alone_gets_a_game() {
    let mut driver = opened();
    driver.tap(&[Key::Enter]);
    assert_eq!(driver.timeline().setup().variant().custom(), Some(Custom::default()));
}

#[test]
fn each_row_sets_its_rule() {
    let mut driver = opened();
    select(&mut driver, "Rules");
    for _ in 0..21 {
        driver.tap(&[Key::Down, Key::Right]);
    }
    driver.tap(&[Key::Left]);
    select(&mut driver, "Next pieces");
    driver.write("2");
    select(&mut driver, "Lock delay");
    driver.write("333");
    let mut rules = Custom::default();
    (rules.goal, rules.level, rules.curve, rules.lock_delay_ms) = (Finish::Lines(50), 2, Curve::Lines(15), 333);
    (rules.scoring, rules.dealing, rules.rotation) = (Scoring::Classic, Dealing::Independent, Turning::SrsPlus);
    (rules.spins, rules.attack, rules.top_out) = (SpinRule::TSpinsPlus, Preset::League, Preset::League);
    (rules.clear_pause, rules.hold, rules.previews, rules.ghost, rules.invisible) = (true, false, 2, false, true);
    (rules.starting_garbage, rules.rising_ms, rules.quickens, rules.messiness) = (1, 5000, true, 90);
    assert_eq!(play(&mut driver), rules);
    let mut driver = driver.restarted();
    assert_eq!(play(&mut driver), rules);
}

#[test]
fn rules_that_can_not_be_played_are_refused_with_the_cause() {
    let mut driver = opened();
    select(&mut driver, "Speed");
    driver.write("21");
    driver.expect("the level must be from 0 to 20, not 21");
    driver.choose("Play");
    driver.choose("Save as a set");
    assert!(driver.app.state() == State::Initialized && !driver.shows("Name these rules"));
    select(&mut driver, "Speed");
    driver.tap(&[Key::Left]);
    select(&mut driver, "Goal");
    driver.tap(&[Key::Left]);
    driver.expect("a goal of garbage rows needs some starting or rising garbage");
    driver.choose("Starting garbage");
    assert_eq!(play(&mut driver).level, 20);
}

#[test]
fn a_built_in_set_goes_to_its_result_and_has_records_of_its_own() {
    let mut driver = opened();
    take_set(&mut driver, "Bare sprint");
    play(&mut driver);
    assert!(!driver.shows("HOLD") && !driver.shows("NEXT") && !driver.shows("Hold"));
    driver.play_well(9, TIME_LIMIT);
    let home = driver.home.clone();
    check_record(driver, "Bare sprint", "Finished");
    let mut driver = Driver::at(home);
    open(&mut driver);
    driver.expect("Ranked by time Best");
    driver.choose("Ghost");
    driver.expect("No record yet");
}

#[test]
fn a_four_wide_well_is_no_danger_and_shows_its_best_combo() {
    let mut driver = opened();
    take_set(&mut driver, "Four wide");
    play(&mut driver);
    assert_eq!((Table::danger(driver.game()), driver.after("Best combo").as_str()), (0.0, "0"));
    driver.top_out();
    check_record(driver, "Four wide", "Game over");
}

#[test]
fn an_invisible_stack_shows_at_the_end_and_faintly_in_the_viewer() {
    let low_tiles = |driver: &Driver| -> Vec<u8> {
        let low = |op: &Op| match op {
            Op::Sprite { area, tint, .. } if (450.0..545.0).contains(&area.y) || (600.0..637.0).contains(&area.y) => {
                (area.w > 22.0).then_some(tint.0[3])
            }
            _ => None,
        };
        driver.canvas().ops.iter().filter_map(low).collect()
    };
    let mut driver = opened();
    take_set(&mut driver, "Invisible");
    play(&mut driver);
    driver.tap(&[Key::Space]);
    driver.wait(500);
    assert_eq!(low_tiles(&driver), [0; 0]);
    driver.top_out();
    assert!(low_tiles(&driver).len() >= 4);
    driver.choose("Watch the replay");
    driver.tap(&[Key::Right, Key::Right]);
    assert!(low_tiles(&driver).len() >= 4 && low_tiles(&driver).iter().all(|&opacity| opacity < 100));
}

#[test]
fn a_set_is_kept_under_any_name_replaced_and_deleted() {
    let name = "../\"Mé\" m/..";
    let mut driver = opened();
    driver.choose("Hold");
    save(&mut driver, " invisible ");
    driver.expect("A built-in set has this name");
    driver.tap(&[Key::M, Key::Space, Key::Escape]);
    assert!(!driver.app.settings().sound.muted);
    save(&mut driver, name);
    let mut driver = driver.restarted();
    let folders: Vec<_> = files_in(driver.home.path()).into_iter().filter(|path| path.is_dir()).collect();
    assert_eq!(folders, [driver.path("profile")]);
    open(&mut driver);
    assert_eq!(driver.after("Rules"), name);
    driver.choose("Ghost");
    take_set(&mut driver, "Invisible");
    take_set(&mut driver, "Not saved");
    save(&mut driver, name);
    take_set(&mut driver, "Four wide");
    take_set(&mut driver, name);
    driver.expect("Hold Off Next pieces 5 Ghost Off");
    driver.choose("Delete this set");
    driver.expect("Rules Not saved");
    assert!(!fs::read_to_string(driver.close().path().join("rules.json")).unwrap().contains("Mé"));
}

#[test]
fn a_bad_set_is_named_and_kept_and_a_newer_file_is_left_alone() {
    let file = r#"{"format": 1, "entries": {"Odd": {"colour": 1}, "Fast": {"level": 15}}}"#;
    let mut driver = Driver::with_files(&[("rules.json", file.as_bytes())]);
    driver.expect(t!("store-check-rule", rule = "colour", set = "Odd"));
    open(&mut driver);
    take_set(&mut driver, "Fast");
    save(&mut driver, "Mine");
    let saved = fs::read_to_string(driver.close().path().join("rules.json")).unwrap();
    assert!(["Odd", "colour", "Fast", "Mine"].iter().all(|text| saved.contains(text)));

    let newer = file.replace("\"format\": 1", "\"format\": 2");
    let mut driver = Driver::with_files(&[("rules.json", newer.as_bytes())]);
    driver.expect("rules.json is from a newer Minofall");
    open(&mut driver);
    save(&mut driver, "Mine");
    assert_eq!(fs::read_to_string(driver.close().path().join("rules.json")).unwrap(), newer);
}

#[test]
fn a_friend_plays_the_same_game_from_its_replay_and_keeps_its_rules() {
    let mut sender = opened();
    sender.choose("Hold");
    sender.choose("Starting garbage");
    let rules = play(&mut sender);
    let opening = sender.game().position().clone();
    sender.top_out();
    let replay = Replay::from_bytes(sender.replays()[0].to_json().as_bytes()).unwrap();

    let mut friend = Driver::new().restarted();
    friend.app.open(Opening::Replay(Box::new(replay)));
    friend.expect("No goal · 1 row of garbage · No hold");
    friend.tap(&[Key::G]);
    friend.wait(COUNTDOWN);
    assert_eq!((friend.game().position(), friend.timeline().setup().variant().custom()), (&opening, Some(rules)));
    friend.top_out();
    friend.expect("Unranked");
    friend.tap(&[Key::Escape]);
    friend.wait(GUARD);
    friend.click("Keep the rules");
    save(&mut friend, "From a friend");
    let mut friend = friend.restarted();
    open(&mut friend);
    take_set(&mut friend, "From a friend");
    assert_eq!(play(&mut friend), rules);
}
