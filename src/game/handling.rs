//! How the keys feel: the part of the rules that a player may tune.

use serde::{Deserialize, Deserializer, Serialize, de};

/// What hard drop does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum DropStyle {
    /// The shape lands and locks at once.
    #[default]
    Instant,
    /// The shape falls a row every 15 ms, can be steered, and locks on contact.
    Glide,
}

/// A player's handling. Each number runs from 0 to [`Handling::MAX`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Handling {
    /// How long left or right is held before it repeats. 0 counts as 1.
    #[serde(deserialize_with = "in_range")]
    pub das_ms: u16,
    /// The time between repeats. 0 sweeps to the wall.
    #[serde(deserialize_with = "in_range")]
    pub arr_ms: u16,
    /// How many times faster than gravity soft drop is. 0 lands at once.
    #[serde(deserialize_with = "in_range")]
    pub soft_drop_factor: u16,
    /// What hard drop does.
    pub drop: DropStyle,
    /// How long hard drop is ignored after the previous shape locked by itself.
    #[serde(deserialize_with = "in_range")]
    pub misdrop_guard_ms: u16,
    /// How long repeats spare a new shape.
    #[serde(deserialize_with = "in_range")]
    pub das_cut_ms: u16,
    /// Whether a direction that takes over from the other waits a fresh `das_ms`.
    pub das_cancel: bool,
    /// How long repeats spare a shape that was turned while they pressed it against something.
    #[serde(deserialize_with = "in_range")]
    pub rotation_cut_ms: u16,
    /// Whether a turn's key that is kept down turns each shape as it enters.
    pub initial_rotation: bool,
    /// Whether hold's key, if it is kept down, swaps each shape as it enters.
    pub initial_hold: bool,
}

impl Handling {
    /// The largest value of each number.
    pub const MAX: u16 = 1000;

    /// The same handling with every number in range, so that it can be saved and read again.
    pub(crate) fn clamped(mut self) -> Handling {
        let Handling { das_ms, arr_ms, soft_drop_factor, misdrop_guard_ms, das_cut_ms, rotation_cut_ms, .. } =
            &mut self;
        for number in [das_ms, arr_ms, soft_drop_factor, misdrop_guard_ms, das_cut_ms, rotation_cut_ms] {
            *number = Handling::MAX.min(*number);
        }
        self
    }
}

impl Default for Handling {
    fn default() -> Handling {
        Handling {
            das_ms: 167,
            arr_ms: 33,
            soft_drop_factor: 20,
            drop: DropStyle::Instant,
            misdrop_guard_ms: 100,
            das_cut_ms: 0,
            das_cancel: true,
            rotation_cut_ms: 0,
            initial_rotation: false,
            initial_hold: false,
        }
    }
}

fn in_range<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u16, D::Error> {
    let number = serde_json::Number::deserialize(deserializer)?;
    number
        .as_u64()
        .and_then(|whole| u16::try_from(whole).ok())
        .filter(|&whole| whole <= Handling::MAX)
        .ok_or_else(|| de::Error::custom(HandlingError(number.to_string())))
}

/// A number, as it was written, that is not whole or not within [`Handling::MAX`].
pub(crate) struct HandlingError(pub String);
