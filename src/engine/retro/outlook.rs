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

/// About what a hole costs on a low stack, in points before the level's multiplier.
const HOLE_POINTS: i32 = 600;

/// What the placements of the shape in play are worth, on the scale where a hole costs [`HOLE`].
#[derive(Clone, Debug)]
pub struct Outlook {
    search: Search,
    /// The points that a hole stands for.
    hole: i32,
}

/// `None` unless it is the console game, with its preview.
fn search_in(game: &Game, taps: TapRate) -> Option<Search> {
    let preview = game.next().next().filter(|_| game.rules().timing == Timing::Frames)?;
    let lines = game.tally().lines;
    // Start levels that have come to the same level by now rise alike from here on.
    let start = (0..=game.level()).find(|&start| level(start, lines) == game.level()).unwrap_or(game.level());
    Some(Search::new(Stages::new(start, taps), Stack::of(game.matrix()), lines, preview))
}

impl Outlook {
    /// `None` unless it is the console game, with its preview.
    pub fn of(game: &Game) -> Option<Outlook> {
        let search = search_in(game, game.taps())?.for_either_well();
        let (stage, shape) = (search.stage(), game.piece()?.shape);
        let placements = Stack::of(game.matrix()).placements(shape, stage);
        let mut worths: Vec<i32> = placements.into_iter().map(|piece| search.worth(piece, None)).collect();
        worths.sort_unstable();
        let mut hole = HOLE_POINTS * stage.multiplier;
        // Near the top every slip risks the rest of the game, and all but the very best would be blunders. So a loss is
        // measured against what a careless placement costs there, and against what is as good as lost already. The best
        // may be a chance that stands alone, which says nothing of the danger.
        if let [.., second, best] = worths[..] {
            let careless = second - worths[worths.len() / 2];
            hole = hole.max(careless / 2).max((stage.par - best) / 10);
        }
        Some(Outlook { search, hole })
    }

    /// What a difference in score comes to.
    pub fn points(&self, score: Score) -> u32 {
        (i64::from(score.max(0)) * i64::from(self.hole) / i64::from(HOLE)) as u32
    }

    /// With no search.
    pub fn seen(&self, placement: Placement) -> Score {
        self.score(self.search.worth(placement.piece, None))
    }

    /// Puts the ranking of a general search in this engine's order. What tops out sooner stays last.
    pub fn reorder(&self, ranking: &mut [(Placement, Prospect)]) {
        ranking.sort_by_cached_key(|(first, prospect)| {
            Reverse((prospect.depth, self.search.worth(first.piece, Some(Effort::GLANCE))))
        });
    }

    /// This engine's score and line for a placement, which a general search has found to survive so long.
    pub fn revise(&self, first: Placement, Prospect { depth, .. }: Prospect) -> (Prospect, Vec<Placement>) {
        let score = self.score(self.search.worth(first.piece, Some(Effort::QUICK)));
        let reply =
            self.search.reply(first.piece).filter(|_| depth > 1).map(|piece| Placement { piece, spin: Spin::None });
        (Prospect { depth, score }, [first].into_iter().chain(reply).collect())
    }

    fn score(&self, points: i32) -> Score {
        (i64::from(points - self.search.stage().par) * i64::from(HOLE) / i64::from(self.hole)) as Score
    }
}

/// A plan for each placement of the falling shape, best first, if it is the console game. `misjudge` is added to each
/// one's score in turn.
pub fn ranked_plans(
    game: &Game,
    taps: TapRate,
    effort: Effort,
    mut misjudge: impl FnMut() -> Score,
) -> Option<Vec<Plan>> {
    let search = search_in(game, taps)?;
    let plans = plans(game, taps);
    let biased = |plan: &Plan| (plan.placement.piece, misjudge() * HOLE_POINTS / HOLE * search.stage().multiplier);
    let options: Vec<_> = plans.iter().map(biased).collect();
    Some(search.ranking(&options, effort).into_iter().map(|index| plans[index].clone()).collect())
}
