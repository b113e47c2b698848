//! Your games: the records, every replay, charts of progress, and the games that were imported.

mod choices;
mod confirm;
mod glimpse;
mod kinds;
mod layout;
mod list;
mod measure;
mod progress;
mod wins;

use std::cmp::Reverse;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;

use self::confirm::{Answer, Confirmation};
use self::glimpse::Glimpses;
use self::layout::Layout;
use self::list::Entry;
use self::progress::Charts;
use crate::app::context::{Context, Task};
use crate::app::draw::Size::{Fill, Fixed};
use crate::app::draw::{Canvas, Icon, PAD, Rect, Type};
use crate::app::input::{Input, MenuKey};
use crate::app::nav::{Nav, Route, Screen};
use crate::app::widgets::{
    Gesture, Hint, Item, Look, Menu, Rows, Scroll, draw_columns, draw_header, draw_hints, draw_row, wants_back,
};
use crate::engine::CpuLevel;
use crate::game::{Mode, Ranking, Variant};
use crate::history::{Replay, ReplayError, Timeline};
use crate::store::settings::Key;
use crate::store::{Record, Records};
use crate::t;
use crate::text::{self, Text};

/// How many of the best games are records.
const BEST: usize = 10;
/// The end of a row, where its delete button is.
const CROSS: f32 = 32.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tab {
    Records,
    Replays,
    Progress,
    Imported,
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
    Origin,
    Page,
    Import,
    Name,
    Importing,
    Entry(usize),
}

pub struct Library {
    tab: Tab,
    variant: Variant,
    /// Whether the player has picked that here. If not, the charts open on a kind that has games.
    is_picked: bool,
    /// Whether digs are ranked by their pieces, and not by their time.
    by_pieces: bool,
    /// The replays have a choice of their own, which may be every mode.
    filter: Option<Mode>,
    order: Order,
    charts: Charts,
    menu: Menu,
    entries: Vec<Entry>,
    scroll: Scroll,
    glimpses: Glimpses,
    /// That of the records that the entries were taken from.
    revision: u32,
    has_asked_name: bool,
    deleting: Option<Confirmation>,
    loading: Task<Result<Timeline, (PathBuf, ReplayError)>>,
}

fn cross(row: Rect) -> Rect {
    row.columns([Fill, Fixed(CROSS + PAD / 2.0)], 0.0)[1]
}

fn ask_for_name(cx: &Context) -> Nav {
    Nav::Open(Route::OwnName(cx.profile.records.imports().likeliest_names()))
}

impl Library {
    pub fn new(cx: &Context) -> Library {
        Library::at(Tab::Records, cx)
    }

    pub fn of_imports(cx: &Context) -> Library {
        Library::at(Tab::Imported, cx)
    }

    fn at(tab: Tab, cx: &Context) -> Library {
        let mut library = Library {
            tab,
            variant: kinds::usual(cx.profile.settings.game.mode, cx),
            is_picked: false,
            by_pieces: false,
            filter: None,
            order: Order::Date,
            charts: Charts::default(),
            menu: Menu::default(),
            entries: Vec::new(),
            scroll: Scroll::default(),
            glimpses: Glimpses::default(),
            revision: 0,
            has_asked_name: false,
            deleting: None,
            loading: Task::default(),
        };
        library.refresh(&cx.profile.records);
        library
    }

    fn refresh(&mut self, records: &Records) {
        let ranked = if self.counts_pieces() { Records::by_fewest_pieces } else { Records::ranked };
        self.entries = match self.tab {
            Tab::Records => ranked(records, self.variant).into_iter().take(BEST).cloned().map(Entry::Game).collect(),
            Tab::Replays => self.replays(records).into_iter().cloned().map(Entry::Game).collect(),
            Tab::Progress => Vec::new(),
            Tab::Imported => records.imports().all().iter().cloned().map(Entry::Import).collect(),
        };
        self.revision = records.revision();
    }

    fn counts_pieces(&self) -> bool {
        self.tab == Tab::Records && self.by_pieces && Records::counts_pieces(self.variant)
    }

