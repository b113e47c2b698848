//! What the network of a [`Value`](super::value::Value) is told: of the queue, of the chains and meters, and of the stack.
//!
//! Like `surface`, the stack's part has no branch, so that eight stacks are described at once.

use std::array;

use super::features::{Counts, Feature, Feature::*};
use super::surface::{Surface, height};
use crate::engine::board::{self, Columns, at, mask};
use crate::engine::network::Facts;
use crate::engine::state::SearchState;
use crate::game::{PREVIEW, Shape, WIDTH};

/// Where the inputs of each part begin.
const STATE_INPUTS: usize = 64;
const STACK_INPUTS: usize = 140;
/// How many there are.
pub const INPUTS: usize = 4059;

pub const STATE_FACTS: usize = 5;
pub const STACK_FACTS: usize = 68;

fn shape_number(shape: Option<Shape>) -> u32 {
    shape.map_or(0, |shape| shape as u32 + 1)
}

/// Of a queue whose first shapes have been `played`.
pub fn of_queue(queue: &[Shape], played: usize, switch_on: impl FnMut(u16)) {
    let mut facts = Facts::from(0, switch_on);
    let (past, coming) = queue.split_at(played.min(queue.len()));
    for place in 0..PREVIEW {
        facts.fact(shape_number(coming.get(place).copied()), 8);
    }
    // In bags, the longer a shape has been missing the sooner it comes.
    for wanted in [Shape::T, Shape::I] {
        let is_wanted = |&shape: &Shape| shape == wanted;
        let missing = || past.iter().rev().position(is_wanted).unwrap_or(past.len()) + coming.len();
        facts.fact(coming.iter().position(is_wanted).unwrap_or_else(|| PREVIEW + missing()) as u32, 12);
    }
    debug_assert_eq!(facts.next as usize, STATE_INPUTS);
}

#[inline(always)]
pub fn of_state(state: &SearchState) -> [u16; STATE_FACTS] {
    let mut inputs = [0; STATE_FACTS];
    let mut slots = inputs.iter_mut();
    let mut facts = Facts::from(STATE_INPUTS, |input| slots.next().map_or((), |slot| *slot = input));
    facts.fact(shape_number(state.spare), 8);
    facts.fact(state.chain.clears.min(9) * 2 + u32::from(state.chain.back_to_back), 20);
    facts.fact(state.back_to_backs.into(), 24);
    facts.fact(state.pending.into(), 12);
    facts.fact(state.risen.into(), 12);
    debug_assert_eq!(facts.next as usize, STACK_INPUTS);
    inputs
}

#[inline(always)]
pub fn of_stack(stack: Surface, switch_on: impl FnMut(u16)) {
    let facts = &mut Facts::from(STACK_INPUTS, switch_on);
    let shape = Outline::of(stack.columns());
    unrolled!(X in [0 1 2 3 4 5 6 7 8 9], {
        facts.fact((shape.heights[X] + stack.pending) as u32, 22);
        shape.top_hole(X, facts);
    });
    shape.surface(facts);
    shape.lowest_rows(facts);

    let mut counts = Counts::default();
    stack.count(&mut counts);
    let count = |feature: Feature| counts[feature].max(0) as u32;
    facts.fact(count(EmptySlot) + 2 * count(SingleSlot) + 3 * count(DoubleSlot) + 4 * count(TripleSlot), 5);
    facts.fact(count(Holes), 20);
    facts.fact(count(Overhangs), 5);
    facts.fact(count(RowsWithHoles), 18);
    facts.fact(count(Roofs), 12);
    facts.fact(count(Cover) / 2, 20);
    facts.fact(count(RowsOverTopHole), 12);
    facts.fact(count(Bumps), 24);
    facts.fact(count(Parity), 6);
    facts.fact(count(Pits), 8);
    facts.fact(count(Height), 22);
    facts.fact(count(ReadyRows) + count(SpareReadyRows), 9);
    // A perfect clear needs the right number of cells.
    facts.fact(board::count(&shape.filled) / 2, 20);
    debug_assert_eq!(facts.next as usize, INPUTS);
}

