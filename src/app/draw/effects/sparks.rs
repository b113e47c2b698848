//! Small things that fly. Each is a function of its number and of `t`, which runs from 0 to 1.

use std::f32::consts::TAU;

use crate::app::clock::Clock;
use crate::app::draw::noise::Noise;
use crate::app::draw::{Canvas, Color, Rect, Table, Vec2, vec2};

pub const CONFETTI_LIFE: Clock = 2400;
const CONFETTI: i32 = 170;
const RAYS: usize = 14;

fn chances<const N: usize>() -> [Noise; N] {
    std::array::from_fn(|index| Noise(0).fork(index as u32))
}

/// A small rectangle, given by half of its sides.
fn fleck(canvas: &mut Canvas, center: Vec2, half: Vec2, angle: f32, color: Color) {
    let corners = [Vec2::NEG_ONE, vec2(1.0, -1.0), Vec2::ONE, vec2(-1.0, 1.0)];
    canvas.quad(corners.map(|corner| center + Vec2::from_angle(angle).rotate(corner * half)), [color; 2]);
}

/// Out of each wall at row `y`. More of them fly further.
pub(super) fn spray(canvas: &mut Canvas, table: &Table, y: f32, count: u32, color: Color, t: f32) {
    let [height, angle, speed, size, pale] = chances();
    let (flown, force) = (1.0 - (1.0 - t).powi(3), table.cell * (8.0 + count as f32 * 0.12));
    for spark in 0..2 * count as i32 {
        let (x, outward) = if spark % 2 == 0 { (table.field.x, -1.0) } else { (table.field.right(), 1.0) };
        let from = vec2(x, table.cell_area(0.0, y + height.between(spark, -1.0, 1.5)).center().y);
        let way = Vec2::from_angle(angle.between(spark, -1.2, 0.05)) * vec2(outward, 1.25);
        let at = from + way * force * speed.between(spark, 0.35, 1.0) * flown + Vec2::Y * table.cell * 2.2 * t * t;
        let half = Vec2::splat(table.cell * size.between(spark, 0.09, 0.24) * (1.0 - t * t));
        fleck(canvas, at, half, angle.at(spark) * 9.0 * t, color.mixed(Color::WHITE, pale.at(spark) - 0.4));
    }
}

/// It is shot up from both lower corners of `source`, and flutters down.
pub fn confetti(canvas: &mut Canvas, source: Rect, t: f32) {
    let [delay, angle, speed, size, sway] = chances();
    for flake in 0..CONFETTI {
        let age = (t - delay.at(flake).powi(2) * 0.16) / 0.84;
        let (x, outward) = if flake % 2 == 0 { (source.x, -1.0) } else { (source.right(), 1.0) };
        let way = Vec2::from_angle(angle.between(flake, -1.45, -0.7)) * vec2(outward, 1.0);
        let shot = way * speed.between(flake, 340.0, 900.0) * (1.0 - (-age * 7.0).exp());
        let flutter = sway.at(flake) * TAU + age * sway.between(flake, 9.0, 19.0);
        let at = vec2(x, source.bottom()) + shot + vec2(flutter.sin() * 16.0 * age, 330.0 * age.abs().powf(1.6));
        if (0.0..1.0).contains(&age) {
            let color = canvas.theme.shapes[flake as usize % 7].faded((1.0 - age) * 5.0);
            fleck(canvas, at, vec2(1.0, flutter.cos()) * size.between(flake, 4.0, 8.0), flutter * 0.4, color);
        }
    }
}

/// Beams that turn slowly about a point, and end at the edges of the area.
pub(super) fn rays(canvas: &mut Canvas, area: Rect, center: Vec2, color: Color, t: f32) {
    let end = |angle: f32| {
        let way = Vec2::from_angle(angle);
        let room = ((area.point() - center) / way).max((area.point() + area.size() - center) / way);
        center + way * room.min_element()
    };
    for ray in 0..RAYS {
        let angle = ray as f32 * TAU / RAYS as f32 + t * 0.7;
        canvas.quad([center, center, end(angle), end(angle + 0.22)], [color, color.faded(0.0)]);
    }
}
