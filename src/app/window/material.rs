//! The shaders. Where one can't be built, macroquad's own draws in its place.

use macroquad::material::{Material, MaterialParams, gl_use_default_material, gl_use_material, load_material};
use macroquad::miniquad::{BlendFactor, BlendState, BlendValue, Equation, PipelineParams, ShaderSource};

const FLAT_VERTEX: &str = "#version 100
attribute vec3 position;
attribute vec4 color0;
uniform mat4 Model;
uniform mat4 Projection;
varying lowp vec4 color;
void main() {
    gl_Position = Projection * Model * vec4(position, 1);
    color = color0 / 255.0;
}";
const FLAT_FRAGMENT: &str = "#version 100
varying lowp vec4 color;
void main() {
    gl_FragColor = color;
}";

/// As macroquad's, but for the precision of `uv`: its `lowp` can't tell a large texture's pixels apart on a Mali GPU.
const TEXTURED_VERTEX: &str = "#version 100
attribute vec3 position;
attribute vec2 texcoord;
attribute vec4 color0;
uniform mat4 Model;
uniform mat4 Projection;
varying highp vec2 uv;
varying lowp vec4 color;
void main() {
    gl_Position = Projection * Model * vec4(position, 1);
    color = color0 / 255.0;
    uv = texcoord;
}";
const TEXTURED_FRAGMENT: &str = "#version 100
varying highp vec2 uv;
varying lowp vec4 color;
uniform sampler2D Texture;
void main() {
    gl_FragColor = color * texture2D(Texture, uv);
}";

/// One that draws plain colours in this way.
pub fn flat(pipeline_params: PipelineParams) -> Option<Material> {
    load(ShaderSource::Glsl { vertex: FLAT_VERTEX, fragment: FLAT_FRAGMENT }, pipeline_params)
}

/// One that blends a tinted texture over what is there.
pub fn textured() -> Option<Material> {
    let alpha = BlendValue::SourceAlpha;
    let over = BlendState::new(Equation::Add, BlendFactor::Value(alpha), BlendFactor::OneMinusValue(alpha));
    let blending = PipelineParams { color_blend: Some(over), ..PipelineParams::default() };
    load(ShaderSource::Glsl { vertex: TEXTURED_VERTEX, fragment: TEXTURED_FRAGMENT }, blending)
}

fn load(shader: ShaderSource, pipeline_params: PipelineParams) -> Option<Material> {
    load_material(shader, MaterialParams { pipeline_params, ..MaterialParams::default() }).ok()
}

pub fn draw_with(material: Option<&Material>, draw: impl FnOnce()) {
    material.into_iter().for_each(gl_use_material);
    draw();
    gl_use_default_material();
}
