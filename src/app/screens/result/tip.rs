//! What the result says after a poor game.

use crate::app::context::Context;
use crate::app::draw::{Canvas, Rect, Type, inset};
use crate::app::nav::Report;
use crate::history::Summary;
use crate::learn::Tip;
use crate::text;

/// Its button, at the foot of a column.
pub fn lesson(column: Rect) -> Rect {
    Rect { y: column.bottom() - 46.0, h: 46.0, ..column }
}

pub fn after(report: &Report, summary: &Summary, cx: &Context) -> Option<Tip> {
    // A match has its menu where the tip would be, and an opponent to blame.
    if report.conclusion.wins.is_some() {
        return None;
    }
    let knows_rows = cx.profile.records.all().iter().any(|record| record.summary.tally.lines > 0);
    Tip::after(summary, cx.profile.records.digest(&report.name), knows_rows)
}

pub fn draw(canvas: &mut Canvas, column: Rect, tip: Tip) {
    let panel = Rect { y: lesson(column).y - 176.0, h: 168.0, ..column };
    let (theme, inner) = (canvas.theme, inset(panel, 16.0, 8.0));
    canvas.card(panel);
    canvas.text(Rect { h: 32.0, ..inner }, "TIP", Type::Heading.left(theme.accent));
    canvas.prose(Rect { y: inner.y + 32.0, h: inner.h - 30.0, ..inner }, text::tip(tip), theme.text);
}
