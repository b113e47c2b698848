//! The list of modes, and what is remembered of it.

use std::fs;

use minofall::app::draw::vec2;
use minofall::engine::{CpuLevel, CpuSetup};
use minofall::game::{Length, Mode, Verdict};
use minofall::history::Replay;
use minofall::t;
use minofall::text::{self, Decimal};
use serde_json::json;

use crate::driver::{Driver, Key};

fn mode_after(keys: &[Key]) -> Mode {
    let mut driver = Driver::new();
    driver.choose(t!("title-modes"));
    driver.tap(keys);
    driver.tap(&[Key::Enter]);
    driver.pass_ladder();
    driver.timeline().setup().mode
}

fn leave(driver: &mut Driver) {
    driver.tap(&[Key::Escape]);
    driver.choose(t!("main-menu"));
}

#[test]
fn the_arrows_go_through_the_cards_and_enter_plays() {
    use Key::{Down, Left, Right, Up};
    assert_eq!(mode_after(&[]), Mode::Classic);
    assert_eq!(mode_after(&[Down, Right]), Mode::Dig);
    assert_eq!(mode_after(&[Down, Down, Down, Right]), Mode::Survival);
    assert_eq!(mode_after(&[Down, Down, Down, Down, Left, Up]), Mode::Versus);
    assert_eq!(mode_after(&[Left, Left, Down]), Mode::Zen);
    assert_eq!(mode_after(&[Right, Up]), Mode::Shortris);
}

#[test]
fn options_are_set_by_key_or_click_and_play_starts_the_same_again() {
    let mut driver = Driver::new();
    driver.choose(t!("title-modes"));
    driver.click_at(driver.place_of(t!("count-lines", count = 40)) + vec2(-50.0, 0.0));
    driver.expect(t!("about-sprint", count = 20));
    driver.tap(&[
        Key::Left,
        Key::Down,
        Key::Tab,
        Key::Right,
        Key::Tab,
        Key::Right,
        Key::Right,
        Key::Escape,
        Key::Enter,
    ]);
    let mut driver = driver.restarted();
    assert_eq!(driver.after(t!("title-play")), *t!("mode-endless", mode = t!("mode-marathon")));
    driver.choose(t!("title-play"));
    assert_eq!((driver.timeline().setup().variant().length(), driver.game().level()), (Some(Length::Endless), 3));
    leave(&mut driver);
    driver.start(t!("mode-sprint"));
    assert_eq!(driver.after(t!("stat-lines-left")), "20");
}

#[test]
fn two_players_have_a_card_and_the_cpu_keeps_its_level() {
    let mut driver = Driver::new();
    driver.choose(t!("title-modes"));
    driver.tap(&[Key::Left, Key::Tab, Key::Right, Key::Right]);
    driver.choose(t!("two-players"));
    driver.tap(&[Key::Enter, Key::Enter]);
    driver.expect(t!("player-number", number = 2));
    let mut driver = driver.restarted();
    assert_eq!(driver.after(t!("title-play")), *t!("two-players"));
    driver.choose(t!("title-play"));
    driver.choose(t!("ready-start-now"));
    driver.expect(t!("player-number", number = 2));
    leave(&mut driver);
    driver.start(t!("mode-versus"));
    assert_eq!(driver.timeline().notes.cpu_level, Some(3));
}

#[test]
fn the_settings_name_the_last_mode_whichever_it_is() {
    let mut driver = Driver::new();
    driver.start(t!("mode-survival"));
    let home = driver.close();
    assert!(fs::read_to_string(home.path().join("settings.toml")).unwrap().contains("mode = \"survival\""));
    assert!(Driver::at(home).after(t!("title-play")).starts_with(&*t!("mode-survival")));
}

#[test]
fn a_mode_that_is_put_in_the_settings_later_is_the_one_that_play_starts() {
    let mut driver = Driver::new();
    driver.start(t!("mode-master"));
    let home = driver.close();
    fs::write(home.path().join("settings.toml"), "game.mode = 'zen'").unwrap();
    assert_eq!(Driver::at(home).after(t!("title-play")), *t!("mode-zen"));
}

