//! The puzzles' home: your rating and its chart, and the three ways to play.

use crate::app::clock::Clock;
use crate::app::context::Context;
use crate::app::draw::{Canvas, Icon, Rect, Scene, Stage, Type, View, inset, rect, vec2};
use crate::app::input::Input;
use crate::app::nav::{Nav, Order, Route, RushCause, RushEnd, Screen};
use crate::app::widgets::{
    Better, Gesture, Hint, Item, Look, Menu, Preview, Trend, body, buttons, column, cycled, draw_dialog, draw_header,
    draw_hints, draw_progress, draw_row, first_row, row, wants_back,
};
use crate::app::words;
use crate::game::Shape;
use crate::learn::puzzles::{self, PuzzleProgress, PuzzleTheme};
use crate::text;

const GAP: f32 = 8.0;
const RESULT: Rect = rect(290.0, 160.0, 380.0, 250.0);
/// A rush ends under a hand that is still dropping pieces, so its result stays at least this long.
const GUARD: Clock = 700;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Way {
    Rated,
    Daily,
    Rush,
}

struct Layout {
    first_way: Rect,
    rating: Rect,
    chart: Rect,
    themes: Rect,
}

impl Layout {
    fn of(stage: Stage) -> Layout {
        let (top, themes) = body(stage).split_bottom(stage.between(200.0, 230.0), GAP);
        let (ways, progress) = top.split_left(stage.between(446.0, 606.0), GAP);
        let (rating, chart) = progress.split_top(84.0, GAP);
        Layout { first_way: first_row(ways, 3, GAP), rating, chart, themes }
    }

    fn theme(&self, theme: PuzzleTheme) -> Rect {
        column(self.themes, theme as usize, PuzzleTheme::ALL.len(), GAP)
    }
}

#[derive(Default)]
pub struct Puzzles {
    menu: Menu,
    theme: Option<PuzzleTheme>,
    /// With when it ended.
    rush: Option<(RushEnd, Clock)>,
    after_rush: Menu,
}

/// Each says whether to play again.
fn after_rush() -> Vec<Item<bool>> {
    buttons(Rect { y: RESULT.bottom() + 12.0, h: 48.0, ..RESULT }, [(false, "Done"), (true, "Rush again")])
}

/// The parts of a way's card: its piece, its name with its figure, and what it is.
fn parts(card: Rect, stage: Stage) -> (Rect, Rect, Rect) {
    let (badge, words) = inset(card, 14.0, card.h / 2.0 - 34.0).split_left(stage.between(40.0, 84.0), 12.0);
    let (heading, about) = words.split_top(40.0, 0.0);
    (badge, heading, about)
}

impl Puzzles {
    fn items(&self, layout: &Layout, stage: Stage) -> Vec<Item<Way>> {
        let item =
            |id, look| Item { id, area: row(layout.first_way, id as usize, GAP), label: String::new().into(), look };
        let theme = self.theme.map_or("Every theme".into(), text::puzzle_theme);
        let (_, zone) = parts(layout.first_way, stage).1.split_right(196.0, 0.0);
        vec![item(Way::Rated, Look::Choice(theme, zone)), item(Way::Daily, Look::Row), item(Way::Rush, Look::Row)]
    }

    fn draw_theme(&self, canvas: &mut Canvas, area: Rect, theme: PuzzleTheme, progress: &PuzzleProgress) {
        let (colors, tries) = (canvas.theme, progress.tries_in(theme));
        let (name, rest) = inset(area, 8.0, 8.0).split_top(26.0, 6.0);
        let (picture, foot) = rest.split_bottom(34.0, 6.0);
        let (score, track) = foot.split_bottom(5.0, 3.0);
        draw_row(canvas, area, self.theme == Some(theme));
        canvas.text(name, text::puzzle_theme(theme), Type::Label.centered(colors.text));
        let easiest = puzzles::all().iter().filter(|puzzle| puzzle.theme == theme).min_by_key(|puzzle| puzzle.rating);
        if let Some(puzzle) = easiest {
            Preview::of_start(&puzzle.start).draw(canvas, inset(picture, 4.0, 0.0));
        }
        if tries.all == 0 {
            return canvas.text(foot, "Not tried yet", Type::Small.centered(colors.dim));
        }
        canvas.text(score, format!("{} of {} solved", tries.solved, tries.all), Type::Small.centered(colors.dim));
        draw_progress(canvas, inset(track, 4.0, 0.0), tries.solved as f32 / tries.all as f32, colors.good);
    }
}

