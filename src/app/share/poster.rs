//! The picture of a result: how the game ended, beside its figures.

use super::{Caption, Film};
use crate::app::draw::Size::{Between, Fill, Fit, Fixed};
use crate::app::draw::effects::Effects;
use crate::app::draw::{Canvas, GAP, PAD, Rect, Scene, Stage, TIGHT, Table, Type, View, inset, logo, vec2};
use crate::app::table::panel::{self, Stat};
use crate::app::widgets::draw_pair;
use crate::game::{Side, WIDTH};
use crate::store::settings::Settings;
use crate::t;
use crate::text::{self, Text};

const HEIGHT: f32 = 600.0;
const SCALE: f32 = 1.5;
const CELL: f32 = 22.0;
const CARD: f32 = 360.0;
const MARGIN: f32 = 44.0;
const LOGO_CELL: f32 = 6.0;

pub fn draw(film: &Film, caption: &Caption, settings: &Settings) -> Canvas {
    let mut film = film.clone();
    film.go(film.end());
    let (count, field) = (film.games().count(), CELL * WIDTH as f32);
    let stage = Stage::exactly(vec2(CARD + 2.0 * MARGIN + count as f32 * (field + MARGIN), HEIGHT), SCALE);
    let backdrop = (Scene::of(film.variant().mode(), film.player()), View::Open);
    let mut canvas = Canvas::showing(Some(film.player()), stage, backdrop, settings);
    let page = inset(stage.room(), MARGIN, 2.0 * PAD);
    let [left, card, right] = page.columns([Fixed(field), Fill, Fixed(field).when(count > 1)], MARGIN);
    for ((game, area), player) in film.games().zip([left, right]).zip(film.players()) {
        let [head, floor, foot] = area.rows([Fixed(Type::Heading.line()), Fill, Fixed(logo::size(LOGO_CELL).y)], 0.0);
        let floor = if count > 1 { floor.union(foot) } else { floor.top(floor.h - 1.5 * PAD) };
        Table::standing_in(floor, CELL, stage).draw_matrix(&mut canvas, game, &Effects::default(), false);
        if count > 1 {
            canvas.text(inset(head, -PAD, 0.0), player, Type::Heading.centered(canvas.theme.text));
        } else {
            logo::draw_name(&mut canvas, foot.center().with_y(foot.y), LOGO_CELL);
        }
    }
    let [card, foot] = card.rows([Fill, Fixed(logo::size(LOGO_CELL).y).when(count > 1)], 1.5 * PAD);
    if count > 1 {
        logo::draw_name(&mut canvas, foot.center().with_y(foot.y), LOGO_CELL);
    }
    draw_card(&mut canvas, card, &film, caption);
    canvas
}

fn draw_card(canvas: &mut Canvas, card: Rect, film: &Film, Caption { name, wins, is_last_round, honours }: &Caption) {
    let (theme, summary, game) = (canvas.theme, film.summary(), film.player());
    let read = if *is_last_round { panel::of_last_round } else { panel::of_result };
    let figures = read(game, film.game(Side::Opponent));
    let has_unit = wins.is_none() && panel::main_stat(game) == Some(Stat::Score);
    let unit = if has_unit { t!("result-points", count = summary.tally.score) } else { Text::default() };
    let (count, honours, remark) = (figures.len(), Text::list(honours.iter().cloned()), film.remark());
    let sizes = [
        Fit(name, Type::Value),
        Fill,
        Fixed(Type::Banner.line()),
        Fit(&unit, Type::Small),
        Fit(&honours, Type::Heading),
        Fill,
        Between(count as f32 * 20.0, count as f32 * 40.0),
        Fit(&remark, Type::Small),
    ];
    let [title, _, middle, under, honour, _, list, foot] = inset(card, 1.5 * PAD, PAD + TIGHT).rows(sizes, TIGHT);
    let gold = theme.gold.standing_out(theme.panel, 4.5);
    canvas.card(card);
    if !honours.is_empty() {
        canvas.border(card, 3.0, theme.gold);
    }
    canvas.text(title, name, Type::Value.centered(theme.text));
    let main = wins.map_or_else(|| text::result(&summary), |[ours, theirs]| panel::versus(ours, theirs));
    canvas.text(middle, main, Type::Display.centered(if honours.is_empty() { theme.accent } else { gold }));
    canvas.text(under, unit, Type::Small.centered(theme.dim));
    canvas.text(honour, honours, Type::Heading.centered(gold));
    for (index, (name, value)) in figures.into_iter().enumerate() {
        let area = list.row(index, count, 0.0);
        canvas.fill(area.top(1.0), theme.panel.mixed(theme.edge, 0.5));
        draw_pair(canvas, area, name, value);
    }
    canvas.text(Rect { h: foot.h + GAP, ..foot }, remark, Type::Small.centered(theme.dim));
}
