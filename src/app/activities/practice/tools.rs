//! Practice's buttons.

use crate::app::context::Context;
use crate::app::draw::Size::{Between, Fixed};
use crate::app::draw::{Canvas, Rect, Stage, TIGHT, Vec2};
use crate::app::table::TableLayout;
use crate::app::table::panel::{self, Stat};
use crate::app::widgets::{Hint, draw_keyed_button};
use crate::game::Game;
use crate::store::settings::{Key, Shortcut};
use crate::t;

#[rustfmt::skip]
pub const SHORTCUTS: [Shortcut; 11] = { use Shortcut::*; [
    Undo, Redo, Hint, Analysis, Solve, Review, SetQueue, AddGarbage, Paste, Copy, Mirror,
]};
/// What a button takes with its key beside its words, and with it under them. In a column too low for that, the last
/// tools are in the More menu.
const KEY_BESIDE: f32 = 37.0;
const KEY_UNDER: f32 = 44.0;
const LOWEST_BUTTON: f32 = 27.0;
/// So many of them always have a button.
const FEWEST: usize = 9;

#[derive(Clone, Copy)]
pub enum Tool {
    Shortcut(Shortcut),
    /// Back to an empty matrix.
    Clear,
    /// The latest fumen's.
    Pages,
}

pub struct Tools {
    /// Those that have a shortcut.
    list: Rect,
    listed: usize,
    pub palette: Rect,
    others: Rect,
}

impl Tools {
    pub fn of(stage: Stage, game: &Game) -> Tools {
        let layout = TableLayout::solo(stage);
        let figures = || panel::read_all(Stat::in_play(game.rules()), game);
        let column = if layout.is_upright() { panel::free(&layout.table, &figures()) } else { layout.left };
        let palette = 2.0 * (column.w / 4.0).min(36.0) + 24.0;
        let room = ((column.h - palette) / if column.w >= 190.0 { KEY_BESIDE } else { KEY_UNDER }) as usize;
        let listed = room.saturating_sub(2).clamp(FEWEST, SHORTCUTS.len());
        let buttons = |count: usize| Between(count as f32 * LOWEST_BUTTON, count as f32 * 44.0);
        let [list, palette, others] = column.rows([buttons(listed), Fixed(palette), buttons(2)], TIGHT);
        Tools { list, listed, palette, others }
    }

    fn places(&self) -> impl Iterator<Item = (Tool, Rect)> {
        let gap = if self.list.h > 300.0 { TIGHT } else { TIGHT / 2.0 };
        let place = move |(index, shortcut)| (Tool::Shortcut(shortcut), self.list.row(index, self.listed, gap));
        let others = [(Tool::Clear, self.others.row(0, 2, gap)), (Tool::Pages, self.others.row(1, 2, gap))];
        SHORTCUTS.into_iter().take(self.listed).enumerate().map(place).chain(others)
    }

    pub fn at(&self, point: Vec2) -> Option<Tool> {
        self.places().find(|(_, area)| area.contains(point)).map(|(tool, _)| tool)
    }

    /// `pages` is how many the latest fumen has.
    pub fn draw(&self, canvas: &mut Canvas, is_analysing: bool, pages: Option<usize>, cx: &Context) {
        Hint::shortcuts(&cx.profile.settings.keys, &SHORTCUTS[self.listed..]).for_each(|hint| hint.set_aside(canvas));
        for (tool, area) in self.places() {
            let (hint, is_lit) = match (tool, pages) {
                (Tool::Shortcut(shortcut), _) => (
                    Hint::shortcut(&cx.profile.settings.keys, shortcut),
                    is_analysing && shortcut == Shortcut::Analysis,
                ),
                (Tool::Clear, _) => (Hint::new(&[], t!("practice-start-empty")), false),
                (Tool::Pages, Some(count)) => {
                    (Hint::new(&[Key::Tab], t!("practice-pages", count = count)).on_pad(&[]), false)
                }
                (Tool::Pages, None) => continue,
            };
            draw_keyed_button(canvas, area, &hint, is_lit);
        }
    }
}
