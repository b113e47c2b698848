//! Which sound each event plays, and which music each screen.

use minofall::app::Opening;
use minofall::app::audio::Music::{Calm, Quick, Theme};
use minofall::app::audio::Sound::{self, *};
use minofall::game::{Matrix, Mode, Shape, Start, State};
use minofall::t;

use crate::driver::{COUNTDOWN, Driver, GUARD, Key, finished_game};
use crate::puzzles::on_table;

fn starting(mode: Mode, rows: &[&str], queue: &str) -> Driver {
    let mut start = Start::default();
    (start.board, start.queue) = (Some(Matrix::from_text(rows).unwrap()), Shape::parse_queue(queue).unwrap().into());
    let mut driver = Driver::new();
    driver.app.open(Opening::Game { variant: mode.into(), seed: None, level: None, start: Some(Box::new(start)) });
    driver.wait(COUNTDOWN);
    driver
}

/// What the last of these keys sounds like.
fn sound_of(driver: &mut Driver, keys: &[Key]) -> Vec<Sound> {
    for &key in keys {
        driver.heard();
        driver.tap(&[key]);
    }
    driver.heard()
}

/// What was heard until a result began to count up.
fn before_the_count(driver: &Driver) -> Vec<Sound> {
    driver.heard().into_iter().take_while(|&sound| sound != Count).collect()
}

#[test]
fn menus_the_countdown_and_each_move() {
    let mut driver = Driver::new();
    assert_eq!(sound_of(&mut driver, &[Key::Down, Key::Up]), [MenuMove]);
    driver.down(Key::Enter);
    driver.wait(COUNTDOWN);
    assert_eq!(driver.heard(), [MenuSelect, Countdown, Countdown, Countdown, Go]);
    for (key, sounds) in
        [(Key::Left, &[Move][..]), (Key::X, &[Turn]), (Key::C, &[Hold]), (Key::C, &[]), (Key::Down, &[])]
    {
        assert_eq!(sound_of(&mut driver, &[key]), sounds, "{key:?}");
    }
    assert_eq!(sound_of(&mut driver, &[Key::Space]), [Drop, Lock]);
    driver.tap(&[Key::M]);
    assert_eq!(sound_of(&mut driver, &[Key::Space]), []);
}

#[test]
fn each_clear_spin_and_chain() {
    for (lines, clear) in [(1, Single), (2, Double), (3, Triple), (4, Quad)] {
        let rows = [&["X........."][..], &vec!["XXXXX.XXXX"; lines]].concat();
        assert_eq!(sound_of(&mut starting(Mode::Practice, &rows, "I"), &[Key::X, Key::Space]), [Drop, clear]);
    }
    let mut driver = starting(Mode::Practice, &["XXXXX.XXXX"; 8], "II");
    assert_eq!(
        sound_of(&mut driver, &[Key::X, Key::Space, Key::X, Key::Space]),
        [Drop, Quad, BackToBack, Combo(1), PerfectClear]
    );
    let mut driver = starting(Mode::Practice, &["XXXX......", "XXX...XXXX", "XXXX.XXXXX"], "T");
    assert_eq!(
        sound_of(&mut driver, &[&[Key::X][..], &[Key::Down; 20], &[Key::X, Key::Space]].concat()),
        [Drop, SpinDouble]
    );
    let mut driver = starting(Mode::Practice, &["XXX....XXX"; 8], "IIIIII");
    assert_eq!(sound_of(&mut driver, &[Key::Space; 5]), [Drop, Single, Combo(4)]);
    assert_eq!(sound_of(&mut driver, &[Key::Space]), [Drop, Single, LongCombo(5)]);
}

#[test]
fn a_level_danger_and_each_end() {
    let mut driver = starting(Mode::Classic, &["XXXXX.XXXX"; 13], "III");
    for _ in 0..3 {
        driver.heard();
        driver.tap(&[Key::X, Key::Space]);
        driver.wait(300);
    }
    assert!(driver.heard().contains(&LevelUp));
    driver.top_out();
    let heard = before_the_count(&driver);
    assert_eq!((heard.iter().filter(|&&sound| sound == Danger).count(), heard.last()), (1, Some(&GameOver)));

    let mut driver = Driver::with_files(&[("replays/a.minofall", &finished_game(1, 0))]);
    driver.start(t!("mode-ultra"));
    driver.play_well(9, 8000);
    driver.top_out();
    assert_eq!(before_the_count(&driver).last(), Some(&Record));

    let mut driver = Driver::playing(Mode::Zen, 1);
    driver.tap(&[Key::Space, Key::Escape]);
    driver.choose(t!("pause-finish"));
    assert_eq!((driver.app.state(), before_the_count(&driver).last()), (State::GameOver, Some(&Win)));
}

