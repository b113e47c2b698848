//! Small parts that say something: a button's word, a line of help, and how far something has got.

use super::draw_button;
use crate::app::draw::{Canvas, Color, Rect, Type, inset};

/// A button that is no item of a menu.
pub fn draw_labelled_button(canvas: &mut Canvas, area: Rect, label: &str, face: Type, lit: bool) {
    let ink = draw_button(canvas, area, lit);
    canvas.text(area, label, face.centered(ink));
}

/// One line on a ground of its own.
pub fn draw_help(canvas: &mut Canvas, area: Rect, text: &str, color: Color) {
    canvas.card(area);
    canvas.text(inset(area, 12.0, 0.0), text, Type::Small.centered(color));
}

/// A track that is filled from its left, by a share from 0 to 1.
pub fn draw_progress(canvas: &mut Canvas, track: Rect, share: f32, color: Color) {
    canvas.pill(track, canvas.theme.track);
    if share > 0.0 {
        canvas.pill(Rect { w: (track.w * share).clamp(track.h, track.w), ..track }, color);
    }
}
