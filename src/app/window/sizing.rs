//! Keeps the window and the display settings alike: full screen, size and vsync.

use std::time::{Duration, Instant};

use macroquad::miniquad::window;

use super::platform::Platform;
use crate::app::draw::{Vec2, vec2};
use crate::store::settings::{Bounded, Display};
use crate::system::gl;
use crate::system::native::Native;

/// Going to or from full screen is over within this time, with macOS's animation.
const SWITCH: Duration = Duration::from_millis(1500);

pub struct Sizing {
    platform: Platform,
    /// The settings that are in force.
    pub display: Display,
    pixels: Vec2,
    switched: Option<Instant>,
}

impl Sizing {
    pub fn new(platform: Platform, display: Display) -> Sizing {
        Sizing { platform, display, pixels: window::screen_size().into(), switched: None }
    }

    /// Whether the window was on its way to or from full screen at that time.
    pub fn was_switching(&self, time: Instant) -> bool {
        self.switched.is_some_and(|switched| time < switched + SWITCH)
    }

    pub fn is_resized(&self) -> bool {
        self.pixels != window::screen_size().into()
    }

    pub fn follow(&mut self, display: &mut Display, native: Option<&Native>) {
        let pixels = Vec2::from(window::screen_size());
        if display.full_screen != self.display.full_screen {
            self.switch(display, native);
        } else if pixels != self.pixels && !display.full_screen {
            remember_size(display, pixels, self.platform, window::dpi_scale());
        }
        if display.vsync != self.display.vsync {
            gl::set_vsync(display.vsync);
        }
        (self.display, self.pixels) = (*display, pixels);
    }

    fn switch(&mut self, display: &Display, native: Option<&Native>) {
        self.switched = Some(Instant::now());
        if native.is_some_and(|native| native.set_full_screen(display.full_screen)) {
            return;
        }
        window::set_fullscreen(display.full_screen);
        // The others restore the size by themselves.
        if !display.full_screen && self.platform.sizes_in_pixels() {
            window::set_window_size(display.width.get().into(), display.height.get().into());
        }
    }
}

/// Stores a size in the units that this platform opens a window in.
fn remember_size(display: &mut Display, pixels: Vec2, platform: Platform, scale: f32) {
    let size = if platform.sizes_in_pixels() { pixels } else { pixels / scale };
    let stored = vec2(display.width.get().into(), display.height.get().into());
    // On Windows miniquad rounds down to whole scaled units, and gives 1 × 1 for a minimised window.
    let is_rounding = platform == Platform::Windows && (size - stored).abs().max_element() < scale + 1.0;
    if !is_rounding && pixels.min_element() > 1.0 {
        (display.width, display.height) = (Bounded::clamped(size.x as i32), Bounded::clamped(size.y as i32));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn remembered(pixels: (f32, f32), platform: Platform, scale: f32) -> (u16, u16) {
        let mut display = Display::default();
        remember_size(&mut display, pixels.into(), platform, scale);
        (display.width.get(), display.height.get())
    }

    #[test]
    fn a_window_reopens_at_the_size_it_had() {
        assert_eq!(remembered((1800.0, 1200.0), Platform::Windows, 1.5), (1800, 1200));
        assert_eq!(remembered((1800.0, 1200.0), Platform::X11, 2.0), (1800, 1200));
        assert_eq!(remembered((1800.0, 1200.0), Platform::Wayland, 2.0), (900, 600));
        assert_eq!(remembered((1800.0, 1200.0), Platform::MacOs, 2.0), (900, 600));
        assert_eq!(remembered((1279.0, 720.0), Platform::Windows, 1.5), (1280, 720));
        assert_eq!(remembered((1.0, 1.0), Platform::Windows, 1.5), (1280, 720));
    }
}
