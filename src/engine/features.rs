//! What the evaluation counts. A score is the sum of each count times its weight.

use std::array;

use strum::{EnumCount, EnumString, IntoStaticStr, VariantArray};

use super::board::{self, Board, Columns};
use super::situation::{Effect, Situation};
use super::slots;
use crate::game::{Shape, Spin, WIDTH};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Feature {
    /// Rows of attack.
    Attack,
    /// Those rows times the placements left in the search, so that sooner is better.
    EarlyAttack,
    Single,
    Double,
    Triple,
    Quad,
    MiniClear,
    SpinSingle,
    SpinDouble,
    SpinTriple,
    PerfectClear,
    BrokenBackToBack,
    /// A T that made no T-spin clear.
    WastedT,
    /// An I that cleared no four lines.
    WastedI,
    /// A placement that a straight drop can't reach.
    Tuck,

    BackToBack,
    /// Clears in a row so far.
    Combo,
    SpareT,
    SpareI,
    /// Garbage rows that have risen or will.
    Garbage,

    /// A slot in which a T would clear this many lines.
    EmptySlot,
    SingleSlot,
    DoubleSlot,
    TripleSlot,
    /// Lines that a slot would clear, if a T is in sight.
    SlotLinesWithT,

    /// Empty cells with something above.
    Holes,
    /// Holes that are open from the side.
    Overhangs,
    RowsWithHoles,
    /// Filled cells right above a hole.
    Roofs,
    /// Filled cells up to four rows above a hole.
    Cover,
    /// Rows that have to go before the highest hole is open.
    RowsOverTopHole,
    /// Changes between filled and empty along the rows.
    RowTransitions,

    /// Differences in height between neighbours, the well apart.
    Bumps,
    SquaredBumps,
    /// Rows beyond the first by which a column other than the well lies below both its neighbours.
    Pits,
    /// Rows that lack only the well, up to four.
    ReadyRows,
    /// Such rows beyond four.
    SpareReadyRows,
    /// The well's distance from the nearer wall.
    WellAtWall,
    WellOneIn,
    WellTwoIn,
    WellThreeIn,

    /// Of the highest column, with pending garbage.
    Height,
    HeightOver10,
    HeightOver15,
    /// The square of how far the columns where shapes spawn are above row 8.
    SpawnDanger,
    /// The sum of all heights.
    Bulk,
}

/// Something that takes counts of features.
pub trait Counter {
    fn add(&mut self, feature: Feature, count: i32);
}

impl Counter for [i32; Feature::COUNT] {
    fn add(&mut self, feature: Feature, count: i32) {
        self[feature as usize] += count;
    }
}

/// Counts what a placement earned for good.
#[inline(always)]
pub fn count_effect(effect: &Effect, placements_left: usize, counter: &mut impl Counter) {
    use Feature::*;
    let (shape, spin) = (effect.placement.piece.shape, effect.placement.spin);
    counter.add(WastedT, (shape == Shape::T && (effect.lines == 0 || spin != Spin::Full)).into());
    counter.add(WastedI, (shape == Shape::I && effect.lines < 4).into());
    counter.add(Tuck, effect.tucked.into());
    if effect.lines == 0 {
        return;
    }
    let kinds = match spin {
        Spin::None => [Single, Double, Triple, Quad],
        Spin::Mini => [MiniClear; 4],
        Spin::Full => [SpinSingle, SpinDouble, SpinTriple, SpinTriple],
    };
    counter.add(kinds[effect.lines.min(4) as usize - 1], 1);
    counter.add(Attack, effect.attack as i32);
    counter.add(EarlyAttack, effect.attack as i32 * placements_left as i32);
    counter.add(PerfectClear, effect.perfect_clear.into());
    counter.add(BrokenBackToBack, effect.broke_back_to_back.into());
}

/// What the evaluation may expect of T-spins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spins {
    /// They earn nothing, so a slot is a hole like any other.
    Ignored,
    Wanted,
    /// And the queue still holds a T.
    Coming,
}

/// Counts what a situation promises and threatens.
#[inline(always)]
pub fn count_situation(situation: &Situation, spins: Spins, counter: &mut impl Counter) {
    use Feature::*;
    counter.add(BackToBack, situation.chain.back_to_back.into());
    counter.add(Combo, situation.chain.clears.min(8) as i32);
    counter.add(SpareT, (situation.spare == Some(Shape::T)).into());
    counter.add(SpareI, (situation.spare == Some(Shape::I)).into());
    counter.add(Garbage, i32::from(situation.pending) + i32::from(situation.risen));

    let mut board = situation.board;
    let mut skyline = board.skyline();
    count_height(&skyline, situation.pending.into(), counter);
    if spins != Spins::Ignored {
        let has_t = spins == Spins::Coming || situation.spare == Some(Shape::T);
        count_slots(&mut board, &mut skyline, situation.risen, has_t, counter);
    }
    count_holes(&board.columns, &skyline, counter);
    count_surface(&board.columns, &skyline, counter);
}

