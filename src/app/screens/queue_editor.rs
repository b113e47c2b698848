//! Setting the shapes in Practice, by letter or by click.

use crate::app::context::Context;
use crate::app::draw::{Canvas, Rect, Type, rect};
use crate::app::input::{Input, MenuKey};
use crate::app::nav::{Nav, Order};
use crate::app::screen::Screen;
use crate::app::widgets::{Gesture, Hint, Item, Look, Menu, column, draw_header, draw_hints, row, wants_back};
use crate::game::Shape;
use crate::store::settings::Key;

const BAG: usize = Shape::ALL.len();
const MOST_SHAPES: usize = 4 * BAG;
const FIRST_BAG: Rect = rect(130.0, 130.0, 700.0, 72.0);

#[derive(Clone, Copy)]
enum Choice {
    Add(Shape),
    Erase,
    Done,
}

pub struct QueueEditor {
    shapes: Vec<Shape>,
    menu: Menu,
}

impl Default for QueueEditor {
    fn default() -> QueueEditor {
        QueueEditor { shapes: Vec::new(), menu: Menu::at(BAG + 1) }
    }
}

fn items() -> Vec<Item<Choice>> {
    let button = |id, area, label: &str| Item { id, area, label: label.into(), look: Look::Button(String::new()) };
    let shape =
        |(index, shape)| button(Choice::Add(shape), column(rect(130.0, 480.0, 700.0, 84.0), index, BAG, 8.0), "");
    let others = [(Choice::Erase, "Erase"), (Choice::Done, "Done")].into_iter().enumerate();
    let others =
        others.map(|(index, (id, label))| button(id, column(rect(280.0, 590.0, 400.0, 48.0), index, 2, 8.0), label));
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
        let items = items();
        let choice = match (input, self.menu.input(&items, input, cx)) {
            (&Input::Typed(letter), _) => Choice::Add(Shape::from_letter(letter)?),
            (_, Some((_, Gesture::Step(by)))) => {
                self.menu.selected = (self.menu.selected as i32 + by).rem_euclid(items.len() as i32) as usize;
                return None;
            }
            (_, chosen) => chosen?.0,
        };
        match choice {
            Choice::Add(shape) if self.shapes.len() < MOST_SHAPES => self.shapes.push(shape),
            Choice::Add(_) => {}
            Choice::Erase => drop(self.shapes.pop()),
            Choice::Done => return Some(Nav::Answer(Order::SetQueue(std::mem::take(&mut self.shapes)))),
        }
        None
    }

    fn draw(&self, _: &Context, canvas: &mut Canvas) {
        let theme = canvas.theme;
        draw_header(canvas, "Set the queue");
        let help = "Type or click the shapes, starting with the one in play. Fresh bags follow them.";
        canvas.text(rect(30.0, 78.0, 900.0, 30.0), help, Type::Small.centered(theme.dim));
        for index in 0..MOST_SHAPES {
            let bag = row(FIRST_BAG, index / BAG, 8.0);
            let slot = column(bag, index % BAG, BAG, 8.0);
            canvas.panel(slot, theme.field);
            canvas.border(slot, 1.0, if index == self.shapes.len() { theme.accent } else { theme.grid });
            if let Some(&shape) = self.shapes.get(index) {
                canvas.shape(slot.center(), 18.0, shape, 1.0);
            }
            if index % BAG == 0 {
                canvas.text(
                    Rect { x: 40.0, w: 76.0, ..bag },
                    &format!("Bag {}", index / BAG + 1),
                    Type::Small.right(theme.dim),
                );
            }
        }
        let items = items();
        self.menu.draw(canvas, &items);
        for (index, item) in items.iter().enumerate() {
            if let Choice::Add(shape) = item.id {
                let ink = if index == self.menu.selected { theme.on_accent } else { theme.text };
                canvas.shape(Rect { h: 60.0, ..item.area }.center(), 18.0, shape, 1.0);
                let letter = Rect { y: item.area.y + 54.0, h: 24.0, ..item.area };
                canvas.text(letter, &shape.letter().to_string(), Type::Label.centered(ink));
            }
        }
        let choose = Hint::sideways("Choose");
        let (erase, select) = (Hint::new(&[Key::Backspace], "Erase"), Hint::new(&[Key::Enter], "Select"));
        draw_hints(canvas, &[choose, select, erase, Hint::new(&[Key::Escape], "Cancel")]);
    }
}
