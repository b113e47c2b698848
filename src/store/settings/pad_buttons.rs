//! A gamepad's buttons, by the names that `settings.toml` and the screen use.

use std::fmt;

use strum::VariantArray;

/// The four on the right are known by where they lie, and are shown with an Xbox pad's letters.
#[rustfmt::skip]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray)]
pub enum PadButton {
    Left, Right, Up, Down, StickLeft, StickRight, StickUp, StickDown, South, East, West, North, LeftBumper,
    RightBumper, LeftTrigger, RightTrigger, Select, Start, LeftStickPress, RightStickPress,
    /// The fifth and sixth of a pad with six in two rows.
    C, Z,
}

impl PadButton {
    /// Whether it is one of the d-pad's or the stick's four ways.
    pub fn is_direction(self) -> bool {
        use PadButton::{Down, Left, Right, StickDown, StickLeft, StickRight, StickUp, Up};
        matches!(self, Left | Right | Up | Down | StickLeft | StickRight | StickUp | StickDown)
    }

    /// The first is the one that is shown and written.
    pub fn names(self) -> &'static [&'static str] {
        match self {
            PadButton::Left => &["D-pad Left"],
            PadButton::Right => &["D-pad Right"],
            PadButton::Up => &["D-pad Up"],
            PadButton::Down => &["D-pad Down"],
            PadButton::StickLeft => &["Stick Left"],
            PadButton::StickRight => &["Stick Right"],
            PadButton::StickUp => &["Stick Up"],
            PadButton::StickDown => &["Stick Down"],
            PadButton::South => &["A", "Cross"],
            PadButton::East => &["B", "Circle"],
            PadButton::West => &["X", "Square"],
            PadButton::North => &["Y", "Triangle"],
            PadButton::LeftBumper => &["LB", "L1"],
            PadButton::RightBumper => &["RB", "R1"],
            PadButton::LeftTrigger => &["LT", "L2"],
            PadButton::RightTrigger => &["RT", "R2"],
            PadButton::Select => &["Select", "Back", "View", "Share"],
            PadButton::Start => &["Start", "Menu", "Options"],
            PadButton::LeftStickPress => &["L3", "LS"],
            PadButton::RightStickPress => &["R3", "RS"],
            PadButton::C => &["C"],
            PadButton::Z => &["Z"],
        }
    }
}

impl fmt::Display for PadButton {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.names()[0])
    }
}
