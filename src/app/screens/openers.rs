//! The openers of the book: what each builds, how it has been going, and how to drill it.

use crate::app::audio::Sound;
use crate::app::context::Context;
use crate::app::draw::Size::{Fill, Fit, Fixed, Share};
use crate::app::draw::{Canvas, Diagram, GAP, PAD, Rect, Scene, Stage, TIGHT, Type, View, inset, widest};
use crate::app::input::{Input, MenuKey};
use crate::app::nav::{Nav, OpenerChoice, Route, Screen};
use crate::app::widgets::{
    BUTTON, Hint, Item, Look, Menu, Pages, Passing, body, cycled, draw_header, draw_hints, draw_labelled_button,
    draw_pair, draw_row, draw_stat, wants_back,
};
use crate::engine::board::cells_of;
use crate::engine::book::{self, Opener};
use crate::game::{Cell, Matrix, Shape, WIDTH};
use crate::learn::openers::Drill;
use crate::learn::{Facing, Guide, Mastery};
use crate::store::settings::Key;
use crate::t;
use crate::text::{self, Text};

const CAPTION: f32 = 34.0;
const LOWEST_ROW: f32 = 28.0;
const FACINGS: [Facing; 2] = [Facing::AsDrawn, Facing::Mirrored];
/// With none chosen, the outlines fade as the player succeeds.
const GUIDANCE: [Option<Guide>; 3] = [None, Some(Guide::Full), Some(Guide::None)];

fn option_names() -> [Text; 2] {
    [t!("openers-side"), t!("openers-outlines")]
}

fn facing_name(facing: Facing) -> Text {
    if facing == Facing::AsDrawn { t!("openers-as-drawn") } else { t!("openers-mirrored") }
}

fn guide_name(guide: Option<Guide>) -> Text {
    match guide {
        None => t!("openers-outlines-at-first"),
        Some(Guide::None) => t!("openers-outlines-never"),
        Some(_) => t!("openers-outlines-always"),
    }
}

/// An ending that has no diagram is told in words.
fn about(opener: &Opener) -> Text {
    let ending = opener.ends.map(|fire| match fire.spin_lines() {
        Some(_) => t!("openers-ends-with-t-spin"),
        None => t!("openers-ends-with-perfect-clear"),
    });
    Text::sentences([text::opener_about(&opener.name)].into_iter().chain(ending))
}

struct Layout {
    list: Pages,
    opener: Rect,
    mastery: Rect,
    /// Those of the two options, and then their buttons.
    names: [Rect; 2],
    sides: Rect,
    guides: Rect,
    drill: Rect,
}

impl Layout {
    fn of(stage: Stage, selected: usize) -> Layout {
        let page = body(stage);
        let [list, rest] = page.columns([Fixed((page.w * 0.3).min(310.0)), Fill], GAP);
        let list = Pages::list(list, book::openers().len(), (LOWEST_ROW, 1.5 * BUTTON), selected);
        let (opener, mastery, [options, drill]) = if stage.is_portrait() {
            let [opener, mastery, options, drill] = rest.rows([Fill, Fixed(140.0), Fixed(84.0), Fixed(BUTTON)], GAP);
            (opener, mastery, [options, drill])
        } else if stage.is_narrow() {
            let [opener, mastery, controls] = rest.rows([Fill, Fixed(52.0), Fixed(64.0)], TIGHT);
            (opener, mastery, controls.columns([Share(0.74), Share(0.26)], GAP))
        } else {
            let [opener, foot] = rest.rows([Fill, Fixed(140.0)], GAP);
            let [mastery, controls] = foot.columns([Share(0.41), Share(0.59)], GAP);
            (opener, mastery, controls.rows([Fill, Fixed(BUTTON)], GAP))
        };
        let [names, buttons] = options.columns([Fixed(widest(option_names(), Type::Label) + TIGHT), Fill], GAP);
        let halves = |area: Rect| area.rows([Fill, Fill], TIGHT);
        let [sides, guides] = halves(buttons);
        Layout { list, opener, mastery, names: halves(names), sides, guides, drill }
    }
}

pub struct OpenerList {
    menu: Menu,
    facing: Facing,
    guide: Option<Guide>,
    passing: Passing,
}

