//! The ways to learn, and how far the player has got in each.

use strum::VariantArray;

use crate::app::context::Context;
use crate::app::draw::Size::{Fill, Fit, Fixed};
use crate::app::draw::{Canvas, PAD, Rect, TIGHT, Type, inset};
use crate::app::nav::Route;
use crate::app::widgets::draw_progress;
use crate::engine::book;
use crate::game::Shape;
use crate::learn::DrillKind;
use crate::t;
use crate::text::Text;

#[derive(Clone, Copy, PartialEq, Eq, VariantArray)]
pub enum Place {
    Lessons,
    Openers,
    Puzzles,
    Daily,
    Mistakes,
    Drills,
}

/// How far the player has got, and whether something is waiting there.
struct Progress {
    words: Text,
    is_calling: bool,
}

impl Place {
    fn look(self) -> (Shape, Text, Text) {
        match self {
            Place::Lessons => (Shape::L, t!("learn-lessons"), t!("learn-lessons-about")),
            Place::Openers => (Shape::J, t!("learn-openers"), t!("learn-openers-about")),
            Place::Puzzles => (Shape::T, t!("learn-puzzles"), t!("learn-puzzles-about")),
            Place::Daily => (Shape::O, t!("learn-daily"), t!("learn-daily-about")),
            Place::Mistakes => (Shape::Z, t!("learn-mistakes"), t!("learn-mistakes-about")),
            Place::Drills => (Shape::I, t!("learn-drills"), t!("learn-drills-about")),
        }
    }

    pub fn route(self, cx: &Context) -> Route {
        match self {
            Place::Lessons => Route::Lessons,
            Place::Openers => Route::Openers,
            Place::Puzzles => Route::Puzzles,
            Place::Daily => Route::DailyPuzzle(cx.profile.learning().puzzles.next_daily(cx.today())),
            Place::Mistakes => Route::Cards,
            Place::Drills => Route::Drills,
        }
    }

    fn progress(self, cx: &Context) -> Progress {
        let (learning, today) = (cx.profile.learning(), cx.today());
        let quiet = |words: Text| Progress { words, is_calling: false };
        match self {
            Place::Lessons => {
                let (done, all) = learning.lessons.count();
                quiet(t!("learn-lessons-done", done = done, all = all))
            }
            Place::Openers => quiet(t!("learn-opener-count", count = book::openers().len())),
            Place::Drills => quiet(t!("learn-drill-count", count = DrillKind::VARIANTS.len())),
            Place::Puzzles => quiet(t!("learn-rating", rating = learning.puzzles.rating().to_string())),
            Place::Daily => match (learning.puzzles.has_solved_daily(today), learning.puzzles.streak(today)) {
                (true, streak) => quiet(Text::list([t!("learn-daily-solved"), t!("learn-streak", count = streak)])),
                (false, 0) => Progress { words: t!("learn-daily-new"), is_calling: true },
                (false, streak) => Progress {
                    words: Text::list([t!("learn-daily-new"), t!("learn-streak", count = streak)]),
                    is_calling: true,
                },
            },
            Place::Mistakes => match learning.cards.due(today).len() {
                0 => quiet(match learning.cards.days_to_next(today) {
                    None => t!("learn-mistakes-none"),
                    Some(..=1) => t!("learn-mistakes-tomorrow"),
                    Some(days) => t!("learn-mistakes-later", count = days),
                }),
                due => Progress { words: t!("learn-mistakes-due", count = due), is_calling: true },
            },
        }
    }

    pub fn draw(self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        let (theme, (shape, name, about)) = (canvas.theme, self.look());
        let inner = inset(area, PAD, TIGHT);
        let [badge, words] = inner.columns([Fixed((inner.w * 0.16).min(80.0)).when(area.w > 400.0), Fill], PAD);
        let words = words.centered(words.w, 80.0);
        let [first, second, third] = words.rows([Fill, Fill.when(words.h >= 56.0), Fill], 0.0);
        if !badge.is_empty() {
            canvas.shape(badge.center(), badge.w / 3.6, shape, 1.0);
        }
        canvas.text(first, name, Type::Heading.left(theme.text));
        if !second.is_empty() {
            canvas.text(second, about, Type::Small.left(theme.dim));
        }
        let Progress { words, is_calling } = self.progress(cx);
        let [figure, track] = third.columns([Fit(&words, Type::Label), Fill.when(self == Place::Lessons)], PAD);
        canvas.text(figure, words, Type::Label.left(if is_calling { theme.accent } else { theme.text }));
        if !track.is_empty() {
            let (done, all) = cx.profile.learning().lessons.count();
            draw_progress(canvas, track.centered(track.w, 6.0), done as f32 / all as f32, theme.good);
        }
    }
}
