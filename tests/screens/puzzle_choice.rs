//! Which puzzles a player gets: by the difficulty asked for, the lessons done, and the day.

use jiff::civil::date;
use minofall::learn::lessons;
use minofall::learn::puzzles::{self, DailyLevel, Difficulty, PuzzleEvent, PuzzleProgress, PuzzleTheme};
use minofall::store::Change;
use minofall::{t, text};

use crate::driver::{Driver, Key};
use crate::fit::in_each_trial;
use crate::lessons::{expect_step, go_on};
use crate::puzzles::{at_puzzles, next, on_table, solve};

fn having_done(is_done: impl Fn(&str) -> bool) -> Driver {
    let mut driver = Driver::new();
    let now = driver.home.epoch();
    for lesson in lessons::all().filter(|lesson| is_done(&lesson.id)) {
        driver.app.profile_mut().save(Change::LessonDone { lesson: lesson.id.clone() }, now);
    }
    at_puzzles(driver)
}

#[test]
fn puzzles_come_as_hard_as_they_were_asked_for_also_after_a_restart() {
    let mut driver = having_done(|_| true);
    for (difficulty, rating) in [(Difficulty::Normal, 750), (Difficulty::Harder, 1050), (Difficulty::Easier, 500)] {
        driver = at_puzzles(driver.restarted());
        assert_eq!(driver.learning().puzzles.difficulty, difficulty);
        driver.tap(&[Key::Enter]);
        assert!(on_table(&driver).rating.abs_diff(rating) < 50, "{difficulty:?}: {}", on_table(&driver));
        assert!(!driver.shows(t!("exercise-open-lesson")));
        // The one that is left untouched must not come again at the next difficulty.
        driver.tap(&[Key::Escape, Key::Down, Key::Right]);
    }
}

#[test]
fn an_easier_puzzle_is_not_above_a_newcomer_s_rating() {
    let mut driver = having_done(|_| false);
    driver.tap(&[Key::Down, Key::Left]);
    assert_eq!(driver.learning().puzzles.difficulty, Difficulty::Easier);
    driver.choose(t!("puzzles-rated"));
    for _ in 0..30 {
        assert!(on_table(&driver).rating <= driver.learning().puzzles.rating(), "{}", on_table(&driver));
        driver.tap(&[Key::Tab]);
    }
}

#[test]
fn a_newcomer_s_puzzles_follow_the_lessons() {
    let dealt = |mut driver: Driver| {
        driver.choose(t!("puzzles-rated"));
        let skip_on = |_| {
            driver.tap(&[Key::Tab]);
            on_table(&driver)
        };
        (0..12).map(skip_on).collect::<Vec<_>>()
    };
    let first = dealt(having_done(|_| false));
    assert!(first.iter().all(|puzzle| puzzle.theme == PuzzleTheme::FourLines));
    assert!(first.iter().filter(|puzzle| puzzle.lessons().count() == 1).count() > first.len() / 2);
    assert!((1..first.len()).all(|index| !first[..index].contains(&first[index])), "none comes twice");
    let done = ["hold", "four-lines", "mend-a-hole"];
    let later = dealt(having_done(|id| done.contains(&id)));
    assert!(later.iter().flat_map(|puzzle| puzzle.lessons()).all(|id| done.contains(&id) || id == "dig-down"));
    assert!(later.iter().any(|puzzle| puzzle.theme == PuzzleTheme::Mend));
    assert!(puzzles::all().iter().flat_map(|puzzle| puzzle.lessons()).all(|id| lessons::find(id).is_some()));
}

#[test]
fn a_puzzle_leads_to_its_lesson_and_back_at_no_cost() {
    let mut driver = having_done(|_| false);
    driver.choose(t!("puzzles-rated"));
    let puzzle = on_table(&driver);
    driver.expect(t!("exercise-lesson-helps", lesson = text::lesson_title("four-lines")));
    driver.tap(&[Key::L]);
    expect_step(&driver, "four-lines", 1);
    for step in &lessons::find("four-lines").unwrap().steps {
        crate::lessons::solve(&mut driver, step);
        go_on(&mut driver);
    }
    assert!(on_table(&driver) == puzzle && !driver.shows(t!("exercise-open-lesson")));
    solve(&mut driver);
    assert!(driver.after(t!("puzzle-rating-change")).starts_with('+'));
}

#[test]
fn each_day_has_an_easy_and_a_hard_puzzle_and_either_keeps_the_streak() {
    let mut driver = at_puzzles(Driver::new());
    driver.tap(&[Key::Down, Key::Down, Key::Right, Key::Enter]);
    assert!(DailyLevel::Hard.ratings().contains(&on_table(&driver).rating));
    solve(&mut driver);
    next(&mut driver);
    driver.expect(t!("puzzles-daily-solved"));
    driver.expect(t!("puzzles-daily-streak", count = 1));
    driver.tap(&[Key::Left]);
    assert!(!driver.shows(t!("puzzles-daily-solved")));
    driver.tap(&[Key::Escape]);
    driver.choose(t!("learn-daily"));
    assert!(DailyLevel::Easy.ratings().contains(&on_table(&driver).rating));
    solve(&mut driver);
    assert_eq!(driver.after(t!("puzzle-days-in-a-row")), "1");
}

#[test]
fn a_day_that_an_earlier_version_noted_keeps_its_streak_and_its_puzzle() {
    let (mut progress, first) = (PuzzleProgress::default(), date(2000, 1, 1));
    progress.add(PuzzleEvent::Daily(first));
    progress.add(PuzzleEvent::DailySolved { day: date(2000, 1, 2), level: DailyLevel::Hard });
    assert_eq!(progress.streak(date(2000, 1, 2)), 2);
    let its_puzzle = puzzles::found().find(|puzzle| (900..=1600).contains(&puzzle.rating)).unwrap();
    assert_eq!(progress.plays().into_keys().collect::<Vec<_>>(), [&its_puzzle.id]);
}

#[test]
fn the_link_to_a_lesson_fits() {
    in_each_trial(Driver::new, |driver, look| {
        driver.choose(t!("title-learn"));
        driver.choose(t!("learn-puzzles"));
        for _theme in PuzzleTheme::ALL {
            driver.tap(&[Key::Right, Key::Enter]);
            driver.expect(t!("exercise-open-lesson"));
            look(driver);
            driver.tap(&[Key::Escape]);
        }
    });
}
