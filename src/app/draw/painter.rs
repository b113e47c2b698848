//! Turns a canvas into pixels with no window. Of a run of canvases it paints only the blocks that change.

use std::collections::HashMap;
use std::hash::BuildHasher;
use std::ops::Range;

use foldhash::fast::FixedState;

use super::{Canvas, Color, Patch, Rect, Stamp, Vec2, rect, vec2};

/// The side of a block, in pixels.
const BLOCK: usize = 16;

/// Red, green, blue and opacity, which is always full.
pub type Pixel = [u8; 4];

/// Whole pixels.
#[derive(Clone)]
pub struct Region {
    pub columns: Range<usize>,
    pub rows: Range<usize>,
}

impl Region {
    /// Where each of its rows lies among the pixels of a picture of this width.
    pub fn spans(&self, width: usize) -> impl Iterator<Item = Range<usize>> + use<> {
        let Range { start, end } = self.columns;
        self.rows.clone().map(move |y| y * width + start..y * width + end)
    }

    /// The smallest that holds both.
    pub fn union(&self, other: &Region) -> Region {
        let both = |one: &Range<usize>, other: &Range<usize>| one.start.min(other.start)..one.end.max(other.end);
        Region { columns: both(&self.columns, &other.columns), rows: both(&self.rows, &other.rows) }
    }
}

pub struct Painter {
    pub width: usize,
    pub height: usize,
    /// Row by row.
    pub pixels: Vec<Pixel>,
    /// What lies behind every canvas.
    ground: Vec<Pixel>,
    stamps: HashMap<Stamp, (Rect, Vec<Color>), FixedState>,
    /// For each block, a hash of the patches that touch it, in their order.
    hashes: Vec<Option<u64>>,
}

impl Painter {
    /// For canvases that have this one's stage, background and backdrop.
    pub fn new(canvas: &Canvas) -> Painter {
        let (width, height) = (canvas.stage.pixels.x as usize, canvas.stage.pixels.y as usize);
        let mut ground = vec![canvas.theme.background.0; width * height];
        if let Some(backdrop) = canvas.backdrop {
            backdrop.paint(width, ground.as_flattened_mut());
        }
        let hashes = vec![None; width.div_ceil(BLOCK) * height.div_ceil(BLOCK)];
        Painter { width, height, pixels: ground.clone(), ground, stamps: HashMap::default(), hashes }
    }

    /// Returns the regions that may differ from the canvas before.
    pub fn paint(&mut self, canvas: &Canvas) -> Vec<Region> {
        let mut patches = Vec::new();
        canvas.each_patch(|patch| {
            let bounds = self.bounds(patch, canvas.stage.scale);
            patches.push((patch, bounds, self.region(bounds)));
        });
        patches.retain(|(.., region)| !region.columns.is_empty() && !region.rows.is_empty());
        let mut hashes = vec![0_u64; self.hashes.len()];
        for (patch, _, region) in &patches {
            let own = hash(*patch);
            for block in blocks(region, self.width) {
                hashes[block] = (hashes[block].rotate_left(23) ^ own).wrapping_mul(0x9E37_79B9_7F4A_7C15);
            }
        }
        let is_stale: Vec<_> =
            self.hashes.iter_mut().zip(hashes).map(|(old, new)| old.replace(new) != Some(new)).collect();
        let whole = Region { columns: 0..self.width, rows: 0..self.height };
        let stale: Vec<_> =
            (0..is_stale.len()).filter(|&block| is_stale[block]).map(|block| self.within(block, &whole)).collect();
        for span in stale.iter().flat_map(|region| region.spans(self.width)) {
            self.pixels[span.clone()].copy_from_slice(&self.ground[span]);
        }
        for (patch, bounds, region) in &patches {
            for block in blocks(region, self.width).filter(|&block| is_stale[block]) {
                self.paint_patch(*patch, *bounds, self.within(block, region));
            }
        }
        stale
    }

    fn bounds(&mut self, patch: Patch, scale: f32) -> Rect {
        match patch {
            Patch::Solid { area, .. } => area,
            Patch::Stamp { at, stamp, part, .. } => {
                self.stamps.entry(stamp).or_insert_with(|| stamp.paint(scale)).0.offset(at).scaled(part.size())
            }
            Patch::Slanted { corners, .. } => Rect::around(corners),
        }
    }

    fn region(&self, area: Rect) -> Region {
        let span = |from: f32, to: f32, most: usize| from as usize..(to.ceil() as usize).min(most);
        Region { columns: span(area.x, area.right(), self.width), rows: span(area.y, area.bottom(), self.height) }
    }

    /// The part of a region that lies in a block.
    fn within(&self, block: usize, Region { columns, rows }: &Region) -> Region {
        let across = self.width.div_ceil(BLOCK);
        let span = |all: &Range<usize>, index: usize| all.start.max(index * BLOCK)..all.end.min((index + 1) * BLOCK);
        Region { columns: span(columns, block % across), rows: span(rows, block / across) }
    }

