//! Keys by the names that `settings.toml` and the screen use.

use std::fmt;

use strum::VariantArray;

use super::pad_buttons::PadButton;

/// A key of the keyboard, or a pad's button. A key that types is named for what a US keyboard has in its place.
/// A settings file may spell one as its variant does, so these names stay.
#[rustfmt::skip]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Key {
    Left, Right, Up, Down, Space, Enter, Escape, Tab, Backspace, Insert, Delete, Home, End, PageUp, PageDown,
    LeftShift, LeftControl, LeftAlt, LeftSuper, RightShift, RightControl, RightAlt, RightSuper, A, B, C, D, E, F, G, H,
    I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z, Key0, Key1, Key2, Key3, Key4, Key5, Key6, Key7, Key8, Key9,
    F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12, F13, F14, F15, F16, F17, F18, F19, F20, F21, F22, F23, F24, Kp0,
    Kp1, Kp2, Kp3, Kp4, Kp5, Kp6, Kp7, Kp8, Kp9, KpDecimal, KpDivide, KpMultiply, KpSubtract, KpAdd, KpEnter, KpEqual,
    Apostrophe, Comma, Minus, Period, Slash, Semicolon, Equal, LeftBracket, Backslash, RightBracket, GraveAccent,
    World1, World2, CapsLock, ScrollLock, NumLock, PrintScreen, Pause, Menu,
    /// Any other.
    Unknown,
    Pad(PadButton),
    /// It does what the same button of the first pad is bound to, but for the second of two players.
    SecondPad(PadButton),
}

impl Key {
    pub fn button(self) -> Option<PadButton> {
        if let Key::Pad(button) | Key::SecondPad(button) = self { Some(button) } else { None }
    }
}

/// `Unknown` is missing on purpose, since it stands for many keys.
#[rustfmt::skip]
const NAMES: &[(Key, &str)] = { use Key::*; &[
    (Left, "Left"), (Right, "Right"), (Up, "Up"), (Down, "Down"), (Space, "Space"), (Enter, "Enter"), (Escape, "Esc"),
    (Tab, "Tab"), (Backspace, "Backspace"), (Insert, "Insert"), (Delete, "Delete"), (Home, "Home"), (End, "End"),
    (PageUp, "Page Up"), (PageDown, "Page Down"), (LeftShift, "Left Shift"), (LeftControl, "Left Ctrl"),
    (LeftAlt, "Left Alt"), (LeftSuper, "Left Super"), (RightShift, "Right Shift"), (RightControl, "Right Ctrl"),
    (RightAlt, "Right Alt"), (RightSuper, "Right Super"), (A, "A"), (B, "B"), (C, "C"), (D, "D"), (E, "E"), (F, "F"),
    (G, "G"), (H, "H"), (I, "I"), (J, "J"), (K, "K"), (L, "L"), (M, "M"), (N, "N"), (O, "O"), (P, "P"), (Q, "Q"),
    (R, "R"), (S, "S"), (T, "T"), (U, "U"), (V, "V"), (W, "W"), (X, "X"), (Y, "Y"), (Z, "Z"), (Key0, "0"),
    (Key1, "1"), (Key2, "2"), (Key3, "3"), (Key4, "4"), (Key5, "5"), (Key6, "6"), (Key7, "7"), (Key8, "8"),
    (Key9, "9"), (F1, "F1"), (F2, "F2"), (F3, "F3"), (F4, "F4"), (F5, "F5"), (F6, "F6"), (F7, "F7"), (F8, "F8"),
    (F9, "F9"), (F10, "F10"), (F11, "F11"), (F12, "F12"), (F13, "F13"), (F14, "F14"), (F15, "F15"), (F16, "F16"),
    (F17, "F17"), (F18, "F18"), (F19, "F19"), (F20, "F20"), (F21, "F21"), (F22, "F22"), (F23, "F23"), (F24, "F24"),
    (Kp0, "Num 0"), (Kp1, "Num 1"), (Kp2, "Num 2"), (Kp3, "Num 3"), (Kp4, "Num 4"), (Kp5, "Num 5"), (Kp6, "Num 6"),
    (Kp7, "Num 7"), (Kp8, "Num 8"), (Kp9, "Num 9"), (KpDecimal, "Num ."), (KpDivide, "Num /"), (KpMultiply, "Num *"),
    (KpSubtract, "Num -"), (KpAdd, "Num +"), (KpEnter, "Num Enter"), (KpEqual, "Num ="), (Apostrophe, "'"),
    (Comma, ","), (Minus, "-"), (Period, "."), (Slash, "/"), (Semicolon, ";"), (Equal, "="), (LeftBracket, "["),
    (Backslash, "\\"), (RightBracket, "]"), (GraveAccent, "`"), (World1, "World 1"), (World2, "World 2"),
    (CapsLock, "Caps Lock"), (ScrollLock, "Scroll Lock"), (NumLock, "Num Lock"), (PrintScreen, "Print Screen"),
    (Pause, "Pause"), (Menu, "Menu"),
]};

