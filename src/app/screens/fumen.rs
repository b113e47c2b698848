//! A fumen page by page, with what can be done with it.

use std::rc::Rc;

use crate::app::context::Context;
use crate::app::draw::{Canvas, Diagram, Rect, Type, inset, rect, vec2};
use crate::app::input::{Input, MenuKey};
use crate::app::nav::{Nav, Order, Route, Series};
use crate::app::screen::Screen;
use crate::app::widgets::{Gesture, Hint, Item, Look, Menu, buttons, draw_header, draw_hints, wants_back};
use crate::formats::fumen::{self, Page};
use crate::learn::{self, Facing};
use crate::store::settings::Shortcut;

const BOARD: Rect = rect(90.0, 84.0, 320.0, 570.0);
const PAGER: Rect = rect(470.0, 84.0, 430.0, 52.0);
const COMMENT: Rect = rect(470.0, 148.0, 430.0, 318.0);
const FIRST_BUTTON: Rect = rect(470.0, 482.0, 430.0, 52.0);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Choice {
    Page,
    Build(Facing),
    Practise,
}

pub struct FumenScreen {
    pages: Rc<[Page]>,
    at: usize,
    /// The ways round in which the page on view can be built.
    facings: Vec<Facing>,
    /// The most rows that any page needs, so that the board keeps its size.
    rows: usize,
    menu: Menu,
}

impl FumenScreen {
    pub fn new(pages: Rc<[Page]>) -> FumenScreen {
        let height = |page: &Page| page.matrix.height().max(page.piece.map_or(0, |piece| piece.bottom() as usize + 4));
        let rows = pages.iter().map(height).max().unwrap_or(0);
        let mut screen = FumenScreen { pages, at: 0, facings: Vec::new(), rows, menu: Menu::default() };
        screen.turn_to(0);
        screen
    }

    fn turn_to(&mut self, page: usize) {
        self.at = page;
        let can_build = |&facing: &Facing| learn::can_build(&self.pages[page..], facing);
        self.facings = [Facing::AsDrawn, Facing::Mirrored].into_iter().filter(can_build).collect();
    }

    fn items(&self) -> Vec<Item<Choice>> {
        let build =
            |&facing| (Choice::Build(facing), if facing == Facing::AsDrawn { "Build it" } else { "Build it mirrored" });
        let mut items =
            buttons(FIRST_BUTTON, self.facings.iter().map(build).chain([(Choice::Practise, "Play on from this page")]));
        if self.pages.len() > 1 {
            let look =
                Look::Choice(format!("{} of {}", self.at + 1, self.pages.len()), Rect { x: 660.0, w: 224.0, ..PAGER });
            items.push(Item { id: Choice::Page, area: PAGER, label: "Page".into(), look });
        }
        items
    }

    fn draw_comment(&self, canvas: &mut Canvas, page: &Page) {
        let theme = canvas.theme;
        let card =
            if self.pages.len() > 1 { COMMENT } else { Rect { y: PAGER.y, h: COMMENT.bottom() - PAGER.y, ..COMMENT } };
        canvas.panel(card, theme.panel);
        let mut inner = inset(card, 18.0, 14.0);
        if let Some((hold, queue)) = page.quiz() {
            inner.h -= 72.0;
            let line = Rect { y: inner.bottom() + 4.0, h: 24.0, ..inner };
            for (x, name, shapes) in [(inner.x, "Hold", hold.as_slice()), (inner.x + 64.0, "Queue", &queue)] {
                canvas.text(Rect { x, w: 60.0, ..line }, name, Type::Small.left(theme.dim));
                for (index, &shape) in shapes.iter().take(7).enumerate() {
                    canvas.shape(vec2(x + 20.0 + index as f32 * 48.0, line.y + 46.0), 10.0, shape, 1.0);
                }
            }
        }
        if page.words.is_empty() {
            canvas.prose(inner, "This page has no comment.", theme.dim);
        } else {
            canvas.prose(inner, &page.words, theme.text);
        }
    }
}

impl Screen for FumenScreen {
    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Nav> {
        if wants_back(input, cx.stage) {
            return Some(Nav::Back);
        }
        if cx.shortcut(input, &[Shortcut::Paste]).is_some() {
            return Some(Nav::Answer(Order::Use(Shortcut::Paste)));
        }
        let page = match (input.menu_key(), self.menu.input(&self.items(), input, cx)) {
            (Some(MenuKey::Home), _) => 0,
            (Some(MenuKey::End), _) => usize::MAX,
            (Some(MenuKey::PageUp), _) => self.at.saturating_sub(10),
            (Some(MenuKey::PageDown), _) => self.at + 10,
            (_, Some((_, Gesture::Step(by)))) => self.at.saturating_add_signed(by as isize),
            (_, Some((Choice::Page, _))) => (self.at + 1) % self.pages.len(),
            (_, Some((Choice::Practise, _))) => {
                return Some(Nav::Answer(Order::SetUp(Box::new(fumen::start_of(&self.pages[self.at..])))));
            }
            (_, Some((Choice::Build(facing), _))) => {
                let exercises = learn::exercises_of(&self.pages[self.at..], facing);
                return Series::new(exercises, 0, "Next").map(|series| Nav::Open(Route::Exercises(series)));
            }
            _ => return None,
        };
        let page = page.min(self.pages.len() - 1);
        if page != self.at {
            self.turn_to(page);
        }
        None
    }

    fn draw(&self, _: &Context, canvas: &mut Canvas) {
        let page = &self.pages[self.at];
        draw_header(canvas, "Fumen");
        let diagram = Diagram::fitting(canvas, BOARD, self.rows);
        diagram.draw(canvas, &page.matrix);
        if let Some(piece) = page.piece {
            diagram.draw_piece(canvas, piece);
        }
        self.draw_comment(canvas, page);
        self.menu.draw(canvas, &self.items());
        let mut hints = Hint::menu("Select", "Back");
        if self.pages.len() > 1 {
            hints.insert(0, Hint::sideways("Pages"));
        }
        draw_hints(canvas, &hints);
    }
}
