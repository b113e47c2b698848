//! What fills the room that the last group leaves: the selected card at large.

use super::entry::Entry;
use super::picture;
use crate::app::context::Context;
use crate::app::draw::{Canvas, Rect, Type, inset};
use crate::text;

/// The words keep this width, and the picture has the rest. With too little, it goes under them.
const WORDS_WIDTH: f32 = 200.0;
const NARROWEST_PICTURE: f32 = 60.0;

pub fn draw_mode(canvas: &mut Canvas, area: Rect, entry: Entry, cx: &Context) {
    let theme = canvas.theme;
    canvas.card(area);
    let (heading, rest) = inset(area, 16.0, 14.0).split_top(40.0, 8.0);
    let (rest, foot) = rest.split_bottom(24.0, 6.0);
    let (description, (left, right)) = (entry.description(cx), rest.split_right(WORDS_WIDTH, 18.0));
    let (words, picture) = if left.w >= NARROWEST_PICTURE {
        (right, Rect { h: picture::height(left.w).min(left.h), ..left })
    } else {
        rest.split_top(Type::Small.height(&description, rest.w).min(rest.h), 8.0)
    };
    canvas.text(heading, entry.name(), Type::Value.left(theme.accent));
    canvas.prose(words, &description, theme.text);
    if picture.h >= picture::height(NARROWEST_PICTURE) {
        picture::draw(canvas, picture, entry);
    }
    if let Entry::Mode(mode) = entry {
        canvas.text(
            foot,
            text::ranking(cx.profile.choices().variant(mode).rules().ranking),
            Type::Small.left(theme.dim),
        );
    }
}
