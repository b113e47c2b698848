//! Games from TETR.IO: from a dropped file to its rounds, the viewer, a review, a card and the charts.

#[path = "../tetrio/maker.rs"]
mod maker;

use std::fs;
use std::path::PathBuf;
use std::sync::LazyLock;

use minofall::app::Request;
use minofall::formats::fumen;
use minofall::game::{Mode, Preset, Ruleset, Shape, Side, State};
use minofall::store::local_date;
use minofall::t;
use serde_json::{Value, json};

use self::maker::{Script, current_solo, three_rounds};
use crate::driver::{Any, Driver, Key, finished_game};
use crate::fit;

/// Ana loses it by one round to two. She places 40, 14 and 12 pieces.
pub static MATCH: LazyLock<Value> = LazyLock::new(|| three_rounds(["ana", "bo"]));

fn saved(driver: &Driver, name: &str, contents: impl ToString) -> PathBuf {
    let path = driver.path("downloads").join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, contents.to_string()).unwrap();
    path
}

fn drop_files(driver: &mut Driver, files: &[PathBuf]) {
    driver.app.take_dropped(files.into());
    driver.settle();
}

/// At the rounds of the match, as this player.
fn opened(mut driver: Driver, file: &Value, name: &str) -> Driver {
    let path = saved(&driver, "match.ttrm", file);
    drop_files(&mut driver, &[path]);
    driver.expect(t!("own-name-question"));
    driver.choose(name);
    driver.settle();
    driver
}

/// The same match against another name.
fn against(name: &str) -> String {
    MATCH.to_string().replace("\"bo\"", &format!("\"{name}\""))
}

fn differing() -> Value {
    let mut file = MATCH.clone();
    file["replay"]["rounds"][0][0]["replay"]["results"]["stats"]["score"] = json!(1);
    file
}

fn copied(driver: &mut Driver) -> Vec<fumen::Page> {
    let copy = driver.app.take_requests().into_iter().find_map(|request| match request {
        Request::Copy(text) => Some(text),
        _ => None,
    });
    fumen::decode(&copy.unwrap()).unwrap()
}

#[test]
fn the_name_is_asked_for_once_and_puts_its_side_first() {
    let mut driver = opened(Driver::new(), &MATCH, "bo");
    driver.expect("2 – 1");
    driver.expect(t!("own-name-is", name = "bo"));
    driver.choose(Any("own-name-is"));
    driver.choose("ana");
    driver.expect("1 – 2");

    let mut driver = driver.restarted();
    let other = saved(&driver, "other.ttrm", against("cy"));
    drop_files(&mut driver, &[other]);
    driver.expect(t!("own-name-is", name = "ana"));
    assert_eq!(driver.app.profile().records.imports().own_games().len(), 6);
    driver.tap(&[Key::Escape]);
    driver.expect(t!("library-title"));
}

#[test]
fn a_round_is_watched_copied_and_played_on_with_the_pieces_that_came() {
    let mut driver = opened(Driver::new(), &MATCH, "ana");
    let played = maker::read(&MATCH).rounds[1][1].play();
    driver.tap(&[Key::Down, Key::Enter]);
    driver.expect("ana – bo");
    driver.expect(t!("imported-match-round", round = 2));
    driver.wait(5000);
    driver.expect("0:05 / 0:09");
    driver.tap(&[Key::Tab]);
    assert_eq!(copied(&mut driver).len(), 14);

    driver.tap(&[Key::Home]);
    driver.tap(&[Key::Right; 4]);
    driver.tap(&[Key::Left, Key::T]);
    let (game, variant) = (driver.game(), driver.timeline().setup().variant());
    assert_eq!((variant.mode(), variant.preset()), (Mode::Practice, Preset::League));
    let fourth = maker::read(&MATCH).play().unwrap().rounds[1].record().turns(Side::Player).nth(3).unwrap();
    assert_eq!(game.matrix(), fourth.position.matrix());
    assert_eq!(Shape::letters(game.dealt_ahead()), Shape::letters(played.shapes[3..].iter().copied()));
}

