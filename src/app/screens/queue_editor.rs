//! Setting the pieces in Practice, by letter or by click.

use crate::app::context::Context;
use crate::app::draw::Size::{Between, Fill, Fixed};
use crate::app::draw::{Canvas, GAP, Rect, Stage, TIGHT, Type};
use crate::app::input::{Input, MenuKey};
use crate::app::nav::{Nav, Order, Screen};
use crate::app::widgets::{
    BUTTON, Gesture, Hint, Item, LOW_BUTTON, Menu, body, draw_header, draw_help, draw_hints, help_height, wants_back,
};
use crate::game::{BAG, Shape};
use crate::store::settings::Key;
use crate::t;
use crate::text::Text;

const BAGS: usize = 4;
const MOST_SHAPES: usize = BAGS * BAG;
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
        let (page, palette) = (body(stage).top(720.0), if stage.is_low() { 74.0 } else { 104.0 });
        let sizes = [Fixed(help_height(stage)), Fill, Fixed(palette), Between(LOW_BUTTON, BUTTON)];
        let [help, bags, palette, buttons] = page.rows(sizes, GAP);
        Layout { help, bags, palette, buttons: buttons.centered(400.0, buttons.h) }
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
    let shape =
        |(index, shape)| Item::button(Choice::Add(shape), layout.palette.column(index, BAG, GAP), Text::default());
    let others = [(Choice::Erase, t!("hint-erase")), (Choice::Done, t!("done"))].into_iter().enumerate();
    let others = others.map(|(index, (id, label))| Item::button(id, layout.buttons.column(index, 2, GAP), label));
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
                    cx.services.notices.say(t!("queue-not-a-piece"));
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
            Choice::Add(_) => cx.services.notices.say(t!("queue-full")),
            Choice::Erase => drop(self.shapes.pop()),
            Choice::Done => return Some(Nav::Answer(Order::SetQueue(std::mem::take(&mut self.shapes)))),
        }
        None
    }

    fn draw(&self, _: &Context, canvas: &mut Canvas) {
        let (theme, layout) = (canvas.theme, Layout::of(canvas.stage));
        let cell_for = |area: Rect| (area.w / 5.0).min(area.h / 2.6).min(26.0);
        draw_header(canvas, t!("queue-title"));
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
        let items = items(&layout);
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
        draw_hints(canvas, &[choose, select, erase, Hint::new(&[Key::Escape], t!("cancel"))]);
    }
}
