//! A pad whose parts gilrs has named from SDL's list of models. No system is called here, so it is tested on each.

use super::event::PadChange;
use super::tracker::{Buttons, Reading, Tracker};
use crate::store::settings::PadButton;

/// Pairs that some pads report as the two halves of one axis, the lower half first. gilrs then gives the whole axis
/// to one of the two, as a button that rests at 0.5, and has no part for the other.
const HALVES: [[PadButton; 2]; 3] = [
    [PadButton::Left, PadButton::Right],
    [PadButton::Up, PadButton::Down],
    [PadButton::RightTrigger, PadButton::LeftTrigger],
];

/// Above the middle, where half an axis rests.
const PRESSED: f32 = 0.75;

#[derive(Clone, Copy, Debug)]
pub enum Element {
    /// From 0 to 1.
    Button(PadButton),
    /// These run from -1 to 1: rightward and upward.
    StickX,
    StickY,
    HatX,
    HatY,
}

/// What a button really is on the pad.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Button,
    Axis,
}

pub struct MappedPad {
    /// The buttons that gilrs has a part for.
    mapped: Buttons,
    /// Those whose part is an axis. A pad may well have just one trigger that is a plain button.
    on_axes: Buttons,
    reading: Reading,
    reported: Reading,
    tracker: Tracker,
    changes: Vec<PadChange>,
}

impl MappedPad {
    pub fn new(parts: impl IntoIterator<Item = (PadButton, Part)>) -> MappedPad {
        let (mut mapped, mut on_axes) = (Buttons::default(), Buttons::default());
        for (button, part) in parts {
            mapped.set(button, true);
            on_axes.set(button, part == Part::Axis);
        }
        let reading = Reading::default();
        MappedPad { mapped, on_axes, reading, reported: reading, tracker: Tracker::new(&reading), changes: Vec::new() }
    }

    pub fn set(&mut self, element: Element, value: f32) {
        match element {
            Element::Button(button) => match self.shared_axis(button) {
                Some(halves) => self.set_halves(halves, 2.0 * value - 1.0),
                None => self.set_button(button, value),
            },
            Element::StickX => self.reading.stick[0] = value,
            Element::StickY => self.reading.stick[1] = value,
            Element::HatX => self.set_halves([PadButton::Left, PadButton::Right], value),
            Element::HatY => self.set_halves([PadButton::Down, PadButton::Up], value),
        }
    }

    /// The presses and releases since the last call.
    pub fn finish_report(&mut self) -> Vec<PadChange> {
        self.track();
        std::mem::take(&mut self.changes)
    }

    fn shared_axis(&self, button: PadButton) -> Option<[PadButton; 2]> {
        let pair = HALVES.into_iter().find(|pair| pair.contains(&button))?;
        (self.on_axes.has(button) && self.mapped.has(pair[0]) != self.mapped.has(pair[1])).then_some(pair)
    }

    fn set_halves(&mut self, [lower, upper]: [PadButton; 2], value: f32) {
        self.set_button(lower, (-value).max(0.0));
        self.set_button(upper, value.max(0.0));
    }

    fn set_button(&mut self, button: PadButton, value: f32) {
        match button {
            PadButton::LeftTrigger => self.reading.triggers[0] = value,
            PadButton::RightTrigger => self.reading.triggers[1] = value,
            _ => {
                let was_down = self.reading.buttons.has(button);
                // A whole tap may be among the events of one report.
                if was_down != (value > PRESSED) && was_down != self.reported.buttons.has(button) {
                    self.track();
                }
                self.reading.buttons.set(button, value > PRESSED);
            }
        }
    }

    fn track(&mut self) {
        self.reported = self.reading;
        self.changes.extend(self.tracker.update(&self.reading));
    }
}

#[cfg(test)]
mod tests {
    use super::Element::{Button, HatX, HatY, StickX, StickY};
    use super::PadChange::{Down, Up};
    use super::*;
    use crate::store::settings::PadButton as B;

    /// The middle of an axis from 0 to 255.
    const REST: f32 = 127.0 / 255.0;
    const WHOLE_PAD: [B; 7] = [B::Left, B::Right, B::Up, B::Down, B::South, B::LeftTrigger, B::RightTrigger];

