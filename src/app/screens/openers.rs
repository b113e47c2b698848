//! The openers of the book: what each builds, how it has been going, and how to drill it.

use crate::app::audio::Sound;
use crate::app::context::Context;
use crate::app::draw::{Canvas, Diagram, Rect, Type, inset, rect, vec2};
use crate::app::input::{Input, MenuKey};
use crate::app::nav::{Nav, OpenerChoice, Route};
use crate::app::screen::Screen;
use crate::app::widgets::{
    Hint, Item, Look, Menu, column, cycled, draw_button, draw_header, draw_hints, draw_pair, row, wants_back,
};
use crate::app::words;
use crate::engine::book::{self, Opener};
use crate::game::{Cell, Matrix, Shape};
use crate::learn::opener::Drill;
use crate::learn::{Facing, Guide, Mastery, cells_of};
use crate::store::settings::Key;

const LIST: Rect = rect(30.0, 80.0, 330.0, 588.0);
const LIST_GAP: f32 = 3.0;
const ABOUT: Rect = rect(384.0, 80.0, 546.0, 88.0);
const FIRST_BAG: Rect = rect(386.0, 176.0, 300.0, 180.0);
const FIRST_FIGURE: Rect = rect(712.0, 176.0, 218.0, 30.0);
const LATER_BAGS: Rect = rect(386.0, 398.0, 542.0, 144.0);
const SIDES: Rect = rect(484.0, 582.0, 446.0, 40.0);
const GUIDES: Rect = rect(484.0, 628.0, 446.0, 40.0);

const FACINGS: [(Facing, &str); 2] = [(Facing::AsDrawn, "As drawn"), (Facing::Mirrored, "Mirrored")];
/// With none chosen, the outlines fade as the player succeeds.
const GUIDANCE: [(Option<Guide>, &str); 3] =
    [(None, "Fading"), (Some(Guide::Full), "Always"), (Some(Guide::None), "Never")];

pub struct OpenerList {
    menu: Menu,
    facing: Facing,
    guide: Option<Guide>,
}

/// The screen draws the rows itself, since so many are too low for a menu's type.
fn items() -> Vec<Item<&'static Opener>> {
    let first = Rect { h: (LIST.h + LIST_GAP) / book::openers().len() as f32 - LIST_GAP, ..LIST };
    let item = |(index, id)| Item { id, area: row(first, index, LIST_GAP), label: String::new(), look: Look::Row };
    book::openers().iter().enumerate().map(item).collect()
}

/// The option of a row of them that an input clicks on.
fn clicked<T: Copy>(input: &Input, area: Rect, options: &[(T, &str)]) -> Option<T> {
    let at = input.click()?;
    (0..options.len()).find(|&index| column(area, index, options.len(), 6.0).contains(at)).map(|index| options[index].0)
}

impl OpenerList {
    pub fn new() -> OpenerList {
        OpenerList { menu: Menu::default(), facing: Facing::AsDrawn, guide: None }
    }

    /// Returns whether the input changed one.
    fn set_options(&mut self, input: &Input) -> bool {
        let before = (self.facing, self.guide);
        match input.menu_key() {
            Some(MenuKey::Left | MenuKey::Right) => {
                self.facing = cycled(&FACINGS.map(|option| option.0), self.facing, 1)
            }
            Some(MenuKey::Tab) => self.guide = cycled(&GUIDANCE.map(|option| option.0), self.guide, 1),
            Some(MenuKey::TabBack) => self.guide = cycled(&GUIDANCE.map(|option| option.0), self.guide, -1),
            _ => {
                self.facing = clicked(input, SIDES, &FACINGS).unwrap_or(self.facing);
                self.guide = clicked(input, GUIDES, &GUIDANCE).unwrap_or(self.guide);
            }
        }
        before != (self.facing, self.guide)
    }

