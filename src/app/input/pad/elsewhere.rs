//! Pads on Windows and macOS, through gilrs.

use std::collections::HashMap;
use std::thread;
use std::time::Duration;

use gilrs::{Axis, Button, Event, EventType, Gamepad, Gilrs, GilrsBuilder};

use super::event::{PadChange, PadId, Reporter};
use super::mapped::{Element, MappedPad, Part};
use crate::store::settings::PadButton;

/// gilrs hands over one report as several events. They are gathered for this long, or a diagonal would begin as Up.
const GATHER: Duration = Duration::from_millis(1);

const BUTTONS: [(Button, PadButton); 18] = [
    (Button::DPadLeft, PadButton::Left),
    (Button::DPadRight, PadButton::Right),
    (Button::DPadUp, PadButton::Up),
    (Button::DPadDown, PadButton::Down),
    (Button::South, PadButton::South),
    (Button::East, PadButton::East),
    (Button::West, PadButton::West),
    (Button::North, PadButton::North),
    (Button::LeftTrigger, PadButton::LeftBumper),
    (Button::RightTrigger, PadButton::RightBumper),
    (Button::LeftTrigger2, PadButton::LeftTrigger),
    (Button::RightTrigger2, PadButton::RightTrigger),
    (Button::Select, PadButton::Select),
    (Button::Start, PadButton::Start),
    (Button::LeftThumb, PadButton::LeftStickPress),
    (Button::RightThumb, PadButton::RightStickPress),
    (Button::C, PadButton::C),
    (Button::Z, PadButton::Z),
];

pub fn watch(reporter: &Reporter) {
    // Its filters drop a value that equals the last, and take 0 for the first: on some pads that is Left.
    let Ok(mut gilrs) = GilrsBuilder::new().with_force_feedback(false).with_default_filters(false).build() else {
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
        take(first, &gilrs, &mut pads, reporter);
        while let Some(event) = gilrs.next_event() {
            take(event, &gilrs, &mut pads, reporter);
        }
        pads.iter_mut().for_each(|(&id, pad)| reporter.report(id, &pad.finish_report()));
    }
}

fn take(event: Event, gilrs: &Gilrs, pads: &mut HashMap<PadId, MappedPad>, reporter: &Reporter) {
    let id = PadId(event.id.into());
    let (element, value) = match event.event {
        // One of these follows every press and release.
        EventType::ButtonChanged(button, value, _) => {
            let Some(&(_, button)) = BUTTONS.iter().find(|pair| pair.0 == button) else { return };
            (Element::Button(button), value)
        }
        EventType::AxisChanged(Axis::LeftStickX, value, _) => (Element::StickX, value),
        EventType::AxisChanged(Axis::LeftStickY, value, _) => (Element::StickY, value),
        EventType::AxisChanged(Axis::DPadX, value, _) => (Element::HatX, value),
        EventType::AxisChanged(Axis::DPadY, value, _) => (Element::HatY, value),
        EventType::Disconnected => {
            pads.remove(&id);
            return reporter.report(id, &[PadChange::Unplugged]);
        }
        _ => return,
    };
    pads.entry(id).or_insert_with(|| describe(gilrs.gamepad(event.id))).set(element, value);
}

fn describe(pad: Gamepad) -> MappedPad {
    // gilrs doesn't say which parts are axes, but only those have a dead zone.
    let part = |code| if pad.deadzone(code).is_some() { Part::Axis } else { Part::Button };
    MappedPad::new(BUTTONS.iter().filter_map(|&(name, button)| Some((button, part(pad.button_code(name)?)))))
}
