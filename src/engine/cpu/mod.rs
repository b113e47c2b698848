//! The CPU player. It presses keys on an ordinary game, so its rounds are replays like any other.
//!
//! ```text
//! spawn ── reaction ──▶ key ─ beat ─ key ─ beat ─ key ── waits out its period ──▶ hard drop
//!       └─ thinking ─┘
//! ```

mod level;
mod mind;

use std::collections::VecDeque;

pub use level::{CpuLevel, CpuSetup};

use self::level::Skill;
use self::mind::{Mind, Question, Thinker};
use crate::engine::eval::weights::Aim;
use crate::engine::movegen::keys::{HANDLING, Keystroke, Plan};
use crate::engine::movegen::retro;
use crate::engine::movegen::routes;
use crate::game::retro::TapRate;
use crate::game::{Action, Command, Event, Game, Handling, Millis, Side, Timing, micros_per_row};
use crate::history::Timeline;

pub struct Cpu {
    skill: Skill,
    thinker: Thinker,
    /// How many questions the thinker has been asked.
    asked: u64,
    job: Option<PieceWork>,
    /// A key that is down, and when it comes up.
    held: Option<(Action, Millis)>,
}

/// The work on one shape.
struct PieceWork {
    /// The locks before it.
    pieces: u32,
    began: Millis,
    next_key: Millis,
    /// `None` while the thinker is at work.
    plan: Option<Plan>,
    /// What takes the plan's place on the console: the commands that are still to come.
    script: Option<VecDeque<(Millis, Command)>>,
}

/// The next thing for the CPU to do.
enum NextAction {
    Apply(Command),
    WaitUntil(Millis),
}

impl Cpu {
    /// A CPU that thinks on a thread of its own.
    pub fn new(setup: impl Into<CpuSetup>, seed: u64) -> Cpu {
        Cpu::with(setup.into().skill(), seed, Thinker::on_thread)
    }

    /// A CPU that thinks within [`Cpu::advance`], so that the same calls always give the same game.
    pub fn simulated(setup: impl Into<CpuSetup>, seed: u64) -> Cpu {
        Cpu::with(setup.into().skill(), seed, Thinker::in_call)
    }

    fn with(skill: Skill, seed: u64, thinker: fn(Mind) -> Thinker) -> Cpu {
        Cpu { skill, thinker: thinker(Mind::new(skill, seed)), asked: 0, job: None, held: None }
    }

    /// What its game is to be set up with.
    pub fn handling() -> Handling {
        HANDLING
    }

    /// When it next presses or releases a key. That is in the past while its thinker is late.
    pub fn next_key(&self) -> Option<Millis> {
        self.held.map(|(_, until)| until).or(self.job.as_ref().map(|job| job.next_key))
    }

    /// Advances the timeline to `to`, pressing a side's keys on the way, each at its own millisecond.
    pub fn advance(&mut self, timeline: &mut Timeline, side: Side, to: Millis) -> Vec<Event> {
        let aim = Aim::under(&timeline.setup().rules());
        let mut events = Vec::new();
        while !timeline.round().is_over()
            && let Some(game) = timeline.round().game(side)
        {
            match self.step(game, aim) {
                NextAction::Apply(command) => events.append(&mut timeline.apply(side, command)),
                NextAction::WaitUntil(_) if game.time() >= to => break,
                // Any of the game's timers may bring a new shape.
                NextAction::WaitUntil(due) => {
                    let until = due.min(to).min(game.next_due().unwrap_or(to));
                    events.append(&mut timeline.advance(until));
                }
            }
        }
        events.append(&mut timeline.advance(to));
        events
    }

    fn step(&mut self, game: &Game, aim: Aim) -> NextAction {
        let now = game.time();
        if game.rules().timing == Timing::Frames {
            return self.step_on_console(game, aim);
        }
        self.job.take_if(|job| job.pieces != game.tally().pieces || job.began > now);
        if let Some((action, until)) = self.held {
            if now < until && self.job.is_some() {
                return NextAction::WaitUntil(until);
            }
            self.held = None;
            return NextAction::Apply(Command::Release(action));
        }
        // Somebody else may have been playing this side.
        if Action::ALL.into_iter().any(|action| game.is_down(action)) {
            return NextAction::Apply(Command::ReleaseAll);
        }
        if *game.handling() != HANDLING {
            return NextAction::Apply(Command::Handling(HANDLING));
        }
        if game.piece().is_none() {
            return NextAction::WaitUntil(Millis::MAX);
        }
        let mut job = self.job.take().unwrap_or_else(|| self.begin(game, aim, now));
        let step = self.steer(&mut job, game).unwrap_or_else(|| {
            job = self.begin(game, aim, job.began);
            NextAction::WaitUntil(job.next_key)
        });
        self.job = Some(job);
        step
    }

