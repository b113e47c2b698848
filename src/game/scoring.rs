//! The chains, and the points for one lock.

use super::{Outcome, Scoring, Spin};

/// The combo and back-to-back chains between two locks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Chain {
    /// How many of the latest locks in a row cleared something. The next clear has this as its combo.
    pub clears: u32,
    /// Whether the latest clear was of four lines or by a spin.
    pub back_to_back: bool,
}

/// Only painted or preset full rows make a clear of more than four, and it counts as four.
pub(super) const fn tabled(lines: u32) -> usize {
    if lines < 4 { lines as usize } else { 4 }
}

/// Whether a clear starts or continues back-to-back.
pub(super) const fn is_difficult(lines: u32, spin: Spin) -> bool {
    lines >= 4 || lines > 0 && !matches!(spin, Spin::None)
}

impl Chain {
    /// The chains after a lock, under the standard rules.
    pub const fn after(self, lines: u32, spin: Spin) -> Chain {
        if lines == 0 {
            Chain { clears: 0, ..self }
        } else {
            Chain { clears: self.clears.saturating_add(1), back_to_back: is_difficult(lines, spin) }
        }
    }
}

/// What the old scoring pays for a clear, before any multiplier.
pub(crate) const fn classic_points(lines: u32) -> u64 {
    [0, 40, 100, 300, 1200][tabled(lines)]
}

/// Points for a lock made at `level`.
pub fn points(scoring: Scoring, outcome: &Outcome, level: u32) -> u64 {
    let lines = tabled(outcome.lines);
    match scoring {
        Scoring::Classic => classic_points(outcome.lines),
        Scoring::Retro => classic_points(outcome.lines) * (u64::from(level) + 1),
        Scoring::Modern => {
            let base = match outcome.spin {
                Spin::None => [0, 100, 300, 500, 800],
                Spin::Mini => [100, 200, 400, 500, 800],
                Spin::Full => [400, 800, 1200, 1600, 1600],
            }[lines];
            let chained = if outcome.back_to_back { base * 3 / 2 } else { base };
            let perfect = if outcome.perfect_clear { [0, 800, 1200, 1800, 2000][lines] } else { 0 };
            (chained + 50 * u64::from(outcome.combo) + perfect) * u64::from(level.max(1))
        }
    }
}
