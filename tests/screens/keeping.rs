//! Ways in which a game could be lost, and is not.

use std::fs;

use minofall::app::Opening;
use minofall::app::input::{Input, Stroke};
use minofall::game::{Mode, Side, State};
use minofall::t;

use crate::driver::Any;
use crate::driver::{COUNTDOWN, Driver, Key, files_in, finished_game};

/// Twelve seconds and a piece, which is enough to be kept.
fn play_a_while(driver: &mut Driver) {
    driver.tap(&[Key::Left, Key::Space]);
    driver.wait(12_000);
}

fn versus(cpu_level: u32) -> Driver {
    let mut driver = Driver::new();
    driver.app.open(Opening::Game { variant: Mode::Versus.into(), seed: None, level: Some(cpu_level), start: None });
    if cpu_level == 0 {
        driver.choose(t!("ready-start-now"));
    }
    driver.wait(COUNTDOWN);
    driver
}

/// Continues the suspended game, and checks that it is this one.
#[track_caller]
fn expect_to_continue(mut driver: Driver, time: i32, pieces: u32) {
    driver.choose(t!("title-continue"));
    assert_eq!((driver.game().time(), driver.game().tally().pieces), (time, pieces));
}

#[test]
fn a_key_with_alt_down_is_no_restart() {
    for paused in [false, true] {
        let mut driver = Driver::playing(Mode::Sprint, 1);
        driver.tap(&[Key::Space]);
        if paused {
            driver.down(Key::Escape);
        }
        for key in [Key::LeftAlt, Key::F4, Key::R] {
            driver.send(Input::KeyDown(Stroke { alt: true, ..Stroke::plain(key) }));
        }
        expect_to_continue(driver.restarted(), 20, 1);
    }
}

/// Runs itself again in a process whose files can't grow for a while.
#[cfg(unix)]
#[test]
fn a_full_disk_shows_a_notice_and_the_games_are_saved_once_there_is_room() {
    const INSIDE: &str = "MINOFALL_TEST_DISK_IS_FULL";
    if std::env::var_os(INSIDE).is_none() {
        let script = r#"trap "" XFSZ; exec "$0" a_full_disk"#;
        let mut shell = std::process::Command::new("sh");
        let output =
            shell.args(["-c", script]).arg(std::env::current_exe().unwrap()).env(INSIDE, "1").output().unwrap();
        let said = String::from_utf8_lossy(&output.stdout);
        return assert!(said.contains("ok. 1 passed"), "{said}");
    }
    let (room, most) = rlimit::Resource::FSIZE.get().unwrap();
    rlimit::Resource::FSIZE.set(0, most).unwrap();
    let mut driver = Driver::new();
    driver.start(t!("mode-ultra"));
    driver.wait(2000);
    driver.settle();
    driver.expect(t!("store-disk-full"));
    assert_eq!(driver.app.state(), State::Playing);
    driver.top_out();
    driver.expect(t!("result-game-over"));
    driver.settle();
    // The keys have dismissed it, and the replay and the records, which can't be saved either, bring no other.
    let notices = driver.messages().into_iter().filter(|text| text.id().is_some_and(|id| id.starts_with("store-")));
    assert_eq!(notices.collect::<Vec<_>>(), []);
    assert!(driver.replays().is_empty());
    driver.choose(t!("result-play-again"));
    driver.wait(COUNTDOWN);
    play_a_while(&mut driver);
    driver.down(Key::Escape);
    driver.choose(t!("main-menu"));
    driver.settle();
    rlimit::Resource::FSIZE.set(room, most).unwrap();
    let mut driver = driver.restarted();
    assert_eq!(driver.replays().len(), 1);
    expect_to_continue(driver, 12_040, 1);
}

// Windows doesn't let a folder go while a file in it is open.
#[cfg(unix)]
#[test]
fn a_game_outlives_the_removal_of_its_folder_or_of_the_whole_home() {
    for folder in ["suspended", ""] {
        let mut driver = Driver::playing(Mode::Classic, 1);
        play_a_while(&mut driver);
        driver.settle();
        fs::remove_dir_all(driver.path(folder)).unwrap();
        driver.wait(960);
        expect_to_continue(driver.killed(), 13_000, 1);
        driver.down(Key::Escape);
        driver.choose(t!("main-menu"));
        driver.settle();
        fs::remove_dir_all(driver.path(folder)).unwrap();
        expect_to_continue(driver.restarted(), 13_000, 1);
    }
}