    fn shows_wins(&self) -> bool {
        self.tab == Tab::Records && self.variant.rules().ranking == Ranking::Wins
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

    fn unnamed_rules(&self, cx: &Context) -> Text {
        let is_of_one_kind = matches!(self.tab, Tab::Records | Tab::Progress);
        if is_of_one_kind { kinds::spelled_out(self.variant, cx) } else { Text::default() }
    }

    fn layout(&self, cx: &Context) -> Layout {
        Layout::of(cx.stage, &self.unnamed_rules(cx), self.tab != Tab::Imported && !self.shows_wins())
    }

    fn rows(&self, layout: &Layout) -> Rows {
        layout.rows(if self.shows_wins() { CpuLevel::all().count() } else { self.entries.len() })
    }

    /// The entries on view, each with its index and its place.
    fn on_view(&self, layout: &Layout) -> impl Iterator<Item = (usize, &Entry, Rect)> {
        self.scroll.on_view(self.rows(layout)).filter_map(|(index, area)| Some((index, self.entries.get(index)?, area)))
    }

    fn items(&self, layout: &Layout, cx: &Context) -> Vec<Item<Line>> {
        let row = |(index, _, area)| Item { id: Line::Entry(index), area, label: Text::default(), look: Look::Row };
        self.choice_items(layout.choices, cx).into_iter().chain(self.on_view(layout).map(row)).collect()
    }

    fn selected(&self, items: &[Item<Line>]) -> Option<usize> {
        if let Line::Entry(index) = self.menu.current(items)?.id { Some(index) } else { None }
    }

    fn keep_glimpses_up(&mut self, cx: &Context) {
        let layout = self.layout(cx);
        let games = self.scroll.on_view(self.rows(&layout)).filter_map(|(index, _)| self.entries.get(index)?.game());
        self.glimpses.keep_up(&games.collect::<Vec<_>>(), cx);
    }

    fn open(&mut self, index: usize, cx: &Context) -> Option<Nav> {
        match self.entries.get(index)? {
            Entry::Import(import) => return Some(Nav::Open(Route::ImportedGame(import.file.clone()))),
            Entry::Game(record) => {
                let path = cx.profile.store.paths().replay(&record.name);
                let load = move || Replay::open(&path).map(Timeline::load).map_err(|error| (path, error));
                self.loading = cx.services.tasks.spawn(load);
            }
        }
        None
    }

    fn ask_to_delete(&mut self, index: usize) {
        self.deleting = self.entries.get(index).cloned().map(Confirmation::new);
    }

    fn why_empty(&self) -> Text {
        match (self.tab, self.variant.rules().ranking) {
            (Tab::Replays, _) => t!("library-no-replays"),
            (Tab::Imported, _) => Text::sentences([t!("library-no-imports"), t!("import-independent")]),
            (_, Ranking::Unranked) => t!("library-unranked", mode = text::variant(self.variant)),
            _ => t!("library-no-records", mode = text::variant(self.variant)),
        }
    }

    fn draw_list(&self, canvas: &mut Canvas, layout: &Layout, selected: Option<usize>, cx: &Context) {
        let (rows, shown) = (self.rows(layout), || self.on_view(layout));
        let games: Vec<_> = shown().filter_map(|(index, entry, _)| Some((index, entry.game()?))).collect();
        let columns = match self.tab {
            Tab::Imported => {
                list::of_imports(&shown().filter_map(|(_, entry, _)| entry.import()).collect::<Vec<_>>(), cx)
            }
            _ => list::of_games(&games, &self.glimpses, self.counts_pieces(), cx),
        };
        (rows.count..rows.shown).for_each(|empty| draw_row(canvas, rows.place(empty), false));
        draw_columns(canvas, layout.captions, rows, columns, CROSS);
        shown().for_each(|(.., area)| canvas.icon(cross(area).center(), 16.0, Icon::Cross, canvas.theme.dim));
        self.scroll.draw_bar(canvas, rows);
        if !layout.glimpse.is_empty() {
            let chosen = games.iter().find(|&&(index, _)| Some(index) == selected).or(games.first());
            self.glimpses.draw(canvas, layout.glimpse, chosen.map(|&(_, record)| record), cx);
        }
    }
}

impl Screen for Library {
    fn tick(&mut self, cx: &mut Context) -> Option<Nav> {
        if self.revision != cx.profile.records.revision() {
            self.refresh(&cx.profile.records);
        }
        self.keep_glimpses_up(cx);
        let is_unasked = !self.has_asked_name && !cx.profile.records.imports().names().have_been_asked();
        if is_unasked && self.tab == Tab::Imported && !self.entries.is_empty() && !cx.profile.is_importing() {
            self.has_asked_name = true;
            return Some(ask_for_name(cx));
        }
        let warn = |(path, error): (PathBuf, _)| cx.services.notices.warn(text::unopened_replay(&path, &error));
        Some(Nav::Open(Route::Viewer(Rc::new(self.loading.take()?.map_err(warn).ok()?))))
    }

    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Nav> {
        if let Some(confirmation) = &mut self.deleting {
            match (confirmation.input(input, cx)?, &confirmation.entry) {
                (Answer::Keep, _) => {}
                (Answer::Delete, Entry::Game(record)) => cx.profile.delete_game(&record.name),
                (Answer::Delete, Entry::Import(import)) => cx.profile.delete_import(import.id),
            }
            self.deleting = None;
            self.refresh(&cx.profile.records);
            return None;
        }
        let layout = self.layout(cx);
        let (items, rows) = (self.items(&layout, cx), self.rows(&layout));
        let is_on_cross = input.click().is_some_and(|at| at.x >= cross(rows.area).x);
        match (input.menu_key(), self.selected(&items)) {
            _ if wants_back(input, cx.stage) => return Some(Nav::Back),
            (_, selected) if self.scroll.input(input, rows, selected) => self.keep_glimpses_up(cx),
            (Some(MenuKey::Tab), _) => self.step(Line::Tabs, 1, cx),
            (Some(MenuKey::TabBack), _) => self.step(Line::Tabs, -1, cx),
            (Some(MenuKey::Erase), Some(index)) => self.ask_to_delete(index),
            _ => match self.menu.input(&items, input, cx)? {
                // The buttons stand side by side.
                (Line::Import | Line::Name | Line::Importing, Gesture::Step(by)) => {
                    let buttons = items.iter().filter(|item| !matches!(item.id, Line::Tabs | Line::Entry(_))).count();
                    self.menu.selected = self.menu.selected.saturating_add_signed(by as isize).clamp(1, buttons);
                }
                (line, Gesture::Step(by)) => self.step(line, by, cx),
                (Line::Entry(index), _) if is_on_cross => self.ask_to_delete(index),
                (Line::Entry(index), _) => return self.open(index, cx),
                (Line::Tabs, _) if self.tab == Tab::Imported && self.entries.is_empty() && input.click().is_none() => {
                    return Some(Nav::Open(Route::ChooseImport));
                }
                (Line::Import, _) => return Some(Nav::Open(Route::ChooseImport)),
                (Line::Importing, _) => return Some(Nav::Open(Route::Importing)),
                (Line::Name, _) => return Some(ask_for_name(cx)),
                (line, _) => self.step(line, 1, cx),
            },
        }
        None
    }

