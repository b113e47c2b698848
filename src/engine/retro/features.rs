//! What the network is told of a stack.

use arrayvec::ArrayVec;

use super::stack::Stack;
use super::stage::Stage;
use crate::engine::board::column_height;
use crate::engine::network::Facts;
use crate::game::{FIELD_HEIGHT, WIDTH};

const HEIGHTS: u32 = FIELD_HEIGHT as u32 + 1;
/// Higher steps between two columns are all alike.
const STEP: u32 = 4;
const STEPS: u32 = 2 * STEP + 1;
const HASTES: u32 = 6;

/// How many inputs there are.
pub const INPUTS: usize = 2188;

/// The inputs that are on.
pub type Description = ArrayVec<u16, 48>;

#[inline(always)]
pub fn describe(stack: &Stack, stage: &Stage) -> Description {
    let mut on = Description::new();
    let mut inputs = Facts::from(0, |input| on.push(input));
    let mut heights = [0; WIDTH];
    for (height, &column) in heights.iter_mut().zip(&stack.0) {
        *height = column_height(column);
    }
    surface(&heights, &mut inputs);
    reach(&heights, stage, &mut inputs);
    well(stack, &heights, &mut inputs);
    holes(stack, &heights, &mut inputs);
    // The last lines count one by one, since four at once may still be cleared from the very last.
    inputs.fact(stage.lines_left.min(16 + stage.lines_left / 16), 24);
    inputs.fact(stage.lines_to_faster.div_ceil(2), 8);
    debug_assert_eq!(inputs.next as usize, INPUTS);
    on
}

/// The cells that these rows lack.
#[inline(always)]
fn gaps(stack: &Stack, rows: u32) -> u32 {
    stack.0.iter().map(|column| (rows & !column).count_ones()).sum()
}

/// Each column's height, and the shape of each three side by side.
#[inline(always)]
fn surface(heights: &[u32; WIDTH], inputs: &mut Facts<impl FnMut(u16)>) {
    for &height in heights {
        inputs.fact(height, HEIGHTS);
    }
    let step = |x: usize| (heights[x + 1] + STEP).saturating_sub(heights[x]).min(STEPS - 1);
    for x in 0..WIDTH - 2 {
        inputs.fact(step(x) * STEPS + step(x + 1), STEPS * STEPS);
    }
}

/// What a shape must get over at this speed, on its way to the left wall, where it enters, and to the right wall.
#[inline(always)]
fn reach(heights: &[u32; WIDTH], stage: &Stage, inputs: &mut Facts<impl FnMut(u16)>) {
    let [_, b, c, d, e, f, g, h, i, _] = *heights;
    for height in [b.max(c), d.max(e).max(f).max(g), h.max(i)] {
        inputs.fact((stage.haste - 1) * HEIGHTS + height, HASTES * HEIGHTS);
    }
}

/// How many lines an I would clear in the lowest column, and how far that is from four.
#[inline(always)]
fn well(stack: &Stack, heights: &[u32; WIDTH], inputs: &mut Facts<impl FnMut(u16)>) {
    let mut well = 0;
    for x in 1..WIDTH {
        well = if heights[x] <= heights[well] { x } else { well };
    }
    let others = (0..WIDTH).fold(u32::MAX, |full, x| full & if x == well { u32::MAX } else { stack.0[x] });
    let ready = (others >> heights[well]).trailing_ones();
    inputs.fact(well as u32 * 9 + ready.min(8), WIDTH as u32 * 9);
    inputs.fact(gaps(stack, 0b1111 << heights[well]) - 4, 20);
}

/// Each column's highest hole and whether a tuck could fill it, and the burning that it takes to open the holes.
#[inline(always)]
fn holes(stack: &Stack, heights: &[u32; WIDTH], inputs: &mut Facts<impl FnMut(u16)>) {
    const KINDS: u32 = 5 * 3 * 4;
    let (mut holed_rows, mut covering_rows) = (0, 0);
    for (x, (&column, &height)) in stack.0.iter().zip(heights).enumerate() {
        let holes = !column & ((1 << height) - 1);
        if holes == 0 {
            inputs.next += KINDS + 16;
            continue;
        }
        let row = holes.ilog2();
        let is_open = |side: usize| u32::from(heights.get(side).is_some_and(|&height| height <= row));
        let (cover, count) = ((height - row - 2).min(4), holes.count_ones().min(3) - 1);
        inputs.fact((cover * 3 + count) * 4 + is_open(x.wrapping_sub(1)) * 2 + is_open(x + 1), KINDS);
        inputs.fact(row, 16);
        holed_rows |= holes;
        covering_rows |= column >> holes.trailing_zeros() << holes.trailing_zeros();
    }
    inputs.fact(holed_rows.count_ones(), 12);
    inputs.fact(covering_rows.count_ones(), 14);
    inputs.fact(gaps(stack, covering_rows), 24);
}
