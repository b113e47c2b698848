//! What a landscape is made of, and how each part colours a row of pixels.
//!
//! Places are in heights of the picture: y runs down from 0 to 1, and x from its middle.

use std::ops::Range;

use glam::{Vec2, Vec3A};

use crate::app::draw::noise::{Noise, smooth};

/// Red, green and blue, from 0 to 1.
pub type Tint = Vec3A;

pub enum Layer {
    /// From the zenith down to the horizon, in this many bands if it isn't smooth.
    Sky {
        tints: [Tint; 3],
        horizon: f32,
        bands: Option<f32>,
    },
    /// Light that fades out toward an ellipse.
    Glow {
        center: Vec2,
        reach: Vec2,
        tint: Tint,
        strength: f32,
    },
    /// An ellipse whose colour runs from its top to its foot. With a hole, as a share of its size, it is a ring.
    Disc {
        center: Vec2,
        radius: Vec2,
        hole: f32,
        tints: [Tint; 2],
        rows: Range<f32>,
    },
    Box {
        low: Vec2,
        high: Vec2,
        tint: Tint,
        strength: f32,
    },
    Ridge(Ridge),
    /// Light that rises from a hem, which has a height and a strength in each column.
    Curtain {
        hem: Vec<(f32, f32)>,
        tints: [Tint; 2],
    },
    /// Below the horizon it mirrors the layers before it.
    Water {
        horizon: f32,
        tint: Tint,
    },
    /// Lines on the ground that meet at the horizon.
    Grid {
        horizon: f32,
        tint: Tint,
    },
}

/// Land under an outline, or over one that hangs.
pub struct Ridge {
    /// The outline's y at the edge of each column.
    pub outline: Vec<f32>,
    /// At its crest, and `depth` further in.
    pub tints: [Tint; 2],
    pub depth: f32,
    /// The colour of the slopes that face the light.
    pub lit: Option<Tint>,
    pub hangs: bool,
    /// The least and the greatest of the outline.
    pub span: (f32, f32),
}

/// The picture's pixels.
#[derive(Clone, Copy)]
pub struct Frame {
    pub columns: usize,
    /// The side of one.
    pub pixel: f32,
}

impl Frame {
    /// The left edge of a column.
    pub fn x(self, column: usize) -> f32 {
        (column as f32 - self.columns as f32 / 2.0) * self.pixel
    }

    pub fn half_width(self) -> f32 {
        self.x(self.columns)
    }

    /// The part of a row that a span touches, each pixel with its middle.
    fn within(self, row: &mut [Tint], from: f32, to: f32) -> impl Iterator<Item = (&mut Tint, f32)> {
        let column = |x: f32| (((x + self.half_width()) / self.pixel) as usize).min(self.columns);
        let (first, end) = (column(from), column(to + self.pixel));
        row[first..end].iter_mut().zip(first..).map(move |(pixel, column)| (pixel, self.x(column) + self.pixel / 2.0))
    }

    /// How much of a pixel lies inside an edge that is this far out from its middle.
    fn cover(self, inside: f32) -> f32 {
        (inside / self.pixel + 0.5).clamp(0.0, 1.0)
    }
}

