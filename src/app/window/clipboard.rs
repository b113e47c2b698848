//! The clipboard. On X11 miniquad's own offers no text that other programs can take, and drops key events while it
//! reads, so there it is arboard's.

use macroquad::miniquad::window;

#[derive(Default)]
pub struct Clipboard {
    /// Opened at the first use, and kept: on X11 a copied text lasts only as long as its owner.
    #[cfg(target_os = "linux")]
    x11: Option<arboard::Clipboard>,
}

impl Clipboard {
    pub fn set(&mut self, text: &str) {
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