/// A key, alone or with Ctrl (Cmd on macOS).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chord {
    pub key: Key,
    pub ctrl: bool,
}

impl Chord {
    pub const fn plain(key: Key) -> Chord {
        Chord { key, ctrl: false }
    }

    pub const fn pad(button: PadButton) -> Chord {
        Chord::plain(Key::Pad(button))
    }

    /// Reads a button's name in any case and spacing, as an Xbox or a PlayStation pad has it, or by its place.
    pub fn parse_button(name: &str) -> Option<Chord> {
        let name = squeezed(name);
        let is_named = |button: &PadButton| {
            name == squeezed(&format!("{button:?}")) || button.names().iter().any(|other| name == squeezed(other))
        };
        PadButton::VARIANTS.iter().copied().find(is_named).map(Chord::pad)
    }

    pub fn is_bindable(self) -> bool {
        NAMES.iter().any(|&(key, _)| key == self.key)
    }

    /// Reads a name in any case and spacing. The usual other spellings work too: `numpad_4`, `ArrowLeft`, `Escape`.
    pub fn parse(name: &str) -> Option<Chord> {
        let name = squeezed(name);
        let after_ctrl = ["ctrl+", "cmd+", "command+"].iter().find_map(|prefix| name.strip_prefix(prefix));
        let bare = match after_ctrl.unwrap_or(&name) {
            "return" => "enter",
            "shift" | "lshift" => "leftshift",
            "rshift" => "rightshift",
            "ctrl" | "lctrl" => "leftctrl",
            "alt" | "lalt" => "leftalt",
            "del" => "delete",
            "spacebar" => "space",
            "←" => "left",
            "→" => "right",
            "↑" => "up",
            "↓" => "down",
            other => other,
        };
        let matches = |&&(key, name): &&(Key, &str)| bare == squeezed(name) || bare == squeezed(&format!("{key:?}"));
        NAMES.iter().find(matches).map(|&(key, _)| Chord { key, ctrl: after_ctrl.is_some() })
    }
}

fn squeezed(name: &str) -> String {
    let mut name = name.to_lowercase().replace([' ', '_'], "");
    // A dash between words is spacing; at the end it is the key.
    if !name.ends_with('-') {
        name = name.replace('-', "");
    }
    name.replace("numpad", "num").replace("keypad", "num").replace("arrow", "").replace("control", "ctrl")
}

impl fmt::Display for Chord {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(button) = self.key.button() {
            return button.fmt(f);
        }
        let name = NAMES.iter().find(|&&(key, _)| key == self.key).map_or("?", |&(_, name)| name);
        let prefix = if cfg!(target_os = "macos") { "Cmd+" } else { "Ctrl+" };
        write!(f, "{}{name}", if self.ctrl { prefix } else { "" })
    }
}
