//! The shapes as words, to be laid on gaps.

use super::gaps::{Gaps, ROW, STRIDE};
use crate::engine::movegen::moves;
use crate::game::{Orientation, Piece, Shape};

/// A shape in one orientation, against the left wall and the floor.
#[derive(Clone, Copy)]
pub struct ShapeMask {
    pub cells: u64,
    pub height: u32,
    /// The place of each bit of `cells`.
    places: [u32; 4],
    piece: Piece,
}

static MASKS: [[ShapeMask; 4]; 7] = {
    let mut table = [[ShapeMask::new(Shape::I, Orientation::North); 4]; 7];
    let mut index = 0;
    while index < 7 * 4 {
        table[index / 4][index % 4] = ShapeMask::new(Shape::ALL[index / 4], Orientation::ALL[index % 4]);
        index += 1;
    }
    table
};

impl ShapeMask {
    const fn new(shape: Shape, orientation: Orientation) -> ShapeMask {
        let offsets = shape.offsets(orientation);
        let (mut piece, mut index) = (Piece { shape, orientation, x: 0, y: 0 }, 0);
        while index < 4 {
            let (x, y) = (piece.x + offsets[index].0, piece.y + offsets[index].1);
            piece = piece.moved(if x < 0 { -x } else { 0 }, if y < 0 { -y } else { 0 });
            index += 1;
        }
        let mut mask = ShapeMask { cells: 0, height: 0, places: [0; 4], piece };
        while index > 0 {
            index -= 1;
            let (x, y) = ((piece.x + offsets[index].0) as u32, (piece.y + offsets[index].1) as u32);
            mask.places[index] = STRIDE * x + y;
            mask.cells |= 1 << mask.places[index];
            mask.height = if y < mask.height { mask.height } else { y + 1 };
        }
        mask
    }

    /// Those of a shape that differ, in the orientations of its canonical pieces.
    #[inline(always)]
    pub fn all_of(shape: Shape) -> &'static [ShapeMask] {
        &MASKS[shape as usize][..moves::outlines(shape)]
    }

    /// A bit for each shift that puts it within these cells of the lowest `lines` rows.
    #[inline(always)]
    fn within(&self, cells: u64, lines: u32) -> u64 {
        let low_enough = ROW * ((1 << (lines + 1).saturating_sub(self.height)) - 1);
        self.places.iter().fold(low_enough, |shifts, place| shifts & cells >> place)
    }

    /// A bit for each shift at which it rests in the gaps.
    #[inline(always)]
    pub fn resting(&self, gaps: Gaps) -> u64 {
        let fits = self.within(gaps.0, gaps.lines());
        fits & (ROW | !(fits << 1))
    }

    #[inline(always)]
    pub fn piece(&self, shift: u32) -> Piece {
        self.piece.moved((shift / STRIDE) as i8, (shift % STRIDE) as i8)
    }
}
