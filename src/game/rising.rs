//! When garbage rises by the clock.

use super::Millis;

/// How long before a row its warning begins, unless the rows come closer than twice that.
const WARNING: Millis = 1000;
/// Quickening stops here.
const SHORTEST: Millis = 250;
const MINUTE: i64 = 60_000;

/// One row after another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rising {
    /// The wait for the first.
    pub first: Millis,
    /// Whether they come twice as often after a minute, three times after two, and so on.
    pub quickens: bool,
}

/// The times of the next row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Rise {
    pub since: Millis,
    pub warning: Millis,
    pub at: Millis,
}

impl Rising {
    /// The row that follows one at this time.
    pub(super) fn after(self, since: Millis) -> Rise {
        let quickened = (i64::from(self.first) * MINUTE / (MINUTE + i64::from(since))) as Millis;
        let wait = if self.quickens { quickened.max(SHORTEST.min(self.first)) } else { self.first };
        Rise { since, warning: since + wait - WARNING.min(wait / 2), at: since + wait }
    }
}
