//! Puzzles against the clock.

use minofall::t;

use crate::driver::{Driver, Key};
use crate::puzzles::{at_puzzles, miss, next, on_table, solve};

#[test]
fn a_rush_gets_harder_for_three_minutes_and_keeps_its_best() {
    let mut driver = at_puzzles(Driver::new());
    driver.choose(t!("puzzles-rush"));
    let (began, first) = (driver.now, on_table(&driver));
    assert_eq!(driver.after(t!("stat-time-left")), "3:00");
    for _ in 0..8 {
        solve(&mut driver);
        driver.wait(600);
    }
    assert!(on_table(&driver).rating > first.rating + 100);
    at_puzzles(driver.killed()).expect(t!("best-result", result = 8));
    driver.wait(began + 179_500 - driver.now);
    assert_eq!(driver.after(t!("stat-time-left")), "0:01");
    driver.wait(500);
    driver.tap(&[Key::Space, Key::Space]);
    for text in [t!("rush-time-up"), t!("rush-solved", count = 8), t!("rush-new-best")] {
        driver.expect(text);
    }

    let mut driver = at_puzzles(driver.restarted());
    driver.choose(t!("puzzles-rush"));
    solve(&mut driver);
    driver.wait(600);
    let second = on_table(&driver);
    driver.tap(&[Key::Enter]);
    assert_eq!(
        (on_table(&driver), driver.after(t!("puzzle-rush-mistakes")).as_str()),
        (second, &*t!("place-of", place = 0, count = 3))
    );
    miss(&mut driver);
    driver.wait(1600);
    driver.tap(&[Key::H]);
    driver.wait(1600);
    assert_eq!(driver.after(t!("puzzle-rush-mistakes")), *t!("place-of", place = 2, count = 3));
    driver.wait(1000);
    driver.click(t!("exercise-give-up"));
    for text in [t!("rush-three-mistakes"), t!("rush-solved", count = 1), t!("rush-best", count = 8)] {
        driver.expect(text);
    }
    next(&mut driver);
    driver.expect(t!("best-result", result = 8));
    driver.expect(t!("puzzles-chart-empty"));
}

#[test]
fn a_pause_stops_a_rush_s_clock_and_every_way_out_gives_its_result() {
    let ways_out: [fn(&mut Driver); 2] = [
        |driver| driver.tap(&[Key::Escape]),
        |driver| {
            driver.tap(&[Key::P]);
            driver.wait(200_000);
            driver.choose(t!("back"));
        },
    ];
    for leave in ways_out {
        let mut driver = at_puzzles(Driver::new());
        driver.choose(t!("puzzles-rush"));
        solve(&mut driver);
        let left = driver.after(t!("stat-time-left"));
        driver.down(Key::P);
        driver.wait(600_000);
        assert!(!driver.shows(t!("puzzle-rush-mistakes")), "a pause is no time to think in");
        driver.choose(t!("pause-resume"));
        assert_eq!(driver.after(t!("stat-time-left")), left);
        driver.send(minofall::app::input::Input::KeyUp(Key::P));
        leave(&mut driver);
        for text in [t!("rush-left"), t!("rush-solved", count = 1), t!("rush-new-best")] {
            driver.expect(text);
        }
    }
}
