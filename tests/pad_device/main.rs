//! The Linux reader against devices that `umockdev` replays. It needs Debian's `umockdev`, so it is ignored unless
//! asked for: `cargo test --test pad_device -- --ignored`.

#![cfg(target_os = "linux")]

mod mock;

use std::sync::mpsc;
use std::time::Duration;
use std::{env, fs};

use evdev::{AbsoluteAxisCode as Abs, KeyCode};
use minofall::app::input::pad::PadChange::{Down, Up};
use minofall::app::input::pad::{PadEvent, Pads};
use minofall::store::Waker;
use minofall::store::settings::PadButton::{Left, RightTrigger, South, Start, StickRight, StickUp};
use mock::{DROPPED, Device, REPORT, TAKEN_BY_STEAM, axis, key};

const NAME: &str = "pads_are_read_and_other_devices_are_skipped";

/// As the kernel's `xpad` describes a wired Xbox 360 pad.
fn xbox() -> Device {
    let sticks = [Abs::ABS_X, Abs::ABS_Y, Abs::ABS_RX, Abs::ABS_RY].map(|code| (code, [0, -32768, 32767]));
    let triggers = [Abs::ABS_Z, Abs::ABS_RZ].map(|code| (code, [0, 0, 255]));
    let hat = [Abs::ABS_HAT0X, Abs::ABS_HAT0Y].map(|code| (code, [0, -1, 1]));
    Device {
        vendor: 0x045e,
        keys: [0x130, 0x131, 0x133, 0x134, 0x136, 0x137, 0x13a, 0x13b, 0x13c, 0x13d, 0x13e].map(KeyCode).into(),
        axes: [&sticks[..], &triggers, &hat].concat(),
        events: [
            &[key(KeyCode::BTN_SOUTH, 1), REPORT, key(KeyCode::BTN_SOUTH, 0), REPORT][..],
            // Up comes first, but in the same report as left.
            &[axis(Abs::ABS_HAT0Y, -1), axis(Abs::ABS_HAT0X, -1), REPORT, axis(Abs::ABS_HAT0X, 0), REPORT],
            &[axis(Abs::ABS_HAT0Y, 0), REPORT, axis(Abs::ABS_X, 6000), REPORT, axis(Abs::ABS_RX, 32767), REPORT],
            &[axis(Abs::ABS_Y, -32768), REPORT, axis(Abs::ABS_RZ, 200), REPORT],
            // The releases are lost, and the device then says that all is at rest.
            &[DROPPED, key(KeyCode::BTN_EAST, 1), REPORT],
        ]
        .concat(),
    }
}

/// A cheap pad that calls itself a joystick, and sends its d-pad as a stick.
fn generic() -> Device {
    Device {
        vendor: 0x0079,
        keys: (0x120..0x12a).map(KeyCode).collect(),
        axes: [Abs::ABS_X, Abs::ABS_Y, Abs::ABS_Z, Abs::ABS_RX, Abs::ABS_RZ].map(|code| (code, [127, 0, 255])).into(),
        events: vec![axis(Abs::ABS_X, 255), REPORT, key(KeyCode::BTN_BASE4, 1), REPORT],
    }
}

/// As `hid-steam` describes a Steam Deck. Its trackpad and grips are touched before its d-pad.
fn steam_deck() -> Device {
    let grip = KeyCode::BTN_TRIGGER_HAPPY3;
    Device {
        vendor: 0x28de,
        keys: vec![KeyCode::BTN_SOUTH, KeyCode::BTN_THUMB, KeyCode::BTN_DPAD_LEFT, KeyCode::BTN_DPAD_UP, grip],
        axes: [Abs::ABS_X, Abs::ABS_Y, Abs::ABS_HAT0X, Abs::ABS_HAT0Y].map(|code| (code, [0, -32767, 32767])).into(),
        events: [
            &[axis(Abs::ABS_HAT0Y, -30000), key(KeyCode::BTN_THUMB, 1), REPORT, axis(Abs::ABS_HAT0Y, 0), REPORT][..],
            &[key(grip, 1), REPORT, key(grip, 0), REPORT, key(KeyCode::BTN_DPAD_LEFT, 1), REPORT],
        ]
        .concat(),
    }
}

fn keyboard() -> Device {
    Device { vendor: 1, keys: vec![KeyCode::KEY_BACK], axes: vec![], events: vec![key(KeyCode::KEY_BACK, 1), REPORT] }
}

#[test]
#[ignore = "needs umockdev"]
fn pads_are_read_and_other_devices_are_skipped() {
    let Some(testbed) = env::var_os("UMOCKDEV_DIR") else {
        let taken = Device { vendor: TAKEN_BY_STEAM, ..xbox() };
        return mock::run_test_among(NAME, &[xbox(), keyboard(), generic(), steam_deck(), taken]);
    };
    let nodes = std::path::Path::new(&testbed).join("dev/input");
    // Two pads are plugged in later, and one node answers no ioctl at all.
    fs::rename(nodes.join("event3"), nodes.join("asleep")).unwrap();
    fs::rename(nodes.join("event2"), nodes.join("unplugged")).unwrap();
    fs::write(nodes.join("event9"), "").unwrap();

    let (wake, woken) = mpsc::channel();
    let pads = Pads::start(Waker::new(move || wake.send(()).unwrap_or_default()));
    let expect = |expected: &[_]| {
        let mut events: Vec<PadEvent> = Vec::new();
        while events.len() < expected.len() && woken.recv_timeout(Duration::from_secs(20)).is_ok() {
            events.extend(pads.take());
        }
        assert_eq!(events.iter().map(|event| event.change).collect::<Vec<_>>(), expected);
        assert!(events.iter().all(|event| event.pad == events[0].pad));
        events[0].pad
    };
    let taps = [Down(South), Up(South), Down(Left), Up(Left)];
    let first = expect(&[taps, [Down(StickUp), Down(RightTrigger), Up(StickUp), Up(RightTrigger)]].concat());
    fs::rename(nodes.join("unplugged"), nodes.join("event2")).unwrap();
    assert_ne!(expect(&[Down(StickRight), Down(Start)]), first);
    fs::rename(nodes.join("asleep"), nodes.join("event3")).unwrap();
    expect(&[Down(Left)]);
}