#[test]
fn swapping_sides_gives_the_other_player_s_game() {
    let mut driver = opened(Driver::new(), &MATCH, "ana");
    driver.tap(&[Key::Down, Key::Enter]);
    driver.click(t!("viewer-swap-sides"));
    driver.expect("bo – ana");
    driver.tap(&[Key::Tab]);
    assert_eq!(copied(&mut driver).len(), 20);
}

#[test]
fn either_side_is_reviewed_retried_and_played_on_under_its_own_rules() {
    let record = maker::read(&MATCH).play().unwrap().rounds[1].record();
    let mut driver = opened(Driver::new(), &MATCH, "ana");
    driver.tap(&[Key::Down, Key::F2, Key::Tab]);
    driver.settle();
    driver.expect(t!("review-they-played", name = "bo"));
    driver.tap(&[Key::End, Key::Enter]);
    let last = record.turns(Side::Opponent).last().unwrap();
    assert_eq!((driver.game().matrix(), driver.game().rules().ruleset), (last.position.matrix(), Ruleset::LEAGUE));
    driver.tap(&[Key::Escape, Key::T]);
    assert_eq!(driver.timeline().setup().variant().preset(), Preset::League);
    assert_eq!(driver.game().dealt_ahead(), record.game_at(&last).dealt_ahead());
}

#[test]
fn a_match_that_has_just_been_imported_gives_cards_however_old_it_is() {
    let mut driver = opened(Driver::coached(&[]), &MATCH, "ana");
    assert!(driver.saved().cards_due > 0);
    // The home's date is that of the next start, a day later.
    let (played, today) =
        (maker::read(&MATCH).date.map(local_date), local_date(driver.home.epoch()).yesterday().unwrap());
    assert_ne!(played, Some(today));
    for card in driver.restarted().learning().cards.all().values() {
        assert_eq!((Some(card.made), card.imported), (played, Some(today)));
    }
}

#[test]
fn a_match_that_a_command_imported_gives_cards_too() {
    let file = MATCH.to_string();
    let mut driver = Driver::coached(&[("imports/match.ttrm", file.as_bytes())]);
    driver.choose(t!("title-your-games"));
    driver.click(t!("library-imported"));
    driver.settle();
    driver.choose("ana");
    assert!(driver.saved().cards_due > 0);
}

#[test]
fn the_charts_open_on_the_imported_games_and_the_list_has_the_whole_match_s_pace() {
    let mut driver = opened(Driver::new(), &MATCH, "ana").restarted();
    driver.choose(t!("title-your-games"));
    driver.click(t!("library-progress"));
    driver.expect(t!("library-count-games", count = 3));
    driver.click(t!("library-imported"));
    let rounds = maker::read(&MATCH).play().unwrap().rounds;
    let time: f32 = rounds.iter().map(|round| round.sides[0].played.time as f32 / 1000.0).sum();
    let pieces: f32 = rounds.iter().map(|round| round.sides[0].played.totals.pieces as f32).sum();
    driver.expect(minofall::text::decimal(pieces / time, 2));
}

#[test]
fn a_side_that_differs_is_said_to_and_is_no_game_of_the_player_s() {
    let mut driver = opened(Driver::new(), &differing(), "ana");
    driver.expect(t!("imported-differs-why"));
    assert_eq!(driver.app.profile().records.imports().own_games().len(), 2);
    driver.tap(&[Key::Enter]);
    driver.expect(t!("imported-differs"));
    driver.tap(&[Key::F2]);
    driver.settle();
    driver.expect(t!("import-side-differs"));
}

