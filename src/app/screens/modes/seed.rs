//! Asking for the seed by which two friends get the same pieces.

use std::num::ParseIntError;

use crate::app::context::Context;
use crate::app::draw::Canvas;
use crate::app::input::Input;
use crate::app::widgets::{Prompt, TextField, Typing, draw_hints};
use crate::game::Setup;

const DIGITS: usize = Setup::SEED_LIMIT.ilog10() as usize;

pub struct SeedPrompt(Prompt);

impl SeedPrompt {
    pub fn new(seed: Option<u64>) -> SeedPrompt {
        let field = TextField::new(&seed.map(|seed| seed.to_string()).unwrap_or_default(), DIGITS);
        SeedPrompt(Prompt {
            title: "Type a seed".into(),
            field,
            placeholder: "None: new pieces in each game".into(),
            verb: "Done".into(),
        })
    }

    fn seed(&self) -> Result<Option<u64>, ParseIntError> {
        let text = self.0.field.text().trim();
        (!text.is_empty()).then(|| text.parse()).transpose()
    }

    /// Returns itself while it is still open.
    pub fn input(mut self, input: &Input, seed: &mut Option<u64>, cx: &mut Context) -> Option<SeedPrompt> {
        match (self.0.input(input, cx), self.seed()) {
            (Typing::Cancelled, _) => {}
            (Typing::Done, Ok(typed)) => *seed = typed,
            _ => return Some(self),
        }
        None
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        match self.seed() {
            Ok(_) => {
                self.0.draw(canvas, "Both type the same number, and then choose the same mode.", canvas.theme.dim, true)
            }
            Err(_) => self.0.draw(canvas, "A seed has only digits.", canvas.theme.danger, false),
        }
        draw_hints(canvas, &TextField::hints_for_digits());
    }
}
