//! The drills for any opener, perfect clears and defence.

use std::collections::BTreeSet;

use minofall::app::draw::Op;
use minofall::engine::book::{self, Opener};
use minofall::engine::movegen::moves::Turns;
use minofall::game::{Placement, Position, Shape, Start};
use minofall::learn::defence::{self, Spike};
use minofall::learn::perfect_clears::PerfectClear;
use minofall::learn::target::Run;
use minofall::learn::{DrillKind, Judgement};
use minofall::{t, text};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use strum::VariantArray;

use crate::driver::{Any, Driver, Key};
use crate::fit::in_each_trial;
use crate::lessons::go_on;
use crate::puzzles::miss;

fn at_drills(mut driver: Driver) -> Driver {
    driver.choose(t!("title-learn"));
    driver.choose(t!("learn-drills"));
    driver
}

fn at_drill(drill: DrillKind) -> Driver {
    let mut driver = at_drills(Driver::new());
    driver.choose(text::drill_name(drill));
    driver
}

fn start(driver: &Driver) -> &Start {
    driver.timeline().setup().start.as_ref().unwrap()
}

fn clear_all(driver: &mut Driver) -> Vec<Placement> {
    let line = Run::new(start(driver)).perfect_clear(10, Turns::Quarter).unwrap();
    line.iter().for_each(|&placement| driver.place(placement));
    line
}

fn differ(shapes: &[Shape]) -> bool {
    shapes.iter().collect::<BTreeSet<_>>().len() == shapes.len()
}

#[test]
fn a_second_perfect_clear_has_four_pieces_and_then_a_bag_and_its_rate_is_kept() {
    let mut driver = at_drill(DrillKind::SecondPerfectClear);
    for slips in [false, true] {
        let queue = &start(&driver).queue;
        assert!(queue.len() == 11 && differ(&queue[..4]) && differ(&queue[4..]), "{queue:?}");
        driver.expect(t!("drill-left-in-bag", count = 4));
        if slips {
            miss(&mut driver);
            driver.tap(&[Key::R]);
        }
        clear_all(&mut driver);
        driver.expect(t!("reached-perfect-clear"));
        go_on(&mut driver);
    }
    assert_eq!(at_drills(driver.restarted()).after(t!("drills-second")), "50%");
}

#[test]
fn a_line_in_the_queue_marks_where_the_bag_ends() {
    let mut driver = at_drill(DrillKind::SecondPerfectClear);
    let lines = |driver: &Driver| -> Vec<f32> {
        let dim = driver.canvas().theme.dim;
        let line = |op| match op {
            Op::Fill { area, top, .. } if top == dim && area.h <= 3.0 && area.w > 20.0 => Some(area.y),
            _ => None,
        };
        driver.canvas().ops.into_iter().filter_map(line).collect()
    };
    // It comes nearer with each of the three pieces before it, and is gone once the last of them is in play.
    let mut heights = Vec::new();
    for placement in Run::new(start(&driver)).perfect_clear(10, Turns::Quarter).unwrap().into_iter().take(4) {
        heights.extend(lines(&driver));
        driver.place(placement);
    }
    assert!((2..=3).contains(&heights.len()) && heights.is_sorted_by(|a, b| a > b), "{heights:?}");
}

#[test]
fn a_run_goes_on_with_the_pieces_on_view_and_counts_those_in_a_row() {
    let mut driver = at_drill(DrillKind::PerfectClearRun);
    let counts = |driver: &Driver| {
        [t!("drill-perfect-clears"), t!("drill-in-a-row"), t!("drill-best-run")].map(|name| driver.after(name))
    };
    for _ in 0..3 {
        let before = start(&driver).clone();
        let line = clear_all(&mut driver);
        assert!(Run::along(&before, &line).shapes().take(6).eq(Run::new(start(&driver)).shapes().take(6)));
        assert!(driver.game().matrix().is_empty() && driver.game().piece().is_some());
    }
    assert_eq!(counts(&driver), ["3", "3", "3"]);
    miss(&mut driver);
    driver.tap(&[Key::R]);
    clear_all(&mut driver);
    clear_all(&mut driver);
    assert_eq!(counts(&driver), ["5", "1", "3"]);
    at_drills(driver.restarted()).expect(t!("best-result", result = 3));
}

