//! The viewer: it plays and seeks along a replay, or along a round that was imported.

mod buttons;
mod clipping;
mod layout;
mod picture;
mod seek_bar;

use self::buttons::Button;
use self::layout::Layout;
use self::seek_bar::SeekBar;
use crate::app::clock::{Clock, soonest};
use crate::app::context::Context;
use crate::app::draw::effects::Effects;
use crate::app::draw::{Canvas, Scene, Stage, View};
use crate::app::input::{Input, MenuKey, Stroke};
use crate::app::nav::{Caption, Film, Launch, Nav, Order, Route, Screen, Shared};
use crate::app::share::Stretch;
use crate::app::table::{copy_game, copy_position, shows};
use crate::app::widgets::wants_back;
use crate::game::{Game, Millis, Side};
use crate::history::{Moment, Summary};
use crate::store::settings::Shortcut;

/// Each speed in quarters of real time, with its name.
const SPEEDS: [(Clock, &str); 6] = [(1, "¼×"), (2, "½×"), (4, "1×"), (8, "2×"), (16, "4×"), (32, "8×")];
const REAL_TIME: usize = 2;
const LEAP: Millis = 10_000;

pub struct Viewer {
    film: Film,
    summary: Summary,
    seek_bar: SeekBar,
    effects: [Effects; 2],
    playing: bool,
    speed: usize,
    /// Quarters of a millisecond that are still to be played.
    owed: Clock,
    last_frame: Option<Clock>,
    /// While a clip is being cut.
    clip: Option<Stretch>,
}

impl Viewer {
    pub fn clipping_the_end(film: Film) -> Viewer {
        let mut viewer = Viewer::new(film);
        viewer.begin_clip(Millis::MAX);
        viewer
    }

    pub fn new(film: Film) -> Viewer {
        Viewer {
            summary: film.summary(),
            seek_bar: SeekBar::new(film.marks(), film.end().time),
            film,
            effects: Default::default(),
            playing: true,
            speed: REAL_TIME,
            owed: 0,
            last_frame: None,
            clip: None,
        }
    }

    fn is_at_end(&self) -> bool {
        self.film.now() >= self.film.end()
    }

    fn go(&mut self, moment: Moment) {
        self.film.go(moment);
        self.effects.iter_mut().for_each(Effects::clear);
    }

    fn begin_clip(&mut self, up_to: Millis) {
        let stretch = clipping::up_to(up_to, self.film.end().time);
        self.go(self.film.moment_at(stretch.from));
        self.clip = Some(stretch);
        self.playing = true;
    }

    /// Those with words on them.
    fn named(&self) -> Vec<Button> {
        if self.clip.is_some() { Button::OF_CLIP.into() } else { Button::named(&self.film) }
    }

    fn layout(&self, stage: Stage) -> Layout {
        Layout::of(stage, self.named(), self.film.game(Side::Opponent).is_some())
    }

    fn button(&mut self, input: &Input, cx: &Context) -> Option<Button> {
        let (time, named) = (self.film.now().time, self.named());
        let has_key = |button: &Button| button.key().is_some_and(|key| *input == Input::KeyDown(Stroke::plain(key)));
        if let Some(button) = named.iter().copied().find(has_key) {
            return Some(button);
        }
        let saves = self.clip.is_some() && !input.is_space();
        let shortcuts = named.iter().filter_map(|button| button.shortcut());
        let shortcuts: Vec<_> = shortcuts.chain([Shortcut::Pause, Shortcut::Restart]).collect();
        Some(match (input.menu_key(), cx.shortcut(input, &shortcuts)) {
            (Some(MenuKey::Confirm), _) if saves => Button::SaveClip,
            (Some(MenuKey::Confirm), _) | (_, Some(Shortcut::Pause)) => Button::PlayOrPause,
            (Some(MenuKey::Left), _) => Button::StepBack,
            (Some(MenuKey::Right), _) => Button::StepOn,
            (Some(MenuKey::Down), _) => Button::Slower,
            (Some(MenuKey::Up), _) => Button::Faster,
            (Some(MenuKey::Home), _) | (_, Some(Shortcut::Restart)) => Button::SeekTo(0),
            (_, Some(shortcut)) => named.into_iter().find(|button| button.shortcut() == Some(shortcut))?,
            (Some(MenuKey::Tab), _) => Button::CopyGame,
            (Some(MenuKey::Erase), _) if self.clip.is_none() => Button::SwapSides,
            (Some(MenuKey::PageUp), _) => Button::SeekTo(time - LEAP),
            (Some(MenuKey::PageDown), _) => Button::SeekTo(time + LEAP),
            (Some(MenuKey::End), _) => Button::SeekTo(Millis::MAX),
            _ => {
                let layout = self.layout(cx.stage);
                let sought = self.seek_bar.input(input, layout.seek_bar);
                return sought.map(Button::SeekTo).or_else(|| buttons::at(&layout, input.click()?));
            }
        })
    }

