//! What a device's keys and axes are on a pad. Drivers differ.

use evdev::{AbsoluteAxisCode as Abs, KeyCode};

use crate::app::input::pad::tracker::Reading;
use crate::store::settings::PadButton;

/// Sony and Nintendo, whose drivers name the buttons by where they lie. The others send an Xbox pad's X, on the left,
/// as `BTN_X`, which is the same number as `BTN_NORTH`.
const VENDORS_BY_PLACE: [u16; 2] = [0x054c, 0x057e];

/// A pad that calls itself a joystick only numbers its buttons, from `BTN_TRIGGER` on. Most cheap ones do it so.
#[rustfmt::skip]
const NUMBERED: [PadButton; 12] = { use PadButton::*; [
    North, East, South, West, LeftBumper, RightBumper, LeftTrigger, RightTrigger, Select, Start, LeftStickPress,
    RightStickPress,
]};

pub struct Axis {
    pub code: Abs,
    pub min: i32,
    pub max: i32,
    pub value: i32,
}

/// How the d-pad is reported. A device may use the later ways for something else: on a Steam Deck the hat is a
/// trackpad, and the "happy" buttons are the grips.
#[derive(Clone, Copy, PartialEq, Eq)]
enum DPad {
    Buttons,
    Hat,
    /// As on a wireless Xbox 360 pad.
    HappyButtons,
}

pub struct Layout {
    names_by_place: bool,
    /// Beside named buttons, the numbered ones are extras such as a trackpad's click.
    is_numbered: bool,
    d_pad: DPad,
    axes: Vec<Axis>,
    keys_down: Vec<KeyCode>,
}

impl Layout {
    /// `None` for what is no pad: it takes a pad's buttons, and something to steer with.
    pub fn new(vendor: u16, keys: &[KeyCode], mut axes: Vec<Axis>) -> Option<Layout> {
        axes.retain(|axis| axis.min < axis.max);
        let has_buttons = [KeyCode::BTN_SOUTH, KeyCode::BTN_TRIGGER].iter().any(|key| keys.contains(key));
        let has_axis = |code| axes.iter().any(|axis| axis.code == code);
        let d_pad = if keys.contains(&KeyCode::BTN_DPAD_LEFT) {
            DPad::Buttons
        } else if has_axis(Abs::ABS_HAT0X) {
            DPad::Hat
        } else {
            DPad::HappyButtons
        };
        let steers = d_pad != DPad::HappyButtons || has_axis(Abs::ABS_X);
        let names_by_place = VENDORS_BY_PLACE.contains(&vendor);
        let is_numbered = !keys.contains(&KeyCode::BTN_SOUTH);
        (has_buttons && steers).then_some(Layout { names_by_place, is_numbered, d_pad, axes, keys_down: Vec::new() })
    }

    pub fn set_key(&mut self, key: KeyCode, is_down: bool) {
        self.keys_down.retain(|&down| down != key);
        if is_down {
            self.keys_down.push(key);
        }
    }

    pub fn set_axis(&mut self, code: Abs, value: i32) {
        if let Some(axis) = self.axes.iter_mut().find(|axis| axis.code == code) {
            axis.value = value;
        }
    }

    pub fn reading(&self) -> Reading {
        let centred = |code| self.travel(code).map_or(0.0, |travel| 2.0 * travel - 1.0);
        let mut reading = Reading {
            stick: [centred(Abs::ABS_X), -centred(Abs::ABS_Y)],
            triggers: self.trigger_axes().map(|code| self.travel(code).unwrap_or(0.0)),
            ..Reading::default()
        };
        let (x, y) = (centred(Abs::ABS_HAT0X), centred(Abs::ABS_HAT0Y));
        for (button, lean) in [(PadButton::Left, -x), (PadButton::Right, x), (PadButton::Up, -y), (PadButton::Down, y)]
        {
            reading.buttons.set(button, self.d_pad == DPad::Hat && lean > 0.5);
        }
        self.keys_down.iter().filter_map(|&key| self.button(key)).for_each(|button| reading.buttons.set(button, true));
        reading
    }

    /// From 0 to 1, if the device has the axis.
    fn travel(&self, code: Abs) -> Option<f32> {
        let axis = self.axes.iter().find(|axis| axis.code == code)?;
        Some(((axis.value as f32 - axis.min as f32) / (axis.max as f32 - axis.min as f32)).clamp(0.0, 1.0))
    }

    /// Z and RZ are the triggers only beside RX and RY. Without both they are the right stick, which rests halfway.
    fn trigger_axes(&self) -> [Abs; 2] {
        let has = |code| self.travel(code).is_some();
        if has(Abs::ABS_RX) && has(Abs::ABS_RY) && !has(Abs::ABS_BRAKE) {
            [Abs::ABS_Z, Abs::ABS_RZ]
        } else {
            [Abs::ABS_BRAKE, Abs::ABS_GAS]
        }
    }

