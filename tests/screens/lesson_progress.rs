//! What is kept of a lesson that is skipped, left or done.

use minofall::learn::lessons;
use minofall::t;

use crate::driver::{Any, Driver, Key};
use crate::lessons::{at_list, at_step, expect_legible, expect_step, go_on, solve};

fn do_first_lesson(driver: &mut Driver) {
    driver.tap(&[Key::Enter]);
    for step in &lessons::find("fill-a-row").unwrap().steps {
        solve(driver, step);
        go_on(driver);
    }
    driver.tap(&[Key::Escape]);
}

#[test]
fn a_skipped_step_comes_back_before_the_lesson_is_done() {
    let (mut driver, step) = at_step("tucks", 1);
    let steps = &lessons::find("tucks").unwrap().steps;
    for step in [step, &steps[2]] {
        solve(&mut driver, step);
        driver.expect(t!("exercise-solved"));
        go_on(&mut driver);
    }
    solve(&mut driver, &steps[0]);
    driver.expect(t!("exercise-lesson-done"));
    go_on(&mut driver);
    expect_step(&driver, "kicks", 1);

    // Skipping it a second time leads on, and marks nothing.
    driver.tap(&[Key::Tab]);
    for step in &lessons::find("kicks").unwrap().steps[1..] {
        solve(&mut driver, step);
        go_on(&mut driver);
    }
    expect_step(&driver, "kicks", 1);
    driver.tap(&[Key::Tab]);
    expect_step(&driver, "twists", 1);
    driver.tap(&[Key::Escape]);
    driver.expect(t!("learn-lessons-done", done = 1, all = 36));
}

#[test]
fn enter_skips_no_step_and_a_lesson_goes_on_from_where_it_was_left() {
    let (mut driver, first) = at_step("fill-a-row", 0);
    solve(&mut driver, first);
    (0..3).for_each(|_| go_on(&mut driver));
    expect_step(&driver, "fill-a-row", 2);
    assert_eq!(driver.after(t!("exercise-skip")), "Tab");

    let mut driver = driver.restarted();
    driver.choose(t!("title-learn"));
    assert_eq!(driver.after(t!("next-halfway", solved = 1, all = 4)), *t!("learn-continue"));
    driver.choose(t!("learn-lessons"));
    driver.expect(t!("lessons-steps-done", solved = 1, all = 4));
    driver.click(t!("lessons-continue"));
    for step in &lessons::find("fill-a-row").unwrap().steps[1..] {
        solve(&mut driver, step);
        go_on(&mut driver);
    }
    let mut driver = at_list(driver.restarted());
    driver.expect(t!("learn-lessons-done", done = 1, all = 36));
    driver.click(t!("lesson-fill-a-row"));
    expect_step(&driver, "fill-a-row", 1);
    solve(&mut driver, first);
    driver.tap(&[Key::Escape]);
    assert!(!driver.shows(Any("lessons-steps-done")), "it is done already");
}

#[test]
fn a_half_done_lesson_can_be_started_over() {
    let (mut driver, first) = at_step("fill-a-row", 0);
    let ways: [fn(&mut Driver); 2] = [|driver| driver.tap(&[Key::R]), |driver| driver.click(t!("lessons-start-over"))];
    for start_over in ways {
        solve(&mut driver, first);
        driver.tap(&[Key::Escape]);
        expect_legible(&driver);
        start_over(&mut driver);
        expect_step(&driver, "fill-a-row", 1);
    }
}

#[test]
fn a_lesson_whose_steps_two_windows_have_solved_is_done() {
    let steps = (1..=4).map(|step| format!(r#""lesson/fill-a-row/{step}": {{"done": 1}}"#)).collect::<Vec<_>>();
    let file = format!(r#"{{"format": 1, "entries": {{{}}}}}"#, steps.join(","));
    at_list(Driver::with_files(&[("lessons.json", file.as_bytes())])).expect(t!(
        "learn-lessons-done",
        done = 1,
        all = 36
    ));
}

#[test]
fn tab_skips_nothing_for_a_player_who_holds_with_it() {
    let mut driver = at_list(Driver::with_files(&[("settings.toml", b"[keys]\nhold = [\"Tab\"]\n")]));
    driver.tap(&[Key::Enter, Key::Tab, Key::Tab]);
    expect_step(&driver, "fill-a-row", 1);
    assert_eq!(driver.after(t!("exercise-skip")), *t!("key-enter"));
    driver.tap(&[Key::Enter]);
    expect_step(&driver, "fill-a-row", 2);
}

#[test]
fn what_is_done_stays_marked_and_the_list_opens_on_the_next() {
    let mut driver = at_list(Driver::new());
    do_first_lesson(&mut driver);
    let mut driver = at_list(driver.restarted());
    driver.expect(t!("learn-lessons-done", done = 1, all = 36));
    driver.expect(t!("lessons-done"));
    driver.tap(&[Key::Enter]);
    expect_step(&driver, "rotate", 1);
}

#[test]
fn a_damaged_file_is_set_aside_and_a_newer_one_is_left_alone() {
    let mut driver = at_list(Driver::with_files(&[("lessons.json", b"{\"format\": 1, \"entries\": {\"lesson/ro")]));
    driver.expect("lessons.json");
    do_first_lesson(&mut driver);
    let mut driver = at_list(driver.restarted());
    driver.expect(t!("learn-lessons-done", done = 1, all = 36));
    driver.settle();
    let kept = |path: &std::path::PathBuf| std::fs::read(path).is_ok_and(|bytes| bytes.ends_with(b"lesson/ro"));
    assert!(crate::driver::files_in(driver.home.path()).iter().any(kept));

    let newer = br#"{"format": 2, "entries": {"lesson/rotate": "mastered"}}"#;
    let mut driver = at_list(Driver::with_files(&[("lessons.json", newer)]));
    driver.expect("lessons.json");
    do_first_lesson(&mut driver);
    driver.expect(t!("learn-lessons-done", done = 1, all = 36));
    driver.settle();
    assert_eq!(std::fs::read(driver.path("lessons.json")).unwrap(), newer);
}
