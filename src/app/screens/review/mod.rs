//! The engine's review of a game: where it turned, why, and what would have been better.

mod badge;
mod boards;
mod detail;
mod layout;
mod overview;
mod time;
mod walk;

use std::sync::Arc;

use self::layout::Layout;
use self::walk::Walk;
use crate::app::audio::Music;
use crate::app::clock::Clock;
use crate::app::context::{Context, Task};
use crate::app::draw::Size::{Fit, Fixed};
use crate::app::draw::{Canvas, Rect, Scene, Skin, Stage, TIGHT, Type, View};
use crate::app::input::{Input, MenuKey};
use crate::app::nav::{Launch, Nav, Route, Screen, Series};
use crate::app::table::copy_line;
use crate::app::widgets::{
    Hint, Menu, body, dialog, draw_header, draw_hints, draw_labelled_button, draw_progress, header_corner, wants_back,
};
use crate::engine::{ReviewProgress, Scope};
use crate::game::{Game, Side};
use crate::history::{GameRecord, Pace, Replay, Timeline};
use crate::learn::Exercise;
use crate::learn::Prompt;
use crate::store::settings::{Key, Shortcut};
use crate::t;
use crate::text::{self, Text};

/// The bar moves on this often.
const PROGRESS_GAP: Clock = 50;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tab {
    Placements(Side),
    Time,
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
}

fn tab_area(index: usize, stage: Stage) -> Rect {
    header_corner(stage).column(index, 2, TIGHT)
}

