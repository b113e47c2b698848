//! Messages at the foot of the window.

use std::collections::VecDeque;

use crate::app::clock::Clock;
use crate::app::draw::{Canvas, Rect, STAGE, Type, inset, rect};

/// A warning stays until a key or click comes after this long; so a still screen needs no timer for it.
const READING_TIME: Clock = 4000;
const REMARK_TIME: Clock = 1500;
/// A long remark stays this long for each of its letters.
const LETTER_TIME: Clock = 90;
const MOST_KEPT: usize = 30;
const MOST_SHOWN: usize = 4;

#[derive(Default)]
pub struct Notices {
    warnings: VecDeque<String>,
    /// When those at the front were first on view.
    since: Clock,
    /// How many of them the last picture held.
    shown: std::cell::Cell<usize>,
    /// A passing word such as "Copied", and when it goes.
    remark: Option<(String, Clock)>,
    now: Clock,
}

impl Notices {
    pub fn warn(&mut self, warning: String) {
        if self.warnings.len() < MOST_KEPT && !self.warnings.contains(&warning) {
            self.warnings.push_back(warning);
            self.since = self.now;
        }
    }

    /// Takes back the warnings that begin like this, since they no longer hold.
    pub fn withdraw(&mut self, beginning: &str) {
        self.warnings.retain(|warning| !warning.starts_with(beginning));
    }

    pub fn say(&mut self, remark: &str) {
        self.remark = Some((remark.into(), self.now + REMARK_TIME.max(remark.len() as Clock * LETTER_TIME)));
    }

    pub fn tick(&mut self, now: Clock) {
        self.now = now;
        self.remark.take_if(|&mut (_, until)| now >= until);
    }

    pub fn dismiss_read(&mut self) {
        if self.now - self.since >= READING_TIME {
            self.warnings.drain(..self.shown.take().min(self.warnings.len()));
            self.since = self.now;
        }
    }

    pub fn has_warning(&self) -> bool {
        !self.warnings.is_empty()
    }

    pub fn next_change(&self) -> Option<Clock> {
        self.remark.as_ref().map(|&(_, until)| until)
    }

    /// In play there is room for one, below the matrix.
    pub fn draw(&self, canvas: &mut Canvas, playing: bool) {
        let theme = canvas.theme;
        let count = self.warnings.len().min(if playing { 1 } else { MOST_SHOWN });
        self.shown.set(count);
        let mut area = rect(12.0, STAGE.h - 48.0, STAGE.w - 24.0, 46.0);
        for warning in self.warnings.iter().take(count).rev() {
            canvas.panel(area, theme.panel);
            canvas.border(area, 2.0, theme.warning);
            let inner = inset(area, 14.0, 4.0);
            let lines = Type::Small.wrapped(warning, inner.w);
            let lines = if lines.len() > 2 { vec![lines[0].clone(), lines[1..].join(" ")] } else { lines };
            let height = inner.h / lines.len() as f32;
            for (index, line) in lines.iter().enumerate() {
                let row = Rect { y: inner.y + index as f32 * height, h: height, ..inner };
                canvas.text(row, line, Type::Small.centered(theme.text));
            }
            area.y -= 50.0;
        }
        if let Some((remark, _)) = &self.remark {
            // In play the other corner has the best score, or the rival's name.
            let (room, width) = (canvas.stage.room(), Type::Label.width(remark) + 28.0);
            let area = rect(if playing { room.x + 12.0 } else { room.right() - width - 12.0 }, 12.0, width, 34.0);
            canvas.panel(area, theme.accent);
            canvas.text(area, remark, Type::Label.centered(theme.on_accent));
        }
    }
}