/// The row whose middle is at `y`.
pub fn paint_row(layers: &[Layer], frame: Frame, y: f32, row: &mut [Tint]) {
    let hides_all = |layer: &Layer| match *layer {
        Layer::Water { horizon, .. } => y > horizon,
        Layer::Ridge(ref ridge) => !ridge.hangs && y > ridge.span.1 + frame.pixel,
        _ => false,
    };
    for (index, layer) in layers.iter().enumerate().skip(layers.iter().rposition(hides_all).unwrap_or(0)) {
        match *layer {
            Layer::Sky { tints, horizon, bands } => {
                let down = (y / horizon).min(1.0);
                let down = bands.map_or(down, |bands| (down * bands).floor() / bands);
                row.fill(tints[0].lerp(tints[1], down).lerp(tints[1].lerp(tints[2], down), down * down));
            }
            Layer::Glow { center, reach, tint, strength } if (y - center.y).abs() < reach.y => {
                let room = 1.0 - ((y - center.y) / reach.y).powi(2);
                for (pixel, x) in frame.within(row, center.x - reach.x, center.x + reach.x) {
                    let near = (room - ((x - center.x) / reach.x).powi(2)).max(0.0);
                    *pixel = pixel.lerp(tint, near * near * near * strength);
                }
            }
            Layer::Disc { center, radius, hole, tints, ref rows }
                if (y - center.y).abs() < radius.y + frame.pixel && rows.contains(&y) =>
            {
                let tint = tints[0].lerp(tints[1], smooth((y - center.y) / radius.y / 2.0 + 0.5));
                for (pixel, x) in frame.within(row, center.x - radius.x, center.x + radius.x) {
                    let out = ((Vec2::new(x, y) - center) / radius).length();
                    let inside = if hole > 0.0 { (1.0 - out).min(out - hole) } else { 1.0 - out };
                    *pixel = pixel.lerp(tint, frame.cover(inside * radius.y));
                }
            }
            Layer::Box { low, high, tint, strength } if y > low.y - frame.pixel && y < high.y + frame.pixel => {
                let strength = strength * frame.cover(y - low.y) * frame.cover(high.y - y);
                for (pixel, x) in frame.within(row, low.x, high.x) {
                    *pixel = pixel.lerp(tint, strength * frame.cover(x - low.x) * frame.cover(high.x - x));
                }
            }
            Layer::Ridge(ref ridge) => ridge.paint(frame, y, row),
            Layer::Curtain { ref hem, tints } => {
                for (pixel, &(foot, strength)) in row.iter_mut().zip(hem) {
                    let (above, below) = ((foot - y) / 0.3, (y - foot) / 0.03);
                    let near = (1.0 - above.max(below)).max(0.0);
                    *pixel += tints[0].lerp(tints[1], smooth(above * 1.8)) * near * near * strength;
                }
            }
            Layer::Water { horizon, tint } if y > horizon => {
                paint_row(&layers[..index], frame, horizon - (y - horizon) * 1.15, row);
                ripple(frame, y - horizon, tint, row);
            }
            Layer::Grid { horizon, tint } if y > horizon => grid(frame, y - horizon, tint, row),
            _ => {}
        }
    }
}

impl Ridge {
    fn paint(&self, frame: Frame, y: f32, row: &mut [Tint]) {
        let (highest, lowest) = self.span;
        let depth = if self.hangs { lowest - y } else { y - highest };
        if depth < -frame.pixel {
            return;
        }
        let sunk = smooth(depth / self.depth);
        let tint = self.tints[0].lerp(self.tints[1], sunk);
        // The line between a lit and a shaded slope wanders as it comes down.
        let wander = (Noise(7).zigzag(y * 14.0) * 0.035 + Noise(8).zigzag(y * 45.0) * 0.008) / frame.pixel;
        let stride = (0.012 / frame.pixel).ceil() as usize;
        for (column, (pixel, edges)) in row.iter_mut().zip(self.outline.windows(2)).enumerate() {
            let (top, foot) = (edges[0].min(edges[1]), edges[0].max(edges[1]));
            let below = ((y + frame.pixel / 2.0 - top) / (foot - top + frame.pixel)).clamp(0.0, 1.0);
            let cover = if self.hangs { 1.0 - below } else { below };
            if cover == 0.0 {
                continue;
            }
            let mut tint = tint;
            if let Some(lit) = self.lit {
                let source = column + (wander * ((y - top) * 14.0).clamp(0.0, 1.5)) as usize;
                let height = |column: usize| self.outline[column.min(frame.columns)];
                let fall = height(source + stride) - height(source.saturating_sub(stride));
                tint = tint.lerp(lit, (fall * 400.0).clamp(0.0, 1.0) * (1.0 - sunk));
            }
            *pixel = pixel.lerp(tint, cover);
        }
    }
}

/// Nearer water sways more, and mirrors less.
fn ripple(frame: Frame, depth: f32, tint: Tint, row: &mut [Tint]) {
    let swell = Noise(3).wave(depth.sqrt() * 190.0) - 0.5;
    let shift = (swell.abs() * (0.004 + depth * 0.16) / frame.pixel) as usize;
    let shift = shift.min(row.len() - 1);
    if swell > 0.0 {
        row.copy_within(shift.., 0);
    } else {
        row.copy_within(..row.len() - shift, shift);
    }
    let murk = (0.3 + depth * 1.7 + swell * 0.09).min(0.95);
    row.iter_mut().for_each(|pixel| *pixel = pixel.lerp(tint, murk));
}

fn grid(frame: Frame, depth: f32, tint: Tint, row: &mut [Tint]) {
    let off_line = |place: f32| (place - place.round()).abs();
    let (spacing, width) = (0.02 + depth * 0.62, 0.0004 + depth * 0.004);
    let near = depth + 0.03;
    let across = frame.cover(width - off_line(0.9 / near) * near * near / 0.9);
    let strength = smooth(depth * 9.0) * 0.6;
    for (pixel, x) in frame.within(row, -frame.half_width(), frame.half_width()) {
        let slant = (1.0 + (x * 0.62 / spacing).powi(2)).sqrt();
        let along = frame.cover(width - off_line(x / spacing) * spacing / slant);
        *pixel = pixel.lerp(tint, along.max(across) * strength);
    }
}