    fn button(&self, key: KeyCode) -> Option<PadButton> {
        let (north, west) = (PadButton::North, PadButton::West);
        let (btn_north, btn_west) = if self.names_by_place { (north, west) } else { (west, north) };
        let is_happy = self.d_pad == DPad::HappyButtons;
        Some(match key {
            KeyCode::BTN_DPAD_LEFT => PadButton::Left,
            KeyCode::BTN_DPAD_RIGHT => PadButton::Right,
            KeyCode::BTN_DPAD_UP => PadButton::Up,
            KeyCode::BTN_DPAD_DOWN => PadButton::Down,
            KeyCode::BTN_TRIGGER_HAPPY1 if is_happy => PadButton::Left,
            KeyCode::BTN_TRIGGER_HAPPY2 if is_happy => PadButton::Right,
            KeyCode::BTN_TRIGGER_HAPPY3 if is_happy => PadButton::Up,
            KeyCode::BTN_TRIGGER_HAPPY4 if is_happy => PadButton::Down,
            KeyCode::BTN_SOUTH => PadButton::South,
            KeyCode::BTN_EAST => PadButton::East,
            KeyCode::BTN_NORTH => btn_north,
            KeyCode::BTN_WEST => btn_west,
            KeyCode::BTN_C => PadButton::C,
            KeyCode::BTN_Z => PadButton::Z,
            KeyCode::BTN_TL => PadButton::LeftBumper,
            KeyCode::BTN_TR => PadButton::RightBumper,
            KeyCode::BTN_TL2 => PadButton::LeftTrigger,
            KeyCode::BTN_TR2 => PadButton::RightTrigger,
            KeyCode::BTN_SELECT | KeyCode::KEY_BACK => PadButton::Select,
            KeyCode::BTN_START => PadButton::Start,
            KeyCode::BTN_THUMBL => PadButton::LeftStickPress,
            KeyCode::BTN_THUMBR => PadButton::RightStickPress,
            _ if self.is_numbered => *NUMBERED.get(usize::from(key.0.checked_sub(KeyCode::BTN_TRIGGER.0)?))?,
            _ => return None,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const MICROSOFT: u16 = 0x045e;

    fn axes(codes: &[Abs], min: i32, max: i32, value: i32) -> Vec<Axis> {
        codes.iter().map(|&code| Axis { code, min, max, value }).collect()
    }

    fn pad(vendor: u16, codes: &[Abs]) -> Layout {
        Layout::new(vendor, &[KeyCode::BTN_SOUTH], axes(codes, 0, 255, 128)).unwrap()
    }

    #[test]
    fn keyboards_touchpads_sensors_and_axes_with_no_range_are_no_pads() {
        let stick = || axes(&[Abs::ABS_X, Abs::ABS_Y], 0, 255, 128);
        assert!(Layout::new(0, &[KeyCode::KEY_A], Vec::new()).is_none());
        assert!(Layout::new(0, &[KeyCode::BTN_LEFT, KeyCode::BTN_TOUCH], stick()).is_none());
        assert!(Layout::new(0, &[], stick()).is_none());
        assert!(Layout::new(0, &[KeyCode::BTN_SOUTH], axes(&[Abs::ABS_X], 0, 0, 0)).is_none());
        assert!(Layout::new(0, &[KeyCode::BTN_TRIGGER], stick()).is_some());
        assert!(Layout::new(0, &[KeyCode::BTN_SOUTH, KeyCode::BTN_DPAD_LEFT], Vec::new()).is_some());
    }

    #[test]
    fn any_range_is_scaled_and_up_is_positive() {
        for (min, max) in [(0, 255), (-1, 1), (-32768, 32767), (i32::MIN, i32::MAX)] {
            let mut layout =
                Layout::new(0, &[KeyCode::BTN_SOUTH], axes(&[Abs::ABS_X, Abs::ABS_Y], min, max, min)).unwrap();
            assert_eq!(layout.reading().stick, [-1.0, 1.0]);
            layout.set_axis(Abs::ABS_X, i32::MAX);
            layout.set_axis(Abs::ABS_Y, min.midpoint(max));
            let [x, y] = layout.reading().stick;
            assert!(x == 1.0 && y.abs() < 0.01, "{min} to {max}");
        }
    }

    #[test]
    fn a_right_stick_is_not_taken_for_the_triggers() {
        assert_eq!(pad(0, &[Abs::ABS_X, Abs::ABS_Z, Abs::ABS_RZ]).reading().triggers, [0.0; 2]);
        assert_eq!(pad(0, &[Abs::ABS_X, Abs::ABS_Z, Abs::ABS_RX, Abs::ABS_RZ]).reading().triggers, [0.0; 2]);
        for (codes, left) in [
            ([Abs::ABS_X, Abs::ABS_Z, Abs::ABS_RX, Abs::ABS_RY], Abs::ABS_Z),
            ([Abs::ABS_X, Abs::ABS_Z, Abs::ABS_BRAKE, Abs::ABS_Y], Abs::ABS_BRAKE),
        ] {
            let mut layout = pad(MICROSOFT, &codes);
            layout.set_axis(left, 255);
            assert_eq!(layout.reading().triggers, [1.0, 0.0]);
        }
    }

    #[test]
    fn each_driver_s_codes_give_the_button_in_the_same_place() {
        for (vendor, key, expected) in [
            (MICROSOFT, KeyCode::BTN_NORTH, PadButton::West),
            (0x054c, KeyCode::BTN_WEST, PadButton::West),
            (MICROSOFT, KeyCode::BTN_TRIGGER_HAPPY3, PadButton::Up),
            (0x054c, KeyCode::BTN_DPAD_UP, PadButton::Up),
            (0x0079, KeyCode::BTN_THUMB2, PadButton::South),
            (0x0079, KeyCode::BTN_BASE4, PadButton::Start),
        ] {
            let first = if vendor == 0x0079 { KeyCode::BTN_TRIGGER } else { KeyCode::BTN_SOUTH };
            let mut layout = Layout::new(vendor, &[first], axes(&[Abs::ABS_X], 0, 255, 128)).unwrap();
            let mut reading = Reading::default();
            [key, KeyCode::BTN_MODE, KeyCode::KEY_A].into_iter().for_each(|key| layout.set_key(key, true));
            reading.buttons.set(expected, true);
            assert_eq!(layout.reading().buttons, reading.buttons, "{key:?}");
        }
    }
}
