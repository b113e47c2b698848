//! The engine's review of a game: its accuracy, a chart, and a walk through the worst moments.

use std::rc::Rc;
use std::sync::Arc;

use crate::app::clock::Clock;
use crate::app::context::Context;
use crate::app::draw::chart::Chart;
use crate::app::draw::{Canvas, Color, Rect, Table, Theme, Type, inset, rect, vec2};
use crate::app::input::{Input, MenuKey};
use crate::app::launch::Launch;
use crate::app::nav::{Nav, Route};
use crate::app::screen::Screen;
use crate::app::task::Task;
use crate::app::widgets::{Hint, column, draw_button, draw_header, draw_hints, wants_back};
use crate::app::words;
use crate::engine::{self, Grade, Graded, Progress, Review};
use crate::game::{Piece, Shape, Side};
use crate::history::Timeline;
use crate::store::settings::{Key, Shortcut};

const WORST_SHOWN: usize = 10;
const CHART: Rect = rect(230.0, 76.0, 700.0, 112.0);
const BOARDS: [Table; 2] = [Table::new(138.0, 258.0, 19.0), Table::new(376.0, 258.0, 19.0)];
const DETAIL: Rect = rect(520.0, 246.0, 410.0, 420.0);
const WALK: Rect = rect(536.0, 550.0, 378.0, 44.0);
const RETRY: Rect = rect(536.0, 602.0, 378.0, 48.0);

pub struct ReviewScreen {
    timeline: Rc<Timeline>,
    progress: Arc<Progress>,
    working: Task<Option<Review>>,
    review: Option<Review>,
    /// The indices of the placements to walk through, and of the one on view.
    worst: Vec<usize>,
    shown: usize,
}

impl ReviewScreen {
    pub fn new(timeline: Rc<Timeline>, cx: &Context) -> ReviewScreen {
        let (replay, progress) = (timeline.to_replay(), Arc::new(Progress::default()));
        let watched = progress.clone();
        let working = cx.tasks.spawn(move || engine::review(&replay, Side::Player, &watched));
        ReviewScreen { timeline, progress, working, review: None, worst: Vec::new(), shown: 0 }
    }

    /// The nearest of the worst moments in a direction, round the end.
    fn walk(&self, forward: bool) -> Option<usize> {
        let mut worst = self.worst.iter().copied();
        if forward {
            worst.find(|&index| index > self.shown).or(self.worst.first().copied())
        } else {
            worst.rfind(|&index| index < self.shown).or(self.worst.last().copied())
        }
    }

    fn draw_progress(&self, canvas: &mut Canvas) {
        let (theme, bar) = (canvas.theme, rect(280.0, 360.0, 400.0, 10.0));
        canvas.text(rect(30.0, 300.0, 900.0, 40.0), "Grading your placements…", Type::Body.centered(theme.text));
        canvas.pill(bar, theme.edge);
        canvas.pill(Rect { w: (bar.w * self.progress.fraction()).max(bar.h), ..bar }, theme.accent);
        draw_hints(canvas, &[Hint::new(&[Key::Escape], "Cancel")]);
    }

    fn draw_overview(&self, canvas: &mut Canvas, review: &Review) {
        let (theme, figure) = (canvas.theme, Rect { x: 30.0, w: 192.0, ..CHART });
        canvas.panel(figure, theme.panel);
        canvas.text(Rect { y: figure.y + 10.0, h: 28.0, ..figure }, "Accuracy", Type::Small.centered(theme.dim));
        canvas.text(
            Rect { y: figure.y + 40.0, h: 56.0, ..figure },
            &format!("{:.0}%", review.accuracy),
            Type::Display.centered(theme.accent),
        );
        canvas.panel(CHART, theme.panel);
        let (chart, values) =
            (chart(review), review.placements.iter().map(|graded| graded.accuracy).collect::<Vec<_>>());
        canvas.fill(rect(chart.point(self.shown, 0.0).x - 1.0, CHART.y + 4.0, 2.0, CHART.h - 8.0), theme.dim);
        chart.draw_line(canvas, &values, |run| run.iter().copied().fold(100.0, f32::min), theme.accent);
        for &index in &self.worst {
            canvas.dot(chart.point(index, values[index]), 5.0, color(review.placements[index].grade, theme));
        }
        for (index, grade) in Grade::ALL.into_iter().enumerate() {
            let area = column(Rect { y: CHART.bottom() + 8.0, h: 30.0, ..CHART }, index, Grade::ALL.len(), 4.0);
            let count = review.placements.iter().filter(|graded| graded.grade == grade).count();
            canvas.dot(vec2(area.x + 8.0, area.center().y), 5.0, color(grade, theme));
            let text = format!("{} {count}", words::capitalized(grade.name()));
            canvas.text(Rect { x: area.x + 20.0, w: area.w - 20.0, ..area }, &text, Type::Small.left(theme.text));
        }
    }

