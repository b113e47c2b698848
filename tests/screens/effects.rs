//! Labels, flashes and patterns.

use std::collections::HashSet;

use minofall::app::Opening;
use minofall::app::draw::{Op, Sprite};
use minofall::game::{Matrix, Mode, Shape, Start};

use crate::driver::{COUNTDOWN, Driver, Key};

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
    driver.expect("Four lines");
    driver.tap(&[Key::X, Key::Space]);
    driver.expect("Four lines Back to back Combo 1 Perfect clear");
    driver.wait(2000);
    assert!(!driver.shows("Four lines"));

    let mut driver = practising(&["XXXX......", "XXX...XXXX", "XXXX.XXXXX"], "T");
    driver.tap(&[Key::X]);
    driver.tap(&[Key::Down; 20]);
    driver.tap(&[Key::X, Key::Space]);
    driver.expect("T-spin double");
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
fn with_patterns_no_two_shapes_look_alike_in_one_colour() {
    let mut driver = practising(&["IOTSZJL..."], "");
    driver.app.settings_mut().display.patterns = true;
    let color = driver.canvas().theme.garbage;
    let painted = |op: &Op| match *op {
        Op::Sprite { sprite: Sprite::Tile { pattern, .. }, .. } => Some(Sprite::Tile { color, pattern }.paint(20)),
        _ => None,
    };
    let looks: HashSet<_> = driver.canvas().ops.iter().filter_map(painted).collect();
    assert_eq!(looks.len(), 8, "seven shapes, and the brush for garbage");
}
