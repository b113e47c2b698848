//! Grading one decision: what to advise, what was lost, and why.

use std::cell::OnceCell;

use super::advice::advice;
use super::choice::{Choice, Survey};
use super::decision::Decision;
use super::diagnosis::diagnose;
use super::fault::{Fault, Finding, MovePair};
use super::grade::{self, MoveGrade};
use super::graded::{Alternative, GradedMove};
use super::harms::suits_queue_less;
use super::loss;
use super::praise::{Praise, praise};
use super::slip::Slip;
use super::stake::Stake;
use crate::engine::eval::features::{Counts, Feature};
use crate::engine::eval::weights::{Aim, Score};
use crate::engine::movegen::routes::identity;

/// Before a placement is called a mistake where spins count, it gets a longer search, since the point of a set-up is
/// often one line among thousands.
const APPEAL_NODES: u64 = 30_000;

/// Whom the advice is for. The grade is the same for both.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SkillLevel {
    /// Gets the easiest of the good placements.
    Novice,
    Skilled,
}

/// A decision with its choices searched.
pub(super) struct Grader<'a> {
    survey: Survey<'a>,
    /// The one that the others are measured against comes first.
    choices: Vec<Choice>,
    /// The start of a perfect clear in sight, where those count.
    perfect: Option<Choice>,
    played: Choice,
    /// More choices, which are searched only when a reason has to be checked against them.
    runners_up: OnceCell<Vec<Choice>>,
}

/// What is said of the played placement.
struct Judgement<'a> {
    loss: Score,
    best: &'a Choice,
    /// Given for an inaccuracy or worse.
    finding: Option<Finding>,
    slip: Option<Slip>,
}

