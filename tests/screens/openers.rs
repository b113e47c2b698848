//! The openers' drills, played through the screens.

use std::collections::BTreeSet;

use minofall::engine::book::{self, Fire, Opener};
use minofall::game::{Placement, Position, Shape, Spin};
use minofall::learn::openers::{DealtStage, Drill};
use minofall::learn::target::Run;
use minofall::learn::{DrillStage, Facing, Guide, Judgement, Prompt};
use minofall::t;
use minofall::text;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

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

/// Plays a try to its end with no key between its stages, by the outlines or else by the book.
fn build(driver: &mut Driver, opener: &Opener) {
    while !driver.shows(t!("drill-built")) {
        expect_legible(driver);
        let position = driver.game().position().clone();
        let facing = if driver.shows(Any("drill-part-mirrored")) { Facing::Mirrored } else { Facing::AsDrawn };
        let drill = Drill { opener: named(&opener.name), facing, guide: Guide::Full };
        let start = driver.timeline().setup().start.as_ref().unwrap();
        let line = drill.line_for(start).unwrap_or_else(|| panic!("{}: {position:?}", opener.name));
        line.into_iter().for_each(|placement| driver.place(placement));
        assert!(!driver.shows(t!("exercise-try-again")), "{}: {:?}", opener.name, driver.texts());
    }
}

#[test]
fn every_opener_is_built_on_outlines_and_mirrored_from_memory() {
    for options in [
        [t!("openers-as-drawn"), t!("openers-outlines-always")],
        [t!("openers-mirrored"), t!("openers-outlines-never")],
    ] {
        let mut driver = at_list(Driver::new());
        options.into_iter().for_each(|option| driver.click(option));
        for opener in book::openers() {
            expect_legible(&driver);
            driver.tap(&[Key::Enter]);
            build(&mut driver, opener);
            let outcome = &driver.game().last_lock().unwrap().outcome;
            assert!(outcome.spin == Spin::Full || outcome.perfect_clear || opener.ends.is_none(), "{}", opener.name);
            assert_eq!(outcome.perfect_clear, ends_empty(opener), "{}", opener.name);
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

fn ends_empty(opener: &Opener) -> bool {
    opener.diagrams.iter().map(|diagram| diagram.fires).chain([opener.ends]).any(|end| end == Some(Fire::PerfectClear))
}

/// The stages of a try that follows the teacher, each with its line.
fn follow(mut stage: Option<DealtStage>, chance: &mut ChaCha8Rng) -> Vec<(DealtStage, Vec<Placement>)> {
    let mut stages = Vec::new();
    while let Some(dealt) = stage {
        let line = dealt.exercise.solution(&[]).unwrap();
        assert!(matches!(dealt.exercise.judge(&line), Judgement::Solved { .. }), "{:?}", dealt.exercise);
        stage = dealt.next(&line, chance);
        stages.push((dealt, line));
    }
    stages
}

#[test]
fn a_try_is_dealt_whole_bags_that_stay_as_they_were_seen_and_reach_the_opener_s_end() {
    let mut chance = ChaCha8Rng::seed_from_u64(1);
    for opener in book::openers().iter().flat_map(|opener| [opener; 4]) {
        let drill = Drill { opener, facing: Facing::AsDrawn, guide: Guide::Full };
        let stages = follow(drill.first(&mut chance), &mut chance);
        let dealt = &stages[0].0.exercise.start.queue;
        assert!(dealt.chunks(7).all(|bag| bag.iter().collect::<BTreeSet<_>>().len() == 7));
        let mut game = Position::new(Default::default(), None, dealt.iter().copied(), Default::default());
        for (stage, line) in &stages {
            let start = &stage.exercise.start;
            assert_eq!((start.board.as_ref(), start.hold), (Some(game.matrix()), game.hold()), "{}", opener.name);
            assert!(start.queue.iter().copied().eq(game.queue().take(start.queue.len())), "{}", opener.name);
            line.iter().for_each(|&placement| drop(game.place(placement)));
        }
        assert_eq!(game.matrix().is_empty(), ends_empty(opener), "{}", opener.name);
        let last = &stages.last().unwrap().0.exercise.prompt;
        let spins_again = matches!(last, Prompt::Opener { stage: DrillStage::AnySpin(_), .. });
        assert_eq!(spins_again, opener.ends == Some(Fire::TSpinDouble), "{}", opener.name);
    }
}

/// They have the same first bag.
const TWINS: [&str; 2] = ["Single-double PC", "Stickspin"];

#[test]
fn any_bag_builds_some_openers_and_the_one_that_is_built_goes_on() {
    let (mut chance, mut built) = (ChaCha8Rng::seed_from_u64(2), BTreeSet::new());
    for _ in 0..20 {
        let stage = DealtStage::of_any_opener(&mut chance).unwrap();
        let (start, Prompt::AnyOpener(names)) = (&stage.exercise.start, &stage.exercise.prompt) else { panic!() };
        let position = Position::new(Default::default(), None, start.queue.iter().copied(), Default::default());
        for opener in book::openers() {
            let line = opener.variants.iter().find_map(|variant| variant.plan(&position, 1));
            assert_eq!(line.is_some(), names.contains(&opener.name.as_str()), "{}", opener.name);
            let Some(line) = line else { continue };
            let is_solved = |&count: &usize| matches!(stage.exercise.judge(&line[..count]), Judgement::Solved { .. });
            let line = &line[..(1..=line.len()).find(is_solved).unwrap()];
            let named = stage.built_by(line).opener.name.as_str();
            assert!(named == opener.name || [named, &opener.name].iter().all(|name| TWINS.contains(name)), "{named}");
            if built.insert(&opener.name) {
                assert!(stage.next(line, &mut chance).is_some(), "{}: {:?}", opener.name, Run::along(start, line));
            }
        }
    }
    assert!(built.len() >= 15, "{built:?}");
}

#[test]
fn outlines_fade_and_the_success_rate_is_kept() {
    let (tki, mut driver) = (named("TKI"), at_list(Driver::new()));
    driver.tap(&[Key::Enter]);
    for _ in 0..3 {
        driver.expect(Any("drill-follow-outlines"));
        build(&mut driver, tki);
        go_on(&mut driver);
    }
    driver.expect(t!("drill-from-memory"));
    build(&mut driver, tki);
    assert_eq!(driver.after(t!("drill-success-rate")), "100%");
    assert!(crate::lessons::celebrates(&driver, &t!("drill-built")));
    driver.tap(&[Key::R, Key::H]);
    build(&mut driver, tki);
    assert!(!crate::lessons::celebrates(&driver, &t!("drill-built")));
    go_on(&mut driver);
    // A deal that is passed over counts for nothing, and one that needs a hint is a miss however it ends.
    driver.tap(&[Key::Tab, Key::H]);
    build(&mut driver, tki);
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
        let exercise = Drill { opener, facing: Facing::AsDrawn, guide: Guide::None }
            .first(&mut ChaCha8Rng::seed_from_u64(seed))
            .unwrap()
            .exercise;
        assert_eq!(exercise.start.queue[..7].iter().collect::<BTreeSet<_>>().len(), Shape::ALL.len());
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
    build(&mut driver, named("TKI"));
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
