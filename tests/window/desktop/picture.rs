//! Pixels read from the screen.

use std::collections::HashSet;

#[derive(Clone, Copy, Debug)]
pub struct Area {
    pub x: i16,
    pub y: i16,
    pub width: u16,
    pub height: u16,
}

pub const SCREEN: Area = Area { x: 0, y: 0, width: 1280, height: 720 };
/// Where Minofall's playfield lies in a solo game.
pub const MATRIX: Area = Area { x: 490, y: 66, width: 300, height: 600 };

pub type Rgb = [u8; 3];

/// Whether a pixel is as bright as a shape's cell.
pub fn is_lit(colour: Rgb) -> bool {
    colour.into_iter().any(|channel| channel > 140)
}

#[derive(PartialEq, Eq)]
pub struct Picture {
    width: usize,
    /// Blue, green, red and a byte of padding for each pixel.
    bytes: Vec<u8>,
}

impl Picture {
    pub(super) fn new(width: u16, bytes: Vec<u8>) -> Picture {
        Picture { width: width.into(), bytes }
    }

    pub fn pixel(&self, x: usize, y: usize) -> Rgb {
        let [blue, green, red, _] = self.bytes.as_chunks().0[y * self.width + x];
        [red, green, blue]
    }

    fn height(&self) -> usize {
        self.bytes.len() / 4 / self.width
    }

    /// Whether it shows more than a cleared background.
    pub fn has_detail(&self) -> bool {
        let mut colours = HashSet::<&[u8; 4]>::new();
        self.bytes.as_chunks().0.iter().step_by(7).any(|pixel| colours.insert(pixel) && colours.len() >= 8)
    }

    /// The first and the last column with a lit pixel. A falling shape changes these when it shifts, and only then.
    pub fn lit_span(&self) -> Option<(usize, usize)> {
        let has_light = |&x: &usize| (0..self.height()).step_by(4).any(|y| is_lit(self.pixel(x, y)));
        Some(((0..self.width).find(has_light)?, (0..self.width).rfind(has_light)?))
    }

    /// The colour in the middle of a cell, in a picture of [`MATRIX`].
    pub fn cell(&self, x: i8, y: i8) -> Rgb {
        let size = self.width / 10;
        self.pixel(x as usize * size + size / 2, self.height() - y as usize * size - size / 2)
    }

    /// The sorted cells whose colour passes a test, in a picture of [`MATRIX`].
    pub fn cells(&self, test: impl Fn(Rgb) -> bool) -> Vec<(i8, i8)> {
        (0..10).flat_map(|x| (0..20).map(move |y| (x, y))).filter(|&(x, y)| test(self.cell(x, y))).collect()
    }
}
