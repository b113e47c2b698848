//! The ways to learn, and how far the player has got in each.

use strum::VariantArray;

use crate::app::context::Context;
use crate::app::draw::{Canvas, Rect, Type, inset};
use crate::app::nav::Route;
use crate::app::widgets::{draw_progress, row};
use crate::app::words;
use crate::engine::book;
use crate::game::Shape;

#[derive(Clone, Copy, PartialEq, Eq, VariantArray)]
pub enum Place {
    Lessons,
    Openers,
    Puzzles,
    Daily,
    Mistakes,
}

/// How far the player has got, and whether something is waiting there.
struct Progress {
    words: String,
    is_calling: bool,
}

impl Place {
    fn look(self) -> (Shape, &'static str, &'static str) {
        match self {
            Place::Lessons => (Shape::L, "Lessons", "From your first line to T-spins"),
            Place::Openers => (Shape::J, "Openers", "Strong ways to begin a game"),
            Place::Puzzles => (Shape::T, "Puzzles", "At your level, or in a rush"),
            Place::Daily => (Shape::O, "Puzzle of the day", "The same for everyone"),
            Place::Mistakes => (Shape::Z, "Your mistakes", "From your games, to put right"),
        }
    }

    pub fn route(self) -> Route {
        match self {
            Place::Lessons => Route::Lessons,
            Place::Openers => Route::Openers,
            Place::Puzzles => Route::Puzzles,
            Place::Daily => Route::DailyPuzzle,
            Place::Mistakes => Route::Cards,
        }
    }

    fn progress(self, cx: &Context) -> Progress {
        let (learning, today) = (cx.profile.learning(), cx.today());
        let quiet = |words: String| Progress { words, is_calling: false };
        match self {
            Place::Lessons => {
                let (done, all) = learning.lessons.count();
                quiet(format!("{done} of {all} done"))
            }
            Place::Openers => quiet(words::count(book::openers().len(), "opener")),
            Place::Puzzles => quiet(format!("Rating {}", learning.puzzles.rating())),
            Place::Daily => match (learning.puzzles.has_solved_daily(today), learning.puzzles.streak(today)) {
                (true, streak) => quiet(format!("Solved · streak {streak}")),
                (false, 0) => Progress { words: "New today".into(), is_calling: true },
                (false, streak) => Progress { words: format!("New · streak {streak}"), is_calling: true },
            },
            Place::Mistakes => match learning.cards.due(today).len() {
                0 => quiet(
                    learning
                        .cards
                        .days_to_next(today)
                        .map_or("None yet".into(), |days| format!("More {}", words::in_days(days))),
                ),
                due => Progress { words: format!("{due} due"), is_calling: true },
            },
        }
    }

    pub fn draw(self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        let (theme, (shape, name, about)) = (canvas.theme, self.look());
        let (badge, words) = inset(area, 14.0, 16.0).split_left(cx.stage.between(44.0, 80.0), 12.0);
        let line = |index| row(Rect { h: words.h / 3.0, ..words }, index, 0.0);
        canvas.shape(badge.center(), badge.w / 3.6, shape, 1.0);
        canvas.text(line(0), name, Type::Heading.left(theme.text));
        canvas.text(line(1), about, Type::Small.left(theme.dim));
        let Progress { words, is_calling } = self.progress(cx);
        canvas.text(line(2), &words, Type::Label.left(if is_calling { theme.accent } else { theme.text }));
        if self == Place::Lessons {
            let ((done, all), (_, track)) = (cx.profile.learning().lessons.count(), line(2).split_left(120.0, 0.0));
            draw_progress(canvas, inset(track, 6.0, track.h / 2.0 - 3.0), done as f32 / all as f32, theme.good);
        }
    }
}