    /// Returns where it leads, if anywhere.
    fn press(&mut self, button: Button, cx: &mut Context) -> Option<Route> {
        let (now, mut marks) = (self.film.now(), self.film.marks().iter().map(|mark| mark.moment));
        match button {
            Button::PlayOrPause => {
                if self.is_at_end() {
                    self.go(self.film.moment_at(0));
                }
                self.playing ^= true;
            }
            Button::StepBack => {
                let earlier = marks.rfind(|&moment| moment < now);
                self.go(earlier.unwrap_or(now));
            }
            Button::StepOn => {
                let later = marks.find(|&moment| moment > now);
                self.go(later.unwrap_or(self.film.end()));
            }
            Button::Slower => self.speed = self.speed.saturating_sub(1),
            Button::Faster => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Button::SeekTo(time) => self.go(self.film.moment_at(time.max(0))),
            Button::CopyGame => copy_game(&self.film.record(), cx),
            Button::Copy => copy_position(self.film.player(), cx),
            Button::SwapSides => {
                *self = Viewer { playing: self.playing, speed: self.speed, ..Viewer::new(self.film.swapped()?) }
            }
            Button::ClipStart => self.clip = Some(clipping::starting_at(now.time, self.clip?, self.film.end().time)),
            Button::ClipEnd => self.clip = Some(clipping::ending_at(now.time, self.clip?, self.film.end().time)),
            Button::SaveClip => clipping::save(&self.film, self.clip.take()?, cx),
            Button::Share => {
                let caption = Caption { name: self.film.name(cx.name_of(self.film.variant())), ..Caption::default() };
                return Some(Route::Share(Box::new(Shared::Watched(self.film.clone(), caption))));
            }
            Button::TakeOver => return self.film.take_over(cx).map(Route::TakeOver),
            Button::Review => return Some(Route::Review(Box::new(self.film.record()))),
            Button::PlayThisGame => {
                let game = self.film.timeline()?;
                let launch = Launch { seed: Some(game.setup().seed), ..Launch::like(game, &cx.profile.settings) };
                return Some(Route::TakeOver(launch));
            }
            Button::KeepTheRules => return Some(Route::Custom { rules: self.film.variant().custom()?, seed: None }),
        }
        None
    }
}

impl Screen for Viewer {
    fn tick(&mut self, cx: &mut Context) -> Option<Nav> {
        let elapsed = self.last_frame.replace(cx.now).map_or(0, |last| cx.time_since(last));
        self.effects.iter_mut().for_each(|effects| effects.tick(cx.now));
        if self.playing && !self.seek_bar.is_held() {
            self.owed += elapsed * SPEEDS[self.speed].0;
            let until = (self.film.now().time + (self.owed / 4) as Millis).min(self.film.end().time);
            self.owed %= 4;
            let looped =
                self.clip.filter(|clip| (self.film.now().time..=until).contains(&clip.to) && clip.length() > 0);
            for (side, event) in self.film.run(until) {
                let is_heard = side == Side::Player && self.speed <= REAL_TIME + 1;
                let effects = &mut self.effects[side as usize];
                shows::show(&event, self.film.player(), effects, is_heard.then_some(&mut cx.services.audio));
            }
            if let Some(clip) = looped {
                self.go(self.film.moment_at(clip.from));
            }
            self.playing = !self.is_at_end();
        }
        None
    }

    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Nav> {
        if wants_back(input, cx.stage) {
            return self.clip.take().is_none().then_some(Nav::Back);
        }
        let button = self.button(input, cx)?;
        let route = self.press(button, cx);
        self.playing &= route.is_none() && !matches!(button, Button::StepBack | Button::StepOn);
        route.map(Nav::Open)
    }

    fn obey(&mut self, order: Order, _: &mut Context) -> Option<Nav> {
        if matches!(order, Order::Clip) {
            self.begin_clip(self.film.now().time);
        }
        None
    }

    /// A sun would show in slivers between the buttons.
    fn backdrop(&self) -> (Scene, View) {
        (Scene::of(self.film.variant().mode(), self.film.player()), View::Veiled)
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
        Some(self.film.player())
    }
}
