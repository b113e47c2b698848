//! Turns a canvas into triangles, with every edge on a whole pixel.

use macroquad::material::Material;
use macroquad::models::{Mesh, Vertex, draw_mesh};

use super::atlas::{Atlas, Key};
use super::clearing::Clearing;
use super::retained::{self, Retained};
use super::scenery::Scenery;
use super::underlay::Underlay;
use super::{damage, material};
use crate::app::draw::{Canvas, Color, Op, Rect, Sprite, Stage, Vec2, rect};
use crate::store::Waker;
use crate::system::gl;

/// macroquad refuses a mesh that is larger than its buffers, which are set to hold this many quads.
pub const QUADS_PER_BATCH: usize = 2048;

pub struct Renderer {
    atlas: Atlas,
    stage: Stage,
    textured: Option<Material>,
    clearing: Clearing,
    scenery: Scenery,
    retained: Retained,
    underlay: Underlay,
    /// The underlay's quads, and all the others.
    below: Vec<Vertex>,
    vertices: Vec<Vertex>,
}

impl Renderer {
    pub fn new(stage: Stage, waker: Waker) -> Renderer {
        gl::leave_depth_alone();
        Renderer {
            atlas: Atlas::new(stage.scale),
            stage,
            textured: material::textured(),
            clearing: Clearing::new(),
            scenery: Scenery::new(waker),
            retained: Retained::default(),
            underlay: Underlay::new(),
            below: Vec::new(),
            vertices: Vec::new(),
        }
    }

    pub fn render(&mut self, canvas: &Canvas) {
        let pixels = canvas.stage.pixels;
        self.stage = canvas.stage;
        self.build(canvas);
        if self.atlas.overflowed {
            self.build(canvas);
        }
        let is_new_backdrop = self.scenery.follow(canvas.backdrop, pixels);
        self.clearing.begin_frame(canvas.theme.background, self.scenery.is_copied());
        let draw = |area| {
            self.underlay.draw(|| draw_quads(&self.below, area, &self.atlas));
            material::draw_with(self.textured.as_ref(), || draw_quads(&self.vertices, area, &self.atlas));
        };
        match self.scenery.still_sheet(pixels).filter(|_| !is_new_backdrop) {
            Some(backdrop) => self.retained.draw(backdrop, [&self.below, &self.vertices], draw),
            None => {
                self.retained.forget();
                material::draw_with(self.textured.as_ref(), || self.scenery.draw(pixels));
                retained::pass(&[rect(0.0, 0.0, pixels.x, pixels.y)], pixels, draw);
            }
        }
        self.clearing.end_frame(self.scenery.is_copied());
    }

    /// Whether it needs another frame, even of the same canvas.
    pub fn is_moving(&self) -> bool {
        self.scenery.is_fading()
    }

    fn build(&mut self, canvas: &Canvas) {
        if self.atlas.prepare(self.stage.scale) {
            self.retained.forget();
        }
        self.underlay.clear();
        self.below.clear();
        self.vertices.clear();
        for op in &canvas.ops {
            match *op {
                Op::Fill { area, top, bottom } => self.solid(self.pixels(area), top, bottom),
                Op::Round { area, radius, border, color } => self.round(self.pixels(area), radius, border, color),
                Op::Line { from, to, width, color } => self.line(from, to, width, color),
                Op::Quad { corners, colors } => self.slanted(corners, colors),
                Op::Sprite { area, sprite, tint } => {
                    let (corner, size) = (self.pixels(area), self.length(area.w));
                    let uv = self.atlas.get(Key::Sprite(sprite, size as u16)).uv;
                    self.quad(rect(corner.x, corner.y, size, size), uv, tint, tint);
                }
                Op::Text(ref text) => {
                    for (glyph, start, place) in text.glyphs() {
                        let (entry, color) = (self.atlas.get(Key::Glyph(glyph, text.block.size)), text.style.color);
                        let pen = self.stage.to_pixels(start).round() + (place * self.stage.scale).round();
                        self.quad(entry.bounds.offset(pen), entry.uv, color, color);
                    }
                }
            }
        }
    }

    fn length(&self, units: f32) -> f32 {
        (units * self.stage.scale).round().max(1.0)
    }

    /// Thin things keep one width wherever they lie; others meet their neighbours exactly.
    fn pixels(&self, area: Rect) -> Rect {
        let snap = |point: Vec2| (self.stage.to_pixels(point) + 0.01).round();
        let (from, to) = (snap(area.point()), snap(area.point() + area.size()));
        let span = |units: f32, pixels: f32| if units > 0.0 && units <= 2.0 { self.length(units) } else { pixels };
        rect(from.x, from.y, span(area.w, to.x - from.x), span(area.h, to.y - from.y))
    }

