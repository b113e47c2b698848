//! Where the keys that type lie, and what the player's layout has on them.

use super::key_names::{Chord, Key};

/// Each by its scancode, with what a US keyboard has there.
#[rustfmt::skip]
const PLACES: [(u16, Key, char); 48] = { use Key::*; [
    (0x29, GraveAccent, '`'), (0x02, Key1, '1'), (0x03, Key2, '2'), (0x04, Key3, '3'), (0x05, Key4, '4'),
    (0x06, Key5, '5'), (0x07, Key6, '6'), (0x08, Key7, '7'), (0x09, Key8, '8'), (0x0A, Key9, '9'), (0x0B, Key0, '0'),
    (0x0C, Minus, '-'), (0x0D, Equal, '='),
    (0x10, Q, 'q'), (0x11, W, 'w'), (0x12, E, 'e'), (0x13, R, 'r'), (0x14, T, 't'), (0x15, Y, 'y'), (0x16, U, 'u'),
    (0x17, I, 'i'), (0x18, O, 'o'), (0x19, P, 'p'), (0x1A, LeftBracket, '['), (0x1B, RightBracket, ']'),
    (0x1E, A, 'a'), (0x1F, S, 's'), (0x20, D, 'd'), (0x21, F, 'f'), (0x22, G, 'g'), (0x23, H, 'h'), (0x24, J, 'j'),
    (0x25, K, 'k'), (0x26, L, 'l'), (0x27, Semicolon, ';'), (0x28, Apostrophe, '\''), (0x2B, Backslash, '\\'),
    (0x56, World2, '<'), (0x2C, Z, 'z'), (0x2D, X, 'x'), (0x2E, C, 'c'), (0x2F, V, 'v'), (0x30, B, 'b'),
    (0x31, N, 'n'), (0x32, M, 'm'), (0x33, Comma, ','), (0x34, Period, '.'), (0x35, Slash, '/'),
]};

impl Key {
    /// The key that types, if one lies in this place.
    pub fn at(scancode: u16) -> Option<Key> {
        PLACES.iter().find(|place| place.0 == scancode).map(|place| place.1)
    }

    /// Whether it types a letter, a digit or a sign, and so has a name that another layout gives to another key.
    pub fn types(self) -> bool {
        self.us_letter().is_some()
    }

    fn us_letter(self) -> Option<char> {
        // The key right of a short left Shift has one name on X11, and another on Windows.
        let key = if self == Key::World1 { Key::World2 } else { self };
        PLACES.iter().find(|place| place.1 == key).map(|place| place.2)
    }
}

/// The letter on each key that types. By default none is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeyLayout([Option<char>; PLACES.len()]);

impl Default for KeyLayout {
    fn default() -> KeyLayout {
        KeyLayout([None; PLACES.len()])
    }
}

impl KeyLayout {
    /// Takes what each scancode types with no modifier.
    pub fn new(letters: &[Option<char>]) -> KeyLayout {
        let is_visible = |letter: &char| !letter.is_control() && !letter.is_whitespace();
        KeyLayout(PLACES.map(|(scancode, ..)| letters.get(usize::from(scancode)).copied()?.filter(is_visible)))
    }

    fn letter(&self, place: Key) -> Option<char> {
        self.0[PLACES.iter().position(|other| other.1 == place)?]
    }

    /// What is printed on the key in this place. The row of digits has them on every keyboard, even where they take
    /// Shift.
    pub fn cap(&self, place: Key) -> Option<char> {
        let letter = place.us_letter().filter(char::is_ascii_digit).or(self.letter(place))?;
        // The capital of ß is two letters.
        let mut capital = letter.to_uppercase();
        if capital.len() == 1 { capital.next() } else { Some(letter) }
    }

    /// What a press stands for. With Ctrl a key goes by its letter, as in every program, so that Ctrl+Z is the same on
    /// QWERTZ. A letter that a US keyboard lacks leaves it to its place.
    pub fn chord(&self, pressed: Chord) -> Chord {
        let letter = self.cap(pressed.key).filter(|_| pressed.ctrl).map(|cap| cap.to_ascii_lowercase());
        PLACES.iter().find(|place| Some(place.2) == letter).map_or(pressed, |place| Chord { key: place.1, ..pressed })
    }

    /// The name in format 2 of a key from format 1, which on Windows named every key by its place, even with Ctrl, and
    /// on X11 by its letter.
    pub(super) fn renamed(&self, old: Chord) -> Chord {
        match old {
            _ if cfg!(windows) => self.chord(old),
            Chord { key, ctrl: false } => Chord::plain(self.place_of(key)),
            Chord { ctrl: true, .. } => old,
        }
    }

    /// Where this layout has the letter that a key is named for. If it has none, that is the key's own place.
    fn place_of(&self, named: Key) -> Key {
        let Some(letter) = named.us_letter() else { return named };
        let has_it = |&place: &Key| self.letter(place) == Some(letter);
        // A layout may have a sign twice.
        [named].into_iter().chain(PLACES.map(|place| place.1)).find(has_it).unwrap_or(named)
    }
}
