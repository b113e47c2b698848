//! Whether some pieces could fill the gaps if they could be put anywhere, in any order.
//!
//! That is needed for a perfect clear, and far cheaper to decide: the first gap must be filled by something, so there
//! is one order to try. A piece may be split across rows, as it is when the rows between are cleared before it lands.

use std::array;
use std::hash::BuildHasher;
use std::sync::LazyLock;

use foldhash::fast::FixedState;

use super::gaps::{COLUMN, Gaps, MAX_LINES, ROW, STRIDE};
use super::mask::ShapeMask;
use super::queue::Stock;
use crate::engine::board::bits;
use crate::game::{Shape, WIDTH};

/// The ways for a piece to lie with its first cell in one row of the first column. A set of them is a bit for each.
struct Tiles {
    list: Vec<(Shape, u64)>,
    of_shape: [u128; 7],
    /// For each of the four columns that a piece can span, and by that column's gaps, the tiles that fit there.
    fitting: [[u128; 1 << STRIDE]; 4],
}

/// By that row.
static TILES: LazyLock<[Tiles; MAX_LINES as usize]> = LazyLock::new(|| {
    let mut lists: [Vec<_>; MAX_LINES as usize] = Default::default();
    for shape in Shape::ALL {
        for cells in ShapeMask::all_of(shape).iter().flat_map(splits) {
            lists[cells.trailing_zeros() as usize].push((shape, cells));
        }
    }
    lists.map(Tiles::new)
});

/// A mask's cells against the left wall, spread over each set of as many rows as it has.
fn splits(mask: &ShapeMask) -> impl Iterator<Item = u64> {
    let spread = |rows| (0..).zip(bits(rows)).map(|(y, row)| (mask.cells >> y & ROW) << row).sum();
    (1..=COLUMN).filter(|rows| rows.count_ones() == mask.height).map(spread)
}

impl Tiles {
    fn new(list: Vec<(Shape, u64)>) -> Tiles {
        let (mut of_shape, mut fitting) = ([0; 7], [[0; 1 << STRIDE]; 4]);
        for (index, &(shape, cells)) in list.iter().enumerate() {
            of_shape[shape as usize] |= 1 << index;
            for (column, gaps) in fitting.iter_mut().zip(four_columns(cells)) {
                column[gaps] |= 1 << index;
            }
        }
        // What fits some gaps fits them with one more too.
        for column in &mut fitting {
            for row in 0..STRIDE {
                (0..column.len()).for_each(|gaps| column[gaps | 1 << row] |= column[gaps]);
            }
        }
        Tiles { list, of_shape, fitting }
    }

    /// Those of the stock that lie within these cells.
    #[inline(always)]
    fn within(&self, cells: u64, stock: Stock) -> u128 {
        let ([a, b, c, d], fitting) = (four_columns(cells), &self.fitting);
        let of_shape = |shape| if stock.count(shape) > 0 { self.of_shape[shape as usize] } else { 0 };
        let in_stock = Shape::ALL.into_iter().fold(0, |tiles, shape| tiles | of_shape(shape));
        in_stock & fitting[0][a] & fitting[1][b] & fitting[2][c] & fitting[3][d]
    }
}

#[inline(always)]
fn four_columns(cells: u64) -> [usize; 4] {
    array::from_fn(|x| (cells >> (STRIDE * x as u32) & COLUMN) as usize)
}

/// Remembers its latest answers. In all of them the stock may have a piece to spare.
pub struct Tiling {
    /// Each has one place that it can be in, and pushes out what was there.
    answers: Vec<Option<(Gaps, Stock, bool)>>,
    /// How many were worked out.
    decided: usize,
}

impl Default for Tiling {
    fn default() -> Tiling {
        Tiling { answers: vec![None; FEWEST_ANSWERS], decided: 0 }
    }
}

/// The table starts small, since most searches are, and stops growing while much of it still fits the processor's cache.
const FEWEST_ANSWERS: usize = 1 << 8;
const MOST_ANSWERS: usize = 1 << 16;

impl Tiling {
    #[inline(always)]
    pub fn exists(&mut self, gaps: Gaps, stock: Stock) -> bool {
        gaps == Gaps::NONE || pockets_take_whole_pieces(gaps) && self.decide(gaps, stock)
    }

