//! How the rounds of a match add up, against the CPU, at one keyboard or between two machines.

use serde::{Deserialize, Serialize};

use crate::game::{Side, Verdict};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MatchScore {
    pub rounds_to_win: u8,
    /// Rounds won, by [`Side`].
    pub wins: [u8; 2],
}

impl MatchScore {
    pub fn new(rounds_to_win: u8) -> MatchScore {
        MatchScore { rounds_to_win, wins: [0; 2] }
    }

    /// A draw counts for nobody.
    pub fn record(&mut self, verdict: Verdict) {
        match verdict {
            Verdict::Win => self.wins[Side::Player as usize] += 1,
            Verdict::Loss => self.wins[Side::Opponent as usize] += 1,
            Verdict::Draw => {}
        }
    }

    pub fn winner(self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.wins[side as usize] >= self.rounds_to_win)
    }

    pub fn is_decided(self) -> bool {
        self.winner().is_some()
    }

    /// Whether a round has been won, and the match not yet.
    pub fn is_under_way(self) -> bool {
        self.wins != [0; 2] && !self.is_decided()
    }
}

impl Default for MatchScore {
    fn default() -> MatchScore {
        MatchScore::new(1)
    }
}
