//! Records, the list of replays, and progress.

use std::fs;

use minofall::app::input::Input;
use minofall::game::Mode;
use minofall::t;
use minofall::text::Text;

use crate::driver::Any;
use crate::driver::{COUNTDOWN, Driver, Key, finished_game};

/// Games of Ultra on the first days of January. That of the 3rd is the best.
fn with_games(days: usize) -> Driver {
    let game = |day| (format!("replays/{day}.minofall"), finished_game(day, if day == 3 { 5 } else { 1 + day % 2 }));
    let games: Vec<_> = (1..=days).map(game).collect();
    let mut files: Vec<_> = games.iter().map(|(name, bytes)| (name.as_str(), bytes.as_slice())).collect();
    files.push(("settings.toml", b"game.mode = 'ultra'"));
    Driver::with_files(&files)
}

fn dates(driver: &Driver) -> Vec<String> {
    driver.texts().into_iter().filter(|text| text.starts_with("2026-01-")).collect()
}

fn date_of(day: usize) -> String {
    minofall::store::local_time(format!("2026-01-{day:02}T12:00:00Z").parse().unwrap(), "%Y-%m-%d %H:%M")
}

#[test]
fn records_are_the_ten_best_and_open_in_the_viewer() {
    let mut driver = with_games(14);
    driver.choose(t!("title-your-games"));
    assert_eq!((dates(&driver).len(), &dates(&driver)[0]), (10, &date_of(3)));
    driver.tap(&[Key::Down, Key::Down, Key::Enter]);
    driver.settle();
    driver.expect(date_of(3));
    driver.expect(t!("shortcut-take-over"));
}

#[test]
fn the_result_gives_a_rank_and_the_best_once_there_are_two_games() {
    let mut driver = with_games(3);
    driver.start(t!("mode-ultra"));
    driver.top_out();
    assert!(!driver.shows(Any("result-rank")));
    driver.choose(t!("result-play-again"));
    driver.wait(COUNTDOWN);
    driver.play_well(8, 30_000);
    driver.top_out();
    driver.choose(t!("result-play-again"));
    driver.wait(COUNTDOWN);
    driver.play_well(8, 24_000);
    driver.top_out();
    driver.expect(t!("result-rank", rank = 2));
    driver.expect(crate::driver::Any("best-result"));
}

#[test]
fn the_list_scrolls_sorts_and_filters() {
    let mut driver = with_games(25);
    driver.choose(t!("title-your-games"));
    driver.tap(&[Key::Tab]);
    assert_eq!(dates(&driver)[0], date_of(25));
    driver.tap(&[Key::Down; 13]);
    assert_eq!(dates(&driver)[0], date_of(24));
    driver.send(Input::Scroll(3));
    assert_eq!(dates(&driver)[0], date_of(21));
    driver.tap(&[Key::End]);
    assert_eq!(dates(&driver)[9], date_of(1));
    driver.choose(t!("library-order"));
    driver.choose(t!("library-order"));
    assert_eq!(dates(&driver)[0], date_of(3));
    driver.choose(t!("library-all-modes"));
    driver.expect(t!("mode-classic"));
    driver.expect(t!("library-no-replays"));
}

#[test]
fn deleting_asks_first() {
    let mut driver = with_games(3);
    driver.choose(t!("title-your-games"));
    driver.tap(&[Key::Down, Key::Down, Key::Delete, Key::Enter]);
    assert_eq!(driver.replays().len(), 3);
    driver.tap(&[Key::Delete]);
    driver.click(t!("library-delete-it"));
    assert!(!driver.shows(date_of(3)));
    let mut driver = driver.restarted();
    assert_eq!(driver.replays().iter().map(|replay| replay.setup().seed).collect::<Vec<_>>(), [1, 2]);
    driver.choose(t!("title-your-games"));
    assert_eq!(dates(&driver).len(), 2);
}

#[test]
fn progress_marks_the_best_or_says_what_will_appear() {
    let mut driver = with_games(4);
    let best = driver.after(t!("title-play")).rsplit(' ').next().unwrap().to_owned();
    driver.choose(t!("title-your-games"));
    driver.click(t!("library-progress"));
    driver.expect(format!("best {best}"));
    assert_eq!(driver.after(t!("total-games")), "4");
    let pieces: u32 = driver.replays().iter().map(|replay| replay.play().player().tally().pieces).sum();
    assert_eq!(driver.after(t!("total-pieces")), pieces.to_string());
    driver.tap(&[Key::Down, Key::Right]);
    driver.expect(t!("chart-no-games", mode = t!("mode-dig")));
}

#[test]
fn a_race_shows_the_split_against_the_record() {
    let mut driver = Driver::new();
    driver.start(t!("mode-sprint"));
    assert!(!driver.shows(t!("race-title")));
    driver.play_well(9, 600_000);
    let record = driver.timeline().clone();
    driver.settle();
    driver.down(Key::R);
    driver.wait(500);
    driver.settle();
    driver.wait(3000);
    driver.play_well(8, 30_000);
    let lines = driver.game().tally().lines;
    let reached =
        |marks: &[minofall::history::Mark]| marks.iter().find(|mark| mark.lines >= lines).unwrap().moment.time;
    let behind = reached(driver.timeline().marks()) - reached(record.marks());
    driver.expect(format!(
        "YOUR BEST {:.2} s {}",
        behind.abs() as f32 / 1000.0,
        if behind > 0 { "behind" } else { "ahead" }
    ));
    driver.app.settings_mut().game.race_best = false;
    driver.wait(1);
    assert!(!driver.shows(t!("race-title")));
}