    fn paint_patch(&mut self, patch: Patch, bounds: Rect, Region { columns, rows }: Region) {
        let lines = self.pixels.chunks_exact_mut(self.width).enumerate().take(rows.end).skip(rows.start);
        let lines = lines.map(|(y, line)| (y as f32, &mut line[columns.clone()]));
        match patch {
            Patch::Solid { top, bottom, .. } if top == bottom && top.0[3] == u8::MAX => {
                lines.for_each(|(_, line)| line.fill(top.0));
            }
            Patch::Solid { top, bottom, .. } => {
                for (y, line) in lines {
                    let color = top.mixed(bottom, (y + 0.5 - bounds.y) / bounds.h);
                    line.iter_mut().for_each(|pixel| blend(pixel, color.0));
                }
            }
            Patch::Stamp { stamp, part, tint, .. } => {
                let (whole, source) = &self.stamps[&stamp];
                let corner = part.point() * whole.size() - bounds.point();
                for (y, line) in lines {
                    let start = ((corner.y + y) * whole.w + corner.x + columns.start as f32) as usize;
                    for (pixel, color) in line.iter_mut().zip(&source[start..]) {
                        blend(pixel, tinted(color.0, tint.0));
                    }
                }
            }
            Patch::Slanted { corners, colors: [near, far] } => {
                for (y, line) in lines {
                    for (x, pixel) in columns.clone().zip(line) {
                        if let Some(share) = farness(corners, vec2(x as f32, y) + 0.5) {
                            blend(pixel, near.mixed(far, share).0);
                        }
                    }
                }
            }
        }
    }
}

/// Those that a region touches, in a picture of this width.
fn blocks(Region { columns, rows }: &Region, width: usize) -> impl Iterator<Item = usize> + use<> {
    let (across, left, right) = (width.div_ceil(BLOCK), columns.start / BLOCK, columns.end.div_ceil(BLOCK));
    (rows.start / BLOCK..rows.end.div_ceil(BLOCK)).flat_map(move |row| row * across + left..row * across + right)
}

fn hash(patch: Patch) -> u64 {
    let (hasher, bits) = (FixedState::default(), |area: Rect| [area.x, area.y, area.w, area.h].map(f32::to_bits));
    let point = |at: Vec2| bits(rect(at.x, at.y, 0.0, 0.0));
    match patch {
        Patch::Solid { area, top, bottom } => hasher.hash_one((bits(area), top, bottom)),
        Patch::Stamp { at, stamp, part, tint } => hasher.hash_one((point(at), stamp, bits(part), tint)),
        Patch::Slanted { corners, colors } => hasher.hash_one((corners.map(point), colors)),
    }
}

fn share_of(part: u8, share: u8) -> u8 {
    ((u32::from(part) * u32::from(share) + 127) / 255) as u8
}

fn tinted([red, green, blue, opacity]: Pixel, tint: Pixel) -> Pixel {
    [share_of(red, tint[0]), share_of(green, tint[1]), share_of(blue, tint[2]), share_of(opacity, tint[3])]
}

fn blend(pixel: &mut Pixel, color: Pixel) {
    match color[3] {
        0 => {}
        u8::MAX => *pixel = color,
        opacity => {
            for (part, over) in pixel[..3].iter_mut().zip(color) {
                *part = share_of(over, opacity).saturating_add(share_of(*part, u8::MAX - opacity));
            }
        }
    }
}

/// How far a point in a quad is from its first two corners toward the others, from 0 to 1. The quad is two triangles,
/// as on a graphics card.
fn farness([first, second, third, fourth]: [Vec2; 4], point: Vec2) -> Option<f32> {
    let weights = |one: Vec2, other: Vec2| {
        let (one, other, point) = (one - first, other - first, point - first);
        let weights = vec2(point.perp_dot(other), one.perp_dot(point)) / one.perp_dot(other);
        (weights.x >= 0.0 && weights.y >= 0.0 && weights.x + weights.y <= 1.0).then_some(weights)
    };
    weights(second, third)
        .map(|weights| weights.y)
        .or_else(|| weights(third, fourth).map(|weights| weights.x + weights.y))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::draw::{Scene, Stage, Type, View};
    use crate::game::{Cell, Shape};
    use crate::store::settings::Settings;
    use crate::text::Text;

    /// Some of each kind of patch, partly off the picture, and a tile at this place.
    fn canvas(x: f32) -> Canvas {
        let stage = Stage::exactly(vec2(100.0, 70.0), 1.0);
        let mut canvas = Canvas::showing(None, stage, (Scene::TITLE, View::Open), &Settings::default());
        canvas.backdrop = None;
        canvas.card(rect(-5.0, -5.0, 60.0, 50.0));
        canvas.fill(rect(70.0, 50.0, 40.0, 40.0), Color([200, 100, 0, 255]));
        canvas.fill(rect(90.0, 60.0, 5.0, 5.0), Color([0, 0, 200, 128]));
        canvas.line(vec2(0.0, 69.0), vec2(60.0, 20.0), 3.0, Color::WHITE);
        canvas.tile(rect(x, 10.0, 20.0, 20.0), Cell::Shape(Shape::T), Color::WHITE);
        canvas.text(rect(-9.0, 0.0, 60.0, 30.0), Text::figure(1234), Type::Body.left(Color::WHITE));
        canvas
    }

    #[test]
    fn painting_only_what_changed_gives_the_same_pixels_as_painting_all() {
        let mut painter = Painter::new(&canvas(0.0));
        for x in [-8.0, 3.0, 40.0, 91.0] {
            let (stale, mut fresh) = (painter.paint(&canvas(x)), Painter::new(&canvas(x)));
            assert!(stale.len() < fresh.paint(&canvas(x)).len() / 3 || x < 0.0);
            assert!(painter.pixels == fresh.pixels, "{x}");
        }
        assert!(painter.paint(&canvas(91.0)).is_empty());
        let at = |x: usize, y: usize| painter.pixels[y * 100 + x];
        assert_eq!([at(70, 50), at(92, 62), at(30, 44)], [[200, 100, 0, 255], [100, 50, 100, 255], [255; 4]]);
        assert_eq!(at(69, 50), canvas(0.0).theme.background.0);
    }
}
