//! Asking what a set of rules is to be called.

use crate::app::context::Context;
use crate::app::draw::{Canvas, Rect, STAGE, Type, inset, rect};
use crate::app::input::Input;
use crate::app::widgets::{TextField, Typing, column, draw_dialog, draw_hints, draw_labelled_button, wants_back};
use crate::store::Choices;

const LONGEST: usize = 24;
const CARD: Rect = rect(STAGE.w / 2.0 - 270.0, 190.0, 540.0, 280.0);
const FIELD: Rect = rect(CARD.x + 30.0, CARD.y + 84.0, CARD.w - 60.0, 52.0);
const BUTTONS: Rect = rect(FIELD.x, CARD.bottom() - 76.0, FIELD.w, 48.0);

pub enum Answer {
    Cancel,
    Name(String),
}

pub struct Naming {
    field: TextField,
    /// The name that it gets if none is typed.
    offered: String,
}

impl Naming {
    /// It offers the name that the rules were changed from, if that is the player's.
    pub fn new(earlier: Option<&str>, choices: &Choices) -> Naming {
        let own = earlier.filter(|name| choices.is_kept(name)).map(String::from);
        let fresh = || (1..).map(|number| format!("My rules {number}")).find(|name| !choices.is_kept(name));
        Naming { field: TextField::new("", LONGEST), offered: own.or_else(fresh).unwrap_or_default() }
    }

    fn name(&self) -> &str {
        let typed = self.field.text().trim();
        if typed.is_empty() { &self.offered } else { typed }
    }

    fn flaw(&self) -> Option<&'static str> {
        Choices::is_built_in(self.name()).then_some("A built-in set has this name.")
    }

    pub fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Answer> {
        let is_clicked = |index| input.click().is_some_and(|at| column(BUTTONS, index, 2, 8.0).contains(at));
        if wants_back(input, cx.stage) || is_clicked(1) {
            return Some(Answer::Cancel);
        }
        let is_done = match input {
            Input::MouseDown(..) => is_clicked(0),
            _ => self.field.input(input, cx) == Typing::Done,
        };
        (is_done && self.flaw().is_none()).then(|| Answer::Name(self.name().into()))
    }

    pub fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let theme = canvas.theme;
        draw_dialog(canvas, CARD);
        canvas.text(Rect { y: CARD.y + 26.0, h: 36.0, ..CARD }, "Name these rules", Type::Value.centered(theme.text));
        self.field.draw(canvas, FIELD);
        if self.field.text().is_empty() {
            canvas.text(inset(FIELD, 20.0, 0.0), &self.offered, Type::Body.left(theme.dim));
        }
        let (remark, color) = match self.flaw() {
            Some(flaw) => (flaw.into(), theme.danger),
            None if cx.profile.choices().is_kept(self.name()) => {
                ("This replaces your set of that name.".into(), theme.warning)
            }
            None => (format!("Up to {LONGEST} letters."), theme.dim),
        };
        canvas.text(Rect { y: FIELD.bottom() + 12.0, h: 28.0, ..FIELD }, &remark, Type::Small.centered(color));
        for (index, label) in ["Save", "Cancel"].into_iter().enumerate() {
            let area = column(BUTTONS, index, 2, 8.0);
            draw_labelled_button(canvas, area, label, Type::Heading, index == 0 && self.flaw().is_none());
        }
        draw_hints(canvas, &TextField::hints());
    }
}
