//! Charts of a mode's games, and the totals of all.

use std::sync::Arc;

use super::layout::{GAP, Layout};
use crate::app::draw::{Canvas, Rect, Type, inset};
use crate::app::widgets::{Better, STAT_HEIGHT, Trend, column, draw_stat, first_row, row};
use crate::app::words;
use crate::game::{MasterGrade, Millis, Ranking, Variant};
use crate::history::{Segment, Summary};
use crate::store::{Record, Records};
use crate::text;

#[derive(Clone, Copy)]
enum Measure {
    Score,
    Time,
    Attack,
    Pace,
    Faults,
    Lasted,
    Grade,
    Pieces,
    Lines,
}

impl Measure {
    fn name(self) -> &'static str {
        ["Score", "Time", "Attack", "Pieces a second", "Wasted keys a piece", "Time lasted", "Grade", "Pieces", "Lines"]
            [self as usize]
    }

    fn of(self, game: &Summary) -> f64 {
        match self {
            Measure::Score => game.tally.score as f64,
            Measure::Time | Measure::Lasted => game.time_ms.into(),
            Measure::Grade => game.grade.unwrap_or_default().steps().into(),
            Measure::Pieces => game.tally.pieces.into(),
            Measure::Lines => game.tally.lines.into(),
            Measure::Attack => game.tally.attack.into(),
            Measure::Pace => game.tally.pieces_per_second(game.time_ms).into(),
            Measure::Faults => game.tally.per_piece(game.tally.finesse_faults).into(),
        }
    }

    fn written(self, value: f64) -> String {
        match self {
            Measure::Score | Measure::Attack | Measure::Pieces | Measure::Lines => {
                text::number(value as u64).to_string()
            }
            Measure::Time | Measure::Lasted => text::exact_time(value as Millis).to_string(),
            Measure::Grade => MasterGrade::after(value.round() as u8).name().into(),
            Measure::Pace | Measure::Faults => format!("{value:.2}"),
        }
    }

    fn better(self) -> Better {
        if matches!(self, Measure::Time | Measure::Faults | Measure::Pieces) { Better::Lower } else { Better::Higher }
    }
}

pub fn draw(canvas: &mut Canvas, layout: &Layout, records: &Records, variant: Variant) {
    let (charts, totals) = layout.content.split_right(canvas.stage.between(190.0, 240.0), GAP);
    let place = |index: usize| column(row(first_row(charts, 2, GAP), index / 2, GAP), index % 2, 2, GAP);
    let ranking = variant.rules().ranking;
    // An unranked mode has no goal to finish, so all its games count.
    let counts = |game: &&Summary| ranking == Ranking::Unranked || game.fair && game.has_result();
    let games: Vec<&Summary> = records.of_variant(variant).map(|record| &record.summary).filter(counts).collect();
    let result = match ranking {
        Ranking::Time => Measure::Time,
        Ranking::Wins => Measure::Attack,
        Ranking::Endurance => Measure::Lasted,
        Ranking::Grade => Measure::Grade,
        Ranking::Score | Ranking::Unranked => Measure::Score,
    };
    let third = if Records::counts_pieces(variant) { Measure::Pieces } else { Measure::Pace };
    let fourth = if variant.rules().judges_finesse() { Measure::Faults } else { Measure::Lines };
    let count = words::count(games.len(), "game");
    canvas.text(inset(layout.choices, 16.0, 0.0), &count, Type::Label.right(canvas.theme.text));
    for (index, measure) in [(0, result), (2, third), (3, fourth)] {
        draw_chart(canvas, place(index), measure, &games, variant);
    }
    let reviewed = |record: &Arc<Record>| Some((record.summary.date, records.accuracy(&record.name)?.into()));
    let accuracy = Trend {
        name: "Accuracy".into(),
        points: records.of_variant(variant).filter(|record| counts(&&record.summary)).filter_map(reviewed).collect(),
        better: Better::Higher,
        is_averaged: true,
        written: &|value| text::percent(value as f32),
        promise: "How near you play to the engine's choices, once a game has been reviewed.".into(),
    };
    accuracy.draw(canvas, place(1));
    draw_totals(canvas, totals, records);
}

fn draw_chart(canvas: &mut Canvas, area: Rect, measure: Measure, games: &[&Summary], variant: Variant) {
    let trend = Trend {
        name: measure.name().into(),
        points: games.iter().map(|game| (game.date, measure.of(game))).collect(),
        better: measure.better(),
        is_averaged: true,
        written: &|value| measure.written(value).into(),
        promise: (&format!("Each game of {} that you finish adds a point here.", text::variant(variant))).into(),
    };
    trend.draw(canvas, area);
}

fn draw_totals(canvas: &mut Canvas, area: Rect, records: &Records) {
    let total = |part: fn(Segment) -> u64| {
        records.all().iter().map(|record| part(record.summary.own())).fold(0, u64::saturating_add)
    };
    let totals = [
        ("Games", text::number(total(|_| 1))),
        ("Time played", text::long_time(total(|game| game.time_ms as u64))),
        ("Pieces", text::number(total(|game| game.pieces.into()))),
        ("Lines", text::number(total(|game| game.lines.into()))),
        ("Attack", text::number(total(|game| game.attack.into()))),
        ("Keys", text::number(total(|game| game.keys.into()))),
    ];
    canvas.card(area);
    let inner = inset(area, 16.0, 0.0);
    canvas.text(Rect { h: 40.0, ..inner }, "In all modes", Type::Label.right(canvas.theme.text));
    for (index, (name, value)) in totals.iter().enumerate() {
        draw_stat(
            canvas,
            row(Rect { y: inner.y + 40.0, h: STAT_HEIGHT, ..inner }, index, 14.0),
            name,
            value,
            Type::right,
        );
    }
}
