//! Charts of a mode's games, and the totals of all.

use super::layout::ASIDE;
use super::measure::Measure;
use crate::app::draw::Size::{Fill, Fixed};
use crate::app::draw::{Canvas, GAP, PAD, Rect, Stage, Type, inset};
use crate::app::widgets::{LOW_BUTTON, STAT_HEIGHT, Trend, draw_stat, header_corner};
use crate::game::{Ranking, Variant};
use crate::history::Segment;
use crate::store::{Record, Records};
use crate::t;
use crate::text::{self, Text};

/// Where the charted games were played.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Origin {
    #[default]
    Anywhere,
    Here,
    Imported,
}

impl Origin {
    pub const ALL: [Origin; 3] = [Origin::Anywhere, Origin::Here, Origin::Imported];

    pub fn name(self) -> Text {
        match self {
            Origin::Anywhere => t!("library-from-anywhere"),
            Origin::Here => t!("library-from-here"),
            Origin::Imported => t!("library-from-imports"),
        }
    }
}

#[derive(Default)]
pub struct Charts {
    pub origin: Origin,
    pub page: usize,
}

fn charts_on_a_page(stage: Stage) -> usize {
    if stage.is_low() { 2 } else { 4 }
}

/// Where the totals have no room beside the charts, they are the last page.
pub fn pages(variant: Variant, stage: Stage) -> usize {
    Measure::of_variant(variant).len().div_ceil(charts_on_a_page(stage)) + usize::from(!has_aside(stage))
}

fn has_aside(stage: Stage) -> bool {
    !stage.is_narrow() && !stage.is_low()
}

/// The player's own.
pub fn imported(records: &Records, variant: Variant) -> impl Iterator<Item = &Record> {
    records.imports().own_games().iter().map(|record| &**record).filter(move |record| record.summary.variant == variant)
}

impl Charts {
    /// The oldest first.
    fn games<'a>(&self, records: &'a Records, variant: Variant) -> Vec<&'a Record> {
        // An unranked mode has no goal to finish, so all its games count.
        let has_goal = variant.rules().ranking != Ranking::Unranked;
        let imported = imported(records, variant).filter(|_| self.origin != Origin::Here);
        let here = records.of_variant(variant).map(|record| &**record).filter(|_| self.origin != Origin::Imported);
        let mut games: Vec<_> = here.filter(|record| !has_goal || record.summary.fair).chain(imported).collect();
        games.retain(|record| !has_goal || record.summary.has_result());
        games.sort_by_key(|record| record.summary.date);
        games
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, records: &Records, variant: Variant) {
        let (stage, games, measures) = (canvas.stage, self.games(records, variant), Measure::of_variant(variant));
        let count = t!("library-count-games", count = games.len());
        canvas.text(header_corner(stage), count, Type::Label.right(canvas.theme.text));
        let page = self.page.min(pages(variant, stage) - 1);
        let Some(shown) = measures.chunks(charts_on_a_page(stage)).nth(page) else {
            return draw_totals(canvas, area, 3, records);
        };
        let aside = Fixed(if stage.is_wide() { ASIDE } else { ASIDE * 0.8 }).when(has_aside(stage));
        let [charts, totals] = area.columns([Fill, aside], GAP);
        for (index, &measure) in shown.iter().enumerate() {
            let point = |record: &&Record| Some((record.summary.date, measure.of(record, records)?));
            let trend = Trend {
                name: measure.name(),
                points: games.iter().filter_map(point).collect(),
                better: measure.better(),
                is_averaged: true,
                written: &|value| measure.written(value),
                promise: match measure {
                    Measure::Accuracy => t!("chart-no-accuracy"),
                    _ => t!("chart-no-games", mode = text::variant(variant)),
                },
            };
            trend.draw(
                canvas,
                charts.cell(index, charts_on_a_page(stage), if stage.is_portrait() { 1 } else { 2 }, GAP),
            );
        }
        if !totals.is_empty() {
            draw_totals(canvas, totals, 1, records);
        }
    }
}

fn draw_totals(canvas: &mut Canvas, area: Rect, across: usize, records: &Records) {
    let total = |part: fn(Segment) -> u64| {
        records.all().iter().map(|record| part(record.summary.own())).fold(0, u64::saturating_add)
    };
    let totals = [
        (t!("total-games"), text::number(total(|_| 1))),
        (t!("total-time"), text::long_time(total(|game| game.time_ms as u64))),
        (t!("total-pieces"), text::number(total(|game| game.pieces.into()))),
        (t!("total-lines"), text::number(total(|game| game.lines.into()))),
        (t!("total-attack"), text::number(total(|game| game.attack.into()))),
        (t!("total-keys"), text::number(total(|game| game.keys.into()))),
    ];
    let align = if across == 1 { Type::right } else { Type::centered };
    let [heading, figures] = inset(area, PAD, GAP).rows([Fixed(LOW_BUTTON + GAP), Fill], 0.0);
    let figures = figures.top((totals.len() / across) as f32 * (STAT_HEIGHT + 2.0 * PAD));
    canvas.card(area);
    canvas.text(heading, t!("total-heading"), align(Type::Label, canvas.theme.text));
    for (index, (name, value)) in totals.iter().enumerate() {
        draw_stat(canvas, figures.cell(index, totals.len(), across, 0.0), name, value, align);
    }
}
