//! One mode's card: its picture on the left, and beside it the name, the best and each option on a line.

use super::entry::{Dial, Entry};
use super::picture;
use crate::app::context::Context;
use crate::app::draw::{Canvas, Icon, Rect, Stage, Type, Vec2, inset, vec2};
use crate::app::widgets::{Item, draw_row, row};

const LINE: f32 = 23.0;
const DIAL_HEIGHT: f32 = 26.0;
const DIAL_GAP: f32 = 4.0;
/// What a second option adds to a card's height.
pub const SECOND_DIAL: f32 = DIAL_HEIGHT + DIAL_GAP;

/// Where the picture lies, and where the words do.
fn parts(card: Rect, stage: Stage) -> (Rect, Rect) {
    let margin = stage.between(7.0, 12.0);
    inset(card, margin, 9.0).split_left(62.0, margin + 1.0)
}

/// The options stand on the card's floor.
fn dials(card: &Item<Entry>, stage: Stage) -> impl Iterator<Item = (Dial, Rect)> {
    let (_, last) = parts(card.area, stage).1.split_bottom(DIAL_HEIGHT, 0.0);
    let place = move |(index, &dial)| (dial, last.offset(vec2(0.0, index as f32 * -SECOND_DIAL)));
    card.id.dials().iter().rev().enumerate().map(place)
}

/// The option under a point, and which way that half of it steps.
pub fn arrow_at(card: &Item<Entry>, point: Vec2, stage: Stage) -> Option<(Dial, i32)> {
    let (dial, area) = dials(card, stage).find(|(_, area)| area.contains(point))?;
    Some((dial, if point.x < area.center().x { -1 } else { 1 }))
}

pub fn draw(
    canvas: &mut Canvas,
    card: &Item<Entry>,
    is_selected: bool,
    lit: Option<Dial>,
    seed: Option<u64>,
    cx: &Context,
) {
    let (theme, (picture, words)) = (canvas.theme, parts(card.area, cx.stage));
    let line = |index| row(Rect { h: LINE, ..words }, index, 0.0);
    draw_row(canvas, card.area, is_selected);
    canvas.text(line(0), &card.label, Type::Strong.left(theme.text));
    picture::draw(canvas, picture, card.id);
    for (index, text) in card.id.notes(seed, cx).iter().enumerate() {
        let is_seed = card.id == Entry::Seed && seed.is_some();
        canvas.text(line(index + 1), text, Type::Small.left(if is_seed { theme.accent } else { theme.dim }));
    }
    for (dial, place) in dials(card, cx.stage) {
        let is_lit = lit == Some(dial);
        canvas.panel(place, if is_lit { theme.accent } else { theme.field });
        let arrows = if is_selected { theme.accent } else { theme.dim };
        let (arrows, ink) = if is_lit { (theme.on_accent, theme.on_accent) } else { (arrows, theme.text) };
        canvas.icon(vec2(place.x + 12.0, place.center().y), 15.0, Icon::Less, arrows);
        canvas.icon(vec2(place.right() - 12.0, place.center().y), 15.0, Icon::More, arrows);
        canvas.text(inset(place, 18.0, 0.0), dial.value(card.id, cx), Type::Small.centered(ink));
    }
}
