//! Practice's buttons.

use crate::app::context::Context;
use crate::app::draw::{Canvas, Rect, Type, Vec2, inset, rect, vec2};
use crate::app::widgets::{Hint, draw_button, key_in_hand, row};
use crate::app::words;
use crate::store::settings::{Chord, Control, Key, Shortcut};

#[rustfmt::skip]
pub const SHORTCUTS: [Shortcut; 9] = { use Shortcut::*; [Undo, Redo, Hint, Analysis, Review, SetQueue, Copy, Paste, AddGarbage] };
const FIRST: Rect = rect(14.0, 40.0, 142.0, 43.0);
const CLEAR: Rect = rect(14.0, 576.0, 142.0, 36.0);
const PAGES: Rect = rect(14.0, 618.0, 142.0, 48.0);

#[derive(Clone, Copy)]
pub enum Tool {
    Shortcut(Shortcut),
    /// Back to an empty matrix.
    Clear,
    /// The latest fumen's.
    Pages,
}

pub fn tool_at(point: Vec2) -> Option<Tool> {
    let shortcuts =
        SHORTCUTS.into_iter().enumerate().map(|(index, shortcut)| (Tool::Shortcut(shortcut), row(FIRST, index, 4.0)));
    let mut tools = shortcuts.chain([(Tool::Clear, CLEAR), (Tool::Pages, PAGES)]);
    tools.find(|(_, area)| area.contains(point)).map(|(tool, _)| tool)
}

fn draw_tool(canvas: &mut Canvas, area: Rect, name: &str, key: Option<Chord>, is_lit: bool) {
    let ink = draw_button(canvas, area, is_lit);
    let key = key.or(canvas.legend.more).map(|key| key.to_string()).unwrap_or_default();
    canvas.text(area.offset(vec2(0.0, -9.0)), name, Type::Label.centered(ink));
    canvas.text(area.offset(vec2(0.0, 10.0)), &key, Type::Small.centered(if is_lit { ink } else { canvas.theme.dim }));
}

/// `pages` is how many the latest fumen has.
pub fn draw(canvas: &mut Canvas, is_analysing: bool, pages: Option<usize>, cx: &Context) {
    Hint::offer(canvas, &Hint::shortcuts(&cx.settings.keys, &SHORTCUTS).collect::<Vec<_>>());
    for (index, shortcut) in SHORTCUTS.into_iter().enumerate() {
        let (area, is_lit) = (row(FIRST, index, 4.0), is_analysing && shortcut == Shortcut::Analysis);
        let key = key_in_hand(canvas, &cx.settings.keys, Control::Shortcut(shortcut));
        draw_tool(canvas, area, &words::shortcut(shortcut), key, is_lit);
    }
    let ink = draw_button(canvas, CLEAR, false);
    canvas.text(CLEAR, "Start empty", Type::Label.centered(ink));
    if let Some(pages) = pages {
        draw_button(canvas, PAGES, false);
        canvas.border(PAGES, 2.0, canvas.theme.accent);
        let words = inset(PAGES, 10.0, 0.0);
        canvas.text(words.offset(vec2(0.0, -10.0)), "Fumen", Type::Label.left(ink));
        canvas.text(words.offset(vec2(0.0, 10.0)), &words::count(pages, "page"), Type::Small.left(canvas.theme.dim));
        let cap = Rect { x: PAGES.right() - 54.0, w: 48.0, ..PAGES };
        Hint::new(&[Key::Tab], "Fumen").on_pad(&[]).draw_on_button(canvas, cap);
    }
}