#[test]
fn options_that_can_not_be_are_as_at_first() {
    let file = br#"{"format": 1, "entries": {"sprint": 7, "retro_level": 99, "last": 3, "custom": {"level": "x"}}}"#;
    let mut driver = Driver::with_files(&[("modes.json", file)]);
    driver.choose(t!("title-modes"));
    [t!("count-lines", count = 40), t!("level-number", level = 29), t!("set-plain")]
        .iter()
        .for_each(|text| driver.expect(text));
}

#[test]
fn with_large_text_each_group_has_a_tab_that_the_arrows_or_a_click_open() {
    let mut driver = Driver::with_files(&[("settings.toml", b"[display]\ntext_size = 150")]);
    driver.choose(t!("title-modes"));
    assert!(driver.shows(t!("mode-ultra")) && !driver.shows(t!("mode-sprint")));
    driver.click(t!("modes-against-a-rival"));
    driver.expect(t!("two-players"));
    driver.tap(&[Key::Right, Key::Right, Key::Down, Key::Enter]);
    assert_eq!(driver.timeline().setup().mode, Mode::Dig);
}

#[test]
fn the_cpu_s_pace_is_set_apart_from_its_level_and_is_kept_with_the_game() {
    let mut driver = Driver::new();
    driver.choose(t!("title-modes"));
    driver.tap(&[Key::Left, Key::Tab, Key::Right, Key::Tab, Key::Tab]);
    driver.expect(t!("modes-speed", speed = Decimal(0.4, 1)));
    driver.tap(&[Key::Left, Key::Right]);
    assert_eq!(driver.app.settings().game.cpu().pace(), None);
    driver.tap(&[Key::Right, Key::Right, Key::Right]);
    driver.expect(t!("modes-speed", speed = Decimal(1.0, 1)));
    driver.tap(&[Key::Enter, Key::Enter]);
    driver.expect(text::cpu(2, Some(60)));
    let notes = Replay::from_bytes(driver.timeline().to_replay().to_json().as_bytes()).unwrap().notes;
    assert_eq!((notes.cpu_level, notes.cpu_pace), (Some(2), Some(60)));
    assert!(fs::read_to_string(driver.close().path().join("settings.toml")).unwrap().contains("per_minute = 60"));
}

#[test]
fn a_win_at_another_pace_is_not_that_level_s() {
    let won = |pace: Option<u16>| {
        let drops = (0..60).flat_map(|drop| [json!([drop * 200, "+hard_drop"]), json!([drop * 200, "-hard_drop"])]);
        let game = json!({"format": 2, "mode": "versus", "seed": pace, "cpu_level": 2, "cpu_pieces_per_minute": pace,
            "deciding_round": true, "inputs": [], "opponent": {"inputs": drops.collect::<Vec<_>>()}});
        game.to_string()
    };
    let [own, slow, slower] = [None, Some(12), Some(6)].map(won);
    let files = [("replays/a.minofall", own), ("replays/b.minofall", slow), ("replays/c.minofall", slower)];
    let mut driver = Driver::with_files(&files.each_ref().map(|(name, game)| (*name, game.as_bytes())));
    driver.settle();
    let wins = [None, Some(12), Some(60)].map(|pace| {
        let cpu = CpuSetup::new(CpuLevel::new(2).unwrap(), pace);
        driver.app.profile().records.matches(Mode::Versus.into(), cpu, Verdict::Win)
    });
    assert_eq!(wins, [1, 1, 0]);
}

#[test]
fn the_strongest_cpu_at_another_pace_fits_its_card_and_its_table() {
    crate::fit::in_each_trial(Driver::new, |driver, look| {
        driver.choose(t!("title-modes"));
        driver.tap(&[&[Key::Left, Key::Tab][..], &[Key::Right; 12], &[Key::Tab, Key::Tab, Key::Left]].concat());
        look(driver);
        driver.tap(&[Key::Enter, Key::Enter]);
        driver.expect(text::cpu(13, Some(270)));
        look(driver);
    });
}
