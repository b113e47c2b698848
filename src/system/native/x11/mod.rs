//! miniquad's X11 window, seen through a second connection.

mod drops;
mod keyboard;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::randr::{ConnectionExt as _, ModeInfo};
use x11rb::protocol::xproto::{
    AtomEnum, BUTTON_PRESS_EVENT, ButtonPressEvent, ChangeWindowAttributesAux, ClientMessageEvent, ConnectionExt as _,
    EventMask, NotifyMode, ScreenSaver, Window,
};
use x11rb::rust_connection::RustConnection;

use self::drops::Drops;
use super::{Letters, Monitor, RawKey, Sign};
use crate::system::gl;

/// The wheel's tilt to the left.
const SIDEWAYS: u8 = 6;
/// Fewer resources than this are made between the window and its GLX drawable.
const NEARBY_IDS: u32 = 64;
const STATE: &str = "_NET_WM_STATE";
const FULL_SCREEN: &str = "_NET_WM_STATE_FULLSCREEN";

pub struct Native {
    x: Arc<RustConnection>,
    root: Window,
    window: Window,
    has_new_layout: Arc<AtomicBool>,
}

impl Native {
    /// Finds the window that this thread draws in. There is none under Wayland or EGL. A logout comes as a signal.
    pub fn attach(tell: impl Fn(Sign) + Send + 'static, _on_logout: impl Fn() + 'static) -> Option<Native> {
        let drawable = gl::glx_drawable()?;
        let (x, screen) = RustConnection::connect(None).ok()?;
        let (root, window) = (x.setup().roots[screen].root, window_before(&x, drawable)?);
        let keys = EventMask::KEY_PRESS | EventMask::KEY_RELEASE | EventMask::FOCUS_CHANGE;
        let events = keys | EventMask::EXPOSURE | EventMask::POINTER_MOTION | EventMask::LEAVE_WINDOW;
        x.change_window_attributes(window, &ChangeWindowAttributesAux::new().event_mask(events)).ok()?.check().ok()?;
        keyboard::watch()?;
        let mut drops = Drops::accept(&x, root, window).ok()?;
        let native = Native { x: Arc::new(x), root, window, has_new_layout: Arc::new(true.into()) };
        let (watched, has_new_layout) = (native.x.clone(), native.has_new_layout.clone());
        std::thread::spawn(move || {
            while let Ok(event) = watched.wait_for_event() {
                has_new_layout.fetch_or(matches!(event, Event::MappingNotify(_)), Ordering::Relaxed);
                if let Some(sign) = sign(&event).or_else(|| drops.take(&watched, &event).map(Sign::Dropped)) {
                    tell(sign);
                }
            }
        });
        Some(native)
    }

    /// The one for miniquad's next key event.
    pub fn take_key(&self) -> Option<RawKey> {
        keyboard::take_key()
    }

    /// The first of the keyboard's layouts: at the first call, and whenever it has changed.
    pub fn take_layout(&self) -> Option<Letters> {
        self.has_new_layout.swap(false, Ordering::Relaxed).then(|| keyboard::read_layout(&self.x))?
    }

    /// Starts the screen saver's wait anew, as a key does.
    pub fn keep_screen_on(&self) {
        let _ = self.x.force_screen_saver(ScreenSaver::RESET);
        let _ = self.x.flush();
    }

    /// The primary one, or else the first.
    pub fn monitor(&self) -> Option<Monitor> {
        let monitors = self.x.randr_get_monitors(self.root, true).ok()?.reply().ok()?.monitors;
        let info = monitors.iter().find(|info| info.primary).or(monitors.first())?;
        Some(Monitor { corner: [info.x, info.y].map(i32::from), size: [info.width, info.height].map(i32::from) })
    }

    /// A window manager has keys of its own for full screen.
    pub fn is_full_screen(&self) -> Option<bool> {
        let (state, full) = (self.atom(STATE)?, self.atom(FULL_SCREEN)?);
        let states = self.x.get_property(false, self.window, state, AtomEnum::ATOM, 0, 32).ok()?.reply().ok()?;
        Some(states.value32().into_iter().flatten().any(|state| state == full))
    }

    /// Asks for a frame, by a sideways scroll: macroquad answers that, and the game has no use for it.
    pub fn wake(&self) {
        let scroll = ButtonPressEvent {
            response_type: BUTTON_PRESS_EVENT,
            detail: SIDEWAYS,
            event: self.window,
            ..Default::default()
        };
        self.send(self.window, EventMask::NO_EVENT, scroll);
    }

