//! The lessons, played through the screens.

use minofall::app::draw::{Op, Type};
use minofall::app::input::Input;
use minofall::app::input::pad::{PadChange, PadEvent, PadId};
use minofall::engine::board;
use minofall::engine::movegen::moves::Turns;
use minofall::game::{Action, Placement};
use minofall::learn::target::Run;
use minofall::learn::{Exercise, Guide, GuidedTask, Judgement, Objective, lessons};
use minofall::store::settings::PadButton;
use minofall::text::Text;
use minofall::{t, text};

use crate::driver::{Driver, Key};

pub fn at_list(mut driver: Driver) -> Driver {
    driver.choose(t!("title-learn"));
    driver.choose(t!("learn-lessons"));
    driver
}

pub fn at_step(id: &str, step: usize) -> (Driver, &'static Exercise) {
    let mut driver = at_list(Driver::new());
    driver.tap(&vec![Key::Down; lessons::all().position(|lesson| lesson.id == id).unwrap()]);
    driver.tap(&[Key::Enter]);
    driver.tap(&vec![Key::Tab; step]);
    (driver, &lessons::find(id).unwrap().steps[step])
}

fn task(exercise: &Exercise) -> &GuidedTask {
    let Objective::Guided(task) = &exercise.goal else { panic!("{:?}", exercise.goal) };
    task
}

/// The placement of this piece that clears least, covers most and lies highest.
fn blunder(run: Run, instead_of: Placement) -> Placement {
    let others = run.placements(Turns::Quarter).into_iter().filter(|other| other.piece.shape == instead_of.piece.shape);
    let badness = |other: &Placement| {
        (
            run.after(*other).chain.clears == 0,
            board::count(&run.board.shaded_by(other.piece).columns),
            other.piece.bottom(),
        )
    };
    others.filter(|other| other.piece.sorted_cells() != instead_of.piece.sorted_cells()).max_by_key(badness).unwrap()
}

pub fn go_on(driver: &mut Driver) {
    driver.wait(500);
    driver.tap(&[Key::Enter]);
}

#[track_caller]
pub fn expect_legible(driver: &Driver) {
    assert_eq!(crate::fit::misfits(&driver.canvas()), [""; 0]);
}

#[track_caller]
pub fn expect_step(driver: &Driver, lesson: &str, place: usize) {
    driver.expect(text::lesson_title(lesson));
    driver.expect(t!("exercise-step-of", place = place, count = lessons::find(lesson).unwrap().steps.len()));
}

/// The banner, which is for the first solving alone.
pub fn celebrates(driver: &Driver, words: &Text) -> bool {
    driver
        .canvas()
        .ops
        .iter()
        .any(|op| matches!(op, Op::Text(set) if set.text == *words && set.style.face == Type::Banner))
}

pub fn solve(driver: &mut Driver, step: &Exercise) {
    task(step).line.iter().for_each(|&placement| driver.place(placement));
}

#[test]
fn every_step_refuses_a_blunder_and_takes_its_solution() {
    let mut driver = at_list(Driver::new());
    driver.tap(&[Key::Enter]);
    for lesson in lessons::all() {
        for (number, step) in (1..).zip(&lesson.steps) {
            let name = format!("{} {number}", lesson.id);
            expect_step(&driver, &lesson.id, number);
            expect_legible(&driver);
            let (&last, earlier) = task(step).line.split_last().unwrap();
            earlier.iter().for_each(|&placement| driver.place(placement));
            let before = driver.game().position().clone();
            driver.place(blunder(Run::along(&step.start, earlier), last));
            assert!(driver.shows(t!("exercise-try-again")), "{name}: {:?}", driver.texts());
            assert_eq!(driver.game().matrix(), before.matrix(), "{name}");
            assert_eq!(driver.game().position().pending_rows(), before.pending_rows(), "{name}");
            expect_legible(&driver);

            driver.place(last);
            let verdict = if number == lesson.steps.len() { t!("exercise-lesson-done") } else { t!("exercise-solved") };
            assert!(driver.shows(&verdict), "{name}: {:?}", driver.texts());
            assert_eq!(
                celebrates(&driver, &t!("exercise-lesson-done")),
                number == lesson.steps.len(),
                "{name}: {:?}",
                driver.texts()
            );
            driver.tap(&[Key::R]);
            task(step).line.iter().for_each(|&placement| driver.place(placement));
            assert!(
                driver.shows(&verdict) && !celebrates(&driver, &t!("exercise-lesson-done")),
                "{name}: {:?}",
                driver.texts()
            );
            assert_eq!(
                board::Board::of(driver.game().matrix()),
                Run::along(&step.start, &task(step).line).board,
                "{name}"
            );
            expect_legible(&driver);
            go_on(&mut driver);
        }
    }
    driver.expect(format!("{0} of {0} done", lessons::all().count()));
}

