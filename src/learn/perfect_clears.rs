//! Perfect clears from an empty matrix, wherever in a bag the last one has left the queue.

use rand::rngs::ChaCha8Rng;
use rand::{Rng, RngExt, SeedableRng};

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
    /// It decides the pieces of the next, so that it makes no difference when that is dealt.
    seed: u64,
}

/// What may follow a perfect clear of four lines, each by the state that it starts from.
#[derive(Default)]
pub struct Sequels(Vec<(Bags, PerfectClear)>);

fn sequel(bags: Bags, seed: u64) -> Option<PerfectClear> {
    PerfectClear::deal(bags, DrillKind::PerfectClearRun, &mut ChaCha8Rng::seed_from_u64(seed))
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

    /// The work of dealing each that may follow. A deal takes a search, so that is for a thread.
    pub fn sequels(&self) -> impl FnOnce() -> Sequels + Send + use<> {
        let (starts, seed) = (self.bags.after_any(MAX_PIECES), self.seed);
        move || Sequels(starts.into_iter().filter_map(|bags| Some((bags.clone(), sequel(bags, seed)?))).collect())
    }

    /// The one after this line, with the pieces that were on view. It is dealt now unless it is `ready`.
    pub fn next(&self, line: &[Placement], ready: Sequels) -> Option<PerfectClear> {
        let bags = self.bags.after(line);
        let dealt = ready.0.into_iter().find_map(|(start, next)| (start == bags).then_some(next));
        dealt.or_else(|| sequel(bags, self.seed))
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
            Some(PerfectClear { exercise: Exercise { start, goal, prompt }, bags: bags.clone(), seed: chance.random() })
        })
    }
}
