//! Rated puzzles and the puzzle of the day, as a player meets them.

use minofall::engine::movegen::moves::Turns;
use minofall::game::Placement;
use minofall::learn::Judgement;
use minofall::learn::Success;
use minofall::learn::puzzles::{self, Puzzle, PuzzleEvent, PuzzleTheme};
use minofall::learn::target::Run;
use minofall::store::Change;
use minofall::t;
use minofall::text;

use crate::driver::{Driver, GUARD, Key};
use crate::finding::run;

pub fn at_puzzles(mut driver: Driver) -> Driver {
    driver.choose(t!("title-learn"));
    driver.choose(t!("learn-puzzles"));
    driver
}

pub fn on_table(driver: &Driver) -> &'static Puzzle {
    let start = driver.timeline().setup().start.as_ref().unwrap();
    puzzles::all().iter().find(|puzzle| puzzle.start == *start).unwrap()
}

pub fn solve(driver: &mut Driver) {
    let puzzle = on_table(driver);
    puzzle.solution.iter().for_each(|&placement| driver.place(placement));
    driver.expect(text::success(
        &puzzle.exercise(),
        &Success::Met(puzzle.target.conditions(&Run::along(&puzzle.start, &puzzle.solution))),
    ));
}

/// Piles the pieces up as they come.
pub fn miss(driver: &mut Driver) {
    for _ in 0..6 {
        if !driver.shows(t!("exercise-try-again")) {
            driver.tap(&[Key::Space]);
        }
    }
    driver.expect(t!("exercise-try-again"));
}

pub fn next(driver: &mut Driver) {
    driver.wait(GUARD);
    driver.tap(&[if driver.shows(run([&t!("exercise-next"), "Tab"])) { Key::Tab } else { Key::Enter }]);
}

fn rating(driver: &Driver) -> i32 {
    driver.after(t!("puzzles-rating")).parse().unwrap()
}

#[test]
fn only_the_first_try_moves_the_rating_and_it_outlasts_a_restart() {
    let mut driver = at_puzzles(Driver::new());
    driver.choose(t!("puzzles-rated"));
    let (first, mut seen) = (rating(&driver), vec![on_table(&driver)]);
    solve(&mut driver);
    let mut now = rating(&driver);
    assert!(now > first);
    assert_eq!(driver.after(t!("puzzle-rating-change")), format!("+{}", now - first));

    let take_back = |driver: &mut Driver| {
        driver.place(on_table(driver).solution[0]);
        driver.tap(&[Key::Backspace]);
    };
    let slips: [&dyn Fn(&mut Driver); 3] = [&miss, &|driver| driver.tap(&[Key::H]), &take_back];
    for slip in slips {
        next(&mut driver);
        assert!(!seen.contains(&on_table(&driver)));
        seen.push(on_table(&driver));
        slip(&mut driver);
        assert!(rating(&driver) < now);
        now = rating(&driver);
        driver.tap(&[Key::R]);
        solve(&mut driver);
        assert_eq!(rating(&driver), now);
    }
    next(&mut driver);
    let skipped = on_table(&driver);
    driver.click(t!("exercise-skip"));
    assert!(on_table(&driver) != skipped && rating(&driver) == now);

    let driver = at_puzzles(driver.restarted());
    assert_eq!(rating(&driver), now);
    driver.expect(format!("Latest {now}"));
    driver.expect("Jan 2027");
}

#[test]
fn each_theme_can_be_chosen_by_key_or_click() {
    let mut driver = at_puzzles(Driver::new());
    for theme in PuzzleTheme::ALL {
        driver.send(minofall::app::input::Input::MouseMove(driver.place_of(t!("puzzles-rated"))));
        driver.tap(&[Key::Right, Key::Enter]);
        assert_eq!(on_table(&driver).theme, theme);
        solve(&mut driver);
        driver.tap(&[Key::Escape]);
    }
    assert_eq!(driver.texts().iter().filter(|&text| **text == *t!("puzzles-solved", solved = 1, all = 1)).count(), 8);
    driver.click(t!("puzzle-theme-dig"));
    assert_eq!(on_table(&driver).theme, PuzzleTheme::Dig);
}

/// A line that meets the target with its last piece from the hold, after the queue has run out.
fn ends_with_the_held_piece(puzzle: &Puzzle) -> Option<Vec<Placement>> {
    let exercise = puzzle.exercise();
    let firsts = Run::new(&puzzle.start).placements(Turns::Quarter).into_iter();
    let mut lines = firsts.filter_map(|first| Some([vec![first], exercise.solution(&[first])?].concat()));
    lines.find(|line| Some(line.len()) == exercise.supply() && line[0].piece.shape != puzzle.start.queue[0])
}

