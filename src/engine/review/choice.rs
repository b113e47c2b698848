//! The few placements that deserve a closer look, each searched by itself so that they can be compared.

use std::cmp::Reverse;

use super::decision::Decision;
use super::playout::{Playout, PlayoutStep};
use super::stake::Stake;
use super::surface;
use crate::engine::board::Board;
use crate::engine::eval::features::{self, Counts, Feature};
use crate::engine::eval::surface::count_state;
use crate::engine::eval::weights::{Aim, HOLE, Score};
use crate::engine::movegen::routes::identity;
use crate::engine::search::{Prospect, Search, View};
use crate::engine::solver::{self, HoldState, Sight};
use crate::engine::state::SearchState;
use crate::game::{Placement, Shape, Spin};

/// For the search among all placements, and for each of those that are then compared.
const SURVEY_NODES: u64 = 15_000;
const CHOICE_NODES: u64 = 9_000;
/// How many of the survey's best are compared, and how many are compared at least.
const STRONGEST: usize = 3;
const COMPARED: usize = 5;
/// How many more are searched before a reason is given.
const RUNNERS_UP: usize = 4;

/// A search among these first placements, which takes about as long as so many nodes usually do.
fn search(view: &View, aim: Aim, firsts: impl IntoIterator<Item = Placement>, nodes: u64) -> Search {
    let evaluator = view.evaluator(aim);
    // A four-wide well has few placements in each state, and a learned value or digging takes as long as all the rest.
    let cost = if aim == Aim::Combo { 8 } else { 1 + u64::from(evaluator.value.is_some() || aim == Aim::Dig) };
    Search::new(view, evaluator, firsts).spend(nodes / cost)
}

/// One placement and what follows from it.
#[derive(Clone)]
pub(super) struct Choice {
    pub placement: Placement,
    pub prospect: Prospect,
    /// The line that the prospect stands for.
    pub playout: Playout,
    /// The features as they are at once, with no search, and their score.
    pub counts: Counts,
    pub seen: Score,
    /// How many open cells it leaves covered.
    pub covers: usize,
    /// Whether the player went on to make a T-spin of that cover.
    pub is_roof: bool,
    /// Whether it meets the survey's stake, if there is one.
    pub meets_stake: bool,
}

impl Choice {
    pub fn step(&self) -> &PlayoutStep {
        self.playout.first()
    }

    pub fn is(&self, placement: Placement) -> bool {
        identity(self.placement) == identity(placement)
    }

    /// How many pieces its line takes to a perfect clear.
    pub fn perfect_clear(&self) -> Option<usize> {
        self.playout.find(|step| step.outcome.perfect_clear).map(|(index, _)| index + 1)
    }
}

/// A decision, after a search among all its placements. Nothing in it depends on what was played.
pub(super) struct Survey<'a> {
    pub decision: &'a Decision,
    pub aim: Aim,
    pub board: Board,
    /// The features before any placement.
    pub counts: Counts,
    pub stake: Option<Stake>,
    view: View,
    search: Search,
}

