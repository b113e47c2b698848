//! Where a host says where the friend is. Nothing listens, and no router is asked, before the answer.

use crate::app::context::Context;
use crate::app::draw::{Canvas, Rect, Stage, Type, inset, rect};
use crate::app::input::Input;
use crate::app::nav::{Meeting, Nav, Route, Screen};
use crate::app::widgets::{Hint, Item, Look, Menu, body, draw_dialog, draw_header, draw_hints, row, wants_back};
use crate::net::HostScope;

const QUESTION: Rect = rect(60.0, 136.0, 840.0, 44.0);
const FIRST_ANSWER: Rect = rect(170.0, 220.0, 620.0, 160.0);
const ANSWERS: [(HostScope, &str, &str); 2] = [
    (HostScope::Local, "Here", "You are both on the same Wi-Fi, network or VPN."),
    (
        HostScope::Internet,
        "In another home",
        "Minofall asks your router to open a port, and closes it when you leave. Only someone with your code can join.",
    ),
];

#[derive(Default)]
pub struct Host {
    menu: Menu,
}

fn items() -> Vec<Item<HostScope>> {
    let item =
        |(index, id)| Item { id, area: row(FIRST_ANSWER, index, 16.0), label: String::new().into(), look: Look::Row };
    ANSWERS.into_iter().map(|(scope, ..)| scope).enumerate().map(item).collect()
}

impl Screen for Host {
    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Nav> {
        if wants_back(input, cx.stage) {
            return Some(Nav::Back);
        }
        Some(Nav::Open(Route::Lobby(Meeting::Host(self.menu.chosen(&items(), input, cx)?))))
    }

    fn draw(&self, _: &Context, canvas: &mut Canvas) {
        let theme = canvas.theme;
        draw_header(canvas, "Host a match");
        draw_dialog(canvas, body(Stage::default()));
        canvas.text(QUESTION, "Where is your friend?", Type::Value.centered(theme.text));
        let items = items();
        self.menu.draw(canvas, &items);
        for (item, (_, name, about)) in items.iter().zip(ANSWERS) {
            let (heading, words) = inset(item.area, 28.0, 22.0).split_top(44.0, 2.0);
            canvas.text(heading, name, Type::Value.left(theme.text));
            canvas.prose(words, about, theme.dim);
        }
        draw_hints(canvas, &Hint::menu("Select", "Back"));
    }
}
