//! The summary of every saved game.

use std::collections::HashMap;
use std::sync::Arc;

use jiff::{SignedDuration, Timestamp};

use super::name::GameName;
use super::record::Record;
use crate::engine::CpuSetup;
use crate::game::{Goal, Variant, Verdict};
use crate::history::Summary;
use crate::learn::{Digest, Insight, is_poor};
use crate::store::imports::{Import, Imports};

/// An insight is about the reviewed games among this many of the latest.
const LOOKED_AT: usize = 200;
/// A game that is dated further ahead was played on a clock that was wrong.
const CLOCK_SLACK: SignedDuration = SignedDuration::from_hours(24);

/// The games that are on disk.
#[derive(Debug, Default)]
pub struct SavedGames {
    /// Oldest first.
    pub games: Vec<Arc<Record>>,
    /// The same games under other names.
    pub copies: Vec<Arc<Record>>,
    pub imports: Vec<Arc<Import>>,
    /// `None` until the records have caught up with the replays.
    pub reviews: Option<HashMap<GameName, Digest>>,
}

/// The records as the screens see them.
#[derive(Debug, Default)]
pub struct Records {
    saved: SavedGames,
    imports: Imports,
    /// This window's changes, which what is read from the disk may lack.
    added: Vec<Arc<Record>>,
    deleted: Vec<GameName>,
    revision: u32,
}

impl Records {
    /// Oldest first.
    pub fn all(&self) -> &[Arc<Record>] {
        &self.saved.games
    }

    /// They are never among [`Records::all`], and so never ranked.
    pub fn imports(&self) -> &Imports {
        &self.imports
    }

    pub(in crate::store) fn imports_mut(&mut self) -> &mut Imports {
        self.touch();
        &mut self.imports
    }

    /// Those that were played here and the player's own imported ones, the latest first. When those that are dated
    /// ahead were played is not known, so they come last.
    pub fn latest(&self, now: Timestamp) -> impl Iterator<Item = &Arc<Record>> {
        let is_ahead =
            move |record: &&Arc<Record>| record.summary.date.is_some_and(|date| date.duration_since(now) > CLOCK_SLACK);
        let played = self.with_imported().filter(move |record| !is_ahead(record));
        played.chain(self.with_imported().filter(is_ahead))
    }

    /// The latest first.
    fn with_imported(&self) -> impl Iterator<Item = &Arc<Record>> {
        let [mut here, mut imported] =
            [self.all(), self.imports.own_games()].map(|games| games.iter().rev().peekable());
        std::iter::from_fn(move || {
            let is_later = |other: &&Arc<Record>| here.peek().is_none_or(|game| game.summary.date < other.summary.date);
            imported.next_if(is_later).or_else(|| here.next())
        })
    }

    /// Changes whenever the games or their replays do.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    pub(in crate::store) fn touch(&mut self) {
        self.revision += 1;
    }

    /// Whether every replay has been looked at, and the reviews have been read.
    pub fn is_complete(&self) -> bool {
        self.saved.reviews.is_some()
    }

    pub(in crate::store) fn add(&mut self, record: Arc<Record>) {
        self.added.push(record.clone());
        self.saved.games.push(record);
        self.touch();
    }

    /// Whether it was played in this window, or is of the latest game that was imported.
    pub fn is_new(&self, name: &GameName) -> bool {
        self.added.iter().any(|record| record.name == *name) || self.imports.is_new(name)
    }

    /// Returns its record and those of its copies, which go with it, or one of them would take its place.
    pub(in crate::store) fn remove(&mut self, name: &GameName) -> Vec<Arc<Record>> {
        let SavedGames { games, copies, .. } = &mut self.saved;
        let mut removed: Vec<_> = games.extract_if(.., |record| record.name == *name).collect();
        let game = removed.first().map(|record| record.fingerprint());
        removed.extend(copies.extract_if(.., |copy| Some(copy.fingerprint()) == game));
        self.added.retain(|record| record.name != *name);
        self.deleted.extend(removed.iter().map(|record| record.name.clone()));
        self.touch();
        removed
    }

    /// Takes in what was on disk a moment ago.
    pub(in crate::store) fn merge(&mut self, mut saved: SavedGames) {
        // It may be there under the name of a copy.
        let is_mine =
            |record: &Record| self.added.iter().any(|mine| mine.name == record.name || mine.summary == record.summary);
        saved.games.retain(|record| !self.deleted.contains(&record.name));
        saved.copies.extend(saved.games.extract_if(.., |record| is_mine(record)));
        saved.games.extend(self.added.iter().cloned());
        self.imports.merge(std::mem::take(&mut saved.imports));
        self.saved = saved;
        self.touch();
    }

    pub(in crate::store) fn add_review(&mut self, name: GameName, digest: Digest) {
        if let Some(reviews) = &mut self.saved.reviews {
            reviews.insert(name, digest);
        }
    }

    /// What is stored of a game's review, whichever engine made it.
    pub fn stored_digest(&self, game: &GameName) -> Option<&Digest> {
        self.saved.reviews.as_ref()?.get(game)
    }

    /// Only today's engine's, so that no chart or insight mixes two.
    pub fn digest(&self, game: &GameName) -> Option<&Digest> {
        self.stored_digest(game).filter(|digest| !digest.is_outdated())
    }

    pub fn accuracy(&self, game: &GameName) -> Option<f32> {
        self.digest(game)?.accuracy()
    }

    pub fn insight(&self, now: Timestamp) -> Option<Insight> {
        let games = self.latest(now).take(LOOKED_AT);
        Insight::of(games.filter_map(|record| Some((record.summary.variant.mode(), self.digest(&record.name)?))))
    }

    /// Each length of a mode, and each set of custom rules, has records of its own.
    pub fn of_variant(&self, variant: Variant) -> impl Iterator<Item = &Arc<Record>> {
        self.all().iter().filter(move |record| record.summary.variant == variant)
    }

    /// A variant's ranked games, the best first.
    pub fn ranked(&self, variant: Variant) -> Vec<&Arc<Record>> {
        let mut ranked: Vec<_> = self.of_variant(variant).filter(|record| record.summary.is_ranked()).collect();
        ranked.sort_by(|a, b| a.summary.rank_order(&b.summary));
        ranked
    }

    /// The same by their pieces, if the goal is to dig. Any other variant has no such ranking.
    pub fn by_fewest_pieces(&self, variant: Variant) -> Vec<&Arc<Record>> {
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

    pub fn best(&self, variant: Variant) -> Option<&Arc<Record>> {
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

    /// Matches under a variant's rules against this level of the CPU, at this pace, that came out this way.
    pub fn matches(&self, variant: Variant, cpu: CpuSetup, verdict: Verdict) -> usize {
        let counts = |game: &Summary| {
            let is_same = game.cpu_level == Some(cpu.level.get()) && game.cpu_pace == cpu.pace();
            game.fair && game.deciding_round && is_same && game.verdict == Some(verdict)
        };
        self.of_variant(variant).filter(|record| counts(&record.summary)).count()
    }
}
