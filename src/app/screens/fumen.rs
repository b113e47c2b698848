//! A fumen page by page, with what can be done with it.

use std::rc::Rc;

use crate::app::context::Context;
use crate::app::draw::Size::{Fill, Fixed, Share};
use crate::app::draw::{Canvas, Diagram, GAP, PAD, Rect, Stage, Type};
use crate::app::input::{Input, MenuKey};
use crate::app::nav::{Nav, Order, Route, Screen, Series};
use crate::app::widgets::{
    BUTTON, Gesture, Hint, Item, LOW_BUTTON, Look, Menu, body, buttons_in, draw_header, draw_help, draw_hints,
    help_height, wants_back, zone,
};
use crate::formats::fumen::{self, Page};
use crate::learn::{self, Facing};
use crate::store::settings::Shortcut;
use crate::t;
use crate::text::Text;

/// How many pieces of a quiz's queue are shown.
const QUEUE: usize = 7;

struct Layout {
    board: Rect,
    /// With only one page it is empty.
    pager: Rect,
    words: Rect,
    buttons: Rect,
    help: Rect,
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

    fn layout(&self, stage: Stage) -> Layout {
        let [above, help] = body(stage).rows([Fill, Fixed(help_height(stage))], GAP);
        let halves = [Share(0.46), Share(0.54)];
        let [board, side] = if stage.is_portrait() { above.rows(halves, GAP) } else { above.columns(halves, GAP) };
        let button = if stage.is_low() { LOW_BUTTON } else { BUTTON };
        let sizes = [
            Fixed(button).when(self.pages.len() > 1),
            Fill,
            Fixed(self.facings.len() as f32 * (button + GAP) + button),
        ];
        let [pager, words, buttons] = side.rows(sizes, GAP);
        Layout { board, pager, words, buttons, help }
    }

    fn items(&self, layout: &Layout) -> Vec<Item<Choice>> {
        let build = |&facing| {
            (
                Choice::Build(facing),
                if facing == Facing::AsDrawn { t!("fumen-build") } else { t!("fumen-build-mirrored") },
            )
        };
        let entries = self.facings.iter().map(build).chain([(Choice::Practise, t!("fumen-play"))]);
        let mut items = buttons_in(layout.buttons, entries);
        if self.pages.len() > 1 {
            let place = t!("fumen-page-number", number = self.at + 1, count = self.pages.len());
            let look = Look::Choice(place, zone(layout.pager, 224.0));
            items.push(Item { id: Choice::Page, area: layout.pager, label: t!("fumen-page"), look });
        }
        items
    }

    fn draw_comment(&self, canvas: &mut Canvas, layout: &Layout, page: &Page) {
        let (theme, quiz) = (canvas.theme, page.quiz());
        let sizes = [Fill, Fixed(Type::Small.line()).when(quiz.is_some()), Fixed(30.0).when(quiz.is_some())];
        let [words, names, pieces] = layout.words.padded(PAD).rows(sizes, 0.0);
        canvas.card(layout.words);
        if page.words.is_empty() {
            canvas.prose(words, t!("fumen-no-comment"), theme.dim);
        } else {
            canvas.prose(words, Text::own(&page.words), theme.text);
        }
        let Some((hold, queue)) = quiz else { return };
        let parts = |line: Rect| line.columns([Share(1.6), Share(QUEUE as f32)], GAP);
        let lists = [(t!("fumen-hold"), hold.as_slice()), (t!("fumen-next"), &queue)];
        let (width, places) = (parts(pieces)[1].w / QUEUE as f32, parts(names).into_iter().zip(parts(pieces)));
        for ((name, shapes), (above, below)) in lists.into_iter().zip(places) {
            canvas.text(above, name, Type::Small.left(theme.dim));
            for (index, &shape) in shapes.iter().take(QUEUE).enumerate() {
                let slot = Rect { x: below.x + index as f32 * width, w: width, ..below };
                canvas.shape(slot.center(), (width / 4.8).min(12.0), shape, 1.0);
            }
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
        let page = match (input.menu_key(), self.menu.input(&self.items(&self.layout(cx.stage)), input, cx)) {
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
                return Series::new(exercises, 0, t!("exercise-next"))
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
        let (page, layout) = (&self.pages[self.at], self.layout(canvas.stage));
        draw_header(canvas, t!("fumen-title"));
        canvas.card(layout.board);
        draw_help(canvas, layout.help, t!("fumen-about"), canvas.theme.dim);
        let diagram = Diagram::fitting(canvas, layout.board.padded(PAD), self.rows);
        diagram.draw(canvas, &page.matrix);
        if let Some(piece) = page.piece {
            diagram.draw_piece(canvas, piece);
        }
        self.draw_comment(canvas, &layout, page);
        self.menu.draw(canvas, &self.items(&layout));
        let mut hints = Hint::menu(t!("hint-select"), t!("back"));
        if self.pages.len() > 1 {
            hints.insert(0, Hint::sideways(t!("fumen-turn-page")));
        }
        draw_hints(canvas, &hints);
    }
}
