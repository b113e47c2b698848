//! Sets of places for a shape, packed so that a move is a shift.
//!
//! A place is the lower left corner of a piece's bounding box, so orientations with one outline have the same places.
//! A word holds whole columns, and the lower a stack is, the more of them: `N` words hold all ten.

use std::ops::{BitAnd, BitOr, Not};

use crate::engine::board::Board;
use crate::game::WIDTH;

/// The most words that a set has.
pub(super) const MOST_WORDS: usize = 5;

/// How many words away a step can lead, at most.
pub(super) const REACH: usize = 2;

/// A word for each orientation. They lie side by side, so that a loop over the orientations becomes one vector's work.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub(super) struct Lanes(pub [u64; 4]);

/// How many columns a word holds, and how many rows of each.
pub(super) const fn word_size(words: usize) -> (usize, usize) {
    let columns = WIDTH.div_ceil(words);
    (columns, 64 / columns)
}

/// A step, for each orientation.
#[derive(Clone, Copy, Default)]
pub(super) struct Offset {
    /// The step shifts the words as one long number. These are the shifts of a word to the left and to the right that
    /// give its share of the word so far away, from [`REACH`] below it to as far above.
    pub left: [Lanes; 2 * REACH + 1],
    pub right: [Lanes; 2 * REACH + 1],
    /// The places that it keeps within the rows of a word.
    pub within: Lanes,
    /// Those that it takes above them, where there is room.
    pub above: [Lanes; MOST_WORDS],
}

/// The places of one orientation.
#[derive(Clone, Copy)]
pub(super) struct Places<const N: usize>([u64; N]);

/// Those of all four.
#[derive(Clone, Copy)]
pub(super) struct AllWays<const N: usize>(pub [Lanes; N]);

impl<const N: usize> AllWays<N> {
    pub const NONE: Self = AllWays([Lanes([0; 4]); N]);

    #[inline(always)]
    pub fn get(&self, way: usize) -> Places<N> {
        Places::of(
            #[inline(always)]
            |word| self.0[word].0[way],
        )
    }

    #[inline(always)]
    pub fn set(&mut self, way: usize, places: Places<N>) {
        unrolled!(WORD in [0 1 2 3 4], {
            if let Some(lanes) = self.0.get_mut(WORD) {
                lanes.0[way] = places.word(WORD as isize);
            }
        });
    }

    #[inline(always)]
    pub fn add(&mut self, more: &Self) {
        for way in 0..4 {
            self.set(way, self.get(way) | more.get(way));
        }
    }

    /// The same places, each for the orientation that is so many quarter turns to the right.
    #[inline(always)]
    pub fn turned(&self, quarters: usize) -> Self {
        let mut turned = Self::NONE;
        unrolled!(WAY in [0 1 2 3], { turned.set((WAY + quarters) % 4, self.get(WAY)) });
        turned
    }
}

impl<const N: usize> Places<N> {
    pub const NONE: Self = Places([0; N]);
    const COLUMNS: usize = word_size(N).0;
    pub const ROWS: usize = word_size(N).1;
    const BITS: u64 = (Self::COLUMNS * Self::ROWS) as u64;
    const COLUMN: u64 = (1 << Self::ROWS) - 1;
    /// The lowest row of a word.
    const FLOOR: u64 = (u64::MAX >> (64 - Self::BITS)) / Self::COLUMN;
    /// How many words away a step can lead. None is longer than three columns and some rows.
    const REACH: isize = 4usize.div_ceil(Self::COLUMNS) as isize;

    #[inline(always)]
    fn of(word: impl Fn(usize) -> u64) -> Self {
        let mut places = Self::NONE;
        unrolled!(WORD in [0 1 2 3 4], {
            if let Some(bits) = places.0.get_mut(WORD) {
                *bits = word(WORD);
            }
        });
        places
    }

    /// The empty cells from this row up, of a board that ends within a word of it.
    #[inline(always)]
    pub fn empty_in(board: &Board, floor: u32) -> Self {
        Self::of(
            #[inline(always)]
            |word| {
                let mut empty = 0;
                unrolled!(COLUMN in [0 1 2 3 4], {
                    let x = word * Self::COLUMNS + COLUMN;
                    if (..Self::COLUMNS).contains(&COLUMN) && x < WIDTH {
                        empty |= (u64::from(board.columns[x] >> floor) ^ Self::COLUMN) << (COLUMN * Self::ROWS);
                    }
                });
                empty
            },
        )
    }

    pub fn one(x: usize, y: usize) -> Self {
        Self::of(|word| u64::from(word == x / Self::COLUMNS) << (x % Self::COLUMNS * Self::ROWS + y))
    }

    /// Not 0 if it has any place.
    #[inline(always)]
    pub fn any(self) -> u64 {
        self.word(0) | self.word(1) | self.word(2) | self.word(3) | self.word(4)
    }

    /// Beyond the walls there is nothing.
    #[inline(always)]
    fn word(&self, index: isize) -> u64 {
        if 0 <= index && index < N as isize { self.0[index as usize] } else { 0 }
    }

