//! The one set of colours that all frames of a GIF share.

use std::collections::HashMap;

use foldhash::fast::FixedState;

use crate::app::draw::Pixel;

/// The index of a pixel that is as it was in the frame before. It comes after all the colours.
pub const UNCHANGED: u8 = u8::MAX;

pub const MOST_COLORS: u8 = UNCHANGED;

/// How often each colour was seen.
pub type Counts = HashMap<Pixel, u32, FixedState>;

#[derive(Clone)]
pub struct Palette {
    colors: Vec<Pixel>,
    /// Only a cache.
    nearest: HashMap<Pixel, u8, FixedState>,
}

/// Squared, with green counting most, as it does for the eye.
fn distance(one: Pixel, other: Pixel) -> u32 {
    let apart = |part: usize| u32::from(one[part].abs_diff(other[part])).pow(2);
    2 * apart(0) + 4 * apart(1) + apart(2)
}

impl Palette {
    /// Each next colour is the one that the others stand in for worst. So common colours are exact, and rare ones near.
    pub fn of(counts: &Counts, most: u8) -> Palette {
        let mut wanted: Vec<_> =
            counts.iter().map(|(&color, &count)| (color, u64::from(count.isqrt()), u32::MAX)).collect();
        let mut colors = Vec::new();
        while colors.len() < usize::from(most)
            && let Some(&(next, ..)) =
                wanted.iter().max_by_key(|&&(color, weight, error)| (weight * u64::from(error), color))
        {
            colors.push(next);
            wanted.retain_mut(|(color, _, error)| {
                *error = distance(*color, next).min(*error);
                *error > 0
            });
        }
        Palette { colors, nearest: HashMap::default() }
    }

    pub fn index(&mut self, pixel: Pixel) -> u8 {
        let search = || (0..).zip(&self.colors).min_by_key(|&(_, &color)| distance(color, pixel));
        *self.nearest.entry(pixel).or_insert_with(|| search().map_or(0, |(index, _): (usize, _)| index as u8))
    }

    /// Red, green and blue for every index.
    pub fn table(&self) -> Vec<u8> {
        let mut table: Vec<_> = self.colors.iter().flat_map(|&[red, green, blue, _]| [red, green, blue]).collect();
        table.resize(3 * (usize::from(UNCHANGED) + 1), 0);
        table
    }
}
