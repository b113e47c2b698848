//! A number that is typed over a row's value. Each character takes effect at once. One that can't count puts the old
//! number back, with a notice.

use super::Hint;
use crate::app::clock::Clock;
use crate::app::context::Context;
use crate::app::input::{Input, MenuKey};
use crate::t;
use crate::text::Text;

pub const FRAME_MS: f64 = 1000.0 / 60.0;
const LONGEST: usize = 10;
const LONGEST_SHORT_TIME: u32 = 100;
/// What is typed this soon after a refused character belongs to the same wrong number.
const SAME_TYPING: Clock = 1000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum NumberKind {
    Count,
    /// Milliseconds. They may be typed as frames: with an `f`, or with a point, since milliseconds are whole.
    Time,
    /// The same, of a few frames at most.
    ShortTime,
}

impl NumberKind {
    pub fn hints(self) -> Vec<Hint> {
        match self {
            NumberKind::Count => vec![Hint::digits(t!("hint-type-number"))],
            NumberKind::Time | NumberKind::ShortTime => {
                vec![Hint::typing("1234567890.F", t!("hint-type-number")), Hint::new(&[], t!("hint-type-time"))]
            }
        }
    }

    /// What a text stands for, or `None` if it is no number and not the start of one.
    fn read(self, text: &str, most: u32) -> Option<f64> {
        let (figure, suffix) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
        let number: f64 = format!("0{figure}").parse().ok()?;
        // 116.7 is too many frames, and is how other games show seven. So is 16.7 for a short time, and one.
        let most = if self == NumberKind::ShortTime { most.min(LONGEST_SHORT_TIME) } else { most };
        let looks_like_frames = figure.contains('.') && (number * FRAME_MS).round() <= f64::from(most);
        match (self, suffix) {
            (NumberKind::Count, "") => Some(number),
            (NumberKind::Count, _) => None,
            (_, "") => Some(if looks_like_frames { number * FRAME_MS } else { number }),
            _ if figure.is_empty() => None,
            _ if "frames".starts_with(suffix) => Some(number * FRAME_MS),
            _ if "ms".starts_with(suffix) => Some(number),
            _ => None,
        }
    }

    fn advice(self) -> Text {
        match self {
            NumberKind::Count => t!("typing-needs-number"),
            NumberKind::Time | NumberKind::ShortTime => t!("typing-needs-time"),
        }
    }
}

/// What has been typed so far. The first character replaces the old number.
#[derive(Default)]
pub struct NumberField {
    text: Option<String>,
    /// The number to go back to if a character is refused.
    before: u32,
    refuses_until: Clock,
}

impl NumberField {
    /// While it is, its screen takes any key, so that the M of "ms" doesn't mute.
    pub fn is_open(&self) -> bool {
        self.text.is_some()
    }

    pub fn close(&mut self) {
        *self = NumberField::default();
    }

    /// The number as it is now, if the input was a part of typing it.
    pub fn input(&mut self, input: &Input, old: u32, kind: NumberKind, most: u32, cx: &mut Context) -> Option<u32> {
        let text = match input.typed() {
            Some(' ') => return None,
            Some(',') => format!("{}.", self.text.as_deref().unwrap_or_default()),
            Some(letter) => format!("{}{}", self.text.as_deref().unwrap_or_default(), letter.to_lowercase()),
            None if self.is_open() && input.is_space() => {
                return Some(old);
            }
            None if input.menu_key() == Some(MenuKey::Erase) => {
                let mut text = self.text.clone().unwrap_or_else(|| old.to_string());
                text.pop();
                text
            }
            None => return None,
        };
        if !self.is_open() {
            self.before = old;
        }
        let Some(exact) = kind.read(&text, most).filter(|_| text.len() <= LONGEST && cx.now >= self.refuses_until)
        else {
            cx.services.notices.say(kind.advice());
            (self.text, self.refuses_until) = (None, cx.now + SAME_TYPING);
            return Some(self.before);
        };
        if exact.round() > f64::from(most) {
            cx.services.notices.say(if kind == NumberKind::Count {
                t!("typing-most", most = most)
            } else {
                t!("typing-most-millis", most = most)
            });
        } else if kind == NumberKind::Count && exact.fract() != 0.0 {
            cx.services.notices.say(t!("typing-rounded"));
        }
        self.text = Some(text);
        Some((exact.round() as u32).min(most))
    }
}
