//! Nothing is lost: damaged and newer files, a full disk, an unwritable folder, two windows.

use std::fs;
use std::io::{self, Write};

use crate::finding::Any;
use minofall::store;
use minofall::t;
use minofall::text::Text;

use crate::driver::{Driver, Key, files_in, finished_game};
use crate::fixtures::of_format;

fn play_a_game(driver: &mut Driver) {
    driver.start(t!("mode-ultra"));
    driver.top_out();
    driver.settle();
}

fn games_listed(mut driver: Driver) -> String {
    driver.choose(t!("title-your-games"));
    driver.click(t!("library-progress"));
    driver.after(t!("total-games"))
}

#[test]
fn a_damaged_file_is_set_aside_and_reported() {
    let junk = b"{\"format\": 1, \"entr\x00\xff";
    for name in ["records.json", "finesse.json", "replays/old.minofall", "suspended/old.journal"] {
        let earlier = format!("{name}.damaged-1");
        let mut driver = Driver::with_files(&[(name, junk), (&earlier, b"earlier")]);
        driver.expect(format!("{} is damaged", name.rsplit('/').next().unwrap()));
        play_a_game(&mut driver);
        let driver = driver.restarted();
        assert_eq!(fs::read(driver.path(&format!("{name}.damaged-2"))).unwrap(), junk, "{name}");
        assert_eq!(fs::read(driver.path(&earlier)).unwrap(), b"earlier");
        assert!(!driver.shows("damaged"));
    }
}

#[test]
fn a_broken_line_costs_the_settings_only_that_line() {
    let driver = Driver::with_files(&[("settings.toml", b"[handling]\ndas_ms = = 3\narr_ms = 7\n")]);
    driver.expect(Any("settings-file-slip"));
    assert_eq!(driver.app.settings().handling.arr_ms, 7);
}

#[test]
fn a_file_of_a_newer_format_is_named_and_never_overwritten() {
    let json: &[u8] = b"{\"format\": 4, \"mode\": \"other\", \"inputs\": []}\n";
    let toml: &[u8] = b"format = 3\n";
    for (name, bytes) in [
        ("settings.toml", toml),
        ("records.json", json),
        ("replays/new.minofall", json),
        ("suspended/new.journal", b"{\"format\": 4}\n"),
    ] {
        let mut driver = Driver::with_files(&[(name, bytes)]);
        driver.expect(Any("store-newer"));
        play_a_game(&mut driver);
        assert_eq!(fs::read(driver.close().path().join(name)).unwrap(), bytes, "{name}");
    }
}

#[test]
fn records_are_rebuilt_from_the_replays() {
    let mut driver = Driver::with_files(&[("replays/a.minofall", &finished_game(1, 3))]);
    play_a_game(&mut driver);
    let summaries =
        |driver: &Driver| driver.app.profile().records.all().iter().map(|record| record.summary).collect::<Vec<_>>();
    let (records, home) = (summaries(&driver), driver.close());
    fs::remove_dir_all(home.path().join("records")).unwrap();
    assert_eq!((records.len(), summaries(&Driver::at(home))), (2, records));
}

#[test]
fn an_unwritable_folder_shows_a_notice_and_the_game_is_saved_once_it_can_be() {
    // A file in the folder's place stops even a user whom permissions don't.
    let mut driver = Driver::with_files(&[("replays", b"")]);
    play_a_game(&mut driver);
    driver.expect(Any("store-cannot-save"));
    driver.tap(&[Key::Escape]);
    driver.expect(t!("two-items", first = t!("mode-ultra"), second = t!("best-result", result = "")));
    fs::remove_file(driver.path("replays")).unwrap();
    assert_eq!(driver.restarted().replays().len(), 1);
}

#[test]
fn a_write_that_fails_halfway_leaves_the_old_file() {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("records.json");
    fs::write(&path, "old").unwrap();
    let error = store::replace(&path, |file| file.write_all(b"ne").and(Err(io::ErrorKind::StorageFull.into())));
    assert_eq!(Text::from(error.unwrap_err()), t!("store-disk-full"));
    assert_eq!((fs::read_to_string(&path).unwrap().as_str(), files_in(home.path()).len()), ("old", 1));
}

#[test]
fn whichever_files_a_lack_of_room_stops_it_is_one_notice() {
    let full = || io::ErrorKind::StorageFull.into();
    let journal = store::StoreError::Write { path: "a.journal".into(), cause: full() };
    let progress = store::StoreError::Log { folder: "profile".into(), cause: full() };
    assert_eq!([journal, progress].map(Text::from), [t!("store-disk-full"), t!("store-disk-full")]);
}

#[test]
fn a_first_start_leaves_settings_to_edit_and_a_later_one_sweeps_up_after_a_kill() {
    let home = Driver::with_files(&[(".saving-old", b"{"), (".saving-new", b"{")]).close();
    assert!(fs::read_to_string(home.path().join("settings.toml")).unwrap().contains("[handling]"));
    let old = fs::File::options().write(true).open(home.path().join(".saving-old")).unwrap();
    old.set_modified(std::time::UNIX_EPOCH).unwrap();
    drop(old);
    let driver = Driver::at(home);
    assert_eq!([".saving-old", ".saving-new"].map(|name| driver.path(name).exists()), [false, true]);
}

#[test]
fn two_windows_keep_both_their_results_and_settings() {
    let mut first = Driver::new();
    first.start(t!("mode-ultra"));
    first.wait(2000);
    first.settle();
    let mut second = Driver::at(first.home.clone());
    assert!(!second.shows(t!("title-continue")), "the first window still has its game");
    second.start(t!("mode-ultra"));
    first.tap(&[Key::M]);
    second.app.settings_mut().handling.das_ms = 80;
    first.top_out();
    second.top_out();
    first.close();
    let third = second.restarted();
    assert_eq!((third.app.settings().sound.muted, third.app.settings().handling.das_ms), (true, 80));
    assert_eq!(games_listed(third), "2");
}

#[test]
fn a_name_in_the_records_never_leads_out_of_the_replays() {
    let records =
        fs::read_to_string(of_format(1, "home/records.json")).unwrap().replacen("\"name\":\"", "\"name\":\"../", 1);
    let driver = Driver::with_files(&[("records.json", records.as_bytes())]);
    driver.expect(Any("store-damaged"));
    assert_eq!(driver.app.profile().records.all().len(), 8);
}

#[test]
fn a_setting_that_could_not_be_saved_is_saved_later() {
    let mut driver = Driver::new();
    let lock = driver.path(".settings.toml.lock");
    fs::remove_file(&lock).and_then(|()| fs::create_dir(&lock)).unwrap();
    driver.app.settings_mut().handling.das_ms = 110;
    driver.wait(1000);
    driver.settle();
    driver.expect(t!("store-cannot-save", file = "settings.toml"));
    fs::remove_dir(&lock).unwrap();
    assert_eq!(driver.restarted().app.settings().handling.das_ms, 110);
}
