//! A canvas in pixels, with every edge on a whole one. The window and the [`Painter`](super::Painter) both draw this.

use super::font::Glyph;
use super::{Canvas, Color, Op, Rect, Sprite, Stage, Vec2, rect};

/// A small picture that is painted once, and used many times.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Stamp {
    /// One white pixel.
    Solid,
    Sprite(Sprite, u16),
    /// With the size of its em on the stage.
    Glyph(Glyph, u8),
}

impl Stamp {
    /// Its box from where it is put, and its pixels, on a stage of this scale.
    pub fn paint(self, scale: f32) -> (Rect, Vec<Color>) {
        match self {
            Stamp::Solid => (rect(0.0, 0.0, 1.0, 1.0), vec![Color::WHITE]),
            Stamp::Sprite(sprite, size) => (rect(0.0, 0.0, size.into(), size.into()), sprite.paint(size)),
            Stamp::Glyph(glyph, size) => {
                let (bounds, covers) = glyph.paint(f32::from(size) * scale).unwrap_or_default();
                (bounds, covers.into_iter().map(|cover| Color::WHITE.faded(cover)).collect())
            }
        }
    }
}

#[derive(Clone, Copy)]
pub enum Patch {
    Solid {
        area: Rect,
        top: Color,
        bottom: Color,
    },
    /// `part` is how much of it is used, from 0 to 1 each way.
    Stamp {
        at: Vec2,
        stamp: Stamp,
        part: Rect,
        tint: Color,
    },
    /// As [`Op::Quad`].
    Slanted {
        corners: [Vec2; 4],
        colors: [Color; 2],
    },
}

const WHOLE: Rect = rect(0.0, 0.0, 1.0, 1.0);

impl Canvas {
    /// Hands over its patches from the back to the front.
    pub fn each_patch(&self, mut take: impl FnMut(Patch)) {
        let stage = self.stage;
        for op in &self.ops {
            match *op {
                Op::Fill { area, top, bottom } => take(Patch::Solid { area: pixels(stage, area), top, bottom }),
                Op::Round { area, radius, border, color } => {
                    let border = border.map(|width| length(stage, width));
                    round(pixels(stage, area), length(stage, radius), border, color, &mut take);
                }
                Op::Line { from, to, width, color } => {
                    line(stage.to_pixels(from), stage.to_pixels(to), width * stage.scale, color, &mut take);
                }
                Op::Quad { corners, colors } => {
                    take(Patch::Slanted { corners: corners.map(|corner| stage.to_pixels(corner)), colors });
                }
                Op::Sprite { area, sprite, tint } => {
                    let stamp = Stamp::Sprite(sprite, length(stage, area.w) as u16);
                    take(Patch::Stamp { at: pixels(stage, area).point(), stamp, part: WHOLE, tint });
                }
                Op::Text(ref text) => {
                    for (glyph, start, place) in text.glyphs() {
                        let at = stage.to_pixels(start).round() + (place * stage.scale).round();
                        let stamp = Stamp::Glyph(glyph, text.block.size);
                        take(Patch::Stamp { at, stamp, part: WHOLE, tint: text.style.color });
                    }
                }
            }
        }
    }
}

fn length(stage: Stage, units: f32) -> f32 {
    (units * stage.scale).round().max(1.0)
}

/// Thin things keep one width wherever they lie; others meet their neighbours exactly.
fn pixels(stage: Stage, area: Rect) -> Rect {
    let snap = |point: Vec2| (stage.to_pixels(point) + 0.01).round();
    let (from, to) = (snap(area.point()), snap(area.point() + area.size()));
    let span = |units: f32, pixels: f32| if units > 0.0 && units <= 2.0 { length(stage, units) } else { pixels };
    rect(from.x, from.y, span(area.w, to.x - from.x), span(area.h, to.y - from.y))
}

fn round(area: Rect, radius: f32, border: Option<f32>, color: Color, take: &mut impl FnMut(Patch)) {
    let r = radius.min((area.w.min(area.h) / 2.0).floor()).max(1.0);
    let border = border.map(|width| width.min(r));
    let stamp = Stamp::Sprite(Sprite::Disc { border: border.map(|width| width as u16) }, 2 * r as u16);
    for corner in [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE] {
        let part = rect(corner.x / 2.0, corner.y / 2.0, 0.5, 0.5);
        take(Patch::Stamp { at: area.point() + corner * (area.size() - r), stamp, part, tint: color });
    }
    let (across, down, edge) = (area.w - 2.0 * r, area.h - 2.0 * r, border.unwrap_or(r));
    let mut fill = |x, y, w, h| take(Patch::Solid { area: rect(x, y, w, h), top: color, bottom: color });
    fill(area.x + r, area.y, across, edge);
    fill(area.x + r, area.bottom() - edge, across, edge);
    if border.is_some() {
        fill(area.x, area.y + r, edge, down);
        fill(area.right() - edge, area.y + r, edge, down);
    } else {
        fill(area.x, area.y + r, area.w, down);
    }
}

/// A core with a pixel of fade on each side, since there is no multisampling.
fn line(from: Vec2, to: Vec2, width: f32, color: Color, take: &mut impl FnMut(Patch)) {
    let (normal, core) = ((to - from).normalize_or_zero().perp(), (width - 1.0).max(0.0) / 2.0);
    let edges = [(-core - 1.0, color.faded(0.0)), (-core, color), (core, color), (core + 1.0, color.faded(0.0))];
    for pair in edges.windows(2) {
        let [near, far] = [pair[0].0, pair[1].0].map(|offset| normal * offset);
        take(Patch::Slanted {
            corners: [from + near, to + near, to + far, from + far],
            colors: [pair[0].1, pair[1].1],
        });
    }
}