#[test]
fn the_course_is_whole_and_its_outlines_only_fade() {
    assert!(lessons::all().count() >= 24);
    let mut driver = at_list(Driver::new());
    for chapter in lessons::chapters() {
        assert!((1..=4).contains(&chapter.lessons.len()), "the list has room for four");
        expect_legible(&driver);
        driver.tap(&[Key::Right]);
    }
    for lesson in lessons::all() {
        assert_eq!(lessons::all().filter(|other| other.id == lesson.id).count(), 1);
        let guides: Vec<_> = lesson.steps.iter().map(|step| task(step).guide).collect();
        assert!((3..=5).contains(&guides.len()) && guides.is_sorted(), "{}", lesson.id);
        assert_eq!((guides[0], guides[guides.len() - 1]), (Guide::Full, Guide::None), "{}", lesson.id);
    }
}

#[test]
fn a_step_is_short_and_needs_the_keys_that_it_names() {
    assert_eq!(lessons::all().next().unwrap().steps[0].needs(), Some(&[Action::HardDrop][..]));
    for step in lessons::all().flat_map(|lesson| &lesson.steps) {
        let (mut words, needs) = (text::instructions(step).to_string(), step.needs().unwrap());
        for (name, _) in lessons::KEYS.iter().filter(|(_, action)| needs.contains(action)) {
            words = words.replace(&format!("{{{name}}}"), "key");
        }
        assert!(!words.contains('{') && words.chars().count() <= 160, "{words}");
        let is_in_order =
            task(step).line.iter().zip(step.start.queue.iter()).all(|(next, &shape)| next.piece.shape == shape);
        assert!(is_in_order || needs.contains(&Action::Hold), "{words}");
    }
}

#[test]
fn with_no_outline_every_line_that_meets_the_goal_passes() {
    let (mut driver, step) = at_step("no-holes", 3);
    let (mut lines, mut clean) = (vec![Vec::new()], Vec::new());
    while let Some(line) = lines.pop() {
        let run = Run::along(&step.start, &line);
        if line.len() < 3 {
            lines.extend(run.placements(Turns::Quarter).into_iter().map(|next| [&line[..], &[next]].concat()));
        } else if run.holes() == 0 {
            clean.push(line);
        }
    }
    assert!(clean.len() > 5);
    for line in &clean {
        assert_eq!([step.judge(&line[..1]), step.judge(&line[..2])], [Judgement::Open, Judgement::Open]);
        assert!(matches!(step.judge(line), Judgement::Solved { .. }));
    }
    driver.expect(text::goal(&task(step).target));
    let other = clean.iter().find(|line| line[0].piece.shape != task(step).line[0].piece.shape).unwrap();
    other.iter().for_each(|&placement| driver.place(placement));
    driver.expect(t!("lesson-no-holes-4-done"));
}

#[test]
fn a_hole_is_named_and_show_me_leaves_the_move_to_the_player() {
    let (mut driver, step) = at_step("no-holes", 0);
    driver.tap(&[Key::Left, Key::Space]);
    driver.expect(t!("wrong-covers", count = 2));
    driver.click(t!("exercise-show-me"));
    driver.wait(1400);
    driver.expect(t!("action-hard-drop"));
    driver.wait(3000);
    driver.expect(t!("exercise-your-move"));
    assert_eq!(Some(driver.game().matrix()), step.start.board.as_ref());
}

#[test]
fn the_first_step_shows_the_one_key_that_it_needs_and_the_others_are_in_the_more_menu() {
    let (mut driver, _) = at_step("fill-a-row", 0);
    let tools = [t!("shortcut-restart"), t!("exercise-show-me"), t!("shortcut-undo")];
    driver.expect(t!("action-hard-drop"));
    assert!(!tools.iter().chain(&[t!("hint-move"), t!("hint-rotate")]).any(|hint| driver.messages().contains(hint)));
    driver.tap(&[Key::Slash]);
    let moves = [t!("action-left"), t!("action-right"), t!("action-rotate-left"), t!("action-rotate-right")];
    assert!(tools.iter().chain(&moves).all(|hint| driver.messages().contains(hint)));
    driver.choose(t!("exercise-show-me"));
    driver.expect(t!("exercise-watch-then-try"));
}

#[test]
fn a_held_piece_stays_in_its_box_once_the_step_is_solved() {
    let (mut driver, step) = at_step("hold", 0);
    solve(&mut driver, step);
    driver.expect(t!("exercise-solved"));
    let hold = crate::driver::solo_table().hold_box();
    let is_held = |op: &&Op| matches!(op, Op::Sprite { area, .. } if hold.contains(area.center()));
    assert_eq!(driver.canvas().ops.iter().filter(is_held).count(), 4);
}