    fn draw_opener(&self, canvas: &mut Canvas, opener: &'static Opener, cx: &Context) {
        let theme = canvas.theme;
        canvas.prose(ABOUT, &opener.about, theme.text);
        let stages = Drill { opener, facing: self.facing, guide: Guide::Full }.course();
        for (index, stage) in stages.iter().enumerate() {
            let area = if index == 0 { FIRST_BAG } else { column(LATER_BAGS, index - 1, 3, 31.0) };
            let mut matrix = Matrix::default();
            let pieces = stage.ways[0].iter().map(|part| (Cell::Shape(part.shape), part.cells));
            for (cell, cells) in pieces.chain([(Cell::Garbage, stage.before)]) {
                cells_of(&cells).into_iter().for_each(|(x, y)| matrix.set(x, y, cell));
            }
            let diagram = Diagram::fitting(canvas, area, matrix.height());
            diagram.draw(canvas, &matrix);
            for spun in stage.ways[0].iter().filter(|part| part.shape == Shape::T && part.spins.is_some()) {
                diagram.draw_contour(canvas, &cells_of(&spun.cells), theme.text);
            }
            let caption =
                format!("{}. {}", index + 1, words::capitalized(stage.fires.map_or("build", |fire| fire.name())));
            canvas.text(Rect { y: area.bottom() + 6.0, h: 22.0, ..area }, &caption, Type::Small.centered(theme.dim));
        }
        draw_mastery(canvas, &cx.learning.schooling.opener(opener, self.facing));
    }
}

impl Screen for OpenerList {
    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Nav> {
        if wants_back(input, cx.stage) {
            return Some(Nav::Back);
        }
        if self.set_options(input) {
            cx.audio.play(Sound::MenuMove);
            return None;
        }
        let opener = self.menu.chosen(&items(), input, cx)?;
        Some(Nav::Open(Route::Opener(OpenerChoice { opener, facing: self.facing, guide: self.guide })))
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        let (theme, items) = (canvas.theme, items());
        draw_header(canvas, "Openers");
        self.menu.draw(canvas, &items);
        for item in &items {
            let (line, mastery) = (inset(item.area, 12.0, 0.0), cx.learning.schooling.opener(item.id, self.facing));
            canvas.text(line, &item.id.name, Type::Label.left(theme.text));
            match mastery.rate() {
                Some(rate) => canvas.text(line, &format!("{rate}%"), Type::Label.right(theme.accent)),
                None if mastery.done > 0 => canvas.text(line, "Begun", Type::Small.right(theme.dim)),
                None => {}
            }
        }
        if let Some(item) = self.menu.current(&items) {
            self.draw_opener(canvas, item.id, cx);
        }
        draw_options(canvas, SIDES, "Side", &FACINGS, self.facing);
        draw_options(canvas, GUIDES, "Outlines", &GUIDANCE, self.guide);
        let mut hints = Hint::menu("Drill", "Back");
        hints.splice(1..1, [Hint::sideways("Side"), Hint::new(&[Key::Tab], "Outlines")]);
        draw_hints(canvas, &hints);
    }
}

fn draw_mastery(canvas: &mut Canvas, mastery: &Mastery) {
    let Some(rate) = mastery.rate() else {
        let words = "An opener is a known way to start a game. Pieces come in bags: all seven, shuffled. A drill \
                     deals only bags that can build it.";
        draw_pair(canvas, FIRST_FIGURE, "Built on outlines", &words::number(mastery.done));
        return canvas.paragraph(FIRST_FIGURE.offset(vec2(0.0, 44.0)), words, Type::Small.left(canvas.theme.dim));
    };
    let figures = [
        ("Built on outlines", words::number(mastery.done)),
        ("From memory", format!("{} of {}", mastery.successes(), mastery.tries.len())),
        ("Success rate", format!("{rate}%")),
    ];
    for (index, (name, value)) in figures.iter().enumerate() {
        draw_pair(canvas, row(FIRST_FIGURE, index, 4.0), name, value);
    }
}

fn draw_options<T: PartialEq>(canvas: &mut Canvas, area: Rect, name: &str, options: &[(T, &str)], chosen: T) {
    let theme = canvas.theme;
    canvas.text(Rect { x: ABOUT.x, w: area.x - ABOUT.x, ..area }, name, Type::Body.left(theme.dim));
    for (index, (option, label)) in options.iter().enumerate() {
        let button = column(area, index, options.len(), 6.0);
        let ink = draw_button(canvas, button, *option == chosen);
        canvas.text(button, label, Type::Label.centered(ink));
    }
}
