//! Where a timed game's time went: one sentence of advice, and the four panels that bear it out.

mod faults;
mod parts;
mod splits;

use self::parts::{draw_legend, draw_none, draw_panel, draw_piece, list_rows, seconds, tenths};
use crate::app::context::Context;
use crate::app::draw::Size::{Fill, Fixed, Share};
use crate::app::draw::{Canvas, GAP, Icon, PAD, Rect, TIGHT, Type, Vec2, inset};
use crate::app::input::{Input, MenuKey};
use crate::app::widgets::{Hint, Menu, Pages, draw_pair, fill_track};
use crate::history::Pace;
use crate::store::settings::Key;
use crate::t;
use crate::text;

struct Layout {
    advice: Rect,
    /// Of the two rows of panels.
    pages: Pages,
    costs: Rect,
    splits: Rect,
    hesitations: Rect,
    faults: Rect,
}

impl Layout {
    fn of(area: Rect, page: Menu) -> Layout {
        let [advice, rest] = area.rows([Fixed(if area.w < 800.0 { 80.0 } else { 64.0 }), Fill], GAP);
        let pages = Pages::list(rest, 2, (240.0, 320.0), page.selected);
        let [[costs, splits], [hesitations, faults]] =
            [0, 1].map(|row| pages.place(row).columns([Share(2.0), Share(3.0)], GAP));
        Layout { advice, pages, costs, splits, hesitations, faults }
    }
}

pub fn turn_page(page: &mut Menu, input: &Input, area: Rect) {
    if !Layout::of(area, *page).pages.turn(page, input) && matches!(input.menu_key(), Some(MenuKey::Up | MenuKey::Down))
    {
        page.selected ^= 1;
    }
}

/// `best` is the player's best game of the mode, which may be this one. Returns its hints.
pub fn draw(canvas: &mut Canvas, area: Rect, page: Menu, pace: &Pace, best: Option<&Pace>, cx: &Context) -> Vec<Hint> {
    let layout = Layout::of(area, page);
    draw_advice(canvas, layout.advice, pace);
    layout.pages.draw_bar(canvas);
    if !layout.costs.is_empty() {
        draw_costs(canvas, layout.costs, pace);
        splits::draw(canvas, layout.splits, pace, best);
    }
    if !layout.faults.is_empty() {
        draw_hesitations(canvas, layout.hesitations, pace);
        faults::draw(canvas, layout.faults, pace, &cx.profile.settings.keys);
    }
    let has_pages = layout.costs.is_empty() || layout.faults.is_empty();
    Vec::from_iter(has_pages.then(|| Hint::new(&[Key::Up, Key::Down], t!("time-other-page"))))
}

/// The index of the placement whose hesitation is listed at this point.
pub fn hesitation_at(point: Vec2, area: Rect, page: Menu, pace: &Pace) -> Option<usize> {
    let (_, rows) = list_rows(Layout::of(area, page).hesitations);
    rows.zip(&pace.hesitations).find(|(row, _)| row.contains(point)).map(|(_, slow)| slow.placement)
}

/// What cost most, and under it what to do.
fn draw_advice(canvas: &mut Canvas, area: Rect, pace: &Pace) {
    let theme = canvas.theme;
    let color = if pace.main_cost().is_some() { theme.warning } else { theme.good };
    let [mark, words] = inset(area, PAD, 6.0).columns([Fixed(5.0), Fill], PAD);
    let [finding, remedy] = words.rows([Fixed(Type::Strong.line()), Fill], 0.0);
    canvas.card(area);
    canvas.pill(inset(mark, 0.0, 6.0), color);
    canvas.text(finding, text::pace_finding(pace), Type::Strong.left(color));
    canvas.text(remedy, text::pace_remedy(pace), Type::Body.left(theme.text));
}

fn draw_costs(canvas: &mut Canvas, area: Rect, pace: &Pace) {
    let theme = canvas.theme;
    let (_, list) = draw_panel(canvas, area, t!("time-lost", time = seconds(pace.time)), 0.0);
    for (index, &cost) in pace.costs.iter().enumerate() {
        let row = list.row(index, pace.costs.len(), TIGHT);
        let [words, track] = row.centered(row.w, 48.0).rows([Fill, Fixed(10.0)], 0.0);
        draw_pair(canvas, words, text::cost(cost.cause), seconds(cost.time));
        canvas.pill(track, theme.background);
        if tenths(cost.time) > 0 {
            draw_bar(canvas, track, cost.time as f32 / pace.time as f32, pace.main_cost() == Some(cost));
        }
    }
}

fn draw_bar(canvas: &mut Canvas, track: Rect, share: f32, stands_out: bool) {
    let color = if stands_out { canvas.theme.warning } else { canvas.theme.dim };
    fill_track(canvas, track, share, color);
}

fn draw_hesitations(canvas: &mut Canvas, area: Rect, pace: &Pace) {
    let theme = canvas.theme;
    draw_panel(canvas, area, t!("time-slowest-pieces"), 0.0);
    let Some(longest) = pace.hesitations.first() else { return draw_none(canvas, area, t!("time-no-slow-piece")) };
    let (captions, rows) = list_rows(area);
    draw_legend(
        canvas,
        inset(captions, 6.0, 0.0),
        [(theme.warning, t!("time-waiting")), (theme.dim, t!("time-moving"))],
    );
    for (line, slow) in rows.zip(&pace.hesitations) {
        let [picture, middle, arrow] = line.columns([Fixed(44.0), Fill, Fixed(24.0)], 0.0);
        let [words, track] = inset(middle, 0.0, TIGHT).rows([Fill, Fixed(6.0)], 1.0);
        let [when, took] = words.columns([Fill, Fixed(Type::Label.width(&seconds(slow.in_all)))], TIGHT);
        canvas.panel(line, theme.background);
        draw_piece(canvas, picture.center(), slow.piece);
        canvas.icon(arrow.center(), 18.0, Icon::More, theme.dim);
        canvas.text(
            when,
            t!("review-piece-at", piece = slow.placement + 1, time = text::time(slow.at)),
            Type::Small.left(theme.text),
        );
        canvas.text(took, seconds(slow.in_all), Type::Label.right(theme.text));
        draw_bar(canvas, track, slow.in_all as f32 / longest.in_all as f32, false);
        draw_bar(canvas, track, slow.before_first_key as f32 / longest.in_all as f32, true);
    }
}