#[test]
#[cfg_attr(windows, ignore = "Windows lets nobody copy a journal that is locked")]
fn a_round_of_versus_outlives_a_close_and_a_kill_with_both_its_sides() {
    for cpu_level in [0, 5] {
        let mut driver = versus(cpu_level);
        driver.tap(&[Key::W, Key::Up, Key::Space]);
        driver.wait(12_440);
        let played = driver.timeline().clone();
        assert!(played.round().game(Side::Opponent).unwrap().tally().pieces > 0);
        for (mut revived, least) in [(driver.killed(), 11_500), (driver.restarted(), 12_500)] {
            assert!(!revived.shows(t!("title-continue")));
            let [replay] = &revived.replays()[..] else { panic!("not one replay") };
            assert!(replay.end() >= least);
            assert_eq!(replay.play(), *played.seek(played.moment_at(replay.end())).round());
            assert!(files_in(&revived.path("suspended")).is_empty());
        }
    }
}

#[test]
fn games_that_cross_in_practice_are_all_kept() {
    let mut driver = Driver::playing(Mode::Practice, 1);
    driver.top_out();
    driver.choose_more(t!("result-go-back", count = 10));
    driver.wait(COUNTDOWN);
    driver.click(t!("practice-start-empty"));
    driver.wait(500);
    play_a_while(&mut driver);
    driver.tap(&[Key::Escape]);
    driver.choose(t!("back"));
    driver.choose(t!("shortcut-undo"));
    driver.tap(&[Key::Backspace, Key::Right]);
    driver.top_out();
    driver.choose(t!("shortcut-undo"));
    driver.tap(&[Key::Backspace, Key::Backspace, Key::Escape]);
    driver.choose(t!("main-menu"));
    driver.choose(t!("title-continue"));
    driver.wait(COUNTDOWN);
    play_a_while(&mut driver);
    let (time, pieces) = (driver.game().time(), driver.game().tally().pieces);
    let mut driver = driver.restarted();
    assert_eq!(driver.replays().len(), 3);
    expect_to_continue(driver, time, pieces);
}

#[test]
#[cfg_attr(windows, ignore = "Windows lets nobody copy a journal that is locked")]
fn only_a_new_solo_game_ends_the_suspended_one() {
    let take_over: fn(&mut Driver) = |driver| {
        driver.choose(t!("title-your-games"));
        driver.tap(&[Key::Tab, Key::Down, Key::Down, Key::Down, Key::Enter]);
        driver.settle();
        driver.tap(&[Key::T]);
        driver.wait(COUNTDOWN);
    };
    let others = [take_over, |driver| driver.start(t!("mode-versus")), |driver| driver.start(t!("modes-finesse"))];
    for (other, replays) in others.into_iter().zip([2, 2, 1]) {
        let mut driver = Driver::with_files(&[("replays/a.minofall", &finished_game(1, 3))]);
        driver.start(t!("mode-dig"));
        driver.tap(&[Key::Space, Key::Escape]);
        driver.choose(t!("main-menu"));
        other(&mut driver);
        play_a_while(&mut driver);
        for mut revived in [driver.killed(), driver.restarted()] {
            assert_eq!(revived.replays().len(), replays);
            expect_to_continue(revived, 20, 1);
        }
    }
}

#[test]
#[cfg_attr(windows, ignore = "Windows lets nobody copy a journal that is locked")]
fn a_take_over_is_continued_only_if_no_other_game_is() {
    let mut driver = Driver::playing(Mode::Practice, 1);
    driver.top_out();
    driver.choose_more(t!("result-go-back", count = 10));
    driver.wait(COUNTDOWN);
    let position = driver.game().position().clone();
    driver.tap(&[Key::Space]);
    for mut revived in [driver.killed(), driver.restarted()] {
        revived.choose(t!("title-continue"));
        revived.expect(t!("unranked-second-try"));
        revived.tap(&[Key::R]);
        assert_eq!(*revived.game().position(), position);
    }

    let mut driver = Driver::playing(Mode::Practice, 1);
    driver.tap(&[Key::Space, Key::Space, Key::V]);
    driver.settle();
    driver.tap(&[Key::T]);
    driver.wait(COUNTDOWN);
    play_a_while(&mut driver);
    for mut revived in [driver.killed(), driver.restarted()] {
        assert_eq!(revived.replays().len(), 1);
        expect_to_continue(revived, 40, 2);
    }
}