/// The screen draws the rows itself, since so many are too low for a menu's type.
fn items(list: Pages) -> Vec<Item<&'static Opener>> {
    let item = |(index, id)| Item { id, area: list.place(index), label: Text::default(), look: Look::Row };
    book::openers().iter().enumerate().map(item).collect()
}

/// The option of a row of them that an input clicks on.
fn clicked<T: Copy>(input: &Input, area: Rect, options: &[T]) -> Option<T> {
    let at = input.click()?;
    (0..options.len()).find(|&index| area.column(index, options.len(), TIGHT).contains(at)).map(|index| options[index])
}

impl OpenerList {
    pub fn new() -> OpenerList {
        OpenerList { menu: Menu::default(), facing: Facing::AsDrawn, guide: None, passing: Passing::default() }
    }

    /// Returns whether the input changed one.
    fn set_options(&mut self, input: &Input, layout: &Layout) -> bool {
        let before = (self.facing, self.guide);
        match input.menu_key() {
            Some(MenuKey::Left | MenuKey::Right) => self.facing = cycled(&FACINGS, self.facing, 1),
            Some(MenuKey::Tab) => self.guide = cycled(&GUIDANCE, self.guide, 1),
            Some(MenuKey::TabBack) => self.guide = cycled(&GUIDANCE, self.guide, -1),
            _ => {
                self.facing = clicked(input, layout.sides, &FACINGS).unwrap_or(self.facing);
                self.guide = clicked(input, layout.guides, &GUIDANCE).unwrap_or(self.guide);
            }
        }
        before != (self.facing, self.guide)
    }

    fn draw_opener(&self, canvas: &mut Canvas, area: Rect, opener: &'static Opener) {
        let (theme, words) = (canvas.theme, about(opener));
        let face = if canvas.stage.is_low() { Type::Small } else { Type::Body };
        let [name, about, bags] =
            inset(area, PAD, GAP).rows([Fixed(Type::Value.line()), Fit(&words, face), Fill], TIGHT);
        canvas.card(area);
        canvas.text(name, text::opener_name(&opener.name), Type::Value.left(theme.text));
        canvas.paragraph(about, words, face.left(theme.dim));
        let stages = Drill { opener, facing: self.facing, guide: Guide::Full }.course();
        let mut matrices = vec![Matrix::default(); stages.len()];
        for (stage, matrix) in stages.iter().zip(&mut matrices) {
            let pieces = stage.ways[0].iter().map(|part| (Cell::Shape(part.shape), part.cells));
            for (cell, cells) in pieces.chain([(Cell::Garbage, stage.before)]) {
                cells_of(&cells).into_iter().for_each(|(x, y)| matrix.set(x, y, cell));
            }
        }
        let rows = matrices.iter().map(Matrix::height).max().unwrap_or(0) + 1;
        for (index, (stage, matrix)) in stages.iter().zip(&matrices).enumerate() {
            let [picture, caption] = bag_area(bags, index, stages.len(), rows).rows([Fill, Fixed(CAPTION)], TIGHT);
            let diagram = Diagram::fitting(canvas, picture, rows);
            diagram.draw(canvas, matrix);
            for spun in stage.ways[0].iter().filter(|part| part.shape == Shape::T && part.spins.is_some()) {
                diagram.draw_contour(canvas, &cells_of(&spun.cells), theme.text);
            }
            let deed = text::opener_stage(stage.fires);
            canvas.text(caption, t!("openers-bag", number = index + 1, stage = deed), Type::Label.centered(theme.text));
        }
    }
}

/// The bags stand in one row or in two, whichever makes them larger.
fn bag_area(area: Rect, index: usize, count: usize, rows: usize) -> Rect {
    let place = |columns: usize, index: usize| area.cell(index, count, columns, GAP);
    let cell = |columns| (place(columns, 0).w / WIDTH as f32).min((place(columns, 0).h - CAPTION) / rows as f32);
    let half = count.div_ceil(2);
    place(if cell(half) > cell(count) { half } else { count }, index)
}