    /// Joins each word's `share` of the one so many above it, by a shift to the left and one to the right.
    #[inline(always)]
    fn shifted(self, amounts: impl Fn(usize) -> (u64, u64), downward_only: bool) -> Self {
        Self::of(
            #[inline(always)]
            |word| {
                let mut sum = 0;
                unrolled!(INDEX in [0 1 2 3 4], {
                    let apart = INDEX as isize - REACH as isize;
                    let (from, (to_left, to_right)) = (self.word(word as isize - apart), amounts(INDEX));
                    if -Self::REACH <= apart && apart < if downward_only { 0 } else { Self::REACH } {
                        sum |= left(from, to_left);
                    }
                    if -Self::REACH < apart && apart <= if downward_only { 0 } else { Self::REACH } {
                        sum |= right(from, to_right);
                    }
                });
                sum
            },
        )
    }

    #[inline(always)]
    fn stepped_back(self, step: &Offset, way: usize, downward_only: bool) -> Self {
        let back = |index: usize| (step.right[2 * REACH - index].0[way], step.left[2 * REACH - index].0[way]);
        self.shifted(back, downward_only).within(step, way)
    }

    /// The places from which an orientation's step leads into this set.
    #[inline(always)]
    pub fn sources(self, step: &Offset, way: usize) -> Self {
        self.stepped_back(step, way, false)
    }

    /// Those, and the places from which it leads to the room above.
    #[inline(always)]
    pub fn before(self, step: &Offset, way: usize) -> Self {
        self.sources(step, way) | Self::above(step, way)
    }

    /// The same, more quickly, for a step that goes neither left nor down.
    #[inline(always)]
    pub fn before_cell(self, step: &Offset, way: usize) -> Self {
        self.stepped_back(step, way, true) | Self::above(step, way)
    }

    #[inline(always)]
    pub fn above(step: &Offset, way: usize) -> Self {
        Self::of(
            #[inline(always)]
            |word| step.above[word].0[way],
        )
    }

    /// Those that an orientation's step keeps in the rows of a word.
    #[inline(always)]
    pub fn within(self, step: &Offset, way: usize) -> Self {
        Self::of(
            #[inline(always)]
            |word| self.0[word] & step.within.0[way],
        )
    }

    /// Where a step leads from such places, and perhaps some bits that are no place.
    #[inline(always)]
    pub fn after(self, step: &Offset, way: usize) -> Self {
        self.shifted(
            #[inline(always)]
            |index| (step.left[index].0[way], step.right[index].0[way]),
            false,
        )
    }

    /// Where a shift to either side or a fall by one row leads, among the places that are free.
    #[inline(always)]
    pub fn slid(self, free: Self) -> Self {
        let (near, far) = (Self::ROWS, Self::BITS as usize - Self::ROWS);
        let beside = Self::of(
            #[inline(always)]
            |word| {
                let (own, word) = (self.0[word], word as isize);
                own << near | own >> near | self.word(word - 1) >> far | self.word(word + 1) << far
            },
        );
        (beside | self.lowered(1)) & free
    }

    #[inline(always)]
    fn lowered(self, rows: usize) -> Self {
        Self::of(
            #[inline(always)]
            |word| self.0[word] >> rows & (Self::FLOOR * (Self::COLUMN >> rows)),
        )
    }

    /// These, and what a fall of up to 15 rows leads to among the places that are free.
    #[inline(always)]
    pub fn fallen(mut self, free: Self) -> Self {
        let mut passable = free;
        unrolled!(ROWS in [1 2 4], {
            self = self | self.lowered(ROWS) & passable;
            passable = passable & passable.lowered(ROWS);
        });
        self | self.lowered(8) & passable
    }

    /// Those with none of the others right below, in so many of the lowest rows.
    #[inline(always)]
    pub fn resting_below(self, rows: usize) -> Self {
        let low = if rows < Self::ROWS { Self::FLOOR * ((1 << rows) - 1) } else { u64::MAX };
        Self::of(
            #[inline(always)]
            |word| self.0[word] & (!(self.0[word] << 1) | Self::FLOOR) & low,
        )
    }

    /// Those with nothing but others above.
    #[inline(always)]
    pub fn under_sky(self) -> Self {
        let mut shade = !self;
        unrolled!(ROWS in [1 2 4 8 16], {
            if (..Self::ROWS).contains(&ROWS) {
                shade = shade | shade.lowered(ROWS);
            }
        });
        !shade
    }
}

/// A shift by more than a word leaves nothing, as it does in a vector.
#[inline(always)]
fn left(bits: u64, by: u64) -> u64 {
    if by < 64 { bits << by } else { 0 }
}

#[inline(always)]
fn right(bits: u64, by: u64) -> u64 {
    if by < 64 { bits >> by } else { 0 }
}

impl<const N: usize> BitAnd for Places<N> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self::of(
            #[inline(always)]
            |word| self.0[word] & other.0[word],
        )
    }
}

impl<const N: usize> BitOr for Places<N> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self::of(
            #[inline(always)]
            |word| self.0[word] | other.0[word],
        )
    }
}

impl<const N: usize> Not for Places<N> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self::of(
            #[inline(always)]
            |word| !self.0[word],
        )
    }
}
