//! miniquad's Win32 window, with a procedure of ours in front of its own.

#![allow(unsafe_code)]
#![allow(clippy::missing_const_for_thread_local, reason = "they are `const`, which clippy can't see on MinGW")]

mod keyboard;
mod monitor;

use std::cell::{Cell, OnceCell};
use std::ffi::OsString;
use std::os::windows::ffi::OsStringExt;
use std::path::PathBuf;

use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, WPARAM};
use windows_sys::Win32::Graphics::Gdi::WindowFromDC;
use windows_sys::Win32::Graphics::OpenGL::wglGetCurrentDC;
use windows_sys::Win32::Media::timeBeginPeriod;
use windows_sys::Win32::System::Power::{ES_DISPLAY_REQUIRED, SetThreadExecutionState};
use windows_sys::Win32::UI::Accessibility::{SKF_HOTKEYACTIVE, SKF_STICKYKEYSON, STICKYKEYS};
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{GetActiveWindow, ReleaseCapture, SetCapture};
use windows_sys::Win32::UI::Shell::{DefSubclassProc, DragFinish, DragQueryFileW, HDROP, SetWindowSubclass};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    PostMessageW, SPI_GETSTICKYKEYS, SPI_SETSTICKYKEYS, SystemParametersInfoW, WA_INACTIVE, WM_ACTIVATE, WM_APP,
    WM_CAPTURECHANGED, WM_DESTROY, WM_DROPFILES, WM_ENDSESSION, WM_INPUTLANGCHANGE, WM_KEYDOWN, WM_KEYUP,
    WM_LBUTTONDOWN, WM_LBUTTONUP, WM_MOUSEHWHEEL, WM_MOUSEMOVE, WM_PAINT, WM_RBUTTONDOWN, WM_RBUTTONUP, WM_SYSKEYDOWN,
    WM_SYSKEYUP,
};

use super::{Letters, Monitor, RawKey, Sign};

const SET_FULL_SCREEN: u32 = WM_APP;
/// `MK_LBUTTON`: the bit of a mouse message that says that the left button is down.
const LEFT_IS_DOWN: WPARAM = 1;

struct Listener {
    tell: Box<dyn Fn(Sign)>,
    on_logout: Box<dyn Fn()>,
}

thread_local! {
    static LISTENER: OnceCell<Listener> = const { OnceCell::new() };
    /// Whether we have turned off the shortcut to Sticky Keys, and so must turn it on again.
    static TOOK_SHORTCUT: Cell<bool> = const { Cell::new(false) };
    static HAS_NEW_LAYOUT: Cell<bool> = const { Cell::new(true) };
}

pub struct Native {
    /// The handle as a number, which any thread may post to.
    window: usize,
}

impl Native {
    /// Finds the window that this thread draws in. Windows may end the process as soon as `on_logout` returns.
    pub fn attach(tell: impl Fn(Sign) + Send + 'static, on_logout: impl Fn() + 'static) -> Option<Native> {
        let listener = Listener { tell: Box::new(tell), on_logout: Box::new(on_logout) };
        LISTENER.with(|cell| cell.set(listener).ok())?;
        // SAFETY: these take no pointers but a handle, which the system checks, and the window is this thread's.
        unsafe {
            let window = WindowFromDC(wglGetCurrentDC());
            if SetWindowSubclass(window, Some(procedure), 0, 0) == 0 {
                return None;
            }
            // A timed wait otherwise ends on a tick of 15.6 ms.
            timeBeginPeriod(1);
            keep_shift_taps(GetActiveWindow() == window);
            Some(Native { window: window as usize })
        }
    }

    /// Asks for a frame, by a sideways scroll of nothing, which macroquad answers.
    pub fn wake(&self) {
        // SAFETY: the message carries no pointer, and a window that has gone is only an error.
        unsafe { PostMessageW(self.window as HWND, WM_MOUSEHWHEEL, 0, 0) };
    }

    /// Only X11's loop needs this.
    pub fn nudge(&self) {}

    /// That of the monitor which shows most of the window.
    pub fn refresh_rate(&self) -> Option<f64> {
        monitor::refresh_rate(self.window as HWND)
    }

    /// The one that shows most of the window.
    pub fn monitor(&self) -> Option<Monitor> {
        monitor::area(self.window as HWND)
    }

    /// The one for miniquad's next key event.
    pub fn take_key(&self) -> Option<RawKey> {
        keyboard::take_key()
    }

    /// The layout in use: at the first call, and whenever it has changed.
    pub fn take_layout(&self) -> Option<Letters> {
        HAS_NEW_LAYOUT.take().then(keyboard::letters)
    }

    /// Starts the display's wait anew, as a key does.
    pub fn keep_screen_on(&self) {
        // SAFETY: it takes only flags.
        unsafe { SetThreadExecutionState(ES_DISPLAY_REQUIRED) };
    }

    /// Windows has no full screen of its own, so there is nothing to learn from it.
    pub fn is_full_screen(&self) -> Option<bool> {
        None
    }

