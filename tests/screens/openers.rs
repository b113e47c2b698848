//! The openers' drills, played through the screens.

use std::collections::BTreeSet;

use minofall::engine::board::Board;
use minofall::engine::book::{self, Fire, Opener};
use minofall::engine::building::{self, Effort, Supply};
use minofall::engine::solver;
use minofall::game::{Placement, Position, Shape, Spin};
use minofall::learn::openers::Drill;
use minofall::learn::target::Run;
use minofall::learn::{Facing, Guide, Judgement};
use minofall::t;
use minofall::text;

use crate::driver::Any;
use crate::driver::{Driver, Key};
use crate::lessons::{expect_legible, go_on};

fn at_list(mut driver: Driver) -> Driver {
    driver.choose(t!("title-learn"));
    driver.choose(t!("learn-openers"));
    driver
}

fn named(name: &str) -> &'static Opener {
    book::openers().iter().find(|opener| opener.name == name).unwrap()
}

/// How to build the stage on the table, worked out from the book and the game's start alone. It is the first way that
/// the pieces allow, which is the one that is outlined.
fn solution(driver: &Driver, opener: &Opener, facing: Facing) -> Vec<Placement> {
    let start = driver.timeline().setup().start.as_ref().unwrap();
    let run = Run::new(start);
    let shapes: Vec<_> = run.shapes().collect();
    let mut diagrams: Vec<_> =
        opener.diagrams.iter().cloned().chain(opener.diagrams.iter().map(|drawn| drawn.mirrored())).collect();
    if facing == Facing::Mirrored && run.board == Board::default() {
        diagrams.drain(..opener.diagrams.len());
    }
    diagrams.retain(|diagram| diagram.before == run.board);
    if diagrams[0].fires == Some(Fire::PerfectClear) {
        let position =
            Position::new(start.board.clone().unwrap(), start.hold, start.queue.iter().copied(), Default::default());
        let sight = solver::Sight { turns: minofall::engine::movegen::moves::Turns::Quarter, ..solver::Sight::FULL };
        return solver::in_sight(&position, sight).expect("the bag has a perfect clear");
    }
    let mut ways = diagrams.iter().flat_map(|diagram| &diagram.ways);
    ways.find_map(|way| building::order_all(way, run.board, Supply::of(&shapes, None), Effort::BOOK).ok())
        .expect("the bag builds it")
}

/// Plays a try to its end, and returns what its clears were.
fn build(driver: &mut Driver, opener: &Opener, facing: Facing) -> Vec<(u32, Spin, bool)> {
    let mut clears = Vec::new();
    loop {
        expect_legible(driver);
        for placement in solution(driver, opener, facing) {
            driver.place(placement);
            let outcome = &driver.game().last_lock().unwrap().outcome;
            clears.extend((outcome.lines > 0).then_some((outcome.lines, outcome.spin, outcome.perfect_clear)));
        }
        if driver.shows(t!("drill-built")) {
            return clears;
        }
        assert!(driver.shows(t!("drill-part-done")), "{}: {:?}", opener.name, driver.texts());
        go_on(driver);
    }
}

#[test]
fn every_opener_is_built_on_outlines_and_mirrored_from_memory() {
    for (facing, options) in [
        (Facing::AsDrawn, [t!("openers-as-drawn"), t!("openers-outlines-always")]),
        (Facing::Mirrored, [t!("openers-mirrored"), t!("openers-outlines-never")]),
    ] {
        let mut driver = at_list(Driver::new());
        options.into_iter().for_each(|option| driver.click(option));
        for opener in book::openers() {
            expect_legible(&driver);
            driver.tap(&[Key::Enter]);
            let clears = build(&mut driver, opener, facing);
            let &(_, spin, is_perfect) = clears.last().unwrap_or_else(|| panic!("{} never fired", opener.name));
            assert!(spin == Spin::Full || is_perfect, "{}: {clears:?}", opener.name);
            go_on(&mut driver);

            // Pieces that are dropped as they come soon stop being any opener.
            for _ in 0..4 {
                driver.tap(&[Key::Space]);
            }
            assert!(driver.shows(t!("exercise-try-again")) && driver.game().tally().pieces < 4, "{}", opener.name);
            driver.tap(&[Key::Escape, Key::Down]);
        }
    }
}

