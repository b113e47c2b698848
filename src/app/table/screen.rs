//! The screen on which a game is played, through the states `Ready`, `Playing` and `GameOver`.

use super::activity::{Activity, Escape, Observed, TableCommand};
use super::game_clock::{COUNTDOWN, GameClock, RESTART_COUNTDOWN};
use super::picture::Picture;
use super::session::{self, Session};
use super::steering::{Intent, Steering};
use super::{due, sounds};
use crate::app::audio::Music;
use crate::app::clock::{Clock, soonest};
use crate::app::context::Context;
use crate::app::draw::{Canvas, Scene, View};
use crate::app::input::{Input, Stroke};
use crate::app::nav::{Launch, Mood, Nav, Order, Pause, Report, Route, Screen, WayOut};
use crate::app::widgets::RestartHold;
use crate::game::{Command, Event, Game, Match, Side, State, TopOut, Trigger};
use crate::history::Timeline;
use crate::store::settings::Shortcut;

/// A frame that comes this long after it was due pauses the game, so that it never plays on unseen.
const STALL: Clock = 500;

pub struct TableScreen {
    activity: Box<dyn Activity>,
    session: Session,
    state: State,
    clock: GameClock,
    steering: Steering,
    restart: RestartHold,
    way_out: WayOut,
}

impl TableScreen {
    pub fn open(activity: Box<dyn Activity>, launch: Launch, way_out: WayOut, cx: &mut Context) -> Option<TableScreen> {
        let session = Session::new(session::set_up(&launch, cx)?, launch, activity.fate(), way_out, cx);
        Some(TableScreen::around(activity, session, way_out, cx))
    }

    pub fn around(activity: Box<dyn Activity>, session: Session, way_out: WayOut, cx: &mut Context) -> TableScreen {
        let mut table = TableScreen {
            activity,
            session,
            state: State::Initialized,
            clock: GameClock::default(),
            steering: Steering::new(cx),
            restart: RestartHold::default(),
            way_out,
        };
        table.begin(Trigger::Start, cx);
        table
    }

    fn fire(&mut self, trigger: Trigger) {
        self.state = self.state.after(trigger);
    }

    /// Sets everything up for the session, which may be new or in mid-game.
    fn begin(&mut self, trigger: Trigger, cx: &mut Context) {
        self.fire(trigger);
        let countdown = if trigger == Trigger::Restart { RESTART_COUNTDOWN } else { COUNTDOWN };
        let countdown = if self.activity.is_timed() { countdown } else { 0 };
        (self.clock, self.restart) = Default::default();
        self.clock.time = self.session.timeline.round().time().max(-countdown);
        self.clock.start(countdown, cx.now);
        self.session.runner.start(&mut self.session.timeline, self.clock.time);
        self.session.effects.iter_mut().for_each(|effects| effects.tick(cx.now));
        self.activity.begin(&mut self.session, cx);
        self.command(self.steering.controls.steering(), cx);
    }

    fn replace(&mut self, launch: Launch, trigger: Trigger, cx: &mut Context) {
        let Some(timeline) = session::set_up(&launch, cx) else { return };
        self.session.autosave.abandon(&mut self.session.timeline, cx);
        self.session = Session::new(timeline, launch, self.activity.fate(), self.way_out, cx);
        self.begin(trigger, cx);
    }

    fn restart(&mut self, cx: &mut Context) {
        self.replace(self.activity.again(&self.session), Trigger::Restart, cx);
    }

    /// Whether presses reach the game.
    fn takes_keys(&self) -> bool {
        self.clock.is_running() && !self.session.runner.is_stalled()
    }

    fn run(&mut self, took_keys: bool, cx: &mut Context) {
        if let Some(sound) = self.clock.tick(cx.now) {
            cx.services.audio.play(sound);
        }
        if !self.clock.is_running() {
            return;
        }
        let mut commands = self.session.handling_changes(cx);
        if !took_keys && self.takes_keys() {
            commands.extend(self.steering.controls.steering());
        }
        self.command(commands, cx);
        let events = self.session.advance(self.clock.time);
        self.observe(&events, cx);
        self.follow_mouse(cx);
        self.session.autosave.journal_if_due(&mut self.session.timeline, cx);
    }

    fn follow_mouse(&mut self, cx: &mut Context) {
        while self.takes_keys()
            && let Some(commands) = self.steering.pointed(&self.session, self.activity.as_ref(), cx.now)
        {
            self.command(commands, cx);
        }
    }

