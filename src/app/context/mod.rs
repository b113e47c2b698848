//! What a screen is given in each frame: the player's [`Profile`], and the [`Services`] through which it reaches the
//! outside.

mod export;
mod notices;
mod outside;
mod services;
mod task;

use std::time::Duration;

use jiff::Timestamp;
use jiff::civil::Date;
use rand::RngExt;

pub use self::export::{ExportOutcome, Picture};
pub use self::notices::Notices;
pub use self::outside::Outside;
pub use self::services::{Request, Services};
pub use self::task::{Task, Tasks};
use super::clock::{Clock, soonest};
use super::draw::{Stage, Type};
use super::input::{Input, Stroke};
use crate::game::{Mode, Variant};
use crate::store::settings::{LanguageChoice, Shortcut};
use crate::store::{self, Change, Choice, GameName, Notice, Profile};
use crate::t;
use crate::text::Languages;
use crate::text::{self, Text};

/// A late frame moves what only plays for show on by no more than this.
const LONGEST_FRAME: Clock = 100;
/// A slider that is being dragged is saved this often.
const SAVE_GAP: Clock = 250;

pub struct Context {
    pub now: Clock,
    pub stage: Stage,
    /// Whether the latest press was a click and not a key.
    pub by_mouse: bool,
    pub profile: Profile,
    pub services: Services,
    pub languages: Languages,
    /// The setting that the language in use was loaded for.
    language: LanguageChoice,
    /// When changed settings may next be saved.
    next_save: Clock,
}

impl Context {
    pub fn new(outside: Outside) -> Context {
        let (profile, warnings) = Profile::open(outside.paths.clone(), outside.waker.clone());
        let languages = Languages::new(outside.paths.languages(), &outside.languages);
        let (services, language) = (Services::new(outside), profile.settings.display.language);
        let mut cx = Context {
            now: 0,
            stage: Stage::default(),
            by_mouse: false,
            profile,
            services,
            languages,
            language,
            next_save: 0,
        };
        cx.load_language();
        warnings.into_iter().for_each(|warning| cx.services.notices.warn(warning));
        cx
    }

    fn load_language(&mut self) {
        self.language = self.profile.settings.display.language;
        let loaded = self.languages.load(self.language).if_drawn_by(Type::can_draw);
        loaded.catalogue.put_in_use();
        loaded.notices().into_iter().for_each(|slip| self.services.notices.warn(slip));
    }

    pub fn date(&self) -> Timestamp {
        self.services.epoch.map_or_else(Timestamp::now, |epoch| epoch + Duration::from_millis(self.now))
    }

    pub fn today(&self) -> Date {
        store::local_date(self.date())
    }

    pub fn fresh_name(&mut self, mode: Mode) -> GameName {
        GameName::new(self.date(), mode, self.services.random.random())
    }

    /// When `today` next changes, for a screen that shows it.
    pub fn next_midnight(&self) -> Option<Clock> {
        let now = self.date();
        Some(self.now + u64::try_from(store::local_midnight_after(now)?.duration_since(now).as_millis()).ok()? + 1)
    }

    /// Makes a change to the player's progress, and saves it.
    pub fn save(&mut self, change: Change) {
        self.profile.save(change, self.date());
    }

    pub fn choose(&mut self, choice: Choice) {
        self.save(Change::Chose(choice));
    }

    /// What a kind of game is called.
    pub fn name_of(&self, variant: Variant) -> Text {
        let set = variant.custom().and_then(|rules| self.profile.choices().set_with(rules));
        set.as_ref().map_or_else(|| text::variant(variant), text::rule_set)
    }

    /// Files the game that is waiting to be continued, and says so unless it was empty.
    pub fn end_suspended(&mut self) {
        let Some(game) = self.profile.suspended() else { return };
        let mode = self.name_of(game.replay.setup().variant());
        if self.profile.file_suspended() {
            self.services.notices.say(t!("unfinished-game-filed", mode = mode));
        }
    }

    /// Which of these shortcuts the input presses, if any. No binding takes a menu's own keys from it.
    pub fn shortcut(&self, input: &Input, among: &[Shortcut]) -> Option<Shortcut> {
        match *input {
            Input::KeyDown(stroke) if !input.is_fixed() => self.shortcut_in_play(stroke, among),
            Input::Shortcut(shortcut) => among.contains(&shortcut).then_some(shortcut),
            _ => None,
        }
    }

    /// The same where there is no menu.
    pub fn shortcut_in_play(&self, stroke: Stroke, among: &[Shortcut]) -> Option<Shortcut> {
        let shortcut = self.profile.settings.keys.shortcut(among, stroke.chord())?;
        // Alt+F4 comes as a key before it closes the window, and the game must still be there then.
        let is_the_desktop_s = stroke.is_with_alt() && shortcut == Shortcut::Restart;
        (!is_the_desktop_s).then_some(shortcut)
    }

    /// The time since an earlier frame, for a screen that has no need to pause at a stall.
    pub fn time_since(&self, frame: Clock) -> Clock {
        (self.now - frame).min(LONGEST_FRAME)
    }

    pub fn begin_frame(&mut self, now: Clock) {
        self.now = now;
        self.services.notices.tick(now);
        self.finish_exports();
        for notice in self.profile.take_notices() {
            match notice {
                Notice::Given(warning) => self.services.notices.warn(&*warning),
                Notice::Withdrawn(warning) => self.services.notices.withdraw(|shown| *shown == Text::from(&*warning)),
            }
        }
    }

    pub fn end_frame(&mut self) {
        if self.language != self.profile.settings.display.language {
            self.load_language();
        }
        if self.now >= self.next_save && self.profile.has_unsaved_settings() {
            self.profile.save_settings();
            self.next_save = self.now + SAVE_GAP;
        }
    }

    pub fn notice_input(&mut self, input: &Input) {
        if matches!(input, Input::KeyDown(_) | Input::MouseDown(..)) {
            self.by_mouse = matches!(input, Input::MouseDown(..));
            self.services.notices.dismiss_read();
        }
    }

    pub fn next_change(&self) -> Option<Clock> {
        soonest([self.profile.has_unsaved_settings().then_some(self.next_save), self.services.notices.next_change()])
    }
}
