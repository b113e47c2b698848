//! The window systems, and how miniquad differs on them.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Platform {
    X11,
    Wayland,
    Windows,
    MacOs,
}

impl Platform {
    /// `None` if there is no display. miniquad's own fallback from X11 to Wayland panics when there is no `DISPLAY`.
    pub fn detect() -> Option<Platform> {
        let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
        if cfg!(windows) {
            Some(Platform::Windows)
        } else if cfg!(target_os = "macos") {
            Some(Platform::MacOs)
        } else if is_set("DISPLAY") {
            Some(Platform::X11)
        } else {
            is_set("WAYLAND_DISPLAY").then_some(Platform::Wayland)
        }
    }

    /// Whether a window's size is asked for in pixels, and not in scaled units.
    pub fn sizes_in_pixels(self) -> bool {
        matches!(self, Platform::X11 | Platform::Windows)
    }

    /// Whether miniquad may open the window in full screen. On Windows it could never be put back in its place.
    pub fn opens_in_full_screen(self) -> bool {
        self != Platform::Windows
    }

    /// Whether the system holds each frame until the monitor is ready.
    pub fn paces_frames(self) -> bool {
        matches!(self, Platform::Wayland | Platform::MacOs)
    }

    /// How much scrolling moves a list by a row. A wheel's notch is 1 on X11, 120 on Windows, and 10 or 15 on Wayland.
    /// macOS gives 10 for a line of its own, and like Wayland gives a trackpad's travel in points.
    pub fn scroll_per_row(self) -> f64 {
        match self {
            Platform::X11 => 1.0 / 3.0,
            Platform::Windows => 40.0,
            Platform::Wayland => 5.0,
            Platform::MacOs => 10.0,
        }
    }
}
