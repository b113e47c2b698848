//! Where a game stands among the others of its kind. Finding that sorts them all, so it isn't done in each frame.

use jiff::civil::Date;

use crate::app::nav::Report;
use crate::game::{Ending, Ranking};
use crate::history::Summary;
use crate::learn::daily::{DailyResults, is_finished};
use crate::learn::medals::Medal;
use crate::store::Records;
use crate::t;
use crate::text::{self, Decimal, Text};

pub struct Honours {
    /// That of the records which it was read from.
    pub revision: u32,
    pub rank: Option<usize>,
    pub best: Option<Summary>,
    pub feat: Option<Feat>,
    /// The highest that the player holds, and the one that this game is the first to win.
    pub medal: Option<Medal>,
    pub new_medal: Option<Medal>,
    /// What a try at a game of the day has in place of a rank, in two lines.
    pub daily: Option<[Text; 2]>,
    /// The day of that game, once there is a result to copy.
    pub day_done: Option<Date>,
}

/// A record of either kind, or a day's best try.
pub struct Feat {
    pub name: Text,
    /// How far it is ahead of the one before.
    pub margin: Option<Text>,
}

impl Honours {
    pub fn of(report: &Report, summary: &Summary, records: &Records) -> Honours {
        let variant = report.again.variant;
        let daily = summary.daily.map(|daily| (daily.day, records.daily_results()));
        Honours {
            revision: records.revision(),
            rank: records.rank(&report.name, variant),
            best: records.best_to_beat(variant).copied(),
            feat: daily
                .as_ref()
                .map_or_else(|| feat(report, summary, records), |(day, results)| daily_feat(summary, *day, results)),
            medal: records.medal(variant),
            new_medal: records.new_medal(&report.name, variant),
            daily: daily.as_ref().map(|(day, results)| daily_standing(summary, *day, results)),
            day_done: daily.filter(|(day, results)| results.is_done(*day)).map(|(day, _)| day),
        }
    }
}

fn feat(report: &Report, ours: &Summary, records: &Records) -> Option<Feat> {
    let (name, variant) = (&report.name, report.again.variant);
    if records.is_record(name, variant) {
        let margin = records.ranked(variant).get(1).and_then(|old| margin(ours, &old.summary));
        return Some(Feat { name: t!("result-new-record"), margin });
    }
    if !records.has_fewest_pieces(name, variant) {
        return None;
    }
    let fewer = records.by_fewest_pieces(variant).get(1)?.summary.tally.pieces.saturating_sub(ours.tally.pieces);
    Some(Feat { name: t!("result-fewest-pieces"), margin: Some(t!("result-fewer-pieces", count = fewer)) })
}

/// A try that is its day's best.
fn daily_feat(ours: &Summary, day: Date, results: &DailyResults) -> Option<Feat> {
    let streak = t!("daily-streak", count = results.streak(day));
    (results.on(day).best.as_ref() == Some(ours)).then(|| Feat { name: t!("daily-best-try"), margin: Some(streak) })
}

fn daily_standing(ours: &Summary, day: Date, results: &DailyResults) -> [Text; 2] {
    let verdict = if is_finished(ours) { t!("daily-not-best") } else { t!("daily-not-finished") };
    let best = results.on(day).best.map(|best| t!("best-result", result = text::result(&best)));
    [verdict, best.unwrap_or_else(|| t!("daily-try-again"))]
}

fn margin(new: &Summary, old: &Summary) -> Option<Text> {
    let seconds = Decimal(f64::from(new.time_ms.abs_diff(old.time_ms)) / 1000.0, 3);
    match new.ranking() {
        Ranking::Score => Some(t!("result-more-points", count = new.tally.score.abs_diff(old.tally.score))),
        Ranking::Grade if new.grade != old.grade => {
            Some(t!("result-up-from-grade", grade = old.grade.unwrap_or_default().name()))
        }
        Ranking::Grade if new.tally.lines > old.tally.lines && old.ending != Some(Ending::Goal) => {
            Some(t!("result-more-lines", count = new.tally.lines - old.tally.lines))
        }
        Ranking::Time | Ranking::Grade => Some(t!("result-faster", seconds = seconds)),
        Ranking::Endurance => Some(t!("result-longer", seconds = seconds)),
        Ranking::Wins | Ranking::Unranked => None,
    }
}
