//! The picture of the show: the fleet, the ship that fires at it, and what comes of that.

use std::f32::consts::TAU;

use super::fleet::{Hue, Livery, Place};
use super::scenery;
use super::show::Show;
use crate::app::draw::{Canvas, Color, Craft, Noise, Pose, Rect, Sprite, Vec2, rect, square, vec2};
use crate::game::Millis;

pub const BURST: Millis = 450;
/// How long a ship keeps a pose.
const BEAT: Millis = 400;
/// The strip under the fleet's lowest row, for the defender.
const GROUND: f32 = 62.0;
const DEFENDER_SIZE: f32 = 46.0;

/// A ship that was hit, and when.
pub struct Burst {
    pub place: Place,
    pub livery: Livery,
    pub began: Millis,
}

/// Where the show's rows and columns lie.
struct Grid {
    corner: Vec2,
    /// A row's height, which is a ship's size.
    cell: f32,
    /// A column's width. Where there is room, it is more than a ship's.
    pitch: f32,
}

impl Grid {
    fn new(canvas: &Canvas, area: Rect, show: &Show) -> Grid {
        let size = vec2(show.sky.column as f32, show.sky.row as f32);
        let cell = canvas.snapped((area.h / size.y).min(area.w / show.columns_in_use() as f32));
        let pitch = canvas.snapped((area.w / show.columns_in_use() as f32).min(cell * 1.4));
        Grid { corner: vec2(area.center().x, area.bottom()) - size * vec2(pitch / 2.0, cell), cell, pitch }
    }

    /// The middle of a column and a row.
    fn center(&self, at: Vec2) -> Vec2 {
        self.corner + (at + 0.5) * vec2(self.pitch, self.cell)
    }
}

pub fn draw_ship(canvas: &mut Canvas, center: Vec2, size: f32, livery: Livery, pose: Pose) {
    let craft = match livery.hull {
        Hue::Purple => Craft::Saucer,
        Hue::Blue => Craft::Jelly,
        Hue::Cyan => Craft::Crab,
        Hue::Green => Craft::Beetle,
        Hue::Orange | Hue::Yellow | Hue::Red => Craft::Bat,
    };
    let colors = [livery.hull, livery.eyes].map(|hue| canvas.theme.shapes[hue as usize]);
    canvas.sprite(square(center, size), Sprite::Craft { craft, pose, colors }, Color::WHITE);
}

pub fn draw(canvas: &mut Canvas, area: Rect, show: &Show, bursts: &[Burst], time: Millis) {
    if canvas.backdrop.is_none() {
        scenery::draw(canvas, area);
    }
    let grid = Grid::new(canvas, Rect { h: area.h - GROUND, ..area }, show);
    let moves = !canvas.reduced_motion;
    let pose = if moves && time / BEAT % 2 == 1 { Pose::Closed } else { Pose::Open };
    let corner = if moves { show.gliding_corner() } else { show.corner().point() };
    for (place, ship) in show.fleet.living() {
        draw_ship(canvas, grid.center(corner + place.point()), grid.cell, *ship.livery, pose);
    }
    draw_defence(canvas, &grid, area.bottom() - GROUND / 2.0 - 4.0, show);
    if moves {
        bursts.iter().for_each(|burst| draw_burst(canvas, &grid, burst, time));
    }
}

fn draw_defence(canvas: &mut Canvas, grid: &Grid, y: f32, show: &Show) {
    let (theme, width) = (canvas.theme, (grid.cell / 8.0).clamp(2.0, 4.0));
    let fire = theme.shapes[Hue::Orange as usize].mixed(theme.shapes[Hue::Yellow as usize], 0.4);
    for missile in show.missiles() {
        let [tip, neck, tail] = [0, 20, 70].map(|ago| grid.center(show.place_of(missile, ago)));
        canvas.line(tip, neck, width, theme.text);
        if !canvas.reduced_motion {
            let side = (tip - neck).normalize_or_zero().perp() * width / 2.0;
            canvas.quad([neck - side, neck + side, tail, tail], [fire, fire.faded(0.0)]);
        }
    }
    let center = vec2(grid.center(vec2(show.defender(), 0.0)).x, y);
    canvas.pill(rect(center.x - 4.0, y + 10.0, 8.0, 17.0), fire);
    let colors = [theme.text.mixed(theme.accent, 0.3), theme.accent];
    let sprite = Sprite::Craft { craft: Craft::Defender, pose: Pose::Open, colors };
    canvas.sprite(square(center, DEFENDER_SIZE), sprite, Color::WHITE);
}

/// Shards in the ship's own colours, and nothing brighter: hits may come far oftener than anything may flash.
fn draw_burst(canvas: &mut Canvas, grid: &Grid, burst: &Burst, time: Millis) {
    // Small ships fall by the dozen, so each has fewer.
    let shards = (grid.cell / 3.0).clamp(4.0, 10.0) as i32;
    let (age, center) = ((time - burst.began) as f32 / BURST as f32, grid.center(burst.place.point()));
    for shard in 0..shards {
        let reach = grid.cell.max(16.0) * (0.5 + 0.7 * Noise(burst.place.column as u32).at(shard)) * age.sqrt();
        let at = center + Vec2::from_angle(shard as f32 * TAU / shards as f32) * reach;
        let hue = if shard % 3 == 0 { burst.livery.eyes } else { burst.livery.hull };
        let size = (grid.cell / 4.5 * (1.0 - age)).max(2.0);
        canvas.fill(square(at, size), canvas.theme.shapes[hue as usize].faded(2.0 - 2.0 * age));
    }
}
