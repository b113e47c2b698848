//! Setting the pieces in Practice, by letter, by click or as a pattern.

use std::rc::Rc;

use crate::app::context::Context;
use crate::app::draw::Size::{Between, Fill, Fixed};
use crate::app::draw::{Canvas, GAP, PAD, Rect, Stage, TIGHT, Type};
use crate::app::input::{Input, MenuKey};
use crate::app::nav::{Nav, Order, Pattern, Pieces, Screen};
use crate::app::widgets::{
    BUTTON, Gesture, Hint, Item, LOW_BUTTON, Menu, TextField, Typing, body, cycled, draw_header, draw_help, draw_hints,
    draw_labelled_button, help_height, wants_back,
};
use crate::engine::solver::QueueSet;
use crate::game::{BAG, Shape};
use crate::store::settings::Key;
use crate::t;
use crate::text::Text;

const BAGS: usize = 4;
const MOST_SHAPES: usize = BAGS * BAG;
/// What a bag's name takes, at the left of its pieces.
const BAG_NAME: f32 = 64.0;
const LONGEST_PATTERN: usize = 60;
/// What a pad can type in a pattern.
const KEYPAD: &str = "IOTSZJL*[]^!p1234567,;";

struct Layout {
    help: Rect,
    bags: Rect,
    palette: Rect,
    buttons: Rect,
}

impl Layout {
    fn of(stage: Stage) -> Layout {
        let (page, palette) = (body(stage).top(720.0), if stage.is_low() { 74.0 } else { 104.0 });
        let sizes = [Fixed(help_height(stage)), Fill, Fixed(palette), Between(LOW_BUTTON, BUTTON)];
        let [help, bags, palette, buttons] = page.rows(sizes, GAP);
        Layout { help, bags, palette, buttons: buttons.centered(880.0, buttons.h) }
    }
}

#[derive(Clone, Copy)]
enum Choice {
    Add(Shape),
    Hold,
    Pattern,
    Erase,
    Done,
}

pub struct QueueEditor {
    shapes: Vec<Shape>,
    hold: Option<Shape>,
    /// What was held when it opened.
    held: Option<Shape>,
    /// There while a pattern is typed.
    pattern: Option<TextField>,
    /// What that stands for. A long one takes too long to work out in every frame.
    queues: Result<u64, Text>,
    menu: Menu,
    /// That of the latest key by its place, for a layout that has no Latin letters.
    by_place: Option<Shape>,
}

fn items(layout: &Layout, hold: Option<Shape>) -> Vec<Item<Choice>> {
    let shape =
        |(index, shape)| Item::button(Choice::Add(shape), layout.palette.column(index, BAG, GAP), Text::default());
    let held = hold.map_or_else(|| t!("queue-hold-nothing"), |shape| t!("queue-hold-piece", piece = shape));
    let others = [
        (Choice::Hold, held),
        (Choice::Pattern, t!("queue-pattern")),
        (Choice::Erase, t!("hint-erase")),
        (Choice::Done, t!("done")),
    ];
    let other = |(index, (id, label))| Item::button(id, layout.buttons.column(index, 4, GAP), label);
    Shape::ALL.into_iter().enumerate().map(shape).chain(others.into_iter().enumerate().map(other)).collect()
}

impl QueueEditor {
    pub fn new(hold: Option<Shape>) -> QueueEditor {
        QueueEditor {
            shapes: Vec::new(),
            hold,
            held: hold,
            pattern: None,
            queues: Ok(0),
            menu: Menu::at(BAG + 3),
            by_place: None,
        }
    }

    /// It begins with the pieces so far.
    fn begin_pattern(&mut self) {
        self.pattern = Some(TextField::new(&Shape::letters(self.shapes.iter().copied()), LONGEST_PATTERN));
        self.count_queues();
    }

    fn count_queues(&mut self) {
        let text = self.pattern.as_ref().map_or("", |field| field.text());
        self.queues = text.parse::<QueueSet>().map(|set| set.total()).map_err(|error| Text::from(&error));
    }

    fn type_pattern(&mut self, input: &Input, cx: &mut Context) -> Option<Nav> {
        let field = self.pattern.as_mut()?;
        let before = field.text().to_owned();
        let is_beside_button = input.click().is_some_and(|at| !Layout::of(cx.stage).pattern_done().contains(at));
        match if wants_back(input, cx.stage) { Typing::Cancelled } else { field.input(input, cx) } {
            Typing::Done if !is_beside_button => {
                // What is wrong with it is on view already.
                let pattern = Pattern { queues: field.text().parse().ok()?, text: field.text().trim().into() };
                return Some(Nav::Answer(Order::SetQueue {
                    pieces: Pieces::Pattern(Rc::new(pattern)),
                    hold: self.hold,
                }));
            }
            Typing::Cancelled => self.pattern = None,
            _ if field.text() != before => self.count_queues(),
            Typing::Done | Typing::GoesOn => {}
        }
        None
    }
}

impl Layout {
    fn pattern_done(&self) -> Rect {
        self.buttons.centered(240.0, self.buttons.h)
    }
}