impl Grader<'_> {
    pub fn new(decision: &Decision, aim: Aim) -> Grader<'_> {
        let survey = Survey::new(decision, aim);
        let mut choices = survey.shortlist();
        let listed = choices.iter().find(|choice| choice.is(decision.played)).cloned();
        let mut played = listed.unwrap_or_else(|| survey.choice(decision.played));
        if choices.is_empty() {
            choices.push(played.clone());
        }
        let is_roof = aim == Aim::Spins && decision.circumstances.is_roof && survey.makes_hole(&played);
        played.is_roof = is_roof;
        if aim == Aim::Spins && loss::loss(&survey, &played, &choices[0]) > MoveGrade::Inaccuracy.limit() {
            played = Choice { is_roof, ..survey.choice_with(decision.played, APPEAL_NODES) };
        }
        let mut perfect = survey.perfect_clear(|first| decision.plan_for(first).is_some() || played.is(first));
        if perfect.is_some() {
            for choice in choices.iter_mut().chain([&mut played]) {
                let start = identity(choice.placement);
                if let Some(on_the_way) = survey.perfect_clear(|first| first == start) {
                    choice.playout = on_the_way.playout;
                }
            }
        }
        if aim != Aim::Spins || matches!(survey.stake, Some(Stake::Finish | Stake::Kill(_))) {
            perfect = None;
        }
        Grader { survey, choices, perfect, played, runners_up: OnceCell::new() }
    }

    fn loss(&self, choice: &Choice) -> Score {
        if let Some(loss) = loss::at_stake(&self.survey, choice, &self.choices[0]) {
            return loss;
        }
        if choice.perfect_clear().is_some() {
            return 0;
        }
        loss::loss(&self.survey, choice, &self.choices[0]).max(self.loss_of_perfect_clear())
    }

    fn loss_of_perfect_clear(&self) -> Score {
        self.perfect.as_ref().and_then(Choice::perfect_clear).map_or(0, loss::of_missed_perfect_clear)
    }

    fn advised(&self, loss: Score, skill: SkillLevel) -> &Choice {
        if MoveGrade::of(loss) == MoveGrade::Best {
            return &self.played;
        }
        let missed = self.loss_of_perfect_clear();
        if let Some(perfect) = &self.perfect
            && (missed > MoveGrade::Good.limit() || missed == loss)
        {
            return perfect;
        }
        let best = &self.choices[0];
        if skill == SkillLevel::Skilled {
            return best;
        }
        let is_as_good = |choice: &&Choice| {
            choice.covers <= best.covers
                && self.loss(choice) <= MoveGrade::Good.limit().min(loss / 4)
                && !choice.is(self.played.placement)
        };
        let easiest = self.choices.iter().filter(is_as_good).min_by_key(|choice| self.survey.effort(choice));
        easiest.unwrap_or(best)
    }

    /// The other placements that are known to pass.
    fn sound(&self) -> Vec<&Choice> {
        let is_listed = |placement| self.choices.iter().chain([&self.played]).any(|choice| choice.is(placement));
        let runners_up = self.runners_up.get_or_init(|| self.survey.runners_up(is_listed));
        let others = self.choices.iter().chain(runners_up).filter(|choice| !choice.is(self.played.placement));
        others.filter(|choice| MoveGrade::of(self.loss(choice)).passes()).collect()
    }

    fn judgement(&self, skill: SkillLevel) -> Judgement<'_> {
        let loss = self.loss(&self.played);
        if MoveGrade::of(loss).passes() {
            return self.passing(loss, skill);
        }
        let sound = self.sound();
        let Some(plain) = self.beside(self.advised(loss, SkillLevel::Skilled), loss, &sound) else {
            return self.unexplained(loss, &sound, skill);
        };
        let slipped = sound.iter().find_map(|&meant| {
            let slip = Slip::of(self.survey.decision, &self.played, meant, MoveGrade::of(loss))?;
            Some(Judgement { slip: Some(slip), ..self.beside(meant, loss, &sound)? })
        });
        slipped.or_else(|| self.beside(self.advised(loss, skill), loss, &sound)).unwrap_or(plain)
    }

    fn passing(&self, loss: Score, skill: SkillLevel) -> Judgement<'_> {
        Judgement { loss, best: self.advised(loss, skill), finding: None, slip: None }
    }

    /// With `best` as the advice, if a fault shows beside it that none of the `sound` placements has.
    fn beside<'a>(&self, best: &'a Choice, loss: Score, sound: &[&Choice]) -> Option<Judgement<'a>> {
        let finding = diagnose(&MovePair { survey: &self.survey, ours: &self.played, best }, sound)?;
        Some(Judgement { loss, best, finding: Some(finding), slip: None })
    }

    /// For a loss of which no fault shows beside the strongest placement.
    fn unexplained<'a>(&'a self, loss: Score, sound: &[&'a Choice], skill: SkillLevel) -> Judgement<'a> {
        let (survey, ours, strongest) = (&self.survey, &self.played, self.advised(loss, SkillLevel::Skilled));
        // On the console any loss is so many points, so none is forgiven.
        let is_forgivable = survey.decision.outlook.is_none();
        let is_small = is_forgivable && MoveGrade::of(loss) == MoveGrade::Inaccuracy;
        let is_harmless = is_forgivable && !survey.makes_hole(ours);
        // A small loss that nobody can see is a matter of style, and so is the order of two placements.
        if is_small || is_harmless && survey.decision.circumstances.is_placed_soon(strongest.placement.piece) {
            return self.passing(MoveGrade::Good.limit(), skill);
        }
        let loss = if is_harmless { loss.min(MoveGrade::Inaccuracy.limit()) } else { loss };
        let mut as_tidy = sound.iter().filter(|other| other.covers <= ours.covers);
        if let Some(shown) = as_tidy.find_map(|&other| self.beside(other, loss, sound)) {
            return shown;
        }
        // Advice that cleared more lines would make that look like the reason.
        let lines = |choice: &Choice| choice.step().outcome.lines;
        let is_alike = |other: &&Choice| lines(other) <= lines(ours) && other.covers <= strongest.covers;
        let best = [strongest].into_iter().chain(sound.iter().copied()).find(is_alike).unwrap_or(strongest);
        Judgement { loss, best, finding: Some(suits_queue_less(&MovePair { survey, ours, best })), slip: None }
    }

    pub fn grade(&self, skill: SkillLevel) -> GradedMove {
        self.graded(self.judgement(skill))
    }

    /// The verdict on a placement that is known to be right.
    pub fn accept(&self) -> GradedMove {
        self.graded(Judgement { loss: 0, best: &self.played, finding: None, slip: None })
    }

    fn graded(&self, Judgement { loss, best, finding, slip }: Judgement) -> GradedMove {
        let (survey, decision, ours) = (&self.survey, self.survey.decision, &self.played);
        let grade = MoveGrade::of(loss);
        let plan = decision.plan_for(best.placement);
        // The search names a placement by one of its twins, and the keys may make the other.
        let placement =
            if grade == MoveGrade::Best { decision.played } else { plan.map_or(best.placement, |plan| plan.placement) };
        let mut line = best.playout.line();
        line[0] = placement;
        let mut graded = GradedMove {
            time: decision.time,
            position: decision.position.clone(),
            played: decision.played,
            best: placement,
            accuracy: grade::accuracy(loss),
            grade,
            loss,
            console: super::console::verdict(survey, ours, best),
            book: None,
            line,
            hold_first: decision.needs_hold(placement),
            keys: plan.map_or(Vec::new(), |plan| plan.keys.clone()),
            alternatives: self.alternatives(best),
            reason: None,
            why: None,
            advice: None,
            slip,
            is_roof: ours.is_roof,
            played_marks: Vec::new(),
            best_marks: Vec::new(),
            highlight: None,
            praise: None,
            health: if ours.prospect.depth == 0 { 0.0 } else { health(&ours.counts) },
            health_before: health(&survey.counts),
            contest: decision.circumstances.contest.clone(),
        };
        let shape = decision.played.piece.shape;
        if let Some(finding) = finding {
            let pair = MovePair { survey, ours, best };
            let reason = finding.kind.reason();
            (graded.reason, graded.why) = (Some(reason), Some(Fault { shape, kind: finding.kind }));
            graded.advice = Some(advice(&pair, reason));
            (graded.played_marks, graded.best_marks) = (finding.played_marks, finding.best_marks);
            return graded;
        }
        let rivals = if best.is(ours.placement) { &graded.alternatives[..] } else { &[] };
        if let Some((kind, marks)) = praise(survey, ours, rivals) {
            (graded.highlight, graded.praise) = (Some(kind.highlight()), Some(Praise { shape, kind }));
            graded.played_marks = marks;
        }
        graded
    }

    fn alternatives(&self, best: &Choice) -> Vec<Alternative> {
        let is_other =
            |choice: &&Choice| [best, &self.played].iter().all(|shown| shown.placement.piece != choice.placement.piece);
        let mut others: Vec<&Choice> = self.choices.iter().filter(is_other).collect();
        // Beside a hole, a cover that only a machine would mend would look like the same fault.
        let is_confusing =
            |choice: &Choice| self.survey.makes_hole(&self.played) && self.survey.makes_worse_hole(choice, best);
        others.sort_by_cached_key(|choice| (is_confusing(choice), self.loss(choice) + self.survey.effort(choice)));
        let alternative = |choice: &Choice| Alternative {
            placement: choice.placement,
            hold_first: self.survey.decision.needs_hold(choice.placement),
            loss: self.loss(choice),
        };
        let mut alternatives: Vec<Alternative> = others.into_iter().take(2).map(alternative).collect();
        alternatives.sort_by_key(|alternative| alternative.loss);
        alternatives
    }
}

/// Height, a rough surface and holes each take something off. A little of the first two is normal.
fn health(counts: &Counts) -> f32 {
    let height = 4 * (counts[Feature::Height] - 7).max(0);
    let roughness = (counts[Feature::Bumps] - 10).max(0) + 2 * counts[Feature::Pits];
    let holes = 4 * counts[Feature::RowsWithHoles] + counts[Feature::Holes];
    (100 - height - roughness - holes).max(1) as f32
}
