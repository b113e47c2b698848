//! The program behind the window. [`App`] takes inputs and a time, and gives a canvas; `window` alone calls macroquad.

pub mod audio;
mod context;
pub mod draw;
pub mod input;
mod invaders;
mod notices;
mod opening;
mod outside;
pub mod pad;
mod play;
mod screens;
mod task;
mod widgets;
pub mod window;
mod words;

pub use context::Request;
pub use opening::Opening;
pub use outside::Outside;

use self::audio::Mix;
use self::context::Context;
use self::draw::{Canvas, Stage, Theme};
use self::input::Input;
use self::play::{Play, Session};
use self::screens::Title;
use crate::game::{Kit, State, Trigger};
use crate::history::Timeline;
use crate::store::settings::{Settings, Shortcut};

/// Milliseconds since the window opened. A game has a clock of its own, which pauses.
pub type Clock = u64;

/// Where a screen wants to go.
enum Nav {
    /// Lay this over what is there.
    Open(Box<dyn Screen>),
    /// Close the top screen.
    Back,
    Start(Box<Session>),
    /// From a game to the title.
    Leave,
}

impl Nav {
    fn open(screen: impl Screen + 'static) -> Option<Nav> {
        Some(Nav::Open(Box::new(screen)))
    }
}

/// A screen changes on input and with time, and is drawn apart from both.
trait Screen {
    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Nav>;

    fn tick(&mut self, _cx: &mut Context) -> Option<Nav> {
        None
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas);

    /// Whether it needs frames without input.
    fn is_moving(&self, _cx: &Context) -> bool {
        false
    }

    /// Whether it waits for any key at all, so that mute and full screen must leave it alone.
    fn takes_any_key(&self) -> bool {
        false
    }

    /// Which kind of game is on view, since the bare one has its own colours.
    fn kit(&self) -> Kit {
        Kit::Full
    }
}

pub struct App {
    cx: Context,
    title: Title,
    /// There in every state but `Initialized`.
    play: Option<Play>,
    /// Menus and the viewer, which lie over the state.
    overlays: Vec<Box<dyn Screen>>,
    /// What each take-over was made from, to come back to.
    shelved: Vec<Shelf>,
}

struct Shelf {
    state: State,
    /// A game at its result.
    play: Option<Play>,
    overlays: Vec<Box<dyn Screen>>,
}

impl App {
    pub fn new(Outside { paths, audio, .. }: Outside) -> App {
        App {
            cx: Context::new(paths, audio),
            title: Title::default(),
            play: None,
            overlays: Vec::new(),
            shelved: Vec::new(),
        }
    }

    pub fn open(&mut self, opening: Opening) {
        let nav = opening.nav(&mut self.cx);
        self.follow(nav);
    }

    /// One frame: time first, then the inputs in their order.
    pub fn update(&mut self, now: Clock, inputs: &[Input]) {
        self.cx.begin_frame(now);
        self.on_top(|screen, cx| screen.tick(cx));
        for input in inputs {
            self.cx.notice_input(input);
            if !self.global_shortcut(input) {
                self.on_top(|screen, cx| screen.input(input, cx));
            }
        }
        self.cx.end_frame();
        self.mix();
    }

    pub fn draw(&self, stage: Stage) -> Canvas {
        let theme = Theme::get(self.cx.settings.display.theme, self.top().kit());
        let mut canvas = Canvas::new(stage, theme, &self.cx.settings);
        self.top().draw(&self.cx, &mut canvas);
        self.cx.notices.draw(&mut canvas, self.is_playing());
        canvas
    }

    /// When the next frame is needed if no input or wake comes first. The present frame's time means that something
    /// is moving, and `None` that nothing will change.
    pub fn next_change(&self) -> Option<Clock> {
        (self.top().is_moving(&self.cx) || self.cx.is_busy()).then_some(self.cx.now)
    }

    /// Suspends the game and waits until everything is on disk.
    pub fn close(&mut self) {
        self.shelved.clear();
        self.follow(Some(Nav::Leave));
        self.cx.close();
    }

    pub fn state(&self) -> State {
        self.cx.state
    }

    /// The game on the table, in any state but `Initialized`.
    pub fn timeline(&self) -> Option<&Timeline> {
        self.play.as_ref().map(Play::timeline)
    }

    pub fn settings(&self) -> &Settings {
        &self.cx.settings
    }

