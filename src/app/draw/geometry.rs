//! Rectangles, with y running down.

use glam::{Vec2, vec2};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub x: f32,
    pub y: f32,
    pub w: f32,
    pub h: f32,
}

pub const fn rect(x: f32, y: f32, w: f32, h: f32) -> Rect {
    Rect { x, y, w, h }
}

pub fn square(center: Vec2, size: f32) -> Rect {
    rect(center.x - size / 2.0, center.y - size / 2.0, size, size)
}

/// The rectangle with this much taken off its sides, and off its top and bottom.
pub fn inset(area: Rect, x: f32, y: f32) -> Rect {
    rect(area.x + x, area.y + y, area.w - 2.0 * x, area.h - 2.0 * y)
}

impl Rect {
    /// The smallest that holds these corners.
    pub fn around(corners: [Vec2; 4]) -> Rect {
        let (low, high) = corners.iter().fold((Vec2::MAX, Vec2::MIN), |(low, high), &at| (low.min(at), high.max(at)));
        rect(low.x, low.y, high.x - low.x, high.y - low.y)
    }

    /// Its top left corner.
    pub fn point(self) -> Vec2 {
        vec2(self.x, self.y)
    }

    pub fn size(self) -> Vec2 {
        vec2(self.w, self.h)
    }

    pub fn center(self) -> Vec2 {
        self.point() + self.size() / 2.0
    }

    pub const fn right(self) -> f32 {
        self.x + self.w
    }

    pub const fn bottom(self) -> f32 {
        self.y + self.h
    }

    pub fn offset(self, by: Vec2) -> Rect {
        Rect { x: self.x + by.x, y: self.y + by.y, ..self }
    }

    /// With the same top left corner.
    pub fn scaled(self, by: Vec2) -> Rect {
        Rect { w: self.w * by.x, h: self.h * by.y, ..self }
    }

    /// The smallest that holds both.
    pub fn union(self, other: Rect) -> Rect {
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        rect(x, y, self.right().max(other.right()) - x, self.bottom().max(other.bottom()) - y)
    }

    pub fn overlaps(self, other: Rect) -> bool {
        other.x < self.right() && self.x < other.right() && other.y < self.bottom() && self.y < other.bottom()
    }

    pub fn contains(self, point: Vec2) -> bool {
        (self.x..=self.right()).contains(&point.x) && (self.y..=self.bottom()).contains(&point.y)
    }
}
