//! A short line of text that is being typed or pasted. While one is open its screen takes any key.

use super::Hint;
use crate::app::context::Context;
use crate::app::draw::{Canvas, Rect, Type, inset, vec2};
use crate::app::input::{Input, MenuKey, Stroke};
use crate::store::settings::{Key, Shortcut};
use crate::t;
use crate::text::Text;

/// What a pad can type.
const KEYPAD: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ1234567890-";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Typing {
    GoesOn,
    Done,
    Cancelled,
}

pub struct TextField {
    text: String,
    /// In characters.
    longest: usize,
}

impl TextField {
    pub fn new(text: &str, longest: usize) -> TextField {
        TextField { text: text.into(), longest }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    fn add(&mut self, text: &str, cx: &mut Context) {
        for letter in text.chars().filter(|letter| !letter.is_control()) {
            if self.text.chars().count() >= self.longest {
                return cx.services.notices.say(t!("typing-too-long", most = self.longest));
            }
            self.text.push(letter);
        }
    }

    pub fn input(&mut self, input: &Input, cx: &mut Context) -> Typing {
        match input {
            Input::Typed(_) => self.add(&input.typed().map(String::from).unwrap_or_default(), cx),
            Input::Pasted(text) => self.add(text.trim(), cx),
            Input::KeyDown(Stroke { key: Key::Space, .. }) => {}
            Input::KeyDown(Stroke { ctrl: true, .. }) if cx.shortcut(input, &[Shortcut::Paste]).is_some() => {
                cx.services.paste();
            }
            Input::MouseDown(..) => return Typing::Done,
            _ => match input.menu_key() {
                Some(MenuKey::Erase) => drop(self.text.pop()),
                Some(MenuKey::Confirm) => return Typing::Done,
                Some(MenuKey::Back) => return Typing::Cancelled,
                _ => {}
            },
        }
        Typing::GoesOn
    }

    pub fn hints() -> Vec<Hint> {
        TextField::hints_with(Hint::typing(KEYPAD, t!("hint-type")))
    }

    pub fn hints_for_digits() -> Vec<Hint> {
        TextField::hints_with(Hint::digits(t!("hint-type")))
    }

    pub fn hints_with(keypad: Hint) -> Vec<Hint> {
        let (done, cancel) = (Hint::new(&[Key::Enter], t!("done")), Hint::new(&[Key::Escape], t!("cancel")));
        vec![keypad, Hint::new(&[Key::Backspace], t!("hint-erase")), done, cancel]
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let (theme, inner) = (canvas.theme, inset(area, 12.0, 8.0));
        canvas.panel(area, theme.field);
        canvas.border(area, 1.0, theme.accent);
        let line = inner.centered(inner.w, 0.0);
        canvas.text(line, Text::own(&self.text), Type::Body.left(theme.text));
        let caret = Rect { x: inner.x + Type::Body.width(&self.text).min(inner.w) + 1.0, w: 2.0, ..inner };
        canvas.fill(caret, theme.accent);
        canvas.caret = Some(vec2(caret.x, area.bottom()));
    }
}
