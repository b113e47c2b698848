//! The chapters, and the lessons of the one that is open.

use crate::app::audio::Sound;
use crate::app::context::Context;
use crate::app::draw::{Canvas, Diagram, Icon, Rect, Type, inset, rect, vec2};
use crate::app::input::{Input, MenuKey};
use crate::app::nav::{Nav, Route};
use crate::app::screen::Screen;
use crate::app::widgets::{Hint, draw_header, draw_hints, draw_row, header_corner, row, wants_back};
use crate::learn::lesson::{self, Chapter, Lesson};
use crate::store::settings::Key;

const FIRST_CHAPTER: Rect = rect(30.0, 80.0, 340.0, 53.0);
const FIRST_LESSON: Rect = rect(390.0, 80.0, 540.0, 140.0);
const GAP: f32 = 6.0;
const LESSON_GAP: f32 = 8.0;
/// The picture of a lesson's first step shows at least this many rows.
const PICTURE_ROWS: usize = 6;

pub struct LessonList {
    /// Its place in the whole course.
    selected: usize,
    /// How many were done when it was last on view.
    done: usize,
}

/// The place in the course of a chapter's first lesson.
fn start_of(chapter: usize) -> usize {
    lesson::chapters()[..chapter].iter().map(|chapter| chapter.lessons.len()).sum()
}

impl LessonList {
    pub fn new(cx: &Context) -> LessonList {
        let schooling = &cx.learning.schooling;
        let selected =
            schooling.first_not_done().and_then(|next| lesson::all().position(|lesson| lesson.id == next.id));
        LessonList { selected: selected.unwrap_or(0), done: schooling.count().0 }
    }

    fn pass_over_done(&mut self, cx: &Context) {
        let ahead = lesson::all().skip(self.selected).position(|lesson| !cx.learning.schooling.is_done(&lesson.id));
        self.selected += ahead.unwrap_or(0);
    }

    fn chapter(&self) -> usize {
        (0..lesson::chapters().len()).rfind(|&chapter| start_of(chapter) <= self.selected).unwrap_or(0)
    }

    /// The open chapter's lessons, each with its place in the course and on the stage.
    fn cards(&self) -> impl Iterator<Item = (usize, Rect, &'static Lesson)> + use<> {
        let (chapter, start) = (self.chapter(), start_of(self.chapter()));
        let lessons = lesson::chapters()[chapter].lessons.iter().enumerate();
        lessons.map(move |(index, lesson)| (start + index, row(FIRST_LESSON, index, LESSON_GAP), lesson))
    }

    /// The lesson that an input selects, if any.
    fn target(&self, input: &Input) -> Option<usize> {
        let (lessons, chapters) = (lesson::all().count(), lesson::chapters().len());
        if let &Input::MouseMove(at) = input {
            return self.cards().find(|(_, area, _)| area.contains(at)).map(|(place, ..)| place);
        }
        if let &Input::Scroll(rows) = input {
            return Some(self.selected.saturating_add_signed(rows.signum() as isize).min(lessons - 1));
        }
        if let Some(at) = input.click() {
            return (0..chapters).find(|&chapter| row(FIRST_CHAPTER, chapter, GAP).contains(at)).map(start_of);
        }
        match input.menu_key()? {
            MenuKey::Up => Some((self.selected + lessons - 1) % lessons),
            MenuKey::Down => Some((self.selected + 1) % lessons),
            MenuKey::Left | MenuKey::PageUp | MenuKey::TabBack => {
                Some(start_of((self.chapter() + chapters - 1) % chapters))
            }
            MenuKey::Right | MenuKey::PageDown | MenuKey::Tab => Some(start_of((self.chapter() + 1) % chapters)),
            MenuKey::Home => Some(0),
            MenuKey::End => Some(lessons - 1),
            _ => None,
        }
    }

    fn chosen(&self, input: &Input) -> Option<(usize, &'static Lesson)> {
        let is_chosen = |place, area: Rect| match input.click() {
            Some(at) => area.contains(at),
            None => input.menu_key() == Some(MenuKey::Confirm) && place == self.selected,
        };
        self.cards().find(|&(place, area, _)| is_chosen(place, area)).map(|(place, _, lesson)| (place, lesson))
    }
}

