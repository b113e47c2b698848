//! One live game: its timeline, what runs it, its effects and its autosave.

use std::rc::Rc;

use super::autosave::Autosave;
use super::runner::{LocalRunner, Runner};
use super::{shows, sounds};
use crate::app::audio::Sound;
use crate::app::clock::{Clock, soonest};
use crate::app::context::Context;
use crate::app::draw::Table;
use crate::app::draw::effects::Effects;
use crate::app::nav::{Launch, Rival, WayOut};
use crate::engine::{Cpu, CpuSetup};
use crate::game::{Command, Event, EventKind, Game, Match, Millis, Setup, Side};
use crate::history::{DailyGame, Moment, Notes, Timeline};
use crate::store::settings::Seat;
use crate::store::{Fate, GameName, Unfinished};

/// The alarm sounds when the stack comes this near to the top.
const ALARM: f32 = 0.6;

pub struct Session {
    pub timeline: Timeline,
    pub launch: Launch,
    pub effects: [Effects; 2],
    pub(super) autosave: Autosave,
    pub(super) runner: Box<dyn Runner>,
    alarmed: bool,
}

impl Session {
    pub(super) fn new(
        timeline: Timeline,
        launch: Launch,
        fate: Option<Fate>,
        way_out: WayOut,
        cx: &mut Context,
    ) -> Session {
        let autosave = Autosave::new(&timeline, fate, way_out, cx);
        Session::around(timeline, launch, autosave, cx)
    }

    pub fn continuing(Unfinished { name, replay }: Unfinished, cx: &mut Context) -> Session {
        let mut timeline = Timeline::load(replay);
        let autosave = Autosave::continuing(name, &mut timeline, cx);
        timeline.release_all();
        let branch = Moment::of_take_over(timeline.inputs()).map(|moment| Rc::new(timeline.take_over(moment)));
        let launch = Launch { branch, ..Launch::like(&timeline, &cx.profile.settings) };
        Session::around(timeline, launch, autosave, cx)
    }

    /// A game that leads back to where it was opened, and that this runner moves on.
    pub fn run_by(runner: Box<dyn Runner>, timeline: Timeline, launch: Launch, cx: &mut Context) -> Session {
        Session { runner, ..Session::new(timeline, launch, Some(Fate::Filed), WayOut::Back, cx) }
    }

    fn around(timeline: Timeline, launch: Launch, autosave: Autosave, cx: &Context) -> Session {
        let cpu = launch.cpu().map(|cpu| cx.services.cpu(cpu, timeline.setup().seed));
        let runner = Box::new(LocalRunner { cpu });
        Session { timeline, launch, effects: Default::default(), autosave, runner, alarmed: false }
    }

    pub fn is_taken_over(&self) -> bool {
        self.launch.branch.is_some()
    }

    /// Whether it is a try at a game of the day.
    pub fn is_daily(&self) -> bool {
        !self.is_taken_over() && DailyGame::begun_as(self.timeline.setup(), &self.timeline.notes).is_some()
    }

    /// The match as it is shown.
    pub fn round(&self) -> &Match {
        self.runner.shown(&self.timeline)
    }

    pub fn game(&self) -> &Game {
        self.round().player()
    }

