//! What the evaluation counts. A score is the sum of each count times its weight.

use std::ops::Index;

use strum::{EnumCount, EnumString, IntoStaticStr, VariantArray};

use crate::engine::state::{Effect, SearchState};
use crate::game::{Shape, Spin};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Feature {
    /// Rows of attack.
    Attack,
    /// Those rows times the placements left in the search, so that sooner is better. A surge loses nothing by waiting.
    EarlyAttack,
    /// A clear of this many lines, spun or not.
    Single,
    Double,
    Triple,
    Quad,
    /// What a spin adds to that.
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
    /// The last garbage row of the goal, times the placements left with this one.
    EarlyFinish,

    BackToBack,
    /// Its count, under rules where each step is worth a row later on.
    BackToBackCount,
    /// Clears in a row so far.
    Combo,
    SpareT,
    SpareI,
    SpareO,
    /// An S or a Z.
    SpareSkew,
    /// Garbage rows in the matrix whose holes are known.
    Undug,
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
    /// Neighbours of equal height.
    Flats,
    /// On a chessboard, by how many the surface has more cells of one colour. Only a T evens that out.
    Parity,
    /// The well has the same height on both sides, which a roof turns into a slot.
    Notch,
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
    /// The height of the lowest column.
    Floor,

    /// The player's own rows that are in the way of the top garbage row, and of the top four. `digging` says which are.
    RowsInWay,
    RowsInWayOfFour,
    /// The pieces that it takes to fill those in the way of the top one, two, three or four.
    Pieces1,
    Pieces2,
    Pieces3,
    Pieces4,
    /// The most by which that runs ahead of the pieces that the holes above take anyway.
    Arrears,
    /// Gaps one cell wide over the hole of that row, in rows that are in its way. What fills one covers the hole anew.
    Pinched1,
    Pinched2,
    Pinched3,
    Pinched4,
    /// Such gaps in the rows that will still be there. Few pieces reach down through them.
    Shaft1,
    Shaft2,
    Shaft3,
    Shaft4,
}

/// Something that takes counts of features.
pub trait Counter {
    fn add(&mut self, feature: Feature, count: i32);
}

/// A counter that keeps the counts apart.
#[derive(Clone)]
pub struct Counts([i32; Feature::COUNT]);

impl Default for Counts {
    #[inline(always)]
    fn default() -> Counts {
        Counts([0; Feature::COUNT])
    }
}

impl Counter for Counts {
    #[inline(always)]
    fn add(&mut self, feature: Feature, count: i32) {
        self.0[feature as usize] += count;
    }
}

impl Index<Feature> for Counts {
    type Output = i32;

    #[inline(always)]
    fn index(&self, feature: Feature) -> &i32 {
        &self.0[feature as usize]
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
    let lines = effect.lines.min(4) as usize;
    counter.add([Single, Double, Triple, Quad][lines - 1], 1);
    match spin {
        Spin::None => {}
        Spin::Mini => counter.add(MiniClear, 1),
        Spin::Full => counter.add([SpinSingle, SpinDouble, SpinTriple, SpinTriple][lines - 1], 1),
    }
    counter.add(Attack, effect.attack as i32);
    counter.add(EarlyAttack, (effect.attack - effect.surge) as i32 * placements_left as i32);
    counter.add(EarlyFinish, i32::from(effect.finished) * (placements_left as i32 + 1));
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

/// Counts what a state promises and threatens apart from its stack.
#[inline(always)]
pub fn count_assets(state: &SearchState, counter: &mut impl Counter) {
    use Feature::*;
    counter.add(BackToBack, state.chain.back_to_back.into());
    counter.add(BackToBackCount, state.back_to_backs.into());
    counter.add(Combo, state.chain.clears.min(8) as i32);
    counter.add(SpareT, (state.spare == Some(Shape::T)).into());
    counter.add(SpareI, (state.spare == Some(Shape::I)).into());
    counter.add(SpareO, (state.spare == Some(Shape::O)).into());
    counter.add(SpareSkew, matches!(state.spare, Some(Shape::S | Shape::Z)).into());
    counter.add(Undug, state.undug.into());
    counter.add(Garbage, i32::from(state.pending) + i32::from(state.risen));
}
