//! What outranks any score: reaching the goal, topping out the other side, and not topping out.

use super::decision::Decision;
use super::playout::Playout;
use super::surface;
use crate::engine::board::Board;
use crate::game::{GARBAGE_PER_LOCK, Placement, Position};

/// A stack that reaches this high where pieces enter has topped out under any ruleset.
const LETHAL_HEIGHT: u32 = 22;
/// A smaller attack is cancelled or dug too easily to be called a kill.
const LEAST_KILL: u32 = 4;
/// No placement tops out a lower stack.
const RISKY_HEIGHT: u32 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stake {
    Finish,
    /// It takes an attack of so many rows.
    Kill(u32),
    Survival,
}

/// The rows that would push this side's stack out of the top, unless those on its meter do that already, or it
/// has a deep well to answer with.
pub(super) fn lethal_rows(rival: &Position) -> Option<u32> {
    let board = Board::of(rival.matrix());
    if surface::well(&board).is_some_and(|well| well.depth >= 4) {
        return None;
    }
    let heights = surface::heights(&board);
    let middle = heights[3..6].iter().map(|&height| height as u32).max()?;
    LETHAL_HEIGHT.checked_sub(middle + rival.pending_rows()).filter(|rows| (1..=GARBAGE_PER_LOCK).contains(rows))
}

impl Stake {
    /// The highest that some placement in reach meets.
    pub fn of(decision: &Decision) -> Option<Stake> {
        let height = decision.position.matrix().height() as u32 + decision.position.pending_rows();
        let stakes = [
            decision.goal.is_near().then_some(Stake::Finish),
            decision.circumstances.lethal_rows.map(|rows| Stake::Kill(rows.max(LEAST_KILL))),
            // The console's game ends by rules of its own, which its engine knows.
            (height >= RISKY_HEIGHT && decision.outlook.is_none()).then_some(Stake::Survival),
        ];
        let can_be_met = |stake: &Stake| decision.options.iter().any(|plan| stake.is_met(decision, plan.placement));
        stakes.into_iter().flatten().find(can_be_met)
    }

    pub fn is_met(self, decision: &Decision, placement: Placement) -> bool {
        if self == Stake::Finish {
            return Playout::of(&decision.position, &[placement]).finish(decision.goal).is_some();
        }
        let mut position = decision.position.clone();
        let outcome = position.place(placement);
        let needed = if let Stake::Kill(rows) = self { rows } else { 0 };
        outcome.sent >= needed && !outcome.topped_out && !position.is_blocked_out()
    }
}