#[test]
fn own_rounds_are_reviewed_and_charted_and_are_never_records() {
    let mut driver = opened(Driver::coached(&[("settings.toml", b"game.mode = 'versus'")]), &MATCH, "ana").restarted();
    let records = &driver.app.profile().records;
    assert!(records.imports().own_games().iter().all(|game| records.accuracy(&game.name).is_some()));
    assert!(records.all().is_empty());
    driver.choose(t!("title-your-games"));
    driver.click(t!("library-progress"));
    driver.expect(t!("library-count-games", count = 3));
    driver.expect(t!("chart-attack-a-minute"));
    driver.choose(t!("library-from-anywhere"));
    driver.expect(t!("library-count-games", count = 0));
}

#[test]
fn settings_offers_the_handling_of_the_player_s_own_side() {
    let handling = json!({"handling": {"das": 6.5, "arr": 0, "dcd": 1, "sdf": 41, "safelock": false, "irs": "hold"}});
    let round = [Script::new("bo").tap(" "), Script::new("ana").with(handling).tap(" ").ending("topout")];
    let at_handling = |mut driver: Driver| {
        driver.choose(t!("title-settings"));
        driver.tap(&[Key::Tab, Key::Up, Key::Up, Key::Up]);
        driver
    };
    assert!(!at_handling(Driver::new()).shows(t!("import-handling")));
    let mut driver = at_handling(opened(Driver::new(), &maker::current_match(&[round]), "ana").restarted());
    driver.choose(t!("import-handling"));
    driver.expect(t!("import-handling-taken"));
    let taken = driver.app.settings().handling;
    let numbers = [taken.das_ms, taken.arr_ms, taken.das_cut_ms, taken.rotation_cut_ms, taken.soft_drop_factor];
    assert_eq!((numbers, taken.misdrop_guard_ms), ([108, 0, 17, 17, 0], 0));
    assert_eq!([taken.initial_rotation, taken.initial_hold, taken.das_cancel], [true, false, false]);
}

#[test]
fn a_folder_is_chosen_and_imported_with_each_refusal_named_and_a_game_is_deleted() {
    let mut driver = Driver::new();
    let refused = current_solo("custom", &Script::new("ana")).to_string().replace("\"seed\"", "\"stock\":3,\"seed\"");
    for (name, text) in
        [("a.ttrm", against("bo")), ("b.ttrm", against("bo")), ("c.ttrm", against("cy")), ("d.ttr", refused)]
    {
        saved(&driver, name, text);
    }
    driver.choose(t!("title-your-games"));
    driver.click(t!("library-imported"));
    driver.choose(t!("library-import"));
    driver.settle();
    assert!(!driver.shows(t!("import-folder-up")));
    driver.choose("downloads");
    driver.settle();
    driver.choose(t!("import-whole-folder", count = 4));
    driver.settle();
    assert_eq!(
        [t!("import-added"), t!("import-known"), t!("import-failed")].map(|name| driver.after(name)),
        ["2", "1", "1"]
    );
    assert_eq!(driver.after("d.ttr"), *t!("import-unsupported", option = "stock"));
    driver.choose(t!("import-show-games"));
    driver.tap(&[Key::Enter]);
    driver.expect(t!("own-name-is", name = "ana"));

    driver.send(minofall::app::input::Input::MouseMove(driver.place_of("ana – cy")));
    driver.tap(&[Key::Delete]);
    driver.click(t!("library-delete-it"));
    assert!(driver.shows("ana – bo") && !driver.shows("ana – cy"));
    driver.tap(&[Key::Escape]);
    driver.expect(t!("title-quit"));
    assert_eq!(driver.restarted().saved().games_imported, 1);
}

