//! Where a host says where the friend is. Nothing listens, and no router is asked, before the answer.

use crate::app::context::Context;
use crate::app::draw::Size::{Between, Fill};
use crate::app::draw::{Canvas, GAP, PAD, Rect, Stage, Type, inset};
use crate::app::input::Input;
use crate::app::nav::{Meeting, Nav, Route, Screen};
use crate::app::widgets::{
    Hint, Item, Look, Menu, SHEET_WIDTH, draw_described, draw_dialog, draw_header, draw_hints, sheet, wants_back,
};
use crate::net::HostScope;
use crate::t;
use crate::text::Text;

#[derive(Default)]
pub struct Host {
    menu: Menu,
}

/// The card, the question, and the answers.
fn layout(stage: Stage) -> [Rect; 3] {
    let (card, inner) = sheet(stage, SHEET_WIDTH);
    let [_, question, answers, _] = inner.rows([Fill, Between(40.0, 60.0), Between(240.0, 340.0), Fill], GAP);
    [card, question, answers.centered(640.0, answers.h)]
}

fn items(stage: Stage) -> [Item<HostScope>; 2] {
    let [.., answers] = layout(stage);
    let item = |index, id| Item { id, area: answers.row(index, 2, PAD), label: Text::default(), look: Look::Row };
    [item(0, HostScope::Local), item(1, HostScope::Internet)]
}

impl Screen for Host {
    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Nav> {
        if wants_back(input, cx.stage) {
            return Some(Nav::Back);
        }
        Some(Nav::Open(Route::Lobby(Meeting::Host(self.menu.chosen(&items(cx.stage), input, cx)?))))
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        let ([card, question, _], items) = (layout(cx.stage), items(cx.stage));
        draw_header(canvas, t!("host-title"));
        draw_dialog(canvas, card);
        canvas.text(question, t!("host-question"), Type::Value.centered(canvas.theme.text));
        self.menu.draw(canvas, &items);
        let answers = [(t!("host-here"), t!("host-here-about")), (t!("host-afar"), t!("host-afar-about"))];
        for (item, (name, about)) in items.iter().zip(answers) {
            draw_described(canvas, inset(item.area, 2.0 * PAD, GAP), name, about);
        }
        draw_hints(canvas, &Hint::menu(t!("hint-select"), t!("back")));
    }
}
