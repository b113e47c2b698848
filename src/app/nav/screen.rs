//! What every screen on the stack can do.

use super::{Nav, Order, Route};
use crate::app::audio::Music;
use crate::app::clock::Clock;
use crate::app::context::Context;
use crate::app::draw::{Canvas, Scene, View};
use crate::app::input::{Input, Stroke};
use crate::game::{Game, Match, State};
use crate::history::Timeline;

/// What the music should do.
#[derive(Clone, Copy, PartialEq)]
pub enum Mood {
    Calm,
    Paused,
    /// A game is running, this near to its top, from 0 to 1.
    Playing(f32),
}

/// A screen changes on input and with time, and is drawn apart from both. Only the one on top can go anywhere.
pub trait Screen {
    /// A screen that is covered still hears of keys and buttons that come up.
    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Nav>;

    /// Called in each frame while it is on view, and as soon as it is on top.
    fn tick(&mut self, _cx: &mut Context) -> Option<Nav> {
        None
    }

    /// The screen over this one has closed with an order.
    fn obey(&mut self, _order: Order, _cx: &mut Context) -> Option<Nav> {
        None
    }

    /// It is leaving the stack, perhaps with the whole program.
    fn close(&mut self, _cx: &mut Context) {}

    fn draw(&self, cx: &Context, canvas: &mut Canvas);

    /// When it next needs a frame without input. Now means that it is moving.
    fn next_change(&self, _cx: &Context) -> Option<Clock> {
        None
    }

    /// Whether the screen below it stays on view.
    fn is_overlay(&self) -> bool {
        false
    }

    /// Whether it waits for any key at all, so that mute and full screen must leave it alone.
    fn takes_any_key(&self) -> bool {
        false
    }

    /// Whether this route opens a screen of its own kind, which then takes its place.
    fn gives_way_to(&self, _route: &Route) -> bool {
        false
    }

    /// Whether this key would move a piece now. A move beats every shortcut.
    fn plays(&self, _stroke: Stroke, _cx: &Context) -> bool {
        false
    }

    /// The game on view, since some have colours of their own.
    fn coloured_by(&self) -> Option<&Game> {
        None
    }

    /// What lies behind it.
    fn backdrop(&self) -> (Scene, View) {
        (Scene::TITLE, View::Veiled)
    }

    fn mood(&self) -> Mood {
        Mood::Calm
    }

    /// The music that it wants, for the screens over it too, unless they want other music.
    fn music(&self) -> Option<Music> {
        None
    }

    /// The game that is being played on it, and that game's state.
    fn game(&self) -> Option<(State, &Timeline)> {
        None
    }

    /// Its match as it is drawn, which is ahead of the timeline if another machine plays in it.
    fn shown(&self) -> Option<&Match> {
        None
    }
}
