//! The game of the day, and the title's line on what waits.

use std::rc::Rc;

use jiff::Timestamp;
use jiff::civil::{Date, date};
use minofall::app::Request;
use minofall::game::{Match, Mode, Setup, State};
use minofall::history::{DailyGame, Notes};
use minofall::store::local_date;
use minofall::{t, text};

use crate::driver::{Any, COUNTDOWN, Driver, GUARD, Home, Key, copy_folder};
use crate::fit::in_each_trial;

/// Survival's day, on which a top out finishes the game.
const THURSDAY: Date = date(2027, 1, 14);

fn start_on(day: Date, home: Rc<Home>) -> Driver {
    home.days_off.set(home.days_off.get() + i64::from((day - local_date(home.epoch())).get_days()));
    Driver::at(home)
}

fn on(day: Date) -> Driver {
    start_on(day, Rc::new(Home::empty(0, false)))
}

fn begin(driver: &mut Driver) {
    driver.tap(&[Key::T, Key::Enter]);
    driver.wait(COUNTDOWN);
}

/// Lasts a little longer than this, in Survival.
fn last(driver: &mut Driver, time: u64) {
    driver.wait(time);
    driver.top_out();
}

fn streak(driver: &Driver, day: Date) -> usize {
    driver.app.profile().records.daily_results().streak(day)
}

#[test]
fn a_date_s_game_never_changes() {
    let described = |day| {
        let game = DailyGame(day);
        let round = Match::new(&Setup::of(game.variant(), game.seed())).unwrap();
        let pieces: String = round.player().dealt_ahead().iter().take(7).map(|shape| shape.letter()).collect();
        format!("{} {} {pieces}", text::daily_game(game), game.seed())
    };
    let days = (4..=10).map(|day| date(2027, 1, day)).chain([date(2040, 2, 29)]);
    assert_eq!(
        days.map(described).collect::<Vec<_>>(),
        [
            "Sprint · 20 lines 20270104 LTOJIZS",
            "Dig · 10 rows 20270105 OLZTSJI",
            "Ultra 20270106 TIJLSOZ",
            "Survival 20270107 JSILZOT",
            "Sprint · 40 lines 20270108 JLITOSZ",
            "Dig · 18 rows 20270109 LJTOSIZ",
            "Ultra 20270110 TZSLJOI",
            "Ultra 20400229 LIJTSOZ"
        ]
    );
}

#[test]
fn a_game_is_its_day_s_if_it_began_while_that_was_the_date_in_some_time_zone() {
    let game = DailyGame(THURSDAY);
    let is_daily = |setup: Setup, began: &str| {
        let mut notes = Notes::default();
        notes.date = Some(began.parse::<Timestamp>().unwrap());
        DailyGame::begun_as(&setup, &notes) == Some(game)
    };
    let times = ["2027-01-13T09:59Z", "2027-01-13T10:00Z", "2027-01-15T11:59Z", "2027-01-15T12:00Z"];
    assert_eq!(times.map(|time| is_daily(Setup::of(game.variant(), game.seed()), time)), [false, true, true, false]);
    for setup in [Setup::new(Mode::Ultra, game.seed()), Setup::new(Mode::Survival, u64::MAX)] {
        assert!(!is_daily(setup, "2027-01-14T12:00Z"));
    }
}

#[test]
fn the_best_try_counts_and_is_copied_for_a_chat() {
    let mut driver = on(THURSDAY);
    begin(&mut driver);
    assert_eq!(driver.timeline().setup().seed, 20_270_114);
    last(&mut driver, 6000);
    let best = text::exact_time(driver.game().time());
    assert_eq!(driver.after(t!("daily-best-try")), *t!("daily-streak", count = 1));
    driver.choose(t!("result-try-again"));
    last(&mut driver, COUNTDOWN);
    assert_eq!(driver.after(t!("daily-not-best")), *t!("best-result", result = best));
    driver.choose(t!("daily-copy"));
    driver.choose(t!("back"));
    driver.choose(t!("daily-copy"));
    let [Request::Copy(first), Request::Copy(again)] = &driver.app.take_requests()[..] else { panic!("not two") };
    let lines: Vec<_> = first.lines().collect();
    assert_eq!(lines[..2], ["Minofall game of the day, 14 Jan 2027".to_owned(), format!("Survival · {best}")]);
    assert_eq!(lines[5..], ["⬜".repeat(10), "🔥 Streak: 1 day · Best of 2 tries".to_owned()]);
    assert!(first == again && lines[2].starts_with('⬛') && lines[2].ends_with('⬜'), "{first}");

    // It is no record, no puzzle, and not what Play starts.
    let totals = driver.saved();
    assert_eq!((totals.streak, totals.daily_games), (0, 1));
    assert!(driver.app.profile().records.best(Mode::Survival.into()).is_none());
    assert_eq!(driver.app.settings().game.mode, Mode::Classic);
}

