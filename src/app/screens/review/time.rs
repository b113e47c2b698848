//! Where a timed game's time went: one sentence of advice, and the four panels that bear it out.

mod faults;
mod parts;
mod splits;

use self::parts::{HEADING, ROW, draw_legend, draw_none, draw_panel, draw_piece, list_row, seconds, tenths};
use crate::app::context::Context;
use crate::app::draw::{Canvas, Icon, Rect, Type, Vec2, inset, rect, vec2};
use crate::app::widgets::row;
use crate::history::Pace;
use crate::text;

const GAP: f32 = 8.0;
const ADVICE_HEIGHT: f32 = 64.0;
const LOWER_HEIGHT: f32 = 272.0;
/// The share of the width that the panels on the left have.
const LEFT_SHARE: f32 = 0.39;

struct Layout {
    advice: Rect,
    costs: Rect,
    splits: Rect,
    hesitations: Rect,
    faults: Rect,
}

impl Layout {
    fn of(area: Rect) -> Layout {
        let (advice, rest) = area.split_top(ADVICE_HEIGHT, GAP);
        let (upper, lower) = rest.split_bottom(LOWER_HEIGHT, GAP);
        let [(costs, splits), (hesitations, faults)] =
            [upper, lower].map(|part| part.split_left((area.w * LEFT_SHARE).round(), GAP));
        Layout { advice, costs, splits, hesitations, faults }
    }
}

/// `best` is the player's best game of the mode, which may be this one.
pub fn draw(canvas: &mut Canvas, area: Rect, pace: &Pace, best: Option<&Pace>, cx: &Context) {
    let layout = Layout::of(area);
    draw_advice(canvas, layout.advice, pace);
    draw_costs(canvas, layout.costs, pace);
    splits::draw(canvas, layout.splits, pace, best);
    draw_hesitations(canvas, layout.hesitations, pace);
    faults::draw(canvas, layout.faults, pace, &cx.profile.settings.keys);
}

/// The index of the placement whose hesitation is listed at this point.
pub fn hesitation_at(point: Vec2, area: Rect, pace: &Pace) -> Option<usize> {
    let panel = Layout::of(area).hesitations;
    let listed = (0..pace.hesitations.len()).find(|&index| list_row(panel, index).contains(point))?;
    Some(pace.hesitations[listed].placement)
}

fn draw_advice(canvas: &mut Canvas, area: Rect, pace: &Pace) {
    let theme = canvas.theme;
    let color = if pace.main_cost().is_some() { theme.warning } else { theme.good };
    canvas.card(area);
    canvas.pill(rect(area.x + 14.0, area.y + 12.0, 5.0, area.h - 24.0), color);
    // What cost most, and under it what to do.
    let line = rect(area.x + 32.0, area.y + 6.0, area.w - 46.0, 28.0);
    canvas.text(line, text::pace_finding(pace), Type::Strong.left(color));
    canvas.text(line.offset(vec2(0.0, 25.0)), text::pace_remedy(pace), Type::Body.left(theme.text));
}

fn draw_costs(canvas: &mut Canvas, area: Rect, pace: &Pace) {
    let theme = canvas.theme;
    let heading = draw_panel(canvas, area, "Time lost, roughly");
    canvas.text(heading, format!("of {}", seconds(pace.time)), Type::Small.right(theme.dim));
    for (index, &cost) in pace.costs.iter().enumerate() {
        let line = row(Rect { y: heading.bottom() + 6.0, h: 48.0, ..heading }, index, 0.0);
        let is_main = pace.main_cost() == Some(cost);
        let (face, color) = if is_main { (Type::Label, theme.warning) } else { (Type::Small, theme.text) };
        let words = Rect { h: 22.0, ..line };
        canvas.text(words, text::cost(cost.cause), face.left(color));
        canvas.text(words, seconds(cost.time), face.right(color));
        let track = Rect { y: words.bottom() + 3.0, h: 10.0, ..line };
        canvas.pill(track, theme.background);
        if tenths(cost.time) > 0 {
            draw_bar(canvas, track, cost.time as f32 / pace.time as f32, is_main);
        }
    }
}

/// A share of a track, from its left.
fn draw_bar(canvas: &mut Canvas, track: Rect, share: f32, stands_out: bool) {
    let color = if stands_out { canvas.theme.warning } else { canvas.theme.dim };
    if share > 0.0 {
        canvas.pill(Rect { w: (track.w * share).clamp(track.h, track.w), ..track }, color);
    }
}

fn draw_hesitations(canvas: &mut Canvas, area: Rect, pace: &Pace) {
    let theme = canvas.theme;
    let heading = draw_panel(canvas, area, "Longest hesitations");
    let Some(longest) = pace.hesitations.first() else { return draw_none(canvas, area, "No piece was kept waiting.") };
    let legend = [(theme.warning, "Before the first key"), (theme.dim, "After it")];
    draw_legend(canvas, vec2(heading.x, area.y + HEADING + 8.0), &legend);
    for (index, slow) in pace.hesitations.iter().enumerate() {
        let line = list_row(area, index);
        canvas.panel(inset(line, 0.0, 1.5), theme.background);
        draw_piece(canvas, vec2(line.x + 24.0, line.center().y), slow.piece);
        canvas.icon(vec2(line.right() - 14.0, line.center().y), 18.0, Icon::More, theme.dim);
        let words = rect(line.x + 50.0, line.y + 4.0, line.w - 80.0, ROW / 2.0 + 2.0);
        let when = format!("Piece {}, at {}", slow.placement + 1, text::time(slow.at));
        canvas.text(words, &when, Type::Small.left(theme.text));
        canvas.text(words, seconds(slow.in_all), Type::Label.right(theme.text));
        let track = Rect { y: words.bottom() + 1.0, h: 6.0, ..words };
        draw_bar(canvas, track, slow.in_all as f32 / longest.in_all as f32, false);
        draw_bar(canvas, track, slow.before_first_key as f32 / longest.in_all as f32, true);
    }
}
