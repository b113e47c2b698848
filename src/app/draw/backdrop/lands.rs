//! Each kind of landscape, from the back to the front.

use glam::{Vec2, vec2};
use serde::Deserialize;

use super::layers::{Layer, Tint};
use super::sketch::{Sketch, toward_sides};
use crate::app::draw::noise::smooth;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Land {
    Hills,
    Forest,
    Peaks,
    Lake,
    Sea,
    Clouds,
    Dunes,
    Canyon,
    Volcano,
    City,
    Track,
    Cave,
    Space,
    Blocks,
}

impl Land {
    pub fn draw(self, sketch: &mut Sketch) {
        match self {
            Land::Hills => hills(sketch),
            Land::Forest => forest(sketch),
            Land::Peaks => peaks(sketch),
            Land::Lake => lake(sketch),
            Land::Sea => sea(sketch),
            Land::Clouds => clouds(sketch),
            Land::Dunes => dunes(sketch),
            Land::Canyon => canyon(sketch),
            Land::Volcano => volcano(sketch),
            Land::City => city(sketch),
            Land::Track => track(sketch),
            Land::Cave => cave(sketch),
            Land::Space => space(sketch),
            Land::Blocks => blocks(sketch),
        }
    }
}

fn open_sky(sketch: &mut Sketch, horizon: f32) {
    sketch.sky(horizon, None);
    sketch.sun(horizon);
    sketch.streaks(horizon);
}

fn hills(sketch: &mut Sketch) {
    open_sky(sketch, 0.62);
    sketch.hills(0.05, 0.67, 0.12, 0.0);
    sketch.hills(0.25, 0.75, 0.13, 0.016);
    sketch.hills(0.5, 0.84, 0.14, 0.03);
    sketch.hills(0.76, 0.93, 0.13, 0.055);
    sketch.hills(1.0, 1.0, 0.1, 0.11);
}

fn forest(sketch: &mut Sketch) {
    open_sky(sketch, 0.58);
    sketch.mountains(0.02, 0.66, 0.22, 0.55);
    sketch.hills(0.28, 0.74, 0.1, 0.05);
    sketch.hills(0.52, 0.84, 0.1, 0.09);
    sketch.hills(0.78, 0.94, 0.09, 0.16);
    sketch.hills(1.0, 1.02, 0.08, 0.28);
}

fn peaks(sketch: &mut Sketch) {
    open_sky(sketch, 0.56);
    sketch.mountains(0.05, 0.72, 0.34, 0.5);
    sketch.mountains(0.35, 0.87, 0.33, 0.58);
    sketch.mountains(0.68, 0.98, 0.24, 0.5);
    sketch.hills(1.0, 1.0, 0.09, 0.07);
}

fn lake(sketch: &mut Sketch) {
    open_sky(sketch, 0.58);
    sketch.mountains(0.1, 0.68, 0.26, 0.46);
    sketch.hills(0.55, 0.7, 0.07, 0.04);
    sketch.layers.push(Layer::Water { horizon: 0.69, tint: sketch.land(0.85) });
    sketch.hills(1.0, 1.04, 0.12, 0.2);
}

fn sea(sketch: &mut Sketch) {
    open_sky(sketch, 0.64);
    for (near, rise) in [(0.2, 0.13), (0.55, 0.17)] {
        let [isles, rocks] = [(); 2].map(|()| sketch.chance());
        let shore =
            |x: f32| (isles.wave(x * 3.4) + smooth(-x - 0.1) * 0.5 - 0.62) * (0.85 + rocks.wave(x * 24.0) * 0.15);
        sketch.ridge(near, |x| 0.66 - shore(x) * rise);
    }
    sketch.layers.push(Layer::Water { horizon: 0.66, tint: sketch.land(0.9) });
}