    /// Applies commands now, unless the clock is standing.
    fn command(&mut self, commands: Vec<(Side, Command)>, cx: &mut Context) {
        for (side, command) in commands {
            if self.clock.is_running() && !self.session.timeline.round().is_over() {
                let events = self.session.apply(side, command);
                self.observe(&events, cx);
            }
        }
    }

    fn observe(&mut self, events: &[Event], cx: &mut Context) {
        self.session.show(events, cx);
        if self.session.game().state() != State::Ready {
            self.fire(Trigger::CountedDown);
        }
        match self.activity.observe(events, &mut self.session, cx) {
            Observed::GoesOn => {}
            Observed::Rewound => drop(self.execute(Some(TableCommand::Rewound), cx)),
            Observed::Replaced => self.restart(cx),
        }
    }

    fn execute(&mut self, command: Option<TableCommand>, cx: &mut Context) -> Option<Nav> {
        match command? {
            TableCommand::Apply(commands) => {
                self.command(commands.into_iter().map(|one| (Side::Player, one)).collect(), cx)
            }
            TableCommand::Restart(launch) => self.replace(launch, Trigger::Restart, cx),
            TableCommand::Ask(route) => return self.cover(route, cx),
            TableCommand::Leave => return Some(Nav::Answer(self.activity.parting_order(cx))),
            TableCommand::Rewound => {
                if self.state == State::GameOver {
                    self.session.autosave.reopen(&mut self.session.timeline, cx);
                    self.fire(Trigger::Undo);
                }
                self.clock.time = self.session.timeline.round().time();
                self.clock.start(0, cx.now);
                self.steering.clear();
                self.session.effects[0].clear();
            }
        }
        None
    }

    fn delegate(&mut self, order: Order, cx: &mut Context) -> Option<Nav> {
        let command = self.activity.obey(order, &mut self.session, cx);
        self.execute(command, cx)
    }

    /// Stops the clock with every key released, for a screen that lies over the game.
    fn cover(&mut self, route: Route, cx: &mut Context) -> Option<Nav> {
        self.stop();
        self.steering.clear();
        self.session.timeline.release_all();
        self.session.autosave.journal(&mut self.session.timeline, cx);
        Some(Nav::Open(route))
    }

    fn stop(&mut self) {
        self.clock.stop();
        self.restart = RestartHold::default();
        self.activity.halt();
    }

    fn pause(&mut self, stalled: bool, cx: &mut Context) -> Option<Nav> {
        let game = self.session.game();
        // A game that never ends has no other way to its result.
        let can_finish = game.rules().top_out == TopOut::Empties && game.time() > 0;
        let is_precious = self.activity.is_precious(game);
        self.cover(Route::Pause(Pause { way_out: self.way_out, can_finish, is_precious, stalled }), cx)
    }

    fn finish_if_over(&mut self, cx: &mut Context) -> Option<Nav> {
        if self.activity.is_timed() && self.session.timeline.round().is_over() { self.finish(cx) } else { None }
    }

    fn finish(&mut self, cx: &mut Context) -> Option<Nav> {
        self.stop();
        self.fire(Trigger::CountedDown);
        self.fire(Trigger::Ended);
        let conclusion = self.activity.conclude(&mut self.session);
        let (name, timeline) = self.session.end(cx);
        let again = self.activity.again(&self.session);
        let report = Report { timeline, name, again, way_out: self.way_out, conclusion };
        Some(Nav::Open(Route::Result(Box::new(report))))
    }

    fn steer(&mut self, input: &Input, cx: &mut Context) -> Option<Nav> {
        let Some(intent) = self.steering.intent(input, &self.session, self.activity.as_ref(), cx) else {
            let command = self.activity.input(input, &mut self.session, cx);
            return self.execute(command, cx);
        };
        match intent {
            Intent::Press(source, side, action) => {
                let commands = self.steering.press(source, side, action, cx);
                self.command(commands, cx);
            }
            Intent::Pause | Intent::Escape if self.activity.escape() == Escape::AsksToLeave => {
                return self.obey(Order::Use(Shortcut::Pause), cx);
            }
            Intent::Escape if self.activity.escape() == Escape::GoesBack => {
                return self.execute(Some(TableCommand::Leave), cx);
            }
            Intent::Pause | Intent::Escape => return self.pause(false, cx),
            Intent::Restart(_) if self.activity.escape() == Escape::AsksToLeave => {}
            Intent::Restart(Some(source)) if self.activity.is_precious(self.session.game()) => {
                self.restart.begin(source, cx.now);
            }
            Intent::Restart(_) => self.restart(cx),
            Intent::Tool(tool) => return self.obey(Order::Use(tool), cx),
        }
        None
    }

