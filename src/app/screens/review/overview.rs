//! The whole game in a review: its accuracy, how its stack fared, and what cost most.

use super::badge;
use super::layout::Layout;
use super::walk::Walk;
use crate::app::draw::Size::{Between, Fill, Fit, Fixed};
use crate::app::draw::chart::Chart;
use crate::app::draw::{Canvas, GAP, PAD, Rect, TIGHT, Type, Vec2, inset};
use crate::app::widgets::draw_progress;
use crate::engine::MoveGrade;
use crate::t;
use crate::text::{self, Text};

const BADGE: f32 = 16.0;

/// The chart's name, the chart, and the line under them that counts the grades if there is room.
fn chart(layout: &Layout, walk: &Walk) -> (Rect, Chart, Rect) {
    let [upper, legend] = inset(layout.chart, PAD, TIGHT).rows([Fill, Fixed(22.0).when(layout.chart.h > 80.0)], 0.0);
    let [name, area] = upper.columns([Fixed(90.0), Fill], GAP);
    (name, Chart { area: inset(area, 0.0, 7.0), count: walk.review.placements.len(), range: (0.0, 100.0) }, legend)
}

/// The placement that a point of the chart stands for.
pub fn placement_at(layout: &Layout, walk: &Walk, point: Vec2) -> Option<usize> {
    layout.chart.contains(point).then(|| chart(layout, walk).1.index_at(point))
}

pub fn draw(canvas: &mut Canvas, layout: &Layout, walk: &Walk) {
    let (theme, [head, rest]) = (canvas.theme, layout.accuracy.rows([Between(0.0, 88.0), Fill], 0.0));
    let [name, figure] = head.padded(TIGHT).rows([Fixed(head.h * 0.32), Fill], 0.0);
    let face = if figure.h < 40.0 { Type::Value } else { Type::Display };
    canvas.card(layout.accuracy);
    canvas.text(name, t!("accuracy"), Type::Small.centered(theme.dim));
    canvas.text(figure, text::percent(walk.review.report.accuracy()), face.centered(theme.accent));
    draw_chart(canvas, layout, walk);
    match layout.summary {
        Some(summary) => draw_summary(canvas, summary, walk),
        None => draw_in_column(canvas, inset(rest, PAD, GAP), walk),
    }
}

fn draw_chart(canvas: &mut Canvas, layout: &Layout, walk: &Walk) {
    let (theme, placements, (name, chart, legend)) = (canvas.theme, &walk.review.placements, chart(layout, walk));
    let health: Vec<_> = placements.iter().map(|graded| graded.health).collect();
    canvas.card(layout.chart);
    canvas.text(name, t!("review-chart"), Type::Small.left(theme.dim));
    canvas.fill(Rect { x: chart.point(walk.at, 0.0).x - 1.0, w: 2.0, ..name }, theme.text);
    chart.draw_line(canvas, &health, |run| run.iter().copied().fold(100.0, f32::min), theme.dim);
    let marks = walk.moments.iter().map(|&index| (chart.point(index, health[index]), placements[index].grade));
    // The gaps in the line come first, or one would cut into its neighbour's badge.
    marks.clone().for_each(|(at, _)| canvas.dot(at, 10.0, theme.panel));
    marks.for_each(|(at, grade)| badge::draw(canvas, at, 18.0, grade));
    if legend.is_empty() {
        return;
    }
    let counts = grades(walk).map(|(grade, count)| t!("review-grade-count", grade = text::grade(grade), count = count));
    let fits = counts.iter().map(|count| Type::Small.width(count) * 0.875 + BADGE + PAD).sum::<f32>() <= legend.w;
    let counts = if fits { counts } else { grades(walk).map(|(_, count)| text::number(count)) };
    let places =
        legend.columns(counts.each_ref().map(|count| Between(0.0, Type::Small.width(count) + BADGE + 2.0 * PAD)), 0.0);
    for ((grade, place), count) in MoveGrade::ALL.into_iter().zip(places).zip(counts) {
        let [mark, words] = place.columns([Fixed(BADGE), Fill], TIGHT);
        badge::draw(canvas, mark.center(), BADGE, grade);
        canvas.text(words, count, Type::Small.left(theme.text));
    }
}

/// Each grade, and how many placements have it.
fn grades(walk: &Walk) -> [(MoveGrade, usize); 5] {
    MoveGrade::ALL.map(|grade| (grade, walk.review.placements.iter().filter(|graded| graded.grade == grade).count()))
}

/// Or in the console game, which has none, the tap rate.
fn opener(walk: &Walk) -> Text {
    if let Some(console) = walk.review.placements.first().and_then(|graded| graded.console) {
        return text::graded_at(console.taps);
    }
    walk.review
        .report
        .opener()
        .map(|opener| t!("review-opener", opener = text::opener_name(opener)))
        .unwrap_or_default()
}

fn draw_summary(canvas: &mut Canvas, card: Rect, walk: &Walk) {
    let (theme, line, summary, opener) = (canvas.theme, inset(card, PAD, 2.0), walk.summary(), opener(walk));
    canvas.card(card);
    if Type::Label.width(&summary) + Type::Small.width(&opener) + PAD <= line.w {
        canvas.text(line, opener, Type::Small.right(theme.dim));
    }
    canvas.text(line, summary, Type::Label.left(theme.text));
}

fn draw_in_column(canvas: &mut Canvas, area: Rect, walk: &Walk) {
    let (theme, all, opener) = (canvas.theme, walk.review.placements.len() as f32, opener(walk));
    let [list, summary, foot] = area.rows([Fixed(200.0), Fill, Fit(&opener, Type::Small)], PAD);
    for (index, (grade, count)) in grades(walk).into_iter().enumerate() {
        let [line, track] = list.row(index, MoveGrade::ALL.len(), 10.0).rows([Fill, Fixed(5.0)], 2.0);
        let figure = text::number(count);
        let [mark, name, end] = line.columns([Fixed(BADGE), Fill, Fit(&figure, Type::Label)], GAP);
        badge::draw(canvas, mark.center(), BADGE, grade);
        canvas.text(name, text::grade(grade), Type::Small.left(theme.text));
        canvas.text(end, figure, Type::Label.right(theme.text));
        draw_progress(canvas, track, count as f32 / all, badge::color(grade, theme));
    }
    canvas.prose(summary, walk.summary(), theme.text);
    canvas.paragraph(foot, opener, Type::Small.left(theme.dim));
}
