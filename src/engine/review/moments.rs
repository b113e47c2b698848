//! Which placements of a game are worth a player's time.

use strum::VariantArray;

use super::grade::MoveGrade;
use super::graded::RUINED;
use super::reason::{Highlight, Reason};
use super::report::{Brief, Report};
use super::story::Downfall;
use crate::game::Millis;

const MOST_ON_RUINS: usize = 2;
const MOST_OF_A_KIND: usize = 3;
/// From this health up a stack is sound.
const SOUND: f32 = 70.0;
/// A solo game turns within so many placements of its last sound stack.
const BRINK: usize = 4;
/// How many placements show what a fault did to a round, and the fall in the chance to win that turns one.
const AFTERMATH: usize = 10;
const DECLINE: f32 = 0.12;
/// With less of a chance than this, a round has turned already.
const OPEN: f32 = 0.3;
/// From an attack to its arrival.
const LONGEST_FLIGHT: Millis = 1000;

fn heaviest<'a>(
    faults: impl DoubleEndedIterator<Item = (usize, &'a Brief)>,
    weight: impl Fn(usize, &Brief) -> f32,
) -> Option<usize> {
    let weighed = faults.rev().map(|(index, graded)| (index, weight(index, graded)));
    weighed.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
}

impl Report {
    fn mistakes(&self) -> impl DoubleEndedIterator<Item = (usize, &Brief)> {
        self.faults().filter(|(_, graded)| graded.grade >= MoveGrade::Mistake && !graded.is_debatable)
    }

    /// The mistake from which the game never recovered. One that ended well has none.
    pub fn turning_point(&self) -> Option<usize> {
        let last = self.placements.last().filter(|_| !self.has_succeeded)?;
        if last.win_chance.is_some() {
            self.turn_of_round()
        } else {
            self.turn_of_stack().filter(|_| last.health < RUINED)
        }
    }

    /// The turning point of a round, and its reason.
    pub fn decisive_fault(&self) -> Option<(usize, Reason)> {
        self.story()?;
        let index = self.turning_point()?;
        Some((index, self.placements[index].reason?))
    }

    /// The placement that faced most of the spike to which the side lost, or sent most of the one with which it won.
    pub fn spike(&self) -> Option<usize> {
        let Downfall::Spike { began, .. } = self.story()?.downfall else { return None };
        let began = if self.has_succeeded { began - LONGEST_FLIGHT } else { began };
        let first = self.placements.iter().rposition(|graded| graded.time <= began).unwrap_or(0);
        let rows = |_, graded: &Brief| if self.has_succeeded { graded.attack } else { graded.pending } as f32;
        heaviest(self.placements.iter().enumerate().skip(first), rows)
    }

    /// That of a side that lost to it.
    pub fn fatal_spike(&self) -> Option<usize> {
        self.spike().filter(|_| !self.has_succeeded)
    }

    /// The worst mistake near the last sound stack, or else the first after it.
    fn turn_of_stack(&self) -> Option<usize> {
        let brink = self.placements.iter().rposition(|graded| graded.health_before >= SOUND)?;
        let near = self.mistakes().filter(|&(index, _)| index <= brink && brink - index <= BRINK);
        let harm = |_, graded: &Brief| graded.weight * (graded.health_before - graded.health).max(1.0);
        heaviest(near, harm).or_else(|| self.mistakes().map(|(index, _)| index).find(|&index| index > brink))
    }

    /// The mistake after which the chance to win fell furthest, and for good.
    fn turn_of_round(&self) -> Option<usize> {
        let chance = |graded: &Brief| graded.win_chance.unwrap_or(0.0);
        let fall = |index: usize| {
            let rest = &self.placements[index..];
            chance(&rest[0]) - rest.iter().map(chance).sum::<f32>() / rest.len() as f32
        };
        let turns = |&(index, graded): &(usize, &Brief)| {
            let never_recovers =
                self.placements.iter().skip(index + AFTERMATH).all(|later| chance(later) <= chance(graded));
            let is_last = index + 1 == self.placements.len();
            chance(graded) >= OPEN && never_recovers && (is_last || fall(index) >= DECLINE)
        };
        // An outplayed side's chance falls all the time, so a plain mistake explains nothing.
        let is_outplayed = self.story()?.edge.is_some();
        let explains = |&(_, graded): &(usize, &Brief)| {
            let is_of_match =
                matches!(graded.reason, Some(Reason::TakesGarbage | Reason::MissesKill | Reason::SkipsDigging));
            graded.grade == MoveGrade::Blunder || is_of_match || !is_outplayed
        };
        heaviest(self.mistakes().filter(turns).filter(explains), |index, graded| {
            graded.weight * fall(index).max(DECLINE)
        })
    }

