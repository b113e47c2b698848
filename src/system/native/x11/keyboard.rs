//! The places of the keys on X11, where miniquad knows a key only by its letter. Xlib lets a function of ours see each
//! key event as it joins miniquad's queue, so the two stay in the same order.

#![allow(unsafe_code)]

use std::collections::VecDeque;
use std::ffi::{c_int, c_void};
use std::sync::{Mutex, MutexGuard, PoisonError};

use x11rb::connection::Connection;
use x11rb::protocol::xproto::{ConnectionExt as _, KEY_PRESS_EVENT, KEY_RELEASE_EVENT};
use x11rb::rust_connection::RustConnection;
use xkeysym::Keysym;

use crate::system::gl;
use crate::system::native::{Letters, RawKey};

/// X's number for scancode 0, which no key has.
const FIRST_KEYCODE: u8 = 8;

type Handle = *mut c_void;
/// An event as it comes from the server: its type, its keycode, and the rest.
type Wire = [u8; 32];
type Convert = unsafe extern "C" fn(display: Handle, event: Handle, wire: *mut Wire) -> c_int;

struct Keyboard {
    /// Xlib's own, which is the same for presses and releases.
    convert: Option<Convert>,
    /// By keycode, with no modifier, in the first layout.
    keysyms: Vec<Keysym>,
    unread: VecDeque<RawKey>,
}

static KEYBOARD: Mutex<Keyboard> = Mutex::new(Keyboard { convert: None, keysyms: Vec::new(), unread: VecDeque::new() });

fn keyboard() -> MutexGuard<'static, Keyboard> {
    KEYBOARD.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Call it once, on miniquad's thread, in the frame that begins to take miniquad's events.
pub fn watch() -> Option<()> {
    type Predicate = unsafe extern "C" fn(Handle, *mut c_int, Handle) -> c_int;
    let display = gl::glx_display()?;
    // SAFETY: the signatures are those of Xlib's manual. miniquad keeps the library loaded and the display open. An
    // `XEvent` is 24 longs, and this one is never written, since the predicate matches nothing.
    unsafe {
        let xlib = libloading::Library::new("libX11.so.6").ok()?;
        let search =
            xlib.get::<unsafe extern "C" fn(Handle, Handle, Predicate, Handle) -> c_int>("XCheckIfEvent").ok()?;
        let replace =
            xlib.get::<unsafe extern "C" fn(Handle, c_int, Convert) -> Option<Convert>>("XESetWireToEvent").ok()?;
        let mut unused = [0_usize; 24];
        search(display, unused.as_mut_ptr().cast(), count_queued, std::ptr::null_mut());
        let original = replace(display, KEY_PRESS_EVENT.into(), convert);
        keyboard().convert = original;
        replace(display, KEY_RELEASE_EVENT.into(), convert);
    }
    Some(())
}

pub fn take_key() -> Option<RawKey> {
    keyboard().unread.pop_front()
}

/// Asks the server for the layout, and goes by it from now on.
pub fn read_layout(x: &RustConnection) -> Option<Letters> {
    let (first, last) = (x.setup().min_keycode, x.setup().max_keycode);
    let map = x.get_keyboard_mapping(first, last - first + 1).ok()?.reply().ok()?;
    let plain = map.keysyms.iter().step_by(map.keysyms_per_keycode.max(1).into()).copied().map(Keysym::new);
    let keysyms: Vec<_> = (0..first).map(|_| Keysym::NoSymbol).chain(plain).collect();
    let letters = std::array::from_fn(|scancode| letter(*keysyms.get(scancode + usize::from(FIRST_KEYCODE))?));
    keyboard().keysyms = keysyms;
    Some(letters)
}

fn letter(keysym: Keysym) -> Option<char> {
    match keysym {
        Keysym::dead_acute => Some('´'),
        Keysym::dead_circumflex => Some('^'),
        Keysym::dead_diaeresis => Some('¨'),
        Keysym::dead_grave => Some('`'),
        Keysym::dead_tilde => Some('~'),
        _ => keysym.key_char(),
    }
}

/// A key event that is queued already gets no place.
unsafe extern "C" fn count_queued(_: Handle, event: *mut c_int, _: Handle) -> c_int {
    // SAFETY: an `XEvent` begins with its type.
    if [KEY_PRESS_EVENT, KEY_RELEASE_EVENT].map(c_int::from).contains(unsafe { &*event }) {
        keyboard().unread.push_back(RawKey::Scancode(0));
    }
    0
}

unsafe extern "C" fn convert(display: Handle, event: Handle, wire: *mut Wire) -> c_int {
    // SAFETY: Xlib passes a whole event, which is its own copy and is not read again after this call.
    let [kind, keycode, ..] = unsafe { &mut *wire };
    let mut keyboard = keyboard();
    let key = match keyboard.keysyms.get(usize::from(*keycode)) {
        Some(&Keysym::Control_L) => RawKey::LeftControl,
        Some(&Keysym::Control_R) => RawKey::RightControl,
        _ => RawKey::Scancode(keycode.saturating_sub(FIRST_KEYCODE).into()),
    };
    // The top bit marks an event that a program sent. A release stays, since its press may have come before `watch`.
    if *kind & 0x7F == KEY_PRESS_EVENT && !matches!(key, RawKey::Scancode(_)) {
        *keycode = FIRST_KEYCODE;
    }
    // SAFETY: this is the function that Xlib would have called, with the same arguments.
    let is_queued = keyboard.convert.map_or(0, |convert| unsafe { convert(display, event, wire) });
    if is_queued != 0 {
        keyboard.unread.push_back(key);
    }
    is_queued
}
