//! A bar for each ten lines, beside that of the best game.

use super::parts::{draw_legend, draw_none, draw_panel, figure, legend_width, tenths};
use crate::app::draw::Size::{Fill, Fixed};
use crate::app::draw::{Canvas, Rect, Type, rect};
use crate::game::Millis;
use crate::history::Pace;
use crate::history::pace::{Split, SplitUnit};
use crate::t;
use crate::text::{self, Text};

const LINE: f32 = 20.0;
const WIDEST_BAR: f32 = 46.0;

pub fn draw(canvas: &mut Canvas, area: Rect, pace: &Pace, best: Option<&Pace>) {
    let (theme, muted) = (canvas.theme, canvas.theme.dim.faded(0.6));
    let rival = |index| best.filter(|&best| best != pace).and_then(|best| pace.rival_time(index, best));
    let rivals: Vec<Option<Millis>> = (0..pace.splits.len()).map(rival).collect();
    let is_compared = rivals.iter().any(Option::is_some);
    let legend = [(theme.accent, t!("time-this-game")), (muted, t!("time-your-best"))];
    let remark = if best == Some(pace) { t!("time-is-your-best") } else { Text::default() };
    let title = if pace.unit == SplitUnit::Lines { t!("time-splits-lines") } else { t!("time-splits-rows") };
    let (corner, rest) =
        draw_panel(canvas, area, title, if is_compared { legend_width(&legend) } else { Type::Small.width(&remark) });
    if pace.splits.is_empty() {
        return draw_none(canvas, area, t!("time-no-pieces"));
    }
    let is_under = corner.is_empty() && (is_compared || !remark.is_empty());
    let labels = Fixed(LINE * if is_compared { 2.0 } else { 1.0 } + 2.0);
    let [under, _, plot, _] = rest.rows([Fixed(LINE).when(is_under), Fixed(LINE), Fill, labels], 0.0);
    let corner = if is_under { under } else { corner };
    if is_compared {
        draw_legend(canvas, corner, legend);
    } else {
        canvas.text(corner, remark, Type::Small.right(theme.good));
    }
    let times = pace.splits.iter().map(|split| split.time).chain(rivals.iter().flatten().copied());
    let longest = times.max().unwrap_or(0).max(1) as f32;
    canvas.fill(Rect { y: plot.bottom(), h: 1.0, ..plot }, theme.edge);
    let slot_width = plot.w / pace.splits.len() as f32;
    // Many splits leave room for words at only some of them.
    let stride = (Type::Label.width("+00.0") / slot_width).ceil() as usize;
    for (index, (split, rival)) in pace.splits.iter().zip(rivals).enumerate() {
        let slot = plot.column(index, pace.splits.len(), 0.0);
        let width = (slot.w * if is_compared { 0.38 } else { 0.6 }).min(WIDEST_BAR);
        let bar = |x: f32, time: Millis| {
            let height = (slot.h * time as f32 / longest).max(2.0);
            rect(x, slot.bottom() - height, width, height)
        };
        let own = bar(slot.center().x - if rival.is_some() { width + 1.0 } else { width / 2.0 }, split.time);
        canvas.fill(own, if split.is_whole { theme.accent } else { theme.accent.faded(0.4) });
        let beside = rival.map(|time| bar(own.right() + 2.0, time));
        if let Some(beside) = beside {
            canvas.fill(beside, muted);
        }
        if index % stride == stride / 2 && index + stride.div_ceil(2) <= pace.splits.len() {
            let room = Rect { x: slot.center().x - slot.w * stride as f32 / 2.0, w: slot.w * stride as f32, ..slot };
            draw_figures(canvas, room, own, beside, split, rival);
        }
    }
}

/// The times over a split's bars, and under them its lines and how it differs from the best.
fn draw_figures(
    canvas: &mut Canvas,
    slot: Rect,
    own: Rect,
    beside: Option<Rect>,
    split: &Split,
    rival: Option<Millis>,
) {
    let theme = canvas.theme;
    // Rounded first, so that the difference agrees with the two figures.
    let (time, rival) = (tenths(split.time), rival.map(tenths));
    let over = |bar: Rect| rect(bar.center().x - slot.w / 2.0, bar.y - LINE - 1.0, slot.w, LINE);
    match beside.zip(rival) {
        Some((beside, rival)) if own.w >= WIDEST_BAR && time.max(rival) < 1000 => {
            canvas.text(over(own), figure(time), Type::Label.centered(theme.text));
            canvas.text(over(beside), figure(rival), Type::Small.centered(theme.dim));
        }
        _ => {
            let top = beside.map_or(own.y, |beside| beside.y.min(own.y));
            canvas.text(over(Rect { y: top, ..slot }), figure(time), Type::Label.centered(theme.text));
        }
    }
    let under = Rect { y: slot.bottom() + 4.0, h: LINE, ..slot };
    let span = match (split.is_whole, split.from == split.to) {
        (true, _) => Text::figure(format!("{}–{}", split.from, split.to)),
        (false, true) => t!("time-none-cleared"),
        (false, false) => t!("time-cut-short", from = split.from, to = split.to),
    };
    let lines = if slot.w >= Type::Small.width(&span).max(Type::Small.width("000–000")) {
        span
    } else {
        text::number(split.to)
    };
    canvas.text(under, lines, Type::Small.centered(theme.dim));
    if let Some(rival) = rival {
        let (sign, color) = if time > rival { ('+', theme.danger) } else { ('−', theme.good) };
        let difference = Text::figure(format!("{sign}{}", figure((time - rival).abs())));
        canvas.text(Rect { y: under.bottom(), ..under }, &difference, Type::Label.centered(color));
    }
}
