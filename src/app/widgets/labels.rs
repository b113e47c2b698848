//! Small parts that say something: a button's word, a line of help, a figure, and how far something has got.

use super::draw_button;
use crate::app::draw::Size::{Fill, Fit, Fixed};
use crate::app::draw::{Align, Canvas, Color, GAP, Rect, Type, inset};
use crate::text::Text;

/// A figure and one line for its name, with a little room around them.
pub const STAT_HEIGHT: f32 = 58.0;

/// A button that is no item of a menu.
pub fn draw_labelled_button(canvas: &mut Canvas, area: Rect, label: impl Into<Text>, face: Type, lit: bool) {
    let ink = draw_button(canvas, area, lit);
    canvas.text(inset(area, GAP, 2.0), label, face.centered(ink));
}

/// A sentence on a ground of its own.
pub fn draw_help(canvas: &mut Canvas, area: Rect, text: impl Into<Text>, color: Color) {
    canvas.card(area);
    canvas.text(inset(area, 12.0, 2.0), text, Type::Small.centered(color));
}

/// A track that is filled from its left, by a share from 0 to 1.
pub fn draw_progress(canvas: &mut Canvas, track: Rect, share: f32, color: Color) {
    canvas.pill(track, canvas.theme.track);
    if share > 0.0 {
        canvas.pill(Rect { w: (track.w * share).clamp(track.h, track.w), ..track }, color);
    }
}

/// A figure under its name. The name may take two lines, and the figure is then smaller.
pub fn draw_stat(canvas: &mut Canvas, area: Rect, name: impl Into<Text>, value: impl Into<Text>, align: Align) {
    let (theme, name, area) = (canvas.theme, name.into(), area.centered(area.w, STAT_HEIGHT + 8.0));
    let wraps = Type::Small.width(&name) * 0.875 > area.w;
    let lines = if wraps { (area.h - 20.0).min(2.0 * Type::Small.line()) } else { 20.0 };
    let [top, figure] = area.centered(area.w, lines + 30.0).rows([Fixed(lines), Fill], 0.0);
    let face = if figure.h < 26.0 { Type::Heading } else { Type::Value };
    canvas.text(top, name, align(Type::Small, theme.dim));
    canvas.text(figure, value, align(face, theme.text));
}

/// A name on the left and its figure on the right.
pub fn draw_pair(canvas: &mut Canvas, area: Rect, name: impl Into<Text>, value: impl Into<Text>) {
    let (name, value) = (name.into(), value.into());
    let [left, _, right] = area.columns([Fit(&name, Type::Small), Fill, Fit(&value, Type::Heading)], GAP / 2.0);
    canvas.text(left, name, Type::Small.left(canvas.theme.dim));
    canvas.text(right, value, Type::Heading.right(canvas.theme.text));
}