#[test]
fn a_long_run_keeps_to_whole_bags() {
    let mut chance = ChaCha8Rng::seed_from_u64(3);
    let (mut clear, mut placed) = (PerfectClear::first(&mut chance).unwrap(), [0; 7]);
    for _ in 0..14 {
        let line = clear.exercise.solution(&[]).unwrap();
        assert!(matches!(clear.exercise.judge(&line), Judgement::Solved { .. }));
        line.iter().for_each(|placement| placed[placement.piece.shape as usize] += 1);
        let unprepared = clear.next(&line, Default::default()).unwrap();
        clear = clear.next(&line, clear.sequels()()).unwrap();
        assert_eq!(clear.exercise.start, unprepared.exercise.start);
        let mut drawn = placed;
        clear.exercise.start.hold.iter().for_each(|&held| drawn[held as usize] += 1);
        assert!(drawn.iter().max().unwrap() - drawn.iter().min().unwrap() <= 1, "{drawn:?}");
    }
}

#[test]
fn any_opener_names_the_one_that_is_built_and_goes_on_with_it() {
    let mut driver = at_drill(DrillKind::AnyOpener);
    driver.expect(Any("drill-choose-opener"));
    let position = Position::new(Default::default(), None, start(&driver).queue.iter().copied(), Default::default());
    let plan = |opener: &Opener| opener.variants.iter().find_map(|variant| variant.plan(&position, 1));
    let (opener, line) = book::openers().iter().rev().find_map(|opener| Some((opener, plan(opener)?))).unwrap();
    line.into_iter().for_each(|placement| driver.place(placement));
    assert!(!driver.shows(t!("drills-any-opener")), "{}", opener.name);
    driver.expect(t!("drill-part", part = 2));
    driver.tap(&[Key::Tab]);
    driver.expect(Any("drill-choose-opener"));
    assert_eq!(driver.after(t!("drill-latest-tries")), *t!("place-of", place = 0, count = 1));
}

fn spike(driver: &Driver) -> &'static Spike {
    defence::all().iter().find(|spike| spike.start == *start(driver)).unwrap()
}

#[test]
fn defences_get_longer_as_they_succeed_and_none_comes_twice() {
    let (mut driver, mut seen) = (at_drill(DrillKind::Defence), Vec::new());
    for pieces in [2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 5, 5] {
        let spike = spike(&driver);
        assert!(spike.solution.len() == pieces && !seen.contains(&spike), "{spike}");
        assert_eq!(driver.game().position().pending_rows(), u32::from(spike.start.incoming.rows));
        spike.solution.iter().for_each(|&placement| driver.place(placement));
        driver.expect(t!("exercise-solved"));
        let position = driver.game().position();
        assert_eq!(position.matrix().height() + position.pending_rows() as usize, usize::from(spike.height));
        seen.push(spike);
        go_on(&mut driver);
    }
    miss(&mut driver);
    assert_eq!(driver.after(t!("drill-latest-tries")), *t!("place-of", place = 14, count = 15));
}

#[test]
fn every_spike_is_a_danger_that_its_solution_ends_wherever_the_hole_is() {
    assert!(defence::all().len() >= 300);
    for spike in defence::all() {
        assert_eq!(Spike::parse(&spike.to_string()).as_ref(), Some(spike));
        assert!(Run::new(&spike.start).height_to_come() >= 16, "{spike}");
        for hole in 0..10 {
            let mut start = spike.start.clone();
            start.incoming.hole = hole;
            let mut run = Run::new(&start);
            for &placement in &spike.solution {
                assert!(!spike.target().is_met(&run) && run.placements(Turns::Quarter).contains(&placement), "{spike}");
                run = run.after(placement);
            }
            assert!(spike.target().is_met(&run), "{spike}");
        }
    }
}

#[test]
fn the_drills_fit() {
    in_each_trial(Driver::new, |driver, look| {
        driver.choose(t!("title-learn"));
        driver.choose(t!("learn-drills"));
        for &drill in DrillKind::VARIANTS {
            look(driver);
            driver.choose(text::drill_name(drill));
            look(driver);
            miss(driver);
            look(driver);
            driver.tap(&[Key::H]);
            look(driver);
            driver.tap(&[Key::Escape]);
        }
        look(driver);
    });
}
