//! One mode's card: its picture on the left, and beside it the name, the best and each option on a line.

use super::entry::{Dial, Entry};
use super::picture;
use crate::app::context::Context;
use crate::app::draw::{Canvas, Icon, Rect, Type, Vec2, inset, rect, vec2};
use crate::app::widgets::{Item, row};

const MARGIN: f32 = 9.0;
const LINE: f32 = 23.0;

fn line(card: Rect, index: usize) -> Rect {
    let left = card.x + picture::WIDTH + 2.0 * MARGIN;
    row(rect(left, card.y + 6.0, card.right() - left - 6.0, LINE), index, 0.0)
}

/// The options stand on the card's floor.
fn dials(card: &Item<Entry>) -> impl Iterator<Item = (Dial, Rect)> {
    let last = Rect { y: card.area.bottom() - LINE - 6.0, ..line(card.area, 0) };
    let place = move |(index, &dial)| (dial, last.offset(vec2(0.0, index as f32 * -(LINE + 1.0))));
    card.id.dials().iter().rev().enumerate().map(place)
}

/// The option under a point, and which way that half of it steps.
pub fn arrow_at(card: &Item<Entry>, point: Vec2) -> Option<(Dial, i32)> {
    let (dial, area) = dials(card).find(|(_, area)| area.contains(point))?;
    Some((dial, if point.x < area.center().x { -1 } else { 1 }))
}

pub fn draw(canvas: &mut Canvas, card: &Item<Entry>, is_selected: bool, lit: Option<Dial>, cx: &Context) {
    let (theme, area) = (canvas.theme, card.area);
    canvas.panel(area, theme.panel.mixed(theme.background, if is_selected { 0.0 } else { 0.45 }));
    if is_selected {
        canvas.border(area, 2.0, theme.accent);
    }
    canvas.text(line(area, 0), &card.label, Type::Strong.left(theme.text));
    picture::draw(canvas, Rect { x: area.x + MARGIN, w: picture::WIDTH, ..area }, card.id);
    for (index, text) in card.id.notes(cx).iter().enumerate() {
        canvas.text(line(area, index + 1), text, Type::Small.left(theme.dim));
    }
    for (dial, place) in dials(card) {
        let is_lit = lit == Some(dial);
        canvas.panel(place, if is_lit { theme.accent } else { theme.field });
        let arrows = if is_selected { theme.accent } else { theme.dim };
        let (arrows, ink) = if is_lit { (theme.on_accent, theme.on_accent) } else { (arrows, theme.text) };
        canvas.icon(vec2(place.x + 10.0, place.center().y), 15.0, Icon::Less, arrows);
        canvas.icon(vec2(place.right() - 10.0, place.center().y), 15.0, Icon::More, arrows);
        canvas.text(inset(place, 16.0, 0.0), &dial.value(card.id, cx), Type::Small.centered(ink));
    }
}
