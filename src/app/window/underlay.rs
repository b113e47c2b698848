//! Large areas of one solid colour, drawn first and with no texture or blending. They are most of a frame's pixels,
//! and a software renderer fills them several times faster so.

use macroquad::material::Material;
use macroquad::miniquad::PipelineParams;

use super::material;
use crate::app::draw::{Color, Rect};

/// A smaller area, in pixels, isn't worth the search for what it covers.
const LEAST_AREA: f32 = 400.0;

pub struct Underlay {
    /// Without it the picture is the same.
    material: Option<Material>,
    /// What has gone to the layer above so far.
    above: Vec<Rect>,
}

impl Underlay {
    pub fn new() -> Underlay {
        Underlay { material: material::flat(PipelineParams::default()), above: Vec::new() }
    }

    pub fn clear(&mut self) {
        self.above.clear();
    }

    pub fn note_above(&mut self, area: Rect) {
        self.above.push(area);
    }

    /// Whether a fill can be drawn before all that is above, and look the same.
    pub fn takes(&self, area: Rect, top: Color, bottom: Color) -> bool {
        top == bottom
            && top.0[3] == u8::MAX
            && area.w * area.h >= LEAST_AREA
            && !self.above.iter().any(|other| other.overlaps(area))
    }

    pub fn draw(&self, draw: impl FnOnce()) {
        material::draw_with(self.material.as_ref(), draw);
    }
}
