//! A dialog that asks for one line of text.

use super::{TextField, Typing, column, draw_dialog, draw_labelled_button, wants_back};
use crate::app::context::Context;
use crate::app::draw::{Canvas, Color, Rect, STAGE, Type, inset, rect};
use crate::app::input::Input;

const CARD: Rect = rect(STAGE.w / 2.0 - 270.0, 190.0, 540.0, 280.0);
const FIELD: Rect = rect(CARD.x + 30.0, CARD.y + 84.0, CARD.w - 60.0, 52.0);
const BUTTONS: Rect = rect(FIELD.x, CARD.bottom() - 76.0, FIELD.w, 48.0);

pub struct Prompt {
    pub title: &'static str,
    pub field: TextField,
    /// What stands in the field while it is empty.
    pub placeholder: String,
    /// The button that takes the text.
    pub verb: &'static str,
}

impl Prompt {
    pub fn input(&mut self, input: &Input, cx: &mut Context) -> Typing {
        let is_clicked = |index| input.click().is_some_and(|at| column(BUTTONS, index, 2, 8.0).contains(at));
        match input {
            _ if wants_back(input, cx.stage) || is_clicked(1) => Typing::Cancelled,
            _ if is_clicked(0) => Typing::Done,
            Input::MouseDown(..) => Typing::GoesOn,
            _ => self.field.input(input, cx),
        }
    }

    /// The remark goes under the field.
    pub fn draw(&self, canvas: &mut Canvas, remark: &str, color: Color, is_acceptable: bool) {
        let theme = canvas.theme;
        draw_dialog(canvas, CARD);
        canvas.text(Rect { y: CARD.y + 26.0, h: 36.0, ..CARD }, self.title, Type::Value.centered(theme.text));
        self.field.draw(canvas, FIELD);
        if self.field.text().is_empty() {
            canvas.text(inset(FIELD, 20.0, 0.0), &self.placeholder, Type::Body.left(theme.dim));
        }
        canvas.text(Rect { y: FIELD.bottom() + 12.0, h: 28.0, ..FIELD }, remark, Type::Small.centered(color));
        for (index, label) in [self.verb, "Cancel"].into_iter().enumerate() {
            let area = column(BUTTONS, index, 2, 8.0);
            draw_labelled_button(canvas, area, label, Type::Heading, index == 0 && is_acceptable);
        }
    }
}
