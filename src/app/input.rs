//! What the player does, apart from any window.

use super::draw::Vec2;
use crate::store::settings::{Chord, KeyCode};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Left,
    Right,
}

/// Points are in the stage's units.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    KeyDown(Chord),
    /// The keyboard's own repeat, which menus use and games don't.
    KeyRepeat(Chord),
    KeyUp(KeyCode),
    Typed(char),
    MouseMove(Vec2),
    MouseDown(Button, Vec2),
    MouseUp,
    /// Notches of the wheel, downward.
    Scroll(i32),
    FocusLost,
    Pasted(String),
}

/// The keys of menus. They can't be rebound, so no setting can leave a screen without a way out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum MenuKey {
    Up,
    Down,
    Left,
    Right,
    Confirm,
    Back,
    Erase,
    Tab,
    PageUp,
    PageDown,
    Home,
    End,
}

impl Input {
    /// Whether the player is waiting to see what it does.
    pub(super) fn is_urgent(&self) -> bool {
        matches!(self, Input::KeyDown(_) | Input::KeyUp(_) | Input::MouseDown(..) | Input::MouseUp)
    }

    pub(super) fn menu_key(&self) -> Option<MenuKey> {
        let (&Input::KeyDown(chord) | &Input::KeyRepeat(chord)) = self else { return None };
        let fresh = matches!(self, Input::KeyDown(_));
        Some(match chord.key {
            KeyCode::Up => MenuKey::Up,
            KeyCode::Down => MenuKey::Down,
            KeyCode::Left => MenuKey::Left,
            KeyCode::Right => MenuKey::Right,
            KeyCode::Enter | KeyCode::KpEnter | KeyCode::Space if fresh => MenuKey::Confirm,
            KeyCode::Escape if fresh => MenuKey::Back,
            KeyCode::Backspace | KeyCode::Delete => MenuKey::Erase,
            KeyCode::Tab if fresh => MenuKey::Tab,
            KeyCode::PageUp => MenuKey::PageUp,
            KeyCode::PageDown => MenuKey::PageDown,
            KeyCode::Home => MenuKey::Home,
            KeyCode::End => MenuKey::End,
            _ => return None,
        })
    }

    /// Where the left button went down.
    pub(super) fn click(&self) -> Option<Vec2> {
        if let &Input::MouseDown(Button::Left, at) = self { Some(at) } else { None }
    }

    pub(super) fn digit(&self) -> Option<u32> {
        if let Input::Typed(typed) = self { typed.to_digit(10) } else { None }
    }
}
