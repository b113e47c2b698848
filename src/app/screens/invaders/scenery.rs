//! What stands still behind the show: stars, a moon, and the town that is defended.

use super::fleet::Hue;
use crate::app::draw::{Canvas, Color, Noise, Rect, Vec2, inset, rect, vec2};

const STARS: i32 = 80;
/// The glow over the town is made of solid bands, which cost a fraction of a gradient.
const BANDS: usize = 20;
const FLOOR: f32 = 9.0;
/// The height of the ground that the houses stand on.
const STREET: f32 = 26.0;

pub fn square(center: Vec2, size: f32) -> Rect {
    rect(center.x - size / 2.0, center.y - size / 2.0, size, size)
}

/// `top` is how much of the area's top stays empty.
pub fn draw(canvas: &mut Canvas, area: Rect, top: f32) {
    let theme = canvas.theme;
    let (horizon, height) = (area.bottom() - STREET, area.h * 0.55 / BANDS as f32);
    let [blue, purple] = [Hue::Blue, Hue::Purple].map(|hue| theme.shapes[hue as usize]);
    // The higher the contrast that a theme asks for, the less may glow behind the ships.
    let strength = if theme.contrast >= 7.0 { 0.0 } else { 0.34 };
    let glow = |share: f32| theme.field.mixed(blue.mixed(purple, share), share * share * strength);
    // No pixel of the sky is filled twice, but for the strip that squares this panel's lower corners.
    let above = Rect { h: area.h - STREET - BANDS as f32 * height, ..area };
    canvas.panel(above, theme.field);
    canvas.fill(Rect { y: above.bottom() - FLOOR, h: FLOOR, ..area }, theme.field);
    for band in 0..BANDS {
        let color = glow(1.0 - band as f32 / BANDS as f32);
        canvas.fill(Rect { y: horizon - (band + 1) as f32 * height, h: height, ..area }, color);
    }
    let (town, near) =
        (Rect { h: horizon - area.y + FLOOR, ..area }, theme.panel.mixed(theme.edge, 0.3).mixed(blue, strength / 2.5));
    draw_houses(canvas, town, 34.0, 10.0, glow(1.0).mixed(near, 0.45), None);
    draw_houses(canvas, town, 24.0, 5.0, near, Some(theme.shapes[Hue::Yellow as usize].mixed(Color::WHITE, 0.3)));
    canvas.panel(Rect { y: horizon, h: STREET, ..area }, near);
    draw_heavens(canvas, inset(rect(area.x, area.y + top, area.w, area.h - top - STREET - 10.0 * FLOOR), 12.0, 0.0));
    canvas.border(area, 2.0, theme.edge);
}

fn draw_heavens(canvas: &mut Canvas, area: Rect) {
    const MOON: f32 = 24.0;
    let theme = canvas.theme;
    let (blue, yellow) = (theme.shapes[Hue::Blue as usize], theme.shapes[Hue::Yellow as usize]);
    let starlight = blue.mixed(Color::WHITE, 0.5);
    for star in 0..STARS {
        let at = area.point() + area.size() * vec2(Noise(1).at(star), Noise(2).at(star));
        let light = Noise(3).at(star);
        let color = theme.field.mixed(starlight, 0.25 + 0.75 * light);
        if light > 0.92 {
            canvas.dot(at, 2.0, color);
        } else {
            canvas.fill(square(at, 2.0), color);
        }
    }
    let moon = vec2(area.right() - 2.2 * MOON, area.y + 1.8 * MOON);
    canvas.dot(moon, MOON, yellow.mixed(Color::WHITE, 0.45));
    canvas.dot(moon + vec2(-0.45, -0.25) * MOON, MOON * 0.88, theme.field);
}

/// Houses about so wide and up to so many floors high, on the area's floor, with some windows lit in a colour.
fn draw_houses(canvas: &mut Canvas, area: Rect, width: f32, tallest: f32, color: Color, lit: Option<Color>) {
    let houses = (area.w / width) as i32;
    let width = area.w / houses as f32;
    for house in 0..houses {
        let floors = (Noise(houses as u32).at(house).powi(2) * tallest) as i32 + 1;
        let walls = Rect { x: area.x + house as f32 * width, w: width, h: (floors + 1) as f32 * FLOOR, ..area };
        let walls = Rect { y: area.bottom() - walls.h, ..walls };
        canvas.fill(walls, color);
        let Some(lit) = lit else { continue };
        for window in (0..(floors - 1) * 2).filter(|window| Noise(4).at(house * 16 + window) > 0.5) {
            let at = vec2([0.3, 0.7][window as usize % 2] * width, (window / 2 + 1) as f32 * FLOOR);
            canvas.fill(square(walls.point() + at, 3.0), lit);
        }
    }
}