    fn decide(&mut self, gaps: Gaps, stock: Stock) -> bool {
        /// So few are quicker to try than to look up.
        const FEW_PIECES: usize = 2;
        if gaps.pieces() <= FEW_PIECES {
            return self.fill_first(gaps, stock);
        }
        if !columns_can_balance(gaps, stock) {
            return false;
        }
        let gaps = tighter_end_first(gaps);
        if let Some((known_gaps, known_stock, exists)) = *self.place(gaps, stock)
            && (known_gaps, known_stock) == (gaps, stock)
        {
            return exists;
        }
        let exists = self.fill_first(gaps, stock);
        self.decided += 1;
        if self.decided == self.answers.len() && self.answers.len() < MOST_ANSWERS {
            self.grow();
        }
        *self.place(gaps, stock) = Some((gaps, stock, exists));
        exists
    }

    #[inline(always)]
    fn place(&mut self, gaps: Gaps, stock: Stock) -> &mut Option<(Gaps, Stock, bool)> {
        let index = FixedState::default().hash_one((gaps, stock)) as usize & (self.answers.len() - 1);
        &mut self.answers[index]
    }

    #[cold]
    fn grow(&mut self) {
        let larger = vec![None; 4 * self.answers.len()];
        for (gaps, stock, exists) in std::mem::replace(&mut self.answers, larger).into_iter().flatten() {
            *self.place(gaps, stock) = Some((gaps, stock, exists));
        }
    }

    #[inline(always)]
    fn fill_first(&mut self, gaps: Gaps, stock: Stock) -> bool {
        let first = gaps.0.trailing_zeros();
        let (tiles, shift) = (&TILES[(first % STRIDE) as usize], first - first % STRIDE);
        let mut fitting = tiles.within(gaps.0 >> shift, stock);
        while fitting != 0 {
            let (shape, cells) = tiles.list[fitting.trailing_zeros() as usize];
            if self.exists(gaps.filled(cells << shift), stock.without(shape)) {
                return true;
            }
            fitting &= fitting - 1;
        }
        false
    }
}

/// The gaps against the left wall, as they are or upside down, which the same pieces tile. A search that starts where
/// there is less room fails sooner, and takes a third of the time.
#[inline(always)]
fn tighter_end_first(gaps: Gaps) -> Gaps {
    const TWO_COLUMNS: u64 = COLUMN << STRIDE | COLUMN;
    let upside_down = gaps.0.reverse_bits() >> (u64::BITS - STRIDE * WIDTH as u32 + STRIDE - gaps.lines());
    let [as_is, turned] = [gaps.0, upside_down].map(|cells| {
        let cells = cells >> (cells.trailing_zeros() / STRIDE * STRIDE);
        ((cells & cells >> STRIDE & TWO_COLUMNS).count_ones(), cells)
    });
    Gaps(as_is.min(turned).1)
}

/// No piece can cross between two columns that have no gaps side by side, so each side must take whole pieces.
#[inline(always)]
fn pockets_take_whole_pieces(gaps: Gaps) -> bool {
    const TOP_ROW: u64 = ROW << (STRIDE - 1);
    const BELOW_TOP: u64 = TOP_ROW - ROW;
    let crossings = gaps.0 & gaps.0 >> STRIDE;
    // A column's sum carries into its top row unless it has no crossing.
    let walls = !(((crossings & BELOW_TOP) + BELOW_TOP) | crossings) & TOP_ROW;
    let up_to_each_column = gaps.per_column().wrapping_mul(ROW);
    up_to_each_column & ((walls >> (STRIDE - 1)) * 0b11) == 0
}

/// Most pieces fill two cells of even columns and two of odd ones. J and L fill three and one, as an upright T does,
/// and an upright I fills four and none. Clearing lines changes none of that.
#[inline(always)]
fn columns_can_balance(gaps: Gaps, stock: Stock) -> bool {
    const EVEN_COLUMNS: u64 = ROW * COLUMN / ((1 << STRIDE) + 1);
    let excess = (gaps.0 & EVEN_COLUMNS).count_ones().abs_diff(2 * gaps.pieces() as u32);
    let (hooks, tees) = (stock.count(Shape::J) + stock.count(Shape::L), stock.count(Shape::T));
    let can_be_either = tees > 0 || hooks > 0 && stock.len() > gaps.pieces();
    excess <= hooks + tees + 2 * stock.count(Shape::I) && (can_be_either || excess % 2 == hooks % 2)
}
