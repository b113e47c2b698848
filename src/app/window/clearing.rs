//! macroquad clears the window before each frame. Under a backdrop that is copied over all of it, a software renderer
//! would spend a tenth of the frame on that for nothing, so such a frame ends with the writing of colours switched off.

use macroquad::material::Material;
use macroquad::miniquad::PipelineParams;
use macroquad::shapes::draw_rectangle;
use macroquad::window::{clear_background, screen_height, screen_width};

use super::material;
use crate::app::draw::Color;

pub struct Clearing {
    /// One that writes no colour.
    blind: Option<Material>,
    /// Whether the last frame ended with it, so that a clear does nothing in this one.
    is_off: bool,
}

impl Clearing {
    pub fn new() -> Clearing {
        let blind = PipelineParams { color_write: (false, false, false, false), ..PipelineParams::default() };
        Clearing { blind: material::flat(blind), is_off: false }
    }

    /// `is_covered` says that the backdrop is about to be copied in.
    pub fn begin_frame(&self, background: Color, is_covered: bool) {
        clear_background(background.0.into());
        if self.is_off && !is_covered {
            draw_rectangle(0.0, 0.0, screen_width(), screen_height(), background.0.into());
        }
    }

    pub fn end_frame(&mut self, is_covered: bool) {
        self.is_off = false;
        if is_covered && let Some(blind) = &self.blind {
            material::draw_with(Some(blind), || draw_rectangle(0.0, 0.0, 0.0, 0.0, Color::BLACK.0.into()));
            self.is_off = true;
        }
    }
}
