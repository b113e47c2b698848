//! Key messages on their way to miniquad, and the layout's letters.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;

use windows_sys::Win32::Foundation::{LPARAM, WPARAM};
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{
    GetKeyState, MAPVK_VSC_TO_VK, MapVirtualKeyW, ToUnicode, VK_NUMLOCK,
};
use windows_sys::Win32::UI::WindowsAndMessaging::GetMessageTime;

use crate::system::native::numpad_shift::KeyMessage;
use crate::system::native::{Letters, RawKey};

/// Where a key message has its scancode, with the bit for the extended keys.
const SCANCODE_SHIFT: u32 = 16;
const SCANCODE_BITS: LPARAM = 0x1FF << SCANCODE_SHIFT;
const LEFT_CONTROL: u16 = 0x1D;
const RIGHT_CONTROL: u16 = 0x11D;
/// Asks `ToUnicode` not to remember a dead key.
const KEEP_STATE: u32 = 4;

thread_local! {
    static UNREAD: RefCell<VecDeque<RawKey>> = const { RefCell::new(VecDeque::new()) };
    static LAST: Cell<Option<KeyMessage>> = const { Cell::new(None) };
}

/// Returns the message's second parameter as miniquad is to have it, or `None` if it is to have no message.
pub fn pass(is_down: bool, w: WPARAM, l: LPARAM) -> Option<LPARAM> {
    let scancode = ((l & SCANCODE_BITS) >> SCANCODE_SHIFT) as u16;
    // SAFETY: these take no pointers.
    let message = unsafe {
        let num_lock = GetKeyState(VK_NUMLOCK.into()) & 1 != 0;
        KeyMessage { virtual_key: w as u16, scancode, is_down, num_lock, time_ms: GetMessageTime() as u32 }
    };
    if LAST.replace(Some(message)).is_some_and(|last| message.is_fake_shift(last)) {
        return None;
    }
    let key = match scancode {
        LEFT_CONTROL => RawKey::LeftControl,
        RIGHT_CONTROL => RawKey::RightControl,
        _ => RawKey::Scancode(scancode),
    };
    UNREAD.with_borrow_mut(|unread| unread.push_back(key));
    // A release stays, since its press may have come before the window's procedure was ours.
    Some(if is_down && !matches!(key, RawKey::Scancode(_)) { l & !SCANCODE_BITS } else { l })
}

pub fn take_key() -> Option<RawKey> {
    UNREAD.with_borrow_mut(VecDeque::pop_front)
}

/// Those of this thread's layout.
pub fn letters() -> Letters {
    std::array::from_fn(|scancode| {
        let (scancode, nothing_down, mut typed) = (scancode as u32, [0; 256], [0; 4]);
        // SAFETY: the state has all 256 keys, and the buffer's length is passed with it.
        let length = unsafe {
            let key = MapVirtualKeyW(scancode, MAPVK_VSC_TO_VK);
            ToUnicode(key, scancode, nothing_down.as_ptr(), typed.as_mut_ptr(), typed.len() as i32, KEEP_STATE)
        };
        // A dead key gives its accent, and a length below zero.
        char::from_u32(typed[0].into()).filter(|_| length != 0)
    })
}
