//! Where a game stands among the others of its kind. Finding that sorts them all, so it isn't done in each frame.

use crate::app::nav::Report;
use crate::game::{Ending, Ranking};
use crate::history::Summary;
use crate::store::Records;
use crate::t;
use crate::text::{Decimal, Text};

pub struct Honours {
    /// That of the records which it was read from.
    pub revision: u32,
    pub rank: Option<usize>,
    pub best: Option<Summary>,
    pub feat: Option<Feat>,
}

/// A record of either kind.
pub struct Feat {
    pub name: Text,
    /// How far it is ahead of the one before.
    pub margin: Option<Text>,
}

impl Honours {
    pub fn of(report: &Report, summary: &Summary, records: &Records) -> Honours {
        let variant = report.again.variant;
        Honours {
            revision: records.revision(),
            rank: records.rank(&report.name, variant),
            best: records.best_to_beat(variant).copied(),
            feat: feat(report, summary, records),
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
