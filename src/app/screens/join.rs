//! Where a guest types or pastes the host's code.

use crate::app::context::Context;
use crate::app::draw::Size::{Between, Fill, Fit};
use crate::app::draw::{Canvas, GAP, PAD, Rect, Stage, Type, inset};
use crate::app::input::{Input, MenuKey, Stroke};
use crate::app::nav::{Meeting, Nav, Order, Route, Screen};
use crate::app::widgets::{
    BUTTON, Hint, Item, LOW_BUTTON, Menu, SHEET_WIDTH, TextField, buttons_in, draw_dialog, draw_header, draw_hints,
    sheet, wants_back,
};
use crate::net::{Code, CodeError};
use crate::store::settings::{Key, Shortcut};
use crate::t;
use crate::text::Text;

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
    flaw: Option<Text>,
}

impl Default for Join {
    fn default() -> Join {
        Join { field: TextField::new("", Code::LONGEST), menu: Menu::default(), flaw: None }
    }
}

/// The card, and on it the instruction, the field, a remark, the buttons and a note.
fn layout(stage: Stage) -> (Rect, [Rect; 5]) {
    let (card, inner) = sheet(stage, SHEET_WIDTH);
    let (ask, note) = (t!("join-ask"), t!("join-afar"));
    let buttons = Between(2.0 * LOW_BUTTON + GAP, 2.0 * BUTTON + GAP);
    let remark = Between(2.0 * Type::Body.line(), 3.0 * Type::Body.line());
    let sizes = [Fill, Fit(&ask, Type::Body), Between(64.0, 104.0), remark, buttons, Fill, Fit(&note, Type::Small)];
    let [_, ask, field, remark, buttons, _, note] = inner.rows(sizes, if stage.is_low() { GAP } else { PAD });
    (card, [ask, field.centered(740.0, field.h), remark, buttons.centered(260.0, buttons.h), note])
}

fn items(stage: Stage) -> Vec<Item<Choice>> {
    let (_, [.., buttons, _]) = layout(stage);
    buttons_in(buttons, [(Choice::Join, t!("join-go")), (Choice::Paste, t!("shortcut-paste"))])
}

/// A paste that is refused is not shown, so its letters are not spoken of.
fn flaw_of_paste(error: CodeError) -> Text {
    match error {
        CodeError::Typo => t!("join-pasted-typo"),
        CodeError::Empty | CodeError::Stray(_) | CodeError::Length(_) => CodeError::NotFound.into(),
        CodeError::Endpoint | CodeError::TooLong | CodeError::NotFound => error.into(),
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
    fn draw_field(&self, canvas: &mut Canvas, area: Rect) {
        let (theme, inner) = (canvas.theme, inset(area, 20.0, area.h * 0.2));
        let typed = self.field.text();
        let text = match typed.split_once('@') {
            Some((code, place)) => format!("{}@{place}", code.to_ascii_uppercase()),
            None => typed.to_ascii_uppercase(),
        };
        let face =
            [Type::Display, Type::Value].into_iter().find(|face| face.width(&text) <= inner.w).unwrap_or(Type::Body);
        let mut ends = text.char_indices().map(|(start, _)| &text[start..]);
        let shown = ends.find(|end| face.width(end) <= inner.w).unwrap_or_default();
        canvas.panel(area, theme.field);
        canvas.border(area, 2.0, if self.flaw.is_some() { theme.warning } else { theme.accent });
        canvas.text(inner, Text::figure(shown), face.centered(theme.text));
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
            _ => match (self.menu.chosen(&items(cx.stage), input, cx)?, self.field.text().parse()) {
                (Choice::Paste, _) => cx.services.paste(),
                (Choice::Join, Ok(code)) => return Some(Nav::Open(Route::Lobby(Meeting::Join(code)))),
                (Choice::Join, Err(flaw)) => self.flaw = Some(flaw.into()),
            },
        }
        None
    }

    fn obey(&mut self, order: Order, _: &mut Context) -> Option<Nav> {
        matches!(order, Order::Leave).then_some(Nav::Back)
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        let theme = canvas.theme;
        draw_header(canvas, t!("join-title"));
        let (card, [ask, field, under, _, note]) = layout(cx.stage);
        draw_dialog(canvas, card);
        canvas.text(ask, t!("join-ask"), Type::Body.centered(theme.text));
        self.draw_field(canvas, field);
        let (remark, color) = match (&self.flaw, self.field.text().parse::<Code>()) {
            (Some(flaw), _) => (flaw.clone(), theme.warning),
            (None, Ok(_)) => (t!("join-complete"), theme.good),
            (None, Err(_)) => (t!("join-how-to-type"), theme.dim),
        };
        canvas.paragraph(under, remark, Type::Body.centered(color));
        self.menu.draw(canvas, &items(cx.stage));
        canvas.text(note, t!("join-afar"), Type::Small.centered(theme.dim));
        let mut hints = vec![Hint::choose(), Hint::new(&[Key::Enter], t!("hint-select"))];
        hints.extend([Hint::typing(KEYPAD, t!("hint-type")), Hint::new(&[Key::Backspace], t!("hint-erase"))]);
        hints.extend(Hint::shortcuts(&cx.profile.settings.keys, &[Shortcut::Paste]));
        hints.push(Hint::back());
        draw_hints(canvas, &hints);
    }

    fn takes_any_key(&self) -> bool {
        true
    }
}
