//! macroquad's key codes as the app's keys.

use macroquad::miniquad::KeyCode;

use crate::store::settings::Key;
use crate::system::native::RawKey;

/// A key that types goes by its place, where the system tells that. The others keep miniquad's name, which follows a
/// swap such as Caps Lock for Esc.
pub fn key(code: KeyCode, raw: Option<RawKey>) -> Key {
    let named = named(code);
    match raw {
        Some(RawKey::LeftControl) => Key::LeftControl,
        Some(RawKey::RightControl) => Key::RightControl,
        Some(RawKey::Scancode(place)) if named.types() || named == Key::Unknown => Key::at(place).unwrap_or(named),
        _ => named,
    }
}

fn named(code: KeyCode) -> Key {
    macro_rules! by_name {
        ($($name:ident)*) => {
            match code {
                $(KeyCode::$name => Key::$name,)*
                _ => Key::Unknown,
            }
        };
    }
    by_name! {
        Left Right Up Down Space Enter Escape Tab Backspace Insert Delete Home End PageUp PageDown LeftShift
        LeftControl LeftAlt LeftSuper RightShift RightControl RightAlt RightSuper A B C D E F G H I J K L M N O P Q R S
        T U V W X Y Z Key0 Key1 Key2 Key3 Key4 Key5 Key6 Key7 Key8 Key9 F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12 F13 F14
        F15 F16 F17 F18 F19 F20 F21 F22 F23 F24 Kp0 Kp1 Kp2 Kp3 Kp4 Kp5 Kp6 Kp7 Kp8 Kp9 KpDecimal KpDivide KpMultiply
        KpSubtract KpAdd KpEnter KpEqual Apostrophe Comma Minus Period Slash Semicolon Equal LeftBracket Backslash
        RightBracket GraveAccent World1 World2 CapsLock ScrollLock NumLock PrintScreen Pause Menu
    }
}
