//! The search's verdicts on a game, in the rest of the engine's terms.

use std::cmp::Reverse;

use super::search::{Effort, Search};
use super::stack::Stack;
use super::stage::Stages;
use crate::engine::eval::weights::{HOLE, Score};
use crate::engine::movegen::keys::Plan;
use crate::engine::movegen::retro::plans;
use crate::engine::search::Prospect;
use crate::game::retro::{TapRate, level};
use crate::game::{Game, Placement, Spin, Timing};

/// About what a hole costs, in points before the level's multiplier.
const HOLE_POINTS: i32 = 600;

/// What the placements of the shape in play are worth, on the scale where a hole costs [`HOLE`].
#[derive(Clone, Debug)]
pub struct Outlook(Search);

impl Outlook {
    /// `None` unless it is the console game, with its preview.
    pub fn of(game: &Game, taps: TapRate) -> Option<Outlook> {
        let preview = game.next().next().filter(|_| game.rules().timing == Timing::Frames)?;
        let lines = game.tally().lines;
        // Start levels that have come to the same level by now rise alike from here on.
        let start = (0..=game.level()).find(|&start| level(start, lines) == game.level()).unwrap_or(game.level());
        Some(Outlook(Search::new(Stages::new(start, taps), Stack::of(game.matrix()), lines, preview)))
    }

    /// With no search.
    pub fn seen(&self, placement: Placement) -> Score {
        self.score(self.0.worth(placement.piece, None))
    }

    /// Puts the ranking of a general search in this engine's order. What tops out sooner stays last.
    pub fn reorder(&self, ranking: &mut [(Placement, Prospect)]) {
        ranking.sort_by_cached_key(|(first, prospect)| {
            Reverse((prospect.depth, self.0.worth(first.piece, Some(Effort::GLANCE))))
        });
    }

    /// This engine's score and line for a placement, which a general search has found to survive so long.
    pub fn revise(&self, first: Placement, Prospect { depth, .. }: Prospect) -> (Prospect, Vec<Placement>) {
        let score = self.score(self.0.worth(first.piece, Some(Effort::QUICK)));
        let reply = self.0.reply(first.piece).filter(|_| depth > 1).map(|piece| Placement { piece, spin: Spin::None });
        (Prospect { depth, score }, [first].into_iter().chain(reply).collect())
    }

    fn score(&self, points: i32) -> Score {
        (points - self.0.stage().par) / self.0.stage().multiplier * HOLE / HOLE_POINTS
    }
}

/// A plan for each placement of the falling shape, best first, if there is an [`Outlook`]. `misjudge` is added to each
/// one's score in turn.
pub fn ranked_plans(
    game: &Game,
    taps: TapRate,
    effort: Effort,
    mut misjudge: impl FnMut() -> Score,
) -> Option<Vec<Plan>> {
    let Outlook(search) = Outlook::of(game, taps)?;
    let plans = plans(game, taps);
    let biased = |plan: &Plan| (plan.placement.piece, misjudge() * HOLE_POINTS / HOLE * search.stage().multiplier);
    let options: Vec<_> = plans.iter().map(biased).collect();
    Some(search.ranking(&options, effort).into_iter().map(|index| plans[index].clone()).collect())
}