#[test]
fn any_line_passes_and_the_held_piece_comes_last() {
    let mut driver = at_puzzles(Driver::new());
    driver.choose(t!("puzzles-rated"));
    let mut skip_on = || {
        driver.click(t!("exercise-skip"));
        ends_with_the_held_piece(on_table(&driver))
    };
    let line = (0..40).find_map(|_| skip_on()).unwrap();
    assert_ne!(line, on_table(&driver).solution);
    let (last, before) = line.split_last().unwrap();
    before.iter().for_each(|&placement| driver.place(placement));
    for _ in 0..2 {
        assert_eq!(driver.game().piece().unwrap().shape, last.piece.shape);
        driver.tap(&[Key::C]);
    }
    driver.place(*last);
    driver.expect(t!("exercise-solved"));
    assert!(driver.after(t!("puzzle-rating-change")).starts_with('+'));
}

#[test]
fn a_hint_goes_back_to_where_a_solution_is_known() {
    let high = br#"{"format": 1, "entries": {"a": {"rated":
        {"at": "2027-01-01T00:00:00Z", "id": "gone", "rating": 1550, "solved": true}}}}"#;
    let mut driver = at_puzzles(Driver::with_files(&[("puzzles.json", high)]));
    driver.choose(t!("puzzles-rated"));
    let mut skip_on = || {
        driver.click(t!("exercise-skip"));
        let (puzzle, exercise) = (on_table(&driver), on_table(&driver).exercise());
        let is_lost =
            |&first: &Placement| exercise.judge(&[first]) == Judgement::Open && exercise.solution(&[first]).is_none();
        Run::new(&puzzle.start).placements(Turns::Quarter).into_iter().take(5).find(is_lost)
    };
    let astray = (0..60).find_map(|_| skip_on()).unwrap();
    driver.place(astray);
    assert_eq!(driver.game().tally().pieces, 1);
    driver.tap(&[Key::H]);
    driver.expect(t!("exercise-hint-place"));
    solve(&mut driver);
}

#[test]
fn the_streak_grows_by_the_day_and_ends_with_a_day_missed() {
    let (mut driver, mut seen) = (Driver::new(), Vec::new());
    for streak in ["1", "2"] {
        driver = at_puzzles(driver);
        driver.choose(t!("learn-daily"));
        assert!(!seen.contains(&on_table(&driver)));
        seen.push(on_table(&driver));
        miss(&mut driver);
        driver.tap(&[Key::R]);
        solve(&mut driver);
        assert_eq!(driver.after(t!("puzzle-days-in-a-row")), streak);
        next(&mut driver);
        driver.expect(t!("puzzles-daily-solved"));
        driver.expect(t!("puzzles-chart-empty"));
        driver = driver.restarted();
    }
    driver = at_puzzles(driver);
    driver.expect(t!("puzzles-daily-streak", count = 2));
    assert!(!driver.shows(t!("puzzles-daily-solved")));
    let driver = at_puzzles(driver.restarted());
    assert!((0..=2).all(|days| !driver.shows(t!("puzzles-daily-streak", count = days))));

    let mut stranger = at_puzzles(Driver::new());
    stranger.choose(t!("puzzles-rated"));
    stranger.tap(&[Key::Escape]);
    stranger.choose(t!("learn-daily"));
    assert_eq!(on_table(&stranger), seen[0]);
}