    fn gives_way_to(&self, route: &Route) -> bool {
        matches!(route, Route::Imports)
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        draw_header(canvas, t!("library-title"));
        if let Some(confirmation) = &self.deleting {
            return confirmation.draw(canvas);
        }
        let (theme, layout) = (canvas.theme, self.layout(cx));
        let items = self.items(&layout, cx);
        let selected = self.selected(&items);
        self.menu.draw(canvas, &items);
        canvas.text(layout.rules, self.unnamed_rules(cx), Type::Small.left(theme.text));
        if self.tab == Tab::Progress {
            self.charts.draw(canvas, layout.content, &cx.profile.records, self.variant);
        } else if self.shows_wins() {
            wins::draw(canvas, &layout, &self.scroll, &cx.profile.records, self.variant);
        } else if self.entries.is_empty() {
            canvas.card(layout.content);
            canvas.text(
                layout.content.padded(PAD).centered(720.0, f32::MAX),
                self.why_empty(),
                Type::Body.centered(theme.dim),
            );
        } else {
            self.draw_list(canvas, &layout, selected, cx);
        }
        let is_imported = self.tab == Tab::Imported;
        let mut hints = vec![Hint::choose()];
        hints.extend((!is_imported).then(|| Hint::sideways(t!("library-change"))));
        if selected.is_some() {
            let open = if is_imported { t!("library-open") } else { t!("library-watch") };
            hints.extend([Hint::new(&[Key::Enter], open), Hint::new(&[Key::Delete], t!("library-delete"))]);
        }
        hints.extend([Hint::new(&[Key::Tab], t!("library-next-tab")), Hint::back()]);
        draw_hints(canvas, &hints);
    }
}