    /// Who plays which side. The CPU has no seat.
    pub fn seats(&self) -> &'static [(Seat, Side)] {
        if self.launch.rival == Some(Rival::Friend) {
            &[(Seat::First, Side::Player), (Seat::Second, Side::Opponent)]
        } else {
            &[(Seat::Solo, Side::Player)]
        }
    }

    pub(super) fn danger(&self) -> f32 {
        Table::danger(self.game())
    }

    pub(super) fn advance(&mut self, to: Millis) -> Vec<Event> {
        self.runner.advance(&mut self.timeline, to)
    }

    pub(super) fn apply(&mut self, side: Side, command: Command) -> Vec<Event> {
        self.runner.apply(&mut self.timeline, side, command)
    }

    /// Saves it among the replays now, however short it is.
    pub fn file(&mut self, cx: &mut Context) {
        self.autosave.file(&mut self.timeline, cx);
    }

    /// Files a game that has ended, and sounds its end.
    pub(super) fn end(&mut self, cx: &mut Context) -> (GameName, Rc<Timeline>) {
        let Session { autosave, timeline, .. } = self;
        autosave.file(timeline, cx);
        let (name, timeline) = (autosave.name.clone(), Rc::new(timeline.clone()));
        let variant = timeline.setup().variant();
        let is_record =
            cx.profile.records.is_record(&name, variant) || cx.profile.records.has_fewest_pieces(&name, variant);
        cx.services.audio.play(if is_record { Sound::Record } else { sounds::of_end(&timeline, self.seats()) });
        (name, timeline)
    }

    /// The commands for each seat whose handling has been changed in the settings.
    pub(super) fn handling_changes(&self, cx: &Context) -> Vec<(Side, Command)> {
        let round = self.timeline.round();
        let wanted = self.seats().iter().map(|&(seat, side)| (side, cx.profile.settings.handling_of(seat)));
        let outdated = wanted.filter(|&(side, own)| round.game(side).is_some_and(|game| *game.handling() != own));
        outdated.map(|(side, handling)| (side, Command::Handling(handling))).collect()
    }

    /// When the picture of its effects next changes.
    pub(super) fn next_effect(&self, cx: &Context) -> Option<Clock> {
        soonest(self.effects.iter().map(|effects| effects.next_change(cx.profile.settings.display.reduced_motion)))
    }

    /// The game's next millisecond in which something happens with no input.
    pub(super) fn next_due(&self) -> Option<Millis> {
        [self.runner.next_due(&self.timeline), self.autosave.next_due(self.round().time())].into_iter().flatten().min()
    }

    /// Makes events seen and heard.
    pub(super) fn show(&mut self, events: &[Event], cx: &mut Context) {
        for event in events {
            let is_seated = self.seats().iter().any(|&(_, side)| side == event.side);
            let (game, effects) = (self.timeline.round().player(), &mut self.effects[event.side as usize]);
            shows::show(&event.kind, game, effects, is_seated.then_some(&mut cx.services.audio));
            // The first piece is what makes a game worth keeping, so it doesn't wait for the second to pass.
            if is_seated && matches!(event.kind, EventKind::Locked(_)) && self.timeline.own_pieces() == 1 {
                self.autosave.journal(&mut self.timeline, cx);
            }
        }
        if self.danger() >= ALARM && !self.alarmed {
            self.alarmed = true;
            cx.services.audio.play(Sound::Danger);
        }
        // It sounds again only once the stack has been well down.
        self.alarmed &= self.danger() > 0.0;
    }
}

/// The game that a launch gives. One that can't be set up gives a notice instead.
pub(super) fn set_up(launch: &Launch, cx: &mut Context) -> Option<Timeline> {
    let notes = Notes {
        date: Some(cx.date()),
        chosen_seed: launch.seed.is_some(),
        cpu_level: launch.cpu().map(|cpu| cpu.level.get()),
        cpu_pace: launch.cpu().and_then(CpuSetup::pace),
        names: if launch.rival == Some(Rival::Friend) { cx.profile.settings.names() } else { Default::default() },
        ..Notes::default()
    };
    if let Some(branch) = &launch.branch {
        let mut timeline = Timeline::clone(branch);
        timeline.notes = notes;
        timeline.apply(Side::Opponent, Command::Handling(Cpu::handling()));
        return Some(timeline);
    }
    let handling = cx.profile.settings.handling;
    let mut setup =
        Setup::of(launch.variant, launch.seed.unwrap_or_else(|| cx.services.fresh_seed() % Setup::SEED_LIMIT));
    (setup.level, setup.handling, setup.start) = (launch.level, handling, launch.start.as_deref().cloned());
    match launch.rival {
        Some(Rival::Friend) => {
            let [first, second] = [Seat::First, Seat::Second].map(|seat| cx.profile.settings.handling_of(seat));
            (setup.handling, setup.opponent, setup.terms) = (first, Some(second), cx.profile.settings.versus.terms());
        }
        Some(Rival::Cpu(_)) => setup.opponent = Some(Cpu::handling()),
        Some(Rival::Remote) | None => {}
    }
    Timeline::new(setup, notes).map_err(|error| cx.services.notices.warn(&error)).ok()
}
