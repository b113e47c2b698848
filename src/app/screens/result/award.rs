//! A medal that has just been won, on a plaque over the matrix.

use std::f32::consts::PI;

use crate::app::draw::Size::{Fill, Fixed};
use crate::app::draw::{Canvas, GAP, PAD, Rect, Type, vec2};
use crate::learn::medals::Medal;
use crate::text;

/// The share of the confetti's time in which the medal comes to rest.
const SETTLING: f32 = 0.5;

/// `cheer` is how far the confetti has flown, while there is some.
pub fn draw(canvas: &mut Canvas, field: Rect, medal: Medal, cheer: Option<f32>) {
    let (theme, width) = (canvas.theme, (field.w - 2.0 * GAP).min(220.0));
    let plaque = field.top(field.h * 0.7).centered(width, width * 0.6 + 2.0 * (Type::Heading.line() + PAD));
    let [picture, name] = plaque.padded(GAP).rows([Fill, Fixed(2.0 * Type::Heading.line())], 0.0);
    let moving = cheer.map_or(0.0, |share| (1.0 - share / SETTLING).max(0.0));
    let bounce = moving * moving * (3.0 * PI * moving).cos().abs();
    canvas.panel(plaque, theme.panel);
    canvas.border(plaque, 2.0, theme.gold);
    canvas.medal(picture.padded(GAP / 2.0).offset(vec2(0.0, -bounce * picture.h / 2.0)), medal, true);
    canvas.text(name, text::medal_won(medal), Type::Heading.centered(theme.text));
}