#[test]
fn a_streak_grows_across_two_machines_and_ends_with_a_missed_day() {
    let friday = THURSDAY.tomorrow().unwrap();
    let mut first = on(THURSDAY);
    begin(&mut first);
    first.top_out();
    let mut second = on(friday);
    begin(&mut second);
    second.top_out();
    second.expect(t!("daily-not-finished"));
    assert!(!second.shows(t!("daily-copy")) && streak(&second, friday) == 0);
    second.choose(t!("result-try-again"));
    second.wait(COUNTDOWN);
    second.play_well(5, 300_000);

    // The replays alone are enough.
    let home = first.close();
    let mut driver = start_on(friday, home.copy());
    driver.expect(t!("title-waits-game-streak", count = 1));
    copy_folder(&second.close().path().join("replays"), &home.path().join("replays"));
    driver = start_on(friday, home);
    assert!(!driver.shows(t!("title-waits-game")));
    assert_eq!([15, 16, 17].map(|day| streak(&driver, date(2027, 1, day))), [2, 2, 0]);
}

#[test]
fn a_try_that_is_continued_or_runs_past_midnight_counts_for_the_day_it_began() {
    let mut driver = on(THURSDAY);
    begin(&mut driver);
    driver.tap(&[Key::Space]);
    driver.wait(2000);
    let mut driver = start_on(THURSDAY, driver.close());
    driver.tap(&[Key::T]);
    driver.expect(t!("title-continue"));
    let mut driver = start_on(date(2027, 1, 15), driver.close());
    driver.choose(t!("title-continue"));
    driver.expect(t!("daily-title"));
    last(&mut driver, COUNTDOWN);
    let results = driver.app.profile().records.daily_results();
    assert!(results.is_done(THURSDAY) && results.days_done() == 1);
}

#[test]
fn going_back_ten_pieces_is_no_try_and_a_suspended_game_is_kept() {
    let mut driver = on(THURSDAY);
    driver.start(t!("mode-marathon"));
    driver.tap(&[Key::Space, Key::Escape]);
    driver.choose(t!("main-menu"));
    begin(&mut driver);
    driver.top_out();
    driver.choose_more(t!("result-go-back", count = 10));
    last(&mut driver, 9000);
    assert_eq!(driver.app.profile().records.daily_results().on(THURSDAY).tries, 1);
    assert_eq!(driver.app.profile().suspended().unwrap().replay.setup().mode, Mode::Marathon);
}

#[test]
fn the_title_s_line_leads_to_today_and_changes_at_midnight() {
    let mut driver = on(THURSDAY);
    driver.click(Any("title-waits-game"));
    driver.choose(t!("title-play"));
    last(&mut driver, COUNTDOWN);
    driver.tap(&[Key::Escape, Key::Escape]);
    assert_eq!(driver.after(t!("today-title")), *t!("title-waits-puzzle"));
    driver.wait(30_000);
    driver.now = driver.app.next_change().unwrap();
    driver.settle();
    driver.expect(t!("title-waits-game-streak", count = 1));
    driver.tap(&[Key::Enter]);
    driver.choose(t!("today-puzzle"));
    assert_eq!(driver.app.state(), State::Playing);
}

#[test]
fn today_fits_on_each_day_of_the_week_and_after_a_try() {
    for day in 11..=17 {
        in_each_trial(
            || on(date(2027, 1, day)),
            |driver, look| {
                look(driver);
                driver.tap(&[Key::T]);
                look(driver);
                if day != 14 && day != 15 {
                    return;
                }
                driver.tap(&[Key::Enter]);
                for wait in [3000, COUNTDOWN] {
                    last(driver, wait);
                    driver.wait(GUARD);
                    look(driver);
                    driver.tap(&[Key::Escape]);
                    look(driver);
                    driver.tap(&[Key::Enter]);
                }
            },
        );
    }
}
