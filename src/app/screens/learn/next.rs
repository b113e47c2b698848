//! The one thing to do next.

use crate::app::context::Context;
use crate::app::draw::Size::{Between, Fill, Fixed};
use crate::app::draw::{Canvas, GAP, PAD, Rect, TIGHT, Type};
use crate::app::nav::Route;
use crate::app::widgets::{BUTTON, LOW_BUTTON, Preview, draw_labelled_button};
use crate::learn::Insight;
use crate::learn::lessons::{self, Lesson};
use crate::learn::puzzles::{self, DailyLevel};
use crate::t;
use crate::text::{self, Text};

/// A player who has cleared this many lines in one game is past the first chapter.
const BEGINNER_LINES: u32 = 20;

pub struct Next {
    /// Why it is this.
    reason: Text,
    title: Text,
    about: Text,
    button: Text,
    preview: Preview,
    pub route: Route,
}

impl Next {
    /// The basics come first, and then what is due, the lesson for the costliest habit, today's puzzle, and the course.
    pub fn of(insight: Option<Insight>, cx: &Context) -> Next {
        let progress = &cx.profile.learning().lessons;
        let is_open = |lesson: &&'static Lesson| !progress.is_done(&lesson.id);
        let (basics, others) = lessons::chapters().split_at(1);
        let is_beginner =
            cx.profile.records.latest(cx.date()).all(|record| record.summary.tally.lines < BEGINNER_LINES);
        let basic = || basics[0].lessons.iter().find(is_open).filter(|_| is_beginner);
        let remedy = || lessons::find(insight?.habit.lesson()).filter(is_open);
        let onward = || others.iter().flat_map(|chapter| &chapter.lessons).find(is_open);
        let for_habit = || remedy().map(|lesson| Next::lesson(lesson, t!("next-for-habit"), cx));
        let in_course = || onward().map(|lesson| Next::lesson(lesson, t!("next-in-course"), cx));
        let first = basic()
            .map(|lesson| Next::lesson(lesson, t!("next-basics"), cx))
            .or_else(|| Next::cards(cx))
            .or_else(for_habit);
        let then =
            || if is_beginner { in_course().or_else(|| Next::daily(cx)) } else { Next::daily(cx).or_else(in_course) };
        first.or_else(then).unwrap_or_else(|| Next::rated(cx))
    }

    fn lesson(lesson: &'static Lesson, reason: Text, cx: &Context) -> Next {
        let solved = cx.profile.learning().lessons.count_solved(lesson);
        let halfway = t!("next-halfway", solved = solved, all = lesson.steps.len());
        Next {
            reason,
            title: text::lesson_title(&lesson.id),
            about: if solved > 0 { halfway } else { text::lesson_about(lesson) },
            button: if solved > 0 { t!("learn-continue") } else { t!("learn-start") },
            preview: Preview::of_exercise(&lesson.steps[cx.profile.learning().lessons.first_unsolved(lesson)]),
            route: Route::Lesson(&lesson.id),
        }
    }

    fn cards(cx: &Context) -> Option<Next> {
        let due = cx.profile.learning().cards.sitting(cx.today());
        let first = cx.profile.learning().cards.all().get(*due.first()?)?;
        Some(Next {
            reason: t!("next-from-games"),
            title: t!("next-mistakes", count = due.len()),
            about: text::reason(first.reason),
            button: t!("learn-start"),
            preview: Preview::of_matrix(first.matrix().unwrap_or_default()),
            route: Route::Cards,
        })
    }

    fn daily(cx: &Context) -> Option<Next> {
        if cx.profile.learning().puzzles.has_solved_daily(cx.today()) {
            return None;
        }
        let level = cx.profile.learning().puzzles.next_daily(cx.today());
        let puzzle = puzzles::of_day(cx.today(), level);
        Some(Next {
            reason: t!("next-daily"),
            title: t!("next-daily-title"),
            about: text::goal(&puzzle.target),
            button: t!("learn-start"),
            preview: Preview::of_start(&puzzle.start),
            route: Route::DailyPuzzle(level),
        })
    }

    fn rated(cx: &Context) -> Next {
        Next {
            reason: t!("next-all-done"),
            title: t!("next-rated"),
            about: t!("next-rated-about", rating = cx.profile.learning().puzzles.rating().to_string()),
            button: t!("learn-start"),
            preview: Preview::of_start(&puzzles::of_day(cx.today(), DailyLevel::Easy).start),
            route: Route::RatedPuzzles(None),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, is_selected: bool) {
        let (theme, is_small) = (canvas.theme, area.w < 440.0);
        let inner = area.padded(if canvas.stage.is_low() { PAD } else { 1.5 * PAD });
        let [reason, title, rest] = inner.rows([Fixed(Type::Label.line()), Between(36.0, 44.0), Fill], TIGHT);
        let [words, picture] = rest.columns([Fill, Fixed(rest.w * if is_small { 0.36 } else { 0.52 })], PAD);
        let [about, button] = words.rows([Fill, Fixed(if canvas.stage.is_low() { LOW_BUTTON } else { BUTTON })], GAP);
        canvas.text(reason, &self.reason, Type::Label.left(theme.accent));
        canvas.text(title, &self.title, Type::Value.left(theme.text));
        canvas.prose(about, &self.about, theme.text);
        draw_labelled_button(canvas, button, &self.button, Type::Heading, is_selected);
        self.preview.draw(canvas, picture);
    }
}
