//! Turns a canvas into triangles.

use macroquad::material::Material;
use macroquad::models::{Mesh, Vertex, draw_mesh};

use super::atlas::{Atlas, Entry};
use super::clearing::Clearing;
use super::retained::{self, Retained};
use super::scenery::Scenery;
use super::underlay::Underlay;
use super::{damage, material};
use crate::app::draw::{Canvas, Color, Patch, Rect, Stage, Stamp, Vec2, rect};
use crate::store::Waker;
use crate::system::gl;

/// macroquad refuses a mesh that is larger than its buffers, which are set to hold this many quads.
pub const QUADS_PER_BATCH: usize = 2048;

pub struct Renderer {
    atlas: Atlas,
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
        if self.atlas.prepare(canvas.stage.scale) {
            self.retained.forget();
        }
        self.underlay.clear();
        self.below.clear();
        self.vertices.clear();
        canvas.each_patch(|patch| match patch {
            Patch::Solid { area, top, bottom } => self.solid(area, top, bottom),
            Patch::Stamp { at, stamp, part, tint } => {
                let Entry { uv, bounds } = self.atlas.get(stamp);
                let uv = uv.offset(part.point() * uv.size()).scaled(part.size());
                self.quad(bounds.offset(at).scaled(part.size()), uv, tint, tint);
            }
            Patch::Slanted { corners, colors } => self.slanted(corners, colors),
        });
    }

    fn slanted(&mut self, corners: [Vec2; 4], [near, far]: [Color; 2]) {
        let uv = self.atlas.get(Stamp::Solid).uv.center();
        self.underlay.note_above(Rect::around(corners));
        for (corner, color) in corners.into_iter().zip([near, near, far, far]) {
            self.vertices.push(self.vertex(corner, uv, color));
        }
    }

    fn solid(&mut self, area: Rect, top: Color, bottom: Color) {
        let uv = self.atlas.get(Stamp::Solid).uv.center();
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
