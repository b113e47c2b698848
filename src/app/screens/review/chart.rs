//! The chart of a whole game: how its stack fared, or in a match the chance to win and the garbage.

use super::badge;
use super::layout::Layout;
use super::walk::Walk;
use crate::app::draw::Size::{Between, Fill, Fixed};
use crate::app::draw::chart::Chart;
use crate::app::draw::{Canvas, Color, GAP, PAD, Rect, TIGHT, Theme, Type, Vec2, inset, rect};
use crate::engine::review::Contest;
use crate::engine::{GradedMove, MoveGrade};
use crate::t;
use crate::text::{self, Text};

pub const BADGE: f32 = 16.0;
/// A bar of so many rows of garbage is as high as the chart.
const FULL_BAR: f32 = 10.0;

/// The chart's name, the chart, and the line under them that counts the grades or the garbage if there is room.
fn parts(layout: &Layout, walk: &Walk) -> (Rect, Chart, Rect) {
    let legend = Fixed(if layout.chart.h > 80.0 { 22.0 } else { 18.0 }).when(layout.chart.h > 80.0 || walk.is_match());
    let [name, rest] = inset(layout.chart, PAD, TIGHT).columns([Fixed(90.0), Fill], GAP);
    let [area, foot] = rest.rows([Fill, legend], 0.0);
    let chart = Chart {
        area: inset(area, 0.0, if area.h > 40.0 { 7.0 } else { 3.0 }),
        count: walk.review.placements.len(),
        range: (0.0, 100.0),
    };
    if walk.is_match() {
        (name, chart, foot)
    } else {
        (name.top(area.h), chart, Rect { x: name.x, w: name.w + GAP + foot.w, ..foot })
    }
}

/// The placement that a point of the chart stands for.
pub fn placement_at(layout: &Layout, walk: &Walk, point: Vec2) -> Option<usize> {
    layout.chart.contains(point).then(|| parts(layout, walk).1.index_at(point))
}

fn value(graded: &GradedMove) -> f32 {
    graded.contest.as_ref().map_or(graded.health, |contest| contest.win_chance * 100.0)
}

pub fn draw(canvas: &mut Canvas, layout: &Layout, walk: &Walk) {
    let (theme, placements, (name, chart, legend)) = (canvas.theme, &walk.review.placements, parts(layout, walk));
    let values: Vec<_> = placements.iter().map(value).collect();
    canvas.card(layout.chart);
    if walk.is_match() {
        let [words, figure] = name.rows([Fill, Fixed(if name.h > 80.0 { 34.0 } else { 20.0 })], 0.0);
        let face = if figure.h > 30.0 { Type::Value } else { Type::Label };
        canvas.text(words, t!("review-chance"), Type::Small.left(theme.dim));
        canvas.text(figure, text::percent(values[walk.at]), face.left(theme.text));
        canvas.fill(chart.area.centered(chart.area.w, 1.0), theme.edge);
        draw_garbage(canvas, chart, legend, walk);
    } else {
        canvas.text(name, t!("review-chart"), Type::Small.left(theme.dim));
        draw_grades(canvas, legend, walk);
    }
    canvas.fill(rect(chart.point(walk.at, 0.0).x - 1.0, chart.area.y - 3.0, 2.0, chart.area.h + 6.0), theme.text);
    let ink = if walk.is_match() { theme.text } else { theme.dim };
    chart.draw_line(canvas, &values, |run| run.iter().copied().fold(100.0, f32::min), ink);
    let marks = walk.moments().iter().map(|&index| (chart.point(index, values[index]), placements[index].grade));
    // The gaps in the line come first, or one would cut into its neighbour's badge.
    marks.clone().for_each(|(at, _)| canvas.dot(at, 10.0, theme.panel));
    marks.for_each(|(at, grade)| badge::draw(canvas, at, 18.0, grade));
}

/// The rows that a turn cancelled, sent and received, in the order of [`inks`].
fn rows(contest: &Contest) -> [u32; 3] {
    [contest.cancelled, contest.sent, contest.received]
}

fn inks(theme: &Theme) -> [Color; 3] {
    [theme.accent, theme.good, theme.danger]
}

/// The totals are those of the round's result, where the attack includes what it cancelled.
fn draw_garbage(canvas: &mut Canvas, chart: Chart, legend: Rect, walk: &Walk) {
    let (theme, width) = (canvas.theme, (chart.area.w / chart.count as f32 - 1.0).clamp(2.0, 6.0));
    let placements = walk.review.placements.iter().enumerate();
    for (index, contest) in placements.filter_map(|(index, graded)| Some((index, graded.contest.as_ref()?))) {
        let mut foot = chart.point(index, 0.0);
        for (rows, ink) in rows(contest).into_iter().zip(inks(theme)).filter(|&(rows, _)| rows > 0) {
            let height = (rows as f32 / FULL_BAR * chart.area.h).min(foot.y - chart.area.y);
            foot.y -= height;
            canvas.fill(rect(foot.x - width / 2.0, foot.y, width, height), ink.faded(0.8));
        }
    }
    let names = [
        t!("review-cancelled", rows = walk.figures.cancelled),
        t!("review-attack", rows = walk.figures.attack),
        t!("review-received", rows = walk.figures.received),
    ];
    for ((mark, words), (name, ink)) in keyed(legend, &names).into_iter().zip(names.iter().zip(inks(theme))) {
        canvas.fill(mark.centered(10.0, 10.0), ink);
        canvas.text(words, name, Type::Small.left(theme.text));
    }
}

/// The places of each entry of a legend, and of its mark.
fn keyed<const N: usize>(legend: Rect, names: &[Text; N]) -> [(Rect, Rect); N] {
    let places =
        legend.columns(names.each_ref().map(|name| Between(0.0, Type::Small.width(name) + BADGE + 2.0 * PAD)), 0.0);
    places.map(|place| place.columns([Fixed(BADGE), Fill], TIGHT).into())
}

fn draw_grades(canvas: &mut Canvas, legend: Rect, walk: &Walk) {
    if legend.is_empty() {
        return;
    }
    let counts =
        walk.review.grades().map(|(grade, count)| t!("review-grade-count", grade = text::grade(grade), count = count));
    let fits = counts.iter().map(|count| Type::Small.width(count) * 0.875 + BADGE + PAD).sum::<f32>() <= legend.w;
    let counts = if fits { counts } else { walk.review.grades().map(|(_, count)| text::number(count)) };
    for ((grade, (mark, words)), count) in MoveGrade::ALL.into_iter().zip(keyed(legend, &counts)).zip(&counts) {
        badge::draw(canvas, mark.center(), BADGE, grade);
        canvas.text(words, count, Type::Small.left(canvas.theme.text));
    }
}
