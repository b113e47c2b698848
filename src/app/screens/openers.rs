//! The openers of the book: what each builds, how it has been going, and how to drill it.

use crate::app::audio::Sound;
use crate::app::context::Context;
use crate::app::draw::{Canvas, Diagram, Rect, Scene, Stage, Type, View, inset};
use crate::app::input::{Input, MenuKey};
use crate::app::nav::{Nav, OpenerChoice, Route, Screen};
use crate::app::widgets::{
    Hint, Item, Look, Menu, Passing, body, column, cycled, draw_header, draw_hints, draw_labelled_button, draw_pair,
    draw_row, first_row, row, wants_back,
};
use crate::engine::book::{self, Opener};
use crate::game::{Cell, Matrix, Shape, WIDTH};
use crate::learn::openers::Drill;
use crate::learn::{Facing, Guide, Mastery, cells_of};
use crate::store::settings::Key;
use crate::text;

const GAP: f32 = 8.0;
const LIST_GAP: f32 = 3.0;
const OPTION_GAP: f32 = 6.0;
const BAG_GAP: f32 = 16.0;
const CAPTION: f32 = 28.0;
/// What an option's name takes, at the left of its buttons.
const OPTION_NAME: f32 = 84.0;
const WHAT_IT_IS: &str = "An opener is a known way to start a game. Pieces come in bags: all seven, shuffled. A drill deals only bags that can build it.";

const FACINGS: [(Facing, &str); 2] = [(Facing::AsDrawn, "As drawn"), (Facing::Mirrored, "Mirrored")];
/// With none chosen, the outlines fade as the player succeeds.
const GUIDANCE: [(Option<Guide>, &str); 3] =
    [(None, "Fading"), (Some(Guide::Full), "Always"), (Some(Guide::None), "Never")];

struct Layout {
    list: Rect,
    opener: Rect,
    mastery: Rect,
    sides: Rect,
    guides: Rect,
    drill: Rect,
}

impl Layout {
    fn of(stage: Stage) -> Layout {
        let (list, rest) = body(stage).split_left(stage.between(270.0, 310.0), GAP);
        let (opener, foot) = rest.split_bottom(140.0, GAP);
        let (mastery, controls) = foot.split_right(stage.between(336.0, 460.0), GAP);
        let (options, drill) = controls.split_bottom(48.0, OPTION_GAP);
        let sides = first_row(options.split_left(OPTION_NAME, 0.0).1, 2, OPTION_GAP);
        Layout { list, opener, mastery, sides, guides: row(sides, 1, OPTION_GAP), drill }
    }
}

pub struct OpenerList {
    menu: Menu,
    facing: Facing,
    guide: Option<Guide>,
    passing: Passing,
}

/// The screen draws the rows itself, since so many are too low for a menu's type.
fn items(list: Rect) -> Vec<Item<&'static Opener>> {
    let first = first_row(list, book::openers().len(), LIST_GAP);
    let item =
        |(index, id)| Item { id, area: row(first, index, LIST_GAP), label: String::new().into(), look: Look::Row };
    book::openers().iter().enumerate().map(item).collect()
}

/// The option of a row of them that an input clicks on.
fn clicked<T: Copy>(input: &Input, area: Rect, options: &[(T, &str)]) -> Option<T> {
    let at = input.click()?;
    (0..options.len())
        .find(|&index| column(area, index, options.len(), OPTION_GAP).contains(at))
        .map(|index| options[index].0)
}

impl OpenerList {
    pub fn new() -> OpenerList {
        OpenerList { menu: Menu::default(), facing: Facing::AsDrawn, guide: None, passing: Passing::default() }
    }

    /// Returns whether the input changed one.
    fn set_options(&mut self, input: &Input, layout: &Layout) -> bool {
        let before = (self.facing, self.guide);
        match input.menu_key() {
            Some(MenuKey::Left | MenuKey::Right) => {
                self.facing = cycled(&FACINGS.map(|option| option.0), self.facing, 1)
            }
            Some(MenuKey::Tab) => self.guide = cycled(&GUIDANCE.map(|option| option.0), self.guide, 1),
            Some(MenuKey::TabBack) => self.guide = cycled(&GUIDANCE.map(|option| option.0), self.guide, -1),
            _ => {
                self.facing = clicked(input, layout.sides, &FACINGS).unwrap_or(self.facing);
                self.guide = clicked(input, layout.guides, &GUIDANCE).unwrap_or(self.guide);
            }
        }
        before != (self.facing, self.guide)
    }

