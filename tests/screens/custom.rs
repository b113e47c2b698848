//! Rules of one's own: setting them, keeping them, and passing them on.

use std::fs;
use std::ops::Deref;

use minofall::Replay;
use minofall::app::Opening;
use minofall::app::draw::{Op, Table};
use minofall::app::input::Input;
use minofall::game::{Curve, Custom, Dealing, Finish, Preset, Scoring, SpinRule, State, TIME_LIMIT, Turning, Variant};
use minofall::t;
use minofall::text::{self, Text};

use crate::driver::{Any, COUNTDOWN, Driver, GUARD, Key, files_in};
use crate::modes::check_record;

fn open(driver: &mut Driver) {
    driver.open_mode(t!("mode-custom"));
}

#[test]
fn a_four_wide_well_has_hints_once_it_is_played_on_from_some_moment() {
    let gains_hint = |driver: &mut Driver| {
        driver.tap(&[Key::H]);
        driver.settle();
        driver.shows(Any("box-hint"))
    };
    let (mut driver, variant) = (Driver::new(), Variant::from(Custom::BUILT_IN[0].1));
    driver.app.open(Opening::Game { variant, seed: None, level: None, start: None });
    driver.wait(COUNTDOWN + 3000);
    assert!(driver.game().rules().four_wide && !gains_hint(&mut driver));
    driver.top_out();
    driver.tap(&[Key::T]);
    driver.wait(COUNTDOWN + 1000);
    assert!(gains_hint(&mut driver));
}

fn opened() -> Driver {
    let mut driver = Driver::new();
    open(&mut driver);
    driver
}

fn select(driver: &mut Driver, row: Text) {
    driver.send(Input::MouseMove(driver.place_of(row)));
}

fn take_set(driver: &mut Driver, name: impl Deref<Target = str>) {
    select(driver, t!("custom-set"));
    for _ in 0..10 {
        if driver.after(t!("custom-set")) != *name {
            driver.tap(&[Key::Right]);
        }
    }
    assert_eq!(driver.after(t!("custom-set")), *name);
}

fn save(driver: &mut Driver, name: &str) {
    driver.choose(t!("custom-save"));
    driver.write(name);
    driver.tap(&[Key::Enter]);
}

fn play(driver: &mut Driver) -> Custom {
    driver.choose(t!("custom-play"));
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
    select(&mut driver, t!("custom-set"));
    for _ in 0..21 {
        driver.tap(&[Key::Down, Key::Right]);
    }
    driver.tap(&[Key::Left]);
    select(&mut driver, t!("rule-previews"));
    driver.write("2");
    select(&mut driver, t!("rule-lock-delay"));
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
    select(&mut driver, t!("rule-level"));
    driver.write("21");
    driver.expect(t!("custom-past-limit", rule = t!("rule-level"), least = 0, most = 20, value = 21));
    driver.choose(t!("custom-play"));
    driver.choose(t!("custom-save"));
    assert!(driver.app.state() == State::Initialized && !driver.shows(t!("custom-name-title")));
    select(&mut driver, t!("rule-level"));
    driver.tap(&[Key::Left]);
    select(&mut driver, t!("rule-goal"));
    driver.tap(&[Key::Left]);
    driver.expect(t!("custom-nothing-to-dig"));
    driver.choose(t!("rule-starting-garbage"));
    assert_eq!(play(&mut driver).level, 20);
}

#[test]
fn a_built_in_set_goes_to_its_result_and_has_records_of_its_own() {
    let mut driver = opened();
    take_set(&mut driver, t!("set-bare-sprint"));
    play(&mut driver);
    assert!(![t!("box-hold"), t!("box-next"), t!("action-hold")].iter().any(|text| driver.shows(text)));
    driver.play_well(9, TIME_LIMIT);
    let home = driver.home.clone();
    check_record(driver, &t!("set-bare-sprint"), &t!("result-finished"));
    let mut driver = Driver::at(home);
    open(&mut driver);
    driver.expect(t!("ranked-by-time"));
    driver.expect(Any("best-result"));
    driver.choose(t!("rule-ghost"));
    driver.expect(t!("no-record-yet"));
}

#[test]
fn a_four_wide_well_is_no_danger_and_shows_its_best_combo() {
    let mut driver = opened();
    take_set(&mut driver, t!("set-four-wide"));
    play(&mut driver);
    assert_eq!((Table::danger(driver.game()), driver.after(t!("stat-best-combo")).as_str()), (0.0, "0"));
    driver.top_out();
    check_record(driver, &t!("set-four-wide"), &t!("result-game-over"));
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
    take_set(&mut driver, t!("set-invisible"));
    play(&mut driver);
    driver.tap(&[Key::Space]);
    driver.wait(500);
    assert_eq!(low_tiles(&driver), [0; 0]);
    driver.top_out();
    assert!(low_tiles(&driver).len() >= 4);
    driver.choose_more(t!("result-watch"));
    driver.tap(&[Key::Right, Key::Right]);
    assert!(low_tiles(&driver).len() >= 4 && low_tiles(&driver).iter().all(|&opacity| opacity < 100));
}

