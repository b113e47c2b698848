//! The program behind the window. [`App`] takes inputs and a time, and gives a canvas; `window` alone calls macroquad.
//!
//! ```text
//! window → App → shell → screens → share → activities → table → widgets → nav → context → draw, audio, input
//! ```

mod activities;
pub mod audio;
mod clock;
mod context;
pub mod draw;
pub mod input;
mod nav;
mod screens;
pub mod share;
mod shell;
mod table;
mod widgets;
pub mod window;

use std::path::PathBuf;

pub use clock::Clock;
pub use context::{Outside, Request};
pub use shell::Opening;
pub use table::TableLayout;

use self::audio::Mix;
use self::context::Context;
use self::draw::{Canvas, Stage, Vec2};
use self::input::Input;
use self::nav::Mood;
use self::shell::{Dispatch, Reviewer, Stack};
use crate::game::{Match, State};
use crate::history::Timeline;
use crate::store::settings::Settings;
use crate::store::{Profile, StoreError};
use crate::t;
use crate::text::Text;

pub struct App {
    cx: Context,
    stack: Stack,
    dispatch: Dispatch,
    reviewer: Option<Reviewer>,
}

impl App {
    pub fn new(outside: Outside) -> App {
        let reviews_games = outside.reviews_games;
        let cx = Context::new(outside);
        let reviewer = reviews_games.then(Reviewer::new);
        App { cx, stack: Stack::new(), dispatch: Dispatch::default(), reviewer }
    }

    pub fn open(&mut self, opening: Opening) {
        self.stack.follow(opening.nav(&mut self.cx), &mut self.cx);
    }

    /// Files and folders that were dropped on the window.
    pub fn take_dropped(&mut self, files: Vec<PathBuf>) {
        self.stack.follow(shell::open_dropped(files, self.stack.is_playing(), &mut self.cx), &mut self.cx);
    }

    /// One frame: time first, then the inputs in their order.
    pub fn update(&mut self, now: Clock, inputs: &[Input]) {
        self.cx.begin_frame(now);
        self.stack.tick(&mut self.cx);
        self.dispatch.take(inputs, &mut self.stack, &mut self.cx);
        if let Some(reviewer) = &mut self.reviewer {
            reviewer.tick(!self.stack.is_playing(), &mut self.cx);
        }
        self.cx.end_frame();
        // The size of the text may have changed.
        self.fit(self.cx.stage.pixels);
        self.mix();
    }

    /// Lays the screens out for a window of this many pixels from now on.
    pub fn fit(&mut self, pixels: Vec2) {
        let stage = Stage::fitting(pixels, self.settings().display.text_size.get());
        if std::mem::replace(&mut self.cx.stage, stage) != stage {
            draw::font::forget();
        }
    }

    pub fn draw(&self) -> Canvas {
        let mut canvas = self.dispatch.draw(&self.stack, &self.cx);
        self.cx.services.notices.draw(&mut canvas, matches!(self.stack.top().mood(), Mood::Playing(_)));
        canvas
    }

    /// When the next frame is needed if no input or wake comes first. A time that is not after the present frame's
    /// means that something is moving, and `None` that nothing will change.
    pub fn next_change(&self) -> Option<Clock> {
        clock::soonest([self.stack.next_change(&self.cx), self.cx.next_change(), self.dispatch.next_change()])
    }

    /// Suspends or files every game, and waits until everything is on disk.
    ///
    /// # Errors
    ///
    /// If a game, progress or a setting could still not be saved.
    pub fn close(&mut self) -> Result<(), StoreError> {
        self.reviewer = None;
        self.stack.close_all(&mut self.cx);
        let saved = self.cx.profile.close();
        self.cx.services.network.close();
        self.cx.services.wait_for_exports();
        saved
    }

    /// `Initialized` until a game is on the table, and then that game's.
    pub fn state(&self) -> State {
        self.stack.game().map_or(State::Initialized, |(state, _)| state)
    }

    /// The game on the table, in any state but `Initialized`.
    pub fn timeline(&self) -> Option<&Timeline> {
        self.stack.game().map(|(_, timeline)| timeline)
    }

    /// The match on view, as it is drawn.
    pub fn shown(&self) -> Option<&Match> {
        self.stack.on_view()[0].shown()
    }

    pub fn profile(&self) -> &Profile {
        &self.cx.profile
    }

    pub fn profile_mut(&mut self) -> &mut Profile {
        &mut self.cx.profile
    }

    pub fn settings(&self) -> &Settings {
        &self.cx.profile.settings
    }

    pub fn settings_mut(&mut self) -> &mut Settings {
        &mut self.cx.profile.settings
    }

    fn warn(&mut self, warning: Text) {
        self.cx.services.notices.warn(warning);
    }

    /// The answer to [`Request::CopyPicture`].
    fn tell_of_picture(&mut self, is_copied: bool) {
        if is_copied {
            self.cx.services.notices.say(t!("share-copied-picture"))
        } else {
            self.warn(t!("share-not-copied"))
        }
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        self.cx.services.take_requests()
    }

    /// Whether a thread is working for the screen or the store. Tests wait on this.
    pub fn is_waiting(&self) -> bool {
        self.cx.profile.store.is_busy()
            || self.cx.services.tasks.are_running()
            || self.reviewer.as_ref().is_some_and(Reviewer::is_working)
    }

    fn mix(&mut self) {
        let (sound, mood) = (self.cx.profile.settings.sound, self.stack.top().mood());
        let volume = |percent: u16| if sound.muted { 0 } else { percent as u8 };
        self.cx.services.audio.set_mix(Mix {
            music: volume(sound.music.get()),
            effects: volume(sound.effects.get()),
            playing: (mood != Mood::Paused).then(|| self.stack.music()),
            tension: if let Mood::Playing(danger) = mood { danger } else { 0.0 },
        });
    }
}