#[test]
fn the_cpu_is_silent_until_its_garbage_rises() {
    let mut driver = Driver::new();
    driver.app.open(Opening::Game { variant: Mode::Versus.into(), seed: Some(1), level: Some(9), start: None });
    driver.wait(COUNTDOWN);
    driver.heard();
    while driver.game().position().pending_rows() == 0 {
        driver.wait(100);
    }
    assert_eq!((driver.game().tally().pieces, driver.heard()), (0, vec![]));
    assert_eq!(sound_of(&mut driver, &[Key::Space]), [Drop, Lock, Garbage]);
}

#[test]
fn each_mode_has_its_music_through_a_restart_and_its_result() {
    use Mode::*;
    for (modes, music) in [
        (&[Classic, Marathon, Shortris, Retro, Custom][..], &[Some(Theme)][..]),
        (&[Practice, Zen], &[Some(Theme), Some(Calm)]),
        (&[Sprint, Ultra, Dig, Master, Survival, Versus], &[Some(Theme), Some(Quick)]),
    ] {
        for &mode in modes {
            assert_eq!(Driver::playing(mode, 1).listener.music(), music, "{mode:?}");
        }
    }
    let mut driver = Driver::playing(Sprint, 1);
    driver.listener.music();
    driver.tap(&[Key::R]);
    driver.wait(COUNTDOWN);
    driver.top_out();
    assert_eq!(driver.listener.music(), []);
    driver.choose(t!("shortcut-review"));
    driver.tap(&[Key::Escape, Key::Escape]);
    assert_eq!(driver.listener.music(), [Some(Calm), Some(Quick), Some(Theme)]);
}

#[test]
fn the_music_stops_in_a_pause_and_is_one_piece_all_through_learn() {
    let mut driver = Driver::playing(Mode::Ultra, 1);
    driver.tap(&[Key::Escape, Key::Escape]);
    assert_eq!(driver.listener.music(), [Some(Theme), Some(Quick), None, Some(Quick)]);

    let mut driver = Driver::new();
    driver.choose(t!("title-learn"));
    for place in [t!("learn-lessons"), t!("learn-openers"), t!("learn-puzzles")] {
        driver.choose(&place);
        driver.tap(&[Key::Enter]);
        assert!(driver.app.timeline().is_some(), "{place}");
        driver.tap(&[Key::Escape, Key::Escape]);
    }
    assert_eq!(driver.listener.music(), [Some(Theme), Some(Calm)]);
    driver.tap(&[Key::Escape]);
    assert_eq!(driver.listener.music(), [Some(Theme)]);
}

#[test]
fn a_won_round_and_a_won_match_have_their_own_sounds_whichever_friend_wins() {
    let mut driver = Driver::new();
    driver.app.open(Opening::Game { variant: Mode::Versus.into(), seed: None, level: Some(0), start: None });
    driver.tap(&[Key::Enter]);
    for (losers_drop, sound) in [(Key::Up, RoundWon), (Key::W, RoundWon), (Key::W, MatchWon)] {
        driver.wait(COUNTDOWN);
        while driver.app.state() != State::GameOver {
            driver.tap(&[losers_drop]);
        }
        assert!(driver.heard().contains(&sound), "{sound:?}");
        driver.wait(GUARD);
        driver.tap(&[Key::Enter]);
    }
    let mut driver = Driver::playing(Mode::Versus, 1);
    driver.top_out();
    assert!(driver.heard().contains(&GameOver));
}

#[test]
fn a_solved_puzzle_has_its_own_sound() {
    let mut driver = Driver::new();
    [t!("title-learn"), t!("learn-puzzles"), t!("puzzles-rated")].into_iter().for_each(|choice| driver.choose(choice));
    on_table(&driver).solution.iter().for_each(|&placement| driver.place(placement));
    assert_eq!(driver.heard().last(), Some(&Solved));
}
