//! Asking what a set of rules is to be called.

use crate::app::context::Context;
use crate::app::draw::Canvas;
use crate::app::input::Input;
use crate::app::widgets::{Prompt, TextField, Typing, draw_hints};
use crate::store::Choices;

const LONGEST: usize = 24;

pub enum Answer {
    Cancel,
    Name(String),
}

/// Its placeholder is the name that they get if none is typed.
pub struct Naming(Prompt);

impl Naming {
    /// It offers the name that the rules were changed from, if that is the player's.
    pub fn new(earlier: Option<&str>, choices: &Choices) -> Naming {
        let own = earlier.filter(|name| choices.is_kept(name)).map(String::from);
        let fresh = || (1..).map(|number| format!("My rules {number}")).find(|name| !choices.is_kept(name));
        let placeholder = own.or_else(fresh).unwrap_or_default();
        Naming(Prompt {
            title: "Name these rules".into(),
            field: TextField::new("", LONGEST),
            placeholder: placeholder.into(),
            verb: "Save".into(),
        })
    }

    fn name(&self) -> &str {
        let typed = self.0.field.text().trim();
        if typed.is_empty() { &self.0.placeholder } else { typed }
    }

    fn flaw(&self) -> Option<&'static str> {
        Choices::is_built_in(self.name()).then_some("A built-in set has this name.")
    }

    pub fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Answer> {
        match self.0.input(input, cx) {
            Typing::Cancelled => Some(Answer::Cancel),
            Typing::Done if self.flaw().is_none() => Some(Answer::Name(self.name().into())),
            _ => None,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let theme = canvas.theme;
        let (remark, color) = match self.flaw() {
            Some(flaw) => (flaw.into(), theme.danger),
            None if cx.profile.choices().is_kept(self.name()) => {
                ("This replaces your set of that name.".into(), theme.warning)
            }
            None => (format!("Up to {LONGEST} letters."), theme.dim),
        };
        self.0.draw(canvas, &remark, color, self.flaw().is_none());
        draw_hints(canvas, &TextField::hints());
    }
}