    /// The indices of up to `count` placements to walk through: the turning point or else the worst mistake, and then
    /// in the order of the game the blunders, the costliest other faults of several kinds, a fine move or two, the
    /// spike that ended it, and four lines that were out of reach.
    pub fn moments(&self, count: usize) -> Vec<usize> {
        let first = self.turning_point().or_else(|| heaviest(self.mistakes(), |_, graded| graded.weight));
        let out_of_reach = self.placements.iter().position(|graded| graded.lacked_taps);
        let mut others = self.finest((count / 4).min(2));
        others.splice(..0, self.spike().or(out_of_reach));
        others.truncate(count / 2);
        let is_blunder = |graded: &Brief| graded.grade == MoveGrade::Blunder;
        let mut moments: Vec<usize> = first.into_iter().take(count).collect();
        let blunders: Vec<usize> = self
            .faults()
            .filter(|&(index, graded)| is_blunder(graded) && Some(index) != first)
            .map(|(index, _)| index)
            .collect();
        // More than this would be the same lesson over and over.
        if blunders.len() < count / 2 {
            moments.extend(blunders);
        }
        self.add_faults(&mut moments, count - others.len(), is_blunder);
        self.add_faults(&mut moments, count - others.len(), |graded| !graded.is_debatable);
        // With no story to tell, the summary names a fault if there is any.
        self.add_faults(&mut moments, count.min(1), |_| self.story().is_none());
        moments.extend(others);
        moments.sort_by_key(|&index| (Some(index) != first, index));
        moments.dedup();
        moments
    }

    /// For a beginner: up to `count` faults that are plain to see and to put right, the costliest kinds first.
    pub fn lessons(&self, count: usize) -> Vec<usize> {
        let is_plain = |graded: &Brief| {
            let is_vague = |reason: Reason| {
                matches!(reason, Reason::SuitsQueueLess | Reason::TopsOut | Reason::MissesPerfectClear)
            };
            graded.has_easy_advice && graded.reason.is_some_and(|reason| !is_vague(reason) && !reason.is_advanced())
        };
        let mut lessons: Vec<usize> = Vec::new();
        for _ in 0..count {
            let taught: Vec<_> = lessons.iter().map(|&index| self.reason(index)).collect();
            let is_new = |graded: &Brief| is_plain(graded) && !graded.is_on_ruins && !taught.contains(&graded.reason);
            lessons.extend(self.next_fault(&lessons, is_new));
        }
        self.add_faults(&mut lessons, count, is_plain);
        lessons
    }

    fn add_faults(&self, chosen: &mut Vec<usize>, count: usize, is_wanted: impl Fn(&Brief) -> bool) {
        while chosen.len() < count
            && let Some(next) = self.next_fault(chosen, &is_wanted)
        {
            chosen.push(next);
        }
    }

    /// The fault that adds most to those already chosen.
    fn next_fault(&self, chosen: &[usize], is_wanted: impl Fn(&Brief) -> bool) -> Option<usize> {
        let on_ruins = chosen.iter().filter(|&&index| self.placements[index].is_on_ruins).count();
        let alike = |graded: &Brief| chosen.iter().filter(|&&other| self.reason(other) == graded.reason).count();
        let adds_something = |&(index, graded): &(usize, &Brief)| {
            // A chance that is missed twice running is one lesson.
            let is_repeat = chosen.iter().any(|&other| {
                let (gap, earlier) = (other.abs_diff(index), &self.placements[other]);
                gap <= 2 && earlier.reason == graded.reason || gap <= 5 && earlier.best == graded.best
            });
            let is_enough = alike(graded) >= MOST_OF_A_KIND || graded.is_on_ruins && on_ruins >= MOST_ON_RUINS;
            is_wanted(graded) && !is_repeat && !is_enough
        };
        heaviest(self.faults().filter(adds_something), |_, graded| graded.weight / (1 + alike(graded)) as f32)
    }

    /// The first of each of the finest highlights.
    fn finest(&self, count: usize) -> Vec<usize> {
        let first = |&highlight| self.placements.iter().position(|graded| graded.highlight == Some(highlight));
        let is_told = |&&highlight: &&Highlight| highlight != Highlight::SetUp || !self.is_beginner();
        Highlight::VARIANTS.iter().rev().filter(is_told).filter_map(first).take(count).collect()
    }
}