    fn draw_detail(&self, canvas: &mut Canvas, graded: &Graded, count: usize) {
        let (theme, inner) = (canvas.theme, inset(DETAIL, 16.0, 0.0));
        let line = |y: f32, h: f32| Rect { y: DETAIL.y + y, h, ..inner };
        canvas.border(DETAIL, 1.0, theme.edge);
        let place = format!("Shape {} of {count} · {}", self.shown + 1, words::time(graded.moment.time));
        canvas.text(line(12.0, 28.0), &place, Type::Small.left(theme.dim));
        if let Some(rank) = self.worst.iter().position(|&index| index == self.shown) {
            canvas.text(
                line(12.0, 28.0),
                &format!("Moment {} of {}", rank + 1, self.worst.len()),
                Type::Small.right(theme.dim),
            );
        }
        canvas.text(
            line(44.0, 40.0),
            &words::capitalized(graded.grade.name()),
            Type::Value.left(color(graded.grade, theme)),
        );
        let reason = match (&graded.reason, self.worst.is_empty()) {
            (Some(reason), _) => format!("It {reason}."),
            (None, true) => "The engine found nothing to fault in this game.".into(),
            (None, false) => "Nothing to fault here.".into(),
        };
        canvas.paragraph(line(90.0, 90.0), &reason, Type::Body.left(theme.text));
        let shapes = |canvas: &mut Canvas, x: f32, name: &str, shapes: &mut dyn Iterator<Item = Shape>| {
            canvas.text(Rect { x, w: 200.0, ..line(204.0, 24.0) }, name, Type::Small.left(theme.dim));
            for (index, shape) in shapes.enumerate() {
                canvas.shape(vec2(x + 22.0 + index as f32 * 51.0, DETAIL.y + 254.0), 11.0, shape, 1.0);
            }
        };
        shapes(canvas, inner.x, "Hold", &mut graded.position.hold().into_iter());
        shapes(canvas, inner.x + 76.0, "In play, and next", &mut graded.position.queue().take(6));
        for (index, label) in
            ["Previous moment", "Next moment"].into_iter().enumerate().filter(|_| !self.worst.is_empty())
        {
            let area = column(WALK, index, 2, 8.0);
            let ink = draw_button(canvas, area, false);
            canvas.text(area, label, Type::Label.centered(ink));
        }
        let ink = draw_button(canvas, RETRY, true);
        canvas.text(RETRY, "Retry from here", Type::Strong.centered(ink));
    }
}

fn chart(review: &Review) -> Chart {
    Chart { area: inset(CHART, 16.0, 14.0), count: review.placements.len(), range: (0.0, 100.0) }
}

fn color(grade: Grade, theme: &Theme) -> Color {
    match grade {
        Grade::Best => theme.good,
        Grade::Good => theme.accent,
        Grade::Inaccuracy => theme.warning,
        Grade::Mistake => theme.warning.mixed(theme.danger, 0.55),
        Grade::Blunder => theme.danger,
    }
}

/// The stack is dimmed, so that the placement stands out.
fn draw_board(canvas: &mut Canvas, table: Table, title: &str, graded: &Graded, piece: Piece) {
    let table = table.snapped(canvas);
    canvas.text(Rect { y: 644.0, h: 26.0, ..table.field }, title, Type::Label.centered(canvas.theme.text));
    table.draw_field(canvas, 0.0);
    table.draw_stack(canvas, graded.position.matrix(), Color::WHITE.faded(0.4));
    table.draw_piece(canvas, piece, Color::WHITE);
    table.draw_outline(canvas, piece, canvas.theme.text);
}

impl Screen for ReviewScreen {
    fn tick(&mut self, _: &mut Context) -> Option<Nav> {
        let review = self.working.take()??;
        self.worst = review.moments(WORST_SHOWN);
        self.worst.retain(|&index| !review.placements[index].passes());
        self.worst.sort_unstable();
        self.shown = self.worst.first().copied().unwrap_or(0);
        self.review = Some(review);
        None
    }

    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Nav> {
        if wants_back(input) {
            return Some(Nav::Back);
        }
        let review = self.review.as_ref()?;
        let (graded, key) = (review.placements.get(self.shown)?, input.menu_key());
        let clicked = |area: Rect| input.click().is_some_and(|at| area.contains(at));
        if key == Some(MenuKey::Confirm) || clicked(RETRY) || cx.shortcut(input, &[Shortcut::TakeOver]).is_some() {
            return Some(Nav::Open(Route::TakeOver(Launch::taking_over(&self.timeline, graded.moment, &cx.settings)?)));
        }
        self.shown = match key {
            _ if key == Some(MenuKey::Left) || clicked(column(WALK, 0, 2, 8.0)) => self.walk(false)?,
            _ if key == Some(MenuKey::Right) || clicked(column(WALK, 1, 2, 8.0)) => self.walk(true)?,
            Some(MenuKey::Up) => self.shown.saturating_sub(1),
            Some(MenuKey::Down) => (self.shown + 1).min(review.placements.len() - 1),
            _ => chart(review).index_at(input.click().filter(|_| clicked(CHART))?),
        };
        None
    }

    fn draw(&self, _: &Context, canvas: &mut Canvas) {
        draw_header(canvas, "Review");
        let Some(review) = &self.review else { return self.draw_progress(canvas) };
        let back = Hint::new(&[Key::Escape], "Back");
        let Some(graded) = review.placements.get(self.shown) else {
            canvas.text(
                rect(30.0, 320.0, 900.0, 40.0),
                "No shape was placed, so there is nothing to grade.",
                Type::Body.centered(canvas.theme.dim),
            );
            return draw_hints(canvas, &[back]);
        };
        self.draw_overview(canvas, review);
        draw_board(canvas, BOARDS[0], "You played", graded, graded.played.piece);
        draw_board(
            canvas,
            BOARDS[1],
            if graded.reason.is_some() { "Better" } else { "The engine's choice" },
            graded,
            graded.best.piece,
        );
        self.draw_detail(canvas, graded, review.placements.len());
        let every = Hint::new(&[Key::Up, Key::Down], "Every shape");
        draw_hints(
            canvas,
            &[Hint::sideways("Worst moments"), every, Hint::new(&[Key::Enter], "Retry from here"), back],
        );
    }

    fn next_change(&self, cx: &Context) -> Option<Clock> {
        self.working.is_pending().then_some(cx.now)
    }
}

impl Drop for ReviewScreen {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}
