//! The display face, from `assets/lettering.txt`: strokes on a grid, drawn with an eight-sided pen.

use std::collections::HashMap;
use std::f32::consts::FRAC_1_SQRT_2;
use std::sync::LazyLock;

use crate::app::draw::{Rect, Vec2, rect, vec2};

/// Lengths are in steps of the grid. This is half of the pen's width.
const PEN: f32 = 0.88;
/// Accents are drawn with a finer one.
const FINE_PEN: f32 = 0.62;
/// How far its cut corners reach, for each step of its sides.
const PEN_CORNER: f32 = 1.16;
const BASELINE: f32 = 9.0 + PEN;
pub const CAPITALS: f32 = 8.0 + 2.0 * PEN;
const GAP: f32 = 1.1;
const SPACE: f32 = 4.0;
/// Small letters have a coarser grid across.
const SMALL_STRETCH: f32 = 1.14;

/// An accent's grid from this row down lies under the letter.
const HANGING: u8 = 8;

#[derive(Clone, Copy)]
struct Segment {
    /// From the pen's place on the baseline.
    ends: [Vec2; 2],
    pen: f32,
}

#[derive(Clone, Default)]
pub struct Letter {
    segments: Vec<Segment>,
    pub advance: f32,
}

static LETTERS: LazyLock<HashMap<char, Letter>> = LazyLock::new(|| {
    let spaces = [' ', '\u{A0}', '\u{202F}'].map(|space| (space, Letter { advance: SPACE, ..Letter::default() }));
    let mut letters = HashMap::from(spaces);
    let lines = include_str!("../../../../assets/lettering.txt").lines().filter(|line| !line.starts_with('#'));
    for (letter, strokes) in lines.filter_map(|line| Some((line.chars().next()?, line.split_once(' ')?.1))) {
        let Some((strokes, pairs)) = strokes.split_once('=') else {
            letters.insert(letter, Letter::read(letter, strokes));
            continue;
        };
        for pair in pairs.split_whitespace() {
            let [plain, accented] = pair.chars().collect::<Vec<_>>()[..] else { continue };
            letters.insert(accented, letters[&plain].accented(strokes, plain.is_uppercase()));
        }
    }
    letters
});

/// `place` puts a point of the grid, across and down, where it belongs.
fn read_strokes(strokes: &str, pen: f32, place: impl Fn(u8, u8) -> Vec2) -> Vec<Segment> {
    let point = |digits: &str| {
        let point = u8::from_str_radix(digits, 16).expect("the built-in lettering is sound");
        place(point >> 4, point & 15)
    };
    let mut segments = Vec::new();
    for stroke in strokes.split('|') {
        let points: Vec<_> = stroke.split_whitespace().map(point).collect();
        // A stroke of one point is a dot.
        segments.push(Segment { ends: [points[0]; 2], pen });
        segments.extend(points.windows(2).map(|pair| Segment { ends: [pair[0], pair[1]], pen }));
    }
    segments
}

impl Letter {
    pub fn of(letter: char) -> Option<&'static Letter> {
        LETTERS.get(&letter)
    }

    fn read(letter: char, strokes: &str) -> Letter {
        let stretch = if letter.is_lowercase() { SMALL_STRETCH } else { 1.0 };
        let place = |x, y| vec2(f32::from(x) * stretch + PEN + GAP / 2.0, f32::from(y) - BASELINE);
        let segments = read_strokes(strokes, PEN, place);
        let right = segments.iter().map(|segment| segment.ends[1].x).fold(0.0, f32::max);
        Letter { segments, advance: right + PEN + GAP / 2.0 }
    }

    fn accented(&self, strokes: &str, is_capital: bool) -> Letter {
        let place = |x, y| {
            let top = match y {
                HANGING.. => 5.5,
                _ if is_capital => -3.7,
                _ => -1.8,
            };
            vec2(self.advance / 2.0 + f32::from(x) / 2.0 - 2.0, top + f32::from(y) / 2.0 - BASELINE)
        };
        Letter { segments: [self.segments.clone(), read_strokes(strokes, FINE_PEN, place)].concat(), ..*self }
    }

    /// Its box in pixels, and how much of each it covers, with `step` pixels to a step. `slant` leans it forward.
    pub fn paint(&self, step: f32, slant: f32) -> (Rect, Vec<f32>) {
        let lean = |point: Vec2| vec2(point.x - (point.y + CAPITALS / 2.0) * slant, point.y);
        let points = || self.segments.iter().flat_map(|segment| segment.ends).map(lean);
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
fn distance(point: Vec2, Segment { ends: [from, to], pen }: Segment) -> f32 {
    let (off, half) = (point - (from + to) / 2.0, (to - from) / 2.0);
    let beyond = |way: Vec2, reach: f32| off.dot(way).abs() - half.dot(way).abs() - reach;
    let diagonal = Vec2::splat(FRAC_1_SQRT_2);
    let sides = [(Vec2::X, pen), (Vec2::Y, pen), (diagonal, pen * PEN_CORNER), (diagonal.perp(), pen * PEN_CORNER)];
    sides
        .into_iter()
        .map(|(way, reach)| beyond(way, reach))
        .fold(beyond(half.normalize_or_zero().perp(), pen), f32::max)
}
