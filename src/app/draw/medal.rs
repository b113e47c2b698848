//! The medals, painted as the other [sprites](super::sprites) are. Each has a shape and a count of stripes of its own.

use std::f32::consts::TAU;

use super::distance::{disc, path};
use super::pixel::SpritePixel;
use super::{Canvas, Color, Rect, Sprite, Vec2, square, vec2};
use crate::learn::medals::Medal;

const CENTER: Vec2 = vec2(0.0, 0.22);

fn outline(medal: Medal, p: Vec2) -> f32 {
    // The point as seen from the middle of the nearest of so many equal sides.
    let folded = |sides: f32| {
        let (slice, angle) = (TAU / sides, p.x.atan2(-p.y));
        Vec2::from_angle(angle.rem_euclid(slice) - slice / 2.0).abs() * p.length()
    };
    match medal {
        Medal::Bronze => p.length() - 0.64,
        Medal::Silver => folded(6.0).x - 0.63,
        Medal::Gold => folded(8.0).dot(vec2(0.8, -0.6)) - 0.39,
    }
}

/// One that isn't won is a white outline, to be tinted.
pub(super) fn color_at(medal: Medal, is_won: bool, p: Vec2, size: f32) -> Color {
    let (mut pixel, q) = (SpritePixel::new(size), p - CENTER);
    let edge = outline(medal, q);
    let stripe = |index| {
        let y = (f32::from(index) - f32::from(medal as u8) / 2.0) * 0.21;
        path(q, &[(-0.2, y + 0.05), (0.0, y - 0.08), (0.2, y + 0.05)]) - 0.055
    };
    let stripes = (0..=medal as u8).map(stripe).fold(f32::MAX, f32::min);
    if !is_won {
        pixel.paint(((edge + 0.05).abs() - 0.05).min(stripes), Color::WHITE);
        return pixel.color;
    }
    let [metal, ribbon] = match medal {
        Medal::Bronze => [0xD9_8A_4E, 0x3F_A8_6B],
        Medal::Silver => [0xCF_D8_E6, 0x4A_86_E8],
        Medal::Gold => [0xFF_CE_3A, 0xE5_48_58],
    }
    .map(Color::rgb);
    let band = |side: f32| (path(p, &[(side * 0.46, -1.2), (0.0, -0.2)]) - 0.2).max(-0.94 - p.y);
    pixel.paint(band(1.0), ribbon.mixed(Color::BLACK, 0.25));
    pixel.paint(band(-1.0), ribbon);
    let (light, dark) = (-(q.x + q.y) * 0.5, metal.mixed(Color::BLACK, 0.55));
    pixel.paint(edge, dark);
    pixel.paint(edge + 0.045, metal.mixed(Color::WHITE, light).mixed(Color::BLACK, -light * 0.4));
    pixel.paint(disc(q, (0.0, 0.0), 0.46), metal.mixed(Color::BLACK, 0.2));
    pixel.paint(disc(q, (0.01, 0.015), 0.43), metal.mixed(Color::WHITE, 0.15 - light * 0.4));
    pixel.paint(stripes, dark);
    pixel.color
}

impl Canvas {
    /// As large as fits, in the middle of the area.
    pub fn medal(&mut self, area: Rect, medal: Medal, is_won: bool) {
        let tint = if is_won { Color::WHITE } else { self.theme.dim.faded(0.55) };
        self.sprite(square(area.center(), area.size().min_element()), Sprite::Medal { medal, is_won }, tint);
    }
}
