//! Counting the features of a stack's shape, which is most of the search's work.
//!
//! Nothing here branches on the stack or indexes by it. So the compiler can turn the loop in `Lanes::scores` into
//! vector code that judges eight stacks at once.

use std::array;

use super::digging;
use super::features::{self, Counter, Feature::*, Spins};
use super::slots;
use super::weights::{Score, Weights};
use crate::engine::board::{self, Columns, at, mask};
use crate::engine::simd::accelerated;
use crate::engine::state::SearchState;
use crate::game::{Shape, WIDTH};

/// The rows that are looked at. The two above them leave room for a carry.
const ROWS: u32 = u32::MAX >> 2;
pub(super) const LANES: usize = 8;

/// Counts all that a state promises and threatens.
pub fn count_state(state: &SearchState, spins: Spins, counter: &mut impl Counter) {
    features::count_assets(state, counter);
    let stack = Surface::of(state, spins);
    stack.count(counter);
    stack.count_digging(counter);
}

/// What the evaluation needs of a state, all in words of one size.
#[derive(Clone, Copy)]
pub struct Surface {
    filled: Columns,
    pub(super) pending: i32,
    /// A bit for each row that a T-spin could clear.
    spinnable: u32,
    /// 1 if a T is in sight, else 0.
    has_t: i32,
    /// A bit for each garbage row.
    garbage: u32,
}

impl Surface {
    #[inline(always)]
    pub fn of(state: &SearchState, spins: Spins) -> Surface {
        Surface {
            filled: state.board.columns,
            pending: state.pending.into(),
            spinnable: if spins == Spins::Ignored { 0 } else { u32::MAX.unbounded_shl(state.risen.into()) },
            has_t: (spins == Spins::Coming || state.spare == Some(Shape::T)).into(),
            garbage: state.garbage() & ROWS,
        }
    }

    #[inline(always)]
    pub fn with_columns(self, filled: Columns) -> Surface {
        Surface { filled, ..self }
    }

    #[inline(always)]
    pub(super) fn columns(&self) -> Columns {
        each(|x| self.filled[x] & ROWS)
    }

    #[inline(always)]
    pub fn count(mut self, counter: &mut impl Counter) {
        self.filled = self.columns();
        self.count_height(counter);
        self.play_slot(counter);
        let skyline = board::skyline(&self.filled);
        count_holes(&self.filled, &skyline, counter);
        count_surface(&self.filled, &skyline, counter);
    }

    #[inline(always)]
    fn count_digging(&self, counter: &mut impl Counter) {
        digging::count(&self.filled, self.garbage, counter);
    }

    #[inline(always)]
    fn count_height(&self, counter: &mut impl Counter) {
        let top = height(board::smeared(board::union(&self.filled))) + self.pending;
        let middle = height(board::smeared(board::union(&self.filled[3..7]))) + self.pending;
        counter.add(Height, top);
        counter.add(HeightOver10, (top - 10).max(0));
        counter.add(HeightOver15, (top - 15).max(0));
        counter.add(SpawnDanger, (middle - 8).clamp(0, 16).pow(2));
    }

    /// A slot that is ready for two lines or more is played out, so that what is judged is the stack it leaves.
    #[inline(always)]
    fn play_slot(&mut self, counter: &mut impl Counter) {
        let t = slots::find(&self.filled, &board::skyline(&self.filled));
        let mut spun = each(|x| self.filled[x] | t[x]);
        let spun_rows = board::union(&t) & self.spinnable;
        let mut full = board::intersection(&spun) & spun_rows;
        let lines = full.count_ones() as i32;
        counter.add(EmptySlot, (lines == 0 && spun_rows != 0).into());
        counter.add(SingleSlot, (lines == 1).into());
        counter.add(DoubleSlot, (lines == 2).into());
        counter.add(TripleSlot, (lines == 3).into());
        counter.add(SlotLinesWithT, lines * self.has_t);

        board::remove_lowest(&mut spun, &mut full);
        board::remove_lowest(&mut spun, &mut full);
        board::remove_lowest(&mut spun, &mut full);
        let is_played = mask(lines >= 2);
        self.filled = each(|x| spun[x] & is_played | self.filled[x] & !is_played);
    }
}

#[inline(always)]
fn count_holes(filled: &Columns, skyline: &Columns, counter: &mut impl Counter) {
    let holes = each(|x| skyline[x] & !filled[x]);
    let rows = board::union(&holes);
    let overhangs = each(|x| holes[x] & !(at(skyline, x.wrapping_sub(1)) & at(skyline, x + 1)));
    let roofs = each(|x| filled[x] & holes[x] << 1);
    let near = each(|x| holes[x] << 1 | holes[x] << 2);
    let cover = each(|x| filled[x] & (near[x] | near[x] << 2));
    let up_to_top = board::smeared(rows);
    let over_top = each(|x| skyline[x] & mask(holes[x] & !(up_to_top >> 1) != 0));
    counter.add(Holes, board::count(&holes) as i32);
    counter.add(Overhangs, board::count(&overhangs) as i32);
    counter.add(RowsWithHoles, rows.count_ones() as i32);
    counter.add(Roofs, board::count(&roofs) as i32);
    counter.add(Cover, board::count(&cover) as i32);
    counter.add(RowsOverTopHole, height(board::union(&over_top)) - height(up_to_top));
}

