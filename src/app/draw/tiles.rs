//! The picture of one cell, alone or as part of a whole piece.

use super::distance::round_box;
use super::{Color, Vec2, vec2};
use crate::game::Matrix;

/// Which of the eight cells around a tile belong to its piece.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Joins(u16);

impl Joins {
    pub const NONE: Joins = Joins(0);

    /// `is_joined` is asked about cells that share a side. As in a matrix, y runs up.
    pub fn around((x, y): (i8, i8), is_joined: impl Fn((i8, i8), (i8, i8)) -> bool) -> Joins {
        let mut joins = Joins::NONE;
        for (dx, dy) in [(-1, -1), (-1, 1), (1, -1), (1, 1)] {
            let (beside, over) = ((x + dx, y), (x, y + dy));
            let (across, along) = (is_joined((x, y), beside), is_joined((x, y), over));
            let corner = across && along && is_joined(beside, (x + dx, y + dy));
            for (is_set, way) in [(across, (dx, 0)), (along, (0, dy)), (corner, (dx, dy))] {
                joins.0 |= u16::from(is_set) << Joins::bit(way);
            }
        }
        joins
    }

    pub fn among(at: (i8, i8), cells: &[(i8, i8)]) -> Joins {
        Joins::around(at, |_, other| cells.contains(&other))
    }

    pub fn within(at: (i8, i8), matrix: &Matrix) -> Joins {
        Joins::around(at, |one, other| matrix.are_joined(one, other))
    }

    fn bit((dx, dy): (i8, i8)) -> i8 {
        dx + 1 + (dy + 1) * 3
    }

    fn has(self, way: (i8, i8)) -> bool {
        self.0 >> Joins::bit(way) & 1 == 1
    }

    /// The signed distance to the piece's outline, from a point of the tile's square.
    pub(super) fn distance(self, p: Vec2, pixel: f32) -> f32 {
        const RADIUS: f32 = 0.24;
        let (dx, dy) = (p.x.signum() as i8, -p.y.signum() as i8);
        // Half a pixel or so of air on each side keeps neighbours apart.
        let half = Vec2::splat(1.0 - pixel.max(0.066) / 2.0);
        let out = p.abs() - half;
        match (self.has((dx, 0)), self.has((0, dy))) {
            (false, false) => round_box(p, half, RADIUS),
            (true, false) => out.y,
            (false, true) => out.x,
            (true, true) if self.has((dx, dy)) => -1.0,
            (true, true) => -round_box(p.abs() - 2.0, 2.0 - half, 0.0),
        }
    }

    /// The colour of a tile's face, with a rim that is lit from above.
    pub(super) fn shade(self, color: Color, p: Vec2, pixel: f32) -> Color {
        let distance = |p: Vec2| self.distance(p, pixel);
        let slope = |step: Vec2| distance(p + step) - distance(p - step);
        let light = -vec2(slope(Vec2::X * 0.01), slope(Vec2::Y * 0.01)).normalize_or_zero().dot(vec2(0.35, 0.85));
        // A faint cushion in each cell lets them be counted.
        let cushion = ((0.62 - p.abs().powf(6.0).element_sum().powf(1.0 / 6.0)) / pixel + 0.5).clamp(0.0, 1.0);
        let face = if self == Joins::NONE {
            color.mixed(Color::WHITE, -p.y * 0.10).mixed(Color::BLACK, p.y * 0.10)
        } else {
            color.mixed(Color::WHITE, cushion * (0.11 - p.y * 0.11))
        };
        let rim = face.mixed(Color::WHITE, light * 0.45).mixed(Color::BLACK, -light * 0.34);
        rim.mixed(face, ((-distance(p) - 0.10) / 0.12).clamp(0.0, 1.0))
    }
}
