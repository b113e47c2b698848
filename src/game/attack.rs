//! How many garbage rows a clear sends.

use super::scoring::tabled;
use super::{Cleared, Spin};

/// Rows of attack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct AttackTable {
    /// For a clear of one to four lines with no spin.
    pub plain: [u8; 4],
    /// For the same by a mini spin.
    pub mini: [u8; 4],
    /// For the same by a full spin.
    pub full: [u8; 4],
    /// What each combo adds, from 0. The last stands for every longer one.
    pub combo: [u8; 12],
    /// What the back-to-back bonus adds.
    pub back_to_back: u8,
    /// The least that a perfect clear sends.
    pub perfect_clear: u8,
}

impl AttackTable {
    /// That of every mode.
    pub const STANDARD: AttackTable = AttackTable {
        plain: [0, 1, 2, 4],
        mini: [0, 1, 2, 4],
        full: [2, 4, 6, 6],
        combo: [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5],
        back_to_back: 1,
        perfect_clear: 10,
    };

    /// For a clear of at least one line.
    #[inline(always)]
    pub(super) fn rows(&self, cleared: Cleared, spin: Spin, combo: u32, back_to_back: bool) -> u32 {
        let by_lines = match spin {
            Spin::None => &self.plain,
            Spin::Mini => &self.mini,
            Spin::Full => &self.full,
        };
        let combo = self.combo[(combo as usize).min(self.combo.len() - 1)];
        let bonus = if back_to_back { self.back_to_back } else { 0 };
        let total = u32::from(by_lines[tabled(cleared.lines) - 1]) + u32::from(combo) + u32::from(bonus);
        if cleared.perfect { total.max(self.perfect_clear.into()) } else { total }
    }
}
