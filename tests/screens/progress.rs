//! Ways in which progress could be lost, and is not: a synced folder, damage, two windows, a full disk, a wrong clock.

use std::fs;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use jiff::ToSpan;
use minofall::game::Mode;
use minofall::learn::puzzles::PuzzleEvent;
use minofall::learn::{Card, Facing, Guide, Recall};
use minofall::store::{Change, local_date};
use minofall::t;

use crate::coaching::{coached, games_from, play_sloppily};
use crate::driver::Any;
use crate::driver::{COUNTDOWN, Driver, Home, Key, copy_folder, files_in, finished_game};
use crate::fixtures::{json, of_format};
use crate::puzzles::{at_puzzles, solve};

pub fn save(driver: &mut Driver, change: Change) {
    let now = driver.home.epoch();
    driver.app.profile_mut().save(change, now);
}

/// Takes a hint at so many rated puzzles, from the title and back to it.
pub fn miss_puzzles(driver: &mut Driver, count: usize) {
    driver.choose(t!("title-learn"));
    driver.choose(t!("learn-puzzles"));
    driver.choose(t!("puzzles-rated"));
    for _ in 0..count {
        driver.tap(&[Key::H]);
        driver.click(t!("exercise-next"));
    }
    driver.tap(&[Key::Escape; 3]);
}

pub fn card() -> Card {
    let cards = json(of_format(2, "home/cards.json"));
    serde_json::from_value(cards["entries"].as_object().unwrap().values().next().unwrap().clone()).unwrap()
}

pub fn miss_card(driver: &mut Driver, name: &str) {
    let card = driver.learning().cards.all().get(name).cloned().unwrap_or_else(card);
    let day = local_date(driver.home.epoch());
    save(driver, Change::CardTried { name: name.into(), card, recall: Recall::Missed, day });
}

pub fn build_opener(driver: &mut Driver) {
    save(
        driver,
        Change::OpenerTried { opener: "TKI".into(), facing: Facing::AsDrawn, guide: Guide::Full, clean: true },
    );
}

pub fn openers_built(driver: &Driver) -> u32 {
    driver.learning().openers.values().map(|mastery| mastery.done).sum()
}

/// Plays on in the game on the table, or else in the suspended one.
fn place(driver: &mut Driver, keys: &[Key]) {
    if driver.app.timeline().is_none() {
        driver.choose(t!("title-continue"));
        driver.wait(COUNTDOWN);
    }
    for &key in keys {
        driver.tap(&[key, key, Key::Space]);
        driver.wait(4000);
    }
}

fn finish(mut driver: Driver) -> Rc<Home> {
    driver.tap(&[Key::Escape]);
    driver.choose(t!("pause-finish"));
    driver.close()
}

fn pieces(driver: &Driver) -> Vec<u32> {
    let mut pieces: Vec<_> = driver.app.profile().records.all().iter().map(|game| game.summary.tally.pieces).collect();
    pieces.sort();
    pieces
}

/// A game of Zen that was suspended after three pieces.
fn suspended() -> Rc<Home> {
    let mut driver = Driver::playing(Mode::Zen, 1);
    place(&mut driver, &[Key::Left, Key::Right, Key::Left]);
    driver.close()
}

fn only_file(folder: &Path) -> PathBuf {
    let [file] = &files_in(folder)[..] else { panic!("not one file in {folder:?}") };
    file.clone()
}

#[test]
fn a_suspended_game_outlives_a_shorter_replay_of_its_name() {
    let (home, mut short) = (suspended(), Driver::at(suspended()));
    short.start(t!("mode-classic"));
    let replay = short.replays().remove(0).to_json();
    let mut driver = Driver::at(home);
    place(&mut driver, &[Key::Right; 2]);
    let home = driver.close();
    let name = only_file(&home.path().join("suspended")).with_extension("minofall");
    fs::create_dir(home.path().join("replays")).unwrap();
    fs::write(home.path().join("replays").join(name.file_name().unwrap()), replay).unwrap();

    let mut driver = Driver::at(home);
    place(&mut driver, &[Key::Left]);
    assert_eq!(pieces(&Driver::at(finish(driver))), [3, 6]);
}

#[test]
fn a_game_that_two_copies_go_on_with_is_kept_both_ways_and_its_stale_journal_is_not_continued() {
    let (start, ways) = (suspended(), [&[Key::Left][..], &[Key::Right; 2]]);
    let [one, other] = ways.map(|keys| {
        let mut driver = Driver::at(start.copy());
        place(&mut driver, keys);
        finish(driver)
    });
    [other, start].iter().for_each(|from| copy_folder(from.path(), one.path()));
    let mut driver = Driver::at(one);
    assert_eq!((pieces(&driver), driver.replays().len(), driver.shows(t!("title-continue"))), (vec![4, 5], 2, false));
}

