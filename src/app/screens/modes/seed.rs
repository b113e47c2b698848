//! Asking for the seed by which two friends get the same pieces.

use std::num::ParseIntError;

use crate::app::context::Context;
use crate::app::draw::Canvas;
use crate::app::input::Input;
use crate::app::widgets::{Prompt, TextField, Typing, draw_hints};
use crate::game::Setup;
use crate::t;

const DIGITS: usize = Setup::SEED_LIMIT.ilog10() as usize;

pub struct SeedPrompt(Prompt);

impl SeedPrompt {
    pub fn new(seed: Option<u64>) -> SeedPrompt {
        let field = TextField::new(&seed.map(|seed| seed.to_string()).unwrap_or_default(), DIGITS);
        SeedPrompt(Prompt { title: t!("seed-title"), field, placeholder: t!("seed-placeholder"), verb: t!("done") })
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
        canvas.veil();
        match self.seed() {
            Ok(_) => self.0.draw(canvas, t!("seed-about"), canvas.theme.dim, true),
            Err(_) => self.0.draw(canvas, t!("seed-only-digits"), canvas.theme.danger, false),
        }
        draw_hints(canvas, &TextField::hints_for_digits());
    }
}