#[test]
fn show_me_rotates_as_the_words_say() {
    let (mut driver, _) = at_step("rotate", 1);
    driver.tap(&[Key::N]);
    driver.wait(1400);
    driver.expect("× 2");
}

#[test]
fn the_first_lesson_shows_no_trip_to_the_wall_and_back() {
    let (mut driver, _) = at_step(&lessons::all().next().unwrap().id, 1);
    driver.tap(&[Key::N]);
    driver.wait(1400);
    driver.expect("× 3");
}

#[test]
fn finesse_counts_the_presses() {
    let (mut driver, _) = at_step("finesse-walls", 0);
    driver.tap(&[Key::Left, Key::Left, Key::Left, Key::Left, Key::Space]);
    driver.expect(t!("wrong-presses", count = 3));
    driver.click(t!("shortcut-hint"));
    assert_eq!(driver.after(t!("step-to-the-wall")), *t!("step-long-press"));
    expect_legible(&driver);
    driver.down(Key::Left);
    driver.wait(400);
    driver.send(Input::KeyUp(Key::Left));
    driver.tap(&[Key::Space]);
    driver.expect(t!("exercise-solved"));
}

#[test]
fn incoming_garbage_rises_or_is_cancelled() {
    let (mut driver, step) = at_step("cancel-garbage", 0);
    assert_eq!(driver.game().position().pending_rows(), 3);
    solve(&mut driver, step);
    assert_eq!(driver.game().matrix().garbage_rows(), 3);
    go_on(&mut driver);
    driver.tap(&[Key::Space]);
    driver.expect(t!("wrong-garbage-rose"));
    solve(&mut driver, &lessons::find("cancel-garbage").unwrap().steps[1]);
    assert_eq!((driver.game().matrix().garbage_rows(), driver.game().position().pending_rows()), (0, 0));
}

#[test]
fn keys_are_named_as_the_player_has_them() {
    let mut driver = at_list(Driver::with_files(&[("settings.toml", b"[keys]\nhard_drop = [\"K\"]\n")]));
    assert_eq!(driver.key_of(Action::HardDrop), Key::K);
    driver.tap(&[Key::Enter]);
    assert_eq!(driver.after(crate::driver::Any("lesson-fill-a-row-1")), "K");
}

#[test]
fn a_pad_does_a_lesson_and_is_told_its_own_buttons() {
    let mut driver = at_list(Driver::new());
    let press = |driver: &mut Driver, buttons: &[PadButton]| {
        for change in buttons.iter().flat_map(|&button| [PadChange::Down(button), PadChange::Up(button)]) {
            driver.send(Input::Pad(PadEvent { pad: PadId(0), change }));
            driver.wait(20);
        }
        driver.wait(500);
    };
    press(&mut driver, &[PadButton::Down, PadButton::South]);
    assert_eq!(driver.after(crate::driver::Any("lesson-rotate-1")), "B");
    press(&mut driver, &[PadButton::East, PadButton::Up]);
    driver.expect(t!("exercise-solved"));
    press(&mut driver, &[PadButton::South]);
    expect_step(&driver, "rotate", 2);
    press(&mut driver, &[PadButton::Start]);
    driver.expect(t!("chapter-first-steps"));
}

#[test]
fn a_mouse_reaches_any_lesson() {
    let mut driver = at_list(Driver::new());
    driver.click(t!("chapter-t-spins"));
    driver.click(t!("lesson-t-spin-roof"));
    expect_step(&driver, "t-spin-roof", 1);
}

#[test]
fn a_slip_in_a_chapter_is_named_with_its_line() {
    let read = |step: &str| lessons::read(&format!("lesson: a\r\nneeds: left\r\n\r\n\r\nstep: full\n{step}"));
    let needs = |step| read(step).unwrap().lessons[0].steps[0].needs().unwrap().to_vec();
    assert_eq!([needs("###1111###"), needs("needs: drop\n###1111###")], [[Action::Left], [Action::HardDrop]]);
    for (step, cause) in [
        ("###111####", "the cells marked 1 are no piece"),
        ("#########.\n1111######", "piece 1 can't get there"),
        ("goal: lines 2\n###1111###", "the numbered pieces don't meet the goal"),
        ("pieces: OTI\n###1111###", "no I is at hand when it is needed"),
        ("needs: jump\n###1111###", "\"jump\" is no key"),
        ("gaol: lines 1\n###1111###", "`gaol` has no meaning here"),
    ] {
        assert_eq!(read(step).unwrap_err(), format!("line 5: {cause}"));
    }
}
