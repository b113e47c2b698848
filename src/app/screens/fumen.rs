//! A fumen page by page, with what can be done with it.

use std::rc::Rc;

use crate::app::context::Context;
use crate::app::draw::{Canvas, Diagram, Rect, Stage, Type, inset, vec2};
use crate::app::input::{Input, MenuKey};
use crate::app::nav::{Nav, Order, Route, Screen, Series};
use crate::app::widgets::{
    Gesture, Hint, Item, Look, Menu, body, buttons, draw_header, draw_help, draw_hints, wants_back,
};
use crate::formats::fumen::{self, Page};
use crate::learn::{self, Facing};
use crate::store::settings::Shortcut;

const GAP: f32 = 8.0;
const BUTTON_HEIGHT: f32 = 52.0;
const MOST_BUTTONS: f32 = 3.0;
const WHAT_IT_IS: &str = "A fumen is a diagram that players share as a line of text. It may have several pages.";

struct Layout {
    board: Rect,
    pager: Rect,
    /// With the pager's room.
    words: Rect,
    first_button: Rect,
    help: Rect,
}

impl Layout {
    fn of(stage: Stage) -> Layout {
        let (above, help) = body(stage).split_bottom(34.0, GAP);
        let (board, right) = above.split_left(stage.between(420.0, 600.0), GAP);
        let (words, buttons) = right.split_bottom(MOST_BUTTONS * (BUTTON_HEIGHT + GAP) - GAP, GAP);
        let [pager, first_button] = [words, buttons].map(|area| Rect { h: BUTTON_HEIGHT, ..area });
        Layout { board, pager, words, first_button, help }
    }
}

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

    fn items(&self, layout: &Layout) -> Vec<Item<Choice>> {
        let build =
            |&facing| (Choice::Build(facing), if facing == Facing::AsDrawn { "Build it" } else { "Build it mirrored" });
        let mut items = buttons(
            layout.first_button,
            self.facings.iter().map(build).chain([(Choice::Practise, "Play on from this page")]),
        );
        if self.pages.len() > 1 {
            let look = Look::Choice(
                format!("{} of {}", self.at + 1, self.pages.len()).into(),
                inset(layout.pager, 16.0, 0.0).split_right(224.0, 0.0).1,
            );
            items.push(Item { id: Choice::Page, area: layout.pager, label: "Page".into(), look });
        }
        items
    }

    fn draw_comment(&self, canvas: &mut Canvas, layout: &Layout, page: &Page) {
        let theme = canvas.theme;
        let card = if self.pages.len() > 1 { layout.words.split_top(layout.pager.h, GAP).1 } else { layout.words };
        canvas.card(card);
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
        let page = match (input.menu_key(), self.menu.input(&self.items(&Layout::of(cx.stage)), input, cx)) {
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
                return Series::new(exercises, 0, crate::t!("exercise-next"))
                    .map(|series| Nav::Open(Route::Exercises(series)));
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
        let (page, layout) = (&self.pages[self.at], Layout::of(canvas.stage));
        draw_header(canvas, "Fumen");
        canvas.card(layout.board);
        draw_help(canvas, layout.help, WHAT_IT_IS, canvas.theme.dim);
        let diagram = Diagram::fitting(canvas, inset(layout.board, 16.0, 16.0), self.rows);
        diagram.draw(canvas, &page.matrix);
        if let Some(piece) = page.piece {
            diagram.draw_piece(canvas, piece);
        }
        self.draw_comment(canvas, &layout, page);
        self.menu.draw(canvas, &self.items(&layout));
        let mut hints = Hint::menu("Select", "Back");
        if self.pages.len() > 1 {
            hints.insert(0, Hint::sideways("Pages"));
        }
        draw_hints(canvas, &hints);
    }
}
