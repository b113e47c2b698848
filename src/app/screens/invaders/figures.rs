//! The show's figures: how many ships are hit, and how few flyweights they share.

use super::fleet::Fleet;
use super::sky::draw_ship;
use crate::app::draw::{Canvas, Pose, Rect, Type, inset, rect};
use crate::app::widgets::{column, draw_progress, row};
use crate::app::words;
use crate::text;

pub fn draw_strip(canvas: &mut Canvas, area: Rect, fleet: &Fleet) {
    let (theme, strip) = (canvas.theme, inset(area, 18.0, 0.0));
    canvas.card(area);
    let (ships, flyweights) =
        (words::count(fleet.size(), "ship"), words::count(fleet.flyweights(), "shared flyweight"));
    canvas.text(strip, format!("{ships} · {flyweights}"), Type::Small.right(theme.dim));
    let hits = fleet.size() - fleet.living().count();
    canvas.text(strip, format!("{} hit", text::number(hits as u64)), Type::Heading.left(theme.text));
    let groove = rect(strip.x + 108.0, strip.center().y - 3.0, 220.0, 6.0);
    draw_progress(canvas, groove, hits as f32 / fleet.size() as f32, theme.good);
}

/// One ship of each livery, where there is room beside the sky.
pub fn draw_flyweights(canvas: &mut Canvas, area: Rect, fleet: &Fleet) {
    const ACROSS: usize = 5;
    let (theme, inside) = (canvas.theme, inset(area, 18.0, 16.0));
    canvas.card(area);
    canvas.text(Rect { h: 36.0, ..inside }, "Flyweights", Type::Value.left(theme.text));
    let first = Rect { y: inside.y + 44.0, h: 56.0, ..inside };
    for (index, livery) in fleet.liveries().enumerate() {
        let place = column(row(first, index % 2, 6.0), index / 2, ACROSS, 0.0);
        draw_ship(canvas, place.center(), place.w.min(place.h) - 6.0, livery, Pose::Open);
    }
    let words = "Ships that look alike share one record of that look. Even the largest fleet needs only ten.";
    canvas.paragraph(Rect { y: first.y + 128.0, ..inside }, words, Type::Small.left(theme.dim));
}
