//! The whole game at the top of a review: its accuracy, how its stack fared, and what cost most.

use super::badge;
use super::walk::Walk;
use crate::app::draw::chart::Chart;
use crate::app::draw::{Canvas, Rect, Type, Vec2, inset, rect, vec2};
use crate::app::words;
use crate::engine::Grade;

const ACCURACY: Rect = rect(30.0, 70.0, 150.0, 92.0);
const PANEL: Rect = rect(188.0, 70.0, 742.0, 92.0);
const SUMMARY: Rect = rect(30.0, 166.0, 900.0, 28.0);

fn chart(walk: &Walk) -> Chart {
    let area = inset(Rect { h: 66.0, ..PANEL }, 18.0, 12.0);
    Chart { area, count: walk.review.placements.len(), range: (0.0, 100.0) }
}

/// The placement that a point of the chart stands for.
pub fn placement_at(walk: &Walk, point: Vec2) -> Option<usize> {
    PANEL.contains(point).then(|| chart(walk).index_at(point))
}

pub fn draw(canvas: &mut Canvas, walk: &Walk) {
    let (theme, placements) = (canvas.theme, &walk.review.placements);
    canvas.panel(ACCURACY, theme.panel);
    canvas.text(Rect { y: ACCURACY.y + 6.0, h: 24.0, ..ACCURACY }, "Accuracy", Type::Small.centered(theme.dim));
    let accuracy = format!("{:.0}%", walk.review.accuracy);
    canvas.text(Rect { y: ACCURACY.y + 30.0, h: 54.0, ..ACCURACY }, &accuracy, Type::Display.centered(theme.accent));

    canvas.panel(PANEL, theme.panel);
    let (chart, health) = (chart(walk), placements.iter().map(|graded| graded.health).collect::<Vec<_>>());
    canvas.fill(rect(chart.point(walk.at, 0.0).x - 1.0, PANEL.y + 4.0, 2.0, 60.0), theme.text);
    chart.draw_line(canvas, &health, |run| run.iter().copied().fold(100.0, f32::min), theme.dim);
    for &index in &walk.moments {
        let at = chart.point(index, health[index]);
        canvas.dot(at, 10.0, theme.panel);
        badge::draw(canvas, at, 18.0, placements[index].grade);
    }
    let legend = inset(Rect { y: PANEL.bottom() - 28.0, h: 26.0, ..PANEL }, 16.0, 0.0);
    canvas.text(legend, "Stack health", Type::Small.right(theme.dim));
    let mut x = legend.x;
    for grade in Grade::ALL {
        let count = placements.iter().filter(|graded| graded.grade == grade).count();
        let text = format!("{} {count}", words::capitalized(grade.name()));
        badge::draw(canvas, vec2(x + 8.0, legend.center().y), 16.0, grade);
        canvas.text(Rect { x: x + 20.0, w: 150.0, ..legend }, &text, Type::Small.left(theme.text));
        x += 34.0 + Type::Small.width(&text);
    }

    canvas.text(SUMMARY, &walk.summary, Type::Label.left(theme.text));
    if let Some(opener) = walk.review.opener() {
        let room = SUMMARY.w - Type::Label.width(&walk.summary) - 16.0;
        canvas.text(
            Rect { x: SUMMARY.right() - room, w: room, ..SUMMARY },
            &format!("Opener: {opener}"),
            Type::Small.right(theme.dim),
        );
    }
}
