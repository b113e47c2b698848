//! The drills that belong to no one opener, and how they have been going.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{Guide, Mastery};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DrillKind {
    AnyOpener,
    SecondPerfectClear,
    PerfectClearRun,
    Defence,
}

#[derive(Default)]
pub struct DrillRecords {
    tries: HashMap<DrillKind, Mastery>,
    /// The most perfect clears in a row.
    pub best_run: u32,
}

impl DrillRecords {
    pub fn note(&mut self, drill: DrillKind, is_clean: bool) {
        self.tries.entry(drill).or_default().note(Guide::None, is_clean);
    }

    pub fn of(&self, drill: DrillKind) -> Mastery {
        self.tries.get(&drill).cloned().unwrap_or_default()
    }
}
