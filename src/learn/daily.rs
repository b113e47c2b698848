//! How the games of the day have gone, as the records tell it.

use std::collections::BTreeMap;

use jiff::civil::Date;

use crate::game::{Ending, Ranking};
use crate::history::Summary;

/// The days in a row that were done. Today is not missed until tomorrow.
pub fn streak(today: Date, is_done: impl Fn(Date) -> bool) -> usize {
    let days = std::iter::successors(Some(today), |day| day.yesterday().ok());
    days.skip(usize::from(!is_done(today))).take_while(|&day| is_done(day)).count()
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DailyResult {
    /// Those that weren't finished count too.
    pub tries: u32,
    /// Of the finished ones.
    pub best: Option<Summary>,
}

#[derive(Debug, Default)]
pub struct DailyResults(BTreeMap<Date, DailyResult>);

impl DailyResults {
    pub fn of<'a>(games: impl Iterator<Item = &'a Summary>) -> DailyResults {
        let mut days: BTreeMap<Date, DailyResult> = BTreeMap::new();
        for (daily, game) in games.filter_map(|game| Some((game.daily.as_ref()?, game))) {
            let result = days.entry(daily.day).or_default();
            result.tries += 1;
            if is_finished(game) && result.best.is_none_or(|best| game.rank_order(&best).is_lt()) {
                result.best = Some(*game);
            }
        }
        DailyResults(days)
    }

    pub fn on(&self, day: Date) -> DailyResult {
        self.0.get(&day).copied().unwrap_or_default()
    }

    pub fn is_done(&self, day: Date) -> bool {
        self.on(day).best.is_some()
    }

    pub fn days_done(&self) -> usize {
        self.0.values().filter(|result| result.best.is_some()).count()
    }

    pub fn streak(&self, today: Date) -> usize {
        streak(today, |day| self.is_done(day))
    }
}

/// A top out finishes only a game that has no other end.
pub fn is_finished(game: &Summary) -> bool {
    game.ending == Some(Ending::Goal) || game.ranking() == Ranking::Endurance && game.ending.is_some()
}
