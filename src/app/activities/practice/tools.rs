//! Practice's buttons.

use crate::app::context::Context;
use crate::app::draw::{Canvas, Rect, Stage, Type, Vec2, inset, rect, vec2};
use crate::app::widgets::{Hint, draw_button, draw_key, key_in_hand, key_name, key_width, row};
use crate::app::words;
use crate::store::settings::{Chord, Control, Key, Shortcut};
use crate::text;

#[rustfmt::skip]
pub const SHORTCUTS: [Shortcut; 9] = { use Shortcut::*; [Undo, Redo, Hint, Analysis, Review, SetQueue, Copy, Paste, AddGarbage] };

/// The strip at this height of the column that they stand in.
pub fn strip(stage: Stage, y: f32, h: f32) -> Rect {
    let x = stage.between(14.0, -100.0);
    rect(x, y, stage.between(156.0, 148.0) - x, h)
}

fn tools(stage: Stage) -> impl Iterator<Item = (Tool, Rect)> {
    let first = strip(stage, stage.between(40.0, 66.0), stage.between(43.0, 40.0));
    let shortcuts =
        (0..).zip(SHORTCUTS).map(move |(index, shortcut)| (Tool::Shortcut(shortcut), row(first, index, 4.0)));
    shortcuts.chain([(Tool::Clear, strip(stage, 576.0, 36.0)), (Tool::Pages, strip(stage, 618.0, 48.0))])
}

#[derive(Clone, Copy)]
pub enum Tool {
    Shortcut(Shortcut),
    /// Back to an empty matrix.
    Clear,
    /// The latest fumen's.
    Pages,
}

pub fn tool_at(point: Vec2, stage: Stage) -> Option<Tool> {
    tools(stage).find(|(_, area)| area.contains(point)).map(|(tool, _)| tool)
}

/// `pages` is how many the latest fumen has.
pub fn draw(canvas: &mut Canvas, is_analysing: bool, pages: Option<usize>, cx: &Context) {
    Hint::offer(canvas, &Hint::shortcuts(&cx.profile.settings.keys, &SHORTCUTS).collect::<Vec<_>>());
    for (tool, area) in tools(canvas.stage) {
        match (tool, pages) {
            (Tool::Shortcut(shortcut), _) => {
                let key = key_in_hand(canvas, &cx.profile.settings.keys, Control::Shortcut(shortcut));
                let is_lit = is_analysing && shortcut == Shortcut::Analysis;
                draw_shortcut(canvas, area, &text::shortcut(shortcut), key, is_lit);
            }
            (Tool::Clear, _) => {
                let ink = draw_button(canvas, area, false);
                canvas.text(area, "Start empty", Type::Label.centered(ink));
            }
            (Tool::Pages, Some(pages)) => draw_pages(canvas, area, pages),
            (Tool::Pages, None) => {}
        }
    }
}

/// Its key is beside its name where there is room, and else under it.
fn draw_shortcut(canvas: &mut Canvas, area: Rect, name: &str, key: Option<Chord>, is_lit: bool) {
    let (ink, key) = (draw_button(canvas, area, is_lit), key.or(canvas.legend.more));
    if canvas.stage.is_wide() {
        canvas.text(inset(area, 14.0, 0.0), name, Type::Label.left(ink));
        if let Some(key) = key {
            draw_key(canvas, vec2(area.right() - 8.0 - key_width(key), area.center().y), key, canvas.theme.text);
        }
        return;
    }
    let key = key.map(|key| key_name(key, &canvas.key_layout)).unwrap_or_default();
    canvas.text(area.offset(vec2(0.0, -9.0)), name, Type::Label.centered(ink));
    canvas.text(area.offset(vec2(0.0, 10.0)), &key, Type::Small.centered(if is_lit { ink } else { canvas.theme.dim }));
}

fn draw_pages(canvas: &mut Canvas, area: Rect, pages: usize) {
    let (ink, words) = (draw_button(canvas, area, false), inset(area, 10.0, 0.0));
    canvas.border(area, 2.0, canvas.theme.accent);
    canvas.text(words.offset(vec2(0.0, -10.0)), "Fumen", Type::Label.left(ink));
    canvas.text(words.offset(vec2(0.0, 10.0)), words::count(pages, "page"), Type::Small.left(canvas.theme.dim));
    let cap = Rect { x: area.right() - 54.0, w: 48.0, ..area };
    Hint::new(&[Key::Tab], "Fumen").on_pad(&[]).draw_on_button(canvas, cap);
}
