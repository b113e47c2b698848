//! Where the cards lie. Every group has a column, unless large text leaves room for only one, which has a tab.

use super::card::SECOND_DIAL;
use super::entry::Group;
use crate::app::draw::Size::{Fill, Fixed};
use crate::app::draw::{GAP, Rect, Stage, TIGHT};
use crate::app::widgets::{LOW_BUTTON, body, heading_height};

const ROWS: usize = 5;
/// The first rows have cards with two options.
const TALL_ROWS: usize = 2;
/// The least height of a card with three options.
const THREE_DIALS: f32 = 160.0;
const LAST: usize = Group::ALL.len() - 1;

pub struct Layout {
    pub has_tabs: bool,
    open: Group,
    headings: Rect,
    cards: Rect,
    /// The width of the last column, which has most of what a wide window adds.
    last: f32,
    /// For the selected card at large.
    pub about: Rect,
}

impl Layout {
    pub fn new(stage: Stage, open: Group) -> Layout {
        let (has_tabs, is_portrait) = (stage.is_narrow() || stage.is_low(), stage.is_portrait());
        let top = if has_tabs { LOW_BUTTON + GAP } else { heading_height(stage) };
        let [headings, rest] = body(stage).rows([Fixed(top), Fill], 0.0);
        let [cards, about] = if is_portrait {
            rest.rows([Fill, Fixed(rest.h * 0.38)], GAP)
        } else {
            rest.columns([Fill, Fixed(rest.w * 0.36).when(has_tabs)], GAP)
        };
        let last = (cards.w - LAST as f32 * GAP) * if stage.is_wide() { 0.32 } else { 0.25 };
        let layout = Layout { has_tabs, open, headings, cards, last, about };
        if !about.is_empty() {
            return layout;
        }
        let free = layout.card(Group::ALL[LAST], Group::ALL[LAST].entries().len());
        Layout { about: Rect { h: cards.bottom() - free.y, ..free }, ..layout }
    }

    fn column(&self, area: Rect, group: Group) -> Rect {
        let [others, last] = area.columns([Fill, Fixed(self.last)], GAP);
        if group as usize == LAST { last } else { others.column(group as usize, LAST, GAP) }
    }

    /// Its tab, or the heading of its column.
    pub fn heading(&self, group: Group) -> Rect {
        if self.has_tabs {
            return self.headings.top(LOW_BUTTON).column(group as usize, Group::ALL.len(), GAP);
        }
        self.column(self.headings.top(self.headings.h - TIGHT), group)
    }

    /// It is empty if the card is on another tab.
    pub fn card(&self, group: Group, index: usize) -> Rect {
        let card = self.even_card(group, index);
        if group != Group::Rival || card.is_empty() {
            return card;
        }
        // The first of these has a third option.
        let more = (THREE_DIALS - self.even_card(group, 0).h).max(SECOND_DIAL);
        if index == 0 { Rect { h: card.h + more, ..card } } else { Rect { y: card.y + more, ..card } }
    }

    fn even_card(&self, group: Group, index: usize) -> Rect {
        if self.has_tabs {
            return if group == self.open { self.cards.row(index, ROWS, TIGHT) } else { Rect::default() };
        }
        let cards = self.column(self.cards, group);
        let step = (cards.h + GAP - TALL_ROWS as f32 * SECOND_DIAL) / ROWS as f32;
        let top = |index: usize| cards.y + index as f32 * step + index.min(TALL_ROWS) as f32 * SECOND_DIAL;
        Rect { y: top(index), h: top(index + 1) - top(index) - GAP, ..cards }
    }
}
