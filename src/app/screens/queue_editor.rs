//! Setting the pieces in Practice, by letter or by click.

use crate::app::context::Context;
use crate::app::draw::{Canvas, Rect, Stage, Type, inset};
use crate::app::input::{Input, MenuKey};
use crate::app::nav::{Nav, Order, Screen};
use crate::app::widgets::{
    Gesture, Hint, Item, Look, Menu, body, column, draw_header, draw_help, draw_hints, first_row, row, wants_back,
};
use crate::game::{BAG, Shape};
use crate::store::settings::Key;

const BAGS: usize = 4;
const MOST_SHAPES: usize = BAGS * BAG;
const GAP: f32 = 8.0;
/// What a bag's name takes, at the left of its pieces.
const BAG_NAME: f32 = 64.0;

struct Layout {
    help: Rect,
    bags: Rect,
    palette: Rect,
    buttons: Rect,
}

impl Layout {
    fn of(stage: Stage) -> Layout {
        let (help, rest) = body(stage).split_top(34.0, GAP);
        let (rest, buttons) = rest.split_bottom(48.0, GAP);
        let (bags, palette) = rest.split_bottom(104.0, GAP);
        Layout { help, bags, palette, buttons: inset(buttons, buttons.w / 2.0 - 200.0, 0.0) }
    }
}

#[derive(Clone, Copy)]
enum Choice {
    Add(Shape),
    Erase,
    Done,
}

pub struct QueueEditor {
    shapes: Vec<Shape>,
    menu: Menu,
    /// That of the latest key by its place, for a layout that has no Latin letters.
    by_place: Option<Shape>,
}

impl Default for QueueEditor {
    fn default() -> QueueEditor {
        QueueEditor { shapes: Vec::new(), menu: Menu::at(BAG + 1), by_place: None }
    }
}

fn items(layout: &Layout) -> Vec<Item<Choice>> {
    let button =
        |id, area, label: &str| Item { id, area, label: label.into(), look: Look::Button(String::new().into()) };
    let shape = |(index, shape)| button(Choice::Add(shape), column(layout.palette, index, BAG, GAP), "");
    let others = [(Choice::Erase, "Erase"), (Choice::Done, "Done")].into_iter().enumerate();
    let others = others.map(|(index, (id, label))| button(id, column(layout.buttons, index, 2, GAP), label));
    Shape::ALL.into_iter().enumerate().map(shape).chain(others).collect()
}

impl Screen for QueueEditor {
    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Nav> {
        if wants_back(input, cx.stage) {
            return Some(Nav::Answer(Order::SetQueue(Vec::new())));
        }
        if input.menu_key() == Some(MenuKey::Erase) {
            self.shapes.pop();
            return None;
        }
        if let Input::KeyDown(stroke) = input {
            self.by_place = stroke.chord().to_string().parse().ok().and_then(Shape::from_letter);
        }
        let items = items(&Layout::of(cx.stage));
        let choice = match (input.typed(), self.menu.input(&items, input, cx)) {
            (Some(' ' | ','), _) => return None,
            (Some(letter), _) => {
                let Some(shape) = Shape::from_letter(letter).or(self.by_place.filter(|_| !letter.is_ascii())) else {
                    cx.services.notices.say("The pieces are I, O, T, S, Z, J and L");
                    return None;
                };
                Choice::Add(shape)
            }
            (_, Some((_, Gesture::Step(by)))) => {
                self.menu.selected = (self.menu.selected as i32 + by).rem_euclid(items.len() as i32) as usize;
                return None;
            }
            (_, chosen) => chosen?.0,
        };
        match choice {
            Choice::Add(shape) if self.shapes.len() < MOST_SHAPES => self.shapes.push(shape),
            Choice::Add(_) => cx.services.notices.say("The queue is full"),
            Choice::Erase => drop(self.shapes.pop()),
            Choice::Done => return Some(Nav::Answer(Order::SetQueue(std::mem::take(&mut self.shapes)))),
        }
        None
    }

    fn draw(&self, _: &Context, canvas: &mut Canvas) {
        let (theme, layout, cell) = (canvas.theme, Layout::of(canvas.stage), canvas.stage.between(22.0, 26.0));
        draw_header(canvas, "Set the queue");
        let help = "Type or click the pieces, starting with the one in play. Fresh bags of all seven follow them.";
        draw_help(canvas, layout.help, help, theme.text);
        canvas.card(layout.bags);
        for index in 0..MOST_SHAPES {
            let (name, bag) =
                row(first_row(inset(layout.bags, 12.0, 12.0), BAGS, GAP), index / BAG, GAP).split_left(BAG_NAME, 0.0);
            let slot = column(bag, index % BAG, BAG, GAP);
            canvas.panel(slot, theme.field);
            canvas.border(slot, 1.0, if index == self.shapes.len() { theme.accent } else { theme.grid });
            if let Some(&shape) = self.shapes.get(index) {
                canvas.shape(slot.center(), cell, shape, 1.0);
            }
            if index % BAG == 0 {
                canvas.text(name, format!("Bag {}", index / BAG + 1), Type::Small.left(theme.dim));
            }
        }
        let items = items(&layout);
        self.menu.draw(canvas, &items);
        for (index, item) in items.iter().enumerate() {
            if let Choice::Add(shape) = item.id {
                let ink = if index == self.menu.selected { theme.on_accent } else { theme.text };
                canvas.shape(Rect { h: 78.0, ..item.area }.center(), cell, shape, 1.0);
                let letter = Rect { y: item.area.y + 74.0, h: 24.0, ..item.area };
                canvas.text(letter, shape.letter().to_string(), Type::Label.centered(ink));
            }
        }
        let choose = Hint::sideways("Choose");
        let (erase, select) = (Hint::new(&[Key::Backspace], "Erase"), Hint::new(&[Key::Enter], "Select"));
        draw_hints(canvas, &[choose, select, erase, Hint::new(&[Key::Escape], "Cancel")]);
    }
}
