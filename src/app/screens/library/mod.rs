//! Your games: the records, every replay, and charts of progress.

mod confirm;
mod list;
mod progress;
mod wins;

use std::cmp::Reverse;
use std::rc::Rc;

use self::confirm::{Answer, Confirmation};
use self::list::List;
use crate::app::context::Context;
use crate::app::draw::{Canvas, Rect, Type, inset, rect};
use crate::app::input::{Input, MenuKey};
use crate::app::nav::{Nav, Route};
use crate::app::screen::Screen;
use crate::app::task::Task;
use crate::app::widgets::{Gesture, Hint, Item, Look, Menu, TABS, cycled, draw_header, draw_hints, wants_back};
use crate::app::words;
use crate::game::{Mode, Ranking};
use crate::history::{Replay, Timeline, text};
use crate::store::settings::Key;
use crate::store::{Job, Record, Records};

const BEST_SHOWN: usize = 10;
const MODE_ROW: Rect = rect(30.0, 124.0, 446.0, 44.0);
const ORDER_ROW: Rect = rect(484.0, 124.0, 446.0, 44.0);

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
    Order,
    Game(usize),
}

pub struct Library {
    tab: Tab,
    mode: Mode,
    /// The replays have a choice of their own, which may be every mode.
    filter: Option<Mode>,
    order: Order,
    menu: Menu,
    list: List,
    /// That of the records that the list was made from.
    revision: u32,
    deleting: Option<Confirmation>,
    loading: Task<Result<Timeline, String>>,
}

impl Library {
    pub fn new(cx: &Context) -> Library {
        let mut library = Library {
            tab: Tab::Records,
            mode: cx.settings.game.mode,
            filter: None,
            order: Order::Date,
            menu: Menu::default(),
            list: List::default(),
            revision: 0,
            deleting: None,
            loading: Task::default(),
        };
        library.refresh(&cx.records);
        library
    }

    fn refresh(&mut self, records: &Records) {
        let games = match self.tab {
            Tab::Records => records.ranked(self.mode).into_iter().take(BEST_SHOWN).collect(),
            Tab::Replays => self.replays(records),
            Tab::Progress => Vec::new(),
        };
        self.list.fill(games.into_iter().cloned().collect());
        self.revision = records.revision();
    }

    fn replays<'a>(&self, records: &'a Records) -> Vec<&'a Record> {
        let wanted = |record: &&Record| self.filter.is_none_or(|mode| mode == record.summary.mode);
        let mut games: Vec<_> = records.all().iter().rev().filter(wanted).collect();
        match self.order {
            Order::Date => {}
            Order::Mode => games.sort_by_key(|record| record.summary.mode),
            Order::Result => {
                let group = |record: &Record| (record.summary.mode, Reverse(record.summary.has_result()));
                games.sort_by(|a, b| group(a).cmp(&group(b)).then_with(|| a.summary.rank_order(&b.summary)));
            }
        }
        games
    }

    fn items(&self) -> Vec<Item<Line>> {
        let choice = |id, area: Rect, label: &str, value: String| {
            let zone = Rect { x: area.right() - 236.0, w: 220.0, ..area };
            Item { id, area, label: label.into(), look: Look::Choice(value, zone) }
        };
        let look = Look::Tabs(vec!["Records", "Replays", "Progress"], self.tab as usize);
        let mut items = vec![Item { id: Line::Tabs, area: TABS, label: String::new(), look }];
        if self.tab == Tab::Replays {
            items.push(choice(Line::Mode, MODE_ROW, "Mode", self.filter.map_or("All".into(), words::mode)));
            items.push(choice(
                Line::Order,
                ORDER_ROW,
                "Order",
                ["By date", "By mode", "By result"][self.order as usize].into(),
            ));
        } else {
            items.push(choice(Line::Mode, MODE_ROW, "Mode", words::mode(self.mode)));
        }
        items.extend(self.list.rows().map(|(index, area)| Item {
            id: Line::Game(index),
            area,
            label: String::new(),
            look: Look::Row,
        }));
        items
    }

    fn step(&mut self, line: Line, by: i32, records: &Records) {
        match line {
            Line::Tabs => {
                (self.tab, self.menu) =
                    (cycled(&[Tab::Records, Tab::Replays, Tab::Progress], self.tab, by), Menu::default())
            }
            Line::Order => self.order = cycled(&[Order::Date, Order::Mode, Order::Result], self.order, by),
            Line::Mode | Line::Game(_) if self.tab == Tab::Replays => {
                let filters: Vec<_> = [None].into_iter().chain(Mode::ALL[..9].iter().copied().map(Some)).collect();
                self.filter = cycled(&filters, self.filter, by);
            }
            Line::Mode | Line::Game(_) => self.mode = cycled(&Mode::ALL[..9], self.mode, by),
        }
        self.list = List::default();
        self.refresh(records);
    }

    fn watch(&mut self, index: usize, cx: &Context) {
        let Some(path) = self.list.get(index).map(|record| cx.store.paths().replay(&record.name)) else { return };
        self.loading = cx.tasks.spawn(move || {
            Replay::open(&path).map(Timeline::load).map_err(|error| format!("{}: {error}", text::file_name(&path)))
        });
    }

    fn ask_to_delete(&mut self, index: usize) {
        self.deleting = self.list.get(index).cloned().map(Confirmation::new);
    }

    fn why_empty(&self) -> String {
        match (self.tab, self.mode.rules().ranking) {
            (Tab::Replays, _) => "Every game that you finish, or leave after ten seconds, is kept here.".into(),
            (_, Ranking::Unranked) => {
                format!("{} is unranked. Its games are among the replays.", words::mode(self.mode))
            }
            _ => format!("Your ten best games of {} will appear here.", words::mode(self.mode)),
        }
    }
}

