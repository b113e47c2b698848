//! The puzzles' home: your rating and its chart, and the three ways to play.

use crate::app::clock::Clock;
use crate::app::context::Context;
use crate::app::draw::{Canvas, Icon, Rect, Type, inset, rect, vec2};
use crate::app::input::Input;
use crate::app::learning::RushEnd;
use crate::app::nav::{Nav, Order, Route};
use crate::app::screen::Screen;
use crate::app::widgets::{
    Better, Gesture, Hint, Item, Look, Menu, Trend, buttons, column, cycled, draw_card, draw_header, draw_hints, row,
    wants_back,
};
use crate::app::words;
use crate::learn::puzzle::{self, Standing, Theme};

const RATING: Rect = rect(30.0, 76.0, 220.0, 250.0);
const CHART: Rect = rect(258.0, 76.0, 672.0, 250.0);
const FIRST_ROW: Rect = rect(30.0, 338.0, 900.0, 68.0);
const THEMES: Rect = rect(30.0, 570.0, 900.0, 80.0);
const RESULT: Rect = rect(290.0, 160.0, 380.0, 250.0);
/// A rush ends under a hand that is still dropping pieces, so its result stays at least this long.
const GUARD: Clock = 700;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Way {
    Rated,
    Daily,
    Rush,
}

#[derive(Default)]
pub struct Puzzles {
    menu: Menu,
    theme: Option<Theme>,
    rush: Option<RushEnd>,
    after_rush: Menu,
}

/// Each says whether to play again.
fn after_rush() -> Vec<Item<bool>> {
    buttons(Rect { y: RESULT.bottom() + 12.0, h: 48.0, ..RESULT }, [(false, "Done"), (true, "Rush again")])
}

fn theme_area(theme: Theme) -> Rect {
    column(THEMES, theme as usize, Theme::ALL.len(), 8.0)
}

impl Puzzles {
    fn items(&self) -> Vec<Item<Way>> {
        let item =
            |id, label: &str, look| Item { id, area: row(FIRST_ROW, id as usize, 8.0), label: label.into(), look };
        let theme = self.theme.map_or("Every theme", Theme::name).into();
        vec![
            item(Way::Rated, "Rated puzzles", Look::Choice(theme, Rect { x: 690.0, w: 226.0, ..FIRST_ROW })),
            item(Way::Daily, "Puzzle of the day", Look::Row),
            item(Way::Rush, "Rush", Look::Row),
        ]
    }

    fn draw_themes(&self, canvas: &mut Canvas, standing: &Standing) {
        let colors = canvas.theme;
        for theme in Theme::ALL {
            let (area, tries) = (theme_area(theme), standing.tries_in(theme));
            canvas.panel(area, colors.panel.mixed(colors.background, 0.55));
            if self.theme == Some(theme) {
                canvas.border(area, 2.0, colors.accent);
            }
            let line = |index| row(Rect { y: area.y + 14.0, h: 26.0, ..area }, index, 0.0);
            let score = match tries.all {
                0 => "Not tried yet".into(),
                all => format!("{} of {all} solved", tries.solved),
            };
            canvas.text(line(0), theme.name(), Type::Label.centered(colors.text));
            canvas.text(line(1), &score, Type::Small.centered(colors.dim));
        }
    }
}

impl Screen for Puzzles {
    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Nav> {
        if let Some(rush) = self.rush {
            if cx.now < rush.at + GUARD {
                return None;
            }
            let again =
                if wants_back(input, cx.stage) { false } else { self.after_rush.chosen(&after_rush(), input, cx)? };
            (self.rush, self.after_rush) = (None, Menu::default());
            return again.then_some(Nav::Open(Route::PuzzleRush));
        }
        if wants_back(input, cx.stage) {
            return Some(Nav::Back);
        }
        let clicked = |&theme: &Theme| input.click().is_some_and(|at| theme_area(theme).contains(at));
        if let Some(theme) = Theme::ALL.into_iter().find(clicked) {
            self.theme = Some(theme);
            return Some(Nav::Open(Route::RatedPuzzles(self.theme)));
        }
        match self.menu.input(&self.items(), input, cx)? {
            (Way::Rated, Gesture::Step(by)) => {
                let themes: Vec<_> = [None].into_iter().chain(Theme::ALL.map(Some)).collect();
                self.theme = cycled(&themes, self.theme, by);
                None
            }
            (Way::Rated, Gesture::Activate) => Some(Nav::Open(Route::RatedPuzzles(self.theme))),
            (Way::Daily, Gesture::Activate) => Some(Nav::Open(Route::DailyPuzzle)),
            (Way::Rush, Gesture::Activate) => Some(Nav::Open(Route::PuzzleRush)),
            _ => None,
        }
    }

