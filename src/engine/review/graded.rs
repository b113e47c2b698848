//! All that review says of one placement.

use super::advice::{Advice, Gain};
use super::circumstances::Contest;
use super::console::ConsoleVerdict;
use super::fault::{Fault, FaultKind};
use super::grade::MoveGrade;
use super::playout::Cells;
use super::praise::Praise;
use super::reason::{Highlight, Reason};
use super::slip::Slip;
use crate::engine::eval::weights::{HOLE, Score};
use crate::engine::movegen::keys::Keystroke;
use crate::game::{Millis, Placement, Position};

/// Beyond this a loss teaches nothing more, and a top out would outweigh what led to it.
const FULL_LOSS: Score = 3 * HOLE;
/// Below this health a board is ruined, and every placement on it looks bad.
pub(super) const RUINED: f32 = 40.0;
/// Below this chance to win a round is as good as lost.
const HOPELESS: f32 = 0.08;

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct GradedMove {
    /// When the shape appeared.
    pub time: Millis,
    /// As it stood then, with the garbage that the player had time to see.
    pub position: Position,
    pub played: Placement,
    /// What is advised. It is `played` if that is graded best.
    pub best: Placement,
    /// From 0 to 100.
    pub accuracy: f32,
    pub grade: MoveGrade,
    /// A hole costs 1,000.
    pub loss: Score,
    /// In the console game, the loss in points and the tap rate.
    pub console: Option<ConsoleVerdict>,
    /// The opener that it is part of.
    pub book: Option<&'static str>,
    /// What the engine foresees, from `best` to the last piece in sight or to a perfect clear. Each is played by
    /// [`Position::place`].
    pub line: Vec<Placement>,
    /// Whether `best` is of the piece that hold gives.
    pub hold_first: bool,
    /// The keys to `best`, from hold to hard drop.
    pub keys: Vec<Keystroke>,
    /// The two next best that are neither `best` nor `played`, or as many as there are.
    pub alternatives: Vec<Alternative>,
    /// Given for an inaccuracy or worse.
    pub reason: Option<Reason>,
    /// With a reason: what is wrong, and what `best` does.
    pub why: Option<Fault>,
    pub advice: Option<Advice>,
    /// Given if the fault looks like a wrong key. Then `best` is what was probably meant.
    pub slip: Option<Slip>,
    /// Whether what looks like a hole is the roof of a T-spin that the player went on to make.
    pub is_roof: bool,
    /// The hole, slot or well that `why` or `praise` is about, as cells of `position`, for the board that shows
    /// `played`. There may be none.
    pub played_marks: Cells,
    /// The same for the board that shows `best`.
    pub best_marks: Cells,
    /// Given for a fine move, with its details.
    pub highlight: Option<Highlight>,
    pub praise: Option<Praise>,
    /// How healthy the stack is after `played`: 100 if it is low and has no holes, and 0 if it is lost.
    pub health: f32,
    /// The same before it.
    pub health_before: f32,
    /// Given in a match.
    pub contest: Option<Contest>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Alternative {
    pub placement: Placement,
    pub hold_first: bool,
    pub loss: Score,
}

impl GradedMove {
    /// How much a fault matters: its loss, as far as there was still something to lose.
    pub fn weight(&self) -> f32 {
        let health = if self.reason == Some(Reason::MissesFinish) { 1.0 } else { self.health_before / 100.0 };
        // Garbage ruins a stack's health, but a round is most open when both sides are under it.
        let open = |contest: &Contest| 4.0 * contest.win_chance * (1.0 - contest.win_chance);
        // What only a search can see teaches little.
        let plainness = if self.reason == Some(Reason::SuitsQueueLess) { 0.25 } else { 1.0 };
        plainness * self.loss.min(FULL_LOSS) as f32 * self.contest.as_ref().map_or(health * health, open)
    }

    /// Whether strong players would differ on its fault. Only a search sees it, or in a match it is a small one about the
    /// shape of the stack, or about an attack that was still to be built.
    pub(super) fn is_debatable(&self) -> bool {
        use FaultKind::*;
        let plain_from = match (self.why.as_ref().map(|why| &why.kind), &self.contest) {
            (Some(SuitsQueueLess { .. } | SlowsDigging), _) => MoveGrade::Blunder,
            (Some(MissesSlot(_)), Some(_)) if self.advice.is_some_and(|advice| advice.gain == Gain::BuildsSlot) => {
                return false;
            }
            (Some(MissesSlot(_) | WastesT | ForcesHole { .. } | NoPlaceFor { .. } | NarrowGap { .. }), Some(_)) => {
                MoveGrade::Blunder
            }
            (Some(SmallClear { .. } | Cliff { .. } | DeepGap { .. } | StacksHigh { .. }), Some(_)) => {
                MoveGrade::Mistake
            }
            _ => return false,
        };
        self.grade < plain_from
    }

    /// Whether the game was as good as lost before it.
    pub fn is_on_ruins(&self) -> bool {
        self.contest.as_ref().map_or(self.health_before < RUINED, |contest| contest.win_chance < HOPELESS)
    }

    /// Whether it is named for its praise, in place of its grade.
    pub fn is_fine(&self) -> bool {
        self.praise.is_some() && self.grade == MoveGrade::Best
    }

    /// Whether it is good enough to solve a retry.
    pub fn passes(&self) -> bool {
        self.grade.passes()
    }
}
