//! The summary of every saved game.

use serde::{Deserialize, Serialize};

use super::name::GameName;
use crate::game::{Goal, Variant, Verdict};
use crate::history::Summary;
use crate::learn::is_poor;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub name: GameName,
    pub summary: Summary,
}

/// The records as the screens see them, oldest first.
#[derive(Clone, Debug, Default)]
pub struct Records {
    games: Vec<Record>,
    /// This window's games that have not been seen on disk yet, and won't be if it is full.
    unconfirmed: Vec<Record>,
    added: Vec<GameName>,
    deleted: Vec<GameName>,
    revision: u32,
}

impl Records {
    pub fn all(&self) -> &[Record] {
        &self.games
    }

    /// Changes whenever the records do.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    pub fn add(&mut self, record: Record) {
        self.added.push(record.name.clone());
        self.unconfirmed.push(record.clone());
        self.games.push(record);
        self.revision += 1;
    }

    /// Whether it was played in this window.
    pub fn is_new(&self, name: &GameName) -> bool {
        self.added.contains(name)
    }

    pub fn remove(&mut self, name: &GameName) {
        self.deleted.push(name.clone());
        self.unconfirmed.retain(|record| record.name != *name);
        self.games.retain(|record| record.name != *name);
        self.revision += 1;
    }

    /// Takes in what is on disk, which may lag behind this window's changes or hold another's.
    pub fn merge(&mut self, mut on_disk: Vec<Record>) {
        // It may be there under the name of a copy.
        let is_same = |a: &Record, b: &Record| a.name == b.name || a.summary == b.summary;
        self.unconfirmed.retain(|mine| !on_disk.iter().any(|record| is_same(record, mine)));
        on_disk.retain(|record| !self.deleted.contains(&record.name));
        on_disk.extend(self.unconfirmed.iter().cloned());
        self.games = on_disk;
        self.revision += 1;
    }

    /// Each length of a mode, and each set of custom rules, has records of its own.
    pub fn of_variant(&self, variant: Variant) -> impl Iterator<Item = &Record> {
        self.games.iter().filter(move |record| record.summary.variant == variant)
    }

    /// A variant's ranked games, the best first.
    pub fn ranked(&self, variant: Variant) -> Vec<&Record> {
        let mut ranked: Vec<_> = self.of_variant(variant).filter(|record| record.summary.is_ranked()).collect();
        ranked.sort_by(|a, b| a.summary.rank_order(&b.summary));
        ranked
    }

    /// The same by their pieces, if the goal is to dig. Any other variant has no such ranking.
    pub fn by_fewest_pieces(&self, variant: Variant) -> Vec<&Record> {
        if !Records::counts_pieces(variant) {
            return Vec::new();
        }
        let mut ranked = self.ranked(variant);
        ranked.sort_by(|a, b| a.summary.pieces_order(&b.summary));
        ranked
    }

    pub fn counts_pieces(variant: Variant) -> bool {
        matches!(variant.rules().goal, Goal::Garbage { .. })
    }

    /// Whether it beat an earlier dig by its pieces.
    pub fn has_fewest_pieces(&self, name: &GameName, variant: Variant) -> bool {
        let [first, second, ..] = self.by_fewest_pieces(variant)[..] else { return false };
        first.name == *name && first.summary.tally.pieces < second.summary.tally.pieces
    }

    pub fn best(&self, variant: Variant) -> Option<&Record> {
        self.of_variant(variant)
            .filter(|record| record.summary.is_ranked())
            .min_by(|a, b| a.summary.rank_order(&b.summary))
    }

    /// The best, unless it scored nothing.
    pub fn best_to_beat(&self, variant: Variant) -> Option<&Summary> {
        self.best(variant).map(|record| &record.summary).filter(|best| best.tally.score > 0)
    }

    /// A game's place among its variant's, from 1.
    pub fn rank(&self, name: &GameName, variant: Variant) -> Option<usize> {
        self.ranked(variant).iter().position(|record| record.name == *name).map(|index| index + 1)
    }

    /// Whether it is its variant's best. A poor game may be, but is only cheered if it cleared lines and beat another.
    pub fn is_record(&self, name: &GameName, variant: Variant) -> bool {
        let ranked = self.ranked(variant);
        let Some(best) = ranked.first().filter(|best| best.name == *name) else { return false };
        let is_progress = ranked.len() > 1 && best.summary.tally.lines > 0;
        best.summary.tally.score > 0 && (is_progress || !is_poor(&best.summary))
    }

    /// Matches against this level of the CPU that came out this way.
    pub fn matches(&self, cpu_level: u8, verdict: Verdict) -> usize {
        let counts = |game: &Summary| {
            game.fair && game.deciding_round && game.cpu_level == Some(cpu_level) && game.verdict == Some(verdict)
        };
        self.games.iter().filter(|record| counts(&record.summary)).count()
    }
}