#[test]
fn a_record_follows_a_longer_replay_in_its_file_and_outlives_a_shorter_one() {
    let shorter = String::from_utf8(finished_game(1, 3)).unwrap().replace("120000", "350");
    let home = Driver::with_files(&[("replays/a.minofall", shorter.as_bytes())]).close();
    fs::write(home.path().join("replays/a.minofall"), finished_game(1, 5)).unwrap();
    let driver = Driver::at(home);
    let longer = driver.app.profile().records.all()[0].summary;
    assert_eq!((driver.app.profile().records.all().len(), longer.tally.keys), (1, 5));
    fs::write(driver.path("replays/a.minofall"), finished_game(2, 1)).unwrap();
    let driver = driver.restarted().restarted();
    let records = driver.app.profile().records.all();
    assert_eq!((records.len(), records[0].summary, records[1].summary.tally.keys), (2, longer, 1));
}

#[test]
fn a_sync_that_puts_older_files_back_under_an_open_window_costs_nothing() {
    for more in [0, 1] {
        let mut driver = Driver::new();
        miss_puzzles(&mut driver, 2);
        driver.settle();
        let older = driver.home.copy();
        miss_puzzles(&mut driver, 5);
        driver.settle();
        fs::remove_dir_all(driver.path("profile")).unwrap();
        copy_folder(older.path(), driver.home.path());
        miss_puzzles(&mut driver, more);
        assert_eq!(driver.close().totals().0.puzzle_attempts, 7 + more);
    }
}

#[test]
fn a_conflict_copy_is_one_more_file() {
    let mut driver = Driver::new();
    miss_puzzles(&mut driver, 2);
    let home = driver.close();
    let log = only_file(&home.path().join("profile"));
    fs::copy(&log, log.with_file_name("a (conflicted copy).jsonl")).unwrap();
    assert_eq!(home.totals().0.puzzle_attempts, 2);
    fs::remove_file(log).unwrap();
    assert_eq!(home.totals().0.puzzle_attempts, 2);
}

#[test]
fn a_damaged_line_is_named_once_and_costs_only_its_entry() {
    let mut driver = Driver::new();
    miss_puzzles(&mut driver, 4);
    let home = driver.close();
    let log = only_file(&home.path().join("profile"));
    let damaged = fs::read_to_string(&log).unwrap().replacen("\"solved\":false", "\"solved\":true", 1);
    fs::write(&log, &damaged).unwrap();
    let driver = Driver::at(home);
    driver.expect(".jsonl is damaged");
    let mut driver = driver.restarted();
    assert_eq!((driver.saved().puzzle_attempts, driver.shows("damaged")), (3, false));
    assert_eq!(fs::read_to_string(log.with_extension("jsonl.damaged-1")).unwrap(), damaged);
}

#[test]
fn two_windows_tries_at_one_card_or_opener_all_count_and_neither_drops_what_the_other_has_scheduled() {
    let mut first = Driver::new();
    ["a", "b"].into_iter().for_each(|name| save(&mut first, Change::CardMade { name: name.into(), card: card() }));
    first.settle();
    let mut second = Driver::at(first.home.clone());
    for driver in [&mut first, &mut second] {
        miss_card(driver, "a");
        build_opener(driver);
    }
    miss_card(&mut first, "b");
    save(&mut second, Change::CardDropped { name: "b".into(), tries: 0 });
    first.close();
    let third = second.restarted();
    let tries: Vec<_> = third.learning().cards.all().values().map(Card::tries).collect();
    assert_eq!((tries, openers_built(&third)), (vec![2, 1], 2));
}

#[test]
fn progress_that_cannot_be_saved_is_said_at_once_and_at_closing_and_is_saved_once_it_can_be() {
    for is_mended in [false, true] {
        // A file in the folder's place stops even a user whom permissions don't.
        let mut driver = Driver::with_files(&[("profile", b"")]);
        miss_puzzles(&mut driver, 3);
        driver.settle();
        driver.expect(Any("store-cannot-save-progress"));
        if is_mended {
            fs::remove_file(driver.path("profile")).unwrap();
            assert_eq!(driver.close().totals().0.puzzle_attempts, 3);
        } else {
            assert_eq!(
                minofall::text::Text::from(&driver.app.close().unwrap_err()).id(),
                Some("store-cannot-save-progress")
            );
        }
    }
}

