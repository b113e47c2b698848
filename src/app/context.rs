//! What every screen shares.

use super::Clock;
use super::audio::Audio;
use super::input::{Input, MenuKey};
use super::notices::Notices;
use super::task::Tasks;
use crate::game::{State, Trigger};
use crate::store::settings::{Settings, Shortcut};
use crate::store::{Job, News, Opened, Paths, Records, Store, Suspended, Weakness};

/// A slider that is being dragged is saved this often.
const SAVE_GAP: Clock = 250;
/// A late frame moves what only plays for show on by no more than this.
const LONGEST_FRAME: Clock = 100;

/// Something that only the window can do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    Quit,
    Copy(String),
    /// Answered with [`Input::Pasted`].
    Paste,
}

pub(super) struct Context {
    pub now: Clock,
    pub state: State,
    pub settings: Settings,
    saved: Settings,
    next_save: Clock,
    pub store: Store,
    /// Whether the store was still working when its news was last taken, so that more may come.
    news_due: bool,
    pub records: Records,
    pub suspended: Option<Suspended>,
    pub weaknesses: Vec<Weakness>,
    pub audio: Audio,
    pub notices: Notices,
    pub tasks: Tasks,
    pub requests: Vec<Request>,
    /// Whether the latest press was a click and not a key.
    pub by_mouse: bool,
}

impl Context {
    pub fn new(paths: Paths, audio: Audio) -> Context {
        let Opened { store, settings, suspended, weaknesses, notices: warnings } = Store::open(paths);
        let mut notices = Notices::default();
        warnings.into_iter().for_each(|warning| notices.warn(warning));
        Context {
            now: 0,
            state: State::Initialized,
            saved: settings.clone(),
            settings,
            next_save: 0,
            store,
            news_due: true,
            records: Records::default(),
            suspended,
            weaknesses,
            audio,
            notices,
            tasks: Tasks::default(),
            requests: Vec::new(),
            by_mouse: false,
        }
    }

    pub fn fire(&mut self, trigger: Trigger) {
        self.state = self.state.after(trigger);
    }

    /// Which of these shortcuts the input presses, if any. No binding takes a menu's own keys from it.
    pub fn shortcut(&self, input: &Input, among: &[Shortcut]) -> Option<Shortcut> {
        use MenuKey::{Back, Confirm, Down, Left, Right, Up};
        let &Input::KeyDown(chord) = input else { return None };
        let is_fixed = matches!(input.menu_key(), Some(Up | Down | Left | Right | Confirm | Back));
        self.settings.keys.shortcut(among, chord.chord()).filter(|_| !is_fixed)
    }

    /// The time since an earlier frame, for a screen that has no need to pause at a stall.
    pub fn time_since(&self, frame: Clock) -> Clock {
        (self.now - frame).min(LONGEST_FRAME)
    }

    pub fn begin_frame(&mut self, now: Clock) {
        self.now = now;
        self.notices.tick(now);
        self.news_due = self.store.is_busy();
        for news in self.store.take_news() {
            match news {
                News::Records(games) => self.records.merge(games),
                News::Notice(notice) => self.notices.warn(notice),
            }
        }
    }

    pub fn notice_input(&mut self, input: &Input) {
        if matches!(input, Input::KeyDown(_) | Input::MouseDown(..)) {
            self.by_mouse = matches!(input, Input::MouseDown(..));
            self.notices.dismiss_read();
        }
    }

    pub fn end_frame(&mut self) {
        if self.now >= self.next_save {
            self.save_settings();
        }
    }

    /// Hands work to the store, whose answer a later frame must be there to take.
    pub fn send(&mut self, job: Job) {
        self.store.send(job);
        self.news_due = true;
    }

    pub fn is_busy(&self) -> bool {
        self.news_due || self.settings != self.saved || self.notices.is_moving()
    }

    pub fn close(&mut self) {
        self.save_settings();
        self.store.close();
    }

    fn save_settings(&mut self) {
        if self.settings != self.saved {
            let before = std::mem::replace(&mut self.saved, self.settings.clone());
            self.send(Job::SaveSettings { before: Box::new(before), after: Box::new(self.settings.clone()) });
            self.next_save = self.now + SAVE_GAP;
        }
    }
}
