//! What a game can be charted by.

use crate::app::widgets::Better;
use crate::game::{MasterGrade, Millis, Ranking, Variant};
use crate::store::{Record, Records};
use crate::t;
use crate::text::{self, Text};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Measure {
    Score,
    Time,
    Lasted,
    Grade,
    Accuracy,
    Pace,
    Pieces,
    Lines,
    Faults,
    AttackAMinute,
    AttackAPiece,
    VersusScore,
    Received,
    Cancelled,
    Dug,
    BackToBack,
}

impl Measure {
    /// Those of a kind of game, the most telling first.
    pub fn of_variant(variant: Variant) -> Vec<Measure> {
        use Measure::*;
        let rules = variant.rules();
        let last = if rules.judges_finesse() { Faults } else { Lines };
        let result = match rules.ranking {
            Ranking::Wins => {
                return vec![
                    AttackAMinute,
                    Accuracy,
                    Pace,
                    VersusScore,
                    AttackAPiece,
                    BackToBack,
                    Received,
                    Cancelled,
                    Dug,
                    last,
                ];
            }
            Ranking::Time => Time,
            Ranking::Endurance => Lasted,
            Ranking::Grade => Grade,
            Ranking::Score | Ranking::Unranked => Score,
        };
        vec![result, Accuracy, if Records::counts_pieces(variant) { Pieces } else { Pace }, last]
    }

    pub fn name(self) -> Text {
        match self {
            Measure::Score => t!("chart-score"),
            Measure::Time => t!("chart-time"),
            Measure::Lasted => t!("chart-lasted"),
            Measure::Grade => t!("chart-grade"),
            Measure::Accuracy => t!("chart-accuracy"),
            Measure::Pace => t!("chart-pace"),
            Measure::Pieces => t!("chart-pieces"),
            Measure::Lines => t!("chart-lines"),
            Measure::Faults => t!("chart-faults"),
            Measure::AttackAMinute => t!("chart-attack-a-minute"),
            Measure::AttackAPiece => t!("chart-attack-a-piece"),
            Measure::VersusScore => t!("chart-versus-score"),
            Measure::Received => t!("chart-received"),
            Measure::Cancelled => t!("chart-cancelled"),
            Measure::Dug => t!("chart-dug"),
            Measure::BackToBack => t!("chart-back-to-back"),
        }
    }

    /// Garbage is counted by the minute, since rounds differ so much in length.
    pub fn of(self, record: &Record, records: &Records) -> Option<f64> {
        let (game, figures) = (&record.summary, record.summary.figures());
        let a_minute = |rows: u32| f64::from(rows) * 60_000.0 / f64::from(game.time_ms.max(1));
        Some(match self {
            Measure::Score => game.tally.score as f64,
            Measure::Time | Measure::Lasted => game.time_ms.into(),
            Measure::Grade => game.grade.unwrap_or_default().steps().into(),
            Measure::Accuracy => records.accuracy(&record.name)?.into(),
            Measure::Pace => figures.pieces_per_second.into(),
            Measure::Pieces => game.tally.pieces.into(),
            Measure::Lines => game.tally.lines.into(),
            Measure::Faults => game.tally.per_piece(game.tally.finesse_faults).into(),
            Measure::AttackAMinute => figures.attack_per_minute.into(),
            Measure::AttackAPiece => figures.attack_per_piece.into(),
            Measure::VersusScore => figures.versus_score.into(),
            Measure::Received => a_minute(figures.received),
            Measure::Cancelled => a_minute(figures.cancelled),
            Measure::Dug => a_minute(figures.dug),
            Measure::BackToBack => figures.best_back_to_back.into(),
        })
    }

    pub fn written(self, value: f64) -> Text {
        match self {
            Measure::Score | Measure::Pieces | Measure::Lines | Measure::BackToBack => text::number(value as u64),
            Measure::Time | Measure::Lasted => text::exact_time(value as Millis),
            Measure::Grade => Text::figure(MasterGrade::after(value.round() as u8).name()),
            Measure::Accuracy => text::percent(value),
            Measure::Pace | Measure::Faults | Measure::AttackAPiece => text::decimal(value, 2),
            _ => text::decimal(value, 1),
        }
    }

    pub fn better(self) -> Better {
        let is_less = matches!(self, Measure::Time | Measure::Faults | Measure::Pieces | Measure::Received);
        if is_less { Better::Lower } else { Better::Higher }
    }
}