#[test]
fn files_that_are_read_only_lose_nothing() {
    let old = fs::read(of_format(2, "home/puzzles.json")).unwrap();
    let mut driver = Driver::with_files(&[("profile/.keep", b"")]);
    miss_puzzles(&mut driver, 1);
    driver.settle();
    fs::write(driver.path("puzzles.json"), old).unwrap();
    for file in files_in(&driver.path("profile")).into_iter().chain([driver.path("puzzles.json")]) {
        let mut permissions = fs::metadata(&file).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(file, permissions).unwrap();
    }
    miss_puzzles(&mut driver, 3);
    let mut driver = driver.restarted().restarted();
    assert_eq!((driver.saved().puzzle_attempts, driver.path("puzzles.json").exists()), (5, true));
}

#[test]
fn games_and_cards_that_are_dated_years_ahead_keep_no_later_mistake_from_becoming_a_card() {
    let mut driver = coached(&games_from(2_000_000_000, 2));
    for index in 0..15 {
        let mut card = card();
        card.made += 7.years();
        save(&mut driver, Change::CardMade { name: format!("ahead {index}"), card });
    }
    play_sloppily(&mut driver);
    let driver = driver.restarted();
    let (now, cards) = (driver.home.epoch(), &driver.learning().cards);
    assert!(cards.all()[cards.due(local_date(now))[0]].made <= local_date(now));
    assert!(driver.app.profile().records.latest(now).next().unwrap().summary.date < Some(now));
}

#[test]
fn a_clock_that_is_set_back_undoes_nothing() {
    let mut driver = at_puzzles(Driver::new());
    for _ in 0..5 {
        driver.choose(t!("puzzles-rated"));
        solve(&mut driver);
        driver.tap(&[Key::Escape]);
    }
    driver.home.days_off.set(-400);
    let mut driver = driver.restarted();
    miss_puzzles(&mut driver, 5);
    let history = driver.learning().puzzles.history.clone();
    assert_eq!(driver.restarted().learning().puzzles.history, history);
}

/// The files of both logs, with their sizes.
fn logs(driver: &mut Driver) -> Vec<(PathBuf, u64)> {
    driver.settle();
    let files = ["profile", "records"].into_iter().flat_map(|log| files_in(&driver.path(log)));
    files.map(|file| (file.clone(), fs::metadata(file).unwrap().len())).collect()
}

#[test]
fn a_save_costs_what_it_adds() {
    let mut driver = Driver::new();
    for number in 0..3000 {
        save(&mut driver, Change::Puzzle(PuzzleEvent::Seen(number.to_string())));
    }
    games_from(1_700_000_000, 60).into_iter().for_each(|(name, game)| {
        fs::create_dir_all(driver.path("replays")).and_then(|()| fs::write(driver.path(&name), game)).unwrap();
    });
    let mut driver = driver.restarted();
    let before = logs(&mut driver);
    miss_puzzles(&mut driver, 1);
    driver.start(t!("mode-ultra"));
    driver.top_out();
    let (kept, added): (Vec<_>, Vec<_>) = logs(&mut driver).into_iter().partition(|file| before.contains(file));
    assert_eq!(kept, before);
    assert!((500..2000).contains(&added.iter().map(|(_, size)| size).sum::<u64>()), "{added:?}");
}

#[test]
fn many_runs_are_folded_into_one_file_that_says_the_same() {
    let mut driver = Driver::new();
    for run in 0..40 {
        build_opener(&mut driver);
        save(&mut driver, Change::CardMade { name: run.to_string(), card: card() });
        save(&mut driver, Change::CardDropped { name: (run - 2).to_string(), tries: 0 });
        save(&mut driver, Change::Chose(minofall::store::Choice::RetroLevel(run as u32 % 19 + 1)));
        driver = driver.restarted();
    }
    let files = files_in(&driver.path("profile"));
    let lines: usize = files.iter().map(|file| fs::read_to_string(file).unwrap().lines().count()).sum();
    assert!(files.len() <= 17 && lines < 90, "{lines} lines in {} files", files.len());
    let level = driver.app.profile().choices().level(Mode::Retro, &driver.app.settings().game);
    assert_eq!((openers_built(&driver), driver.saved().cards, level), (40, 2, 2));
}

#[test]
fn a_log_that_is_cut_short_or_zeroed_is_named_and_one_that_a_kill_tore_is_not() {
    let mut driver = Driver::new();
    (0..2).for_each(|_| build_opener(&mut driver));
    let home = driver.close();
    let log = only_file(&home.path().join("profile"));
    let whole = fs::read(&log).unwrap();
    let (half, torn) = (whole.len() / 2, [&whole[..], b"{\"form"].concat());
    for (bytes, notices) in [(&whole[..half], 1), (&whole[..half + 9], 1), (&vec![0; whole.len()], 1), (&torn, 0)] {
        fs::write(&log, bytes).unwrap();
        assert_eq!(home.totals().1.len(), notices);
    }
}
