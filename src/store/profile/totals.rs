//! A profile in a few numbers.

use std::collections::HashSet;

use jiff::civil::Date;
use serde::Serialize;

use super::change::Progress;
use super::reading;
use crate::learn::daily::DailyResults;
use crate::store::StoreError;
use crate::store::games::index::Index;
use crate::store::paths::Paths;

#[derive(Debug, PartialEq, Eq, Serialize)]
pub struct Totals {
    /// An imported file counts as one.
    pub games: usize,
    pub games_imported: usize,
    pub games_reviewed: usize,
    pub lessons_done: usize,
    pub puzzle_attempts: usize,
    pub puzzle_rating: u16,
    /// That of the puzzles of the day.
    pub streak: usize,
    /// The days whose game was finished, and how many of the latest in a row.
    pub daily_games: usize,
    pub daily_game_streak: usize,
    pub best_rush: u16,
    pub cards: usize,
    pub cards_due: usize,
    pub rule_sets: Vec<String>,
}

impl Totals {
    /// From a home of any format, in which nothing changes.
    pub fn read(paths: &Paths, today: Date, notices: &mut Vec<StoreError>) -> Totals {
        let Progress { learning, choices, .. } = reading::read(paths, notices).progress;
        let mut index = Index::read(paths, notices);
        index.catch_up(notices, || false);
        notices.extend(index.take_damage());
        let saved = index.into_saved_games();
        let reviews = saved.reviews.unwrap_or_default();
        let games_imported = saved.imports.iter().map(|import| import.id).collect::<HashSet<_>>().len();
        let daily = DailyResults::of(saved.games.iter().map(|record| &record.summary));
        Totals {
            games: saved.games.len() + games_imported,
            games_imported,
            games_reviewed: saved.games.iter().filter(|record| reviews.contains_key(&record.name)).count(),
            lessons_done: learning.lessons.count().0,
            puzzle_attempts: learning.puzzles.history.len(),
            puzzle_rating: learning.puzzles.rating(),
            streak: learning.puzzles.streak(today),
            daily_games: daily.days_done(),
            daily_game_streak: daily.streak(today),
            best_rush: learning.puzzles.best_rush,
            cards: learning.cards.all().len(),
            cards_due: learning.cards.due(today).len(),
            rule_sets: choices.kept_sets().map(|(name, _)| name.into()).collect(),
        }
    }
}
