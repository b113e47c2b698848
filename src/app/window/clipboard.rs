//! The clipboard. On X11 miniquad's own doesn't tell other programs that it holds text, and drops key events while it
//! reads, so there it is arboard's.

use macroquad::input::{KeyCode, is_key_down, is_key_pressed};
use macroquad::miniquad::window;

use crate::app::task::Task;

#[derive(Default)]
pub struct Clipboard {
    /// Copied, but not handed over yet.
    waiting: Option<String>,
    pasted: Option<String>,
    reading: Task<String>,
    /// Opened at the first use, and kept: on X11 a copied text lasts only as long as its owner.
    #[cfg(target_os = "linux")]
    x11: Option<arboard::Clipboard>,
}

impl Clipboard {
    pub fn copy(&mut self, text: String) {
        self.waiting = Some(text);
    }

    /// The text comes from [`Clipboard::take_pasted`], and is empty if the clipboard holds none.
    pub fn paste(&mut self) {
        self.pasted = self.waiting.clone();
        if self.pasted.is_some() || self.reading.is_pending() {
            return;
        }
        // The owner may be slow to answer, or be this very window, whose loop must then be free to.
        #[cfg(target_os = "linux")]
        if self.x11().is_some() {
            let read = || arboard::Clipboard::new().and_then(|mut clipboard| clipboard.get_text()).unwrap_or_default();
            self.reading = crate::app::task::Tasks::default().spawn(read);
            return;
        }
        self.pasted = Some(window::clipboard_get().unwrap_or_default());
    }

    pub fn take_pasted(&mut self) -> Option<String> {
        self.pasted.take().or_else(|| self.reading.take())
    }

    /// macroquad's own widgets empty the clipboard in every frame that sees Ctrl with C or X, so a copy waits for a
    /// frame that doesn't.
    pub fn hand_over(&mut self) {
        let is_emptied = [KeyCode::C, KeyCode::X].into_iter().any(|key| is_key_down(key) || is_key_pressed(key));
        let Some(text) = self.waiting.take_if(|_| !is_emptied) else { return };
        #[cfg(target_os = "linux")]
        if self.x11().is_some_and(|clipboard| clipboard.set_text(&text).is_ok()) {
            return;
        }
        window::clipboard_set(&text);
    }

    pub fn needs_frames(&self) -> bool {
        self.waiting.is_some() || self.pasted.is_some() || self.reading.is_pending()
    }

    #[cfg(target_os = "linux")]
    fn x11(&mut self) -> Option<&mut arboard::Clipboard> {
        self.x11 = self.x11.take().or_else(|| arboard::Clipboard::new().ok());
        self.x11.as_mut()
    }
}