#[test]
fn outlines_fade_and_the_success_rate_is_kept() {
    let (tki, mut driver) = (named("TKI"), at_list(Driver::new()));
    driver.tap(&[Key::Enter]);
    for _ in 0..3 {
        driver.expect(Any("drill-follow-outlines"));
        build(&mut driver, tki, Facing::AsDrawn);
        go_on(&mut driver);
    }
    driver.expect(t!("drill-from-memory"));
    build(&mut driver, tki, Facing::AsDrawn);
    assert_eq!(driver.after(t!("drill-success-rate")), "100%");
    assert!(crate::lessons::celebrates(&driver, &t!("drill-built")));
    driver.tap(&[Key::R, Key::H]);
    build(&mut driver, tki, Facing::AsDrawn);
    assert!(!crate::lessons::celebrates(&driver, &t!("drill-built")));
    go_on(&mut driver);
    // A deal that is passed over counts for nothing, and one that needs a hint is a miss however it ends.
    driver.tap(&[Key::Enter, Key::H]);
    build(&mut driver, tki, Facing::AsDrawn);
    assert_eq!(driver.after(t!("drill-latest-tries")), "1 of 2");
    assert!(!crate::lessons::celebrates(&driver, &t!("drill-built")));

    let mut driver = at_list(driver.restarted());
    assert_eq!([driver.after(t!("opener-tki")), driver.after(t!("openers-success-rate"))], ["50%", "50%"]);
    driver.tap(&[Key::Right]);
    assert!(!driver.shows("50%"));
    driver.tap(&[Key::Enter]);
    driver.expect(Any("drill-follow-outlines"));
}

#[test]
fn from_memory_any_variant_that_the_bag_allows_passes() {
    let mut names = BTreeSet::new();
    for (opener, seed) in ["TKI", "DT cannon"].into_iter().flat_map(|name| (0..12).map(move |seed| (named(name), seed)))
    {
        let exercise = Drill { opener, facing: Facing::AsDrawn, guide: Guide::None }.first(seed).unwrap();
        assert_eq!(exercise.start.queue.iter().collect::<BTreeSet<_>>().len(), Shape::ALL.len());
        let position =
            Position::new(Default::default(), None, exercise.start.queue.iter().copied(), Default::default());
        for variant in &opener.variants {
            let Some(line) = variant.plan(&position, 1) else { continue };
            let mut verdicts = (1..=line.len()).map(|count| exercise.judge(&line[..count]));
            let verdict = verdicts.find(|verdict| *verdict != Judgement::Open);
            assert!(matches!(verdict, Some(Judgement::Solved { .. })), "{}: {verdict:?}", variant.name);
            names.insert((&variant.name, variant.is_mirrored));
        }
    }
    assert!(names.len() >= 12, "{names:?}");
}

#[test]
fn wild_numbers_in_the_file_do_no_harm() {
    let file = br#"{"format": 1, "entries": {"opener/TKI": {"done": 4294967295}, "opener/Gone": {"tries": [true]}}}"#;
    let mut driver = at_list(Driver::with_files(&[("lessons.json", file)]));
    driver.tap(&[Key::Tab, Key::Enter]);
    solution(&driver, named("TKI"), Facing::AsDrawn).into_iter().for_each(|placement| driver.place(placement));
    driver.expect(t!("drill-built"));
    let driver = driver.restarted();
    let mastery = |name: &str| &driver.learning().openers[&(name.into(), Facing::AsDrawn)];
    assert_eq!((mastery("TKI").done, mastery("Gone").successes()), (u32::MAX, 1));
}

#[test]
fn a_click_on_drill_starts_the_selected_opener() {
    let mut driver = at_list(Driver::new());
    driver.tap(&[Key::Down, Key::Down]);
    driver.click(t!("openers-practise"));
    assert!(driver.app.timeline().is_some());
    driver.expect(text::opener_name(&book::openers()[2].name));
}
