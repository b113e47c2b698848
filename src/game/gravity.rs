//! How fast shapes fall.

/// From this level a shape is on the stack at once.
pub const INSTANT_LEVEL: u32 = 20;

/// (0.8 − 0.007 × (level − 1))^(level − 1) seconds for levels 1 to 19, rounded to microseconds.
const MICROS_PER_ROW: [u32; INSTANT_LEVEL as usize - 1] = [
    1_000_000, 793_000, 617_796, 472_729, 355_197, 262_004, 189_677, 134_735, 93_882, 64_152, 42_976, 28_218, 18_153,
    11_439, 7_059, 4_264, 2_520, 1_457, 824,
];

/// The time a row takes at this level, or `None` where it takes none. Level 0 counts as 1.
pub fn micros_per_row(level: u32) -> Option<u32> {
    MICROS_PER_ROW.get(level.saturating_sub(1) as usize).copied()
}

/// The progress of a shape that is just about to fall.
pub(super) fn nearly_a_row(level: u32) -> u64 {
    micros_per_row(level).map_or(0, |micros| u64::from(micros) * 24 / 25)
}

/// How the falling shape is being pulled down just now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pull {
    None,
    /// Each millisecond adds `micros_per_ms` of progress, and each `micros_per_row` of that is a row.
    Timed {
        micros_per_ms: u64,
        micros_per_row: u64,
    },
    Instant,
}

impl Pull {
    pub fn natural(level: u32) -> Pull {
        if level == 0 { Pull::None } else { Pull::faster(level, 1) }
    }

    /// Gravity times a soft drop factor.
    pub fn faster(level: u32, factor: u16) -> Pull {
        match micros_per_row(level) {
            Some(row) if factor > 0 => {
                Pull::Timed { micros_per_ms: 1000 * u64::from(factor), micros_per_row: row.into() }
            }
            _ => Pull::Instant,
        }
    }

    /// A row every `row_ms`, or gravity if that is faster.
    pub fn gliding(level: u32, row_ms: u8) -> Pull {
        micros_per_row(level).map_or(Pull::Instant, |row| Pull::Timed {
            micros_per_ms: 1000,
            micros_per_row: row.min(1000 * u32::from(row_ms)).into(),
        })
    }
}
