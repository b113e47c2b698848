//! The keyboard and the mouse, worked through the X server, so that a program can't tell them from real ones.

use std::process::Command;
use std::thread::sleep;
use std::time::Duration;

use x11rb::connection::Connection;
use x11rb::protocol::xproto::{self, ConnectionExt as _};
use x11rb::protocol::xtest::ConnectionExt as _;
use x11rb::wrapper::ConnectionExt as _;

use super::{Desktop, Result, SCREEN};

pub type Point = (i16, i16);

/// The keys in use, by their X keysyms.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum Key {
    Space = 0x20,
    Digit7 = 0x37,
    A = 0x61,
    C = 0x63,
    H = 0x68,
    M = 0x6D,
    N = 0x6E,
    P = 0x70,
    Q = 0x71,
    R = 0x72,
    S = 0x73,
    T = 0x74,
    V = 0x76,
    X = 0x78,
    Y = 0x79,
    Z = 0x7A,
    Backspace = 0xFF08,
    Tab = 0xFF09,
    Enter = 0xFF0D,
    Pause = 0xFF13,
    Escape = 0xFF1B,
    Home = 0xFF50,
    Left = 0xFF51,
    Up = 0xFF52,
    Right = 0xFF53,
    Down = 0xFF54,
    PageDown = 0xFF56,
    End = 0xFF57,
    Numpad2 = 0xFFB2,
    Numpad3 = 0xFFB3,
    Numpad4 = 0xFFB4,
    Numpad5 = 0xFFB5,
    Numpad6 = 0xFFB6,
    Numpad8 = 0xFFB8,
    F11 = 0xFFC8,
    Shift = 0xFFE1,
    Control = 0xFFE3,
    Delete = 0xFFFF,
}

/// By X's numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum Button {
    Left = 1,
    Right = 3,
    WheelUp = 4,
    WheelDown = 5,
}

impl Desktop {
    pub fn press(&self, key: Key) -> Result<()> {
        self.fake(xproto::KEY_PRESS_EVENT, self.keycode(key)?, (0, 0))
    }

    pub fn release(&self, key: Key) -> Result<()> {
        self.fake(xproto::KEY_RELEASE_EVENT, self.keycode(key)?, (0, 0))
    }

    /// Presses and releases each key in turn.
    pub fn tap(&self, keys: &[Key]) -> Result<()> {
        keys.iter().try_for_each(|&key| self.press(key).and_then(|()| self.release(key)))
    }

    /// Taps the key in the place that has this keycode, whatever the layout calls it.
    pub fn tap_place(&self, keycode: u8) -> Result<()> {
        self.fake(xproto::KEY_PRESS_EVENT, keycode, (0, 0))?;
        self.fake(xproto::KEY_RELEASE_EVENT, keycode, (0, 0))
    }

    /// Takes an XKB name, such as `fr`.
    pub fn set_layout(&self, layout: &str) -> Result<()> {
        let status = Command::new("setxkbmap").args(["-display", &self.display(), layout]).status()?;
        if status.success() { Ok(()) } else { Err(format!("can't set the layout {layout}").into()) }
    }

    pub fn point_at(&self, place: Point) -> Result<()> {
        self.fake(xproto::MOTION_NOTIFY_EVENT, 0, place)
    }

    /// Moves the pointer to where it hovers over nothing.
    pub fn park_pointer(&self) -> Result<()> {
        self.point_at((20, SCREEN.height as i16 / 2))
    }

    pub fn press_button(&self, button: Button) -> Result<()> {
        self.fake(xproto::BUTTON_PRESS_EVENT, button as u8, (0, 0))
    }

    pub fn release_button(&self, button: Button) -> Result<()> {
        self.fake(xproto::BUTTON_RELEASE_EVENT, button as u8, (0, 0))
    }

    /// Clicks at a hand's pace, since some programs only look at the mouse once a frame.
    pub fn click(&self, place: Point) -> Result<()> {
        let pace = Duration::from_millis(60);
        self.point_at(place)?;
        sleep(pace);
        self.press_button(Button::Left)?;
        sleep(pace);
        self.release_button(Button::Left)?;
        sleep(pace);
        self.park_pointer()
    }

    fn fake(&self, kind: u8, detail: u8, (x, y): Point) -> Result<()> {
        self.x.xtest_fake_input(kind, detail, x11rb::CURRENT_TIME, self.root, x, y, 0)?;
        Ok(self.x.sync()?)
    }

    pub fn keycode(&self, key: Key) -> Result<u8> {
        let (first, last) = (self.x.setup().min_keycode, self.x.setup().max_keycode);
        let map = self.x.get_keyboard_mapping(first, last - first + 1)?.reply()?;
        let index = map.keysyms.chunks(map.keysyms_per_keycode.into()).position(|syms| syms.contains(&(key as u32)));
        Ok(first + index.ok_or_else(|| format!("the keyboard has no {key:?}"))? as u8)
    }
}
