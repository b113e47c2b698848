//! The replay viewer: a cursor that plays and seeks along a timeline.

mod buttons;
mod layout;
mod offers;
mod picture;
mod seek_bar;

use std::rc::Rc;

use self::buttons::Button;
use self::layout::Layout;
use self::seek_bar::SeekBar;
use crate::app::clock::{Clock, soonest};
use crate::app::context::Context;
use crate::app::draw::effects::Effects;
use crate::app::draw::{Canvas, Scene, View};
use crate::app::input::{Input, MenuKey};
use crate::app::nav::{Launch, Nav, Route, Screen};
use crate::app::table::{copy_game, copy_position, shows};
use crate::app::widgets::wants_back;
use crate::game::{Game, Millis, Side};
use crate::history::{Cursor, Moment, Summary, Timeline};
use crate::store::settings::Shortcut;

/// Each speed in quarters of real time, with its name.
const SPEEDS: [(Clock, &str); 6] = [(1, "¼×"), (2, "½×"), (4, "1×"), (8, "2×"), (16, "4×"), (32, "8×")];
const REAL_TIME: usize = 2;
const LEAP: Millis = 10_000;

pub struct Viewer {
    timeline: Rc<Timeline>,
    summary: Summary,
    cursor: Cursor,
    seek_bar: SeekBar,
    effects: [Effects; 2],
    playing: bool,
    speed: usize,
    /// Quarters of a millisecond that are still to be played.
    owed: Clock,
    last_frame: Option<Clock>,
}

impl Viewer {
    pub fn new(timeline: Rc<Timeline>) -> Viewer {
        Viewer {
            cursor: timeline.seek(timeline.moment_at(0)),
            summary: Summary::of_timeline(&timeline),
            seek_bar: SeekBar::new(&timeline),
            timeline,
            effects: Default::default(),
            playing: true,
            speed: REAL_TIME,
            owed: 0,
            last_frame: None,
        }
    }

    fn layout(&self, cx: &Context) -> Layout {
        if self.timeline.setup().opponent.is_some() { Layout::of_match(cx.stage) } else { Layout::solo(cx.stage) }
    }

    fn is_at_end(&self) -> bool {
        self.cursor.moment() >= self.timeline.now()
    }

    fn go(&mut self, moment: Moment) {
        self.cursor = self.timeline.seek(moment);
        self.effects.iter_mut().for_each(Effects::clear);
    }

    fn button(&mut self, input: &Input, layout: &Layout, cx: &Context) -> Option<Button> {
        let time = self.cursor.moment().time;
        let shortcuts = [Shortcut::TakeOver, Shortcut::Review, Shortcut::Copy, Shortcut::Pause, Shortcut::Restart];
        Some(match (input.menu_key(), cx.shortcut(input, &shortcuts)) {
            (Some(MenuKey::Confirm), _) | (_, Some(Shortcut::Pause)) => Button::PlayOrPause,
            (Some(MenuKey::Left), _) => Button::StepBack,
            (Some(MenuKey::Right), _) => Button::StepOn,
            (Some(MenuKey::Down), _) => Button::Slower,
            (Some(MenuKey::Up), _) => Button::Faster,
            (_, Some(Shortcut::TakeOver)) => Button::TakeOver,
            (_, Some(Shortcut::Review)) => Button::Review,
            (_, Some(Shortcut::Copy)) => Button::Copy,
            (Some(MenuKey::Tab), _) => Button::CopyGame,
            (Some(MenuKey::PageUp), _) => Button::SeekTo(time - LEAP),
            (Some(MenuKey::PageDown), _) => Button::SeekTo(time + LEAP),
            (Some(MenuKey::Home), _) | (_, Some(Shortcut::Restart)) => Button::SeekTo(0),
            (Some(MenuKey::End), _) => Button::SeekTo(Millis::MAX),
            _ => {
                return self
                    .seek_bar
                    .input(input, layout.seek_bar)
                    .map(Button::SeekTo)
                    .or_else(|| buttons::order_at(layout, input.click()?));
            }
        })
    }
}

impl Screen for Viewer {
    fn tick(&mut self, cx: &mut Context) -> Option<Nav> {
        let elapsed = self.last_frame.replace(cx.now).map_or(0, |last| cx.time_since(last));
        self.effects.iter_mut().for_each(|effects| effects.tick(cx.now));
        if self.playing && !self.seek_bar.is_held() {
            self.owed += elapsed * SPEEDS[self.speed].0;
            let until = (self.cursor.moment().time + (self.owed / 4) as Millis).min(self.timeline.now().time);
            self.owed %= 4;
            for event in self.cursor.run(self.timeline.inputs(), until) {
                let is_heard = event.side == Side::Player && self.speed <= REAL_TIME + 1;
                let (game, effects) = (self.cursor.round().player(), &mut self.effects[event.side as usize]);
                shows::show(&event.kind, game, effects, is_heard.then_some(&mut cx.services.audio));
            }
            self.playing = !self.is_at_end();
        }
        None
    }

    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Nav> {
        if wants_back(input, cx.stage) {
            return Some(Nav::Back);
        }
        let layout = self.layout(cx);
        if let Some(route) = offers::chosen(input, &layout, &self.timeline, cx) {
            self.playing = false;
            return Some(Nav::Open(route));
        }
        let (button, now) = (self.button(input, &layout, cx)?, self.cursor.moment());
        self.playing &= !matches!(button, Button::StepBack | Button::StepOn | Button::TakeOver | Button::Review);
        let mut marks = self.timeline.marks().iter().map(|mark| mark.moment);
        match button {
            Button::PlayOrPause => {
                if self.is_at_end() {
                    self.go(self.timeline.moment_at(0));
                }
                self.playing ^= true;
            }
            Button::StepBack => {
                let earlier = marks.rfind(|&moment| moment < now);
                self.go(earlier.unwrap_or(now));
            }
            Button::StepOn => {
                let later = marks.find(|&moment| moment > now);
                self.go(later.unwrap_or(self.timeline.now()));
            }
            Button::Slower => self.speed = self.speed.saturating_sub(1),
            Button::Faster => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Button::SeekTo(time) => self.go(self.timeline.moment_at(time.max(0))),
            Button::TakeOver => {
                return Some(Nav::Open(Route::TakeOver(Launch::taking_over(
                    &self.timeline,
                    now,
                    &cx.profile.settings,
                )?)));
            }
            Button::Review => return Some(Nav::Open(Route::review(&self.timeline))),
            Button::CopyGame => copy_game(&self.timeline, cx),
            Button::Copy => copy_position(self.cursor.round().player(), cx),
        }
        None
    }

    fn backdrop(&self) -> (Scene, View) {
        (Scene::of(self.timeline.setup().mode, self.cursor.round().player()), View::Open)
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        self.draw_all(cx, canvas);
    }

    fn next_change(&self, cx: &Context) -> Option<Clock> {
        let effects =
            self.effects.iter().map(|effects| effects.next_change(cx.profile.settings.display.reduced_motion));
        soonest(effects.chain([self.playing.then_some(cx.now)]))
    }

    fn coloured_by(&self) -> Option<&Game> {
        Some(self.cursor.round().player())
    }
}
