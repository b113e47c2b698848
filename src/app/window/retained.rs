//! Keeps the last frame, so that a software renderer draws only what has changed. In play that is a piece and a figure.

use macroquad::camera::{Camera2D, set_camera, set_default_camera};
use macroquad::models::Vertex;

use super::damage::{self, Quad};
use crate::app::draw::{Rect, Vec2, rect, vec2};
use crate::system::sheet::Sheet;

/// Damage to more of the window than this share is not worth keeping track of.
const MOST_DAMAGE: f32 = 0.5;

#[derive(Default)]
pub struct Retained {
    copy: Option<Sheet>,
    /// Whether that shows the last frame. While most of the picture moves, none is copied.
    is_current: bool,
    /// The last frame's quads, unless they can't be compared with the next one's.
    quads: Option<Vec<Quad>>,
}

impl Retained {
    /// For a frame that differs in more than its quads.
    pub fn forget(&mut self) {
        (self.is_current, self.quads) = (false, None);
    }

    /// Draws these layers over a backdrop that is as large as the window. `draw` draws what touches an area.
    pub fn draw(&mut self, backdrop: &Sheet, layers: [&[Vertex]; 2], draw: impl Fn(Rect)) {
        let quads: Vec<Quad> = layers.iter().flat_map(|layer| layer.as_chunks().0).copied().collect();
        let [width, height] = backdrop.size();
        let (whole, size) = (rect(0.0, 0.0, width as f32, height as f32), vec2(width as f32, height as f32));
        let parts = self.quads.as_ref().and_then(|old| damage::between(old, &quads));
        let parts =
            parts.filter(|parts| parts.iter().map(|part| part.w * part.h).sum::<f32>() < MOST_DAMAGE * size.x * size.y);
        self.quads = Some(quads);
        if parts.is_some() && self.copy.as_ref().is_none_or(|copy| copy.size() != [width, height]) {
            self.copy.take().into_iter().for_each(Sheet::free);
            self.copy = Sheet::new([width as u16, height as u16], None);
            self.is_current = false;
        }
        let (Some(copy), Some(parts)) = (&self.copy, parts) else {
            self.is_current = false;
            backdrop.show([width, height]);
            return pass(&[whole], size, draw);
        };
        let parts = if std::mem::replace(&mut self.is_current, true) {
            copy.show([width, height]);
            parts.into_iter().filter_map(|part| within(part, size)).collect()
        } else {
            vec![whole]
        };
        parts.iter().for_each(|&part| backdrop.show_part(corners(part)));
        pass(&parts, size, draw);
        parts.iter().for_each(|&part| copy.take_part(corners(part)));
    }
}

fn within(part: Rect, size: Vec2) -> Option<Rect> {
    let (low, high) = (part.point().max(Vec2::ZERO), (part.point() + part.size()).min(size));
    low.cmplt(high).all().then(|| rect(low.x, low.y, high.x - low.x, high.y - low.y))
}

fn corners(part: Rect) -> [i32; 4] {
    [part.x, part.y, part.right(), part.bottom()].map(|edge| edge as i32)
}

/// Has each part drawn, counting in pixels, with nothing let outside it.
pub fn pass(parts: &[Rect], window: Vec2, draw: impl Fn(Rect)) {
    for &part in parts {
        let viewport = (part.x as i32, (window.y - part.bottom()) as i32, part.w as i32, part.h as i32);
        let zoom = 2.0 / part.size();
        set_camera(&Camera2D { target: part.center(), zoom, viewport: Some(viewport), ..Camera2D::default() });
        draw(part);
    }
    // A change of camera makes macroquad draw what it has gathered.
    set_default_camera();
}
