//! The clipboard. On X11 miniquad's own doesn't tell other programs that it holds text, and drops key events while it
//! reads, so there it is arboard's.

use macroquad::input::{KeyCode, is_key_down, is_key_pressed};
use macroquad::miniquad::window;

#[derive(Default)]
pub struct Clipboard {
    /// Copied, but not handed over yet.
    waiting: Option<String>,
    /// Opened at the first use, and kept: on X11 a copied text lasts only as long as its owner.
    #[cfg(target_os = "linux")]
    x11: Option<arboard::Clipboard>,
}

impl Clipboard {
    pub fn copy(&mut self, text: String) {
        self.waiting = Some(text);
    }

    /// macroquad's own widgets empty the clipboard in every frame that sees Ctrl with C or X, so a copy waits for a
    /// frame that doesn't. Returns whether one is still waiting.
    pub fn hand_over(&mut self) -> bool {
        let is_emptied = [KeyCode::C, KeyCode::X].into_iter().any(|key| is_key_down(key) || is_key_pressed(key));
        if let Some(text) = self.waiting.take_if(|_| !is_emptied) {
            self.set(&text);
        }
        self.waiting.is_some()
    }

    fn set(&mut self, text: &str) {
        #[cfg(target_os = "linux")]
        if self.x11().is_some_and(|clipboard| clipboard.set_text(text).is_ok()) {
            return;
        }
        window::clipboard_set(text);
    }

    /// Empty if the clipboard holds no text.
    pub fn get(&mut self) -> String {
        #[cfg(target_os = "linux")]
        if let Some(clipboard) = self.x11() {
            return clipboard.get_text().unwrap_or_default();
        }
        window::clipboard_get().unwrap_or_default()
    }

    #[cfg(target_os = "linux")]
    fn x11(&mut self) -> Option<&mut arboard::Clipboard> {
        self.x11 = self.x11.take().or_else(|| arboard::Clipboard::new().ok());
        self.x11.as_mut()
    }
}