    /// Returns whether it could ask. It happens after the frame, since miniquad's procedure must not run within one.
    pub fn set_full_screen(&self, on: bool) -> bool {
        // SAFETY: the message carries no pointer.
        unsafe { PostMessageW(self.window as HWND, SET_FULL_SCREEN, on.into(), 0) != 0 }
    }
}

unsafe extern "system" fn procedure(window: HWND, message: u32, w: WPARAM, l: LPARAM, _: usize, _: usize) -> LRESULT {
    let passed = match message {
        WM_KEYDOWN | WM_SYSKEYDOWN => keyboard::pass(true, w, l),
        WM_KEYUP | WM_SYSKEYUP => keyboard::pass(false, w, l),
        // miniquad would read whatever is dropped, and abort if that is a folder.
        WM_DROPFILES => {
            let dropped = Sign::Dropped(take_dropped(w as HDROP));
            LISTENER.with(|listener| listener.get().map(|listener| (listener.tell)(dropped)));
            None
        }
        _ => Some(l),
    };
    let Some(l) = passed else { return 0 };
    // SAFETY: the message is passed on as it came, but for bits of a key's that are no pointer.
    let result = unsafe { DefSubclassProc(window, message, w, l) };
    LISTENER.with(|listener| {
        if let Some(listener) = listener.get() {
            follow(listener, window, message, w);
        }
    });
    result
}

fn take_dropped(list: HDROP) -> Vec<PathBuf> {
    // SAFETY: the handle came with the message, and is freed only after its last use. With no buffer a call only
    // measures, and otherwise it writes no more than the length that it is given.
    unsafe {
        let path = |index| {
            let mut name = vec![0; DragQueryFileW(list, index, std::ptr::null_mut(), 0) as usize + 1];
            let length = DragQueryFileW(list, index, name.as_mut_ptr(), name.len() as u32);
            OsString::from_wide(&name[..length as usize]).into()
        };
        let paths = (0..DragQueryFileW(list, u32::MAX, std::ptr::null_mut(), 0)).map(path).collect();
        DragFinish(list);
        paths
    }
}

fn follow(listener: &Listener, window: HWND, message: u32, w: WPARAM) {
    match message {
        WM_KEYDOWN | WM_KEYUP | WM_SYSKEYDOWN | WM_SYSKEYUP | WM_PAINT => (listener.tell)(Sign::Urgent),
        WM_MOUSEMOVE => (listener.tell)(Sign::PointerMoved),
        WM_CAPTURECHANGED => (listener.tell)(Sign::PointerLost),
        // A release outside the window comes only to one that has captured the mouse.
        WM_LBUTTONDOWN | WM_RBUTTONDOWN => {
            // SAFETY: the window is this thread's.
            unsafe { SetCapture(window) };
        }
        WM_LBUTTONUP | WM_RBUTTONUP if w & LEFT_IS_DOWN == 0 => {
            // SAFETY: it takes nothing.
            unsafe { ReleaseCapture() };
        }
        WM_ACTIVATE => {
            keep_shift_taps(w as u16 != WA_INACTIVE as u16);
            (listener.tell)(Sign::Urgent);
        }
        WM_INPUTLANGCHANGE => {
            HAS_NEW_LAYOUT.set(true);
            (listener.tell)(Sign::Urgent);
        }
        SET_FULL_SCREEN if w != 0 => monitor::fill(window),
        SET_FULL_SCREEN => monitor::restore(window),
        WM_DESTROY => keep_shift_taps(false),
        WM_ENDSESSION if w != 0 => {
            keep_shift_taps(false);
            (listener.on_logout)();
        }
        _ => {}
    }
}

/// Five taps of Shift, which holds a piece, offer Sticky Keys. That shortcut is off while the window is in front,
/// unless the player uses Sticky Keys. The change is not saved, so even after a kill it ends with the login.
fn keep_shift_taps(in_front: bool) {
    let size = size_of::<STICKYKEYS>() as u32;
    let mut keys = STICKYKEYS { cbSize: size, dwFlags: 0 };
    // SAFETY: the struct is the one that the action takes, and states its own size.
    if unsafe { SystemParametersInfoW(SPI_GETSTICKYKEYS, size, (&raw mut keys).cast(), 0) } == 0 {
        return;
    }
    if in_front && keys.dwFlags & (SKF_HOTKEYACTIVE | SKF_STICKYKEYSON) == SKF_HOTKEYACTIVE {
        keys.dwFlags &= !SKF_HOTKEYACTIVE;
    } else if !in_front && TOOK_SHORTCUT.get() {
        keys.dwFlags |= SKF_HOTKEYACTIVE;
    } else {
        return;
    }
    TOOK_SHORTCUT.set(in_front);
    // SAFETY: as above.
    unsafe { SystemParametersInfoW(SPI_SETSTICKYKEYS, size, (&raw mut keys).cast(), 0) };
}
