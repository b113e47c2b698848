//! The chapters, and the lessons of the one that is open, with a look at the selected one.

use crate::app::audio::Sound;
use crate::app::context::Context;
use crate::app::draw::{Canvas, Icon, Rect, Scene, Stage, Type, View, inset, vec2};
use crate::app::input::{Input, MenuKey};
use crate::app::nav::{Nav, Route, Screen};
use crate::app::widgets::{
    Hint, Passing, Preview, body, draw_header, draw_hints, draw_labelled_button, draw_row, first_row, header_corner,
    row, wants_back,
};
use crate::app::words;
use crate::learn::lessons::{self, Chapter, Lesson};
use crate::store::Change;
use crate::store::settings::{Key, Shortcut};
use crate::text;

const GAP: f32 = 8.0;
const CHAPTER_GAP: f32 = 5.0;

struct Layout {
    first_chapter: Rect,
    lessons: Rect,
    preview: Rect,
    start: Rect,
    /// Only a lesson that was left halfway has this button, at the foot of its preview.
    start_over: Rect,
}

impl Layout {
    fn of(stage: Stage) -> Layout {
        let (chapters, rest) = body(stage).split_left(stage.between(296.0, 320.0), GAP);
        let (lessons, rest) = rest.split_left(stage.between(280.0, 380.0), GAP);
        let (preview, start) = rest.split_bottom(52.0, GAP);
        let first_chapter = first_row(chapters, lessons::chapters().len(), CHAPTER_GAP);
        let (_, start_over) = inset(preview, 18.0, 14.0).split_bottom(40.0, 0.0);
        Layout { first_chapter, lessons, preview, start, start_over }
    }

    fn chapter(&self, index: usize) -> Rect {
        row(self.first_chapter, index, CHAPTER_GAP)
    }
}

pub struct LessonList {
    /// Its place in the whole course.
    selected: usize,
    /// How many were done when it was last on view.
    done: usize,
    passing: Passing,
}

/// The place in the course of a chapter's first lesson.
fn start_of(chapter: usize) -> usize {
    lessons::chapters()[..chapter].iter().map(|chapter| chapter.lessons.len()).sum()
}

impl LessonList {
    pub fn new(cx: &Context) -> LessonList {
        let progress = &cx.profile.learning().lessons;
        let selected =
            progress.first_not_done().and_then(|next| lessons::all().position(|lesson| lesson.id == next.id));
        LessonList { selected: selected.unwrap_or(0), done: progress.count().0, passing: Passing::default() }
    }

    fn pass_over_done(&mut self, cx: &Context) {
        let ahead =
            lessons::all().skip(self.selected).position(|lesson| !cx.profile.learning().lessons.is_done(&lesson.id));
        self.selected += ahead.unwrap_or(0);
    }

    fn chapter(&self) -> usize {
        (0..lessons::chapters().len()).rfind(|&chapter| start_of(chapter) <= self.selected).unwrap_or(0)
    }

    /// The open chapter's lessons, each with its place in the course and on the stage.
    fn cards(&self, layout: &Layout) -> impl Iterator<Item = (usize, Rect, &'static Lesson)> + use<> {
        let (chapter, start) = (self.chapter(), start_of(self.chapter()));
        let lessons = lessons::chapters()[chapter].lessons.iter().enumerate();
        let first = first_row(layout.lessons, lessons.len(), GAP);
        lessons.map(move |(index, lesson)| (start + index, row(first, index, GAP), lesson))
    }

    /// The lesson that an input selects, if any.
    fn target(&self, input: &Input, layout: &Layout) -> Option<usize> {
        let (lessons, chapters) = (lessons::all().count(), lessons::chapters().len());
        if let &Input::MouseMove(at) = input {
            return self.cards(layout).find(|(_, area, _)| area.contains(at)).map(|(place, ..)| place);
        }
        if let &Input::Scroll(rows) = input {
            return Some(self.selected.saturating_add_signed(rows.signum() as isize).min(lessons - 1));
        }
        if let Some(at) = input.click() {
            return (0..chapters).find(|&chapter| layout.chapter(chapter).contains(at)).map(start_of);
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

    /// The selected lesson, if it was left halfway.
    fn half_done(&self, cx: &Context) -> Option<&'static Lesson> {
        lessons::all().nth(self.selected).filter(|lesson| cx.profile.learning().lessons.count_solved(lesson) > 0)
    }

    fn chosen(&self, input: &Input, layout: &Layout) -> Option<(usize, &'static Lesson)> {
        let is_chosen = |place, area: Rect| match input.click() {
            Some(at) => area.contains(at) || layout.start.contains(at) && place == self.selected,
            None => input.menu_key() == Some(MenuKey::Confirm) && place == self.selected,
        };
        self.cards(layout).find(|&(place, area, _)| is_chosen(place, area)).map(|(place, _, lesson)| (place, lesson))
    }
}

impl Screen for LessonList {
    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Nav> {
        if wants_back(input, cx.stage) {
            return Some(Nav::Back);
        }
        if self.passing.takes(input) {
            return None;
        }
        let layout = Layout::of(cx.stage);
        let starts_over = cx.shortcut(input, &[Shortcut::Restart]).is_some()
            || input.click().is_some_and(|at| layout.start_over.contains(at));
        let chosen = match self.half_done(cx) {
            Some(lesson) if starts_over => {
                cx.save(Change::LessonStartedOver { lesson: lesson.id.clone() });
                Some((self.selected, lesson))
            }
            _ => self.chosen(input, &layout),
        };
        if let Some((place, lesson)) = chosen {
            self.selected = place;
            cx.services.audio.play(Sound::MenuSelect);
            return Some(Nav::Open(Route::Lesson(&lesson.id)));
        }
        let target = self.target(input, &layout)?;
        if std::mem::replace(&mut self.selected, target) != target {
            cx.services.audio.play(Sound::MenuMove);
        }
        None
    }

