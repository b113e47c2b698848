//! Pads on Windows and macOS, through gilrs.

use std::collections::HashMap;
use std::thread;
use std::time::Duration;

use gilrs::{Axis, Button, Event, EventType, GilrsBuilder};

use super::event::{PadChange, PadId, Reporter};
use super::tracker::{Reading, Tracker};
use crate::store::settings::PadButton;

/// gilrs hands over one report as several events. They are gathered for this long, or a diagonal would begin as Up.
const GATHER: Duration = Duration::from_millis(1);

struct Pad {
    reading: Reading,
    reported: Reading,
    tracker: Tracker,
}

impl Pad {
    fn new() -> Pad {
        let reading = Reading::default();
        Pad { reading, reported: reading, tracker: Tracker::new(&reading) }
    }

    fn report(&mut self, id: PadId, reporter: &Reporter) {
        self.reported = self.reading;
        reporter.report(id, &self.tracker.update(&self.reading));
    }
}

pub fn watch(reporter: &Reporter) {
    // Its default filters stay, since one of them turns a hat into d-pad buttons.
    let Ok(mut gilrs) = GilrsBuilder::new().with_force_feedback(false).set_axis_to_btn(0.4, 0.25).build() else {
        return;
    };
    let mut pads = HashMap::new();
    loop {
        // `None` is a device that could not be opened, or a back end that has ended and must not be spun on.
        let Some(first) = gilrs.next_event_blocking(None) else {
            thread::sleep(Duration::from_millis(250));
            continue;
        };
        thread::sleep(GATHER);
        take(first, &mut pads, reporter);
        while let Some(event) = gilrs.next_event() {
            take(event, &mut pads, reporter);
        }
        pads.iter_mut().for_each(|(&id, pad)| pad.report(id, reporter));
    }
}

fn take(event: Event, pads: &mut HashMap<PadId, Pad>, reporter: &Reporter) {
    let id = PadId(event.id.into());
    let pad = pads.entry(id).or_insert_with(Pad::new);
    match event.event {
        EventType::ButtonPressed(button, _) | EventType::ButtonReleased(button, _) => {
            let Some(button) = pad_button(button) else { return };
            // A whole tap may be among the gathered events.
            if pad.reading.buttons.has(button) != pad.reported.buttons.has(button) {
                pad.report(id, reporter);
            }
            pad.reading.buttons.set(button, matches!(event.event, EventType::ButtonPressed(..)));
        }
        EventType::AxisChanged(Axis::LeftStickX, value, _) => pad.reading.stick[0] = value,
        EventType::AxisChanged(Axis::LeftStickY, value, _) => pad.reading.stick[1] = value,
        EventType::Disconnected => {
            pads.remove(&id);
            reporter.report(id, &[PadChange::Unplugged]);
        }
        _ => {}
    }
}

fn pad_button(button: Button) -> Option<PadButton> {
    Some(match button {
        Button::DPadLeft => PadButton::Left,
        Button::DPadRight => PadButton::Right,
        Button::DPadUp => PadButton::Up,
        Button::DPadDown => PadButton::Down,
        Button::South => PadButton::South,
        Button::East => PadButton::East,
        Button::West => PadButton::West,
        Button::North => PadButton::North,
        Button::LeftTrigger => PadButton::LeftBumper,
        Button::RightTrigger => PadButton::RightBumper,
        Button::LeftTrigger2 => PadButton::LeftTrigger,
        Button::RightTrigger2 => PadButton::RightTrigger,
        Button::Select => PadButton::Select,
        Button::Start => PadButton::Start,
        Button::LeftThumb => PadButton::LeftStickPress,
        Button::RightThumb => PadButton::RightStickPress,
        Button::C => PadButton::C,
        Button::Z => PadButton::Z,
        Button::Mode | Button::Unknown => return None,
    })
}
