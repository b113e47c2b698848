//! The selected card at large.

use super::entry::Entry;
use super::picture;
use crate::app::context::Context;
use crate::app::draw::Size::{Fill, Fit, Fixed};
use crate::app::draw::{Canvas, GAP, PAD, Rect, Type};
use crate::app::widgets::{MEDALS_HEIGHT, draw_medals};
use crate::text::{self, Text};

/// The words keep this width, and the picture has the rest. With too little, it goes under them.
const WORDS_WIDTH: f32 = 200.0;
const NARROWEST_PICTURE: f32 = 60.0;

pub fn draw_mode(canvas: &mut Canvas, area: Rect, entry: Entry, cx: &Context) {
    let (theme, description) = (canvas.theme, entry.description(cx));
    let medals = entry.with_medals(cx).and_then(|variant| {
        let held = cx.profile.records.medal(variant);
        Some((held, text::next_medal(variant, held)?))
    });
    // What a medal takes says how the mode is ranked.
    let ranking = match entry {
        Entry::Mode(mode) if medals.is_none() => text::ranking(cx.profile.choices().variant(mode).rules().ranking),
        _ => Text::default(),
    };
    let sizes = [
        Fixed(Type::Value.line()),
        Fill,
        if medals.is_some() { Fixed(MEDALS_HEIGHT) } else { Fit(&ranking, Type::Small) },
    ];
    let [heading, rest, foot] = area.padded(PAD).rows(sizes, GAP);
    let width = (rest.w - WORDS_WIDTH - PAD).min(rest.h / picture::height(1.0));
    let [picture, words] = if width >= 1.5 * NARROWEST_PICTURE {
        let [left, right] = rest.columns([Fixed(width), Fill], PAD);
        [left.top(picture::height(width)), right]
    } else {
        let [top, below] = rest.rows([Fit(&description, Type::Body), Fill], GAP);
        [below, top]
    };
    canvas.card(area);
    canvas.text(heading, entry.name(), Type::Value.left(theme.accent));
    canvas.prose(words, description, theme.text);
    if picture.h >= picture::height(NARROWEST_PICTURE) {
        picture::draw(canvas, picture, entry, cx);
    }
    match medals {
        Some((held, next)) => draw_medals(canvas, foot, held, &next),
        None => canvas.text(foot, ranking, Type::Small.left(theme.dim)),
    }
}
