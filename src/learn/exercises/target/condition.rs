//! A target's parts, one by one.

use super::{Run, Target};

/// What a part of a target counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quantity {
    Pieces,
    Lines,
    SpinLines,
    GarbageLines,
    Attack,
    BackToBacks,
    /// Clears in a row.
    Streak,
    FourLines,
    /// 1 for one, and otherwise 0.
    PerfectClear,
    Height,
    Holes,
}

/// One part of a target, and how far a run has got with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Condition {
    pub quantity: Quantity,
    /// The most for height and holes, and otherwise the least.
    pub wanted: u32,
    pub reached: u32,
}

impl Condition {
    pub fn is_met(self) -> bool {
        match self.quantity {
            Quantity::Height | Quantity::Holes => self.reached <= self.wanted,
            _ => self.reached >= self.wanted,
        }
    }
}

impl Target {
    /// The parts that are set.
    pub fn conditions(&self, run: &Run) -> Vec<Condition> {
        let tally = &run.tally;
        let at_least = |quantity, wanted: u8, reached: u8| {
            (wanted > 0).then_some(Condition { quantity, wanted: wanted.into(), reached: reached.into() })
        };
        let at_most =
            |quantity, most: Option<u8>, reached| most.map(|most| Condition { quantity, wanted: most.into(), reached });
        let all = [
            at_least(Quantity::Pieces, self.pieces, tally.pieces),
            at_least(Quantity::Lines, self.lines, tally.lines),
            at_least(Quantity::SpinLines, self.spin_lines, tally.spin_lines),
            at_least(Quantity::GarbageLines, self.garbage_lines, tally.garbage_lines),
            at_least(Quantity::Attack, self.attack, tally.attack),
            at_least(Quantity::BackToBacks, self.back_to_backs, tally.back_to_backs),
            at_least(Quantity::Streak, self.streak(), tally.streak),
            at_least(Quantity::FourLines, self.four_lines, tally.four_lines),
            at_least(Quantity::PerfectClear, self.perfect_clear.into(), tally.perfect_clear.into()),
            at_most(Quantity::Height, self.height, run.height_to_come()),
            at_most(Quantity::Holes, self.holes, run.holes()),
        ];
        all.into_iter().flatten().collect()
    }
}
