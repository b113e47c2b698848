//! Writes devices in the formats that `umockdev-run` replays.

use std::fmt::Write;
use std::process::Command;
use std::{env, fs};

use evdev::{AbsoluteAxisCode, KeyCode};

/// Its type, code and value.
pub type Event = (u16, u16, i32);

pub const REPORT: Event = (0, 0, 0);
pub const DROPPED: Event = (0, 3, 0);

/// A vendor.
pub const TAKEN_BY_STEAM: u16 = 0x054c;

pub fn key(key: KeyCode, value: i32) -> Event {
    (1, key.0, value)
}

pub fn axis(axis: AbsoluteAxisCode, value: i32) -> Event {
    (3, axis.0, value)
}

pub struct Device {
    pub vendor: u16,
    pub keys: Vec<KeyCode>,
    /// Each with its value at rest, its least and its most.
    pub axes: Vec<(AbsoluteAxisCode, [i32; 3])>,
    pub events: Vec<Event>,
}

fn bits(length: usize, set: impl IntoIterator<Item = u16>) -> Vec<u8> {
    let mut bytes = vec![0; length];
    set.into_iter().for_each(|bit| bytes[usize::from(bit / 8)] |= 1 << (bit % 8));
    bytes
}

impl Device {
    /// Each answer must be as long as the `evdev` crate asks for.
    fn ioctls(&self) -> String {
        let mut answers = vec![
            ("EVIOCGVERSION".to_owned(), 0x0001_0001_u32.to_ne_bytes().to_vec()),
            ("EVIOCGID".into(), [3, self.vendor, 1, 1].map(u16::to_ne_bytes).concat()),
            ("EVIOCGPROP".into(), bits(4, [])),
            ("EVIOCGKEY".into(), bits(96, [])),
            ("EVIOCGBIT(0)".into(), bits(4, [0, 1, 3])),
            ("EVIOCGBIT(1)".into(), bits(96, self.keys.iter().map(|key| key.0))),
            ("EVIOCGBIT(3)".into(), bits(8, self.axes.iter().map(|(axis, _)| axis.0))),
        ];
        for &(axis, [value, min, max]) in &self.axes {
            answers.push((format!("EVIOCGABS({})", axis.0), [value, min, max, 0, 0, 0].map(i32::to_ne_bytes).concat()));
        }
        let hex = |bytes: &[u8]| bytes.iter().map(|byte| format!("{byte:02X}")).collect::<String>();
        answers.iter().map(|(name, bytes)| format!("{name} 0 {}\n", hex(bytes))).collect()
    }

    /// In the format of evemu, a millisecond apart.
    fn stream(&self) -> String {
        let mut text = String::new();
        for (index, (kind, code, value)) in self.events.iter().enumerate() {
            writeln!(text, "E: 0.{:06} {kind:04x} {code:04x} {value}", 1000 * index).unwrap();
        }
        text
    }
}

/// Runs this test again in a process whose `/dev/input` has these devices alone, as `event0` and so on.
/// Steam has named one model there for games to leave alone.
pub fn run_test_among(test: &str, devices: &[Device]) {
    let folder = tempfile::tempdir().unwrap();
    let mut command = Command::new("umockdev-run");
    command.env("SDL_GAMECONTROLLER_IGNORE_DEVICES", format!("{TAKEN_BY_STEAM:#06x}/0x0001"));
    for (index, device) in devices.iter().enumerate() {
        let node = format!("/dev/input/event{index}");
        let udev = format!(
            "P: /devices/virtual/input/input{index}/event{index}\nN: input/event{index}\nE: DEVNAME={node}\n\
             E: SUBSYSTEM=input\nA: dev=13:{}\n",
            64 + index
        );
        let files = [("device", udev), ("ioctl", device.ioctls()), ("evemu-events", device.stream())];
        for (option, text) in files {
            let file = format!("{index}.{option}");
            fs::write(folder.path().join(&file), text).unwrap();
            command.arg(if option == "device" {
                format!("--device={file}")
            } else {
                format!("--{option}={node}={file}")
            });
        }
    }
    command.arg("--").arg(env::current_exe().unwrap()).args([test, "--exact", "--ignored"]).current_dir(folder.path());
    let output = command.output().expect("umockdev-run should be installed");
    let said = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    assert!(output.status.success() && said.contains("1 passed"), "{said}");
}
