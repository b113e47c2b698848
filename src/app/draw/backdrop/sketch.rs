//! The strokes that landscapes share: skies, ridges, trees and lights.

use glam::{Vec2, vec2};

use super::layers::{Frame, Layer, Ridge, Tint};
use crate::app::draw::noise::{Noise, smooth};

/// The colours of one time of day.
pub struct Hour {
    /// From the zenith down to the horizon.
    pub sky: [Tint; 3],
    pub light: Tint,
    /// That of the nearest land.
    pub ground: Tint,
    /// How high the sun or the moon is, from 0 to 1.
    pub sun: f32,
    /// From 0 to 1.
    pub stars: f32,
    pub aurora: bool,
    pub is_sun_left: bool,
}

pub struct Sketch<'a> {
    pub hour: &'a Hour,
    pub frame: Frame,
    pub noise: Noise,
    /// Whether the sun and other small bright things are drawn. They would not leave text legible.
    pub has_lights: bool,
    pub layers: Vec<Layer>,
}

impl Sketch<'_> {
    /// A fresh run of chance.
    pub fn chance(&mut self) -> Noise {
        self.noise = self.noise.fork(1);
        self.noise
    }

    /// The sky with its stars, down to this y.
    pub fn sky(&mut self, horizon: f32, bands: Option<f32>) {
        let (hour, width) = (self.hour, self.frame.half_width());
        self.layers.push(Layer::Sky { tints: hour.sky, horizon, bands });
        let [across, down, size] = [(); 3].map(|()| self.chance());
        for star in 0..(hour.stars * width * 190.0) as i32 {
            let at = vec2(across.between(star, -width, width), down.at(star).powf(1.3) * horizon * 0.92);
            let (size, strength) = (size.at(star).powi(5), 1.0 - at.y / horizon * 0.8);
            self.speck(at, Vec2::splat(0.0007 + size * 0.0013), Tint::ONE, strength * (0.5 + size / 2.0));
        }
        if hour.aurora {
            let [sway, folds, rays] = [(); 3].map(|()| self.chance());
            let hem = |x: f32| {
                let strength = (0.15 + folds.wave(x * 3.0) * 0.5) * (0.75 + rays.wave(x * 55.0) * 0.25);
                (0.24 + sway.wave(x * 1.7) * 0.16 + folds.wave(x * 7.0) * 0.035, strength)
            };
            let hem = (0..self.frame.columns).map(|column| hem(self.frame.x(column))).collect();
            self.layers.push(Layer::Curtain { hem, tints: [hour.light, Tint::new(0.55, 0.25, 0.9)] });
        }
    }

    /// Where the sun stands: clear of the table.
    pub fn sun_place(&mut self, horizon: f32) -> Vec2 {
        let x = if self.hour.is_sun_left { 0.77 } else { self.chance().between(0, 0.6, 0.72) };
        let x = x.min(self.frame.half_width() - 0.1);
        vec2(if self.hour.is_sun_left { -x } else { x }, horizon - 0.05 - self.hour.sun * (horizon - 0.22))
    }

    pub fn sun(&mut self, horizon: f32) {
        if self.hour.aurora {
            return;
        }
        let (center, light) = (self.sun_place(horizon), self.hour.light);
        let (radius, glow) = (0.085 - self.hour.sun * 0.045, 1.0 - self.hour.stars * 0.6);
        self.glow(center, vec2(0.95, 0.5), self.hour.sky[2], 0.5 * glow);
        self.glow(center, Vec2::splat(radius * 3.6), light, 0.5 * glow);
        self.disc(center, radius, [light, light.lerp(self.hour.sky[2], 0.3)]);
    }

    /// Long thin clouds.
    pub fn streaks(&mut self, horizon: f32) {
        let ([across, down, length], width) = ([(); 3].map(|()| self.chance()), self.frame.half_width());
        for cloud in 0..(width * 12.0) as i32 {
            let center = vec2(across.between(cloud, -width, width), down.between(cloud, 0.1, horizon - 0.14));
            let reach = vec2(length.between(cloud, 0.2, 0.5), length.between(cloud, 0.01, 0.032));
            self.glow(center, reach, self.hour.sky[2], 0.34 - self.hour.stars * 0.2);
        }
    }

    pub fn glow(&mut self, center: Vec2, reach: Vec2, tint: Tint, strength: f32) {
        self.layers.push(Layer::Glow { center, reach, tint, strength });
    }

    pub fn disc(&mut self, center: Vec2, radius: f32, tints: [Tint; 2]) {
        self.light(Layer::Disc { center, radius: Vec2::splat(radius), hole: 0.0, tints, rows: 0.0..1.0 });
    }

    pub fn speck(&mut self, center: Vec2, half: Vec2, tint: Tint, strength: f32) {
        self.light(Layer::Box { low: center - half, high: center + half, tint, strength });
    }

    pub fn light(&mut self, layer: Layer) {
        if self.has_lights {
            self.layers.push(layer);
        }
    }

    /// The colour of land this near, from 0 at the horizon to 1.
    pub fn land(&self, near: f32) -> Tint {
        let [_, middle, horizon] = self.hour.sky;
        horizon.lerp(middle, smooth(0.4 + near * 1.3)).lerp(self.hour.ground, 0.12 + near * 0.88)
    }

    /// Land whose foot is lost in haze. The outline gives y for x.
    pub fn ridge(&mut self, near: f32, outline: impl Fn(f32) -> f32) -> &mut Ridge {
        let outline: Vec<_> = (0..=self.frame.columns).map(|column| outline(self.frame.x(column))).collect();
        let span = outline.iter().fold((f32::MAX, f32::MIN), |(least, most), &y| (least.min(y), most.max(y)));
        let tint = self.land(near);
        let tints = [tint, tint.lerp(self.hour.sky[2], 0.36 * (1.0 - near).powi(2))];
        let depth = span.1 - span.0 + 0.07;
        self.layers.push(Layer::Ridge(Ridge { outline, tints, depth, lit: None, hangs: false, span }));
        let Some(Layer::Ridge(ridge)) = self.layers.last_mut() else { unreachable!("it has just been added") };
        ridge
    }

    /// Mountains that rise this far from their foot, each about `width` wide.
    pub fn mountains(&mut self, near: f32, foot: f32, rise: f32, width: f32) {
        let [peaks, crags] = [(); 2].map(|()| self.chance());
        let lit = self.land(near).lerp(self.hour.light.lerp(self.hour.sky[2], 0.5), 0.42 * (1.0 - near));
        let height = |x: f32| peaks.zigzag(x / width) + crags.zigzag(x / width * 4.3) * 0.13;
        self.ridge(near, |x| foot - height(x) * rise * toward_sides(x)).lit = Some(lit);
    }

    /// Hills with firs of this height on them.
    pub fn hills(&mut self, near: f32, foot: f32, rise: f32, firs: f32) {
        let [rolls, woods, trees] = [(); 3].map(|()| self.chance());
        let ground = |x: f32| foot - (rolls.wave(x * 2.1) * 0.8 + woods.wave(x * 4.7) * 0.2) * rise * toward_sides(x);
        let gap = (firs * 0.3).max(0.001);
        let fir = |x: f32, index: i32| {
            let trunk = (index as f32 + trees.at(index) * 0.8) * gap;
            let height = firs * trees.fork(1).between(index, 0.55, 1.0) * smooth(woods.wave(trunk * 5.0) * 4.0 - 0.9);
            let down = (x - trunk).abs() * 3.6;
            // Boughs make steps in its sides.
            let bough = (down / firs * 7.0).fract();
            ground(trunk) - height + down + (smooth(bough * 1.6) - bough) * firs / 7.0
        };
        self.ridge(near, |x| {
            let index = (x / gap).floor() as i32;
            (index - 1..=index + 1).filter(|_| firs > 0.0).map(|index| fir(x, index)).fold(ground(x), f32::min)
        });
    }
}

/// Land is higher at the sides, where no table hides it.
pub fn toward_sides(x: f32) -> f32 {
    0.62 + smooth(x.abs() * 1.4) * 0.38
}
