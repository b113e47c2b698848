//! How far a player has got with one opener facing one way.

use serde::{Deserialize, Serialize};

use crate::learn::Guide;

/// An opener's success rate is over so many tries.
const RECENT: usize = 20;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Mastery {
    /// How often it was finished on its outlines with no slip.
    pub done: u32,
    /// Whether each of the latest tries with no outlines went without a slip, oldest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub tries: Vec<bool>,
}

impl Mastery {
    /// The outlines that an opener needs by now.
    pub fn guide(&self) -> Guide {
        match self.done {
            0 | 1 => Guide::Full,
            2 => Guide::Faint,
            _ => Guide::None,
        }
    }

    pub fn note(&mut self, guide: Guide, is_clean: bool) {
        if guide != Guide::None {
            self.done = self.done.saturating_add(is_clean.into());
            return;
        }
        self.tries.push(is_clean);
        self.tries.drain(..self.tries.len().saturating_sub(RECENT));
    }

    /// Takes in another copy of the same record, which may be ahead of this one or behind.
    pub fn merge(&mut self, other: Mastery) {
        self.done = self.done.max(other.done);
        if other.tries.len() > self.tries.len() {
            self.tries = other.tries;
        }
    }

    /// The success rate in percent, once there has been a try with no outlines.
    pub fn rate(&self) -> Option<usize> {
        (100 * self.successes() + self.tries.len() / 2).checked_div(self.tries.len())
    }

    /// How many of the latest tries with no outlines were clean.
    pub fn successes(&self) -> usize {
        self.tries.iter().filter(|&&is_clean| is_clean).count()
    }
}
