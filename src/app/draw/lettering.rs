//! The display face, from `assets/lettering.txt`: strokes on a grid, drawn with an eight-sided pen.

use std::collections::HashMap;
use std::f32::consts::FRAC_1_SQRT_2;
use std::sync::LazyLock;

use super::{Rect, Vec2, rect, vec2};

/// Lengths are in steps of the grid. This is half of the pen's width.
const PEN: f32 = 0.88;
/// How far its cut corners reach.
const PEN_CORNER: f32 = PEN * 1.16;
const BASELINE: f32 = 9.0 + PEN;
pub const CAPITALS: f32 = 8.0 + 2.0 * PEN;
const GAP: f32 = 1.1;
const SPACE: f32 = 4.0;
/// Small letters have a coarser grid across.
const SMALL_STRETCH: f32 = 1.14;

#[derive(Default)]
pub struct Letter {
    /// From the pen's place on the baseline.
    segments: Vec<[Vec2; 2]>,
    pub advance: f32,
}

static LETTERS: LazyLock<HashMap<char, Letter>> = LazyLock::new(|| {
    let lines = include_str!("../../../assets/lettering.txt").lines().filter(|line| !line.starts_with('#'));
    let letters = lines.filter_map(Letter::read);
    letters.chain([(' ', Letter { advance: SPACE, ..Letter::default() })]).collect()
});

impl Letter {
    pub fn of(letter: char) -> Option<&'static Letter> {
        LETTERS.get(&letter)
    }

    fn read(line: &str) -> Option<(char, Letter)> {
        let (letter, strokes) = (line.chars().next()?, line.split_once(' ')?.1);
        let stretch = if letter.is_lowercase() { SMALL_STRETCH } else { 1.0 };
        let point = |digits: &str| {
            let place = u8::from_str_radix(digits, 16).expect("the built-in lettering is sound");
            vec2(f32::from(place >> 4) * stretch + PEN + GAP / 2.0, f32::from(place & 15) - BASELINE)
        };
        let mut segments = Vec::new();
        for stroke in strokes.split('|') {
            let points: Vec<_> = stroke.split_whitespace().map(point).collect();
            // A stroke of one point is a dot.
            segments.push([points[0]; 2]);
            segments.extend(points.windows(2).map(|pair| [pair[0], pair[1]]));
        }
        let right = segments.iter().map(|[_, to]| to.x).fold(0.0, f32::max);
        Some((letter, Letter { segments, advance: right + PEN + GAP / 2.0 }))
    }

    /// Its box in pixels, and how much of each it covers, with `step` pixels to a step. `slant` leans it forward.
    pub fn paint(&self, step: f32, slant: f32) -> (Rect, Vec<f32>) {
        let lean = |point: Vec2| vec2(point.x - (point.y + CAPITALS / 2.0) * slant, point.y);
        let points = || self.segments.iter().flatten().map(|&point| lean(point));
        let (Some(low), Some(high)) = (points().reduce(Vec2::min), points().reduce(Vec2::max)) else {
            return Default::default();
        };
        let (low, high) = (((low - PEN * 1.3) * step).floor(), ((high + PEN * 1.3) * step).ceil());
        let size = (high - low).as_uvec2();
        let cover = |index: u32| {
            let point = (low + vec2((index % size.x) as f32, (index / size.x) as f32) + 0.5) / step;
            let upright = point * 2.0 - lean(point);
            let outside = self.segments.iter().map(|&segment| distance(upright, segment)).fold(f32::MAX, f32::min);
            (0.5 - outside * step).clamp(0.0, 1.0)
        };
        (rect(low.x, low.y, size.x as f32, size.y as f32), (0..size.x * size.y).map(cover).collect())
    }
}

/// How far a point is outside what the pen sweeps along a segment, which is convex.
fn distance(point: Vec2, [from, to]: [Vec2; 2]) -> f32 {
    let (off, half) = (point - (from + to) / 2.0, (to - from) / 2.0);
    let beyond = |way: Vec2, reach: f32| off.dot(way).abs() - half.dot(way).abs() - reach;
    let diagonal = Vec2::splat(FRAC_1_SQRT_2);
    let sides = [(Vec2::X, PEN), (Vec2::Y, PEN), (diagonal, PEN_CORNER), (diagonal.perp(), PEN_CORNER)];
    sides
        .into_iter()
        .map(|(way, reach)| beyond(way, reach))
        .fold(beyond(half.normalize_or_zero().perp(), PEN), f32::max)
}