    /// The console leaves no time to react, and a soft drop is let go only after its shape has locked.
    fn step_on_console(&mut self, game: &Game, aim: Aim) -> NextAction {
        let (now, pieces) = (game.time(), game.tally().pieces);
        if game.piece().is_some() && self.job.as_ref().is_none_or(|job| job.pieces != pieces || job.began > now) {
            self.asked += 1;
            self.thinker.ask(Question { number: self.asked, game: game.clone(), aim });
            self.job = Some(PieceWork { pieces, began: now, next_key: now, plan: None, script: None });
        }
        let Some(job) = &mut self.job else { return NextAction::WaitUntil(Millis::MAX) };
        if job.script.is_none()
            && let Some(plans) = self.thinker.plans(self.asked)
        {
            let mut scripts =
                plans.iter().filter_map(|plan| Some((plan, retro::script(game, &plan.keys, TapRate::HELD)?)));
            let working = scripts.find(|(plan, script)| script.placement == plan.placement);
            job.script = Some(working.map(|(_, script)| script.commands).unwrap_or_default());
        }
        let Some(script) = &mut job.script else { return NextAction::WaitUntil(Millis::MAX) };
        job.next_key = script.front().map_or(Millis::MAX, |&(at, _)| at);
        if job.next_key <= now
            && let Some((_, command)) = script.pop_front()
        {
            return NextAction::Apply(command);
        }
        NextAction::WaitUntil(job.next_key)
    }

    /// Sets the thinker to work on the game as it will be after the time that it takes to react.
    fn begin(&mut self, game: &Game, aim: Aim, began: Millis) -> PieceWork {
        /// A fast shape hurries anyone, but thinking takes this long.
        const QUICKEST_REACTION: Millis = 40;
        let row = if game.rules().timing == Timing::Shrinking { None } else { micros_per_row(game.level()) };
        let two_rows = row.map_or(0, |micros| micros as Millis / 500);
        let next_key = game.time() + (self.skill.period / 4).min(two_rows).max(QUICKEST_REACTION);
        let mut foreseen = game.clone();
        foreseen.advance(next_key);
        // Had the shape locked by then, the copy would show one that the player can't see yet.
        let foreseen = if foreseen.tally().pieces == game.tally().pieces { foreseen } else { game.clone() };
        self.asked += 1;
        self.thinker.ask(Question { number: self.asked, game: foreseen, aim });
        PieceWork { pieces: game.tally().pieces, began, next_key, plan: None, script: None }
    }

    /// Returns `None` if the placement is out of reach, and another has to be thought of.
    fn steer(&mut self, job: &mut PieceWork, game: &Game) -> Option<NextAction> {
        let (now, skill) = (game.time(), self.skill);
        if now < job.next_key {
            return Some(NextAction::WaitUntil(job.next_key));
        }
        // The keys miss if the thinker was late or a pause let go of one.
        let mended = |plan: Plan| {
            if plan.works(game, skill.beat()) { Some(plan) } else { routes::to(game, skill.beat(), plan.placement) }
        };
        let plan = match job.plan.take() {
            Some(plan) => mended(plan)?,
            None => match self.thinker.plans(self.asked) {
                Some(plans) => plans.into_iter().take(FALLBACKS).find_map(mended)?,
                None => return Some(NextAction::WaitUntil(Millis::MAX)),
            },
        };
        let keys = &mut job.plan.insert(plan).keys;
        if keys[0] == Keystroke::HARD_DROP && now < job.began + skill.period {
            job.next_key = job.began + skill.period;
            return Some(NextAction::WaitUntil(job.next_key));
        }
        // Hard drop stays in the plan, since one that glides hasn't locked when the key comes up.
        let key = if keys.len() > 1 { keys.remove(0) } else { keys[0] };
        job.next_key = now + skill.beat();
        self.held = Some((key.action(), now + key.held_for()));
        Some(NextAction::Apply(Command::Press(key.action())))
    }
}

/// How many of the best placements are tried on the caller's thread before the thinker is asked again.
const FALLBACKS: usize = 3;
