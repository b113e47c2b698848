//! Messages at the foot of the window.

use std::collections::VecDeque;

use crate::app::clock::Clock;
use crate::app::draw::{Canvas, PAD, TIGHT, Type, inset};
use crate::text::Text;

/// A warning stays until a key or click comes after this long; so a still screen needs no timer for it.
const READING_TIME: Clock = 4000;
const REMARK_TIME: Clock = 1500;
/// A long remark stays this long for each of its bytes, of which a Chinese character has three.
const LETTER_TIME: Clock = 90;
const MOST_KEPT: usize = 30;
/// Warnings after the first take no more than this share of the room.
const MOST_COVERED: f32 = 0.2;
/// The least height of a notice, which covers the hints and nothing else.
const STRIP: f32 = 32.0;

#[derive(Default)]
pub struct Notices {
    warnings: VecDeque<Text>,
    /// When those at the front were first on view.
    since: Clock,
    /// How many of them the last picture held.
    shown: std::cell::Cell<usize>,
    /// A passing word such as "Copied", and when it goes.
    remark: Option<(Text, Clock)>,
    /// From then on, a key or click takes it away.
    remark_read: Clock,
    now: Clock,
}

impl Notices {
    pub fn warn(&mut self, warning: impl Into<Text>) {
        let warning = warning.into();
        if self.warnings.len() < MOST_KEPT && !self.warnings.contains(&warning) {
            self.warnings.push_back(warning);
            self.since = self.now;
        }
    }

    /// Takes back the warnings that no longer hold.
    pub fn withdraw(&mut self, is_over: impl Fn(&Text) -> bool) {
        self.warnings.retain(|warning| !is_over(warning));
    }

    pub fn say(&mut self, remark: impl Into<Text>) {
        let remark = remark.into();
        let time = REMARK_TIME.max(remark.len() as Clock * LETTER_TIME);
        self.remark = Some((remark, self.now + time));
        self.remark_read = self.now + REMARK_TIME;
    }

    pub fn withdraw_remark(&mut self, remark: &Text) {
        self.remark.take_if(|(shown, _)| shown == remark);
    }

    pub fn tick(&mut self, now: Clock) {
        self.now = now;
        self.remark.take_if(|&mut (_, until)| now >= until);
    }

    pub fn dismiss_read(&mut self) {
        self.remark.take_if(|_| self.now >= self.remark_read);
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

    /// They lie over the hints, and go up from there. In play only one warning is shown.
    pub fn draw(&self, canvas: &mut Canvas, playing: bool) {
        let (theme, room) = (canvas.theme, inset(canvas.stage.room(), TIGHT, 2.0));
        let (mut free, strip) = (room, if canvas.stage.is_low() { STRIP } else { STRIP + 12.0 });
        let height = |text: &Text, face: Type| (face.height(text, room.w - 2.0 * PAD) + 2.0 * TIGHT).max(strip);
        self.shown.set(0);
        for warning in &self.warnings {
            let area = free.foot(height(warning, Type::Small).min(room.h / 2.0));
            if self.shown.get() > 0 && (playing || room.bottom() - area.y > room.h * MOST_COVERED) {
                break;
            }
            canvas.panel(area, theme.panel);
            canvas.border(area, 2.0, theme.warning);
            let words = inset(area, PAD, TIGHT);
            canvas.paragraph(
                words.centered(words.w, Type::Small.height(warning, words.w)),
                warning,
                Type::Small.centered(theme.text),
            );
            free.h -= area.h + TIGHT;
            self.shown.set(self.shown.get() + 1);
        }
        if let Some((remark, _)) = &self.remark {
            let area = free.foot(height(remark, Type::Label));
            canvas.panel(area, theme.panel);
            canvas.border(area, 2.0, theme.accent);
            canvas.text(inset(area, PAD, 0.0), remark, Type::Label.centered(theme.text));
        }
    }
}
