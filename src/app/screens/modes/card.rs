//! One mode's card: its picture on the left, and beside it the name with its medal, the best and each option on a line.

use super::entry::{Dial, Entry};
use super::picture;
use crate::app::context::Context;
use crate::app::draw::Size::{Fill, Fit, Fixed};
use crate::app::draw::{Canvas, GAP, Icon, Rect, TIGHT, Type, Vec2, height_of, inset, square};
use crate::app::widgets::{Item, draw_row};

const LINE: f32 = 23.0;
const MEDAL: f32 = 34.0;
const DIAL_HEIGHT: f32 = 26.0;
/// What a second option adds to a card's height.
pub const SECOND_DIAL: f32 = DIAL_HEIGHT + TIGHT;

fn is_long(card: Rect) -> bool {
    card.w > 4.0 * card.h
}

/// Where the picture, the words and the options lie. A long card has them side by side.
fn parts(card: &Item<Entry>) -> [Rect; 3] {
    let (area, height) = (card.area, (card.id.dials().len() as f32 * SECOND_DIAL - TIGHT).max(0.0));
    let is_long = is_long(area);
    let inner = inset(area, if area.w > 240.0 { 11.0 } else { 7.0 }, if is_long { TIGHT } else { GAP });
    let [picture, rest] = inner.columns([Fixed(((inner.h - TIGHT) / picture::height(1.0)).min(62.0)), Fill], 10.0);
    if is_long {
        let [words, dials] = rest.columns([Fill, Fixed(rest.w * 0.44).when(height > 0.0)], TIGHT);
        return [picture, words, dials.centered(dials.w, height)];
    }
    let [words, dials] = rest.rows([Fill, Fixed(height)], 0.0);
    [picture, words, dials]
}

fn dials(card: &Item<Entry>) -> impl Iterator<Item = (Dial, Rect)> {
    let ([.., area], dials) = (parts(card), card.id.dials());
    dials.iter().enumerate().map(move |(index, &dial)| (dial, area.row(index, dials.len(), TIGHT)))
}

/// The option under a point, and which way that half of it steps.
pub fn arrow_at(card: &Item<Entry>, point: Vec2) -> Option<(Dial, i32)> {
    let (dial, area) = dials(card).find(|(_, area)| area.contains(point))?;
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
    let (theme, [picture, words, _]) = (canvas.theme, parts(card));
    let notes = card.id.notes(seed, cx);
    // A note has a second line only if there is no other note.
    let sizes = match &notes {
        [only, second] if second.is_empty() => [Fixed(LINE), Fit(only, Type::Small), Fixed(0.0)],
        _ => [Fixed(LINE); 3],
    };
    let words = if is_long(card.area) { words.centered(words.w, height_of(&sizes, words.w, 0.0)) } else { words };
    let [name, lines @ ..] = words.rows(sizes, 0.0);
    draw_row(canvas, card.area, is_selected);
    let medal = card.id.with_medals(cx).and_then(|variant| cx.profile.records.medal(variant));
    let [name, corner] = name.columns([Fill, Fixed(MEDAL - GAP).when(medal.is_some())], 0.0);
    canvas.text(name, &card.label, Type::Strong.left(theme.text));
    picture::draw(canvas, picture, card.id, cx);
    if let Some(medal) = medal {
        canvas.medal(square(corner.center(), MEDAL), medal, true);
    }
    let color = if card.id == Entry::Seed && seed.is_some() { theme.accent } else { theme.dim };
    for (line, note) in lines.into_iter().zip(notes) {
        canvas.text(line, note, Type::Small.left(color));
    }
    for (dial, place) in dials(card) {
        let is_lit = lit == Some(dial);
        canvas.panel(place, if is_lit { theme.accent } else { theme.field });
        let arrows = if is_selected { theme.accent } else { theme.dim };
        let (arrows, ink) = if is_lit { (theme.on_accent, theme.on_accent) } else { (arrows, theme.text) };
        let [less, value, more] = place.columns([Fixed(20.0), Fill, Fixed(20.0)], 0.0);
        canvas.icon(less.center(), 15.0, Icon::Less, arrows);
        canvas.icon(more.center(), 15.0, Icon::More, arrows);
        canvas.text(value, dial.value(card.id, cx), Type::Small.centered(ink));
    }
}
