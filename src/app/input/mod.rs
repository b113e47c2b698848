//! What the player does, apart from any window.

pub mod pad;

use glam::Vec2;

use self::pad::PadEvent;
use crate::formats::screenshot;
use crate::game::Matrix;
use crate::store::settings::{Chord, Key, PadButton, Shortcut};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Left,
    Right,
}

/// A key as it went down, with what was held beside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stroke {
    pub key: Key,
    /// Ctrl, or Cmd on macOS.
    pub ctrl: bool,
    /// Alt or the system's own key. The desktop may act on such a stroke, as on Alt+F4.
    pub alt: bool,
}

impl Stroke {
    pub const fn plain(key: Key) -> Stroke {
        Stroke { key, ctrl: false, alt: false }
    }

    /// Whether Alt or the system's key is down, and is not this key itself.
    pub(super) fn is_with_alt(self) -> bool {
        self.alt && !matches!(self.key, Key::LeftAlt | Key::RightAlt | Key::LeftSuper | Key::RightSuper)
    }

    pub fn chord(self) -> Chord {
        Chord { key: self.key, ctrl: self.ctrl }
    }

    /// Esc and a pad's Start get out of a game whatever is bound to them, or there might be no way out.
    pub(super) fn escapes(self) -> bool {
        self.key == Key::Escape || self.key.button() == Some(PadButton::Start)
    }
}

/// Something that can be held down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Key(Key),
    Mouse,
}

/// Points are in the stage's units.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    KeyDown(Stroke),
    /// The keyboard's own repeat, which menus use and games don't.
    KeyRepeat(Stroke),
    KeyUp(Key),
    Typed(char),
    MouseMove(Vec2),
    MouseDown(Button, Vec2),
    MouseUp,
    /// The wheel was pressed. Nothing is dragged with it, so it has no release.
    MiddleClick,
    /// Rows of a list, downward.
    Scroll(i32),
    FocusLost,
    FocusGained,
    Pasted(String),
    /// A picture was pasted, and this is the board in it.
    PastedPicture(Result<Box<Matrix>, screenshot::Error>),
    /// One that was chosen from a menu, whatever keys it has.
    Shortcut(Shortcut),
    /// No screen sees it. The app turns it into the press, repeats and release of a key.
    Pad(PadEvent),
}

/// Which key a pad's button stands for in a menu. The first button for a key is the one that hints show.
pub(super) const MENU_BUTTONS: [(PadButton, Key); 16] = [
    (PadButton::Up, Key::Up),
    (PadButton::Down, Key::Down),
    (PadButton::Left, Key::Left),
    (PadButton::Right, Key::Right),
    (PadButton::StickUp, Key::Up),
    (PadButton::StickDown, Key::Down),
    (PadButton::StickLeft, Key::Left),
    (PadButton::StickRight, Key::Right),
    (PadButton::South, Key::Enter),
    (PadButton::South, Key::Space),
    (PadButton::East, Key::Escape),
    (PadButton::West, Key::Backspace),
    (PadButton::West, Key::Delete),
    (PadButton::RightBumper, Key::Tab),
    (PadButton::LeftTrigger, Key::PageUp),
    (PadButton::RightTrigger, Key::PageDown),
];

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
    /// Only a pad has it.
    TabBack,
    PageUp,
    PageDown,
    Home,
    End,
}

impl Input {
    /// Whether the player is waiting to see what it does.
    pub(super) fn is_urgent(&self) -> bool {
        matches!(self, Input::KeyDown(_) | Input::KeyUp(_) | Input::MouseDown(..) | Input::MouseUp | Input::MiddleClick)
    }

    /// Whether Space goes down. It confirms in a menu, but it is also the hard drop and a letter.
    pub(super) fn is_space(&self) -> bool {
        self.pressed() == Some(Source::Key(Key::Space))
    }

    /// What it puts down.
    pub(super) fn pressed(&self) -> Option<Source> {
        match *self {
            Input::KeyDown(stroke) => Some(Source::Key(stroke.key)),
            Input::MouseDown(..) => Some(Source::Mouse),
            _ => None,
        }
    }

    /// Whether it lets go of something.
    pub(super) fn is_release(&self) -> bool {
        matches!(self, Input::KeyUp(_) | Input::MouseUp | Input::FocusLost)
    }

    /// Whether it lets go of this. No releases follow a loss of focus, so that lets go of everything.
    pub(super) fn lifts(&self, source: Source) -> bool {
        match *self {
            Input::KeyUp(key) => source == Source::Key(key),
            Input::MouseUp => source == Source::Mouse,
            Input::FocusLost => true,
            _ => false,
        }
    }

    pub(super) fn menu_key(&self) -> Option<MenuKey> {
        let (&Input::KeyDown(stroke) | &Input::KeyRepeat(stroke)) = self else { return None };
        // Alt+Tab and Alt+Space are the desktop's.
        if stroke.alt && stroke.key != Key::Escape {
            return None;
        }
        let fresh = matches!(self, Input::KeyDown(_));
        let stand_in = MENU_BUTTONS.iter().find(|&&(button, _)| Some(button) == stroke.key.button());
        Some(match stand_in.map_or(stroke.key, |&(_, key)| key) {
            Key::Up => MenuKey::Up,
            Key::Down => MenuKey::Down,
            Key::Left => MenuKey::Left,
            Key::Right => MenuKey::Right,
            Key::Enter | Key::KpEnter | Key::Space if fresh => MenuKey::Confirm,
            Key::Escape if fresh => MenuKey::Back,
            Key::Backspace | Key::Delete => MenuKey::Erase,
            Key::Tab if fresh => MenuKey::Tab,
            Key::Pad(PadButton::LeftBumper) | Key::SecondPad(PadButton::LeftBumper) if fresh => MenuKey::TabBack,
            Key::PageUp => MenuKey::PageUp,
            Key::PageDown => MenuKey::PageDown,
            Key::Home => MenuKey::Home,
            Key::End => MenuKey::End,
            _ => return None,
        })
    }

    /// Whether it is one of the keys that no binding takes from a menu.
    pub(super) fn is_fixed(&self) -> bool {
        use MenuKey::{Back, Confirm, Down, Left, Right, Up};
        matches!(self.menu_key(), Some(Up | Down | Left | Right | Confirm | Back))
    }

    /// Where the left button went down.
    pub(super) fn click(&self) -> Option<Vec2> {
        if let &Input::MouseDown(Button::Left, at) = self { Some(at) } else { None }
    }

    /// Keys such as Enter come with a character too, and on macOS the arrows with one for private use.
    pub(super) fn typed(&self) -> Option<char> {
        let &Input::Typed(letter) = self else { return None };
        (!letter.is_control() && !('\u{E000}'..='\u{F8FF}').contains(&letter)).then_some(letter)
    }
}