#[inline(always)]
fn count_surface(filled: &Columns, skyline: &Columns, counter: &mut impl Counter) {
    // An empty row meets each wall once, which is no fault.
    let changes: [u32; WIDTH - 1] = array::from_fn(|x| filled[x] ^ filled[x + 1]);
    let against_walls = board::count(&[filled[0], filled[WIDTH - 1]]);
    counter.add(RowTransitions, board::count(&changes) as i32 - against_walls as i32);

    let heights = each(|x| height(skyline[x]));
    let (mut lowest, mut parity) = (i32::MAX, 0);
    unrolled!(X in [0 1 2 3 4 5 6 7 8 9], {
        lowest = lowest.min(heights[X] << 4 | X as i32);
        parity = (heights[X] & 1) - parity;
        counter.add(Bulk, heights[X]);
    });
    let (floor, well) = (lowest >> 4, lowest & 15);
    counter.add(Floor, floor);
    counter.add(Parity, parity.abs());

    let others = each(|x| filled[x] | mask(x as i32 == well));
    let solid = board::intersection(&others) | board::intersection(skyline);
    let ready = height(solid & !(solid + 1)) - floor;
    counter.add(ReadyRows, ready.min(4));
    counter.add(SpareReadyRows, (ready - 4).max(0));
    let from_wall = well.min(WIDTH as i32 - 1 - well);
    counter.add(WellAtWall, (from_wall == 0).into());
    counter.add(WellOneIn, (from_wall == 1).into());
    counter.add(WellTwoIn, (from_wall == 2).into());
    counter.add(WellThreeIn, (from_wall == 3).into());

    let rest: [i32; WIDTH - 1] = array::from_fn(|x| {
        let is_past = mask(x as i32 >= well) as i32;
        heights[x + 1] & is_past | heights[x] & !is_past
    });
    // The walls are higher than any column.
    let mut fall = i32::MAX;
    unrolled!(X in [0 1 2 3 4 5 6 7], {
        let step = rest[X + 1] - rest[X];
        counter.add(Bumps, step.abs());
        counter.add(SquaredBumps, step.abs().min(6).pow(2));
        counter.add(Flats, (step == 0).into());
        counter.add(Pits, (fall.min(step) - 1).max(0));
        counter.add(Notch, ((step == 0) & (X as i32 + 1 == well)).into());
        fall = -step;
    });
    counter.add(Pits, (fall - 1).max(0));
}

#[inline(always)]
fn each<T>(column: impl FnMut(usize) -> T) -> [T; WIDTH] {
    array::from_fn(column)
}

/// The height of a column with no gap. Vectors have no instruction for that, but a float's exponent gives it.
#[inline(always)]
pub(super) fn height(solid: u32) -> i32 {
    (((solid + 1) as i32 as f32).to_bits() >> 23) as i32 - 127
}

/// Stacks side by side, each in one lane of every field.
#[derive(Clone, Copy, Default)]
pub(super) struct Lanes {
    filled: [[u32; LANES]; WIDTH],
    pending: [i32; LANES],
    spinnable: [u32; LANES],
    has_t: [i32; LANES],
    garbage: [u32; LANES],
}

/// Stacks that wait to be judged together.
#[derive(Default)]
pub struct Batch {
    groups: Vec<Lanes>,
    len: usize,
    scores: Vec<[Score; LANES]>,
}

impl Batch {
    #[inline(always)]
    pub fn push(&mut self, stack: Surface) {
        let (group, lane) = (self.len / LANES, self.len % LANES);
        if group == self.groups.len() {
            self.groups.push(Lanes::default());
        }
        let lanes = &mut self.groups[group];
        for (lanes, column) in lanes.filled.iter_mut().zip(stack.filled) {
            lanes[lane] = column;
        }
        (lanes.pending[lane], lanes.spinnable[lane], lanes.has_t[lane]) = (stack.pending, stack.spinnable, stack.has_t);
        lanes.garbage[lane] = stack.garbage;
        self.len += 1;
    }

    /// The stacks, eight at a time. The batch is empty afterwards.
    pub(super) fn take(&mut self) -> &[Lanes] {
        &self.groups[..std::mem::take(&mut self.len).div_ceil(LANES)]
    }

    /// The stacks' scores, in the order that they came. The batch is empty afterwards.
    pub fn scores(&mut self, weights: &Weights) -> &[Score] {
        let len = std::mem::take(&mut self.len);
        self.scores.clear();
        for lanes in &self.groups[..len.div_ceil(LANES)] {
            let mut scores = accelerated(
                #[inline(always)]
                || lanes.scores::<false>(weights),
            );
            // This takes longer than all the rest, and only one aim has a use for it.
            if weights.digs() {
                let digging = accelerated(
                    #[inline(always)]
                    || lanes.scores::<true>(weights),
                );
                scores = array::from_fn(|lane| scores[lane] + digging[lane]);
            }
            self.scores.push(scores);
        }
        &self.scores.as_flattened()[..len]
    }
}

impl Lanes {
    #[inline(always)]
    pub(super) fn stack(&self, lane: usize) -> Surface {
        Surface {
            filled: each(|x| self.filled[x][lane]),
            pending: self.pending[lane],
            spinnable: self.spinnable[lane],
            has_t: self.has_t[lane],
            garbage: self.garbage[lane],
        }
    }

    /// The scores for digging, or for all else.
    #[inline(always)]
    fn scores<const DIGGING: bool>(&self, weights: &Weights) -> [Score; LANES] {
        let mut scores = [0; LANES];
        for (lane, score) in scores.iter_mut().enumerate() {
            let stack = self.stack(lane);
            let mut total = weights.total();
            if DIGGING {
                stack.count_digging(&mut total);
            } else {
                stack.count(&mut total);
            }
            *score = total.score;
        }
        scores
    }
}