impl Screen for LessonList {
    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Nav> {
        if wants_back(input, cx.stage) {
            return Some(Nav::Back);
        }
        if let Some((place, lesson)) = self.chosen(input) {
            self.selected = place;
            cx.audio.play(Sound::MenuSelect);
            return Some(Nav::Open(Route::Lesson(&lesson.id)));
        }
        let target = self.target(input)?;
        if std::mem::replace(&mut self.selected, target) != target {
            cx.audio.play(Sound::MenuMove);
        }
        None
    }

    /// A player who comes back from doing lessons finds the next one selected.
    fn tick(&mut self, cx: &mut Context) -> Option<Nav> {
        let (done, _) = cx.learning.schooling.count();
        if std::mem::replace(&mut self.done, done) != done {
            self.pass_over_done(cx);
        }
        None
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        draw_header(canvas, "Lessons");
        let (done, all) = cx.learning.schooling.count();
        canvas.text(header_corner(cx.stage), &format!("{done} of {all} done"), Type::Body.right(canvas.theme.dim));
        for (index, chapter) in lesson::chapters().iter().enumerate() {
            draw_chapter(canvas, row(FIRST_CHAPTER, index, GAP), chapter, index == self.chapter(), cx);
        }
        for (place, area, lesson) in self.cards() {
            draw_lesson(canvas, area, lesson, place == self.selected, cx);
        }
        let (start, back) = (Hint::new(&[Key::Enter], "Start"), Hint::new(&[Key::Escape], "Back"));
        draw_hints(canvas, &[Hint::choose(), Hint::sideways("Chapter"), start, back]);
    }
}

/// With a dot for each of its lessons.
fn draw_chapter(canvas: &mut Canvas, area: Rect, chapter: &Chapter, is_open: bool, cx: &Context) {
    let theme = canvas.theme;
    canvas.panel(area, theme.panel.mixed(theme.background, if is_open { 0.0 } else { 0.55 }));
    if is_open {
        canvas.pill(rect(area.x + 5.0, area.y + 12.0, 4.0, area.h - 24.0), theme.accent);
    }
    let face = if is_open { Type::Strong.left(theme.text) } else { Type::Body.left(theme.dim) };
    canvas.text(inset(area, 18.0, 0.0), &chapter.title, face);
    for (index, lesson) in chapter.lessons.iter().rev().enumerate() {
        let at = vec2(area.right() - 20.0 - index as f32 * 16.0, area.center().y);
        if cx.learning.schooling.is_done(&lesson.id) {
            canvas.dot(at, 6.0, theme.good);
        } else {
            canvas.dot(at, 3.0, theme.edge);
        }
    }
}

fn draw_lesson(canvas: &mut Canvas, area: Rect, lesson: &Lesson, is_selected: bool, cx: &Context) {
    let theme = canvas.theme;
    draw_row(canvas, area, is_selected);
    let first = &lesson.steps[0];
    let (matrix, outlines) = (first.start.board.clone().unwrap_or_default(), first.outlines(&[]));
    let picture = Rect { w: 180.0, ..inset(area, 16.0, 16.0) };
    let diagram = Diagram::fitting(canvas, picture, PICTURE_ROWS.max(matrix.height()));
    diagram.draw(canvas, &matrix);
    for outline in outlines {
        diagram.draw_outline(canvas, outline.shape, &outline.cells, "");
    }
    let line = rect(picture.right() + 20.0, picture.y, area.right() - picture.right() - 36.0, 28.0);
    canvas.text(line, &lesson.title, Type::Strong.left(theme.text));
    canvas.paragraph(line.offset(vec2(0.0, 34.0)), &lesson.about, Type::Small.left(theme.text));
    let foot = Rect { y: picture.bottom() - 20.0, h: 22.0, ..line };
    canvas.text(foot, &format!("{} steps", lesson.steps.len()), Type::Small.left(theme.dim));
    if cx.learning.schooling.is_done(&lesson.id) {
        canvas.icon(vec2(foot.right() - 56.0, foot.center().y), 20.0, Icon::Check, theme.good);
        canvas.text(foot, "Done", Type::Label.right(theme.good));
    }
}
