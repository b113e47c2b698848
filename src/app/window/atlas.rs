//! One texture that holds every glyph and sprite at the size it is shown, so that a frame is one batch.

use std::collections::HashMap;

use foldhash::fast::FixedState;
use macroquad::texture::{FilterMode, Image, Texture2D};

use crate::app::draw::{Color, Rect, Stamp, rect, vec2};

#[derive(Clone, Copy, Default)]
pub struct Entry {
    /// Its place in the texture, from 0 to 1.
    pub uv: Rect,
    /// Its pixels, relative to a glyph's pen.
    pub bounds: Rect,
}

pub struct Atlas {
    pub texture: Texture2D,
    side: u16,
    scale: f32,
    entries: HashMap<Stamp, Entry, FixedState>,
    /// The next free place on the current shelf, and where the next shelf starts.
    cursor: (u16, u16),
    shelf_end: u16,
    /// Something didn't fit, so this frame has to be built again on an empty atlas.
    pub overflowed: bool,
}

impl Atlas {
    pub fn new(scale: f32) -> Atlas {
        let side = Atlas::side_for(scale);
        let texture = Texture2D::from_rgba8(side, side, &vec![0; usize::from(side).pow(2) * 4]);
        texture.set_filter(FilterMode::Nearest);
        Atlas { texture, side, scale, entries: HashMap::default(), cursor: (0, 0), shelf_end: 0, overflowed: false }
    }

    fn side_for(scale: f32) -> u16 {
        ((scale * 900.0) as u16).next_power_of_two().clamp(512, 4096)
    }

    /// Forgets everything if the scale has changed or the last frame overflowed. So memory never grows. Returns
    /// whether it did.
    pub fn prepare(&mut self, scale: f32) -> bool {
        let is_stale = scale != self.scale || self.overflowed;
        if Atlas::side_for(scale) != self.side {
            *self = Atlas::new(scale);
        } else if is_stale {
            self.entries.clear();
            (self.scale, self.cursor, self.shelf_end, self.overflowed) = (scale, (0, 0), 0, false);
        }
        is_stale
    }

    pub fn get(&mut self, stamp: Stamp) -> Entry {
        if let Some(&entry) = self.entries.get(&stamp) {
            return entry;
        }
        let (bounds, pixels) = stamp.paint(self.scale);
        let entry = self.store(bounds, &pixels).unwrap_or_default();
        self.entries.insert(stamp, entry);
        entry
    }

    fn store(&mut self, bounds: Rect, pixels: &[Color]) -> Option<Entry> {
        let (width, height) = (bounds.w as u16, bounds.h as u16);
        if self.cursor.0 + width > self.side {
            self.cursor = (0, self.shelf_end);
        }
        let (x, y) = self.cursor;
        self.overflowed |= y + height > self.side || width > self.side;
        if self.overflowed || pixels.is_empty() {
            return None;
        }
        self.cursor.0 += width + 1;
        self.shelf_end = self.shelf_end.max(y + height + 1);
        let image = Image { bytes: pixels.iter().flat_map(|color| color.0).collect(), width, height };
        self.texture.update_part(&image, x.into(), y.into(), width.into(), height.into());
        let (corner, size) = (vec2(x.into(), y.into()) / f32::from(self.side), bounds.size() / f32::from(self.side));
        Some(Entry { uv: rect(corner.x, corner.y, size.x, size.y), bounds })
    }
}
