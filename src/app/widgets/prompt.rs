//! A dialog that asks for one line of text.

use super::{BUTTON, TextField, Typing, dialog, draw_dialog, draw_labelled_button, wants_back};
use crate::app::context::Context;
use crate::app::draw::Size::{Fit, Fixed};
use crate::app::draw::{Canvas, Color, GAP, Rect, Stage, Type, inset};
use crate::app::input::Input;
use crate::t;
use crate::text::Text;

pub struct Prompt {
    pub title: Text,
    pub field: TextField,
    /// What stands in the field while it is empty.
    pub placeholder: Text,
    /// The button that takes the text.
    pub verb: Text,
}

impl Prompt {
    /// The card, and the rows of the title, the field, a remark of two lines and the buttons.
    fn layout(&self, stage: Stage) -> (Rect, [Rect; 4]) {
        dialog(
            stage,
            540.0,
            [Fit(&self.title, Type::Value), Fixed(52.0), Fixed(2.0 * Type::Small.line()), Fixed(BUTTON)],
        )
    }

    pub fn input(&mut self, input: &Input, cx: &mut Context) -> Typing {
        let (_, [.., buttons]) = self.layout(cx.stage);
        let is_clicked = |index| input.click().is_some_and(|at| buttons.column(index, 2, GAP).contains(at));
        match input {
            _ if wants_back(input, cx.stage) || is_clicked(1) => Typing::Cancelled,
            _ if is_clicked(0) => Typing::Done,
            Input::MouseDown(..) => Typing::GoesOn,
            _ => self.field.input(input, cx),
        }
    }

    /// The remark goes under the field.
    pub fn draw(&self, canvas: &mut Canvas, remark: impl Into<Text>, color: Color, is_acceptable: bool) {
        let (theme, (card, [title, field, under, buttons])) = (canvas.theme, self.layout(canvas.stage));
        draw_dialog(canvas, card);
        canvas.text(title, &self.title, Type::Value.centered(theme.text));
        self.field.draw(canvas, field);
        if self.field.text().is_empty() {
            canvas.text(inset(field, 20.0, 0.0), &self.placeholder, Type::Body.left(theme.dim));
        }
        canvas.text(under, remark, Type::Small.centered(color));
        for (index, label) in [&self.verb, &t!("cancel")].into_iter().enumerate() {
            let area = buttons.column(index, 2, GAP);
            draw_labelled_button(canvas, area, label, Type::Heading, index == 0 && is_acceptable);
        }
    }
}