    fn round(&mut self, area: Rect, radius: f32, border: Option<f32>, color: Color) {
        let r = self.length(radius).min((area.w.min(area.h) / 2.0).floor()).max(1.0);
        let border = border.map(|width| self.length(width).min(r));
        let disc = Sprite::Disc { border: border.map(|width| width as u16) };
        let uv = self.atlas.get(Key::Sprite(disc, 2 * r as u16)).uv;
        for corner in [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE] {
            let (at, source) = (area.point() + corner * (area.size() - r), uv.point() + corner * uv.size() / 2.0);
            self.quad(rect(at.x, at.y, r, r), rect(source.x, source.y, uv.w / 2.0, uv.h / 2.0), color, color);
        }
        let (across, down, edge) = (area.w - 2.0 * r, area.h - 2.0 * r, border.unwrap_or(r));
        let mut fill = |x, y, w, h| self.solid(rect(x, y, w, h), color, color);
        fill(area.x + r, area.y, across, edge);
        fill(area.x + r, area.bottom() - edge, across, edge);
        if border.is_some() {
            fill(area.x, area.y + r, edge, down);
            fill(area.right() - edge, area.y + r, edge, down);
        } else {
            fill(area.x, area.y + r, area.w, down);
        }
    }

    /// A core with a pixel of fade on each side, since there is no multisampling.
    fn line(&mut self, from: Vec2, to: Vec2, width: f32, color: Color) {
        let (from, to) = (self.stage.to_pixels(from), self.stage.to_pixels(to));
        let (normal, core) = ((to - from).normalize_or_zero().perp(), (width * self.stage.scale - 1.0).max(0.0) / 2.0);
        let uv = self.atlas.get(Key::Solid).uv.center();
        let bands = [(-core - 1.0, color.faded(0.0)), (-core, color), (core, color), (core + 1.0, color.faded(0.0))];
        let (low, high) = (from.min(to) - core - 1.0, from.max(to) + core + 1.0);
        self.underlay.note_above(rect(low.x, low.y, high.x - low.x, high.y - low.y));
        for pair in bands.windows(2) {
            for (end, (offset, color)) in [(from, pair[0]), (to, pair[0]), (to, pair[1]), (from, pair[1])] {
                self.vertices.push(self.vertex(end + normal * offset, uv, color));
            }
        }
    }

    fn slanted(&mut self, corners: [Vec2; 4], [near, far]: [Color; 2]) {
        let (corners, uv) =
            (corners.map(|corner| self.stage.to_pixels(corner)), self.atlas.get(Key::Solid).uv.center());
        let (low, high) = corners.iter().fold((Vec2::MAX, Vec2::MIN), |(low, high), &at| (low.min(at), high.max(at)));
        self.underlay.note_above(rect(low.x, low.y, high.x - low.x, high.y - low.y));
        for (corner, color) in corners.into_iter().zip([near, near, far, far]) {
            self.vertices.push(self.vertex(corner, uv, color));
        }
    }

    fn solid(&mut self, area: Rect, top: Color, bottom: Color) {
        let uv = self.atlas.get(Key::Solid).uv.center();
        let uv = rect(uv.x, uv.y, 0.0, 0.0);
        if area.w > 0.0 && self.underlay.takes(area, top, bottom) {
            self.below.extend(self.corners(area, uv, top, bottom));
        } else {
            self.quad(area, uv, top, bottom);
        }
    }

    fn quad(&mut self, area: Rect, uv: Rect, top: Color, bottom: Color) {
        if area.w > 0.0 && area.h > 0.0 {
            self.underlay.note_above(area);
            self.vertices.extend(self.corners(area, uv, top, bottom));
        }
    }

    fn corners(&self, area: Rect, uv: Rect, top: Color, bottom: Color) -> [Vertex; 4] {
        [(Vec2::ZERO, top), (Vec2::X, top), (Vec2::ONE, bottom), (Vec2::Y, bottom)].map(|(corner, color)| {
            self.vertex(area.point() + corner * area.size(), uv.point() + corner * uv.size(), color)
        })
    }

    fn vertex(&self, pixel: Vec2, uv: Vec2, color: Color) -> Vertex {
        Vertex { position: pixel.extend(0.0), uv, color: color.0, normal: Default::default() }
    }
}

/// Draws those that touch an area.
fn draw_quads(vertices: &[Vertex], area: Rect, atlas: &Atlas) {
    let quads: Vec<_> = vertices.as_chunks().0.iter().filter(|quad| damage::bounds(quad).overlaps(area)).collect();
    for batch in quads.chunks(QUADS_PER_BATCH) {
        let indices = (0..batch.len() as u16).flat_map(|quad| [0, 1, 2, 0, 2, 3].map(|corner| 4 * quad + corner));
        draw_mesh(&Mesh {
            vertices: batch.iter().copied().flatten().copied().collect(),
            indices: indices.collect(),
            texture: Some(atlas.texture.clone()),
        });
    }
}
