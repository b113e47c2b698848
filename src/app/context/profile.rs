//! All that belongs to the player: settings, games, choices and what they have learned.

use super::{Choices, Learning};
use crate::app::clock::Clock;
use crate::game::Mode;
use crate::history::{Summary, Timeline};
use crate::store::settings::Settings;
use crate::store::{GameName, Job, Opened, Paths, Record, Records, Store, StoreError, Unfinished, Waker, Weakness};

/// A slider that is being dragged is saved this often.
const SAVE_GAP: Clock = 250;

pub struct Profile {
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
}

impl Profile {
    /// With what the player should be told of their files.
    pub fn open(paths: Paths, waker: Waker) -> (Profile, Vec<String>) {
        let Opened { store, settings, suspended, leftovers, weaknesses, mut notices } = Store::open(paths, waker);
        let mut profile = Profile {
            saved: settings.clone(),
            settings,
            next_save: 0,
            learning: Learning::open(store.paths(), &mut notices),
            choices: Choices::open(store.paths(), &mut notices),
            store,
            records: Records::default(),
            suspended,
            continuable: None,
            weaknesses,
        };
        for Unfinished { name, replay } in leftovers {
            profile.file(name, &Timeline::load(replay));
        }
        (profile, notices)
    }

    /// The mode that Play starts.
    pub fn last_mode(&self) -> Mode {
        self.choices.last_mode(&self.settings.game)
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

    /// When changed settings are next saved, if there are any.
    pub fn next_save(&self) -> Option<Clock> {
        (self.settings != self.saved).then_some(self.next_save)
    }

    pub fn save_if_due(&mut self, now: Clock) {
        if self.next_save().is_some_and(|due| now >= due) {
            self.save_settings();
            self.next_save = now + SAVE_GAP;
        }
    }

    pub fn close(&mut self) -> Result<(), StoreError> {
        self.save_settings();
        self.store.close()
    }

    fn save_settings(&mut self) {
        if self.settings != self.saved {
            let before = std::mem::replace(&mut self.saved, self.settings.clone());
            self.store.send(Job::SaveSettings { before: Box::new(before), after: Box::new(self.settings.clone()) });
        }
    }
}
