//! The puzzles' home: your rating and its chart, and the three ways to play.

use crate::app::clock::Clock;
use crate::app::context::Context;
use crate::app::draw::Size::{Fill, Fit, Fixed, Share};
use crate::app::draw::{Canvas, GAP, Icon, PAD, Rect, Scene, Stage, TIGHT, Type, View, inset};
use crate::app::input::Input;
use crate::app::nav::{Nav, Order, Route, RushCause, RushEnd, Screen};
use crate::app::widgets::{
    BUTTON, Better, Gesture, Hint, Item, LOW_BUTTON, Look, Menu, Preview, Trend, body, buttons_in, cycled, dialog,
    draw_dialog, draw_header, draw_hints, draw_progress, draw_row, wants_back,
};
use crate::game::Shape;
use crate::learn::puzzles::{self, DailyLevel, Difficulty, PuzzleEvent, PuzzleProgress, PuzzleTheme};
use crate::store::Change;
use crate::t;
use crate::text::{self, Text};

/// A rush ends under a hand that is still dropping pieces, so its result stays at least this long.
const GUARD: Clock = 700;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Way {
    Rated,
    Daily,
    Rush,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Row {
    Way(Way),
    /// That of the rated puzzles.
    Difficulty,
}

struct Layout {
    ways: [Rect; 3],
    difficulty: Rect,
    rating: Rect,
    chart: Rect,
    /// It is empty where large text leaves the themes' cards no room.
    themes: Rect,
    across: usize,
}

impl Layout {
    fn of(stage: Stage) -> Layout {
        let (page, count) = (body(stage), PuzzleTheme::ALL.len());
        let (ways, progress, themes, across) = if stage.is_portrait() {
            let [ways, progress, themes] = page.rows([Share(0.39), Share(0.26), Share(0.35)], GAP);
            (ways, progress, themes, count.div_ceil(2))
        } else {
            let [top, themes] = page.rows([Fill, Fixed(page.h * 0.3).when(!stage.is_narrow())], GAP);
            let [ways, progress] = top.columns([Share(if stage.is_narrow() { 1.5 } else { 1.15 }), Fill], GAP);
            (ways, progress, themes, count)
        };
        let [rating, chart] = progress.rows([Fixed(84.0), Fill], GAP);
        let [rated, difficulty, daily, rush] = ways.rows([Fill, Fixed(LOW_BUTTON), Fill, Fill], GAP);
        Layout { ways: [rated, daily, rush], difficulty, rating, chart, themes, across }
    }

    fn theme(&self, theme: PuzzleTheme) -> Rect {
        self.themes.cell(theme as usize, PuzzleTheme::ALL.len(), self.across, GAP)
    }
}

#[derive(Default)]
pub struct Puzzles {
    menu: Menu,
    theme: Option<PuzzleTheme>,
    /// Until one is chosen, it is the one that comes next for this player.
    daily: Option<DailyLevel>,
    /// With when it ended.
    rush: Option<(RushEnd, Clock)>,
    after_rush: Menu,
}

/// The card of a rush's result, and on it the headline, the score, a remark and the buttons.
fn result_layout(stage: Stage) -> (Rect, [Rect; 4]) {
    let line = |face: Type| Fixed(face.line());
    dialog(stage, 440.0, [line(Type::Value), Fixed(70.0), line(Type::Body), Fixed(2.0 * BUTTON + GAP)])
}

/// Each says whether to play again.
fn after_rush(stage: Stage) -> Vec<Item<bool>> {
    let (_, [.., buttons]) = result_layout(stage);
    buttons_in(buttons, [(false, t!("done")), (true, t!("rush-again"))])
}

/// The parts of a way's card: its piece, its name, its figure or theme, and what it is.
fn parts(card: Rect, way: Way) -> [Rect; 4] {
    let inner = inset(card, PAD, TIGHT);
    let [badge, words] = inner.columns([Fixed(inner.w * 0.12).when(card.w > 440.0), Fill], PAD);
    let [heading, about] = words.centered(words.w, 100.0).rows([Share(0.45), Share(0.55)], 0.0);
    let share = if way == Way::Daily { 0.34 } else { 0.52 };
    let [name, end] = heading.columns([Fill, Fixed((heading.w * share).min(230.0))], TIGHT);
    [badge, name, end, about]
}

fn score_in(theme: PuzzleTheme, progress: &PuzzleProgress) -> Text {
    let tries = progress.tries_in(theme);
    if tries.all == 0 { t!("puzzles-not-tried") } else { t!("puzzles-solved", solved = tries.solved, all = tries.all) }
}

impl Puzzles {
    fn daily(&self, cx: &Context) -> DailyLevel {
        self.daily.unwrap_or_else(|| cx.profile.learning().puzzles.next_daily(cx.today()))
    }

    fn items(&self, layout: &Layout, cx: &Context) -> Vec<Item<Row>> {
        let way = |way, look| Item { id: Row::Way(way), area: layout.ways[way as usize], label: Text::default(), look };
        let zone = |way: Way| parts(layout.ways[way as usize], way)[2];
        let theme = self.theme.map_or_else(|| t!("puzzles-all-themes"), text::puzzle_theme);
        let difficulty = match cx.profile.learning().puzzles.difficulty {
            Difficulty::Easier => t!("puzzles-easier"),
            Difficulty::Normal => t!("puzzles-normal"),
            Difficulty::Harder => t!("puzzles-harder"),
        };
        let under_theme = Rect { y: layout.difficulty.y, h: layout.difficulty.h, ..zone(Way::Rated) };
        let look = Look::Choice(difficulty, under_theme);
        vec![
            way(Way::Rated, Look::Choice(theme, zone(Way::Rated))),
            Item { id: Row::Difficulty, area: layout.difficulty, label: t!("puzzles-difficulty"), look },
            way(Way::Daily, Look::Choice(text::daily_level(self.daily(cx)), zone(Way::Daily))),
            way(Way::Rush, Look::Row),
        ]
    }

    fn draw_theme(&self, canvas: &mut Canvas, area: Rect, theme: PuzzleTheme, progress: &PuzzleProgress) {
        let (colors, tries) = (canvas.theme, progress.tries_in(theme));
        let sizes = [Fixed(34.0), Fill, Fixed(if area.w < 140.0 { 34.0 } else { 24.0 }), Fixed(5.0)];
        let [name, picture, score, track] = inset(area, TIGHT, 6.0).rows(sizes, 2.0);
        draw_row(canvas, area, self.theme == Some(theme));
        canvas.text(name, text::puzzle_theme(theme), Type::Label.centered(colors.text));
        let easiest = puzzles::all().iter().filter(|puzzle| puzzle.theme == theme).min_by_key(|puzzle| puzzle.rating);
        if let Some(puzzle) = easiest {
            Preview::of_start(&puzzle.start).draw(canvas, inset(picture, GAP, 2.0));
        }
        canvas.text(score, score_in(theme, progress), Type::Small.centered(colors.dim));
        if tries.all > 0 {
            draw_progress(canvas, inset(track, GAP, 0.0), tries.solved as f32 / tries.all as f32, colors.good);
        }
    }

    fn draw_way(&self, canvas: &mut Canvas, way: Way, layout: &Layout, cx: &Context) {
        let (theme, progress, today) = (canvas.theme, &cx.profile.learning().puzzles, cx.today());
        let is_done = way == Way::Daily && progress.has_solved(today, self.daily(cx));
        let (name, about, figure) = match way {
            Way::Rated => {
                // With no card of its own, the chosen theme has its score here.
                let score = self.theme.filter(|_| layout.themes.is_empty()).map(|theme| score_in(theme, progress));
                (t!("puzzles-rated"), score.unwrap_or_else(|| t!("puzzles-rated-about")), None)
            }
            Way::Daily => {
                let kind = text::puzzle_theme(puzzles::of_day(today, self.daily(cx)).theme);
                let about = if is_done { t!("puzzles-daily-solved") } else { t!("puzzles-daily-about", theme = kind) };
                let streak = Some(progress.streak(today)).filter(|&days| days > 0);
                let streak = streak.map(|days| t!("puzzles-daily-streak", count = days));
                (t!("learn-daily"), Text::sentences([about].into_iter().chain(streak)), None)
            }
            Way::Rush => {
                let best = (progress.best_rush > 0).then(|| t!("best-result", result = progress.best_rush));
                (t!("puzzles-rush"), t!("puzzles-rush-about"), best)
            }
        };
        let ([badge, start, end, words], figure) = (parts(layout.ways[way as usize], way), figure.unwrap_or_default());
        let heading = if way == Way::Rush { start.union(end) } else { start };
        let sizes = [Fit(&name, Type::Heading), Fixed(24.0).when(is_done), Fill, Fit(&figure, Type::Label)];
        let [title, mark, _, end] = heading.columns(sizes, TIGHT);
        if !badge.is_empty() {
            canvas.shape(badge.center(), badge.w / 4.0, [Shape::T, Shape::O, Shape::I][way as usize], 1.0);
        }
        canvas.text(title, name, Type::Heading.left(theme.text));
        canvas.text(end, figure, Type::Label.right(theme.accent));
        canvas.paragraph(words, about, Type::Small.left(theme.dim));
        if is_done {
            canvas.icon(mark.center(), 24.0, Icon::Check, theme.good);
        }
    }
}

impl Screen for Puzzles {
    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Nav> {
        if let Some((_, ended)) = self.rush {
            if cx.now < ended + GUARD {
                return None;
            }
            let again = if wants_back(input, cx.stage) {
                false
            } else {
                self.after_rush.chosen(&after_rush(cx.stage), input, cx)?
            };
            (self.rush, self.after_rush) = (None, Menu::default());
            return again.then_some(Nav::Open(Route::PuzzleRush));
        }
        if wants_back(input, cx.stage) {
            return Some(Nav::Back);
        }
        let layout = Layout::of(cx.stage);
        let clicked = |&theme: &PuzzleTheme| input.click().is_some_and(|at| layout.theme(theme).contains(at));
        if let Some(theme) = PuzzleTheme::ALL.into_iter().find(clicked).filter(|_| !layout.themes.is_empty()) {
            self.theme = Some(theme);
            return Some(Nav::Open(Route::RatedPuzzles(self.theme)));
        }
        match self.menu.input(&self.items(&layout, cx), input, cx)? {
            (Row::Way(Way::Rated), Gesture::Step(by)) => {
                let themes: Vec<_> = [None].into_iter().chain(PuzzleTheme::ALL.map(Some)).collect();
                self.theme = cycled(&themes, self.theme, by);
                None
            }
            (Row::Difficulty, Gesture::Step(by)) => {
                let difficulty = cycled(&Difficulty::ALL, cx.profile.learning().puzzles.difficulty, by);
                cx.save(Change::Puzzle(PuzzleEvent::Asked(difficulty)));
                None
            }
            (Row::Way(Way::Daily), Gesture::Step(_)) => {
                self.daily = Some(self.daily(cx).other());
                None
            }
            (Row::Way(Way::Rated) | Row::Difficulty, Gesture::Activate) => {
                Some(Nav::Open(Route::RatedPuzzles(self.theme)))
            }
            // The card stays on it, so that it shows as solved on the way back.
            (Row::Way(Way::Daily), Gesture::Activate) => {
                Some(Nav::Open(Route::DailyPuzzle(*self.daily.insert(self.daily(cx)))))
            }
            (Row::Way(Way::Rush), Gesture::Activate) => Some(Nav::Open(Route::PuzzleRush)),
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
        let items = self.items(&layout, cx);
        draw_header(canvas, t!("learn-puzzles"));
        if let Some((rush, _)) = self.rush {
            draw_result(canvas, rush, progress);
            self.after_rush.draw(canvas, &after_rush(cx.stage));
            return draw_hints(canvas, &Hint::menu(t!("hint-select"), t!("back")));
        }
        draw_rating(canvas, &layout, progress);
        self.menu.draw(canvas, &items);
        [Way::Rated, Way::Daily, Way::Rush].into_iter().for_each(|way| self.draw_way(canvas, way, &layout, cx));
        for theme in PuzzleTheme::ALL.into_iter().filter(|_| !layout.themes.is_empty()) {
            self.draw_theme(canvas, layout.theme(theme), theme, progress);
        }
        let mut hints = Hint::menu(t!("hint-play"), t!("back"));
        let sideways = self.menu.current(&items).and_then(|item| match item.id {
            Row::Way(Way::Rated) => Some(t!("puzzles-change-theme")),
            Row::Difficulty => Some(t!("puzzles-change-difficulty")),
            Row::Way(Way::Daily) => Some(t!("puzzles-change-daily")),
            Row::Way(Way::Rush) => None,
        });
        hints.splice(1..1, sideways.map(Hint::sideways));
        draw_hints(canvas, &hints);
    }
}

fn draw_rating(canvas: &mut Canvas, layout: &Layout, progress: &PuzzleProgress) {
    let (theme, rating) = (canvas.theme, Text::figure(progress.rating()));
    let face = if layout.rating.w < 360.0 { Type::Value } else { Type::Display };
    let [words, figure] = inset(layout.rating, PAD, GAP).columns([Fill, Fit(&rating, face)], GAP);
    let [name, remark] = words.rows([Fixed(Type::Heading.line() + TIGHT), Fill], 0.0);
    let note = if progress.is_provisional() {
        t!("puzzles-rating-rough")
    } else {
        t!("puzzles-rating-after", count = progress.history.len())
    };
    canvas.card(layout.rating);
    canvas.text(name, t!("puzzles-rating"), Type::Heading.left(theme.text));
    canvas.text(figure, rating, face.right(theme.accent));
    canvas.text(remark, note, Type::Small.left(theme.dim));
    let trend = Trend {
        name: t!("puzzles-chart"),
        points: progress.ratings().map(|(at, rating)| (Some(at), rating.into())).collect(),
        better: Better::Higher,
        is_averaged: false,
        written: &|rating| Text::figure(format!("{rating:.0}")),
        promise: t!("puzzles-chart-empty"),
    };
    trend.draw(canvas, layout.chart);
}

fn draw_result(canvas: &mut Canvas, rush: RushEnd, progress: &PuzzleProgress) {
    let (theme, (card, [first, score, remark, _])) = (canvas.theme, result_layout(canvas.stage));
    draw_dialog(canvas, card);
    let headline = match rush.cause {
        RushCause::Time => t!("rush-time-up"),
        RushCause::Misses => t!("rush-three-mistakes"),
        RushCause::Left => t!("rush-left"),
    };
    canvas.text(first, headline, Type::Value.centered(theme.text));
    canvas.text(score, t!("rush-solved", count = rush.solved), Type::Display.centered(theme.accent));
    if rush.is_best {
        canvas.text(remark, t!("rush-new-best"), Type::Strong.centered(theme.warning));
    } else if progress.best_rush > 0 {
        canvas.text(remark, t!("rush-best", count = progress.best_rush), Type::Body.centered(theme.dim));
    }
}
