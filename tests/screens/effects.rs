//! What marks a clear, and how tiles are drawn.

use std::collections::HashSet;

use minofall::app::Opening;
use minofall::app::draw::{Joins, Op, Sprite, inset};
use minofall::game::{Matrix, Mode, Shape, Start};
use minofall::t;

use crate::driver::{COUNTDOWN, Driver, Key};
use crate::finding::run;

fn practising(rows: &[&str], queue: &str) -> Driver {
    let mut start = Start::default();
    (start.board, start.queue) = (Some(Matrix::from_text(rows).unwrap()), Shape::parse_queue(queue).unwrap().into());
    let mut driver = Driver::new();
    driver.app.open(Opening::Game {
        variant: Mode::Practice.into(),
        seed: None,
        level: None,
        start: Some(Box::new(start)),
    });
    driver.wait(COUNTDOWN);
    driver
}

#[test]
fn clears_are_labelled_for_a_moment() {
    let mut driver = practising(&["XXXXX.XXXX"; 8], "II");
    driver.tap(&[Key::X, Key::Space]);
    driver.expect(t!("clear-plain", lines = 4));
    driver.tap(&[Key::X, Key::Space]);
    driver.expect(run([
        &t!("clear-plain", lines = 4),
        &t!("callout-back-to-back", count = 1),
        &t!("callout-combo", count = 1),
    ]));
    driver.expect(t!("clear-perfect"));
    driver.wait(2000);
    assert!(!driver.shows(t!("clear-plain", lines = 4)) && !driver.shows(t!("clear-perfect")));

    let mut driver = practising(&["XXXX..XXXX"; 2], "O");
    driver.tap(&[Key::Space]);
    driver.expect(t!("clear-perfect"));

    let mut driver = practising(&["XXXX......", "XXX...XXXX", "XXXX.XXXXX"], "T");
    driver.tap(&[Key::X]);
    driver.tap(&[Key::Down; 20]);
    driver.tap(&[Key::X, Key::Space]);
    driver.expect(t!("clear-spin", piece = 'T', lines = 2));
}

/// How often a white flash begins in three seconds of ten locks a second.
fn flashes(reduced_motion: bool) -> usize {
    let mut driver = Driver::playing(Mode::Zen, 1);
    driver.app.settings_mut().display.reduced_motion = reduced_motion;
    let frame = |frame| {
        driver.tap(&[if frame % 5 == 0 { Key::Space } else { Key::Unknown }]);
        driver.canvas().ops.iter().any(|op| matches!(op, Op::Fill { top, .. } if top.0[..3] == [255; 3]))
    };
    let lit: Vec<bool> = [false].into_iter().chain((0..150).map(frame)).collect();
    lit.windows(2).filter(|pair| *pair == [false, true]).count()
}

#[test]
fn nothing_flashes_more_than_three_times_a_second() {
    assert_eq!((flashes(false), flashes(true)), (8, 0));
}

#[test]
fn the_walls_light_up_no_more_often_than_that() {
    let mut driver = practising(&["XXXXX.XXXX"; 16], "IIII");
    let lights = |driver: &Driver| {
        let floor = crate::driver::solo_table().field.bottom();
        driver
            .canvas()
            .ops
            .iter()
            .filter(|op| matches!(op, Op::Fill { area, top, bottom } if area.y == floor && top != bottom))
            .count()
    };
    driver.app.settings_mut().handling.misdrop_guard_ms = 0;
    for _ in 0..4 {
        driver.tap(&[Key::X, Key::Space]);
    }
    assert_eq!((driver.game().tally().lines, lights(&driver)), (16, 1));
}

#[test]
fn with_patterns_no_two_shapes_look_alike_in_one_colour() {
    let mut driver = practising(&["IOTSZJL..."], "");
    driver.app.settings_mut().display.patterns = true;
    let color = driver.canvas().theme.garbage;
    let painted = |op: &Op| match *op {
        Op::Sprite { sprite: Sprite::Tile { pattern, .. }, .. } => {
            Some(Sprite::Tile { color, pattern, joins: Joins::NONE }.paint(20))
        }
        _ => None,
    };
    let looks: HashSet<_> = driver.canvas().ops.iter().filter_map(painted).collect();
    assert_eq!(looks.len(), 8, "seven shapes, and the brush for garbage");
}

fn tiles(driver: &Driver) -> Vec<Joins> {
    let joins = |op: &Op| match *op {
        Op::Sprite { area, sprite: Sprite::Tile { joins, .. }, .. }
            if crate::driver::solo_table().field.contains(area.center()) =>
        {
            Some(joins)
        }
        _ => None,
    };
    driver.canvas().ops.iter().filter_map(joins).collect()
}

#[test]
fn tiles_join_within_a_piece_and_not_with_its_twin() {
    let mut driver = practising(&[], "III");
    driver.tap(&[Key::Space]);
    driver.wait(200);
    driver.tap(&[Key::Space]);
    let row = [(0, 0), (1, 0), (2, 0), (3, 0)];
    let bar = row.map(|at| Joins::among(at, &row));
    assert_eq!(tiles(&driver)[..8], [bar, bar].concat());
    driver.app.settings_mut().display.joined_tiles = false;
    assert_eq!(tiles(&driver)[..8], [Joins::NONE; 8]);
}

#[test]
fn after_four_lines_no_light_lies_in_the_well() {
    let mut driver = practising(&["XXXXX.XXXX"; 12], "IO");
    driver.tap(&[Key::X, Key::Space]);
    let well = [0.0, 3.0].map(|y| inset(crate::driver::solo_table().cell_area(5.0, y), 4.0, 4.0).center());
    for _ in 0..20 {
        for op in driver.canvas().ops {
            // The field is wider than a cell, and a drop's trail is higher.
            let Op::Fill { area, top, bottom } = op else { continue };
            let is_cell = area.w <= crate::driver::solo_table().cell && top == bottom;
            assert!(!is_cell || !well.iter().any(|&at| area.contains(at)), "{area:?}");
        }
        driver.wait(16);
    }
}

/// The most flecks in the air at once after these keys.
fn flecks(mut driver: Driver, keys: &[Key]) -> usize {
    driver.tap(keys);
    let count = |_| {
        driver.wait(100);
        driver.canvas().ops.iter().filter(|op| matches!(op, Op::Quad { .. })).count()
    };
    (0..8).map(count).max().unwrap()
}

#[test]
fn a_rarer_clear_throws_more_and_reduced_motion_nothing() {
    let upright = [Key::X, Key::Space];
    let [single, four, perfect] = [1, 5, 4].map(|rows| flecks(practising(&vec!["XXXXX.XXXX"; rows], "IO"), &upright));
    assert!(single == 0 && four > 30 && perfect > four + 100, "{single} {four} {perfect}");
    let mut still = practising(&["XXXXX.XXXX"; 4], "IO");
    still.app.settings_mut().display.reduced_motion = true;
    assert_eq!(flecks(still, &upright), 0);
}
