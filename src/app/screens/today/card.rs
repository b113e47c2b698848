//! The game of the day: what it is, and its first pieces or the best try at it.

use jiff::civil::Date;

use super::layout::Layout;
use crate::app::draw::Size::{Between, Fill, Fit, Fixed};
use crate::app::draw::{Canvas, Color, GAP, PAD, Rect, TIGHT, Type};
use crate::game::{Cell, Match, Setup, Shape};
use crate::history::{Bar, DailyGame};
use crate::learn::daily::DailyResults;
use crate::t;
use crate::text::{self, Text};

/// By the most lines that were cleared at once, in the colours of the result that is copied.
const CELLS: [Cell; 5] =
    [Cell::Garbage, Cell::Shape(Shape::O), Cell::Shape(Shape::S), Cell::Shape(Shape::T), Cell::Shape(Shape::J)];
const FIRST_PIECES: usize = 6;

pub fn draw(canvas: &mut Canvas, layout: &Layout, results: &DailyResults, today: Date) {
    canvas.card(layout.card);
    draw_words(canvas, layout.words, results, today);
    canvas.panel(layout.result, canvas.theme.field);
    let (theme, played) = (canvas.theme, results.on(today));
    let inner = layout.result.padded(if canvas.stage.is_low() { GAP } else { PAD });
    let Some((best, daily)) = played.best.and_then(|best| Some((best, best.daily?))) else {
        let [heading, pieces] = inner.rows([Fit(&t!("daily-first-pieces"), Type::Small), Fill], GAP);
        canvas.text(heading, t!("daily-first-pieces"), Type::Small.centered(theme.dim));
        return draw_first_pieces(canvas, pieces, DailyGame(today));
    };
    let legend = t!("daily-chart-about");
    let sizes = [Fixed(Type::Small.line()), Between(30.0, 44.0), Fill, Fit(&legend, Type::Small)];
    let [tries, score, chart, foot] = inner.rows(sizes, TIGHT);
    canvas.text(tries, t!("daily-tries", count = played.tries), Type::Small.centered(theme.dim));
    canvas.text(score, text::daily_score(&best), Type::Value.centered(theme.accent));
    draw_chart(canvas, chart, &daily.bars);
    canvas.text(foot, &legend, Type::Small.centered(theme.dim));
}

fn draw_words(canvas: &mut Canvas, area: Rect, results: &DailyResults, today: Date) {
    let (theme, game, is_low) = (canvas.theme, DailyGame(today), canvas.stage.is_low());
    let heading = Text::list([t!("daily-title"), text::calendar_day(today)]);
    let (about, rule) = (text::description(game.variant()), t!("daily-rule"));
    let (streak, color) = match (results.streak(today), results.is_done(today)) {
        (0, _) => (t!("daily-start-streak"), theme.text),
        (count, false) => (t!("daily-keep-streak", count = count), theme.gold),
        (count, true) => (t!("daily-streak", count = count), theme.good),
    };
    let (large, usual) = if is_low { (Type::Value, Type::Small) } else { (Type::Display, Type::Body) };
    let sizes = [
        Fixed(Type::Label.line()),
        Between(Type::Value.line(), large.line()),
        Fit(&about, usual),
        Fit(&rule, Type::Small),
        Fill,
        Fit(&streak, Type::Label),
    ];
    let [top, name, middle, under, _, foot] = area.rows(sizes, if is_low { 0.0 } else { TIGHT });
    canvas.text(top, heading, Type::Label.left(theme.accent));
    canvas.text(name, text::daily_game(game), large.left(theme.text));
    canvas.paragraph(middle, &about, usual.left(theme.text));
    canvas.paragraph(under, &rule, Type::Small.left(theme.dim));
    canvas.text(foot, &streak, Type::Label.left(color.standing_out(theme.panel, 4.5)));
}

fn draw_first_pieces(canvas: &mut Canvas, area: Rect, game: DailyGame) {
    let Ok(round) = Match::new(&Setup::of(game.variant(), game.seed())) else { return };
    for (index, shape) in round.player().dealt_ahead().into_iter().take(FIRST_PIECES).enumerate() {
        let place = area.centered(area.w, area.w * 0.6).cell(index, FIRST_PIECES, 3, 0.0);
        let cell = canvas.snapped((place.w / 4.6).min(place.h / 3.0));
        canvas.shape(place.center(), cell, shape, 1.0);
    }
}

fn draw_chart(canvas: &mut Canvas, area: Rect, bars: &[Bar]) {
    let (across, down) = (bars.len() as f32, f32::from(Bar::MOST_SQUARES));
    let size = canvas.snapped((area.w / across).min(area.h / down));
    let chart = area.centered(size * across, size * down);
    for (index, bar) in bars.iter().enumerate() {
        for row in 0..Bar::MOST_SQUARES {
            let place = chart.column(index, bars.len(), 0.0).foot(size * f32::from(row + 1)).top(size);
            if row < bar.squares() {
                canvas.tile(place, CELLS[usize::from(bar.clear.min(4))], Color::WHITE);
            } else {
                canvas.fill(place.padded(1.0), canvas.theme.grid);
            }
        }
    }
}
