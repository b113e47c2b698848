//! Where a result's card, menu and tip lie: on both sides of a solo matrix, or between the two of a match.

use super::tip;
use crate::app::draw::Size::{Between, Fill, Fixed};
use crate::app::draw::{GAP, PAD, Rect, Stage, TIGHT, inset};
use crate::app::table::{TableLayout, between_tables, facing};
use crate::app::widgets::{BUTTON, LOW_BUTTON};
use crate::learn::Tip;

const WIDEST: f32 = 330.0;

pub struct Layout {
    /// The room for the card, which may take less.
    pub card: Rect,
    pub menu: Rect,
    pub tip: Rect,
    pub lesson: Rect,
    /// Where confetti falls.
    pub sky: Rect,
    /// The player's matrix.
    pub field: Rect,
}

impl Layout {
    pub fn of(stage: Stage, is_match: bool, buttons: usize, tip: Option<Tip>) -> Layout {
        let menu = |count: usize| Between(count as f32 * (LOW_BUTTON - 1.0), count as f32 * (BUTTON + GAP) - GAP);
        if is_match {
            // The card keeps its place on both pages of the menu. A fifth button makes them all lower.
            let (column, none) = (between_tables(stage), Rect::default());
            let [card, menu] = column
                .rows([Between(column.h * 0.66, column.h * 0.68), menu(4)], if stage.is_low() { TIGHT } else { GAP });
            return Layout { card, menu, tip: none, lesson: none, sky: column, field: facing(stage, false)[0].field };
        }
        let field = TableLayout::with_margins(stage).table.field;
        let (page, gap) = (inset(stage.room(), GAP, 0.0), (stage.room().w / 32.0 - 8.0).max(PAD));
        let side = Between(0.0, WIDEST);
        let line = Rect { y: field.y, h: field.h, ..page };
        let [_, card, _, column, _] = line.columns([Fill, side, Fixed(field.w + 2.0 * gap), side, Fill], 0.0);
        let Some(tip) = tip else {
            let [_, menu, _] = column.rows([Fill, menu(buttons), Fill], 0.0);
            return Layout { card, menu, tip: Rect::default(), lesson: Rect::default(), sky: field, field };
        };
        let words = Between(tip::height(tip, column.w) * 0.6, tip::height(tip, column.w));
        let [menu, _, tip, lesson] = column.rows([menu(buttons), Fill, words, Between(LOW_BUTTON, BUTTON)], TIGHT);
        Layout { card, menu, tip, lesson, sky: field, field }
    }
}
