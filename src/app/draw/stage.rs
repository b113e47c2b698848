//! The units that screens are laid out in, and where they lie in a window.
//!
//! At the usual text size a window has room for at least 960 by 720 units. Larger text makes the units larger, so
//! that the room may be as small as 640 by 480. Every screen has to fit any room.

use super::{Rect, Vec2, inset, rect, vec2};

/// The least room at the usual text size.
const USUAL: Vec2 = vec2(960.0, 720.0);
const LEAST: Vec2 = vec2(640.0, 480.0);
/// Beyond this only the backdrop grows.
const MOST: Vec2 = vec2(1280.0, 1720.0);
/// The scale is always one at which this many units are whole pixels.
const GRAIN: f32 = 30.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stage {
    /// Pixels to a unit.
    pub scale: f32,
    /// The pixel of the room's top left corner.
    pub origin: Vec2,
    /// The size of the window.
    pub pixels: Vec2,
    /// That of the room, in units.
    size: Vec2,
}

impl Stage {
    /// The text's size is in percent, from 100 to 150.
    pub fn fitting(pixels: Vec2, text_size: u16) -> Stage {
        let least = (USUAL * 100.0 / f32::from(text_size)).max(LEAST);
        let scale = ((pixels / least).min_element() * GRAIN + 0.01).floor().max(1.0) / GRAIN;
        let size = (((pixels / scale + 0.01) / 2.0).floor() * 2.0).clamp(LEAST, MOST);
        Stage { scale, origin: ((pixels - size * scale) / 2.0).round(), pixels, size }
    }

    /// For a picture, which has a room of its own size and no window.
    pub fn exactly(size: Vec2, scale: f32) -> Stage {
        Stage { scale, origin: Vec2::ZERO, pixels: (size * scale).round(), size }
    }

    pub fn to_units(self, pixel: Vec2) -> Vec2 {
        (pixel - self.origin) / self.scale
    }

    pub fn to_pixels(self, point: Vec2) -> Vec2 {
        point * self.scale + self.origin
    }

    /// The longest length up to this one that is whole pixels, so that cells in a row come out equal.
    pub fn snapped(self, length: f32) -> f32 {
        let pixels = (length * self.scale + 0.01).floor();
        (if length > 0.0 { pixels.max(1.0) } else { pixels }) / self.scale
    }

    /// The whole window, whatever its shape.
    pub fn window(self) -> Rect {
        let (corner, size) = (self.to_units(Vec2::ZERO), self.pixels / self.scale);
        rect(corner.x, corner.y, size.x, size.y)
    }

    /// What a screen may use.
    pub fn room(self) -> Rect {
        rect(0.0, 0.0, self.size.x, self.size.y)
    }

    /// The room less a margin at each side.
    pub fn page(self) -> Rect {
        inset(self.room(), if self.is_narrow() { 12.0 } else { 30.0 }, 0.0)
    }

    /// Whether there is room for a column more than at 4:3.
    pub fn is_wide(self) -> bool {
        self.room().w >= 1216.0
    }

    /// Whether large text has left less than the usual width.
    pub fn is_narrow(self) -> bool {
        self.room().w < 900.0
    }

    /// Whether large text has left less than the usual height.
    pub fn is_low(self) -> bool {
        self.room().h < 660.0
    }

    pub fn is_portrait(self) -> bool {
        self.room().h > self.room().w
    }
}

impl Default for Stage {
    fn default() -> Stage {
        Stage::fitting(USUAL, 100)
    }
}