    fn due(&self) -> Option<Clock> {
        due::next_frame(&self.session, self.activity.as_ref(), &self.clock)
    }
}

impl Screen for TableScreen {
    fn tick(&mut self, cx: &mut Context) -> Option<Nav> {
        self.session.effects.iter_mut().for_each(|effects| effects.tick(cx.now));
        let took_keys = self.takes_keys();
        let runners_time = self.session.runner.poll(&mut self.session.timeline);
        if !self.clock.is_started() {
            return None;
        }
        if let Some(time) = runners_time {
            self.clock.follow(time, cx.now);
        }
        if self.activity.escape() == Escape::Pauses && self.due().is_some_and(|due| cx.now >= due + STALL) {
            return self.pause(true, cx);
        }
        self.run(took_keys, cx);
        if self.restart.is_complete(cx.now) && !self.session.timeline.round().is_over() {
            self.restart(cx);
        }
        let command = self.activity.tick(cx);
        self.execute(command, cx).or_else(|| self.finish_if_over(cx))
    }

    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Nav> {
        self.restart.follow(input);
        let releases = self.steering.controls.follow(input);
        self.steering.point(input, &self.session, self.activity.as_ref(), self.takes_keys(), cx);
        if !self.clock.is_started() {
            return None;
        }
        if *input == Input::FocusLost && self.activity.escape() == Escape::Pauses {
            return self.pause(false, cx);
        }
        self.command(releases, cx);
        let nav = self.steer(input, cx);
        if nav.is_some() {
            return nav;
        }
        self.follow_mouse(cx);
        // An activity may have work to begin after a tool or a rewind, with no frame due.
        self.observe(&[], cx);
        self.finish_if_over(cx)
    }

    fn obey(&mut self, order: Order, cx: &mut Context) -> Option<Nav> {
        self.activity.resume(cx);
        match order {
            Order::Restart | Order::Play(_) if self.activity.escape() == Escape::AsksToLeave => {
                return self.delegate(order, cx);
            }
            Order::Return if self.session.game().level() == 0 => self.clock.start(0, cx.now),
            Order::Resume if !self.activity.is_timed() => self.clock.start(0, cx.now),
            Order::Resume | Order::Return => self.clock.start(COUNTDOWN, cx.now),
            Order::Restart => self.restart(cx),
            Order::Play(launch) => self.replace(launch, Trigger::Start, cx),
            Order::Finish => return self.finish(cx),
            Order::Leave => {
                // A try is over once the player goes back to what it was a try at.
                if self.way_out == WayOut::Back {
                    self.session.autosave.abandon(&mut self.session.timeline, cx);
                }
                return self.execute(Some(TableCommand::Leave), cx);
            }
            order => {
                if !self.clock.is_started() {
                    self.clock.start(0, cx.now);
                }
                return self.delegate(order, cx);
            }
        }
        // A game that could not be set up leaves nothing on the table to go back to.
        (!self.clock.is_started()).then_some(Nav::Back)
    }

    fn close(&mut self, cx: &mut Context) {
        self.session.runner.stop(&mut self.session.timeline, cx);
        self.activity.close(&mut self.session, cx);
        self.session.autosave.leave(&mut self.session.timeline, cx);
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        let TableScreen { session, state, clock, steering, restart, .. } = self;
        Picture { activity: self.activity.as_ref(), session, state: *state, clock, steering, restart }.draw(cx, canvas);
    }

    fn next_change(&self, cx: &Context) -> Option<Clock> {
        let steering = self.steering.next_change(&self.session, self.takes_keys() && self.activity.is_steered(), cx);
        soonest([self.due(), self.restart.is_held().then_some(cx.now), steering, self.session.next_effect(cx)])
    }

    fn plays(&self, stroke: Stroke, cx: &Context) -> bool {
        self.activity.is_steered() && self.steering.own_move(stroke, &self.session, cx).is_some()
    }

    fn coloured_by(&self) -> Option<&Game> {
        self.activity.coloured_by().or(Some(self.session.game()))
    }

    fn backdrop(&self) -> (Scene, View) {
        self.activity.backdrop(&self.session)
    }

    fn mood(&self) -> Mood {
        Mood::Playing(self.session.danger())
    }

    fn music(&self) -> Option<Music> {
        Some(sounds::music_for(self.session.game().rules()))
    }

    fn game(&self) -> Option<(State, &Timeline)> {
        Some((self.state, &self.session.timeline))
    }

    fn shown(&self) -> Option<&Match> {
        Some(self.session.round())
    }
}
