//! What every screen shares, and its one way to the outside: time, dates, chance, sound, threads, the network and
//! the store.

use std::time::Duration;

use jiff::Timestamp;
use jiff::civil::Date;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::audio::Audio;
use super::choices::Choices;
use super::clock::{Clock, soonest};
use super::draw::Stage;
use super::input::{Input, Stroke};
use super::learning::Learning;
use super::notices::Notices;
use super::outside::Outside;
use super::task::Tasks;
use crate::engine::{Cpu, CpuLevel};
use crate::game::Mode;
use crate::history::{Summary, Timeline};
use crate::net::{Connection, Network, Peer};
use crate::store::settings::{Settings, Shortcut};
use crate::store::{
    self, GameName, Job, News, Opened, Record, Records, Store, StoreError, Unfinished, Waker, Weakness,
};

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
    pub stage: Stage,
    /// The date at 0, if the clock is not the system's.
    epoch: Option<Timestamp>,
    pub random: ChaCha8Rng,
    pub settings: Settings,
    saved: Settings,
    next_save: Clock,
    pub store: Store,
    pub records: Records,
    /// The game that Continue picks up.
    pub suspended: Option<Unfinished>,
    /// The game on a table that Continue would pick up if the window closed now.
    pub continuable: Option<GameName>,
    pub weaknesses: Vec<Weakness>,
    pub learning: Learning,
    pub choices: Choices,
    pub audio: Audio,
    pub notices: Notices,
    pub tasks: Tasks,
    pub network: Box<dyn Network>,
    waker: Waker,
    pub requests: Vec<Request>,
    /// Whether the latest press was a click and not a key.
    pub by_mouse: bool,
}

impl Context {
    pub fn new(Outside { paths, audio, waker, network, epoch, entropy, .. }: Outside) -> Context {
        let Opened { store, settings, suspended, leftovers, weaknesses, mut notices } =
            Store::open(paths, waker.clone());
        let learning = Learning::open(store.paths(), &mut notices);
        let choices = Choices::open(store.paths(), &mut notices);
        let mut cx = Context {
            now: 0,
            stage: Stage::default(),
            epoch,
            random: ChaCha8Rng::seed_from_u64(entropy),
            saved: settings.clone(),
            settings,
            next_save: 0,
            store,
            records: Records::default(),
            suspended,
            continuable: None,
            weaknesses,
            learning,
            choices,
            audio,
            notices: Notices::default(),
            tasks: Tasks::waking(waker.clone()),
            network,
            waker,
            requests: Vec::new(),
            by_mouse: false,
        };
        notices.into_iter().for_each(|warning| cx.notices.warn(warning));
        for Unfinished { name, replay } in leftovers {
            cx.file(name, &Timeline::load(replay));
        }
        cx
    }

    pub fn date(&self) -> Timestamp {
        self.epoch.map_or_else(Timestamp::now, |epoch| epoch + Duration::from_millis(self.now))
    }

    pub fn today(&self) -> Date {
        store::local_date(self.date())
    }

    /// The mode that Play starts.
    pub fn last_mode(&self) -> Mode {
        self.choices.last_mode(&self.settings.game)
    }

    pub fn fresh_seed(&mut self) -> u64 {
        self.random.random()
    }

    pub fn fresh_name(&mut self, mode: Mode) -> GameName {
        GameName::new(self.date(), mode, self.random.random())
    }

    /// On a clock that is not the system's, the CPU's thoughts must take no time either.
    pub fn cpu(&self, level: CpuLevel, seed: u64) -> Cpu {
        if self.epoch.is_some() { Cpu::simulated(level, seed) } else { Cpu::new(level, seed) }
    }

    /// From now on a frame comes whenever the peer has something new to show.
    pub fn connect(&self, peer: Peer) -> Connection {
        let waker = self.waker.clone();
        Connection::start(peer, move || waker.wake())
    }

    /// Saves a game among the replays and records, unless nobody placed a piece in it. Returns whether it did.
    pub fn file(&mut self, name: GameName, game: &Timeline) -> bool {
        if game.own_pieces() == 0 {
            self.store.send(Job::DiscardJournal(name));
            return false;
        }
        self.records.add(Record { name: name.clone(), summary: Summary::of_timeline(game) });
        self.store.send(Job::File(name, Box::new(game.to_replay())));
        true
    }

    /// Files the game that is waiting to be continued, and says so.
    pub fn end_suspended(&mut self) {
        let Some(Unfinished { name, replay }) = self.suspended.take() else { return };
        let mode = self.choices.name_of(replay.setup().variant());
        if self.file(name, &Timeline::load(replay)) {
            self.notices.say(&format!("Unfinished {mode} is in Your games"));
        } else {
            self.notices.say(&format!("Empty game of {mode} discarded"));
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
        let shortcut = self.settings.keys.shortcut(among, stroke.chord())?;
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
        self.notices.tick(now);
        for news in self.store.take_news() {
            match news {
                News::Records(games) => self.records.merge(games),
                News::Notice(notice) => self.notices.warn(notice),
                News::Mended(notice) => self.notices.withdraw(&notice),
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

    pub fn next_change(&self) -> Option<Clock> {
        soonest([(self.settings != self.saved).then_some(self.next_save), self.notices.next_change()])
    }

    pub fn close(&mut self) -> Result<(), StoreError> {
        self.save_settings();
        self.store.close()
    }

    fn save_settings(&mut self) {
        if self.settings != self.saved {
            let before = std::mem::replace(&mut self.saved, self.settings.clone());
            self.store.send(Job::SaveSettings { before: Box::new(before), after: Box::new(self.settings.clone()) });
            self.next_save = self.now + SAVE_GAP;
        }
    }
}