/// A stack, with what several facts need.
struct Outline {
    filled: Columns,
    skyline: Columns,
    heights: [i32; WIDTH],
    rows_with_holes: u32,
    /// For each row the number of its empty cells, with a word for each binary digit.
    gaps: [u32; 4],
}

impl Outline {
    #[inline(always)]
    fn of(filled: Columns) -> Outline {
        let skyline = board::skyline(&filled);
        let (mut gaps, mut rows_with_holes) = ([0; 4], 0);
        unrolled!(X in [0 1 2 3 4 5 6 7 8 9], {
            let mut carry = !filled[X];
            rows_with_holes |= carry & skyline[X];
            unrolled!(DIGIT in [0 1 2], {
                gaps[DIGIT] ^= carry;
                carry &= !gaps[DIGIT];
            });
            gaps[3] ^= carry;
        });
        Outline { filled, skyline, heights: array::from_fn(|x| height(skyline[x])), rows_with_holes, gaps }
    }

    #[inline(always)]
    fn gaps_in(&self, row: i32) -> u32 {
        let digit = |place: usize| (from_row(self.gaps[place], row) & 1) << place;
        digit(0) | digit(1) | digit(2) | digit(3)
    }

    /// A column's highest hole: how deep it lies, how tall it is, and what else has to go before it is open.
    #[inline(always)]
    fn top_hole(&self, x: usize, facts: &mut Facts<impl FnMut(u16)>) {
        let up_to_hole = board::smeared(self.skyline[x] & !self.filled[x]);
        let (is_there, roof) = (mask(up_to_hole != 0), height(up_to_hole));
        let cover = (self.heights[x] - roof - 1).max(0) as u32;
        let tall = (roof - height(board::smeared(self.filled[x] & up_to_hole)) - 1).clamp(0, 3) as u32;
        let is_open = |side: usize| from_row(!at(&self.skyline, side), roof - 1) & 1;
        let openings = is_open(x.wrapping_sub(1)) + 2 * is_open(x + 1);
        facts.fact(is_there & (1 + (cover.min(4) * 4 + tall) * 4 + openings), 81);
        let rows_above = (self.rows_with_holes & !up_to_hole).count_ones().min(5);
        let gaps = self.gaps_in(roof - 1).clamp(1, 3) - 1;
        facts.fact(is_there & (1 + (cover.min(5) * 6 + rows_above) * 3 + gaps), 109);
    }

    #[inline(always)]
    fn surface(&self, facts: &mut Facts<impl FnMut(u16)>) {
        let step = |x: usize| ((self.heights[x + 1] - self.heights[x]).clamp(-4, 4) + 4) as u32;
        unrolled!(X in [0 1 2 3 4 5 6 7], { facts.fact(step(X) * 9 + step(X + 1), 81) });
        // The cells on both sides of the space over a column show wells, slots and their beginnings.
        const SURROUNDINGS: u32 = 16 * 16 * 3;
        unrolled!(X in [0 1 2 3 4 5 6 7 8 9], {
            let beside = |side: usize| from_row(at(&self.filled, side), self.heights[X]) & 15;
            let gaps = (self.gaps_in(self.heights[X]) / 2).min(2);
            facts.shared((beside(X.wrapping_sub(1)) * 16 + beside(X + 1)) * 3 + gaps, SURROUNDINGS);
        });
        facts.next += SURROUNDINGS;
    }

    /// The well, and how near its rows are to clearing.
    #[inline(always)]
    fn lowest_rows(&self, facts: &mut Facts<impl FnMut(u16)>) {
        let mut lowest = i32::MAX;
        unrolled!(X in [0 1 2 3 4 5 6 7 8 9], { lowest = lowest.min(self.heights[X] << 4 | X as i32) });
        let (floor, well) = (lowest >> 4, lowest as u32 & 15);
        let mut ready = 0;
        unrolled!(ROW in [0 1 2 3 4 5], {
            let row = floor + ROW as i32;
            let gaps = self.gaps_in(row);
            facts.fact(gaps * 2 + (from_row(self.rows_with_holes, row) & 1), 22);
            ready += u32::from(gaps == 1);
        });
        facts.fact(well * 7 + ready, 70);
    }
}

/// The bits from this row up.
#[inline(always)]
fn from_row(column: u32, row: i32) -> u32 {
    column.wrapping_shr(row as u32)
}
