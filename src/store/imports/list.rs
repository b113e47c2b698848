//! The imported games as the screens see them, and which of their sides are the player's.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use super::{Import, ImportedPlayer};
use crate::store::{GameName, Record};

/// The names that the player has been asked about, and whether each is theirs.
#[derive(Clone, Debug, Default)]
pub struct OwnNames(BTreeMap<String, bool>);

impl OwnNames {
    pub(in crate::store) fn answer(&mut self, name: &str, is_own: bool) {
        self.0.insert(name.to_lowercase(), is_own);
    }

    pub fn have_been_asked(&self) -> bool {
        !self.0.is_empty()
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.get(&name.to_lowercase()) == Some(&true)
    }
}

#[derive(Debug, Default)]
pub struct Imports {
    /// The latest first.
    all: Vec<Arc<Import>>,
    /// The same games in other files.
    copies: Vec<Arc<Import>>,
    /// The ids of those that this window has deleted, which what is read from the disk may still have.
    deleted: HashSet<u64>,
    /// The latest of the games that this window has imported.
    newest: Option<Arc<Import>>,
    names: OwnNames,
    /// The player's own rounds, the oldest first.
    own_games: Vec<Arc<Record>>,
}

impl Imports {
    /// The latest first.
    pub fn all(&self) -> &[Arc<Import>] {
        &self.all
    }

    pub fn in_file(&self, file: &str) -> Option<&Arc<Import>> {
        self.all.iter().chain(&self.copies).find(|import| import.file == file)
    }

    pub fn names(&self) -> &OwnNames {
        &self.names
    }

    /// The player's own side of it.
    pub fn own<'a>(&self, import: &'a Import) -> Option<&'a ImportedPlayer> {
        import.players.iter().find(|player| self.names.has(&player.name))
    }

    /// The player's own side of the latest game that has one.
    pub fn latest_own(&self) -> Option<&ImportedPlayer> {
        self.all.iter().find_map(|import| self.own(import))
    }

    /// The player's own rounds, the oldest first.
    pub fn own_games(&self) -> &[Arc<Record>] {
        &self.own_games
    }

    /// Where one of those is from: its import, its player, and the index of its round.
    pub fn origin(&self, game: &GameName) -> Option<(&Import, &ImportedPlayer, usize)> {
        self.all.iter().find_map(|import| {
            let player = self.own(import)?;
            Some((&**import, player, player.games.iter().find(|(_, record)| record.name == *game)?.0))
        })
    }

    /// Whether it is a round of the latest game that this window has imported, or else that a command has.
    pub(in crate::store) fn is_new(&self, game: &GameName) -> bool {
        let players = self.newest.as_ref().or(self.all.first()).into_iter().flat_map(|import| &import.players);
        players.flat_map(|player| &player.games).any(|(_, record)| record.name == *game)
    }

    /// The two names that are in the most games, the commonest first.
    pub fn likeliest_names(&self) -> Vec<String> {
        let mut counts = BTreeMap::<&str, usize>::new();
        for player in self.all.iter().flat_map(|import| &import.players) {
            *counts.entry(&player.name).or_default() += 1;
        }
        let mut names: Vec<_> = counts.into_iter().collect();
        names.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        names.into_iter().take(2).map(|(name, _)| name.into()).collect()
    }

    pub(in crate::store) fn set_names(&mut self, names: OwnNames) {
        self.names = names;
        self.find_own_games();
    }

    /// Takes in what this window has just imported.
    pub(in crate::store) fn add(&mut self, imports: Vec<Arc<Import>>) {
        self.deleted.retain(|&id| imports.iter().all(|import| import.id != id));
        self.newest = self.newest.take().into_iter().chain(imports.iter().cloned()).max_by_key(|import| import.date);
        self.merge(imports);
    }

    /// Takes in what was on disk a moment ago.
    pub(in crate::store) fn merge(&mut self, imports: Vec<Arc<Import>>) {
        let mut all: Vec<_> = self.all.drain(..).chain(self.copies.drain(..)).chain(imports).collect();
        all.retain(|import| !self.deleted.contains(&import.id));
        all.sort_by(|a, b| (b.date, &b.file).cmp(&(a.date, &a.file)));
        all.dedup_by(|a, b| a.file == b.file);
        let mut seen = HashSet::new();
        (self.all, self.copies) = all.into_iter().partition(|import| seen.insert(import.id));
        self.find_own_games();
    }

    /// Returns the names of its file and of its copies.
    pub(in crate::store) fn remove(&mut self, id: u64) -> Vec<String> {
        let removed = self.all.iter().chain(&self.copies).filter(|import| import.id == id);
        let files = removed.map(|import| import.file.clone()).collect();
        self.deleted.insert(id);
        self.merge(Vec::new());
        files
    }

    fn find_own_games(&mut self) {
        let players = self.all.iter().rev().filter_map(|import| self.own(import));
        self.own_games = players.flat_map(|player| &player.games).map(|(_, record)| record.clone()).collect();
    }
}
