//! The game's screen, in the states `Ready`, `Playing` and `GameOver`. This file runs its clock and follows its
//! events; `steer` takes the input, `picture` draws, and `pause` and `result` are its two menus.

mod controller;
mod controls;
mod launch;
pub(super) mod panel;
mod pause;
mod picture;
pub(super) mod practice;
mod queue_editor;
mod race;
mod result;
mod session;
pub(super) mod sounds;
mod steer;
mod steps;
mod trainer;

pub(super) use controls::{Controls, Source};
pub(super) use launch::{Launch, SEED_LIMIT};
pub(super) use session::Session;

use self::controller::Controller;
use self::practice::Practice;
use self::queue_editor::QueueEditor;
use self::race::Race;
use self::trainer::Trainer;
use super::audio::Sound;
use super::context::Context;
use super::draw::effects::{Effects, Tone};
use super::draw::{Canvas, Table};
use super::input::Input;
use super::widgets::Menu;
use super::{Clock, Nav, Screen};
use crate::game::{Command, Event, EventKind, Kit, Millis, Mode, Ranking, Side, State, Trigger};
use crate::history::Timeline;

const COUNTDOWN: Millis = 1500;
const RESTART_COUNTDOWN: Millis = 500;
/// The countdown ticks this often.
const BEAT: Millis = 500;
/// A frame that comes this late pauses the game, so that it never plays on unseen.
const STALL: Clock = 500;

enum Phase {
    /// The clock runs, once this much more of a countdown has passed. A new game's own countdown is on its clock.
    Running {
        wait: Millis,
    },
    /// Its menu takes no input before `opens`.
    Paused {
        menu: Menu,
        opens: Clock,
    },
    SettingQueue(QueueEditor),
    Over {
        since: Clock,
        menu: Menu,
    },
}

/// What a mode adds beside the matrix.
enum Aid {
    None,
    Practice(Practice),
    Trainer(Trainer),
    Race(Box<Race>),
}

pub(super) struct Play {
    session: Session,
    phase: Phase,
    /// The time the game is advanced to, and the frame that set it.
    clock: Millis,
    last_frame: Clock,
    controls: Controls,
    controller: Controller,
    by_mouse: bool,
    effects: [Effects; 2],
    aid: Aid,
    /// Rounds won by each side in this match.
    wins: [u8; 2],
    /// What is holding restart down, and since when.
    restarting: Option<(Source, Clock)>,
    /// The score to beat, until it is beaten.
    record: Option<u64>,
    in_danger: bool,
    /// The latest beat of the countdown that has sounded.
    beat: Millis,
    /// Whether leaving goes back to where the game was taken over, and not to the title.
    returns: bool,
}

impl Play {
    pub fn new(session: Session, returns: bool, cx: &mut Context) -> Play {
        let mut play = Play {
            session,
            phase: Phase::Running { wait: 0 },
            clock: 0,
            last_frame: cx.now,
            controls: Controls::default(),
            controller: Controller::default(),
            by_mouse: cx.by_mouse,
            effects: Default::default(),
            aid: Aid::None,
            wins: [0; 2],
            restarting: None,
            record: None,
            in_danger: false,
            beat: 0,
            returns,
        };
        play.begin(COUNTDOWN, cx);
        play
    }

    /// Sets everything up for the session, which may be new or in mid-game.
    fn begin(&mut self, countdown: Millis, cx: &mut Context) {
        self.session.make_room(cx);
        let (launch, timeline) = (&self.session.launch, &mut self.session.timeline);
        let is_new = timeline.round().player().state() == State::Ready;
        self.clock = timeline.round().time().max(-countdown);
        timeline.advance(self.clock);
        self.phase = Phase::Running { wait: if is_new { 0 } else { countdown } };
        self.aid = match launch.mode {
            _ if launch.drill => Aid::Trainer(Trainer::start(timeline, cx)),
            Mode::Practice => Aid::Practice(Practice::default()),
            _ => Aid::None,
        };
        let ranks_by_score = launch.mode.rules().ranking == Ranking::Score && launch.seed.is_none();
        let record = cx.records.best(launch.mode).filter(|_| ranks_by_score && !self.session.is_taken_over());
        self.record = record
            .map(|record| record.summary.tally.score)
            .filter(|&best| best > 0 && best >= self.session.game().tally().score);
        (self.last_frame, self.restarting, self.in_danger, self.beat) = (cx.now, None, false, 0);
        self.effects.iter_mut().for_each(Effects::clear);
        if is_new {
            self.command(self.controls.steering(), cx);
        }
    }