impl Screen for OpenerList {
    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Nav> {
        if wants_back(input, cx.stage) {
            return Some(Nav::Back);
        }
        if self.passing.takes(input) {
            return None;
        }
        let layout = Layout::of(cx.stage, self.menu.selected);
        if self.set_options(input, &layout) || layout.list.turn(&mut self.menu, input) {
            cx.services.audio.play(Sound::MenuMove);
            return None;
        }
        let items = items(layout.list);
        let opener = if input.click().is_some_and(|at| layout.drill.contains(at)) {
            cx.services.audio.play(Sound::MenuSelect);
            self.menu.current(&items)?.id
        } else {
            self.menu.chosen(&items, input, cx)?
        };
        Some(Nav::Open(Route::Opener(OpenerChoice { opener, facing: self.facing, guide: self.guide })))
    }

    fn backdrop(&self) -> (Scene, View) {
        (Scene::LEARN, View::Veiled)
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        let (theme, layout) = (canvas.theme, Layout::of(cx.stage, self.menu.selected));
        let items = items(layout.list);
        draw_header(canvas, t!("learn-openers"));
        self.menu.draw(canvas, &items);
        layout.list.draw_bar(canvas);
        for item in items.iter().filter(|item| !item.area.is_empty()) {
            let mastery = cx.profile.learning().opener(item.id, self.facing);
            let (figure, style) = match mastery.rate() {
                Some(rate) => (text::percent(rate as f64), Type::Label.right(theme.accent)),
                None if mastery.done > 0 => (t!("openers-started"), Type::Small.right(theme.dim)),
                None => (Text::default(), Type::Small.right(theme.dim)),
            };
            let [name, end] = inset(item.area, 10.0, 0.0).columns([Fill, Fit(&figure, style.face)], TIGHT);
            canvas.text(name, text::opener_name(&item.id.name), Type::Label.left(theme.text));
            canvas.text(end, figure, style);
        }
        if let Some(item) = self.menu.current(&items) {
            self.draw_opener(canvas, layout.opener, item.id);
            draw_mastery(canvas, layout.mastery, &cx.profile.learning().opener(item.id, self.facing));
        }
        for (area, name) in layout.names.into_iter().zip(option_names()) {
            canvas.text(area, name, Type::Label.right(theme.text));
        }
        draw_options(canvas, layout.sides, &FACINGS.map(|facing| (facing, facing_name(facing))), self.facing);
        draw_options(canvas, layout.guides, &GUIDANCE.map(|guide| (guide, guide_name(guide))), self.guide);
        draw_labelled_button(canvas, layout.drill, t!("openers-practise"), Type::Heading, true);
        let mut hints = Hint::menu(t!("openers-practise"), t!("back"));
        hints.splice(2..2, [Hint::sideways(t!("openers-side")), Hint::new(&[Key::Tab], t!("openers-outlines"))]);
        draw_hints(canvas, &hints);
    }
}

fn draw_mastery(canvas: &mut Canvas, area: Rect, mastery: &Mastery) {
    let is_strip = area.h < 2.0 * BUTTON;
    let inner = inset(area, PAD, if is_strip { 0.0 } else { GAP });
    canvas.card(area);
    if mastery.done == 0 && mastery.tries.is_empty() {
        let face = if is_strip { Type::Small } else { Type::Body };
        return canvas.text(inner, t!("openers-about"), face.left(canvas.theme.dim));
    }
    let figures = [
        (t!("openers-with-outlines"), text::number(mastery.done)),
        (t!("openers-from-memory"), t!("openers-successes", built = mastery.successes(), tries = mastery.tries.len())),
        (
            t!("openers-success-rate"),
            mastery.rate().map_or_else(|| Text::figure("–"), |rate| text::percent(rate as f64)),
        ),
    ];
    for (index, (name, value)) in figures.iter().enumerate() {
        if is_strip {
            draw_stat(canvas, inner.column(index, figures.len(), GAP), name, value, Type::centered);
        } else {
            draw_pair(canvas, inner.row(index, figures.len(), 0.0), name, value);
        }
    }
}

fn draw_options<T: PartialEq>(canvas: &mut Canvas, area: Rect, options: &[(T, Text)], chosen: T) {
    let theme = canvas.theme;
    for (index, (option, label)) in options.iter().enumerate() {
        let (button, is_chosen) = (area.column(index, options.len(), TIGHT), *option == chosen);
        draw_row(canvas, button, is_chosen);
        canvas.text(button.padded(2.0), label, Type::Label.centered(if is_chosen { theme.text } else { theme.dim }));
    }
}
