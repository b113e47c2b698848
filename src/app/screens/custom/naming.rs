//! Asking what a set of rules is to be called.

use crate::app::context::Context;
use crate::app::draw::Canvas;
use crate::app::input::Input;
use crate::app::widgets::{Prompt, TextField, Typing, draw_hints};
use crate::store::{Choices, RuleSet};
use crate::t;
use crate::text::{self, Text};

const LONGEST: usize = 24;

pub enum Answer {
    Cancel,
    Name(String),
}

/// Its placeholder is the name that they get if none is typed.
pub struct Naming(Prompt);

impl Naming {
    /// It offers the name that the rules were changed from, if that is the player's.
    pub fn new(earlier: Option<&RuleSet>, choices: &Choices) -> Naming {
        let own = match earlier {
            Some(RuleSet::Kept(name)) if choices.is_kept(name) => Some(Text::own(name)),
            _ => None,
        };
        let placeholder = own.unwrap_or_else(|| text::new_rule_set(choices));
        Naming(Prompt {
            title: t!("custom-name-title"),
            field: TextField::new("", LONGEST),
            placeholder,
            verb: t!("custom-name-save"),
        })
    }

    fn name(&self) -> &str {
        let typed = self.0.field.text().trim();
        if typed.is_empty() { &self.0.placeholder } else { typed }
    }

    fn flaw(&self) -> Option<Text> {
        let is_taken = |(set, _): &(RuleSet, _)| text::rule_set(set).to_lowercase() == self.name().to_lowercase();
        RuleSet::built_in().iter().any(is_taken).then(|| t!("custom-name-taken"))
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
            Some(flaw) => (flaw, theme.danger),
            None if cx.profile.choices().is_kept(self.name()) => (t!("custom-name-replaces"), theme.warning),
            None => (t!("custom-name-length", most = LONGEST), theme.dim),
        };
        self.0.draw(canvas, remark, color, self.flaw().is_none());
        draw_hints(canvas, &TextField::hints());
    }
}
