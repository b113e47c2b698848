//! Learn's home: the one thing to do next, and every way to learn.

mod places;

use crate::app::context::Context;
use crate::app::draw::{Canvas, Rect, Type, inset, rect};
use crate::app::input::Input;
use crate::app::nav::Nav;
use crate::app::screen::Screen;
use crate::app::widgets::{Hint, Item, Look, Menu, draw_header, draw_hints, row, wants_back};

const FIRST_PLACE: Rect = rect(30.0, 330.0, 900.0, 58.0);

#[derive(Default)]
pub struct Learn {
    menu: Menu,
}

fn items(cx: &Context) -> Vec<Item<usize>> {
    let item = |(id, place): (usize, places::Place)| Item {
        id,
        area: row(FIRST_PLACE, id, 8.0),
        label: place.name.into(),
        look: Look::Row,
    };
    places::all(cx).into_iter().enumerate().map(item).collect()
}

impl Screen for Learn {
    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Nav> {
        if wants_back(input) {
            return Some(Nav::Back);
        }
        let index = self.menu.chosen(&items(cx), input, cx)?;
        Some(Nav::Open(places::all(cx).swap_remove(index).route))
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        draw_header(canvas, "Learn");
        let items = items(cx);
        self.menu.draw(canvas, &items);
        for (item, place) in items.iter().zip(places::all(cx)) {
            canvas.text(inset(item.area, 16.0, 0.0), &place.standing, Type::Body.right(canvas.theme.dim));
        }
        draw_hints(canvas, &Hint::menu("Select", "Back"));
    }
}
