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
pub const SHORTCUTS: [Shortcut; 9] = { use Shortcut::*; [Undo, Redo, Hint, Analysis, Review, SetQueue, Copy, Paste, AddGarbage] };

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
    pub palette: Rect,
    others: Rect,
}

impl Tools {
    pub fn of(stage: Stage, game: &Game) -> Tools {
        let layout = TableLayout::solo(stage);
        let figures = || panel::read_all(Stat::in_play(game.rules()), game);
        let column = if layout.is_upright() { panel::free(&layout.table, &figures()) } else { layout.left };
        let (cell, count) = ((column.w / 4.0).min(36.0), SHORTCUTS.len() as f32);
        let buttons = |count: f32| Between(count * 27.0, count * 44.0);
        let [list, palette, others] = column.rows([buttons(count), Fixed(2.0 * cell + 24.0), buttons(2.0)], TIGHT);
        Tools { list, palette, others }
    }

    fn places(&self) -> impl Iterator<Item = (Tool, Rect)> {
        let gap = if self.list.h > 300.0 { TIGHT } else { TIGHT / 2.0 };
        let place = move |(index, shortcut)| (Tool::Shortcut(shortcut), self.list.row(index, SHORTCUTS.len(), gap));
        let others = [(Tool::Clear, self.others.row(0, 2, gap)), (Tool::Pages, self.others.row(1, 2, gap))];
        SHORTCUTS.into_iter().enumerate().map(place).chain(others)
    }

    pub fn at(&self, point: Vec2) -> Option<Tool> {
        self.places().find(|(_, area)| area.contains(point)).map(|(tool, _)| tool)
    }

    /// `pages` is how many the latest fumen has.
    pub fn draw(&self, canvas: &mut Canvas, is_analysing: bool, pages: Option<usize>, cx: &Context) {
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
