//! The units that screens are laid out in, and where they lie in a window.

use super::{Rect, Vec2, inset, rect};

/// What every window shows, in its middle. A wider one has more [room](Stage::room) on both sides.
pub const STAGE: Rect = rect(0.0, 0.0, 960.0, 720.0);
/// The side of a cell in a solo game. The scale is always one that makes it whole pixels.
pub(super) const CELL: f32 = 30.0;
/// What a window of 16:9 adds on each side.
const WIDEST_WING: f32 = 160.0;
const MARGIN: f32 = 30.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stage {
    /// Pixels to a unit.
    pub scale: f32,
    /// The pixel of [`STAGE`]'s top left corner.
    pub origin: Vec2,
    /// The size of the window.
    pub pixels: Vec2,
}

impl Stage {
    pub fn fitting(pixels: Vec2) -> Stage {
        let scale = ((pixels / STAGE.size()).min_element() * CELL + 0.01).floor().max(1.0) / CELL;
        Stage { scale, origin: ((pixels - STAGE.size() * scale) / 2.0).round(), pixels }
    }

    pub fn to_units(self, pixel: Vec2) -> Vec2 {
        (pixel - self.origin) / self.scale
    }

    pub fn to_pixels(self, point: Vec2) -> Vec2 {
        point * self.scale + self.origin
    }

    /// The whole window, whatever its shape.
    pub fn window(self) -> Rect {
        let (corner, size) = (self.to_units(Vec2::ZERO), self.pixels / self.scale);
        rect(corner.x, corner.y, size.x, size.y)
    }

    /// How much room there is on each side of [`STAGE`]: none at 4:3, and 160 at 16:9 and beyond.
    pub fn wing(self) -> f32 {
        (self.origin.x / self.scale + 0.01).floor().clamp(0.0, WIDEST_WING)
    }

    /// A length that grows with the wings, from what it is at 4:3 to what it is at 16:9.
    pub fn between(self, narrow: f32, wide: f32) -> f32 {
        (narrow + (wide - narrow) * self.wing() / WIDEST_WING).round()
    }

    /// Whether the wings together have room for a column of their own.
    pub fn is_wide(self) -> bool {
        self.wing() >= 0.8 * WIDEST_WING
    }

    /// What a screen may use.
    pub fn room(self) -> Rect {
        inset(STAGE, -self.wing(), 0.0)
    }

    /// The room less a margin at each side.
    pub fn page(self) -> Rect {
        inset(self.room(), MARGIN, 0.0)
    }
}

impl Default for Stage {
    fn default() -> Stage {
        Stage::fitting(STAGE.size())
    }
}
