//! Large areas of one solid colour, drawn first and with no texture or blending. They are most of a frame's pixels,
//! and a software renderer fills them several times faster so.

use macroquad::material::{Material, MaterialParams, gl_use_default_material, gl_use_material, load_material};
use macroquad::miniquad::{PipelineParams, ShaderSource};

use crate::app::draw::{Color, Rect};

/// A smaller area, in pixels, isn't worth the search for what it covers.
const LEAST_AREA: f32 = 400.0;

const VERTEX: &str = "#version 100
attribute vec3 position;
attribute vec4 color0;
uniform mat4 Model;
uniform mat4 Projection;
varying lowp vec4 color;
void main() {
    gl_Position = Projection * Model * vec4(position, 1);
    color = color0 / 255.0;
}";
const FRAGMENT: &str = "#version 100
varying lowp vec4 color;
void main() {
    gl_FragColor = color;
}";

pub struct Underlay {
    /// Without it the picture is the same.
    material: Option<Material>,
    /// What has gone to the layer above so far.
    above: Vec<Rect>,
}

/// One that draws plain colours in this way.
pub fn flat_material(pipeline_params: PipelineParams) -> Option<Material> {
    let shader = ShaderSource::Glsl { vertex: VERTEX, fragment: FRAGMENT };
    load_material(shader, MaterialParams { pipeline_params, ..MaterialParams::default() }).ok()
}

impl Underlay {
    pub fn new() -> Underlay {
        Underlay { material: flat_material(PipelineParams::default()), above: Vec::new() }
    }

    pub fn clear(&mut self) {
        self.above.clear();
    }

    pub fn note_above(&mut self, area: Rect) {
        self.above.push(area);
    }

    /// Whether a fill can be drawn before all that is above, and look the same.
    pub fn takes(&self, area: Rect, top: Color, bottom: Color) -> bool {
        let covers = |other: &Rect| {
            other.x < area.right() && area.x < other.right() && other.y < area.bottom() && area.y < other.bottom()
        };
        top == bottom && top.0[3] == u8::MAX && area.w * area.h >= LEAST_AREA && !self.above.iter().any(covers)
    }

    pub fn draw(&self, draw: impl FnOnce()) {
        self.material.iter().for_each(gl_use_material);
        draw();
        gl_use_default_material();
    }
}