    pub fn settings_mut(&mut self) -> &mut Settings {
        &mut self.cx.settings
    }

    fn warn(&mut self, warning: String) {
        self.cx.notices.warn(warning);
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.cx.requests)
    }

    /// Whether a thread is working for the screen or the store. Tests wait on this.
    pub fn is_waiting(&self) -> bool {
        self.cx.store.is_busy() || self.cx.tasks.are_running()
    }

    fn top(&self) -> &dyn Screen {
        match (self.overlays.last(), self.cx.state, &self.play) {
            (Some(overlay), _, _) => overlay.as_ref(),
            (None, State::Ready | State::Playing | State::GameOver, Some(play)) => play,
            (None, _, _) => &self.title,
        }
    }

    fn on_top(&mut self, call: impl FnOnce(&mut dyn Screen, &mut Context) -> Option<Nav>) {
        let screen: &mut dyn Screen = match (self.overlays.last_mut(), self.cx.state, &mut self.play) {
            (Some(overlay), _, _) => overlay.as_mut(),
            (None, State::Ready | State::Playing | State::GameOver, Some(play)) => play,
            (None, _, _) => &mut self.title,
        };
        let nav = call(screen, &mut self.cx);
        self.follow(nav);
    }

    fn follow(&mut self, nav: Option<Nav>) {
        let Some(nav) = nav else { return };
        // A screen that is covered won't see keys and buttons come up.
        if matches!(nav, Nav::Open(_) | Nav::Start(_)) {
            self.on_top(|screen, cx| screen.input(&Input::FocusLost, cx));
        }
        match nav {
            Nav::Open(screen) => self.overlays.push(screen),
            Nav::Back => drop(self.overlays.pop()),
            Nav::Start(session) => self.start(*session),
            Nav::Leave => self.leave(),
        }
        self.on_top(|screen, cx| screen.tick(cx));
    }

    /// Games start from the title, a result, or what lies over those, so none is cut short here.
    fn start(&mut self, session: Session) {
        let left = Shelf { state: self.cx.state, play: self.play.take(), overlays: std::mem::take(&mut self.overlays) };
        // One try after another all lead back to the same place.
        let is_a_place = !left.overlays.is_empty() || left.play.is_some() && self.shelved.is_empty();
        if session.is_taken_over() && is_a_place {
            self.shelved.push(left);
        }
        self.play = Some(Play::new(session, !self.shelved.is_empty(), &mut self.cx));
        self.cx.fire(Trigger::Start);
    }

    fn leave(&mut self) {
        let shelf = self.shelved.pop();
        if let Some(play) = self.play.take() {
            play.leave(shelf.is_some(), &mut self.cx);
        }
        self.cx.fire(Trigger::Leave);
        self.title = Title::default();
        if let Some(Shelf { state, play, overlays }) = shelf {
            (self.cx.state, self.play, self.overlays) = (state, play, overlays);
        }
    }

    fn global_shortcut(&mut self, input: &Input) -> bool {
        let shortcut = self.cx.shortcut(input, &[Shortcut::Mute, Shortcut::FullScreen]);
        let Settings { sound, display, .. } = &mut self.cx.settings;
        let top_takes_it = self.overlays.last().is_some_and(|overlay| overlay.takes_any_key());
        match shortcut.filter(|_| !top_takes_it) {
            Some(Shortcut::Mute) => {
                sound.muted = !sound.muted;
                let said = if sound.muted { "Sound off" } else { "Sound on" };
                self.cx.notices.say(said);
            }
            Some(_) => display.full_screen = !display.full_screen,
            None => return false,
        }
        true
    }

    fn is_playing(&self) -> bool {
        self.overlays.is_empty() && self.play.as_ref().is_some_and(Play::is_running)
    }

    fn mix(&mut self) {
        let sound = self.cx.settings.sound;
        let volume = |percent: u16| if sound.muted { 0 } else { percent as u8 };
        // The music rests in a pause, but not under the settings, where its volume is set.
        let paused = self.overlays.is_empty() && self.play.as_ref().is_some_and(Play::is_paused);
        self.cx.audio.set_mix(Mix {
            music: volume(sound.music.get()),
            effects: volume(sound.effects.get()),
            music_playing: !paused,
            tension: self.play.as_ref().filter(|_| self.is_playing()).map_or(0.0, Play::danger),
        });
    }
}
