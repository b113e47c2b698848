//! Small parts that say something: a button's word, a line of help, a figure, and how far something has got.

use super::draw_button;
use crate::app::draw::Size::{Fill, Fixed};
use crate::app::draw::font::{Fitting, SMALLEST};
use crate::app::draw::{Align, Canvas, Color, GAP, Rect, Type, inset, vec2};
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
    fill_track(canvas, track, share, color);
}

/// The filled part alone. It is at least a whole dot, unless long words beside the track have left it narrower than one.
pub fn fill_track(canvas: &mut Canvas, track: Rect, share: f32, color: Color) {
    if share > 0.0 {
        canvas.pill(Rect { w: (track.w * share).max(track.h).min(track.w), ..track }, color);
    }
}

/// The height of a figure's name. It takes two lines only if it would be too small on one.
fn name_height(name: &str, width: f32) -> f32 {
    let size = Type::Small.set(name, vec2(width, 0.0), Fitting::Label).size;
    if size > SMALLEST {
        20.0
    } else {
        Type::Small.set(name, vec2(width, 37.0), Fitting::Label).height().max(20.0).ceil()
    }
}

/// What a figure in this type needs, with its name.
pub fn stat_height(name: &str, width: f32, face: Type) -> f32 {
    name_height(name, width) + face.line() + if face == Type::Value { 3.0 } else { -2.0 }
}

/// A figure under its name. The name may take two lines, and the figure is smaller in a low area.
pub fn draw_stat(canvas: &mut Canvas, area: Rect, name: impl Into<Text>, value: impl Into<Text>, align: Align) {
    let (theme, name) = (canvas.theme, name.into());
    let lines = name_height(&name, area.w);
    let [top, figure] = area.centered(area.w, lines + 30.0).rows([Fixed(lines), Fill], 0.0);
    let face = if figure.h < 28.0 { Type::Heading } else { Type::Value };
    canvas.text(top, name, align(Type::Small, theme.dim));
    canvas.text(figure, value, align(face, theme.text));
}

/// A name on the left and its figure on the right.
pub fn draw_pair(canvas: &mut Canvas, area: Rect, name: impl Into<Text>, value: impl Into<Text>) {
    let (name, value) = (name.into(), value.into());
    let face = if area.h < Type::Heading.line() { Type::Label } else { Type::Heading };
    let figure = face.width(&value).min((area.w - Type::Small.width(&name) - GAP).max(area.w * 0.36));
    let [left, right] = area.columns([Fill, Fixed(figure)], GAP);
    canvas.text(left, name, Type::Small.left(canvas.theme.dim));
    canvas.text(right, value, face.right(canvas.theme.text));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::draw::{Op, Scene, Stage, View, rect};
    use crate::store::settings::Settings;

    #[test]
    fn a_track_may_be_narrower_than_it_is_high() {
        let mut canvas = Canvas::showing(None, Stage::default(), (Scene::LEARN, View::Veiled), &Settings::default());
        draw_progress(&mut canvas, rect(0.0, 0.0, 2.0, 6.0), 0.5, Color::WHITE);
        assert!(matches!(canvas.ops.last(), Some(Op::Round { area, .. }) if area.w == 2.0));
    }
}