fn clouds(sketch: &mut Sketch) {
    open_sky(sketch, 0.62);
    sketch.mountains(0.2, 0.8, 0.4, 0.75);
    for (near, foot, size) in [(0.0, 0.71, 0.035), (0.2, 0.79, 0.055), (0.48, 0.88, 0.08), (0.85, 0.99, 0.11)] {
        let [puffs, banks] = [(); 2].map(|()| sketch.chance());
        let puff = |x: f32, index: i32| {
            let (center, radius) = (index as f32 * size, size * puffs.between(index, 0.65, 1.3));
            let room = radius * radius - (x - center).powi(2);
            if room > 0.0 { foot - banks.wave(center * 3.0) * size - room.sqrt() * 0.7 } else { foot }
        };
        let tints = [sketch.land(near).lerp(sketch.hour.light, 0.3 * (1.0 - near)), sketch.land(near + 0.15)];
        let outline = |x: f32| (-1..=2).map(|by| puff(x, (x / size).floor() as i32 + by)).fold(foot, f32::min);
        sketch.ridge(near, outline).tints = tints;
    }
}

fn dunes(sketch: &mut Sketch) {
    open_sky(sketch, 0.64);
    let (place, lit) = (sketch.chance().between(0, -0.72, -0.6), sketch.land(0.0));
    // Pyramids, in courses.
    let pyramid = |x: f32, center: f32, height: f32| (((x - center).abs() * 0.9 - height) / 0.014).floor() * 0.014;
    sketch.ridge(0.3, |x| 0.7 + pyramid(x, place, 0.2).min(pyramid(x, place + 0.22, 0.12)).min(0.0)).lit = Some(lit);
    for (near, foot, rise) in [(0.15, 0.72, 0.06), (0.4, 0.81, 0.1), (0.68, 0.91, 0.12), (1.0, 1.01, 0.12)] {
        let crests = sketch.chance();
        let lit = sketch.land(near).lerp(sketch.hour.sky[2], 0.4 * (1.0 - near));
        sketch.ridge(near, |x| foot - smooth(crests.zigzag(x * 1.5) * 0.8) * rise).lit = Some(lit);
    }
}

fn canyon(sketch: &mut Sketch) {
    open_sky(sketch, 0.64);
    for (near, foot, rise) in [(0.08, 0.7, 0.15), (0.36, 0.78, 0.24), (0.68, 0.89, 0.3), (1.0, 0.97, 0.1)] {
        let [mesas, ledges] = [(); 2].map(|()| sketch.chance());
        let height = |x: f32| {
            let bulk = mesas.wave(x * (7.0 - near * 3.0)) * 0.8 + ledges.wave(x * 19.0) * 0.07 + x * x * near * 0.3;
            let cliff = |from: f32| smooth((bulk - from) * 18.0);
            smooth(bulk * 1.9) * 0.38 + cliff(0.5) * 0.42 + cliff(0.66) * 0.2 + ledges.wave(x * 50.0) * 0.015
        };
        sketch.ridge(near, |x| foot - height(x) * rise * toward_sides(x));
    }
}

fn volcano(sketch: &mut Sketch) {
    sketch.sky(0.7, None);
    sketch.streaks(0.7);
    let ([crags, across, up], hour) = ([(); 3].map(|()| sketch.chance()), sketch.hour);
    let crater = vec2((sketch.frame.half_width() - 0.12).min(0.66), 0.46);
    sketch.glow(crater, vec2(0.7, 0.55), hour.sky[2], 0.75);
    sketch.glow(crater, vec2(0.13, 0.24), hour.light, 0.5 + hour.sun * 0.5);
    for ember in 0..(30.0 + hour.sun * 110.0) as i32 {
        let rise = up.at(ember).powi(2) * 0.4;
        let at = crater + vec2(across.between(ember, -1.0, 0.8) * (0.04 + rise * 0.6), -rise);
        sketch.speck(at, Vec2::splat(0.001 + crags.at(ember) * 0.002), hour.light, 1.0 - rise * 2.0);
    }
    sketch.mountains(0.25, 0.76, 0.2, 0.4);
    let slope = |x: f32| {
        let out = (x - crater.x).abs() - 0.05;
        crater.y + 0.44 * (1.0 - (-out.max(0.0) * 2.6).exp()) - out.min(0.0) * 0.25 + crags.zigzag(x * 22.0) * 0.008
    };
    sketch.ridge(0.66, slope).lit = Some(sketch.land(0.42));
    sketch.glow(vec2(0.0, 0.92), vec2(2.0, 0.12), hour.sky[2], 0.6);
    sketch.mountains(1.0, 0.97, 0.17, 0.3);
}

