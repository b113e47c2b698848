//! The tabs, and the row of choices under them.

use super::progress::{self, Origin};
use super::{Library, Line, Order, Tab, kinds};
use crate::app::context::Context;
use crate::app::draw::Size::{Fill, Fit};
use crate::app::draw::{GAP, PAD, Rect, TIGHT, Type, inset};
use crate::app::widgets::{Item, Look, Menu, Scroll, cycled, tabs};
use crate::game::Mode;
use crate::store::Records;
use crate::t;
use crate::text::{self, Text};

const TABS: [Tab; 4] = [Tab::Records, Tab::Replays, Tab::Progress, Tab::Imported];
const ORDERS: [Order; 3] = [Order::Date, Order::Mode, Order::Result];
/// What a choice's two arrows take.
const ARROWS: f32 = 48.0;

impl Library {
    /// What can be chosen on the open tab, each with its name and value.
    fn choices(&self, cx: &Context) -> Vec<(Line, Text, Text)> {
        if self.tab == Tab::Replays {
            let order = match self.order {
                Order::Date => t!("library-by-date"),
                Order::Mode => t!("library-by-mode"),
                Order::Result => t!("library-by-result"),
            };
            let mode = self.filter.map_or_else(|| t!("library-all-modes"), text::mode);
            return vec![(Line::Mode, t!("library-mode"), mode), (Line::Order, t!("library-order"), order)];
        }
        let mut choices = vec![(Line::Mode, t!("library-mode"), text::mode(self.variant.mode()))];
        // Practice has no records.
        if self.tab == Tab::Progress || self.variant.mode() != Mode::Practice {
            choices.extend(kinds::choice(self.variant, cx).map(|(name, value)| (Line::Kind, name, value)));
        }
        if self.tab == Tab::Records && Records::counts_pieces(self.variant) {
            let measure = if self.by_pieces { t!("library-fewest-pieces") } else { t!("library-least-time") };
            choices.push((Line::Measure, t!("library-ranked-by"), measure));
        }
        if self.tab == Tab::Progress {
            if progress::imported(&cx.profile.records, self.variant).next().is_some() {
                choices.push((Line::Origin, t!("library-games-from"), self.charts.origin.name()));
            }
            let pages = progress::pages(self.variant, cx.stage);
            let page = Text::figure(format!("{} / {pages}", self.charts.page.min(pages - 1) + 1));
            choices.extend((pages > 1).then(|| (Line::Page, t!("library-page"), page)));
        }
        choices
    }

    /// The imported games have buttons in place of choices.
    fn buttons(cx: &Context) -> Vec<(Line, Text)> {
        let (imports, progress) = (cx.profile.records.imports(), cx.profile.import_progress());
        let mut buttons = vec![(Line::Import, t!("library-import"))];
        if !imports.all().is_empty() {
            let own = imports.latest_own().map(|own| t!("own-name-is", name = own.name));
            buttons.push((Line::Name, own.unwrap_or_else(|| t!("own-name-unknown"))));
        }
        if cx.profile.is_importing() {
            buttons.push((Line::Importing, t!("import-working", done = progress.done(), total = progress.total)));
        } else if !progress.failed.is_empty() {
            buttons.push((Line::Importing, t!("library-not-imported", count = progress.failed.len())));
        }
        buttons
    }

    pub(super) fn choice_items(&self, area: Rect, cx: &Context) -> Vec<Item<Line>> {
        let names = vec![t!("library-records"), t!("library-replays"), t!("library-progress"), t!("library-imported")];
        let look = Look::Tabs(names, self.tab as usize);
        let mut items = vec![Item { id: Line::Tabs, area: tabs(cx.stage), label: Text::default(), look }];
        let gap = if cx.stage.is_narrow() { TIGHT } else { GAP };
        let place = |index, count: usize| area.column(index, count.max(if cx.stage.is_narrow() { 2 } else { 3 }), gap);
        if self.tab == Tab::Imported {
            let buttons = Library::buttons(cx);
            let count = buttons.len();
            items.extend(
                buttons
                    .into_iter()
                    .enumerate()
                    .map(|(index, (id, label))| Item::button(id, place(index, count), label)),
            );
            return items;
        }
        let choices = self.choices(cx);
        let width = place(0, choices.len()).w - ARROWS - 2.0 * PAD - GAP;
        // The values speak for themselves, so the names go where there is no room for both.
        let has_names =
            choices.iter().all(|(_, name, value)| Type::Strong.width(name) + Type::Body.width(value) * 0.85 <= width);
        for (index, (id, name, value)) in choices.iter().cloned().enumerate() {
            let (area, label) = (place(index, choices.len()), if has_names { name } else { Text::default() });
            let inner = inset(area, if has_names { PAD } else { TIGHT }, 0.0);
            let [_, zone] = inner.columns([Fit(&label, Type::Strong), Fill], GAP + 1.0);
            items.push(Item { id, area, label, look: Look::Choice(value, zone) });
        }
        items
    }

    pub(super) fn step(&mut self, line: Line, by: i32, cx: &Context) {
        match line {
            Line::Tabs => {
                self.tab = cycled(&TABS, self.tab, by);
                self.menu = Menu::default();
                if self.tab == Tab::Progress && !self.is_picked {
                    self.variant = kinds::with_games(self.variant, cx);
                }
            }
            _ if self.tab == Tab::Imported => return,
            Line::Order => self.order = cycled(&ORDERS, self.order, by),
            Line::Kind => self.variant = cycled(&kinds::of(self.variant.mode(), cx), self.variant, by),
            Line::Measure => self.by_pieces ^= true,
            Line::Origin => self.charts.origin = cycled(&Origin::ALL, self.charts.origin, by),
            Line::Page => {
                let pages: Vec<_> = (0..progress::pages(self.variant, cx.stage)).collect();
                self.charts.page = cycled(&pages, self.charts.page.min(pages.len() - 1), by);
            }
            _ if self.tab == Tab::Replays => {
                let filters: Vec<_> = [None].into_iter().chain(Mode::ALL.iter().copied().map(Some)).collect();
                self.filter = cycled(&filters, self.filter, by);
            }
            _ => {
                self.variant = kinds::usual(cycled(Mode::ALL, self.variant.mode(), by), cx);
                self.charts.page = 0;
            }
        }
        if matches!(line, Line::Mode | Line::Kind | Line::Entry(_)) {
            self.charts.origin = Origin::default();
            self.is_picked |= self.tab != Tab::Replays;
        }
        self.scroll = Scroll::default();
        self.refresh(&cx.profile.records);
    }
}