#[test]
fn a_set_is_kept_under_any_name_replaced_and_deleted() {
    let name = "../\"Mé\" m/..";
    let mut driver = opened();
    driver.choose(t!("rule-hold"));
    save(&mut driver, " invisible ");
    driver.expect(t!("custom-name-taken"));
    driver.tap(&[Key::M, Key::Space, Key::Escape]);
    assert!(!driver.app.settings().sound.muted);
    save(&mut driver, name);
    let mut driver = driver.restarted();
    let folders: Vec<_> = files_in(driver.home.path()).into_iter().filter(|path| path.is_dir()).collect();
    assert_eq!(folders, [driver.path("profile")]);
    open(&mut driver);
    assert_eq!(driver.after(t!("custom-set")), name);
    driver.choose(t!("rule-ghost"));
    take_set(&mut driver, t!("set-invisible"));
    take_set(&mut driver, t!("custom-not-saved"));
    save(&mut driver, name);
    take_set(&mut driver, t!("set-four-wide"));
    take_set(&mut driver, name);
    assert_eq!([t!("rule-hold"), t!("rule-ghost")].map(|rule| driver.after(rule)), [&*t!("off"); 2]);
    driver.choose(t!("custom-delete"));
    assert_eq!(driver.after(t!("custom-set")), *t!("custom-not-saved"));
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
    driver.expect(t!("store-newer", file = "rules.json", format = 2));
    open(&mut driver);
    save(&mut driver, "Mine");
    assert_eq!(fs::read_to_string(driver.close().path().join("rules.json")).unwrap(), newer);
}

#[test]
fn rules_that_differ_only_in_kicks_spins_attack_or_topping_out_are_spelled_out_differently() {
    let mut sets = [Custom::default(); 5];
    sets[1].rotation = Turning::SrsPlus;
    sets[2].spins = SpinRule::All;
    sets[3].attack = Preset::League;
    sets[4].top_out = Preset::League;
    let words = sets.map(|rules| text::custom(&rules));
    assert!((0..words.len()).all(|index| !words[..index].contains(&words[index])), "{words:?}");
}

#[test]
fn a_friend_plays_the_same_game_from_its_replay_and_keeps_its_rules() {
    let mut sender = opened();
    sender.choose(t!("rule-hold"));
    sender.choose(t!("rule-starting-garbage"));
    let rules = play(&mut sender);
    let opening = sender.game().position().clone();
    sender.top_out();
    let replay = Replay::from_bytes(sender.replays()[0].to_json().as_bytes()).unwrap();

    let mut friend = Driver::new().restarted();
    friend.app.open(Opening::Replay(Box::new(replay)));
    friend.expect(Text::list([t!("rules-no-goal"), t!("rules-starting-garbage", count = 1), t!("rules-no-hold")]));
    friend.tap(&[Key::G]);
    friend.wait(COUNTDOWN);
    assert_eq!((friend.game().position(), friend.timeline().setup().variant().custom()), (&opening, Some(rules)));
    friend.top_out();
    friend.expect(t!("ranked-by-nothing"));
    friend.tap(&[Key::Escape]);
    friend.wait(GUARD);
    friend.click(t!("shortcut-keep-the-rules"));
    save(&mut friend, "From a friend");
    let mut friend = friend.restarted();
    open(&mut friend);
    take_set(&mut friend, "From a friend");
    assert_eq!(play(&mut friend), rules);
}

#[test]
fn a_set_s_name_may_be_in_any_script() {
    for name in ["たろうの規則", "我的规则", "나의 규칙"] {
        let mut driver = opened();
        driver.choose(t!("rule-hold"));
        save(&mut driver, name);
        let mut driver = driver.restarted();
        open(&mut driver);
        assert_eq!(driver.after(t!("custom-set")), name);
    }
}

#[test]
fn with_large_text_the_rules_have_pages_and_open_on_the_first() {
    let mut driver = Driver::with_files(&[("settings.toml", b"[display]\ntext_size = 150")]);
    open(&mut driver);
    assert!(driver.shows(t!("rule-goal")) && !driver.shows(t!("rule-four-wide")));
    (0..9).for_each(|_| driver.send(Input::Scroll(1)));
    driver.choose(t!("rule-four-wide"));
    assert!(play(&mut driver).four_wide);
}