fn total(driver: &mut Driver, name: Text) -> String {
    driver.choose(t!("title-your-games"));
    driver.click(t!("library-progress"));
    let total = driver.after(name);
    driver.tap(&[Key::Escape]);
    total
}

#[test]
fn the_totals_count_what_was_taken_over_once_even_in_records_that_did_not_say() {
    let mut driver = Driver::playing(Mode::Practice, 1);
    driver.top_out();
    let mut placed = driver.game().tally().pieces;
    for way_back in [t!("shortcut-undo"), t!("result-go-back", count = 10)] {
        if driver.shows(&way_back) {
            driver.choose(way_back)
        } else {
            driver.choose_more(way_back)
        }
        let inherited = driver.game().tally().pieces;
        driver.wait(COUNTDOWN);
        driver.tap(&[Key::Left]);
        driver.top_out();
        placed += driver.game().tally().pieces - inherited;
    }
    let mut driver = driver.restarted();
    assert_eq!(
        (total(&mut driver, t!("total-games")), total(&mut driver, t!("total-pieces"))),
        ("3".into(), placed.to_string())
    );
    let old = serde_json::json!({"format": 1, "entries": driver.app.profile().records.all()}).to_string();
    let old =
        ["inherited", "version", "bytes"].iter().fold(old, |old, field| old.replace(field, &field.to_uppercase()));
    let home = driver.close();
    fs::remove_dir_all(home.path().join("records")).unwrap();
    fs::write(home.path().join("records.json"), old).unwrap();
    assert_eq!(total(&mut Driver::at(home), t!("total-pieces")), placed.to_string());
}

#[test]
fn a_replay_is_listed_watched_and_deleted_whatever_it_is_called() {
    let names = ["UPPER.MINOFALL", if cfg!(unix) { "best 1:23.minofall" } else { "best 100%.minofall" }];
    for name in names {
        let mut driver = Driver::with_files(&[(&format!("replays/{name}"), &finished_game(1, 3))]).restarted();
        driver.choose(t!("title-your-games"));
        driver.tap(&[Key::Tab, Key::Down, Key::Down, Key::Down, Key::Enter]);
        driver.settle();
        driver.expect(t!("shortcut-take-over"));
        driver.tap(&[Key::Escape, Key::Delete]);
        driver.click(t!("library-delete-it"));
        assert!(driver.replays().is_empty());
    }
}

#[test]
fn a_replay_that_is_copied_or_renamed_is_still_one_game() {
    let home = with_games(3).close();
    let replay = |name: &str| home.path().join(format!("replays/{name}.minofall"));
    fs::copy(replay("1"), replay("1 (copy)")).unwrap();
    fs::rename(replay("3"), replay("best")).unwrap();
    let mut driver = Driver::at(home);
    driver.choose(t!("title-your-games"));
    assert_eq!(dates(&driver), [3, 1, 2].map(date_of));
    driver.tap(&[Key::Down, Key::Down, Key::Enter]);
    driver.settle();
    driver.expect(t!("shortcut-take-over"));
    driver.tap(&[Key::Escape]);
    for _ in 0..2 {
        driver.tap(&[Key::Delete]);
        driver.click(t!("library-delete-it"));
        driver.settle();
    }
    assert_eq!((dates(&driver), driver.replays().len()), (vec![date_of(2)], 1));
}

#[cfg(unix)]
#[test]
fn a_pipe_among_the_games_is_passed_over() {
    let home = with_games(1).close();
    fs::create_dir(home.path().join("suspended")).unwrap();
    for name in ["replays/pipe.minofall", "suspended/pipe.journal"] {
        assert!(std::process::Command::new("mkfifo").arg(home.path().join(name)).status().unwrap().success());
    }
    assert_eq!(total(&mut Driver::at(home).restarted(), t!("total-games")), "1");
}

#[test]
fn the_list_names_the_players_of_a_match_and_retro_s_start_level() {
    let mut driver = crate::fixtures::home_without(2, "");
    driver.choose(t!("title-your-games"));
    driver.tap(&[Key::Tab]);
    driver.settle();
    driver.expect(format!("Zoë – {}", t!("player-number", number = 2)));
    let level = driver.replays().iter().find(|replay| replay.setup().mode == Mode::Retro).unwrap().setup().level;
    driver.expect(format!("Retro, level {level}"));
}

#[test]
fn every_tab_and_the_viewer_fit_in_every_mode() {
    crate::fit::in_each_trial(
        || crate::fixtures::home_without(2, ""),
        |driver, look| {
            driver.choose(t!("title-your-games"));
            for _ in 0..3 {
                driver.tap(&[Key::Down]);
                for _ in Mode::ALL {
                    driver.tap(&[Key::Right]);
                    driver.settle();
                    look(driver);
                }
                driver.tap(&[Key::Tab]);
            }
            driver.tap(&[Key::Tab, Key::Tab, Key::Down, Key::Down, Key::Right, Key::Up, Key::Right, Key::Down]);
            for _ in 0..driver.app.profile().records.all().len() {
                driver.tap(&[Key::Down, Key::Delete]);
                look(driver);
                driver.tap(&[Key::Escape, Key::Enter]);
                driver.settle();
                driver.expect(t!("shortcut-review"));
                driver.tap(&[Key::End]);
                look(driver);
                driver.tap(&[Key::Escape]);
            }
        },
    );
}