impl Screen for Puzzles {
    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Nav> {
        if let Some((_, ended)) = self.rush {
            if cx.now < ended + GUARD {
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
        let layout = Layout::of(cx.stage);
        let clicked = |&theme: &PuzzleTheme| input.click().is_some_and(|at| layout.theme(theme).contains(at));
        if let Some(theme) = PuzzleTheme::ALL.into_iter().find(clicked) {
            self.theme = Some(theme);
            return Some(Nav::Open(Route::RatedPuzzles(self.theme)));
        }
        match self.menu.input(&self.items(&layout, cx.stage), input, cx)? {
            (Way::Rated, Gesture::Step(by)) => {
                let themes: Vec<_> = [None].into_iter().chain(PuzzleTheme::ALL.map(Some)).collect();
                self.theme = cycled(&themes, self.theme, by);
                None
            }
            (Way::Rated, Gesture::Activate) => Some(Nav::Open(Route::RatedPuzzles(self.theme))),
            (Way::Daily, Gesture::Activate) => Some(Nav::Open(Route::DailyPuzzle)),
            (Way::Rush, Gesture::Activate) => Some(Nav::Open(Route::PuzzleRush)),
            _ => None,
        }
    }

    fn obey(&mut self, order: Order, cx: &mut Context) -> Option<Nav> {
        if let Order::ShowRush(rush) = order {
            self.rush = Some((rush, cx.now));
        }
        None
    }

    fn next_change(&self, cx: &Context) -> Option<Clock> {
        cx.next_midnight()
    }

    fn backdrop(&self) -> (Scene, View) {
        (Scene::LEARN, View::Veiled)
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        let (progress, layout) = (&cx.profile.learning().puzzles, Layout::of(cx.stage));
        let items = self.items(&layout, cx.stage);
        draw_header(canvas, "Puzzles");
        if let Some((rush, _)) = self.rush {
            draw_result(canvas, rush, progress);
            self.after_rush.draw(canvas, &after_rush());
            return draw_hints(canvas, &Hint::menu("Select", "Back"));
        }
        draw_rating(canvas, &layout, progress);
        self.menu.draw(canvas, &items);
        items.iter().for_each(|item| draw_way(canvas, item, cx));
        PuzzleTheme::ALL.into_iter().for_each(|theme| self.draw_theme(canvas, layout.theme(theme), theme, progress));
        let mut hints = Hint::menu("Play", "Back");
        if self.menu.current(&items).is_some_and(|item| item.id == Way::Rated) {
            hints.insert(1, Hint::sideways("Theme"));
        }
        draw_hints(canvas, &hints);
    }
}

fn draw_rating(canvas: &mut Canvas, layout: &Layout, progress: &PuzzleProgress) {
    let (theme, inner) = (canvas.theme, inset(layout.rating, 16.0, 16.0));
    let (name, remark) = inner.split_top(inner.h / 2.0, 0.0);
    canvas.card(layout.rating);
    canvas.text(name, "Your rating", Type::Heading.left(theme.text));
    canvas.text(inner, progress.rating().to_string(), Type::Display.right(theme.accent));
    let note = if progress.is_provisional() {
        "Still a guess".into()
    } else {
        format!("After {}", words::count(progress.history.len(), "puzzle"))
    };
    canvas.text(remark, &note, Type::Small.left(theme.dim));
    let trend = Trend {
        name: "Over time".into(),
        points: progress.ratings().map(|(at, rating)| (Some(at), rating.into())).collect(),
        better: Better::Higher,
        is_averaged: false,
        written: &|rating| format!("{rating:.0}").into(),
        promise: "Play a rated puzzle, and your chart begins here.".into(),
    };
    trend.draw(canvas, layout.chart);
}

fn draw_way(canvas: &mut Canvas, item: &Item<Way>, cx: &Context) {
    let (theme, progress, today) = (canvas.theme, &cx.profile.learning().puzzles, cx.today());
    let is_done = item.id == Way::Daily && progress.has_solved_daily(today);
    let (name, about, figure) = match item.id {
        Way::Rated => ("Rated puzzles", "Near your rating. Only the first try counts".into(), None),
        Way::Daily => {
            let streak = progress.streak(today);
            let about = format!("{}, the same for everyone", text::puzzle_theme(puzzles::of_day(today).theme));
            let about = if is_done { "Solved. Another comes tomorrow".into() } else { about };
            ("Puzzle of the day", about, (streak > 0).then(|| format!("Streak: {}", words::count(streak, "day"))))
        }
        Way::Rush => {
            let best = (progress.best_rush > 0).then(|| format!("Best: {}", progress.best_rush));
            ("Rush", "Ever harder, for three minutes or three misses".into(), best)
        }
    };
    let (badge, heading, words) = parts(item.area, cx.stage);
    canvas.shape(badge.center(), badge.w / 4.0, [Shape::T, Shape::O, Shape::I][item.id as usize], 1.0);
    canvas.text(heading, name, Type::Heading.left(theme.text));
    canvas.text(heading, figure.unwrap_or_default(), Type::Label.right(theme.accent));
    canvas.text(words, &about, Type::Small.left(theme.dim));
    if is_done {
        canvas.icon(
            vec2(heading.x + Type::Heading.width(name) + 22.0, heading.center().y),
            24.0,
            Icon::Check,
            theme.good,
        );
    }
}

fn draw_result(canvas: &mut Canvas, rush: RushEnd, progress: &PuzzleProgress) {
    let theme = canvas.theme;
    let line = |y, h| Rect { y: RESULT.y + y, h, ..RESULT };
    draw_dialog(canvas, RESULT);
    let headline = match rush.cause {
        RushCause::Time => "Time is up",
        RushCause::Misses => "Three misses",
        RushCause::Left => "Rush ended",
    };
    canvas.text(line(24.0, 44.0), headline, Type::Value.centered(theme.text));
    canvas.text(line(88.0, 70.0), format!("{} solved", rush.solved), Type::Display.centered(theme.accent));
    if rush.is_best {
        canvas.text(line(180.0, 36.0), "Your best rush yet", Type::Strong.centered(theme.warning));
    } else if progress.best_rush > 0 {
        canvas.text(line(180.0, 36.0), format!("Your best is {}", progress.best_rush), Type::Body.centered(theme.dim));
    }
}