fn city(sketch: &mut Sketch) {
    open_sky(sketch, 0.66);
    let half_width = sketch.frame.half_width();
    for (near, rise, width) in [(0.15, 0.3, 0.04), (0.48, 0.36, 0.062), (0.85, 0.26, 0.088)] {
        let [heights, roofs, lamps] = [(); 3].map(|()| sketch.chance());
        let roof = |tower: i32| 0.82 - heights.between(tower, 0.25, 1.0) * rise * toward_sides(tower as f32 * width);
        sketch.ridge(near, |x| {
            let (tower, off) = ((x / width).floor() as i32, ((x / width).rem_euclid(1.0) - 0.5).abs());
            let (storey, mast) = (off < roofs.at(tower) * 0.4, off < 0.025 && roofs.at(tower) > 0.7);
            if off > 0.46 { 0.8 } else { roof(tower) - f32::from(storey) * 0.012 - f32::from(mast) * 0.04 }
        });
        let (towers, pane) = ((half_width / width) as i32 + 1, width / 6.0);
        for (tower, window) in (-towers..towers).flat_map(|tower| (0..120).map(move |window| (tower, window))) {
            let at =
                vec2(tower as f32 * width, roof(tower)) + (vec2((window % 4) as f32, (window / 4) as f32) + 1.5) * pane;
            let lamp = lamps.fork(tower as u32).at(window);
            if near > 0.2 && at.y < 0.8 && lamp > 0.86 - sketch.hour.stars * 0.16 {
                sketch.speck(at, vec2(0.26, 0.3) * pane, Tint::new(1.0, 0.82, 0.5), (lamp - 0.55) * (1.0 + near));
            }
        }
    }
    sketch.layers.push(Layer::Water { horizon: 0.82, tint: sketch.hour.ground });
}

fn track(sketch: &mut Sketch) {
    sketch.sky(0.62, None);
    let (hour, place) = (sketch.hour, sketch.sun_place(0.62));
    let center = vec2(place.x, 0.5 - hour.sun * 0.14);
    sketch.glow(center, vec2(0.6, 0.45), hour.sky[2], 0.5);
    // A sun in slats, which thin toward its foot.
    for slat in 0..7 {
        let top = center.y - 0.02 + slat as f32 * 0.024;
        let rows = if slat == 0 { 0.0 } else { top }..top + 0.021 - slat as f32 * 0.002;
        sketch.light(Layer::Disc {
            center,
            radius: Vec2::splat(0.15),
            hole: 0.0,
            tints: [hour.light, hour.sky[2]],
            rows,
        });
    }
    sketch.mountains(0.55, 0.64, 0.11, 0.24);
    let floor = sketch.ridge(1.0, |_| 0.63);
    (floor.tints, floor.depth) = ([hour.sky[1].lerp(hour.ground, 0.4), hour.ground], 0.3);
    sketch.layers.push(Layer::Grid { horizon: 0.63, tint: hour.sky[2] });
    sketch.glow(vec2(0.0, 0.63), vec2(4.0, 0.035), hour.sky[2], 0.7);
}

