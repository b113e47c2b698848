//! What the system tells of the window.

use std::path::PathBuf;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Sign {
    /// A key went down or up, the focus changed, or the picture was lost.
    Urgent,
    PointerMoved,
    /// No release will be heard of a button that is down.
    PointerLost,
    /// These files or folders were dropped on it.
    Dropped(Vec<PathBuf>),
}

/// What the system knows of a key event, and miniquad doesn't pass on. There is one for each that miniquad gives.
///
/// macroquad's own widgets empty the clipboard whenever they see Ctrl with C or X. So miniquad is told of a press of
/// Ctrl as of a key with no name, and only this says which it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RawKey {
    LeftControl,
    RightControl,
    /// Its place, by a PC keyboard's number for it.
    Scancode(u16),
}

/// What each key types with no modifier, by its scancode. The keys that type all come below this number.
pub type Letters = [Option<char>; 0x57];

/// A monitor's part of the desktop, in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Monitor {
    pub corner: [i32; 2],
    pub size: [i32; 2],
}