    fn obey(&mut self, _: Order, cx: &mut Context) -> Option<Nav> {
        self.rush = cx.learning.last_rush.take();
        None
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        let (standing, items) = (&cx.learning.standing, self.items());
        draw_header(canvas, "Puzzles");
        if let Some(rush) = self.rush {
            draw_result(canvas, rush, standing);
            self.after_rush.draw(canvas, &after_rush());
            return draw_hints(canvas, &Hint::menu("Select", "Back"));
        }
        draw_rating(canvas, standing);
        self.menu.draw(canvas, &items);
        items.iter().for_each(|item| draw_way(canvas, item, cx));
        self.draw_themes(canvas, standing);
        let mut hints = Hint::menu("Play", "Back");
        if self.menu.current(&items).is_some_and(|item| item.id == Way::Rated) {
            hints.insert(1, Hint::sideways("Theme"));
        }
        draw_hints(canvas, &hints);
    }
}

fn draw_rating(canvas: &mut Canvas, standing: &Standing) {
    let (theme, inner) = (canvas.theme, inset(RATING, 16.0, 0.0));
    canvas.panel(RATING, theme.panel);
    canvas.text(Rect { h: 36.0, ..inner }, "Your rating", Type::Label.left(theme.text));
    let figure = Rect { y: inner.y + 70.0, h: 70.0, ..inner };
    canvas.text(figure, &standing.rating().to_string(), Type::Display.centered(theme.accent));
    let note = if standing.is_provisional() {
        "Still a guess".into()
    } else {
        format!("After {}", words::count(standing.history.len(), "puzzle"))
    };
    canvas.text(Rect { y: figure.bottom(), h: 28.0, ..inner }, &note, Type::Small.centered(theme.dim));
    let trend = Trend {
        name: "Over time",
        points: standing.history.iter().map(|&(at, rating)| (Some(at), rating.into())).collect(),
        better: Better::Higher,
        is_averaged: false,
        written: &|rating| format!("{rating:.0}"),
        promise: "Play a rated puzzle, and your chart begins here.",
    };
    trend.draw(canvas, CHART);
}

fn draw_way(canvas: &mut Canvas, item: &Item<Way>, cx: &Context) {
    let (theme, standing, today) = (canvas.theme, &cx.learning.standing, cx.today());
    let is_done = item.id == Way::Daily && standing.has_solved_daily(today);
    let (about, figure) = match item.id {
        Way::Rated => ("Near your rating. Only the first try counts".into(), None),
        Way::Daily => {
            let streak = standing.streak(today);
            let about = format!("{}, the same for everyone", puzzle::of_day(today).theme.name());
            let about = if is_done { "Solved. Another comes tomorrow".into() } else { about };
            (about, (streak > 0).then(|| format!("Streak: {}", words::count(streak, "day"))))
        }
        Way::Rush => {
            let best = (standing.best_rush > 0).then(|| format!("Best: {}", standing.best_rush));
            ("Ever harder, for three minutes or three misses".into(), best)
        }
    };
    canvas.text(Rect { x: 274.0, w: 410.0, ..item.area }, &about, Type::Small.left(theme.dim));
    canvas.text(inset(item.area, 20.0, 0.0), &figure.unwrap_or_default(), Type::Body.right(theme.text));
    if is_done {
        canvas.icon(vec2(252.0, item.area.center().y), 24.0, Icon::Check, theme.good);
    }
}

fn draw_result(canvas: &mut Canvas, rush: RushEnd, standing: &Standing) {
    let theme = canvas.theme;
    let line = |y, h| Rect { y: RESULT.y + y, h, ..RESULT };
    draw_card(canvas, RESULT);
    let headline = if rush.is_out { "Three misses" } else { "Time is up" };
    canvas.text(line(24.0, 44.0), headline, Type::Value.centered(theme.text));
    canvas.text(line(88.0, 70.0), &format!("{} solved", rush.solved), Type::Display.centered(theme.accent));
    if rush.is_best {
        canvas.text(line(180.0, 36.0), "Your best rush yet", Type::Strong.centered(theme.warning));
    } else if standing.best_rush > 0 {
        canvas.text(line(180.0, 36.0), &format!("Your best is {}", standing.best_rush), Type::Body.centered(theme.dim));
    }
}
