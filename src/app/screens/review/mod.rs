//! The engine's review of a game: where it turned, why, and what would have been better.

mod again;
mod badge;
mod boards;
mod chart;
mod comparison;
mod detail;
mod layout;
mod overview;
mod picture;
mod sharing;
mod time;
mod walk;

use std::sync::Arc;

use self::comparison::Comparisons;
use self::layout::Layout;
use self::walk::Walk;
use crate::app::audio::Music;
use crate::app::clock::Clock;
use crate::app::context::{Context, Task};
use crate::app::draw::{Canvas, Rect, Scene, Skin, Stage, TIGHT, View};
use crate::app::input::{Input, MenuKey};
use crate::app::nav::{Nav, Route, Screen};
use crate::app::table::copy_line;
use crate::app::widgets::{Menu, body, header_corner, wants_back};
use crate::engine::{ReviewProgress, Scope};
use crate::game::{Game, Side};
use crate::history::{GameRecord, MatchFigures, Pace, Replay};
use crate::store::settings::Shortcut;
use crate::t;
use crate::text::{self, Text};

/// The bar moves on this often.
const PROGRESS_GAP: Clock = 50;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tab {
    Placements(Side),
    Time,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Page {
    Lessons,
    Details,
    Figures,
}

/// One side's review, which begins when it is first looked at.
#[derive(Default)]
struct Grading {
    progress: Arc<ReviewProgress>,
    working: Task<Option<Walk>>,
    walk: Option<Walk>,
}

impl Drop for Grading {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}

pub struct ReviewScreen {
    record: GameRecord,
    /// As its first piece appeared, for its colours.
    first_game: Option<Game>,
    scope: Scope,
    tab: Tab,
    sides: [Grading; 2],
    /// In a game against the clock.
    pace: Option<Pace>,
    loading_best: Task<Option<Pace>>,
    best: Option<Pace>,
    /// Which half of the time tab is on view, where a room can't hold both.
    time_page: Menu,
    /// While a match's figures are on view in place of its moves.
    figures: Option<Figures>,
}

struct Figures {
    round: [MatchFigures; 2],
    loading: Task<Comparisons>,
    more: Option<Comparisons>,
}

fn tab_area(index: usize, stage: Stage) -> Rect {
    header_corner(stage).column(index, 2, TIGHT)
}

impl ReviewScreen {
    pub fn new(record: GameRecord, cx: &Context) -> ReviewScreen {
        let own_names = cx.profile.records.imports().names();
        let record = record.with_taps(cx.profile.settings.game.taps()).seen_by(|name| own_names.has(name));
        let pace = Pace::matters_in(&record).then(|| Pace::of(&record, Side::Player));
        let loading_best = if pace.is_some() { load_best(&record, cx) } else { Task::default() };
        let (scope, tab) = (Scope::of(record.rules()), Tab::Placements(Side::Player));
        let first_game = record.turns(Side::Player).next().map(|turn| record.game_at(&turn));
        let mut screen = ReviewScreen {
            record,
            first_game,
            scope,
            tab,
            sides: Default::default(),
            pace,
            loading_best,
            best: None,
            time_page: Menu::default(),
            figures: None,
        };
        screen.open(tab, cx);
        screen
    }

    fn tabs(&self) -> Option<[Tab; 2]> {
        let first = Tab::Placements(Side::Player);
        if self.record.has_opponent() {
            return Some([first, Tab::Placements(Side::Opponent)]);
        }
        self.pace.as_ref().map(|_| [first, Tab::Time])
    }

    fn player(&self, side: Side) -> Text {
        let record = &self.record;
        let is_named = record.has_opponent() || !record.is_own(side);
        if is_named { text::side(record.notes(), record.terms(), side) } else { t!("player-you") }
    }

    fn played_by(&self, side: Side) -> Text {
        let name = self.player(side);
        if name.id() == t!("player-you").id() { t!("review-you-played") } else { t!("review-they-played", name = name) }
    }

    /// The word for playing a placement once more. A retry is played on the standard table. Under other rules the game
    /// itself is taken over.
    fn again(&self) -> Text {
        if self.scope == Scope::Standard { t!("review-retry") } else { text::shortcut(Shortcut::TakeOver) }
    }

    /// Only the first side of a replay can be played on, but either side of a game that has none.
    fn can_take_over(&self, side: Side) -> bool {
        side == Side::Player || self.record.replay().is_none()
    }

    fn open(&mut self, tab: Tab, cx: &Context) {
        self.tab = tab;
        self.figures = None;
        let Tab::Placements(side) = tab else { return };
        let grading = &mut self.sides[side as usize];
        if grading.walk.is_none() && !grading.working.is_pending() {
            let (record, progress) = (self.record.clone(), grading.progress.clone());
            grading.working = cx.services.tasks.spawn(move || Walk::new(&record, side, &progress));
        }
    }

    fn walk(&self) -> Option<&Walk> {
        if let Tab::Placements(side) = self.tab { self.sides[side as usize].walk.as_ref() } else { None }
    }

    /// One key goes round the pages that a review has: a beginner's lessons, the details, and a match's figures.
    fn next_page(&self) -> Option<Page> {
        let walk = self.walk()?;
        match (self.figures.is_some(), walk.is_simple()) {
            (false, false) if self.record.has_opponent() => Some(Page::Figures),
            (_, false) if walk.has_lessons() => Some(Page::Lessons),
            (false, false) => None,
            _ => Some(Page::Details),
        }
    }

    fn turn_to(&mut self, page: Page, cx: &Context) {
        self.figures = (page == Page::Figures).then(|| Figures {
            round: Side::BOTH.map(|side| self.record.figures(side).unwrap_or_default()),
            loading: comparison::load(&self.record, cx),
            more: None,
        });
        if let Tab::Placements(side) = self.tab
            && let Some(walk) = &mut self.sides[side as usize].walk
        {
            walk.simplify(page == Page::Lessons);
        }
    }

    fn chosen_tab(&self, input: &Input, stage: Stage) -> Option<Tab> {
        let tabs = self.tabs()?;
        if matches!(input.menu_key(), Some(MenuKey::Tab | MenuKey::TabBack)) {
            return tabs.into_iter().find(|&tab| tab != self.tab);
        }
        let at = input.click()?;
        (0..tabs.len()).find(|&index| tab_area(index, stage).contains(at)).map(|index| tabs[index])
    }

    fn walk_input(&mut self, side: Side, input: &Input, cx: &mut Context) -> Option<Nav> {
        if cx.shortcut(input, &[Shortcut::Share]).is_some() {
            return sharing::route(self.walk()?, self.record.summary().variant.mode(), self.played_by(side))
                .map(Nav::Open);
        }
        let can_take_over = self.can_take_over(side);
        let walk = self.sides[side as usize].walk.as_mut()?;
        let (graded, layout) = (walk.graded()?, Layout::of(cx.stage, walk));
        let clicked = |area: Rect| input.click().is_some_and(|at| area.contains(at));
        let (key, shortcut) = (input.menu_key(), cx.shortcut(input, &[Shortcut::TakeOver, Shortcut::Copy]));
        if shortcut == Some(Shortcut::Copy) {
            copy_line(&graded.position, &graded.line, cx);
        }
        let tries_again = key == Some(MenuKey::Confirm) || clicked(layout.retry);
        if can_take_over && shortcut == Some(Shortcut::TakeOver) || tries_again && self.scope != Scope::Standard {
            return again::take_over(walk, &self.record, cx).map(Nav::Open);
        }
        if tries_again {
            return again::retries(walk).map(Route::Exercises).map(Nav::Open);
        }
        if key == Some(MenuKey::Left) || clicked(layout.earlier) {
            walk.pass_moment(-1);
        } else if key == Some(MenuKey::Right) || clicked(layout.later) {
            walk.pass_moment(1);
        } else if let Some(step) = input.click().and_then(|at| boards::step_at(&layout, at)) {
            walk.step_line(step as isize - walk.step as isize);
        } else if let Some(placement) = input.click().and_then(|at| chart::placement_at(&layout, walk, at)) {
            walk.go_to(placement);
        }
        match key.filter(|_| !walk.is_simple())? {
            MenuKey::Up => walk.step_line(-1),
            MenuKey::Down => walk.step_line(1),
            MenuKey::PageUp => walk.go_to(walk.at.saturating_sub(1)),
            MenuKey::PageDown => walk.go_to(walk.at + 1),
            MenuKey::Home => walk.go_to(0),
            MenuKey::End => walk.go_to(usize::MAX),
            _ => {}
        }
        None
    }

    /// A click on a hesitation shows that placement.
    fn time_input(&mut self, input: &Input, cx: &Context) -> Option<()> {
        time::turn_page(&mut self.time_page, input, body(cx.stage));
        let placement = time::hesitation_at(input.click()?, body(cx.stage), self.time_page, self.pace.as_ref()?)?;
        self.sides[Side::Player as usize].walk.as_mut()?.go_to(placement);
        self.open(Tab::Placements(Side::Player), cx);
        Some(())
    }
}

/// The pace of the best game of its kind, which may be this one.
fn load_best(record: &GameRecord, cx: &Context) -> Task<Option<Pace>> {
    let Some(best) = cx.profile.records.best(record.summary().variant) else { return Task::default() };
    let path = cx.profile.store.paths().replay(&best.name);
    cx.services.tasks.spawn(move || Some(Pace::of(&GameRecord::of_replay(Replay::open(path).ok()?), Side::Player)))
}

impl Screen for ReviewScreen {
    fn tick(&mut self, _: &mut Context) -> Option<Nav> {
        for grading in &mut self.sides {
            if let Some(walk) = grading.working.take() {
                grading.walk = walk;
            }
        }
        if let Some(figures) = &mut self.figures {
            figures.more = figures.more.take().or_else(|| figures.loading.take());
        }
        if let Some(best) = self.loading_best.take() {
            self.best = best;
        }
        None
    }

    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Nav> {
        if wants_back(input, cx.stage) {
            return Some(Nav::Back);
        }
        if cx.shortcut(input, &[Shortcut::Review]).is_some() {
            self.turn_to(self.next_page()?, cx);
            return None;
        }
        match (self.chosen_tab(input, cx.stage), self.tab) {
            (Some(tab), _) => self.open(tab, cx),
            (None, _) if self.figures.is_some() => {}
            (None, Tab::Placements(side)) => return self.walk_input(side, input, cx),
            (None, Tab::Time) => self.time_input(input, cx)?,
        }
        None
    }

    fn backdrop(&self) -> (Scene, View) {
        (Scene::LEARN, View::Veiled)
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        self.draw_page(cx, canvas);
    }

    fn next_change(&self, cx: &Context) -> Option<Clock> {
        self.sides.iter().any(|grading| grading.working.is_pending()).then_some(cx.now + PROGRESS_GAP)
    }

    fn music(&self) -> Option<Music> {
        Some(Music::Calm)
    }

    /// Shortris's colours are too few for a review.
    fn coloured_by(&self) -> Option<&Game> {
        let on_view = self.walk().and_then(|walk| walk.starts.get(walk.at)).map(|start| &start.game);
        on_view.or(self.first_game.as_ref()).filter(|game| Skin::of(game.rules()) != Skin::Bare)
    }
}
