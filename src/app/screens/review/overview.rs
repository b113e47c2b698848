//! The whole game in a review: its accuracy, how its stack fared, and what cost most.

use super::badge;
use super::layout::Layout;
use super::walk::Walk;
use crate::app::draw::chart::Chart;
use crate::app::draw::{Canvas, Rect, Type, Vec2, inset, rect, vec2};
use crate::app::widgets::{draw_progress, row};
use crate::engine::MoveGrade;
use crate::text;

const CHART_HEIGHT: f32 = 64.0;
const CHART_NAME: f32 = 60.0;
const ACCURACY_HEIGHT: f32 = 88.0;
const GRADE_HEIGHT: f32 = 42.0;

/// The chart's name, and the chart.
fn chart(layout: &Layout, walk: &Walk) -> (Rect, Chart) {
    let (name, area) = inset(Rect { h: CHART_HEIGHT, ..layout.chart }, 16.0, 11.0).split_left(CHART_NAME, 12.0);
    (name, Chart { area, count: walk.review.placements.len(), range: (0.0, 100.0) })
}

/// The placement that a point of the chart stands for.
pub fn placement_at(layout: &Layout, walk: &Walk, point: Vec2) -> Option<usize> {
    layout.chart.contains(point).then(|| chart(layout, walk).1.index_at(point))
}

pub fn draw(canvas: &mut Canvas, layout: &Layout, walk: &Walk) {
    let (theme, (head, rest)) = (canvas.theme, layout.accuracy.split_top(ACCURACY_HEIGHT, 4.0));
    let (name, figure) = inset(head, 0.0, 6.0).split_top(24.0, 0.0);
    canvas.card(layout.accuracy);
    canvas.text(name, "Accuracy", Type::Small.centered(theme.dim));
    canvas.text(figure, text::percent(walk.review.report.accuracy()), Type::Display.centered(theme.accent));
    draw_chart(canvas, layout, walk);
    match layout.summary {
        Some(summary) => draw_in_lines(canvas, inset(layout.chart.split_bottom(28.0, 0.0).1, 16.0, 0.0), summary, walk),
        None => draw_in_column(canvas, inset(rest, 16.0, 8.0), walk),
    }
}

fn draw_chart(canvas: &mut Canvas, layout: &Layout, walk: &Walk) {
    let (theme, placements, (name, chart)) = (canvas.theme, &walk.review.placements, chart(layout, walk));
    let health: Vec<_> = placements.iter().map(|graded| graded.health).collect();
    canvas.card(layout.chart);
    canvas.paragraph(name, "Stack health", Type::Small.left(theme.dim));
    canvas.fill(rect(chart.point(walk.at, 0.0).x - 1.0, layout.chart.y + 4.0, 2.0, CHART_HEIGHT - 8.0), theme.text);
    chart.draw_line(canvas, &health, |run| run.iter().copied().fold(100.0, f32::min), theme.dim);
    let marks = walk.moments.iter().map(|&index| (chart.point(index, health[index]), placements[index].grade));
    // The gaps in the line come first, or one would cut into its neighbour's badge.
    marks.clone().for_each(|(at, _)| canvas.dot(at, 10.0, theme.panel));
    marks.for_each(|(at, grade)| badge::draw(canvas, at, 18.0, grade));
}

/// Each grade with its name, and how many placements have it.
fn grades(walk: &Walk) -> impl Iterator<Item = (MoveGrade, String, usize)> {
    MoveGrade::ALL.into_iter().map(|grade| {
        let count = walk.review.placements.iter().filter(|graded| graded.grade == grade).count();
        (grade, text::grade(grade).to_string(), count)
    })
}

fn opener(walk: &Walk) -> String {
    walk.review.report.opener().map_or(String::new(), |opener| format!("Opener: {}", text::opener_name(opener)))
}

fn draw_in_lines(canvas: &mut Canvas, legend: Rect, summary: Rect, walk: &Walk) {
    let (theme, mut x) = (canvas.theme, legend.x);
    for (grade, name, count) in grades(walk) {
        let text = format!("{name} {count}");
        badge::draw(canvas, vec2(x + 8.0, legend.center().y), 16.0, grade);
        canvas.text(Rect { x: x + 20.0, w: 150.0, ..legend }, &text, Type::Small.left(theme.text));
        x += 40.0 + Type::Small.width(&text);
    }
    canvas.card(summary);
    let line = inset(summary, 10.0, 0.0);
    let (_, rest) = line.split_left(Type::Label.width(&walk.summary), 16.0);
    canvas.text(line, &walk.summary, Type::Label.left(theme.text));
    if Type::Small.width(&opener(walk)) <= rest.w {
        canvas.text(rest, opener(walk), Type::Small.right(theme.dim));
    }
}

fn draw_in_column(canvas: &mut Canvas, area: Rect, walk: &Walk) {
    let (theme, all) = (canvas.theme, walk.review.placements.len() as f32);
    for (index, (grade, name, count)) in grades(walk).enumerate() {
        let (line, track) = row(Rect { h: 30.0, ..area }, index, GRADE_HEIGHT - 30.0).split_bottom(5.0, 2.0);
        badge::draw(canvas, vec2(line.x + 8.0, line.center().y), 16.0, grade);
        canvas.text(line.split_left(24.0, 0.0).1, &name, Type::Small.left(theme.text));
        canvas.text(line, count.to_string(), Type::Label.right(theme.text));
        draw_progress(canvas, track, count as f32 / all, badge::color(grade, theme));
    }
    let (_, words) = area.split_top(MoveGrade::ALL.len() as f32 * GRADE_HEIGHT, 8.0);
    let (summary, foot) = words.split_bottom(48.0, 0.0);
    canvas.prose(summary, &walk.summary, theme.text);
    canvas.paragraph(foot, opener(walk), Type::Small.left(theme.dim));
}
