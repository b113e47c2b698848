//! The question before a game is deleted.

use super::list::Entry;
use crate::app::context::Context;
use crate::app::draw::Size::{Between, Fit};
use crate::app::draw::{Canvas, GAP, Rect, Stage, Type};
use crate::app::input::Input;
use crate::app::widgets::{
    BUTTON, Hint, Item, LOW_BUTTON, Menu, buttons_in, dialog, draw_dialog, draw_hints, wants_back,
};
use crate::t;
use crate::text::{self, Text};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Answer {
    Keep,
    Delete,
}

pub struct Confirmation {
    pub entry: Entry,
    menu: Menu,
}

impl Confirmation {
    pub fn new(entry: Entry) -> Confirmation {
        Confirmation { entry, menu: Menu::default() }
    }

    /// The question, which game it is, and what goes.
    fn words(&self) -> [Text; 3] {
        let (about, warning) = match &self.entry {
            Entry::Game(record) => {
                let game = &record.summary;
                (
                    Text::list([text::variant(game.variant), text::result(game), text::date(game.date)]),
                    t!("library-delete-game"),
                )
            }
            Entry::Import(import) => {
                let names = text::against(import.players.iter().map(|player| text::imported_name(&player.name)));
                (Text::list([names, text::date(import.date)]), t!("library-delete-import"))
            }
        };
        [t!("library-delete-question"), about, warning]
    }

    fn layout(&self, stage: Stage) -> (Rect, [Rect; 4]) {
        let [question, about, warning] = self.words();
        let buttons = Between(2.0 * LOW_BUTTON + GAP, 2.0 * BUTTON + GAP);
        dialog(
            stage,
            520.0,
            [Fit(&question, Type::Value), Fit(&about, Type::Body), Fit(&warning, Type::Small), buttons],
        )
    }

    fn items(&self, stage: Stage) -> Vec<Item<Answer>> {
        let area = self.layout(stage).1[3];
        buttons_in(
            area.centered(300.0, area.h),
            [(Answer::Keep, t!("library-keep-it")), (Answer::Delete, t!("library-delete-it"))],
        )
    }

    pub fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Answer> {
        if wants_back(input, cx.stage) {
            Some(Answer::Keep)
        } else {
            self.menu.chosen(&self.items(cx.stage), input, cx)
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let (theme, (card, rows)) = (canvas.theme, self.layout(canvas.stage));
        let styles =
            [Type::Value.centered(theme.text), Type::Body.centered(theme.text), Type::Small.centered(theme.dim)];
        draw_dialog(canvas, card);
        for ((area, words), style) in rows.into_iter().zip(self.words()).zip(styles) {
            canvas.text(area, words, style);
        }
        self.menu.draw(canvas, &self.items(canvas.stage));
        draw_hints(canvas, &Hint::menu(t!("hint-select"), t!("library-keep-it")));
    }
}