#[inline(always)]
fn count_height(skyline: &Columns, pending: i32, counter: &mut impl Counter) {
    let height = board::height(board::union(skyline)) as i32 + pending;
    let danger = (board::height(board::union(&skyline[3..7])) as i32 + pending - 8).clamp(0, 16);
    counter.add(Feature::Height, height);
    counter.add(Feature::HeightOver10, (height - 10).max(0));
    counter.add(Feature::HeightOver15, (height - 15).max(0));
    counter.add(Feature::SpawnDanger, danger * danger);
}

/// A slot that is ready for two lines or more is played out, so that what is judged is the board it leaves.
#[inline(always)]
fn count_slots(board: &mut Board, skyline: &mut Columns, risen: u8, mut has_t: bool, counter: &mut impl Counter) {
    use Feature::*;
    while let Some(t) = slots::find(board, skyline) {
        let mut spun = *board;
        spun.put(t);
        let lines = spun.remove(spun.full_rows() & u32::MAX.unbounded_shl(risen.into())).min(3);
        counter.add([EmptySlot, SingleSlot, DoubleSlot, TripleSlot][lines as usize], 1);
        counter.add(SlotLinesWithT, if std::mem::take(&mut has_t) { lines as i32 } else { 0 });
        if lines < 2 {
            break;
        }
        (*board, *skyline) = (spun, spun.skyline());
    }
}

#[inline(always)]
fn count_holes(filled: &Columns, skyline: &Columns, counter: &mut impl Counter) {
    use Feature::*;
    let holes: Columns = array::from_fn(|x| skyline[x] & !filled[x]);
    let rows = board::union(&holes);
    if rows == 0 {
        return;
    }
    let sky_at = |x: usize| skyline.get(x).map_or(0, |column| !column);
    let overhangs: Columns = array::from_fn(|x| holes[x] & (sky_at(x.wrapping_sub(1)) | sky_at(x + 1)));
    let roofs: Columns = array::from_fn(|x| filled[x] & holes[x] << 1);
    let cover: Columns = array::from_fn(|x| {
        let near = holes[x] << 1 | holes[x] << 2;
        filled[x] & (near | near << 2)
    });
    let top = rows.ilog2();
    let over_top: Columns = array::from_fn(|x| if holes[x] >> top != 0 { filled[x] } else { 0 });
    counter.add(Holes, board::count(&holes) as i32);
    counter.add(Overhangs, board::count(&overhangs) as i32);
    counter.add(RowsWithHoles, rows.count_ones() as i32);
    counter.add(Roofs, board::count(&roofs) as i32);
    counter.add(Cover, board::count(&cover) as i32);
    counter.add(RowsOverTopHole, (board::height(board::union(&over_top)) - top - 1) as i32);
}

#[inline(always)]
fn count_surface(filled: &Columns, skyline: &Columns, counter: &mut impl Counter) {
    use Feature::*;
    // An empty row meets each wall once, which is no fault.
    let changes: [u32; WIDTH - 1] = array::from_fn(|x| filled[x] ^ filled[x + 1]);
    let against_walls = board::count(&[filled[0], filled[WIDTH - 1]]);
    counter.add(RowTransitions, board::count(&changes) as i32 - against_walls as i32);

    let heights = skyline.map(|column| board::height(column) as i32);
    counter.add(Bulk, heights.iter().sum());
    let lowest = (0..WIDTH).map(|x| heights[x] * 16 + x as i32).min().unwrap_or(0);
    let (floor, well) = (lowest / 16, lowest as usize % 16);

    let others: Columns = array::from_fn(|x| if x == well { !0 } else { filled[x] });
    let ready = Board { columns: others }.full_rows().unbounded_shr(floor as u32).trailing_ones() as i32;
    counter.add(ReadyRows, ready.min(4));
    counter.add(SpareReadyRows, (ready - 4).max(0));
    if let Some(&place) = [WellAtWall, WellOneIn, WellTwoIn, WellThreeIn].get(well.min(WIDTH - 1 - well)) {
        counter.add(place, 1);
    }

    let rest: [i32; WIDTH - 1] = array::from_fn(|x| heights[x + usize::from(x >= well)]);
    let steps: [i32; WIDTH - 2] = array::from_fn(|x| rest[x + 1] - rest[x]);
    counter.add(Bumps, steps.iter().map(|step| step.abs()).sum());
    counter.add(SquaredBumps, steps.iter().map(|step| step.abs().min(6).pow(2)).sum());
    let pit = |depth: i32| (depth - 1).max(0);
    let inner: i32 = steps.windows(2).map(|pair| pit((-pair[0]).min(pair[1]))).sum();
    counter.add(Pits, pit(steps[0]) + inner + pit(-steps[WIDTH - 3]));
}
