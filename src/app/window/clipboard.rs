//! The clipboard, through arboard. miniquad's own is a stub on macOS, and on X11 drops key events while it reads; it
//! serves only on Wayland, where a program needs its window's connection.

use std::thread::JoinHandle;

use macroquad::input::{KeyCode, is_key_down, is_key_pressed};
use macroquad::miniquad::window;

use super::platform::Platform;
use crate::app::input::Input;
use crate::app::share::Picture;
use crate::formats::screenshot;
use crate::game::Matrix;

#[cfg(target_os = "linux")]
const PNG: &str = "image/png";

pub struct Clipboard {
    platform: Platform,
    /// On Wayland, the text that was there when Ctrl went down.
    kept: Option<String>,
    /// Copied, but not handed over yet.
    waiting: Option<String>,
    pasted: Option<String>,
    reading: Option<JoinHandle<Input>>,
    /// Opened at the first use, and kept: on X11 a copied text lasts only as long as its owner.
    system: Option<arboard::Clipboard>,
    /// The owner of a copied picture.
    #[cfg(target_os = "linux")]
    pictures: Option<x11_clipboard::Clipboard>,
}

impl Clipboard {
    pub fn new(platform: Platform) -> Clipboard {
        Clipboard {
            platform,
            kept: None,
            waiting: None,
            pasted: None,
            reading: None,
            system: None,
            #[cfg(target_os = "linux")]
            pictures: None,
        }
    }

    pub fn copy(&mut self, text: String) {
        self.waiting = Some(text);
    }

    /// Returns whether the clipboard took it. Wayland's can't, since miniquad offers it only text.
    pub fn copy_picture(&mut self, picture: Picture) -> bool {
        self.waiting = None;
        self.platform != Platform::Wayland && self.set_picture(picture).is_some()
    }

    #[cfg(target_os = "linux")]
    fn set_picture(&mut self, picture: Picture) -> Option<()> {
        self.pictures = self.pictures.take().or_else(|| x11_clipboard::Clipboard::new().ok());
        let owner = self.pictures.as_ref()?;
        owner.store(owner.setter.atoms.clipboard, owner.setter.get_atom(PNG).ok()?, picture.png).ok()
    }

    #[cfg(not(target_os = "linux"))]
    fn set_picture(&mut self, picture: Picture) -> Option<()> {
        let Picture { width, height, rgba, .. } = picture;
        self.system()?.set_image(arboard::ImageData { width, height, bytes: rgba.into() }).ok()
    }

    /// The text comes from [`Clipboard::take_pasted`], and is empty if the clipboard holds neither text nor a picture.
    pub fn paste(&mut self) {
        self.pasted = self.waiting.clone();
        if self.pasted.is_some() || self.reading.is_some() {
            return;
        }
        if self.platform == Platform::Wayland {
            self.pasted = Some(window::clipboard_get().unwrap_or_default());
            return;
        }
        // The owner may be slow to answer, or be this very window, whose loop must then be free to.
        self.reading = Some(std::thread::spawn(read));
    }

    pub fn take_pasted(&mut self) -> Option<Input> {
        let text = self.pasted.take().map(Input::Pasted);
        text.or_else(|| self.reading.take_if(|thread| thread.is_finished())?.join().ok())
    }

    /// macroquad's own widgets empty the clipboard in every frame that sees Ctrl with C or X. `Native` keeps Ctrl from
    /// them. Without it, a copy waits for a frame that doesn't, and on Wayland the text that was there is put back.
    pub fn hand_over(&mut self) {
        let controls = [KeyCode::LeftControl, KeyCode::RightControl];
        let is_seen = |key| is_key_down(key) || is_key_pressed(key);
        if controls.into_iter().any(is_key_down) && [KeyCode::C, KeyCode::X].into_iter().any(is_seen) {
            self.waiting = self.waiting.take().or(self.kept.take());
        } else if let Some(text) = self.waiting.take() {
            self.set(text);
        } else if self.platform == Platform::Wayland && controls.into_iter().any(is_key_pressed) {
            self.kept = window::clipboard_get();
        }
        // Another program may copy before Ctrl is next down.
        self.kept.take_if(|_| !controls.into_iter().any(is_key_down));
    }

    fn set(&mut self, text: String) {
        if self.system().is_none_or(|clipboard| clipboard.set_text(&text).is_err()) {
            window::clipboard_set(&text);
            self.kept = Some(text);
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

fn read() -> Input {
    let text = arboard::Clipboard::new().and_then(|mut clipboard| clipboard.get_text()).unwrap_or_default();
    let board = if text.is_empty() { board_in_picture() } else { None };
    board.map_or(Input::Pasted(text), |board| Input::PastedPicture(board.map(Box::new)))
}

/// arboard's own way would build a second version of `image` and of `png`.
#[cfg(target_os = "linux")]
fn board_in_picture() -> Option<Result<Matrix, screenshot::Error>> {
    const PATIENCE: std::time::Duration = std::time::Duration::from_secs(4);
    let clipboard = x11_clipboard::Clipboard::new().ok()?;
    let (atoms, png) = (&clipboard.getter.atoms, clipboard.getter.get_atom(PNG).ok()?);
    let bytes = clipboard.load(atoms.clipboard, png, atoms.property, PATIENCE).ok()?;
    (!bytes.is_empty()).then(|| screenshot::read_png(&bytes))
}

#[cfg(not(target_os = "linux"))]
fn board_in_picture() -> Option<Result<Matrix, screenshot::Error>> {
    let picture = arboard::Clipboard::new().ok()?.get_image().ok()?;
    Some(screenshot::read(picture.width, &picture.bytes, 4))
}
