//! Your games: the records, every replay, and charts of progress.

mod confirm;
mod glimpse;
mod kinds;
mod layout;
mod list;
mod progress;
mod wins;

use std::cmp::Reverse;
use std::rc::Rc;
use std::sync::Arc;

use self::confirm::{Answer, Confirmation};
use self::glimpse::Glimpses;
use self::layout::{GAP, Layout};
use self::list::List;
use crate::app::context::{Context, Task};
use crate::app::draw::{Canvas, Rect, Type};
use crate::app::input::{Input, MenuKey};
use crate::app::nav::{Nav, Route, Screen};
use crate::app::widgets::{Gesture, Hint, Item, Look, Menu, column, cycled, draw_header, draw_hints, tabs, wants_back};
use crate::game::{Mode, Ranking, Variant};
use crate::history::{Replay, Timeline};
use crate::store::settings::Key;
use crate::store::{Record, Records};
use crate::text;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tab {
    Records,
    Replays,
    Progress,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Order {
    Date,
    Mode,
    Result,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Line {
    Tabs,
    Mode,
    /// A length, or a set of rules.
    Kind,
    Measure,
    Order,
    Game(usize),
}

pub struct Library {
    tab: Tab,
    variant: Variant,
    /// Whether digs are ranked by their pieces, and not by their time.
    by_pieces: bool,
    /// The replays have a choice of their own, which may be every mode.
    filter: Option<Mode>,
    order: Order,
    menu: Menu,
    list: List,
    glimpses: Glimpses,
    /// That of the records that the list was made from.
    revision: u32,
    deleting: Option<Confirmation>,
    loading: Task<Result<Timeline, String>>,
}

impl Library {
    pub fn new(cx: &Context) -> Library {
        let mut library = Library {
            tab: Tab::Records,
            variant: cx.profile.choices().variant(cx.profile.settings.game.mode),
            by_pieces: false,
            filter: None,
            order: Order::Date,
            menu: Menu::default(),
            list: List::default(),
            glimpses: Glimpses::default(),
            revision: 0,
            deleting: None,
            loading: Task::default(),
        };
        library.refresh(&cx.profile.records);
        library
    }

    fn refresh(&mut self, records: &Records) {
        let games = match self.tab {
            Tab::Records => {
                let ranked = if self.counts_pieces() { Records::by_fewest_pieces } else { Records::ranked };
                ranked(records, self.variant).into_iter().take(list::ROWS).collect()
            }
            Tab::Replays => self.replays(records),
            Tab::Progress => Vec::new(),
        };
        self.list.fill(games.into_iter().cloned().collect());
        self.revision = records.revision();
    }

    fn counts_pieces(&self) -> bool {
        self.tab == Tab::Records && self.by_pieces && Records::counts_pieces(self.variant)
    }

    fn replays<'a>(&self, records: &'a Records) -> Vec<&'a Arc<Record>> {
        let wanted = |record: &&Arc<Record>| self.filter.is_none_or(|mode| mode == record.summary.variant.mode());
        let mut games: Vec<_> = records.all().iter().rev().filter(wanted).collect();
        match self.order {
            Order::Date => {}
            Order::Mode => games.sort_by_key(|record| record.summary.variant),
            Order::Result => {
                let group = |record: &Record| (record.summary.variant, Reverse(record.summary.has_result()));
                games.sort_by(|a, b| group(a).cmp(&group(b)).then_with(|| a.summary.rank_order(&b.summary)));
            }
        }
        games
    }

    /// What can be chosen on the open tab, each with its name and value.
    fn choices(&self, cx: &Context) -> Vec<(Line, &'static str, String)> {
        if self.tab == Tab::Replays {
            let order = ["By date", "By mode", "By result"][self.order as usize];
            return vec![
                (Line::Mode, "Mode", self.filter.map_or("All".into(), |mode| text::mode(mode).to_string())),
                (Line::Order, "Order", order.into()),
            ];
        }
        let mut choices = vec![(Line::Mode, "Mode", text::mode(self.variant.mode()))];
        choices.extend(kinds::choice(self.variant, cx).map(|(name, value)| (Line::Kind, name, value.into())));
        if self.tab == Tab::Records && Records::counts_pieces(self.variant) {
            choices.push((Line::Measure, "By", if self.by_pieces { "Fewest pieces" } else { "Least time" }.into()));
        }
        choices.into_iter().map(|(line, name, value)| (line, name, value.to_string())).collect()
    }

    fn items(&self, cx: &Context) -> Vec<Item<Line>> {
        let look = Look::Tabs(vec!["Records".into(), "Replays".into(), "Progress".into()], self.tab as usize);
        let mut items = vec![Item { id: Line::Tabs, area: tabs(cx.stage), label: String::new().into(), look }];
        let (layout, choices) = (Layout::of(cx.stage), self.choices(cx));
        let is_full = choices.len() == 3;
        for (index, (id, label, value)) in choices.into_iter().enumerate() {
            let mut area = column(layout.choices, index, 3, GAP);
            // Rules that have no name are spelled out.
            if id == Line::Kind && self.variant.custom().is_some() && !is_full {
                area.w = layout.choices.right() - area.x - if self.tab == Tab::Progress { 130.0 } else { 0.0 };
            }
            let zone = Rect { x: area.x + 92.0, w: area.w - 100.0, ..area };
            items.push(Item { id, area, label: label.into(), look: Look::Choice(value.into(), zone) });
        }
        items.extend(self.list.rows(layout.list).map(|(index, area)| Item {
            id: Line::Game(index),
            area,
            label: String::new().into(),
            look: Look::Row,
        }));
        items
    }

    fn selected_game(&self, cx: &Context) -> Option<usize> {
        let Line::Game(index) = self.menu.current(&self.items(cx))?.id else { return None };
        Some(index)
    }

    fn step(&mut self, line: Line, by: i32, cx: &Context) {
        match line {
            Line::Tabs => {
                (self.tab, self.menu) =
                    (cycled(&[Tab::Records, Tab::Replays, Tab::Progress], self.tab, by), Menu::default())
            }
            Line::Order => self.order = cycled(&[Order::Date, Order::Mode, Order::Result], self.order, by),
            Line::Mode | Line::Game(_) if self.tab == Tab::Replays => {
                let filters: Vec<_> = [None].into_iter().chain(Mode::ALL.iter().copied().map(Some)).collect();
                self.filter = cycled(&filters, self.filter, by);
            }
            Line::Mode | Line::Game(_) => {
                self.variant = cx.profile.choices().variant(cycled(Mode::ALL, self.variant.mode(), by))
            }
            Line::Kind => self.variant = cycled(&kinds::of(self.variant.mode(), cx), self.variant, by),
            Line::Measure => self.by_pieces ^= true,
        }
        self.list = List::default();
        self.refresh(&cx.profile.records);
    }

    fn watch(&mut self, index: usize, cx: &Context) {
        let Some(path) = self.list.get(index).map(|record| cx.profile.store.paths().replay(&record.name)) else {
            return;
        };
        self.loading = cx.services.tasks.spawn(move || {
            Replay::open(&path)
                .map(Timeline::load)
                .map_err(|error| format!("{}: {error}", crate::history::text::file_name(&path)))
        });
    }

    fn ask_to_delete(&mut self, index: usize) {
        self.deleting = self.list.get(index).cloned().map(Confirmation::new);
    }

    fn why_empty(&self) -> String {
        match (self.tab, self.variant.rules().ranking) {
            (Tab::Replays, _) => "Every game that you finish, or leave after ten seconds, is kept here.".into(),
            (_, Ranking::Unranked) => {
                format!("{} is unranked. Its games are among the replays.", text::variant(self.variant))
            }
            _ => format!("Your ten best games of {} will appear here.", text::variant(self.variant)),
        }
    }
}

