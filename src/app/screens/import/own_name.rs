//! The question which name in imported games is the player's.

use crate::app::context::Context;
use crate::app::draw::Size::{Between, Fit};
use crate::app::draw::{Canvas, GAP, Rect, Stage, Type};
use crate::app::input::Input;
use crate::app::nav::{Nav, Screen};
use crate::app::widgets::{
    BUTTON, Hint, Item, LOW_BUTTON, Menu, buttons_in, dialog, draw_dialog, draw_header, draw_hints, wants_back,
};
use crate::t;
use crate::text;

pub struct OwnName {
    names: Vec<String>,
    menu: Menu,
}

impl OwnName {
    pub fn new(names: Vec<String>, cx: &Context) -> OwnName {
        let own = names.iter().position(|name| cx.profile.records.imports().names().has(name));
        OwnName { names, menu: Menu::at(own.unwrap_or(0)) }
    }

    /// The card, and the rows of the question, the reason for it and the answers.
    fn layout(&self, stage: Stage) -> (Rect, [Rect; 3]) {
        let height = |button: f32| (self.names.len() + 1) as f32 * (button + GAP) - GAP;
        let (question, why) = (t!("own-name-question"), t!("own-name-why"));
        dialog(
            stage,
            520.0,
            [Fit(&question, Type::Value), Fit(&why, Type::Small), Between(height(LOW_BUTTON), height(BUTTON))],
        )
    }

    /// Each with the index of its name.
    fn items(&self, stage: Stage) -> Vec<Item<Option<usize>>> {
        let names = self.names.iter().enumerate().map(|(index, name)| (Some(index), text::imported_name(name)));
        buttons_in(self.layout(stage).1[2], names.chain([(None, t!("own-name-none"))]))
    }
}

impl Screen for OwnName {
    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Nav> {
        if !wants_back(input, cx.stage) {
            let own = self.menu.chosen(&self.items(cx.stage), input, cx)?;
            let now = cx.date();
            cx.profile.choose_own_name(&self.names, own.map(|index| self.names[index].as_str()), now);
        }
        Some(Nav::Back)
    }

    fn draw(&self, _: &Context, canvas: &mut Canvas) {
        let (theme, (card, [question, why, _])) = (canvas.theme, self.layout(canvas.stage));
        draw_header(canvas, t!("own-name-title"));
        draw_dialog(canvas, card);
        canvas.text(question, t!("own-name-question"), Type::Value.centered(theme.text));
        canvas.text(why, t!("own-name-why"), Type::Small.centered(theme.dim));
        self.menu.draw(canvas, &self.items(canvas.stage));
        draw_hints(canvas, &Hint::menu(t!("hint-select"), t!("own-name-later")));
    }
}
