//! The whole game in a review: its accuracy, its grades, and what cost most.

use super::badge;
use super::chart::{self, BADGE};
use super::layout::Layout;
use super::walk::Walk;
use crate::app::draw::Size::{Between, Fill, Fit, Fixed};
use crate::app::draw::{Canvas, GAP, PAD, Rect, TIGHT, Type, inset};
use crate::app::table::panel::or_dash;
use crate::app::widgets::draw_progress;
use crate::engine::MoveGrade;
use crate::engine::review::Report;
use crate::t;
use crate::text::{self, Text};

pub fn draw(canvas: &mut Canvas, layout: &Layout, walk: &Walk) {
    if !layout.summary.is_empty() {
        draw_summary(canvas, layout.summary, walk);
    }
    if walk.is_simple() {
        return;
    }
    let (theme, [head, rest]) = (canvas.theme, layout.accuracy.rows([Between(0.0, 88.0), Fill], 0.0));
    let [name, figure] = head.padded(TIGHT).rows([Fixed(head.h * 0.32), Fill], 0.0);
    let face = if figure.h < 40.0 { Type::Value } else { Type::Display };
    canvas.card(layout.accuracy);
    canvas.text(name, t!("accuracy"), Type::Small.centered(theme.dim));
    let accuracy = Some(&walk.review.report).filter(|report| !report.is_too_fast()).map(Report::accuracy);
    canvas.text(figure, or_dash(accuracy.map(text::percent)), face.centered(theme.accent));
    chart::draw(canvas, layout, walk);
    if canvas.stage.is_wide() {
        draw_in_column(canvas, inset(rest, PAD, GAP), walk, layout.summary.is_empty());
    }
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
    let (theme, line, summary, opener) = (canvas.theme, inset(card, PAD, 2.0), walk.headline(), opener(walk));
    canvas.card(card);
    if !canvas.stage.is_wide() && Type::Label.width(&summary) + Type::Small.width(&opener) + PAD <= line.w {
        canvas.text(line, opener, Type::Small.right(theme.dim));
    }
    canvas.text(line, summary, Type::Label.left(theme.text));
}

fn draw_in_column(canvas: &mut Canvas, area: Rect, walk: &Walk, has_summary: bool) {
    let (theme, all, opener) = (canvas.theme, walk.review.placements.len() as f32, opener(walk));
    let [list, summary, foot] = area.rows(
        [Between(150.0, 200.0), Fill.when(has_summary), Fit(&opener, Type::Small)],
        if has_summary { PAD } else { TIGHT },
    );
    for (index, (grade, count)) in walk.review.grades().into_iter().enumerate() {
        let [line, track] = list
            .row(index, MoveGrade::ALL.len(), if list.h < 180.0 { TIGHT } else { 10.0 })
            .rows([Fill, Fixed(5.0)], 2.0);
        let figure = text::number(count);
        let [mark, name, end] = line.columns([Fixed(BADGE), Fill, Fit(&figure, Type::Label)], GAP);
        badge::draw(canvas, mark.center(), BADGE, grade);
        canvas.text(name, text::grade(grade), Type::Small.left(theme.text));
        canvas.text(end, figure, Type::Label.right(theme.text));
        draw_progress(canvas, track, count as f32 / all, badge::color(grade, theme));
    }
    if has_summary {
        canvas.prose(summary, &walk.verdict, theme.text);
    }
    canvas.paragraph(foot, opener, Type::Small.left(theme.dim));
}
