//! With Num Lock on and Shift down, Windows makes arrows of the numpad's digits by faking a release of Shift before each
//! and a press after it. That press would hold a piece again, perhaps the other player's.

const SHIFT: u16 = 0x10;
/// Virtual keys: what the numpad's digits and point are without Num Lock.
const CLEAR: u16 = 0x0C;
const PAGE_UP_TO_DELETE: std::ops::RangeInclusive<u16> = 0x21..=0x2E;
/// Scancodes. The arrows' own keys have these with a ninth bit.
const NUMPAD: std::ops::RangeInclusive<u16> = 0x47..=0x53;
/// A message's time moves in ticks of up to this many milliseconds.
const TICK: u32 = 16;

#[derive(Clone, Copy)]
pub struct KeyMessage {
    pub virtual_key: u16,
    pub scancode: u16,
    pub is_down: bool,
    pub num_lock: bool,
    pub time_ms: u32,
}

impl KeyMessage {
    /// Whether this is such a press, given the message before it.
    pub fn is_fake_shift(self, last: KeyMessage) -> bool {
        let is_arrow = last.virtual_key == CLEAR || PAGE_UP_TO_DELETE.contains(&last.virtual_key);
        let was_shifted = last.num_lock && is_arrow && NUMPAD.contains(&last.scancode);
        let is_at_once = self.time_ms.wrapping_sub(last.time_ms) <= TICK;
        self.virtual_key == SHIFT && self.is_down && !last.is_down && was_shifted && is_at_once
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_shift_that_comes_with_a_shifted_numpad_key_s_release_is_fake() {
        let shifted_2 = KeyMessage { virtual_key: 0x28, scancode: 0x50, is_down: false, num_lock: true, time_ms: 500 };
        let shift = KeyMessage { virtual_key: SHIFT, scancode: 0x2A, is_down: true, ..shifted_2 };
        assert!(shift.is_fake_shift(shifted_2));
        assert!(!KeyMessage { time_ms: 560, ..shift }.is_fake_shift(shifted_2));
        assert!(!KeyMessage { is_down: false, ..shift }.is_fake_shift(shifted_2));
        let plain_2 = KeyMessage { virtual_key: 0x62, ..shifted_2 };
        let down_arrow = KeyMessage { scancode: 0x150, ..shifted_2 };
        for last in [plain_2, down_arrow, KeyMessage { num_lock: false, ..shifted_2 }] {
            assert!(!shift.is_fake_shift(last));
        }
    }
}
