//! Stars and a skyline, for when the backdrop is switched off.

use super::fleet::Hue;
use crate::app::draw::{Canvas, Color, Noise, Rect, rect, square, vec2};

const STARS: i32 = 80;
const SKYLINE: f32 = 80.0;
const FLOOR: f32 = 9.0;

pub fn draw(canvas: &mut Canvas, area: Rect) {
    let (skyline, heavens) =
        (Rect { y: area.bottom() - SKYLINE, h: SKYLINE, ..area }, Rect { h: area.h - SKYLINE, ..area });
    let starlight = canvas.theme.shapes[Hue::Blue as usize].mixed(Color::WHITE, 0.5);
    for star in 0..STARS {
        let at = heavens.point() + heavens.size() * vec2(Noise(1).at(star), Noise(2).at(star));
        let light = Noise(3).between(star, 0.25, 1.0);
        canvas.fill(square(at, 1.0 + 2.0 * light * light), canvas.theme.background.mixed(starlight, light));
    }
    draw_houses(canvas, skyline);
}

fn draw_houses(canvas: &mut Canvas, area: Rect) {
    let (color, lit) = (canvas.theme.panel.mixed(canvas.theme.edge, 0.15), canvas.theme.shapes[Hue::Yellow as usize]);
    let houses = (area.w / 26.0) as i32;
    let width = area.w / houses as f32;
    for house in 0..houses {
        let floors = (Noise(4).at(house).powi(2) * 6.0) as i32;
        let height = area.h - (5 - floors) as f32 * FLOOR;
        let walls = rect(area.x + house as f32 * width, area.bottom() - height, width, height);
        canvas.fill(walls, color);
        for window in (0..floors * 2).filter(|window| Noise(5).at(house * 16 + window) > 0.5) {
            let at = vec2([0.3, 0.7][window as usize % 2] * width, (window / 2 + 1) as f32 * FLOOR);
            canvas.fill(square(walls.point() + at, 3.0), lit);
        }
    }
}