fn cave(sketch: &mut Sketch) {
    let (hour, width) = (sketch.hour, sketch.frame.half_width());
    sketch.layers.push(Layer::Sky { tints: hour.sky, horizon: 0.7, bands: None });
    for (near, gap, rise) in [(0.12, 0.1, 0.13), (0.42, 0.19, 0.18), (0.72, 0.3, 0.2), (1.0, 0.44, 0.2)] {
        for (side, hangs) in [(-1.0, true), (1.0, false)] {
            let [spikes, clumps, across, down] = [(); 4].map(|()| sketch.chance());
            let spike = |x: f32| spikes.zigzag(x * (17.0 - near * 8.0)).powi(3) * clumps.wave(x * 5.0) * 1.3;
            let wall = |x: f32| 0.52 + side * (gap + 0.06 - (spike(x) + clumps.wave(x * 2.0) * 0.3) * rise);
            sketch.ridge(near, wall).hangs = hangs;
            for crystal in 0..(width * near * 9.0) as i32 {
                let x = across.between(crystal, -width, width);
                let (at, size) = (vec2(x, wall(x) + side * down.between(crystal, 0.03, 0.08)), 0.002 + near * 0.003);
                sketch.glow(at, Vec2::splat(size * 9.0), hour.light, 0.3);
                sketch.speck(at, Vec2::splat(size), hour.light, 0.9);
            }
        }
    }
}

fn space(sketch: &mut Sketch) {
    let (hour, [place, craters]) = (sketch.hour, [(); 2].map(|()| sketch.chance()));
    sketch.sky(1.0, None);
    sketch.glow(vec2(-0.6, place.between(0, 0.3, 0.6)), vec2(0.8, 0.4), hour.sky[2], 0.55);
    let (center, radius) = (vec2(sketch.sun_place(1.0).x, place.between(1, 0.3, 0.5)), place.between(2, 0.09, 0.14));
    let tints = [hour.light.lerp(hour.sky[2], 0.6), hour.light.lerp(hour.sky[2], 0.25)];
    let ring = |rows| Layer::Disc { center, radius: vec2(2.0, 0.46) * radius, hole: 0.72, tints, rows };
    sketch.glow(center, Vec2::splat(radius * 3.0), hour.sky[2], 0.6);
    sketch.light(ring(0.0..center.y));
    sketch.disc(center, radius, [hour.light, hour.sky[1]]);
    sketch.light(ring(center.y..1.0));
    sketch.disc(vec2(-center.x, place.between(3, 0.12, 0.2)), 0.022, [hour.light, hour.sky[1]]);
    sketch.glow(vec2(0.0, 0.88), vec2(2.4, 0.16), hour.sky[2].lerp(hour.light, 0.3), 0.7);
    for (near, top, rise) in [(0.6, 0.8, 0.035), (1.0, 0.89, 0.05)] {
        sketch.ridge(near, |x| top + x * x * 0.08 - craters.zigzag(x * 6.0 + near * 9.0).powi(2) * rise);
    }
}

/// Hills as an old console would draw them.
fn blocks(sketch: &mut Sketch) {
    const BLOCK: f32 = 1.0 / 60.0;
    let snap = |length: f32| (length / BLOCK).floor() * BLOCK;
    sketch.sky(0.7, Some(14.0));
    let (sun, hour, width) = (sketch.sun_place(0.66), sketch.hour, sketch.frame.half_width());
    for half in [vec2(4.0, 2.0), vec2(3.0, 3.0), vec2(2.0, 4.0)] {
        sketch.speck(vec2(snap(sun.x), snap(sun.y)), half * BLOCK, hour.light, 1.0);
    }
    let [across, down] = [(); 2].map(|()| sketch.chance());
    for cloud in 0..(width * 9.0) as i32 {
        let at = vec2(snap(across.between(cloud, -width, width)), snap(down.between(cloud, 0.08, 0.46)));
        let tint = hour.sky[1].lerp(hour.sky[2], 0.45);
        sketch.speck(at, vec2(5.0, 0.5) * BLOCK, tint, 1.0);
        sketch.speck(at - BLOCK, vec2(2.0, 0.5) * BLOCK, tint, 1.0);
    }
    for (near, foot, rise) in [(0.12, 0.74, 0.26), (0.42, 0.84, 0.22), (0.72, 0.92, 0.16), (1.0, 0.97, 0.1)] {
        let (peaks, tint) = (sketch.chance(), sketch.land(near));
        sketch.ridge(near, |x| snap(foot - peaks.zigzag(snap(x) * (2.4 + near)) * rise)).tints = [tint; 2];
    }
}
