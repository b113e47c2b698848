//! Keeps the window and the display settings alike: full screen, size and vsync.

use std::time::{Duration, Instant};

use macroquad::miniquad::window;

use super::platform::Platform;
use crate::app::draw::{Vec2, vec2};
use crate::store::settings::{Bounded, Display};
use crate::system::native::{Monitor, Native};
use crate::system::{desktop, gl};

/// Going to or from full screen is over within this time, with macOS's animation.
const SWITCH: Duration = Duration::from_millis(1500);
/// A first window leaves this much of the monitor for its title bar and the desktop's panels.
const MARGIN_SHARE: f32 = 0.15;

pub struct Sizing {
    platform: Platform,
    /// The settings that are in force.
    pub display: Display,
    pixels: Vec2,
    switched: Option<Instant>,
}

impl Sizing {
    pub fn new(platform: Platform, display: Display) -> Sizing {
        let display = Display { full_screen: display.full_screen && platform.opens_in_full_screen(), ..display };
        let switched = display.full_screen.then(Instant::now);
        Sizing { platform, display, pixels: window::screen_size().into(), switched }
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
        } else if pixels != self.pixels {
            // The desktop may have switched it, and the monitor's size is then not the one to reopen at.
            if !self.was_switching(Instant::now()) {
                let is_full = native.map_or_else(desktop::is_full_screen, Native::is_full_screen);
                display.full_screen = is_full.unwrap_or(display.full_screen);
            }
            if !display.full_screen {
                remember_size(display, pixels, self.platform, window::dpi_scale());
            }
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

/// For a system that opens a window at a size in pixels, whatever its scale.
pub fn scale_first_window(monitor: Monitor) {
    let [corner, room] = [monitor.corner, monitor.size].map(|[x, y]| vec2(x as f32, y as f32));
    let Some(size) = scaled_size(window::dpi_scale(), room) else { return };
    let place = corner + (room - size) / 2.0;
    window::set_window_size(size.x as u32, size.y as u32);
    // miniquad takes these back to signed numbers, for a monitor that lies left of the primary one.
    window::set_window_position(place.x as i32 as u32, place.y as i32 as u32);
}

/// The default size at this scale, as far as there is room. `None` if that is no larger.
fn scaled_size(scale: f32, room: Vec2) -> Option<Vec2> {
    let default = stored_size(&Display::default());
    let scale = scale.min((room * (1.0 - MARGIN_SHARE) / default).min_element());
    (scale > 1.0).then(|| (default * scale).round())
}

fn stored_size(display: &Display) -> Vec2 {
    vec2(display.width.get().into(), display.height.get().into())
}

/// Stores a size in the units that this platform opens a window in.
fn remember_size(display: &mut Display, pixels: Vec2, platform: Platform, scale: f32) {
    let size = if platform.sizes_in_pixels() { pixels } else { pixels / scale };
    let stored = stored_size(display);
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
    fn the_first_window_grows_with_the_scale_as_far_as_there_is_room() {
        assert_eq!(scaled_size(2.0, vec2(3840.0, 2160.0)), Some(vec2(2560.0, 1440.0)));
        assert_eq!(scaled_size(1.5, vec2(1920.0, 1080.0)), Some(vec2(1632.0, 918.0)));
        assert_eq!([scaled_size(1.0, vec2(3840.0, 2160.0)), scaled_size(1.25, vec2(1366.0, 768.0))], [None; 2]);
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
