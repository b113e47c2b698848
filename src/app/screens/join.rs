//! Where a guest types or pastes the host's code.

use crate::app::context::Context;
use crate::app::draw::{Canvas, Rect, Stage, Type, inset, rect};
use crate::app::input::{Input, MenuKey, Stroke};
use crate::app::nav::{Meeting, Nav, Route, Screen};
use crate::app::widgets::{
    Hint, Item, Menu, TextField, body, buttons, draw_dialog, draw_header, draw_hints, wants_back,
};
use crate::net::{Code, CodeError};
use crate::store::settings::{Key, Shortcut};

const FIELD: Rect = rect(110.0, 200.0, 740.0, 104.0);
/// What a pad can type. Names of hosts need the letters that codes do without.
const KEYPAD: &str = "1234567890ABCDEFGHIJKLMNOPQRSTUVWXYZ@.:-";

#[derive(Clone, Copy)]
enum Choice {
    Join,
    Paste,
}

pub struct Join {
    field: TextField,
    menu: Menu,
    /// Why the text is no code, once the player has taken it for one.
    flaw: Option<String>,
}

impl Default for Join {
    fn default() -> Join {
        Join { field: TextField::new("", Code::LONGEST), menu: Menu::default(), flaw: None }
    }
}

fn items() -> Vec<Item<Choice>> {
    buttons(rect(350.0, 400.0, 260.0, 48.0), [(Choice::Join, "Join"), (Choice::Paste, "Paste")])
}

/// A paste that is refused is not shown, so its letters are not spoken of.
fn flaw_of_paste(error: CodeError) -> String {
    match error {
        CodeError::Typo => "The pasted code has a typo, or a part is missing. Ask your friend to send it again.".into(),
        CodeError::Empty | CodeError::Stray(_) | CodeError::Length(_) => CodeError::NotFound.to_string(),
        CodeError::Endpoint | CodeError::TooLong | CodeError::NotFound => error.to_string(),
    }
}

impl Join {
    fn edit(&mut self, input: &Input, cx: &mut Context) {
        self.field.input(input, cx);
        (self.flaw, self.menu) = (None, Menu::default());
    }

    fn paste(&mut self, text: &str) {
        let code = Code::find(text);
        self.flaw = code.as_ref().err().copied().map(flaw_of_paste);
        self.menu = Menu::default();
        // What is no code stays out, or it would all have to be erased again.
        if let Ok(code) = code {
            self.field = TextField::new(&code.to_string(), Code::LONGEST);
        }
    }

    /// The end of the text, in the largest type that has room for it.
    fn draw_field(&self, canvas: &mut Canvas) {
        let (theme, inner) = (canvas.theme, inset(FIELD, 20.0, 22.0));
        let typed = self.field.text();
        let text = match typed.split_once('@') {
            Some((code, place)) => format!("{}@{place}", code.to_ascii_uppercase()),
            None => typed.to_ascii_uppercase(),
        };
        let face = Type::largest([Type::Display, Type::Value, Type::Body], &text, inner.w);
        let mut ends = text.char_indices().map(|(start, _)| &text[start..]);
        let shown = ends.find(|end| face.width(end) <= inner.w).unwrap_or_default();
        canvas.panel(FIELD, theme.field);
        canvas.border(FIELD, 2.0, if self.flaw.is_some() { theme.warning } else { theme.accent });
        canvas.text(inner, shown, face.centered(theme.text));
        canvas.fill(Rect { x: inner.center().x + face.width(shown) / 2.0 + 3.0, w: 2.0, ..inner }, theme.accent);
    }
}

impl Screen for Join {
    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Nav> {
        if wants_back(input, cx.stage) {
            return Some(Nav::Back);
        }
        match input {
            Input::Pasted(text) => self.paste(text),
            Input::KeyDown(Stroke { key: Key::Space, .. }) => {}
            Input::Shortcut(Shortcut::Paste) => cx.services.paste(),
            Input::Typed(_) | Input::KeyDown(Stroke { ctrl: true, .. }) => self.edit(input, cx),
            _ if input.menu_key() == Some(MenuKey::Erase) => self.edit(input, cx),
            _ => match (self.menu.chosen(&items(), input, cx)?, self.field.text().parse()) {
                (Choice::Paste, _) => cx.services.paste(),
                (Choice::Join, Ok(code)) => return Some(Nav::Open(Route::Lobby(Meeting::Join(code)))),
                (Choice::Join, Err(flaw)) => self.flaw = Some(flaw.to_string()),
            },
        }
        None
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        let theme = canvas.theme;
        draw_header(canvas, "Join a match");
        draw_dialog(canvas, body(Stage::default()));
        let ask = "Your friend chooses Host, and gives you a code. Type it, or paste their message.";
        canvas.text(rect(60.0, 136.0, 840.0, 40.0), ask, Type::Body.centered(theme.text));
        self.draw_field(canvas);
        let (remark, color) = match (&self.flaw, self.field.text().parse::<Code>()) {
            (Some(flaw), _) => (flaw.to_string(), theme.warning),
            (None, Ok(_)) => ("The code is complete.".into(), theme.good),
            (None, Err(_)) => ("Capitals and dashes don't matter.".into(), theme.dim),
        };
        canvas.paragraph(rect(60.0, 322.0, 840.0, 60.0), &remark, Type::Body.centered(color));
        self.menu.draw(canvas, &items());
        let far = "If you are in different homes, your friend chooses Host, then \"In another home\".";
        canvas.text(rect(60.0, 586.0, 840.0, 32.0), far, Type::Small.centered(theme.dim));
        let mut hints = Hint::menu("Select", "Back");
        hints.extend([Hint::typing(KEYPAD, "Type"), Hint::new(&[Key::Backspace], "Erase")]);
        hints.extend(Hint::shortcuts(&cx.profile.settings.keys, &[Shortcut::Paste]).map(|hint| hint.labelled("Paste")));
        draw_hints(canvas, &hints);
    }

    fn takes_any_key(&self) -> bool {
        true
    }
}
