//! The clipboard, through arboard. miniquad's own is a stub on macOS, and on X11 drops key events while it reads; it
//! serves only on Wayland, where a program needs its window's connection.

use std::thread::JoinHandle;

use macroquad::input::{KeyCode, is_key_down, is_key_pressed};
use macroquad::miniquad::window;

#[derive(Default)]
pub struct Clipboard {
    /// Copied, but not handed over yet.
    waiting: Option<String>,
    pasted: Option<String>,
    reading: Option<JoinHandle<String>>,
    /// Opened at the first use, and kept: on X11 a copied text lasts only as long as its owner.
    system: Option<arboard::Clipboard>,
}

impl Clipboard {
    pub fn copy(&mut self, text: String) {
        self.waiting = Some(text);
    }

    /// The text comes from [`Clipboard::take_pasted`], and is empty if the clipboard holds none.
    pub fn paste(&mut self) {
        self.pasted = self.waiting.clone();
        if self.pasted.is_some() || self.reading.is_some() {
            return;
        }
        if self.system().is_none() {
            self.pasted = Some(window::clipboard_get().unwrap_or_default());
            return;
        }
        // The owner may be slow to answer, or be this very window, whose loop must then be free to.
        let read = || arboard::Clipboard::new().and_then(|mut clipboard| clipboard.get_text()).unwrap_or_default();
        self.reading = Some(std::thread::spawn(read));
    }

    pub fn take_pasted(&mut self) -> Option<String> {
        self.pasted.take().or_else(|| self.reading.take_if(|thread| thread.is_finished())?.join().ok())
    }

    /// macroquad's own widgets empty the clipboard in every frame that sees Ctrl with C or X, so a copy waits for a
    /// frame that doesn't.
    pub fn hand_over(&mut self) {
        if [KeyCode::C, KeyCode::X].into_iter().any(|key| is_key_down(key) || is_key_pressed(key)) {
            return;
        }
        let Some(text) = self.waiting.take() else { return };
        if self.system().is_none_or(|clipboard| clipboard.set_text(&text).is_err()) {
            window::clipboard_set(&text);
        }
    }

    pub fn needs_frames(&self) -> bool {
        self.waiting.is_some() || self.pasted.is_some() || self.reading.is_some()
    }

    fn system(&mut self) -> Option<&mut arboard::Clipboard> {
        self.system = self.system.take().or_else(|| arboard::Clipboard::new().ok());
        self.system.as_mut()
    }
}
