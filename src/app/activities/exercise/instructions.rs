//! A teacher's words, in which each move that is named is drawn as the key or button that the player has for it.

use crate::app::draw::{Canvas, Icon, Rect, Type, font};
use crate::app::widgets::{draw_key_in, key_in_hand, key_width};
use crate::store::settings::{Bindings, Control, Seat};
use crate::text::{self, Piece, Text};

/// The width of the icon that stands in for a move with no key.
const ICON: f32 = 22.0;

pub fn draw(canvas: &mut Canvas, area: Rect, words: &Text, bindings: &Bindings) {
    let (mut spaced, mut keys) = (String::new(), Vec::new());
    for piece in text::pieces(words) {
        match piece {
            Piece::Words(words) => spaced.push_str(words),
            Piece::Key(action) => {
                let key = key_in_hand(canvas, bindings, Control::Play(Seat::Solo, action));
                spaced.push_str(&font::gap(key.map_or(ICON, key_width) / f32::from(Type::Label.size() + 1)));
                keys.push((action, key));
            }
        }
    }
    let (ink, accent) = (canvas.theme.text, canvas.theme.accent);
    for (gap, (action, key)) in
        canvas.paragraph_with_gaps(area, words, &spaced, Type::Body.left(ink)).into_iter().zip(keys)
    {
        match key {
            Some(key) => draw_key_in(canvas, gap, key, accent),
            None => canvas.icon(gap.center(), gap.h.min(gap.w), Icon::Action(action), ink),
        }
    }
}