impl ReviewScreen {
    pub fn new(record: GameRecord, cx: &Context) -> ReviewScreen {
        let record = record.with_taps(cx.profile.settings.game.taps());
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
        if record.has_opponent() { text::side(record.notes(), record.terms(), side) } else { t!("player-you") }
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
        let Tab::Placements(side) = tab else { return };
        let grading = &mut self.sides[side as usize];
        if grading.walk.is_none() && !grading.working.is_pending() {
            let (record, progress) = (self.record.clone(), grading.progress.clone());
            grading.working = cx.services.tasks.spawn(move || Walk::new(&record, side, &progress));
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
        let can_take_over = self.can_take_over(side);
        let walk = self.sides[side as usize].walk.as_mut()?;
        let (graded, layout) = (walk.graded()?, Layout::of(cx.stage, &walk.summary()));
        let clicked = |area: Rect| input.click().is_some_and(|at| area.contains(at));
        let (key, shortcut) = (input.menu_key(), cx.shortcut(input, &[Shortcut::TakeOver, Shortcut::Copy]));
        if shortcut == Some(Shortcut::Copy) {
            copy_line(&graded.position, &graded.line, cx);
        }
        let tries_again = key == Some(MenuKey::Confirm) || clicked(layout.retry);
        if can_take_over && shortcut == Some(Shortcut::TakeOver) || tries_again && self.scope != Scope::Standard {
            let start = &walk.starts[walk.at];
            let launch = match self.record.replay() {
                Some(replay) => {
                    Launch::taking_over(&Timeline::load(replay.clone()), start.moment?, &cx.profile.settings)?
                }
                None => Launch::practising(&start.game, cx),
            };
            return Some(Nav::Open(Route::TakeOver(launch)));
        }
        if tries_again {
            return retries(walk).map(Route::Exercises).map(Nav::Open);
        }
        if key == Some(MenuKey::Left) || clicked(layout.earlier) {
            walk.pass_moment(-1);
        } else if key == Some(MenuKey::Right) || clicked(layout.later) {
            walk.pass_moment(1);
        } else if let Some(step) = input.click().and_then(|at| boards::step_at(&layout, at)) {
            walk.step_line(step as isize - walk.step as isize);
        } else if let Some(placement) = input.click().and_then(|at| overview::placement_at(&layout, walk, at)) {
            walk.go_to(placement);
        }
        match key? {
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

    fn draw_tabs(&self, canvas: &mut Canvas) {
        let Some(tabs) = self.tabs() else { return };
        for (index, tab) in tabs.into_iter().enumerate() {
            let name = match tab {
                Tab::Time => t!("review-tab-time"),
                Tab::Placements(_) if self.pace.is_some() => t!("review-tab-moves"),
                Tab::Placements(side) => self.player(side),
            };
            draw_labelled_button(canvas, tab_area(index, canvas.stage), &name, Type::Label, tab == self.tab);
        }
    }

    fn draw_waiting(&self, canvas: &mut Canvas, grading: &Grading) {
        let why_none = grading.walk.as_ref().map(|_| t!("review-no-pieces"));
        let differs = matches!(self.tab, Tab::Placements(side) if self.record.differs(side));
        let why = differs.then(|| t!("import-side-differs")).or(why_none);
        let (theme, is_grading, words) = (canvas.theme, why.is_none(), why.unwrap_or_else(|| t!("review-grading")));
        let (card, [line, track]) =
            dialog(canvas.stage, 600.0, [Fit(&words, Type::Body), Fixed(10.0).when(is_grading)]);
        canvas.card(card);
        canvas.text(line, &words, Type::Body.centered(theme.text));
        if is_grading {
            draw_progress(canvas, track, grading.progress.fraction(), theme.accent);
        }
    }

    /// Returns the hints for what it drew.
    fn draw_placements(&self, side: Side, cx: &Context, canvas: &mut Canvas) -> Vec<Hint> {
        let grading = &self.sides[side as usize];
        let shown = grading.walk.as_ref().and_then(|walk| Some((walk, walk.graded()?)));
        let Some((walk, graded)) = shown else {
            self.draw_waiting(canvas, grading);
            return Vec::new();
        };
        let layout = Layout::of(cx.stage, &walk.summary());
        overview::draw(canvas, &layout, walk);
        boards::draw(canvas, &layout, walk, graded, self.played_by(side));
        let again = self.again();
        detail::draw(canvas, &layout, walk, graded, &again, cx);
        let keys = &cx.profile.settings.keys;
        let mut hints = vec![Hint::sideways(t!("review-hint-moments")), Hint::new(&[Key::Enter], again)];
        hints.extend([
            Hint::new(&[Key::Up, Key::Down], t!("review-hint-what-follows")),
            Hint::new(&[Key::PageDown], t!("review-hint-next-piece")).aside(),
            Hint::new(&[Key::PageUp], t!("review-hint-previous-piece")).aside(),
            Hint::shortcut(keys, Shortcut::Copy).aside(),
        ]);
        if self.can_take_over(side) && self.scope == Scope::Standard {
            hints.push(Hint::shortcut(keys, Shortcut::TakeOver).aside());
        }
        hints
    }
}

/// The pace of the best game of its kind, which may be this one.
fn load_best(record: &GameRecord, cx: &Context) -> Task<Option<Pace>> {
    let Some(best) = cx.profile.records.best(record.summary().variant) else { return Task::default() };
    let path = cx.profile.store.paths().replay(&best.name);
    cx.services.tasks.spawn(move || Some(Pace::of(&GameRecord::of_replay(Replay::open(path).ok()?), Side::Player)))
}

/// The mistakes among the moments, to start at the placement on view, which goes first if it is none of them.
fn retries(walk: &Walk) -> Option<Series> {
    let placements = &walk.review.placements;
    let mut indices: Vec<usize> = walk.moments.iter().copied().filter(|&index| !placements[index].passes()).collect();
    if !indices.contains(&walk.at) {
        indices.insert(0, walk.at);
    }
    let retry = |&index: &usize| Exercise::retry(&placements[index], &walk.starts[index].game, Prompt::Retry { index });
    let exercises = indices.iter().map(retry).collect();
    Series::new(exercises, indices.iter().position(|&index| index == walk.at)?, t!("review-next-mistake"))
}

impl Screen for ReviewScreen {
    fn tick(&mut self, _: &mut Context) -> Option<Nav> {
        for grading in &mut self.sides {
            if let Some(walk) = grading.working.take() {
                grading.walk = walk;
            }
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
        match (self.chosen_tab(input, cx.stage), self.tab) {
            (Some(tab), _) => self.open(tab, cx),
            (None, Tab::Placements(side)) => return self.walk_input(side, input, cx),
            (None, Tab::Time) => self.time_input(input, cx)?,
        }
        None
    }

    fn backdrop(&self) -> (Scene, View) {
        (Scene::LEARN, View::Veiled)
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        draw_header(canvas, t!("review-title"));
        self.draw_tabs(canvas);
        let mut hints = Vec::new();
        match (self.tab, &self.pace) {
            (Tab::Placements(side), _) => hints = self.draw_placements(side, cx, canvas),
            (Tab::Time, Some(pace)) => {
                hints = time::draw(canvas, body(cx.stage), self.time_page, pace, self.best.as_ref(), cx)
            }
            (Tab::Time, None) => {}
        }
        hints.extend(self.tabs().map(|_| {
            Hint::new(
                &[Key::Tab],
                if self.pace.is_some() { t!("review-hint-other-tab") } else { t!("review-hint-other-player") },
            )
        }));
        hints.push(Hint::back());
        draw_hints(canvas, &hints);
    }

    fn next_change(&self, cx: &Context) -> Option<Clock> {
        self.sides.iter().any(|grading| grading.working.is_pending()).then_some(cx.now + PROGRESS_GAP)
    }

    fn music(&self) -> Option<Music> {
        Some(Music::Calm)
    }

    /// Shortris's colours are too few for a review.
    fn coloured_by(&self) -> Option<&Game> {
        self.first_game.as_ref().filter(|game| Skin::of(game.rules()) != Skin::Bare)
    }
}