    /// Sends an event that means nothing. miniquad comes to rest by waiting for one more event than it finds queued,
    /// so what came during a frame is not answered until something follows it.
    pub fn nudge(&self) {
        self.send(self.window, EventMask::NO_EVENT, ClientMessageEvent::new(32, self.window, AtomEnum::NOTICE, [0; 5]));
    }

    /// That of the fastest monitor. On a slower one, vsync holds the frames back.
    pub fn refresh_rate(&self) -> Option<f64> {
        let screen = self.x.randr_get_screen_resources_current(self.root).ok()?.reply().ok()?;
        let rate_of = |&controller| {
            let shown = self.x.randr_get_crtc_info(controller, screen.config_timestamp).ok()?.reply().ok()?.mode;
            screen.modes.iter().find(|mode| mode.id == shown).and_then(mode_rate)
        };
        screen.crtcs.iter().filter_map(rate_of).reduce(f64::max)
    }

    /// Returns whether it could ask. miniquad's own way hides the window for a moment, which takes its focus.
    pub fn set_full_screen(&self, on: bool) -> bool {
        let (Some(state), Some(full)) = (self.atom(STATE), self.atom(FULL_SCREEN)) else { return false };
        let request = ClientMessageEvent::new(32, self.window, state, [on.into(), full, 0, 1, 0]);
        self.send(self.root, EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY, request);
        true
    }

    fn atom(&self, name: &str) -> Option<u32> {
        Some(self.x.intern_atom(false, name.as_bytes()).ok()?.reply().ok()?.atom)
    }

    /// It fails only once the server has gone, and the window with it.
    fn send(&self, to: Window, mask: EventMask, event: impl Into<[u8; 32]>) {
        let _ = self.x.send_event(false, to, mask, event);
        let _ = self.x.flush();
    }
}

/// A virtual screen's mode has no timings.
fn mode_rate(mode: &ModeInfo) -> Option<f64> {
    let rate = f64::from(mode.dot_clock) / (f64::from(mode.htotal) * f64::from(mode.vtotal));
    (20.0..2000.0).contains(&rate).then_some(rate)
}

fn sign(event: &Event) -> Option<Sign> {
    match event {
        Event::KeyPress(_) | Event::KeyRelease(_) | Event::FocusOut(_) | Event::MappingNotify(_) => Some(Sign::Urgent),
        Event::Expose(exposed) if exposed.count == 0 => Some(Sign::Urgent),
        Event::MotionNotify(_) => Some(Sign::PointerMoved),
        // macroquad lets go of the pointer in every frame, so no drag is followed outside.
        Event::LeaveNotify(left) if left.mode == NotifyMode::NORMAL => Some(Sign::PointerLost),
        _ => None,
    }
}

/// miniquad doesn't tell its window's id. But a connection numbers its resources in order, and of those just before
/// the drawable only the window has a class.
fn window_before(x: &RustConnection, drawable: u32) -> Option<Window> {
    let first = (drawable & !x.setup().resource_id_mask).max(drawable.saturating_sub(NEARBY_IDS));
    (first..=drawable).rev().find(|&id| {
        let class = x.get_property(false, id, AtomEnum::WM_CLASS, AtomEnum::STRING, 0, 1);
        class.is_ok_and(|class| class.reply().is_ok_and(|class| !class.value.is_empty()))
    })
}

#[cfg(test)]
mod tests {
    use std::io::{BufRead, BufReader};
    use std::process::{Command, Stdio};

    use x11rb::protocol::screensaver::{ConnectionExt as _, State};

    use super::*;

    #[test]
    #[ignore = "needs Xvfb"]
    fn keeping_the_screen_on_ends_a_screen_saver() {
        // It ends by itself with its one client.
        let options = ["-displayfd", "1", "-nolisten", "tcp", "-terminate"];
        let mut server = Command::new("Xvfb").args(options).stdout(Stdio::piped()).spawn().unwrap();
        let number = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let (x, screen) = RustConnection::connect(Some(&format!(":{number}"))).unwrap();
        let root = x.setup().roots[screen].root;
        let native = Native { x: Arc::new(x), root, window: root, has_new_layout: Arc::default() };
        let is_saving =
            || State::from(native.x.screensaver_query_info(root).unwrap().reply().unwrap().state) == State::ON;
        native.x.force_screen_saver(ScreenSaver::ACTIVE).unwrap();
        assert!(is_saving());
        native.keep_screen_on();
        assert!(!is_saving());
        drop(native);
        server.wait().unwrap();
    }
}