    fn restart(&mut self, launch: Launch, cx: &mut Context) {
        self.replace_game(launch, Trigger::Restart, cx);
    }

    fn replace_game(&mut self, launch: Launch, trigger: Trigger, cx: &mut Context) {
        let Some(session) = self.session.again(launch, cx) else { return };
        // Only a round that was played out leads on to the next of its match, whose rounds are all ranked or all not.
        if !self.timeline().round().is_over()
            || self.match_is_decided()
            || session.launch.seed != self.session.launch.seed
        {
            self.wins = [0; 2];
        }
        std::mem::replace(&mut self.session, session).abandon(cx);
        cx.fire(trigger);
        self.begin(if trigger == Trigger::Restart { RESTART_COUNTDOWN } else { COUNTDOWN }, cx);
    }

    /// What a restart starts: in Practice, the position as it was painted.
    fn same_launch(&self) -> Launch {
        let edited = practice::edited_start(&self.session.timeline).filter(|_| matches!(self.aid, Aid::Practice(_)));
        let launch = self.session.launch.clone();
        Launch { start: edited.or(launch.start), ..launch }
    }

    /// A try from a replay is over once the player goes back to it. Any other game can be continued.
    pub fn leave(self, goes_back: bool, cx: &mut Context) {
        if goes_back && self.session.is_taken_over() { self.session.abandon(cx) } else { self.session.suspend(cx) }
    }

    pub fn timeline(&self) -> &Timeline {
        &self.session.timeline
    }

    pub fn is_running(&self) -> bool {
        matches!(self.phase, Phase::Running { .. })
    }

    pub fn is_paused(&self) -> bool {
        matches!(self.phase, Phase::Paused { .. })
    }

    pub fn danger(&self) -> f32 {
        Table::danger(self.session.game().matrix())
    }

    /// What is left of either kind of countdown.
    fn countdown(&self) -> Millis {
        if let Phase::Running { wait } = self.phase { wait.max(-self.clock) } else { 0 }
    }

    fn run(&mut self, wait: Millis, elapsed: Millis, cx: &mut Context) {
        self.phase = Phase::Running { wait: (wait - elapsed).max(0) };
        self.clock += (elapsed - wait).max(0);
        let beat = (self.countdown() + BEAT - 1) / BEAT;
        if std::mem::replace(&mut self.beat, beat) != beat {
            cx.audio.play(if beat > 0 { Sound::Countdown } else { Sound::Go });
        }
        if wait > elapsed {
            return;
        }
        let mut commands = if wait > 0 { self.controls.steering() } else { Vec::new() };
        for &side in self.session.human_sides() {
            if self.timeline().round().game(side).is_some_and(|game| *game.handling() != cx.settings.handling) {
                commands.insert(0, (side, Command::Handling(cx.settings.handling)));
            }
        }
        self.command(commands, cx);
        let events = self.session.advance(self.clock);
        self.observe(&events, cx);
        self.session.journal_if_due(cx);
    }

    /// Applies commands now, unless the clock is standing.
    fn command(&mut self, commands: Vec<(Side, Command)>, cx: &mut Context) {
        for (side, command) in commands {
            if matches!(self.phase, Phase::Running { wait: 0 }) {
                let events = self.session.timeline.apply(side, command);
                self.observe(&events, cx);
            }
        }
    }

