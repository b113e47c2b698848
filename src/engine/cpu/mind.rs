//! How the CPU chooses a placement, and where it does its thinking.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::level::{Judgement, Skill, Technique};
use crate::engine::eval::weights::Aim;
use crate::engine::movegen::keys::Plan;
use crate::engine::movegen::routes;
use crate::engine::retro::{self, Effort};
use crate::engine::search::{Budget, Search, SearchLimits, View, strongest};
use crate::game::retro::TapRate;
use crate::game::{Action, Game, Placement, WELL};

/// What to do in this game, as it will stand when the first key is due.
pub(super) struct Question {
    /// Tells an answer from one that came too late for an earlier question.
    pub number: u64,
    pub game: Game,
    pub aim: Aim,
}

pub(super) struct RankedPlans {
    number: u64,
    /// Best first.
    plans: Vec<Plan>,
}

pub(super) struct Mind {
    skill: Skill,
    chance: ChaCha8Rng,
}

impl Mind {
    pub fn new(skill: Skill, seed: u64) -> Mind {
        Mind { skill, chance: ChaCha8Rng::seed_from_u64(seed) }
    }

    fn answer(&mut self, Question { number, game, aim }: Question) -> RankedPlans {
        let mut plans = self.ranked_on_console(&game).unwrap_or_else(|| self.ranked(&game, aim));
        if self.chance.random_ratio(self.skill.slips, 1000) {
            self.slip(&mut plans);
        }
        RankedPlans { number, plans }
    }

    fn ranked_on_console(&mut self, game: &Game) -> Option<Vec<Plan>> {
        let skill = self.skill;
        let effort = match (skill.judgement, skill.technique) {
            (Judgement::Strongest, _) => Effort::FULL,
            (_, Technique::Spins) => Effort::QUICK,
            _ => Effort::GLANCE,
        };
        let blur = || self.chance.random_range(-skill.blur..=skill.blur);
        let mut plans = retro::ranked_plans(game, TapRate::HELD, effort, blur)?;
        plans.retain(|plan| technique_of(plan) <= skill.technique);
        Some(plans)
    }

    fn ranked(&mut self, game: &Game, aim: Aim) -> Vec<Plan> {
        let skill = self.skill;
        let mut plans = routes::all(game, skill.beat());
        plans.retain(|plan| technique_of(plan) <= skill.technique);
        if game.rules().four_wide {
            // A slip onto a wall would end the game.
            plans.retain(|plan| plan.placement.piece.cells().iter().all(|(x, _)| WELL.contains(x)));
        }

        let allowed = SearchLimits::of(game);
        let hold = allowed.hold && skill.technique >= Technique::Hold;
        let view =
            View::new(game.position(), SearchLimits { preview: skill.preview.min(allowed.preview), hold, ..allowed });
        let aim = match (skill.technique, aim) {
            (Technique::Drops, Aim::Spins | Aim::Quads) => Aim::Low,
            (Technique::Hold | Technique::Tucks, Aim::Spins) => Aim::Quads,
            _ => aim,
        };
        let firsts = plans.iter().map(|plan| plan.placement);
        let ranking = match skill.judgement {
            Judgement::Weights => {
                let blurred = firsts.map(|first| (first, self.chance.random_range(-skill.blur..=skill.blur)));
                let ranking = Search::biased(&view, aim.weights(), blurred).spend(skill.nodes).ranking();
                ranking.into_iter().map(|(first, _)| first).collect()
            }
            Judgement::Strongest => {
                let budget = Budget { nodes: skill.nodes, deadline: None, guessing_nodes: skill.nodes };
                strongest(&view, aim, firsts, &game.left_in_bag(), budget)
            }
        };
        let rank = |plan: &Plan| ranking.iter().position(|&first| first == plan.placement);
        plans.sort_by_cached_key(|plan| rank(plan).unwrap_or(usize::MAX));
        plans
    }

    /// One tap too many or too few: puts first the plan that lands a column from the best.
    fn slip(&mut self, plans: &mut [Plan]) {
        let Some(&Plan { placement: Placement { piece: meant, .. }, .. }) = plans.first() else { return };
        let x = meant.x + if self.chance.random() { 1 } else { -1 };
        let is_beside = |plan: &Plan| {
            let piece = plan.placement.piece;
            let is_dropped = technique_of(plan) < Technique::Tucks;
            is_dropped && (piece.shape, piece.orientation, piece.x) == (meant.shape, meant.orientation, x)
        };
        if let Some(index) = plans.iter().position(is_beside) {
            plans[..=index].rotate_right(1);
        }
    }
}

/// The last key is only the drop, whichever kind the rules have.
fn technique_of(plan: &Plan) -> Technique {
    let uses = |action| plan.keys.iter().rev().skip(1).any(|key| key.action() == action);
    if uses(Action::SoftDrop) {
        return Technique::Tucks;
    }
    if uses(Action::Hold) { Technique::Hold } else { Technique::Drops }
}

/// A mind at work.
pub(super) enum Thinker {
    /// It answers as it is asked.
    InCall { mind: Box<Mind>, answer: Option<RankedPlans> },
    /// Its thread sleeps until there is a question, and ends when no more can come.
    OnThread { questions: Sender<Question>, answers: Receiver<RankedPlans> },
}

impl Thinker {
    pub fn in_call(mind: Mind) -> Thinker {
        Thinker::InCall { mind: Box::new(mind), answer: None }
    }

    pub fn on_thread(mut mind: Mind) -> Thinker {
        let ((questions, inbox), (outbox, answers)) = (mpsc::channel(), mpsc::channel());
        thread::spawn(move || {
            while let Ok(question) = inbox.recv() {
                let latest = inbox.try_iter().last().unwrap_or(question);
                let _ = outbox.send(mind.answer(latest));
            }
        });
        Thinker::OnThread { questions, answers }
    }

    pub fn ask(&mut self, question: Question) {
        match self {
            Thinker::InCall { mind, answer } => *answer = Some(mind.answer(question)),
            Thinker::OnThread { questions, .. } => drop(questions.send(question)),
        }
    }

    /// The plans for the question with this number, if they are ready.
    pub fn plans(&mut self, number: u64) -> Option<Vec<Plan>> {
        let answer = match self {
            Thinker::InCall { answer, .. } => answer.take(),
            Thinker::OnThread { answers, .. } => answers.try_iter().last(),
        };
        answer.filter(|answer| answer.number == number).map(|answer| answer.plans)
    }
}
