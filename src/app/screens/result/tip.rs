//! What the result says after a poor game.

use crate::app::context::Context;
use crate::app::draw::{Canvas, Rect, Type, inset, rect};
use crate::app::nav::Report;
use crate::history::Summary;
use crate::learn::Tip;

const PANEL: Rect = rect(656.0, 440.0, 264.0, 170.0);
pub const LESSON: Rect = rect(656.0, 618.0, 264.0, 48.0);

pub fn after(report: &Report, summary: &Summary, cx: &Context) -> Option<Tip> {
    // A match has its menu where the tip would be, and an opponent to blame.
    if report.conclusion.wins.is_some() {
        return None;
    }
    let knows_rows = cx.records.all().iter().any(|record| record.summary.tally.lines > 0);
    Tip::after(summary, cx.learning.digest(&report.name), knows_rows)
}

pub fn draw(canvas: &mut Canvas, tip: Tip) {
    let (theme, inner) = (canvas.theme, inset(PANEL, 16.0, 8.0));
    canvas.border(PANEL, 2.0, theme.edge);
    canvas.text(Rect { h: 32.0, ..inner }, "TIP", Type::Label.left(theme.accent));
    canvas.paragraph(Rect { y: inner.y + 34.0, ..inner }, tip.words, Type::Small.left(theme.text));
}