impl Screen for Library {
    fn tick(&mut self, cx: &mut Context) -> Option<Nav> {
        if self.revision != cx.records.revision() {
            self.refresh(&cx.records);
        }
        let timeline = self.loading.take()?.map_err(|error| cx.notices.warn(error)).ok()?;
        Some(Nav::Open(Route::Viewer(Rc::new(timeline))))
    }

    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Nav> {
        if let Some(confirmation) = &mut self.deleting {
            if let Answer::Delete(name) = confirmation.input(input, cx)? {
                cx.records.remove(&name);
                cx.learning.reviews.remove(name.as_str(), &cx.store);
                cx.store.send(Job::Delete(name));
                self.refresh(&cx.records);
            }
            self.deleting = None;
            return None;
        }
        let selected = self
            .menu
            .current(&self.items())
            .and_then(|item| if let Line::Game(index) = item.id { Some(index) } else { None });
        match (input.menu_key(), selected) {
            _ if wants_back(input) => return Some(Nav::Back),
            _ if self.list.scroll(input, selected) => {}
            (Some(MenuKey::Tab), _) => self.step(Line::Tabs, 1, &cx.records),
            (Some(MenuKey::TabBack), _) => self.step(Line::Tabs, -1, &cx.records),
            (Some(MenuKey::Erase), Some(index)) => self.ask_to_delete(index),
            _ => match self.menu.input(&self.items(), input, cx)? {
                (line, Gesture::Step(by)) => self.step(line, by, &cx.records),
                (Line::Game(index), _) if input.click().is_some_and(list::is_on_cross) => self.ask_to_delete(index),
                (Line::Game(index), _) => self.watch(index, cx),
                (line, _) => self.step(line, 1, &cx.records),
            },
        }
        None
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        draw_header(canvas, "Your games");
        if let Some(confirmation) = &self.deleting {
            return confirmation.draw(canvas);
        }
        let items = self.items();
        self.menu.draw(canvas, &items);
        match self.tab {
            Tab::Progress => progress::draw(canvas, &cx.records, &cx.learning, self.mode),
            Tab::Records if self.mode.rules().ranking == Ranking::Wins => wins::draw(canvas, &cx.records),
            _ if self.list.is_empty() => {
                canvas.text(inset(list::AREA, 0.0, 100.0), &self.why_empty(), Type::Body.centered(canvas.theme.dim))
            }
            _ => self.list.draw(canvas, &cx.learning),
        }
        let mut hints = vec![Hint::choose(), Hint::sideways("Change")];
        if matches!(self.menu.current(&items), Some(Item { id: Line::Game(_), .. })) {
            hints.extend([Hint::new(&[Key::Enter], "Watch"), Hint::new(&[Key::Delete], "Delete")]);
        }
        hints.extend([Hint::new(&[Key::Tab], "Next tab"), Hint::new(&[Key::Escape], "Back")]);
        draw_hints(canvas, &hints);
    }
}
