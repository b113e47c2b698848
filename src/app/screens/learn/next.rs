//! The one thing to do next.

use crate::app::context::Context;
use crate::app::draw::{Canvas, Diagram, Rect, Type, inset};
use crate::app::nav::Route;
use crate::app::words;
use crate::game::Matrix;
use crate::learn::lesson::{self, Lesson};
use crate::learn::{Outline, deck, puzzle};

/// A player who has cleared this many lines in one game is past the first chapter.
const BEGINNER_LINES: u32 = 20;
const PICTURE_WIDTH: f32 = 200.0;

pub struct Next {
    /// Why it is this.
    reason: String,
    title: String,
    about: String,
    matrix: Matrix,
    outlines: Vec<Outline>,
    pub route: Route,
}

impl Next {
    /// The basics come first, and then what is due, the lesson for the costliest habit, today's puzzle, and the course.
    pub fn of(cx: &Context) -> Next {
        let schooling = &cx.learning.schooling;
        let is_open = |lesson: &&'static Lesson| !schooling.is_done(&lesson.id);
        let (basics, others) = lesson::chapters().split_at(1);
        let is_beginner = cx.records.all().iter().all(|record| record.summary.tally.lines < BEGINNER_LINES);
        let basic = || basics[0].lessons.iter().find(is_open).filter(|_| is_beginner);
        let remedy = || lesson::find(cx.learning.insight(&cx.records)?.habit.lesson()).filter(is_open);
        let onward = || others.iter().flat_map(|chapter| &chapter.lessons).find(is_open);
        let for_habit = || remedy().map(|lesson| Next::lesson(lesson, "A lesson for what costs you most"));
        let in_course = || onward().map(|lesson| Next::lesson(lesson, "The next lesson"));
        let first =
            basic().map(|lesson| Next::lesson(lesson, "The basics")).or_else(|| Next::cards(cx)).or_else(for_habit);
        let then =
            || if is_beginner { in_course().or_else(|| Next::daily(cx)) } else { Next::daily(cx).or_else(in_course) };
        first.or_else(then).unwrap_or_else(|| Next::rated(cx))
    }

    fn lesson(lesson: &'static Lesson, reason: &str) -> Next {
        let step = &lesson.steps[0];
        Next {
            reason: reason.into(),
            title: lesson.title.clone(),
            about: lesson.about.clone(),
            matrix: step.start.board.clone().unwrap_or_default(),
            outlines: step.outlines(&[]),
            route: Route::Lesson(&lesson.id),
        }
    }

    fn cards(cx: &Context) -> Option<Next> {
        let due = deck::due(cx.learning.cards.entries(), cx.today());
        let first = cx.learning.cards.get(due.first()?)?;
        Some(Next {
            reason: "From your own games".into(),
            title: format!("Put {} right", words::count(due.len().min(deck::SITTING), "mistake")),
            about: format!("In the first, your placement {}.", first.reason),
            matrix: first.matrix().unwrap_or_default(),
            outlines: Vec::new(),
            route: Route::Cards,
        })
    }

    fn daily(cx: &Context) -> Option<Next> {
        if cx.learning.standing.has_solved_daily(cx.today()) {
            return None;
        }
        let puzzle = puzzle::of_day(cx.today());
        Some(Next {
            reason: "The same for everyone".into(),
            title: "Today's puzzle".into(),
            about: puzzle.target.sentence(),
            matrix: puzzle.start.board.clone().unwrap_or_default(),
            outlines: Vec::new(),
            route: Route::DailyPuzzle,
        })
    }

    fn rated(cx: &Context) -> Next {
        Next {
            reason: "All done for today".into(),
            title: "Puzzles at your level".into(),
            about: format!("They follow your rating, which is {}.", cx.learning.standing.rating()),
            matrix: puzzle::of_day(cx.today()).start.board.clone().unwrap_or_default(),
            outlines: Vec::new(),
            route: Route::RatedPuzzles(None),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let (theme, inner) = (canvas.theme, inset(area, 24.0, 16.0));
        let words = Rect { w: inner.w - PICTURE_WIDTH - 24.0, ..inner };
        canvas.text(Rect { h: 26.0, ..words }, &format!("NEXT · {}", self.reason), Type::Label.left(theme.accent));
        canvas.text(Rect { y: words.y + 28.0, h: 42.0, ..words }, &self.title, Type::Value.left(theme.text));
        canvas.prose(Rect { y: words.y + 72.0, h: words.h - 70.0, ..words }, &self.about, theme.dim);
        let top = self.outlines.iter().flat_map(|outline| outline.cells).map(|(_, y)| y as usize + 1).max();
        let rows = self.matrix.height().max(top.unwrap_or(0)) + 1;
        let diagram =
            Diagram::fitting(canvas, Rect { x: inner.right() - PICTURE_WIDTH, w: PICTURE_WIDTH, ..inner }, rows);
        diagram.draw(canvas, &self.matrix);
        for outline in &self.outlines {
            diagram.draw_outline(canvas, outline.shape, &outline.cells, "");
        }
    }
}
