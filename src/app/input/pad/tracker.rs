//! From how a pad lies to the presses that the player means.

use strum::VariantArray;

use super::event::PadChange;
use crate::store::settings::PadButton;

/// How far an axis must go to press, and how far back it must come to release. The gap stops any chatter.
struct Threshold {
    press: f32,
    release: f32,
}

const SIDEWAYS: Threshold = Threshold { press: 0.5, release: 0.35 };
const DOWNWARD: Threshold = Threshold { press: 0.6, release: 0.45 };
/// Further than a stick springs past its middle when it is let go.
const UPWARD: Threshold = Threshold { press: 0.75, release: 0.45 };
const TRIGGER: Threshold = Threshold { press: 0.4, release: 0.25 };
/// A stick that is further than this to one side isn't pointing straight up.
const ASKEW: f32 = 0.4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Buttons(u32);

impl Buttons {
    pub fn has(self, button: PadButton) -> bool {
        self.0 & (1 << button as u32) != 0
    }

    pub fn set(&mut self, button: PadButton, is_down: bool) {
        self.0 = self.0 & !(1 << button as u32) | u32::from(is_down) << button as u32;
    }
}

/// A whole pad at one moment.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Reading {
    pub buttons: Buttons,
    /// The left stick, from -1 to 1: rightward and upward.
    pub stick: [f32; 2],
    /// The left and the right, from 0 to 1.
    pub triggers: [f32; 2],
}

pub struct Tracker {
    /// What is physically down, meant or not.
    closed: Buttons,
    /// What has been reported as down.
    held: Buttons,
}

impl Tracker {
    /// What is down from the start is no press: it woke the pad, or is an axis that has yet to report.
    pub fn new(first: &Reading) -> Tracker {
        Tracker { closed: closed(first, Buttons::default()), held: Buttons::default() }
    }

    /// The releases come first, so that a change of direction never holds both.
    pub fn update(&mut self, reading: &Reading) -> Vec<PadChange> {
        let (before, now) = (self.closed, closed(reading, self.closed));
        let (mut releases, mut presses) = (Vec::new(), Vec::new());
        for &button in PadButton::VARIANTS {
            if self.held.has(button) && !now.has(button) {
                self.held.set(button, false);
                releases.push(PadChange::Up(button));
            } else if now.has(button) && !before.has(button) && !is_slip(button, reading, [before, now]) {
                self.held.set(button, true);
                presses.push(PadChange::Down(button));
            }
        }
        self.closed = now;
        [releases, presses].concat()
    }
}

fn closed(reading: &Reading, before: Buttons) -> Buttons {
    let Reading { mut buttons, stick: [x, y], triggers: [left, right] } = *reading;
    for (button, value, threshold) in [
        (PadButton::StickLeft, -x, SIDEWAYS),
        (PadButton::StickRight, x, SIDEWAYS),
        (PadButton::StickDown, -y, DOWNWARD),
        (PadButton::StickUp, y, UPWARD),
        (PadButton::LeftTrigger, left, TRIGGER),
        (PadButton::RightTrigger, right, TRIGGER),
    ] {
        if value > if before.has(button) { threshold.release } else { threshold.press } {
            buttons.set(button, true);
        }
    }
    buttons
}