impl Screen for Library {
    fn tick(&mut self, cx: &mut Context) -> Option<Nav> {
        if self.revision != cx.profile.records.revision() {
            self.refresh(&cx.profile.records);
        }
        self.glimpses.keep_up(&self.list.on_view(), cx);
        let timeline = self.loading.take()?.map_err(|error| cx.services.notices.warn(error)).ok()?;
        Some(Nav::Open(Route::Viewer(Rc::new(timeline))))
    }

    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Nav> {
        if let Some(confirmation) = &mut self.deleting {
            if let Answer::Delete(name) = confirmation.input(input, cx)? {
                cx.profile.delete_game(&name);
                self.refresh(&cx.profile.records);
            }
            self.deleting = None;
            return None;
        }
        let (list, selected) = (Layout::of(cx.stage).list, self.selected_game(cx));
        match (input.menu_key(), selected) {
            _ if wants_back(input, cx.stage) => return Some(Nav::Back),
            _ if self.list.scroll(input, list, selected) => self.glimpses.keep_up(&self.list.on_view(), cx),
            (Some(MenuKey::Tab), _) => self.step(Line::Tabs, 1, cx),
            (Some(MenuKey::TabBack), _) => self.step(Line::Tabs, -1, cx),
            (Some(MenuKey::Erase), Some(index)) => self.ask_to_delete(index),
            _ => match self.menu.input(&self.items(cx), input, cx)? {
                (line, Gesture::Step(by)) => self.step(line, by, cx),
                (Line::Game(index), _) if input.click().is_some_and(|at| list::is_on_cross(list, at)) => {
                    self.ask_to_delete(index)
                }
                (Line::Game(index), _) => self.watch(index, cx),
                (line, _) => self.step(line, 1, cx),
            },
        }
        None
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        draw_header(canvas, "Your games");
        if let Some(confirmation) = &self.deleting {
            return confirmation.draw(canvas);
        }
        let (layout, selected) = (Layout::of(cx.stage), self.selected_game(cx));
        self.menu.draw(canvas, &self.items(cx));
        if self.tab == Tab::Progress {
            progress::draw(canvas, &layout, &cx.profile.records, self.variant);
        } else if self.tab == Tab::Records && self.variant.rules().ranking == Ranking::Wins {
            wins::draw(canvas, layout.content, &cx.profile.records);
        } else if self.list.is_empty() {
            canvas.card(layout.content);
            canvas.text(layout.content, self.why_empty(), Type::Body.centered(canvas.theme.dim));
        } else {
            self.list.draw(canvas, &layout, &self.glimpses, self.counts_pieces(), cx);
            if let Some(area) = layout.glimpse {
                let record = selected.and_then(|index| self.list.get(index)).or(self.list.on_view().first().copied());
                self.glimpses.draw(canvas, area, record, cx);
            }
        }
        let mut hints = vec![Hint::choose(), Hint::sideways("Change")];
        if selected.is_some() {
            hints.extend([Hint::new(&[Key::Enter], "Watch"), Hint::new(&[Key::Delete], "Delete")]);
        }
        hints.extend([Hint::new(&[Key::Tab], "Next tab"), Hint::new(&[Key::Escape], "Back")]);
        draw_hints(canvas, &hints);
    }
}