    fn changes(mapped: &[B], reports: &[&[(Element, f32)]]) -> Vec<PadChange> {
        changes_of(MappedPad::new(mapped.iter().map(|&button| (button, Part::Axis))), reports)
    }

    fn changes_of(mut pad: MappedPad, reports: &[&[(Element, f32)]]) -> Vec<PadChange> {
        let take = |report: &&[(Element, f32)]| {
            report.iter().for_each(|&(element, value)| pad.set(element, value));
            pad.finish_report()
        };
        reports.iter().flat_map(take).collect()
    }

    #[test]
    fn a_d_pad_on_two_axes_has_four_directions_and_rests_in_silence() {
        // Which of a pair gilrs keeps depends on their order in the model's line.
        for (across, along) in [(B::Right, B::Up), (B::Left, B::Down)] {
            let (x, y) = (Button(across), Button(along));
            assert_eq!(changes(&[across, along], &[&[(x, REST), (y, REST)]]), []);
            for (axis, end, meant) in [(x, 0.0, B::Left), (x, 1.0, B::Right), (y, 0.0, B::Up), (y, 1.0, B::Down)] {
                assert_eq!(changes(&[across, along], &[&[(axis, end)], &[(axis, REST)]]), [Down(meant), Up(meant)]);
            }
        }
    }

    #[test]
    fn a_diagonal_drops_nothing_on_axes_a_hat_or_buttons() {
        let only_left = [Down(B::Left), Up(B::Left)];
        let (x, y) = (Button(B::Right), Button(B::Up));
        assert_eq!(changes(&[B::Right, B::Up], &[&[(y, 0.0), (x, 0.0)], &[(x, REST)], &[(y, REST)]]), only_left);
        assert_eq!(changes(&WHOLE_PAD, &[&[(HatY, 1.0), (HatX, -1.0)], &[(HatX, 0.0)], &[(HatY, 0.0)]]), only_left);
        let left = Button(B::Left);
        assert_eq!(changes(&WHOLE_PAD, &[&[(y, 1.0), (left, 1.0)], &[(left, 0.0)], &[(y, 0.0)]]), only_left);
    }

    #[test]
    fn up_is_positive_on_a_hat_and_a_stick() {
        let expected = [Down(B::Up), Up(B::Up), Down(B::Down), Down(B::StickUp), Down(B::StickRight)];
        let reports: [&[_]; 4] = [&[(HatY, 1.0)], &[(HatY, -1.0)], &[(StickY, 0.9)], &[(StickX, 0.9)]];
        assert_eq!(changes(&WHOLE_PAD, &reports), expected);
    }

    #[test]
    fn a_trigger_presses_before_half_way_unless_it_shares_an_axis_that_rests_there() {
        let right = Button(B::RightTrigger);
        let pull = [Down(B::RightTrigger), Up(B::RightTrigger)];
        assert_eq!(changes(&WHOLE_PAD, &[&[(right, 0.45)], &[(right, 0.3)], &[(right, 0.0)]]), pull);
        let shared: [&[_]; 4] = [&[(right, REST)], &[(right, 0.1)], &[(right, REST)], &[(right, 0.9)]];
        assert_eq!(changes(&[B::RightTrigger], &shared), [&pull[..], &[Down(B::LeftTrigger)]].concat());
    }

    #[test]
    fn a_pad_s_only_trigger_is_not_half_an_axis_if_it_is_a_button() {
        for trigger in [B::LeftTrigger, B::RightTrigger] {
            let tap: [&[_]; 2] = [&[(Button(trigger), 1.0)], &[(Button(trigger), 0.0)]];
            assert_eq!(changes_of(MappedPad::new([(trigger, Part::Button)]), &tap), [Down(trigger), Up(trigger)]);
        }
    }

    #[test]
    fn a_tap_within_one_report_is_not_lost() {
        let south = Button(B::South);
        assert_eq!(changes(&WHOLE_PAD, &[&[(south, 1.0), (south, 0.0)]]), [Down(B::South), Up(B::South)]);
    }
}
