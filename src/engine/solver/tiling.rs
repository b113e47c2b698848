//! Whether some pieces could fill the gaps if they could be put anywhere, in any order.
//!
//! That is needed for a perfect clear, and far cheaper to decide: the first gap must be filled by something, so there
//! is one order to try. A piece may be split across rows, as it is when the rows between are cleared before it lands.

use std::array;
use std::collections::HashMap;
use std::sync::LazyLock;

use foldhash::fast::FixedState;

use super::gaps::{COLUMN, Gaps, MAX_LINES, ROW, STRIDE};
use super::queue::Stock;
use crate::engine::board::bits;
use crate::game::{Orientation, Shape, WIDTH};

/// For each shape, the cells that it can cover with its first one in some row of the first column.
type Tiles = [Vec<u64>; 7];

/// By the number of lines less one, and by that row.
static TILES: LazyLock<[[Tiles; MAX_LINES as usize]; MAX_LINES as usize]> = LazyLock::new(|| {
    let mut table: [[Tiles; MAX_LINES as usize]; MAX_LINES as usize] = Default::default();
    for shape in Shape::ALL {
        for (rows, tile) in Orientation::ALL.into_iter().flat_map(|way| splits(shape, way)) {
            for by_row in &mut table[rows.ilog2() as usize..] {
                let tiles = &mut by_row[tile.trailing_zeros() as usize][shape as usize];
                if !tiles.contains(&tile) {
                    tiles.push(tile);
                }
            }
        }
    }
    table
});

/// Each set of rows that a piece can be spread over, with its cells there against the left wall.
fn splits(shape: Shape, way: Orientation) -> impl Iterator<Item = (u64, u64)> {
    let cells = shape.offsets(way);
    let (left, bottom, top) = cells.iter().fold((0, 0, 0), |(l, b, t), &(x, y)| (x.min(l), y.min(b), y.max(t)));
    (1..=COLUMN).filter(move |rows| rows.count_ones() as i8 == top - bottom + 1).map(move |rows| {
        let mut places = bits(rows);
        let row_of: [u32; 4] = array::from_fn(|_| places.next().unwrap_or(0));
        let cell = |&(x, y): &(i8, i8)| 1 << (STRIDE * (x - left) as u32 + row_of[(y - bottom) as usize]);
        (rows, cells.iter().map(cell).sum())
    })
}

/// Remembers its answers.
#[derive(Default)]
pub struct Tiling {
    known: HashMap<(Gaps, Stock), bool, FixedState>,
}

impl Tiling {
    /// The stock may have a piece to spare.
    pub fn exists(&mut self, gaps: Gaps, stock: Stock) -> bool {
        if gaps == Gaps::NONE {
            return true;
        }
        if !pockets_take_whole_pieces(gaps) || !columns_can_balance(gaps, stock) {
            return false;
        }
        if let Some(&known) = self.known.get(&(gaps, stock)) {
            return known;
        }
        let exists = self.fill_first(gaps, stock);
        self.known.insert((gaps, stock), exists);
        exists
    }

    fn fill_first(&mut self, gaps: Gaps, stock: Stock) -> bool {
        let first = gaps.0.trailing_zeros();
        let (row, shift) = (first % STRIDE, first - first % STRIDE);
        let tiles = &TILES[gaps.lines() as usize - 1][row as usize];
        for shape in Shape::ALL.into_iter().filter(|&shape| stock.count(shape) > 0) {
            for &tile in &tiles[shape as usize] {
                if tile & !(gaps.0 >> shift) == 0 && self.exists(gaps.filled(tile << shift), stock.without(shape)) {
                    return true;
                }
            }
        }
        false
    }
}

/// No piece can cross between two columns that have no gaps side by side, so each side must take whole pieces.
#[inline(always)]
fn pockets_take_whole_pieces(gaps: Gaps) -> bool {
    let crossings = gaps.0 & gaps.0 >> STRIDE;
    (1..WIDTH as u32).all(|x| {
        let is_wall = crossings >> (STRIDE * (x - 1)) & COLUMN == 0;
        !is_wall || (gaps.0 >> (STRIDE * x)).count_ones().is_multiple_of(4)
    })
}

/// Most pieces fill two cells of even columns and two of odd ones. J and L fill three and one, as an upright T does,
/// and an upright I fills four and none. Clearing lines changes none of that.
#[inline(always)]
fn columns_can_balance(gaps: Gaps, stock: Stock) -> bool {
    const EVEN_COLUMNS: u64 = ROW * COLUMN / ((1 << STRIDE) + 1);
    let excess = (gaps.0 & EVEN_COLUMNS).count_ones().abs_diff(2 * gaps.pieces() as u32);
    let (hooks, tees) = (stock.count(Shape::J) + stock.count(Shape::L), stock.count(Shape::T));
    let has_spare = Shape::ALL.into_iter().map(|shape| stock.count(shape)).sum::<u32>() > gaps.pieces() as u32;
    let can_be_either = tees > 0 || has_spare && hooks > 0;
    excess <= hooks + tees + 2 * stock.count(Shape::I) && (can_be_either || excess % 2 == hooks % 2)
}