/// Up drops the piece for good, so it counts only when it comes straight from the middle: not on a diagonal, and not
/// as the thumb rolls off one side. It must then be let go before it counts again.
fn is_slip(button: PadButton, reading: &Reading, lately: [Buttons; 2]) -> bool {
    let either = |left, right| lately.iter().any(|buttons| buttons.has(left) || buttons.has(right));
    match button {
        PadButton::Up => either(PadButton::Left, PadButton::Right),
        PadButton::StickUp => either(PadButton::StickLeft, PadButton::StickRight) || reading.stick[0].abs() > ASKEW,
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::PadChange::{Down, Up};
    use super::*;
    use crate::store::settings::PadButton as B;

    fn changes(readings: impl IntoIterator<Item = Reading>) -> Vec<PadChange> {
        let mut tracker = Tracker::new(&Reading::default());
        readings.into_iter().flat_map(|reading| tracker.update(&reading)).collect()
    }

    fn stick(path: &[[f32; 2]]) -> Vec<PadChange> {
        changes(path.iter().map(|&stick| Reading { stick, ..Reading::default() }))
    }

    fn holding(down: &[PadButton]) -> Reading {
        let mut reading = Reading::default();
        down.iter().for_each(|&button| reading.buttons.set(button, true));
        reading
    }

    fn thumb(path: &[&[PadButton]]) -> Vec<PadChange> {
        changes(path.iter().map(|down| holding(down)))
    }

    #[test]
    fn a_stick_that_drifts_presses_nothing_and_one_that_trembles_presses_once() {
        assert_eq!(stick(&[[0.3, -0.3], [-0.45, 0.45]]), []);
        let trembling = [0.51, 0.49, 0.52, 0.4, 0.55, 0.3].map(|x| [x, 0.0]);
        assert_eq!(stick(&trembling), [Down(B::StickRight), Up(B::StickRight)]);
    }

    #[test]
    fn the_stick_drops_only_within_a_narrow_wedge() {
        for degrees in -90..=90_i32 {
            let (x, y) = (degrees as f32).to_radians().sin_cos();
            let push: Vec<_> = (1..=20).map(|step| [x, y].map(|full| full * step as f32 / 20.0)).collect();
            if !(24..=28).contains(&degrees.abs()) {
                assert_eq!(stick(&push).contains(&Down(B::StickUp)), degrees.abs() < 24, "{degrees} degrees from up");
            }
        }
        assert_eq!(stick(&[[1.0, 1.0]]), [Down(B::StickRight)], "the corner of a square gate");
    }

    #[test]
    fn a_stick_rolled_round_its_rim_or_springing_back_does_not_drop() {
        for step in [1, 15, 90] {
            let rim = (0..=180).step_by(step).map(|degrees| (degrees as f32).to_radians().sin_cos());
            let path: Vec<_> = rim.map(|(sin, cos)| [-cos, sin]).collect();
            assert_eq!(stick(&path), [Down(B::StickLeft), Up(B::StickLeft), Down(B::StickRight)]);
        }
        assert_eq!(stick(&[[0.0, -1.0], [0.0, 0.6], [0.0, 0.0]]), [Down(B::StickDown), Up(B::StickDown)]);
    }

    #[test]
    fn a_thumb_that_rolls_onto_up_does_not_drop_until_it_presses_afresh() {
        let only_left = [Down(B::Left), Up(B::Left)];
        assert_eq!(thumb(&[&[B::Left], &[B::Left, B::Up], &[B::Up], &[]]), only_left);
        assert_eq!(thumb(&[&[B::Left, B::Up], &[B::Up], &[]]), only_left);
        assert_eq!(thumb(&[&[B::Left], &[B::Up], &[]]), only_left);
        assert_eq!(thumb(&[&[B::Left], &[B::Up], &[], &[B::Up]]), [Down(B::Left), Up(B::Left), Down(B::Up)]);
    }

    #[test]
    fn a_soft_drop_can_be_steered_and_a_release_comes_before_a_press() {
        let expected = [Down(B::Right), Down(B::Down), Up(B::Right), Down(B::Left)];
        assert_eq!(thumb(&[&[B::Right, B::Down], &[B::Left, B::Down]]), expected);
    }

    #[test]
    fn a_trigger_with_both_a_switch_and_an_axis_is_one_button() {
        let pulled = |by, down: &[PadButton]| Reading { triggers: [by, 0.0], ..holding(down) };
        let pull = [pulled(0.1, &[B::LeftTrigger]), pulled(1.0, &[B::LeftTrigger]), pulled(0.3, &[]), pulled(0.0, &[])];
        assert_eq!(changes(pull), [Down(B::LeftTrigger), Up(B::LeftTrigger)]);
    }

    #[test]
    fn what_is_down_when_the_pad_comes_is_no_press() {
        let first = Reading { stick: [-1.0, 1.0], ..holding(&[B::South]) };
        let mut tracker = Tracker::new(&first);
        let changes = [first, holding(&[]), holding(&[B::South])].map(|reading| tracker.update(&reading));
        assert_eq!(changes.concat(), [Down(B::South)]);
    }
}