fn draw_pattern(canvas: &mut Canvas, layout: &Layout, field: &TextField, queues: &Result<u64, Text>) {
    let (theme, card) = (canvas.theme, layout.bags.union(layout.palette));
    let [line, verdict, examples] = card.padded(PAD).rows([Fixed(BUTTON), Fixed(2.0 * Type::Small.line()), Fill], GAP);
    draw_help(canvas, layout.help, t!("queue-pattern-help"), theme.text);
    canvas.card(card);
    field.draw(canvas, line);
    match queues {
        &Ok(count) => canvas.paragraph(verdict, t!("queue-pattern-count", count = count), Type::Small.left(theme.good)),
        Err(_) if field.text().is_empty() => {}
        Err(error) => canvas.paragraph(verdict, error, Type::Small.left(theme.warning)),
    }
    let meanings = [
        ("*p4", t!("queue-example-any")),
        ("[SZO]!", t!("queue-example-all")),
        ("[^T]p2", t!("queue-example-but")),
        ("T,*p3", t!("queue-example-then")),
    ];
    for (index, (code, meaning)) in meanings.into_iter().enumerate() {
        let [left, right] = examples.top(4.0 * LOW_BUTTON).row(index, 4, 0.0).columns([Fixed(96.0), Fill], GAP);
        canvas.text(left, Text::figure(code), Type::Strong.left(theme.accent));
        canvas.text(right, meaning, Type::Body.left(theme.dim));
    }
    draw_labelled_button(canvas, layout.pattern_done(), t!("done"), Type::Heading, queues.is_ok());
    draw_hints(canvas, &TextField::hints_with(Hint::typing(KEYPAD, t!("hint-type"))));
}

impl Screen for QueueEditor {
    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Nav> {
        if self.pattern.is_none() && matches!(input.typed(), Some('*' | '[')) {
            self.begin_pattern();
        }
        if self.pattern.is_some() {
            return self.type_pattern(input, cx);
        }
        if wants_back(input, cx.stage) {
            return Some(Nav::Answer(Order::SetQueue { pieces: Pieces::Shapes(Vec::new()), hold: self.held }));
        }
        if input.menu_key() == Some(MenuKey::Erase) {
            self.shapes.pop();
            return None;
        }
        if let Input::KeyDown(stroke) = input {
            self.by_place = stroke.chord().to_string().parse().ok().and_then(Shape::from_letter);
        }
        let items = items(&Layout::of(cx.stage), self.hold);
        let choice = match (input.typed(), self.menu.input(&items, input, cx)) {
            _ if input.menu_key() == Some(MenuKey::Tab) => Choice::Hold,
            (Some(' ' | ','), _) => return None,
            (Some(letter), _) => {
                let Some(shape) = Shape::from_letter(letter).or(self.by_place.filter(|_| !letter.is_ascii())) else {
                    cx.services.notices.say(t!("queue-not-a-piece"));
                    return None;
                };
                Choice::Add(shape)
            }
            (_, Some((_, Gesture::Step(by)))) => {
                self.menu.step(by, items.len());
                return None;
            }
            (_, chosen) => chosen?.0,
        };
        match choice {
            Choice::Add(shape) if self.shapes.len() < MOST_SHAPES => self.shapes.push(shape),
            Choice::Add(_) => cx.services.notices.say(t!("queue-full")),
            Choice::Erase => drop(self.shapes.pop()),
            Choice::Hold => {
                let holds: Vec<_> = [None].into_iter().chain(Shape::ALL.map(Some)).collect();
                self.hold = cycled(&holds, self.hold, 1);
            }
            Choice::Pattern => self.begin_pattern(),
            Choice::Done => {
                let pieces = Pieces::Shapes(std::mem::take(&mut self.shapes));
                return Some(Nav::Answer(Order::SetQueue { pieces, hold: self.hold }));
            }
        }
        None
    }

    fn takes_any_key(&self) -> bool {
        self.pattern.is_some()
    }

    fn draw(&self, _: &Context, canvas: &mut Canvas) {
        let (theme, layout) = (canvas.theme, Layout::of(canvas.stage));
        let cell_for = |area: Rect| (area.w / 5.0).min(area.h / 2.6).min(26.0);
        draw_header(canvas, t!("queue-title"));
        if let Some(field) = &self.pattern {
            return draw_pattern(canvas, &layout, field, &self.queues);
        }
        draw_help(canvas, layout.help, t!("queue-help"), theme.text);
        canvas.card(layout.bags);
        for index in 0..MOST_SHAPES {
            let [name, bag] =
                layout.bags.padded(GAP).row(index / BAG, BAGS, GAP).columns([Fixed(BAG_NAME), Fill], TIGHT);
            let slot = bag.column(index % BAG, BAG, GAP);
            canvas.panel(slot, theme.field);
            canvas.border(slot, 1.0, if index == self.shapes.len() { theme.accent } else { theme.grid });
            if let Some(&shape) = self.shapes.get(index) {
                canvas.shape(slot.center(), cell_for(slot), shape, 1.0);
            }
            if index % BAG == 0 {
                canvas.text(name, t!("queue-bag", number = index / BAG + 1), Type::Small.left(theme.dim));
            }
        }
        let items = items(&layout, self.hold);
        self.menu.draw(canvas, &items);
        for (index, item) in items.iter().enumerate() {
            if let Choice::Add(shape) = item.id {
                let ink = if index == self.menu.selected { theme.on_accent } else { theme.text };
                let [picture, letter] = item.area.padded(TIGHT).rows([Fill, Fixed(Type::Label.line())], 0.0);
                canvas.shape(picture.center(), cell_for(picture), shape, 1.0);
                canvas.text(letter, Text::figure(shape.letter()), Type::Label.centered(ink));
            }
        }
        let choose = Hint::sideways(t!("hint-choose"));
        let (erase, select) =
            (Hint::new(&[Key::Backspace], t!("hint-erase")), Hint::new(&[Key::Enter], t!("hint-select")));
        let hold = Hint::new(&[Key::Tab], t!("queue-change-hold"));
        draw_hints(canvas, &[choose, select, erase, hold, Hint::new(&[Key::Escape], t!("cancel"))]);
    }
}
