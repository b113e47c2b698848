//! A number that is typed over a row's value. Each character takes effect at once, or a notice says why it doesn't.

use super::Hint;
use crate::app::context::Context;
use crate::app::input::{Input, MenuKey, Stroke};
use crate::store::settings::Key;

pub const FRAME_MS: f64 = 1000.0 / 60.0;
const LONGEST: usize = 10;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Unit {
    Count,
    /// They may be typed as frames: with an `f`, or with a point, since milliseconds are whole.
    Milliseconds,
}

impl Unit {
    pub fn hints(self) -> Vec<Hint> {
        match self {
            Unit::Count => vec![Hint::digits("Type a number")],
            Unit::Milliseconds => {
                vec![Hint::typing("1234567890.F", "Type a number"), Hint::new(&[], "Type 100 for ms, or 6f for frames")]
            }
        }
    }

    /// What a text stands for, or `None` if it is no number and not the start of one.
    fn read(self, text: &str, most: u32) -> Option<f64> {
        let (figure, suffix) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
        let number: f64 = format!("0{figure}").parse().ok()?;
        // 116.7 is too many frames, and is how other games show seven.
        let looks_like_frames = figure.contains('.') && (number * FRAME_MS).round() <= f64::from(most);
        match (self, suffix) {
            (Unit::Count, "") => Some(number),
            (Unit::Milliseconds, "") => Some(if looks_like_frames { number * FRAME_MS } else { number }),
            (Unit::Milliseconds, _) if figure.is_empty() => None,
            (Unit::Milliseconds, _) if "frames".starts_with(suffix) => Some(number * FRAME_MS),
            (Unit::Milliseconds, _) if "ms".starts_with(suffix) => Some(number),
            _ => None,
        }
    }

    fn advice(self) -> &'static str {
        match self {
            Unit::Count => "Type a number",
            Unit::Milliseconds => "Type a number, such as 100 or 6.5f",
        }
    }
}

/// What has been typed so far. The first character replaces the old number.
#[derive(Default)]
pub struct NumberField(Option<String>);

impl NumberField {
    /// While it is, its screen takes any key, so that the M of "ms" doesn't mute.
    pub fn is_open(&self) -> bool {
        self.0.is_some()
    }

    pub fn close(&mut self) {
        self.0 = None;
    }

    /// The number as it is now, if the input was a part of typing it.
    pub fn input(&mut self, input: &Input, old: u32, unit: Unit, most: u32, cx: &mut Context) -> Option<u32> {
        let text = match input.typed() {
            Some(' ') => return None,
            Some(',') => format!("{}.", self.0.as_deref().unwrap_or_default()),
            Some(letter) => format!("{}{}", self.0.as_deref().unwrap_or_default(), letter.to_lowercase()),
            None if self.is_open() && matches!(input, Input::KeyDown(Stroke { key: Key::Space, .. })) => {
                return Some(old);
            }
            None if input.menu_key() == Some(MenuKey::Erase) => {
                let mut text = self.0.clone().unwrap_or_else(|| old.to_string());
                text.pop();
                text
            }
            None => return None,
        };
        let Some(exact) = unit.read(&text, most).filter(|_| text.len() <= LONGEST) else {
            cx.services.notices.say(unit.advice());
            return Some(old);
        };
        if exact.round() > f64::from(most) {
            cx.services.notices.say(&format!("The most is {most}{}", if unit == Unit::Count { "" } else { " ms" }));
        } else if unit == Unit::Count && exact.fract() != 0.0 {
            cx.services.notices.say("Rounded to a whole number");
        }
        self.0 = Some(text);
        Some((exact.round() as u32).min(most))
    }
}