#[test]
#[cfg_attr(windows, ignore = "Windows lets nobody copy a journal that is locked")]
fn what_could_not_be_saved_is_tried_again_with_no_further_cause() {
    let mut driver = Driver::with_files(&[("suspended", b"")]);
    driver.start(t!("mode-classic"));
    driver.tap(&[Key::Space, Key::Escape]);
    driver.settle();
    fs::remove_file(driver.path("suspended")).unwrap();
    let is_saved = |_: &usize| {
        std::thread::sleep(std::time::Duration::from_millis(100));
        driver.killed().shows(t!("title-continue"))
    };
    assert!((0..200).find(is_saved).is_some());
    driver.wait(100);
    assert!(!driver.shows(Any("store-cannot-save")));
}

#[test]
fn a_close_that_still_cannot_save_says_so() {
    let mut driver = Driver::with_files(&[("suspended", b"")]);
    driver.start(t!("mode-classic"));
    play_a_while(&mut driver);
    assert_eq!(minofall::text::Text::from(&driver.app.close().unwrap_err()).id(), Some("store-cannot-save"));
}

#[test]
fn a_long_round_restarts_only_when_the_key_is_held_even_in_a_pause() {
    for pause in [&[][..], &[Key::Escape]] {
        let mut driver = versus(0);
        driver.wait(36_000);
        driver.tap(pause);
        driver.tap(&[Key::R]);
        driver.wait(1000);
        assert_eq!(driver.app.state(), State::Playing);
        driver.down(Key::R);
        driver.wait(400);
        assert_eq!((driver.app.state(), driver.replays().len()), (State::Ready, 1));
    }
}

#[test]
fn a_game_with_no_piece_placed_is_no_replay() {
    let mut driver = Driver::playing(Mode::Practice, 1);
    driver.wait(12_000);
    driver.tap(&[Key::R]);
    driver.wait(12_000);
    let mut driver = driver.restarted();
    driver.start(t!("mode-zen"));
    assert!(!driver.shows(crate::driver::Any("unfinished-game-filed")));
    driver.wait(12_000);
    driver.tap(&[Key::Escape]);
    driver.choose(t!("pause-finish"));
    assert!(driver.replays().is_empty() && files_in(&driver.path("suspended")).is_empty());
}

#[test]
fn the_later_of_two_suspended_games_is_continued_whatever_the_local_time_was() {
    let journal = |date: &str, time: i32| {
        let header = format!(r#"{{"format":1,"mode":"classic","date":"{date}","inputs":[]}}"#);
        format!("{header}\n{{\"keep\":0,\"inputs\":[[9,\"+hard_drop\"]],\"time\":{time}}}\n").into_bytes()
    };
    let mut driver = Driver::with_files(&[
        ("suspended/2026-10-25-025000-classic.journal", &journal("2026-10-25T00:50:00Z", 100)),
        ("suspended/2026-10-25-021000-classic.journal", &journal("2026-10-25T01:10:00Z", 200)),
    ]);
    assert_eq!(driver.replays()[0].end(), 100);
    expect_to_continue(driver, 200, 1);
}

#[test]
fn a_finished_game_that_could_not_be_filed_is_filed_at_the_next_start_and_not_continued() {
    let mut driver = Driver::with_files(&[("replays", b"")]);
    driver.start(t!("mode-ultra"));
    driver.top_out();
    let (game, home) = (driver.game().clone(), driver.close());
    fs::remove_file(home.path().join("replays")).unwrap();
    let mut driver = Driver::at(home);
    assert!(!driver.shows(t!("title-continue")));
    assert_eq!(*driver.replays()[0].play().player(), game);
}