#[test]
fn a_damaged_file_is_set_aside_and_a_newer_one_left_alone() {
    for (text, is_kept) in [(r#"{"format": 1, "entries": {"a": {"ru"#, false), (r#"{"format": 2, "entries": 7}"#, true)]
    {
        let driver = Driver::with_files(&[("puzzles.json", text.as_bytes())]);
        driver.expect("puzzles.json");
        let mut driver = at_puzzles(driver);
        driver.choose(t!("puzzles-rated"));
        solve(&mut driver);
        driver.settle();
        assert_eq!(driver.path("puzzles.json").exists(), is_kept);
        let files = crate::driver::files_in(driver.home.path());
        assert!(files.iter().any(|file| std::fs::read(file).is_ok_and(|bytes| bytes == text.as_bytes())));
    }
}

#[test]
fn wild_numbers_in_the_file_leave_a_rating_to_play_with() {
    let rated = |index: u32| {
        let (rating, solved) = if index < 300 { (65535, true) } else { (0, index.is_multiple_of(7)) };
        format!(
            r#""{index:04}": {{"rated": {{"at": "9999-01-01T00:00:00Z", "id": "{index:04}", "rating": {rating}, "solved": {solved}}}}}"#
        )
    };
    for count in [300, 900] {
        let entries: Vec<_> = (0..count).map(rated).collect();
        let rest = r#""r": {"rush": 65535}, "d": {"daily": "-009999-01-01"}"#;
        let text = format!(r#"{{"format": 1, "entries": {{{}, {rest}}}}}"#, entries.join(","));
        let mut driver = at_puzzles(Driver::with_files(&[("puzzles.json", text.as_bytes())]));
        assert!((100..=4000).contains(&rating(&driver)));
        driver.expect(t!("best-result", result = 65535));
        driver.choose(t!("puzzles-rated"));
        solve(&mut driver);
    }
}

#[test]
fn the_chart_begins_at_the_first_rating() {
    let driver = at_puzzles(crate::fixtures::home_without(2, ""));
    assert!(rating(&driver) < 750);
    driver.expect("best 750");
}

#[test]
fn a_puzzle_that_was_met_in_a_rush_or_as_the_daily_is_never_a_first_try() {
    for way in [t!("puzzles-rush"), t!("learn-daily")] {
        let mut driver = at_puzzles(Driver::new());
        driver.choose(way);
        let shown = on_table(&driver);
        driver.tap(&[Key::H]);
        // Whatever brings it back, it comes rated.
        let dealt = Change::Puzzle(PuzzleEvent::Dealt { theme: None, id: shown.id.clone() });
        let now = driver.home.epoch();
        driver.app.profile_mut().save(dealt, now);
        let mut driver = at_puzzles(driver.restarted());
        driver.choose(t!("puzzles-rated"));
        assert_eq!(
            (on_table(&driver), driver.after(t!("puzzle-rating-change")).as_str()),
            (shown, &*t!("puzzle-seen-before"))
        );
        solve(&mut driver);
        assert_eq!((rating(&driver), driver.saved().puzzle_attempts), (750, 0));
        for _ in 0..30 {
            next(&mut driver);
            assert_ne!(on_table(&driver), shown);
            driver.tap(&[Key::H, Key::H]);
        }
    }
}

#[test]
fn an_untouched_puzzle_is_still_there_on_return_and_a_skipped_one_is_not() {
    let mut driver = at_puzzles(Driver::new());
    driver.choose(t!("puzzles-rated"));
    let first = on_table(&driver);
    driver.tap(&[Key::Escape]);
    driver.choose(t!("puzzles-rated"));
    assert_eq!(on_table(&driver), first);
    driver.click(t!("exercise-skip"));
    let second = on_table(&driver);
    let mut driver = at_puzzles(driver.restarted());
    driver.choose(t!("puzzles-rated"));
    assert!(on_table(&driver) == second && second != first);
    solve(&mut driver);
    driver.tap(&[Key::Escape]);
    driver.choose(t!("puzzles-rated"));
    assert_ne!(on_table(&driver), second);
}

#[test]
fn the_pause_key_pauses_a_rated_puzzle_at_no_cost() {
    let mut driver = at_puzzles(Driver::new());
    driver.choose(t!("puzzles-rated"));
    let puzzle = on_table(&driver);
    driver.place(puzzle.solution[0]);
    [t!("exercise-give-up"), t!("exercise-leaving-costs")].iter().for_each(|text| driver.expect(text));
    driver.tap(&[Key::P]);
    driver.expect(t!("pause-title"));
    driver.tap(&[Key::P]);
    puzzle.solution[1..].iter().for_each(|&placement| driver.place(placement));
    assert!(driver.after(t!("puzzle-rating-change")).starts_with('+'));
}

#[test]
fn learn_and_the_puzzles_turn_to_the_new_day_at_midnight_with_no_key() {
    for (keys_back, solved) in [
        (1, t!("puzzles-daily-solved")),
        (2, minofall::text::Text::list([t!("learn-daily-solved"), t!("learn-streak", count = 1)])),
    ] {
        let mut driver = at_puzzles(Driver::new());
        driver.choose(t!("learn-daily"));
        solve(&mut driver);
        driver.tap(&vec![Key::Escape; keys_back]);
        driver.wait(5000);
        let midnight = driver.app.next_change().unwrap();
        driver.app.update(midnight - 2, &[]);
        driver.expect(&solved);
        driver.app.update(midnight, &[]);
        assert!(!driver.shows(&solved));
    }
}
