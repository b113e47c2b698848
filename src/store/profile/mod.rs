//! All that belongs to the player: settings, games, choices and what they have learned.

pub mod change;
pub mod choices;
pub mod learning;
mod migration;
pub mod reading;
pub mod rules_file;
pub mod totals;

use std::path::PathBuf;
use std::sync::Arc;

use jiff::Timestamp;

use self::change::{Change, Progress};
use self::choices::{Choice, Choices};
use self::learning::Learning;
use self::reading::Reading;
use super::log::{Id, LogEntry};
use super::news::{News, Notice};
use super::settings::{KeyLayout, Settings};
use super::{
    GameName, ImportProgress, Job, Opened, Paths, Record, Records, Store, StoreError, Unfinished, Waker, local_date,
};
use crate::game::Mode;
use crate::history::{Summary, Timeline};
use crate::learn::{Card, Digest};

pub struct Profile {
    pub settings: Settings,
    /// The settings as they were last handed to the store.
    saved: Settings,
    pub store: Store,
    pub records: Records,
    progress: Progress,
    /// That of the latest entry. Its tag is this run's.
    last_id: Id,
    /// The game that Continue picks up.
    suspended: Option<Unfinished>,
    /// The game on a table that Continue would pick up if the window closed now.
    pub continuable: Option<GameName>,
    /// That of the latest import, and of any others that ran beside it.
    import_progress: ImportProgress,
    /// The imports that have yet to say how many files they have found.
    imports_starting: usize,
}

impl Profile {
    /// With what the player should be told of their files.
    pub fn open(paths: Paths, waker: Waker) -> (Profile, Vec<StoreError>) {
        let Opened { store, settings, suspended, leftovers, mut notices } = Store::open(paths, waker);
        let Reading { progress, stamp, upkeep } = reading::read(store.paths(), &mut notices);
        let settings = upkeep.with_last_mode(settings);
        store.send(Job::Upkeep(Box::new(upkeep)));
        let mut profile = Profile {
            saved: settings.clone(),
            settings,
            store,
            records: Records::default(),
            progress,
            last_id: Id { stamp, tag: rand::random() },
            suspended,
            continuable: None,
            import_progress: ImportProgress::default(),
            imports_starting: 0,
        };
        profile.records.imports_mut().set_names(profile.progress.own_names.clone());
        for game in leftovers {
            profile.file_unfinished(game);
        }
        (profile, notices)
    }

    pub fn learning(&self) -> &Learning {
        &self.progress.learning
    }

    pub fn choices(&self) -> &Choices {
        &self.progress.choices
    }

    /// Makes a change, and appends it to the log.
    pub fn save(&mut self, change: Change, now: Timestamp) {
        if matches!(change, Change::Chose(choice) if self.choices().has(choice)) {
            return;
        }
        // The time puts two machines' entries in order, but a clock that was set back must not reorder this one's.
        self.last_id.stamp = self.last_id.stamp.saturating_add(1).max(now.as_millisecond().max(0) as u64);
        self.store.send(Job::Change(Box::new(LogEntry { id: self.last_id, change: change.clone() })));
        self.progress.apply(change);
    }

    /// Steps a mode's start level, which in Versus is the CPU's.
    pub fn step_level(&mut self, mode: Mode, by: i32, now: Timestamp) {
        if mode != Mode::Retro {
            return self.settings.game.step_level(mode, by);
        }
        let level = self.choices().level(mode, &self.settings.game).saturating_add_signed(by);
        self.save(Change::Chose(Choice::RetroLevel(level.min(*mode.rules().start_levels.end()))), now);
    }

    /// Keeps what a game's review found, with each card under the index of its placement.
    pub fn keep_review(&mut self, game: &Record, digest: Digest, cards: Vec<(usize, Card)>, now: Timestamp) {
        for (placement, card) in cards {
            if !self.learning().cards.has_position_of(&card) {
                self.save(Change::CardMade { name: format!("{} {placement}", game.name.as_str()), card }, now);
            }
        }
        for name in self.learning().cards.surplus(local_date(now)) {
            self.save(Change::CardDropped { name, tries: 0 }, now);
        }
        self.store.send(Job::Review(game.name.clone(), game.summary.tally.pieces, digest.clone()));
        self.records.add_review(game.name.clone(), digest);
    }