    fn draw_opener(&self, canvas: &mut Canvas, area: Rect, opener: &'static Opener) {
        let (theme, (name, rest)) = (canvas.theme, inset(area, 18.0, 12.0).split_top(40.0, 0.0));
        let (about, bags) = rest.split_top(58.0, 6.0);
        canvas.card(area);
        canvas.text(name, text::opener_name(&opener.name), Type::Value.left(theme.text));
        canvas.prose(about, text::opener_about(&opener.name), theme.dim);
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
            let (picture, caption) = bag_area(bags, index, stages.len(), rows).split_bottom(CAPTION, 0.0);
            let diagram = Diagram::fitting(canvas, picture, rows);
            diagram.draw(canvas, matrix);
            for spun in stage.ways[0].iter().filter(|part| part.shape == Shape::T && part.spins.is_some()) {
                diagram.draw_contour(canvas, &cells_of(&spun.cells), theme.text);
            }
            let deed = text::opener_stage(stage.fires);
            canvas.text(caption, format!("{}. {deed}", index + 1), Type::Label.centered(theme.text));
        }
    }
}

/// The bags stand in one row or in two, whichever makes them larger.
fn bag_area(area: Rect, index: usize, count: usize, rows: usize) -> Rect {
    let place = |columns: usize, index: usize| {
        let first = first_row(area, count.div_ceil(columns), 0.0);
        column(row(first, index / columns, 0.0), index % columns, columns, BAG_GAP)
    };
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
        let layout = Layout::of(cx.stage);
        if self.set_options(input, &layout) {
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
        let (theme, layout) = (canvas.theme, Layout::of(cx.stage));
        let items = items(layout.list);
        draw_header(canvas, "Openers");
        self.menu.draw(canvas, &items);
        for item in &items {
            let (line, mastery) = (inset(item.area, 12.0, 0.0), cx.profile.learning().opener(item.id, self.facing));
            canvas.text(line, text::opener_name(&item.id.name), Type::Label.left(theme.text));
            match mastery.rate() {
                Some(rate) => canvas.text(line, format!("{rate}%"), Type::Label.right(theme.accent)),
                None if mastery.done > 0 => canvas.text(line, "Begun", Type::Small.right(theme.dim)),
                None => {}
            }
        }
        if let Some(item) = self.menu.current(&items) {
            self.draw_opener(canvas, layout.opener, item.id);
            draw_mastery(canvas, layout.mastery, &cx.profile.learning().opener(item.id, self.facing));
        }
        draw_options(canvas, layout.sides, "Side", &FACINGS, self.facing);
        draw_options(canvas, layout.guides, "Outlines", &GUIDANCE, self.guide);
        draw_labelled_button(canvas, layout.drill, "Drill it", Type::Heading, true);
        let mut hints = Hint::menu("Drill", "Back");
        hints.splice(1..1, [Hint::sideways("Side"), Hint::new(&[Key::Tab], "Outlines")]);
        draw_hints(canvas, &hints);
    }
}

fn draw_mastery(canvas: &mut Canvas, area: Rect, mastery: &Mastery) {
    let inner = inset(area, 14.0, 10.0);
    canvas.card(area);
    if mastery.done == 0 && mastery.tries.is_empty() {
        return canvas.prose(inner, WHAT_IT_IS, canvas.theme.dim);
    }
    let figures = [
        ("Built on outlines", text::number(mastery.done)),
        ("From memory", format!("{} of {}", mastery.successes(), mastery.tries.len()).into()),
        ("Success rate", mastery.rate().map_or("–".into(), |rate| format!("{rate}%").into())),
    ];
    for (index, (name, value)) in figures.iter().enumerate() {
        draw_pair(canvas, row(first_row(inner, figures.len(), 0.0), index, 0.0), name, value);
    }
}

fn draw_options<T: PartialEq>(canvas: &mut Canvas, area: Rect, name: &str, options: &[(T, &str)], chosen: T) {
    let theme = canvas.theme;
    canvas.text(Rect { x: area.x - OPTION_NAME, w: OPTION_NAME - 10.0, ..area }, name, Type::Label.right(theme.text));
    for (index, (option, label)) in options.iter().enumerate() {
        let (button, is_chosen) = (column(area, index, options.len(), OPTION_GAP), *option == chosen);
        draw_row(canvas, button, is_chosen);
        canvas.text(button, label, Type::Label.centered(if is_chosen { theme.text } else { theme.dim }));
    }
}
