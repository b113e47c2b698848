//! Restart, which has to be held if it would end a game that is precious.

use crate::app::clock::Clock;
use crate::app::draw::{Canvas, GAP, PAD, Rect, Type, inset};
use crate::app::input::{Input, Source};
use crate::t;

const HOLD_TIME: Clock = 400;

/// What is holding restart down, and since when.
#[derive(Default)]
pub struct RestartHold(Option<(Source, Clock)>);

impl RestartHold {
    pub fn begin(&mut self, source: Source, now: Clock) {
        self.0 = Some((source, now));
    }

    /// Lets go if the input does.
    pub fn follow(&mut self, input: &Input) {
        self.0.take_if(|&mut (source, _)| input.lifts(source));
    }

    pub fn is_held(&self) -> bool {
        self.0.is_some()
    }

    pub fn is_complete(&self, now: Clock) -> bool {
        self.0.is_some_and(|(_, since)| now - since >= HOLD_TIME)
    }

    pub fn draw(&self, canvas: &mut Canvas, now: Clock) {
        let Some((_, since)) = self.0 else { return };
        let label = t!("hold-to-restart");
        let area = canvas.stage.room().padded(2.0).top(44.0).centered(Type::Label.width(&label) + 2.0 * PAD, 44.0);
        canvas.panel(area, canvas.theme.panel);
        let bar = inset(area.foot(5.0), GAP, 1.0);
        canvas.fill(Rect { w: bar.w * (now - since) as f32 / HOLD_TIME as f32, ..bar }, canvas.theme.accent);
        canvas.text(area, label, Type::Label.centered(canvas.theme.text));
    }
}
