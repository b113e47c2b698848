//! The chapters, and the lessons of the one that is open, with a look at the selected one.

use crate::app::audio::Sound;
use crate::app::context::Context;
use crate::app::draw::Size::{Fill, Fit, Fixed, Share};
use crate::app::draw::{Canvas, GAP, Icon, PAD, Rect, Scene, Stage, TIGHT, Type, View, inset, vec2};
use crate::app::input::{Input, MenuKey};
use crate::app::nav::{Nav, Route, Screen};
use crate::app::widgets::{
    BUTTON, Hint, LOW_BUTTON, Passing, Preview, body, draw_header, draw_hints, draw_labelled_button, draw_row,
    header_corner, wants_back,
};
use crate::learn::lessons::{self, Chapter, Lesson};
use crate::store::Change;
use crate::store::settings::{Key, Shortcut};
use crate::t;
use crate::text::{self, Text};

struct Layout {
    chapters: Rect,
    lessons: Rect,
    /// It is empty where large text leaves it no room.
    preview: Rect,
    start: Rect,
    /// Only a lesson that was left halfway has this button.
    start_over: Rect,
}

impl Layout {
    fn of(stage: Stage, is_half_done: bool) -> Layout {
        let (page, button) = (body(stage), Fixed(if stage.is_low() { LOW_BUTTON } else { BUTTON }));
        let lists = |area: Rect| area.columns([Share(0.4), Share(0.6)], GAP);
        if !stage.is_portrait() && !stage.is_narrow() {
            let [chapters, lessons, side] = page.columns([Share(0.29), Share(0.35), Share(0.36)], GAP);
            let [preview, start_over, start] = side.rows([Fill, Fixed(LOW_BUTTON).when(is_half_done), button], GAP);
            return Layout { chapters, lessons, preview, start, start_over };
        }
        let ([chapters, lessons], preview, buttons) = if stage.is_portrait() {
            let [top, preview, buttons] = page.rows([Share(0.58), Share(0.42), button], GAP);
            (lists(top), preview, buttons)
        } else {
            let [chapters, side] = lists(page);
            let [lessons, buttons] = side.rows([Fill, button], GAP);
            ([chapters, lessons], Rect::default(), buttons)
        };
        let [start_over, start] = buttons.columns([Share(0.4).when(is_half_done), Share(0.6)], GAP);
        Layout { chapters, lessons, preview, start, start_over }
    }

    fn chapter(&self, index: usize) -> Rect {
        self.chapters.row(index, lessons::chapters().len(), TIGHT)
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
        let (area, count) = (layout.lessons, lessons.len());
        lessons.map(move |(index, lesson)| (start + index, area.row(index, count, GAP), lesson))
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
        let layout = Layout::of(cx.stage, self.half_done(cx).is_some());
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
        draw_header(canvas, t!("learn-lessons"));
        let (layout, (done, all)) =
            (Layout::of(cx.stage, self.half_done(cx).is_some()), cx.profile.learning().lessons.count());
        canvas.text(
            header_corner(cx.stage),
            t!("learn-lessons-done", done = done, all = all),
            Type::Body.right(canvas.theme.text),
        );
        for (index, chapter) in lessons::chapters().iter().enumerate() {
            draw_chapter(canvas, layout.chapter(index), chapter, index == self.chapter(), cx);
        }
        for (place, area, lesson) in self.cards(&layout) {
            draw_lesson(canvas, area, lesson, place == self.selected, cx);
            if place == self.selected {
                draw_start(canvas, &layout, lesson, cx);
            }
        }
        let mut hints = vec![Hint::choose(), Hint::sideways(t!("lessons-change-chapter"))];
        if self.half_done(cx).is_some() {
            hints.push(Hint::new(&[Key::Enter], t!("learn-continue")));
            hints.extend(
                Hint::shortcuts(&cx.profile.settings.keys, &[Shortcut::Restart])
                    .map(|hint| hint.labelled(t!("lessons-start-over"))),
            );
        } else {
            hints.push(Hint::new(&[Key::Enter], t!("learn-start")));
        }
        hints.push(Hint::back());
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
    let [name, dots] = inset(area, PAD, 1.0).columns([Fill, Fixed(12.0 * chapter.lessons.len() as f32)], 0.0);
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
    let (theme, progress, all) = (canvas.theme, &cx.profile.learning().lessons, lesson.steps.len());
    let inner = inset(area, PAD, if area.h > 140.0 { PAD } else { TIGHT });
    let [title, about, foot] = inner.rows([Fixed(Type::Body.line()), Fill, Fixed(Type::Small.line())], 0.0);
    let done = if progress.is_done(&lesson.id) { t!("lessons-done") } else { Text::default() };
    let [steps, mark, word] = foot.columns([Fill, Fixed(24.0), Fit(&done, Type::Label)], 0.0);
    draw_row(canvas, area, is_selected);
    canvas.text(title, text::lesson_title(&lesson.id), Type::Strong.left(theme.text));
    canvas.prose(about, text::lesson_about(lesson), theme.dim);
    match progress.count_solved(lesson) {
        0 => canvas.text(steps, t!("lessons-steps", count = all), Type::Small.left(theme.dim)),
        solved => {
            canvas.text(steps, t!("lessons-steps-done", solved = solved, all = all), Type::Small.left(theme.good))
        }
    }
    if !done.is_empty() {
        canvas.icon(mark.center(), 20.0, Icon::Check, theme.good);
        canvas.text(word, done, Type::Label.right(theme.good));
    }
}

/// The step that a lesson opens on, and the button for it.
fn draw_start(canvas: &mut Canvas, layout: &Layout, lesson: &Lesson, cx: &Context) {
    let (theme, progress) = (canvas.theme, &cx.profile.learning().lessons);
    let (place, button) = if layout.start_over.is_empty() {
        (t!("lessons-first-step"), t!("lessons-start"))
    } else {
        draw_labelled_button(canvas, layout.start_over, t!("lessons-start-over"), Type::Label, false);
        (t!("lessons-next-step"), t!("lessons-continue"))
    };
    draw_labelled_button(canvas, layout.start, button, Type::Heading, true);
    if !layout.preview.is_empty() {
        let [heading, picture] = layout.preview.padded(PAD).rows([Fixed(Type::Heading.line()), Fill], GAP);
        canvas.card(layout.preview);
        canvas.text(heading, place, Type::Heading.centered(theme.dim));
        Preview::of_exercise(&lesson.steps[progress.first_unsolved(lesson)]).draw(canvas, picture);
    }
}