#[test]
fn a_drop_leaves_a_game_running_and_opens_a_replay_of_ours_otherwise() {
    let mut driver = Driver::playing(Mode::Sprint, 1);
    let file = saved(&driver, "match.ttrm", &*MATCH);
    drop_files(&mut driver, &[file]);
    driver.expect(t!("drop-import-in-game"));
    assert_eq!((driver.app.state(), driver.app.profile().records.imports().all().len()), (State::Playing, 1));

    let mut driver = Driver::new();
    let replay = saved(&driver, "friend.minofall", String::from_utf8(finished_game(1, 3)).unwrap());
    drop_files(&mut driver, &[replay]);
    driver.expect(t!("viewer-copy-position"));
}

#[test]
fn one_escape_leaves_the_import_however_often_files_were_dropped_on_it() {
    let mut driver = Driver::new();
    for name in ["a.ttr", "b.ttr"] {
        let file = saved(&driver, name, "nonsense");
        drop_files(&mut driver, &[file]);
        assert_eq!(driver.after(name), *t!("import-no-json"));
    }
    let replay = saved(&driver, "friend.minofall", String::from_utf8(finished_game(1, 3)).unwrap());
    drop_files(&mut driver, &[replay]);
    driver.tap(&[Key::Escape]);
    driver.expect("b.ttr");
    driver.tap(&[Key::Escape]);
    driver.expect(t!("title-quit"));
}

#[test]
fn a_file_that_is_copied_in_by_hand_counts_once_and_a_damaged_one_is_set_aside() {
    let file = MATCH.to_string();
    let files = [("imports/a.ttrm", file.as_bytes()), ("imports/b.ttrm", file.as_bytes()), ("imports/c.ttr", b"{")];
    let driver = Driver::with_files(&files).restarted();
    assert_eq!(driver.app.profile().records.imports().all().len(), 1);
    assert!(driver.path("imports/c.ttr.damaged-1").exists());
}

#[test]
fn a_player_is_known_by_a_name_that_is_too_long_to_be_shown_whole() {
    let sprint = current_solo("40l", &Script::new("a_very_long_name").stack(12).ending("clear"));
    let record = maker::read(&sprint).play().unwrap().rounds[0].record();
    assert!(!record.is_own(Side::Player));
    assert!(record.seen_by(|name| name == "a_very_long_name").is_own(Side::Player));
}

#[test]
fn the_screens_of_imports_fit() {
    let sprint = current_solo("40l", &Script::new("a_very_long_name").stack(12).ending("clear"));
    let long = differing().to_string().replace("\"bo\"", "\"WWWWWWWWWWWWWWWW\"");
    let start = || Driver::with_files(&[("settings.toml", b"game.mode = 'versus'")]);
    fit::in_each_trial(start, |driver, look| {
        let mut look_after = |driver: &mut Driver, keys: &[Key]| {
            driver.tap(keys);
            driver.settle();
            look(driver);
        };
        let files = [saved(driver, "a.ttrm", &long), saved(driver, "b.ttr", &sprint), saved(driver, "c.ttr", "{")];
        driver.choose(t!("title-your-games"));
        look_after(driver, &[Key::Tab; 3]);
        look_after(driver, &[Key::Down, Key::Enter]);
        driver.tap(&[Key::Escape]);
        drop_files(driver, &files);
        look_after(driver, &[]);
        look_after(driver, &[Key::Enter]);
        driver.choose("WWWWWWWWWWWWWWWW");
        look_after(driver, &[]);
        for row in [&[Key::Up][..], &[Key::Up]] {
            look_after(driver, &[row, &[Key::Delete]].concat());
            look_after(driver, &[Key::Escape, Key::Enter]);
            look_after(driver, &[Key::Enter, Key::End]);
            driver.tap(&[Key::Escape; 2]);
        }
        look_after(driver, &[Key::Tab; 3]);
        driver.tap(&[Key::Up]);
        (0..6).for_each(|_| look_after(driver, &[Key::Right]));
        driver.tap(&[Key::Escape; 2]);
        driver.choose(t!("title-settings"));
        look_after(driver, &[Key::Tab, Key::Up, Key::Up, Key::Up]);
        look_after(driver, &[Key::Enter]);
    });
}
