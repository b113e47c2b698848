//! How much one placement lost.
//!
//! The search's verdict alone would blame sound play for missing a line that only a machine finds, and would forgive a
//! hole because a machine mends it within six shapes. So the verdict is weighed against what can be seen at once.

use std::cmp::Ordering;

use super::decision::Decision;
use super::grade::Grade;
use super::reason::{Reason, reason};
use super::sight::Sight;
use crate::engine::routes::identity;
use crate::engine::search::{Prospect, Search, View};
use crate::engine::weights::{Aim, HOLE, Score};
use crate::game::Placement;

/// For the search among all placements, and again for each of the two that are then compared.
const NODES: u64 = 25_000;
/// The loss of a placement after which the search finds no way to last as long as after the best.
const DOOM: Score = 10 * HOLE;

pub(super) struct Judgement {
    pub best: Placement,
    pub loss: Score,
    pub reason: Reason,
}

pub(super) fn judge(decision: &Decision, aim: Aim) -> Judgement {
    let (view, weights, played) = (View::new(&decision.position, decision.means), aim.weights(), decision.played);
    let search = |firsts: &[Placement]| Search::new(&view, weights, firsts.iter().copied()).spend(NODES).best();
    let best = search(&decision.options).map_or(played, |(best, _)| best);
    if identity(best) == identity(played) || decision.reached_goal {
        return Judgement { best: played, loss: 0, reason: Reason::SuitsQueueLess };
    }
    let prospect = |first| search(&[first]).map_or(Prospect::default(), |(_, prospect)| prospect);
    let (ours, theirs) = (prospect(played), prospect(best));
    let foreseen = match ours.depth.cmp(&theirs.depth) {
        Ordering::Less => DOOM,
        Ordering::Equal => (theirs.score - ours.score).clamp(0, DOOM),
        Ordering::Greater => 0,
    };
    let sight = Sight::new(&view, weights, played, best);
    let visible = if ours.depth == 0 { DOOM } else { sight.loss(weights) };
    let mut loss = foreseen.midpoint(visible).clamp(foreseen / 4, foreseen) * HOLE / stake(aim);
    // If the best makes a hole too, one may be the lesser evil, and which one is partly taste.
    let allowance = if sight.has_more_holes(&sight.after_best) { Grade::Good.limit() } else { 0 };
    if sight.makes_hole && foreseen > allowance {
        loss = loss.max(Grade::Inaccuracy.limit() + 1);
    }
    Judgement { best, loss, reason: reason(&view, weights, &sight) }
}

/// The loss at which a mistake begins. Where spins count, a single choice swings the score much further.
fn stake(aim: Aim) -> Score {
    match aim {
        Aim::Spins => HOLE * 9 / 4,
        Aim::Quads | Aim::Low => HOLE,
    }
}
