//! The one thing to do next.

use crate::app::context::Context;
use crate::app::draw::{Canvas, Rect, Type, inset};
use crate::app::nav::Route;
use crate::app::widgets::{Preview, draw_labelled_button};
use crate::app::words;
use crate::learn::lessons::{self, Lesson};
use crate::learn::{Insight, deck, puzzles};
use crate::text;

/// A player who has cleared this many lines in one game is past the first chapter.
const BEGINNER_LINES: u32 = 20;

pub struct Next {
    /// Why it is this.
    reason: String,
    title: String,
    about: String,
    button: &'static str,
    preview: Preview,
    pub route: Route,
}

impl Next {
    /// The basics come first, and then what is due, the lesson for the costliest habit, today's puzzle, and the course.
    pub fn of(insight: Option<Insight>, cx: &Context) -> Next {
        let progress = &cx.profile.learning().lessons;
        let is_open = |lesson: &&'static Lesson| !progress.is_done(&lesson.id);
        let (basics, others) = lessons::chapters().split_at(1);
        let is_beginner = cx.profile.records.all().iter().all(|record| record.summary.tally.lines < BEGINNER_LINES);
        let basic = || basics[0].lessons.iter().find(is_open).filter(|_| is_beginner);
        let remedy = || lessons::find(insight?.habit.lesson()).filter(is_open);
        let onward = || others.iter().flat_map(|chapter| &chapter.lessons).find(is_open);
        let for_habit = || remedy().map(|lesson| Next::lesson(lesson, "A lesson for what costs you most", cx));
        let in_course = || onward().map(|lesson| Next::lesson(lesson, "The next lesson", cx));
        let first =
            basic().map(|lesson| Next::lesson(lesson, "The basics", cx)).or_else(|| Next::cards(cx)).or_else(for_habit);
        let then =
            || if is_beginner { in_course().or_else(|| Next::daily(cx)) } else { Next::daily(cx).or_else(in_course) };
        first.or_else(then).unwrap_or_else(|| Next::rated(cx))
    }

    fn lesson(lesson: &'static Lesson, reason: &str, cx: &Context) -> Next {
        let solved = cx.profile.learning().lessons.count_solved(lesson);
        let halfway = format!("You have solved {solved} of its {} steps.", lesson.steps.len());
        Next {
            reason: reason.into(),
            title: text::lesson_title(&lesson.id).to_string(),
            about: if solved > 0 { halfway } else { text::lesson_about(lesson).to_string() },
            button: if solved > 0 { "Continue" } else { "Start" },
            preview: Preview::of_exercise(&lesson.steps[cx.profile.learning().lessons.first_unsolved(lesson)]),
            route: Route::Lesson(&lesson.id),
        }
    }

    fn cards(cx: &Context) -> Option<Next> {
        let due = cx.profile.learning().cards.due(cx.today());
        let first = cx.profile.learning().cards.all().get(*due.first()?)?;
        Some(Next {
            reason: "From your own games".into(),
            title: format!("Put {} right", words::count(due.len().min(deck::SITTING), "mistake")),
            about: text::reason(first.reason).to_string(),
            button: "Start",
            preview: Preview::of_matrix(first.matrix().unwrap_or_default()),
            route: Route::Cards,
        })
    }

    fn daily(cx: &Context) -> Option<Next> {
        if cx.profile.learning().puzzles.has_solved_daily(cx.today()) {
            return None;
        }
        let puzzle = puzzles::of_day(cx.today());
        Some(Next {
            reason: "The same for everyone".into(),
            title: "Today's puzzle".into(),
            about: text::goal(&puzzle.target).to_string(),
            button: "Start",
            preview: Preview::of_start(&puzzle.start),
            route: Route::DailyPuzzle,
        })
    }

    fn rated(cx: &Context) -> Next {
        Next {
            reason: "All done for today".into(),
            title: "Puzzles at your level".into(),
            about: format!("They follow your rating, which is {}.", cx.profile.learning().puzzles.rating()),
            button: "Start",
            preview: Preview::of_start(&puzzles::of_day(cx.today()).start),
            route: Route::RatedPuzzles(None),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, is_selected: bool) {
        let (theme, (reason, rest)) = (canvas.theme, inset(area, 24.0, 20.0).split_top(26.0, 2.0));
        let (title, rest) = rest.split_top(42.0, 12.0);
        let (words, picture) = rest.split_right(canvas.stage.between(250.0, 380.0), 24.0);
        let (about, button) = words.split_bottom(52.0, 12.0);
        canvas.text(reason, format!("NEXT · {}", self.reason), Type::Label.left(theme.accent));
        canvas.text(title, &self.title, Type::Value.left(theme.text));
        canvas.prose(about, &self.about, theme.text);
        draw_labelled_button(canvas, button, self.button, Type::Heading, is_selected);
        self.preview.draw(canvas, picture);
    }
}
