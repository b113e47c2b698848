//! The question before a game is deleted.

use crate::app::context::Context;
use crate::app::draw::{Canvas, Rect, Type, rect};
use crate::app::input::Input;
use crate::app::widgets::{Hint, Item, Menu, buttons, draw_dialog, draw_hints, wants_back};
use crate::store::{GameName, Record};
use crate::text;

const CARD: Rect = rect(230.0, 200.0, 500.0, 290.0);

pub enum Answer {
    Keep,
    Delete(GameName),
}

#[derive(Clone, Copy)]
enum Choice {
    Keep,
    Delete,
}

pub struct Confirmation {
    record: Record,
    menu: Menu,
}

fn items() -> Vec<Item<Choice>> {
    buttons(rect(350.0, 360.0, 260.0, 48.0), [(Choice::Keep, "Keep it"), (Choice::Delete, "Delete it")])
}

impl Confirmation {
    pub fn new(record: Record) -> Confirmation {
        Confirmation { record, menu: Menu::default() }
    }

    pub fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Answer> {
        match if wants_back(input, cx.stage) { Choice::Keep } else { self.menu.chosen(&items(), input, cx)? } {
            Choice::Keep => Some(Answer::Keep),
            Choice::Delete => Some(Answer::Delete(self.record.name.clone())),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let (theme, game) = (canvas.theme, &self.record.summary);
        let line = |y: f32| Rect { y: CARD.y + y, h: 32.0, ..CARD };
        draw_dialog(canvas, CARD);
        canvas.text(line(28.0), "Delete this game?", Type::Value.centered(theme.text));
        let about = format!("{} · {} · {}", text::variant(game.variant), text::result(game), text::date(game.date));
        canvas.text(line(76.0), &about, Type::Body.centered(theme.text));
        canvas.text(
            line(108.0),
            "Its replay and its place in the records go for good.",
            Type::Small.centered(theme.dim),
        );
        self.menu.draw(canvas, &items());
        draw_hints(canvas, &Hint::menu("Select", "Keep it"));
    }
}
