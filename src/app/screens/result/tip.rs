//! What the result says after a poor game.

use crate::app::context::Context;
use crate::app::draw::Size::{Fill, Fixed};
use crate::app::draw::{Canvas, GAP, PAD, Rect, Type, inset};
use crate::app::nav::Report;
use crate::history::Summary;
use crate::learn::Tip;
use crate::t;
use crate::text;

pub fn after(report: &Report, summary: &Summary, cx: &Context) -> Option<Tip> {
    // A match has its menu where the tip would be, and an opponent to blame.
    if report.conclusion.wins.is_some() {
        return None;
    }
    let knows_rows = cx.profile.records.all().iter().any(|record| record.summary.tally.lines > 0);
    Tip::after(summary, cx.profile.records.digest(&report.name), knows_rows)
}

/// What its card would like at this width.
pub fn height(tip: Tip, width: f32) -> f32 {
    Type::Heading.line() + Type::Body.height(&text::tip(tip), width - 2.0 * PAD) + 2.0 * GAP + 1.0
}

pub fn draw(canvas: &mut Canvas, card: Rect, tip: Tip) {
    let (theme, [heading, words]) =
        (canvas.theme, inset(card, PAD, GAP).rows([Fixed(Type::Heading.line()), Fill], 0.0));
    canvas.card(card);
    canvas.text(heading, t!("result-tip"), Type::Heading.left(theme.accent));
    canvas.prose(words, text::tip(tip), theme.text);
}
