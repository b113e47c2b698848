//! Perfect clears from an empty matrix, wherever in a bag the last one has left the queue.

use rand::Rng;

use super::bags::Bags;
use super::target::Run;
use super::{DrillKind, Exercise, Objective, Prompt, Target};
use crate::engine::movegen::moves::Turns;
use crate::engine::solver::MAX_PIECES;
use crate::game::{PREVIEW, Placement};

/// Nearly every queue has a perfect clear, so this many deals never all fail.
const MOST_DEALS: usize = 50;

pub struct PerfectClear {
    pub exercise: Exercise,
    bags: Bags,
}

impl PerfectClear {
    /// The first of a run.
    pub fn first(chance: &mut impl Rng) -> Option<PerfectClear> {
        PerfectClear::deal(Bags::default(), DrillKind::PerfectClearRun, chance)
    }

    /// With the four pieces that a first one leaves of the second bag, and then the third bag.
    pub fn second(chance: &mut impl Rng) -> Option<PerfectClear> {
        PerfectClear::deal(Bags::after_pieces(MAX_PIECES, chance), DrillKind::SecondPerfectClear, chance)
    }

    /// The one after this line, with the pieces that were on view.
    pub fn next(&self, line: &[Placement], chance: &mut impl Rng) -> Option<PerfectClear> {
        PerfectClear::deal(self.bags.after(line), DrillKind::PerfectClearRun, chance)
    }

    /// If the queue has no perfect clear, the pieces that are out of sight are dealt anew.
    fn deal(mut bags: Bags, drill: DrillKind, chance: &mut impl Rng) -> Option<PerfectClear> {
        // A run's preview is full to the last piece.
        let pieces = MAX_PIECES + 1 + if drill == DrillKind::PerfectClearRun { PREVIEW + 1 } else { 0 };
        bags.top_up(pieces, chance);
        (0..MOST_DEALS).find_map(|deals| {
            let start = bags.start_with(pieces);
            let Some(solution) = Run::new(&start).perfect_clear(MAX_PIECES, Turns::Quarter) else {
                let kept = if deals < MOST_DEALS / 2 { 1 + PREVIEW } else { 0 };
                bags.shuffle_after(bags.drawn + kept, chance);
                return None;
            };
            let goal = Objective::Target { target: Target::perfect_clear(), solution };
            let prompt = Prompt::PerfectClear { drill, left_in_bag: bags.left_in_bag() };
            Some(PerfectClear { exercise: Exercise { start, goal, prompt }, bags: bags.clone() })
        })
    }
}