impl Survey<'_> {
    pub fn new(decision: &Decision, aim: Aim) -> Survey<'_> {
        let view = View::new(&decision.position, decision.limits);
        let mut options: Vec<Placement> = decision.options.iter().map(|plan| identity(plan.placement)).collect();
        // The order in which keys find them depends on gravity, and would break ties.
        options.sort_by_key(|option| (option.piece.shape as u8, option.piece.sorted_cells(), option.spin));
        let search = search(&view, aim, options, SURVEY_NODES);
        let mut counts = Counts::default();
        let stack = SearchState { board: decision.limits.mobility.stack_of(&view.state.board), ..view.state };
        count_state(&stack, view.spins(aim.weights(), 0), &mut counts);
        Survey { decision, aim, board: view.state.board, counts, stake: Stake::of(decision), view, search }
    }

    /// The strongest placements, and the best of those that a person would think of first. The one to advise leads.
    pub fn shortlist(&self) -> Vec<Choice> {
        let mut ranking: Vec<Placement> = Vec::new();
        let mut found = self.search.ranking();
        if let Some(outlook) = &self.decision.outlook {
            outlook.reorder(&mut found);
        }
        for (placement, _) in found {
            if ranking.iter().all(|other| other.piece != placement.piece) {
                ranking.push(placement);
            }
        }
        ranking.sort_by_cached_key(|&option| !self.meets_stake(option));
        let covers = |placement| self.playout(&[placement]).first().covered().len();
        let mut plain: Vec<(usize, Placement)> = ranking.iter().map(|&option| (covers(option), option)).collect();
        plain.retain(|&(_, option)| !self.view.after(option).1.fatal);
        let fewest = plain.iter().map(|&(covers, _)| covers).min().unwrap_or(0);
        plain.retain(|&(covers, _)| covers == fewest);
        let strongest_plain = plain.first().copied();
        plain.sort_by_cached_key(|&(_, option)| Reverse(self.sight(option).1));
        let natural = strongest_plain.into_iter().chain(plain.into_iter().take(2)).map(|(_, option)| option);

        let mut listed: Vec<Placement> = Vec::new();
        let wanted: Vec<Placement> = ranking.iter().copied().take(STRONGEST).chain(natural).collect();
        for (index, &option) in wanted.iter().chain(&ranking).enumerate() {
            if (index < wanted.len() || listed.len() < COMPARED) && !listed.contains(&option) {
                listed.push(option);
            }
        }
        let mut choices: Vec<Choice> = listed.into_iter().map(|option| self.choice(option)).collect();
        choices.sort_by_cached_key(|choice| {
            // Where spins count, a search finds many a cover that a twist or a skim mends, and few people would.
            let is_mended = choice.playout.mend().is_some_and(|(_, step)| self.aim != Aim::Spins || step.is_t_spin());
            // The console's engine knows what a hole costs to burn, however far off that is.
            let is_explained = choice.covers <= fewest || is_mended || self.decision.outlook.is_some();
            // Nobody is blamed for the size of a prize that is several pieces off: the solver speaks for those.
            let is_ordinary = self.aim != Aim::Spins || choice.perfect_clear().is_none();
            let worth = (2 * choice.prospect.score + choice.seen) / 3 - self.effort(choice);
            Reverse((choice.meets_stake, choice.prospect.depth, is_explained, is_ordinary, worth))
        });
        choices
    }

    /// The few that look best at once, among those that aren't listed.
    pub fn runners_up(&self, is_listed: impl Fn(Placement) -> bool) -> Vec<Choice> {
        let mut others: Vec<Placement> = self.search.ranking().into_iter().map(|(placement, _)| placement).collect();
        others.retain(|&placement| !is_listed(placement));
        others.sort_by_cached_key(|&placement| Reverse(self.sight(placement).1));
        others.into_iter().take(RUNNERS_UP).map(|placement| self.choice(placement)).collect()
    }

    /// Whether T-spins that are still to be built mean something to this player.
    pub fn names_spins(&self) -> bool {
        self.aim == Aim::Spins && !self.decision.circumstances.is_new_to_spins
    }

    fn meets_stake(&self, placement: Placement) -> bool {
        self.stake.is_some_and(|stake| stake.is_met(self.decision, placement))
    }

    pub fn choice(&self, placement: Placement) -> Choice {
        self.choice_with(placement, CHOICE_NODES)
    }

    pub fn choice_with(&self, placement: Placement, nodes: u64) -> Choice {
        let placement = identity(placement);
        let alone = search(&self.view, self.aim, [placement], nodes);
        let prospect_in = |search: &Search| {
            let found = search.ranking().into_iter().find(|&(first, _)| first == placement);
            found.map_or(Prospect::default(), |(_, prospect)| prospect)
        };
        let search = if prospect_in(&self.search) > prospect_in(&alone) { &self.search } else { &alone };
        let (prospect, line) = match &self.decision.outlook {
            Some(outlook) => outlook.revise(placement, prospect_in(search)),
            None => (prospect_in(search), search.line(placement)),
        };
        let playout = self.playout(&line);
        let (counts, seen) = self.sight(placement);
        // A combo goes on from cells that hang over others.
        let is_combo = self.aim == Aim::Combo && playout.first().outcome.lines > 0;
        let covers = if is_combo { 0 } else { playout.first().covered().len() };
        Choice {
            placement,
            prospect,
            playout,
            counts,
            seen,
            covers,
            is_roof: false,
            meets_stake: self.meets_stake(placement),
        }
    }

    /// The start of the shortest perfect clear in sight, among the first placements that are allowed.
    pub fn perfect_clear(&self, is_allowed: impl Fn(Placement) -> bool) -> Option<Choice> {
        let limits = self.decision.limits;
        if !limits.mobility.is_unhurried() {
            return None;
        }
        let hold = if limits.hold { HoldState::Free } else { HoldState::Absent };
        let sight = Sight { preview: limits.preview, hold, turns: limits.turns };
        let line = solver::in_sight_starting(&self.decision.position, sight, is_allowed)?;
        Some(Choice { playout: self.playout(&line), ..self.choice_with(line[0], 0) })
    }

    /// The T-spin that would clear most lines on a board, and how many.
    pub fn slot(&self, board: &Board) -> Option<(Placement, u32)> {
        surface::slot(board, self.decision.limits.mobility)
    }

    /// It ends at the goal. Where spins earn nothing, none is spoken of.
    fn playout(&self, line: &[Placement]) -> Playout {
        let mut playout = Playout::of(&self.decision.position, line);
        if let Some(last) = playout.finish(self.decision.goal) {
            playout.steps.truncate(last + 1);
        }
        if self.aim != Aim::Spins {
            playout.steps.iter_mut().for_each(|step| step.outcome.spin = Spin::None);
        }
        playout
    }

    fn sight(&self, placement: Placement) -> (Counts, Score) {
        let (weights, (state, effect)) = (self.aim.weights(), self.view.after(placement));
        let mut counts = Counts::default();
        features::count_effect(&effect, 0, &mut counts);
        let stack = SearchState { board: self.decision.limits.mobility.stack_of(&state.board), ..state };
        count_state(&stack, self.view.spins(weights, 0), &mut counts);
        let outlook = self.decision.outlook.as_ref();
        let seen = outlook.map_or_else(|| weights.score(&counts), |outlook| outlook.seen(placement));
        (counts, seen)
    }

    pub fn makes_worse_hole(&self, ours: &Choice, best: &Choice) -> bool {
        let sealed = |counts: &Counts| counts[Feature::Holes] - counts[Feature::Overhangs];
        // No tuck can fill a hole that is shut in on both sides, and with no hold a tuck is the usual cure.
        let seals_more =
            self.decision.console.is_some() && sealed(&ours.counts) > sealed(&best.counts).max(sealed(&self.counts));
        self.makes_hole(ours) && (!self.makes_hole(best) || ours.covers > best.covers || seals_more)
    }

    /// Whether it covers a cell that no T-spin is ready to open.
    pub fn makes_hole(&self, choice: &Choice) -> bool {
        let is_slot = self.aim == Aim::Spins && choice.counts[Feature::Holes] <= self.counts[Feature::Holes];
        choice.covers > 0 && !is_slot && !choice.is_roof
    }

    /// How much better than a plain drop a placement must be before a person is told to find it.
    pub fn effort(&self, choice: &Choice) -> Score {
        let step = choice.step();
        let is_t_spin = self.aim == Aim::Spins && step.outcome.spin != Spin::None;
        let mut effort = 0;
        if self.makes_hole(choice) {
            effort += HOLE * 2 / 5 + HOLE / 5 * choice.covers as Score;
        }
        if step.is_tuck() && !is_t_spin {
            effort += if step.is_twist() { HOLE / 2 } else { HOLE / 10 };
        }
        if self.decision.needs_hold(choice.placement) {
            effort += HOLE / 50;
        }
        // A race leaves no time for either.
        if self.aim.is_race() { effort * 3 / 2 } else { effort }
    }

    /// The shapes that can be played after this one, soonest first.
    pub fn shapes_after(&self, choice: &Choice) -> Vec<Shape> {
        let mut position = self.decision.position.clone();
        let seen = self.decision.limits.preview + 1;
        let length = position.queue().len();
        position.place(choice.placement);
        position.queue().take(seen.saturating_sub(length - position.queue().len())).collect()
    }
}
