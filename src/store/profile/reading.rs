//! Reads a player's progress from every file that has any, and says what is then left to put in order.

use std::collections::HashSet;

use super::change::{self, Change, Progress};
use super::migration;
use super::rules_file::{self, Updates};
use crate::game::Mode;
use crate::store::StoreError;
use crate::store::files::Source;
use crate::store::log::{self, Clutter, LogEntry};
use crate::store::paths::Paths;
use crate::store::settings::{self, Settings};

pub struct Reading {
    pub progress: Progress,
    /// The highest of any entry.
    pub stamp: u64,
    pub upkeep: Upkeep,
}

/// The writing that a reading calls for. It can be cut short anywhere, or left undone: the next reading gives the same.
pub struct Upkeep {
    /// Those from other files, which the log lacks.
    entries: Vec<LogEntry<Change>>,
    sources: Vec<Source>,
    last_mode: Option<[Mode; 2]>,
    mode_sources: Vec<Source>,
    rule_sets: Updates,
    clutter: Clutter,
}

/// Changes nothing on disk.
pub fn read(paths: &Paths, notices: &mut Vec<StoreError>) -> Reading {
    // The old files go first: another window removes one only after its entries are in the log.
    let migration::Migration { mut entries, sources, last_mode, mode_sources } = migration::read(paths.data(), notices);
    let mut all = Vec::new();
    let clutter = log::read(&paths.profile(), notices, |entry| all.push(entry));
    let (edits, rule_sets) = rules_file::compare(paths, &all, notices);
    entries.extend(edits);
    if !entries.is_empty() {
        let logged: HashSet<_> = all.iter().map(|entry| entry.id).collect();
        entries.retain(|entry| !logged.contains(&entry.id));
        log::put_in_order(&mut entries);
        all.extend(entries.iter().cloned());
    }
    log::put_in_order(&mut all);
    let (mut progress, stamp) = (Progress::default(), all.last().map_or(0, |entry| entry.id.stamp));
    all.into_iter().for_each(|entry| progress.apply(entry.change));
    Reading { progress, stamp, upkeep: Upkeep { entries, sources, last_mode, mode_sources, rule_sets, clutter } }
}

impl Upkeep {
    /// The settings with the last mode that `modes.json` names, unless another has been put in them since.
    pub fn with_last_mode(&self, mut settings: Settings) -> Settings {
        if let Some([last, _]) = self.last_mode.filter(|&[_, over]| over == settings.game.mode) {
            settings.game.mode = last;
        }
        settings
    }

    /// A file is retired only once all that it says is somewhere else.
    pub fn run(self, paths: &Paths) -> Result<(), StoreError> {
        let before = self.last_mode.map(|_| settings::load(paths, &mut Vec::new()));
        let has_last_mode =
            before.is_none_or(|before| settings::save(paths, &before, &self.with_last_mode(before.clone())).is_ok());
        log::write(&paths.profile(), self.entries)?;
        self.sources
            .into_iter()
            .chain(self.mode_sources.into_iter().filter(|_| has_last_mode))
            .for_each(Source::retire);
        self.clutter.fold(change::prune)?;
        // Whatever keeps this from the file, the sets are in the log.
        if !self.rule_sets.is_empty() {
            let _ = rules_file::save(paths, self.rule_sets);
        }
        Ok(())
    }
}
