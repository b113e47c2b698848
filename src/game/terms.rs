//! What the two sides of a match agree on.

use serde::{Deserialize, Serialize};

use super::{Millis, Side};

/// How garbage gets from one side to the other. By default it arrives at once and whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Terms {
    /// How long an attack is on its way. Until then it is not pending, and can't be cancelled.
    pub flight_ms: u16,
    /// The share of each side's sent rows that reaches the other, in percent. Parts of a row add up.
    pub sends: [u16; 2],
}

impl Default for Terms {
    fn default() -> Terms {
        Terms { flight_ms: 0, sends: [100; 2] }
    }
}

impl Terms {
    /// The longest flight.
    pub const LONGEST_FLIGHT: u16 = 5000;
    /// The largest share.
    pub const LARGEST_SHARE: u16 = 1000;
    /// What the stronger and the weaker side send at each step of a handicap.
    pub(crate) const HANDICAPS: [[u16; 2]; 5] = [[100, 100], [75, 125], [50, 150], [25, 200], [10, 300]];

    /// With a handicap of so many steps, which helps this side.
    pub(crate) fn helping(self, weaker: Side, steps: usize) -> Terms {
        let [strong, weak] = Terms::HANDICAPS[steps.min(Terms::HANDICAPS.len() - 1)];
        Terms { sends: if weaker == Side::Player { [weak, strong] } else { [strong, weak] }, ..self }
    }

    pub(super) fn flaw(self) -> Option<&'static str> {
        if self.flight_ms > Terms::LONGEST_FLIGHT {
            return Some("garbage flies for at most 5000 ms");
        }
        self.sends.iter().any(|&share| share > Terms::LARGEST_SHARE).then_some("a side sends at most 1000 percent")
    }
}

/// An attack on its way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Flight {
    /// The side that it is sent to.
    pub target: Side,
    /// How many garbage rows it brings.
    pub rows: u32,
    /// It is pending from the start of this millisecond.
    pub arrives: Millis,
}