    /// Saves a game among the replays and records, unless nobody placed a piece in it. Returns whether it did.
    pub fn file(&mut self, name: GameName, game: &Timeline) -> bool {
        if game.own_pieces() == 0 {
            self.store.send(Job::DiscardJournal(name));
            return false;
        }
        let record = Record::new(name, Summary::of_timeline(game));
        self.store.send(Job::File(Box::new((record.clone(), game.to_replay()))));
        self.records.add(Arc::new(record));
        true
    }

    pub fn delete_game(&mut self, name: &GameName) {
        self.store.send(Job::Delete(self.records.remove(name)));
    }

    /// Begins to import these files, and the TETR.IO files in these folders.
    pub fn import(&mut self, sources: Vec<PathBuf>) {
        if !self.is_importing() {
            self.import_progress = ImportProgress::default();
        }
        self.imports_starting += 1;
        self.store.import(sources);
    }

    pub fn is_importing(&self) -> bool {
        self.imports_starting > 0 || self.import_progress.done() < self.import_progress.total
    }

    pub fn import_progress(&self) -> &ImportProgress {
        &self.import_progress
    }

    pub fn delete_import(&mut self, id: u64) {
        self.store.send(Job::DeleteImports(self.records.imports_mut().remove(id)));
    }

    /// Keeps which of these names in imported games is the player's, if any is.
    pub fn choose_own_name(&mut self, names: &[String], own: Option<&str>, now: Timestamp) {
        for name in names {
            self.save(Change::OwnName { name: name.clone(), is_own: own == Some(name) }, now);
        }
        self.records.imports_mut().set_names(self.progress.own_names.clone());
    }

    pub fn suspended(&self) -> Option<&Unfinished> {
        self.suspended.as_ref()
    }

    /// Leaves a game that is in its journal to be continued.
    pub fn suspend(&mut self, game: Unfinished) {
        self.suspended = Some(self.name_by_contents(game));
    }

    /// The suspended game, to be played on. A copy of this home may go on with it too, so from here it has a new name.
    pub fn take_suspended(&mut self) -> Option<Unfinished> {
        let game = self.suspended.take()?;
        Some(self.rename(game.name.branch(rand::random()), game))
    }

    /// Files the suspended game as far as it got. Returns whether it was worth keeping.
    pub fn file_suspended(&mut self) -> bool {
        self.suspended.take().is_some_and(|game| self.file_unfinished(game))
    }

    fn file_unfinished(&mut self, game: Unfinished) -> bool {
        let Unfinished { name, replay } = self.name_by_contents(game);
        self.file(name, &Timeline::load(replay))
    }

    /// A copy of this home may have more or less of the same game, and neither file must ever replace the other.
    fn name_by_contents(&self, game: Unfinished) -> Unfinished {
        self.rename(game.name.branch_for(&game.replay.to_json()), game)
    }

    fn rename(&self, name: GameName, game: Unfinished) -> Unfinished {
        self.store.send(Job::RenameJournal { from: game.name, to: name.clone() });
        Unfinished { name, replay: game.replay }
    }

    /// Takes in what the store's threads have found, and returns what they have to tell the player.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        let mut notices = Vec::new();
        for news in self.store.take_news() {
            match news {
                News::Games(saved) => self.records.merge(saved),
                News::Filed => self.records.touch(),
                News::ImportFound(files) => {
                    self.imports_starting -= 1;
                    self.import_progress.total += files;
                }
                News::Imported(batch) => {
                    let added =
                        batch.into_iter().filter_map(|(source, imported)| self.import_progress.count(source, imported));
                    self.records.imports_mut().add(added.collect());
                }
                News::Notice(notice) => notices.push(notice),
            }
        }
        notices
    }

    /// It may give keys other names, which is no change of the player's, and so saves nothing.
    pub fn set_key_layout(&mut self, layout: KeyLayout) {
        self.settings.keys.set_layout(layout);
        self.saved.keys.set_layout(layout);
    }

    pub fn has_unsaved_settings(&self) -> bool {
        self.settings != self.saved
    }

    pub fn save_settings(&mut self) {
        if self.has_unsaved_settings() {
            let before = std::mem::replace(&mut self.saved, self.settings.clone());
            self.store.send(Job::SaveSettings { before: Box::new(before), after: Box::new(self.settings.clone()) });
        }
    }

    /// Finishes every write.
    ///
    /// # Errors
    ///
    /// If a game, progress or a setting could still not be saved.
    pub fn close(&mut self) -> Result<(), StoreError> {
        self.save_settings();
        self.store.close()
    }
}