    /// A player who comes back from doing lessons finds the next one selected.
    fn tick(&mut self, cx: &mut Context) -> Option<Nav> {
        let (done, _) = cx.profile.learning().lessons.count();
        if std::mem::replace(&mut self.done, done) != done {
            self.pass_over_done(cx);
        }
        None
    }

    fn backdrop(&self) -> (Scene, View) {
        (Scene::LEARN, View::Veiled)
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        draw_header(canvas, "Lessons");
        let (layout, (done, all)) = (Layout::of(cx.stage), cx.profile.learning().lessons.count());
        canvas.text(header_corner(cx.stage), format!("{done} of {all} done"), Type::Body.right(canvas.theme.text));
        for (index, chapter) in lessons::chapters().iter().enumerate() {
            draw_chapter(canvas, layout.chapter(index), chapter, index == self.chapter(), cx);
        }
        for (place, area, lesson) in self.cards(&layout) {
            draw_lesson(canvas, area, lesson, place == self.selected, cx);
            if place == self.selected {
                draw_start(canvas, &layout, lesson, cx);
            }
        }
        let mut hints = vec![Hint::choose(), Hint::sideways("Chapter")];
        if self.half_done(cx).is_some() {
            hints.push(Hint::new(&[Key::Enter], "Continue"));
            hints.extend(
                Hint::shortcuts(&cx.profile.settings.keys, &[Shortcut::Restart])
                    .map(|hint| hint.labelled("Start over")),
            );
        } else {
            hints.push(Hint::new(&[Key::Enter], "Start"));
        }
        hints.push(Hint::new(&[Key::Escape], "Back"));
        draw_hints(canvas, &hints);
    }
}

/// With a dot for each of its lessons.
fn draw_chapter(canvas: &mut Canvas, area: Rect, chapter: &Chapter, is_open: bool, cx: &Context) {
    let theme = canvas.theme;
    draw_row(canvas, area, false);
    if is_open {
        canvas.pill(Rect { x: area.x + 5.0, w: 4.0, ..inset(area, 0.0, 10.0) }, theme.accent);
    }
    let (name, dots) = inset(area, 16.0, 0.0).split_right(12.0 * chapter.lessons.len() as f32, 0.0);
    let face = if is_open { Type::Label.left(theme.accent) } else { Type::Label.left(theme.text) };
    canvas.text(name, text::chapter_title(chapter), face);
    for (index, lesson) in chapter.lessons.iter().enumerate() {
        let at = vec2(dots.x + 10.0 + index as f32 * 12.0, dots.center().y);
        if cx.profile.learning().lessons.is_done(&lesson.id) {
            canvas.dot(at, 5.0, theme.good);
        } else {
            canvas.dot(at, 3.0, theme.edge);
        }
    }
}

fn draw_lesson(canvas: &mut Canvas, area: Rect, lesson: &Lesson, is_selected: bool, cx: &Context) {
    let (theme, (title, rest)) = (canvas.theme, inset(area, 16.0, 14.0).split_top(28.0, 4.0));
    let (about, foot) = rest.split_bottom(22.0, 0.0);
    draw_row(canvas, area, is_selected);
    canvas.text(title, text::lesson_title(&lesson.id), Type::Strong.left(theme.text));
    canvas.prose(about, text::lesson_about(lesson), theme.dim);
    let steps = words::count(lesson.steps.len(), "step");
    match cx.profile.learning().lessons.count_solved(lesson) {
        0 => canvas.text(foot, &steps, Type::Small.left(theme.dim)),
        solved => canvas.text(foot, format!("{solved} of {steps}"), Type::Small.left(theme.good)),
    }
    if cx.profile.learning().lessons.is_done(&lesson.id) {
        canvas.icon(vec2(foot.right() - 56.0, foot.center().y), 20.0, Icon::Check, theme.good);
        canvas.text(foot, "Done", Type::Label.right(theme.good));
    }
}

/// The step that a lesson opens on, and the button for it.
fn draw_start(canvas: &mut Canvas, layout: &Layout, lesson: &Lesson, cx: &Context) {
    let (theme, (heading, picture)) = (canvas.theme, inset(layout.preview, 18.0, 18.0).split_top(24.0, 10.0));
    canvas.card(layout.preview);
    let (place, picture, button) = if cx.profile.learning().lessons.count_solved(lesson) == 0 {
        ("It begins here", picture, "Start the lesson")
    } else {
        draw_labelled_button(canvas, layout.start_over, "Start over", Type::Label, false);
        ("It goes on here", picture.split_bottom(layout.start_over.h, GAP).0, "Continue the lesson")
    };
    canvas.text(heading, place, Type::Heading.centered(theme.dim));
    Preview::of_exercise(&lesson.steps[cx.profile.learning().lessons.first_unsolved(lesson)]).draw(canvas, picture);
    draw_labelled_button(canvas, layout.start, button, Type::Heading, true);
}