    fn observe(&mut self, events: &[Event], cx: &mut Context) {
        for event in events {
            self.effects[event.side as usize].observe(&event.kind);
            if self.session.human_sides().contains(&event.side) {
                sounds::play(&mut cx.audio, &event.kind);
            }
            match (&mut self.aid, &event.kind) {
                (Aid::Practice(practice), EventKind::Spawned | EventKind::Edited) => practice.forget_hint(),
                (Aid::Trainer(trainer), EventKind::Locked(lock)) => {
                    let taken_back = trainer.judge(lock, &mut self.session.timeline, cx);
                    if taken_back {
                        cx.audio.play(Sound::Garbage);
                        self.rewound();
                    }
                }
                _ => {}
            }
        }
        if let Aid::Race(race) = &mut self.aid {
            race.follow(self.session.game());
        }
        if self.record.take_if(|&mut record| self.session.game().tally().score > record).is_some() {
            self.effects[0].label("New record".into(), Tone::Good);
            cx.audio.play(Sound::Record);
        }
        // The alarm sounds again only once the stack has been well down.
        if self.danger() >= 0.6 && !std::mem::replace(&mut self.in_danger, true) {
            cx.audio.play(Sound::Danger);
        }
        self.in_danger &= self.danger() > 0.0;
        if self.session.game().state() != State::Ready {
            cx.fire(Trigger::CountedDown);
        }
        if self.timeline().round().is_over() && self.is_running() {
            self.finish(cx);
        }
    }

    /// The timeline has gone to another moment, with every key released.
    fn rewound(&mut self) {
        self.clock = self.timeline().round().time();
        self.controls.clear();
        self.effects[0].clear();
        if let Aid::Practice(practice) = &mut self.aid {
            practice.forget_hint();
        }
    }

    /// Stops the clock with every key released.
    fn halt(&mut self, phase: Phase, cx: &mut Context) {
        self.phase = phase;
        self.restarting = None;
        self.controls.clear();
        if let Aid::Practice(practice) = &mut self.aid {
            practice.lift_brush();
        }
        self.session.timeline.release_all();
        self.session.journal(cx);
    }

    fn pause(&mut self, cx: &mut Context) {
        if self.is_running() {
            self.halt(Phase::Paused { menu: Menu::default(), opens: cx.now }, cx);
        }
    }

    fn resume(&mut self, countdown: Millis, cx: &Context) {
        self.phase = Phase::Running { wait: if self.clock < 0 { 0 } else { countdown } };
        self.last_frame = cx.now;
    }
}

impl Screen for Play {
    fn tick(&mut self, cx: &mut Context) -> Option<Nav> {
        let elapsed = cx.now - std::mem::replace(&mut self.last_frame, cx.now);
        self.effects.iter_mut().for_each(|effects| effects.tick(cx.now));
        match &mut self.aid {
            Aid::Practice(practice) => practice.tick(),
            // The records may come in after a game that was started from the command line.
            Aid::None if cx.settings.game.race_best && cx.state != State::GameOver => {
                self.aid =
                    Race::start(self.session.launch.mode, cx).map_or(Aid::None, |race| Aid::Race(Box::new(race)));
            }
            Aid::Race(_) if !cx.settings.game.race_best => self.aid = Aid::None,
            _ => {}
        }
        match self.phase {
            Phase::Running { .. } if elapsed >= STALL => {
                // Keys that were meant for the game must not work the menu.
                self.halt(Phase::Paused { menu: Menu::default(), opens: cx.now + STALL }, cx);
            }
            Phase::Running { wait } => self.run(wait, elapsed as Millis, cx),
            _ => {}
        }
        self.restart_if_held(cx);
        None
    }

    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Nav> {
        self.take_input(input, cx)
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        self.draw_phase(cx, canvas);
    }

    fn is_moving(&self, cx: &Context) -> bool {
        self.is_running() || self.restarting.is_some() || self.result_is_guarded(cx.now)
    }

    fn kit(&self) -> Kit {
        self.session.game().rules().kit
    }
}
