//! Who is playing, by what rules, and how it stands. In each pair this machine's side comes first.

use super::round::FLIGHT;
use super::wire::MatchRules;
use crate::game::{Handling, Mode, Setup, Terms, Verdict};
use crate::history::Name;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MatchState {
    pub names: [Name; 2],
    /// The guest has none until the host has told it.
    pub rules: Option<MatchRules>,
    /// The handling of each side that is ready for the next round.
    pub ready: [Option<Handling>; 2],
    /// Rounds won in this match, or in the last until another begins.
    pub wins: [u8; 2],
    pub is_decided: bool,
    /// Matches won.
    pub tally: [u32; 2],
    /// Rounds begun, in all matches.
    pub rounds: u32,
}

impl MatchState {
    pub(super) fn new(name: Name, rules: Option<MatchRules>) -> MatchState {
        let names = [name, Name::default()];
        MatchState { names, rules, ready: [None; 2], wins: [0; 2], is_decided: false, tally: [0; 2], rounds: 0 }
    }

    pub fn is_mid_match(&self) -> bool {
        !self.is_decided && self.wins != [0; 2]
    }

    /// Begins a round, if both are ready. Returns it, and how many win the match.
    pub(super) fn begin(&mut self, seed: u64) -> Option<(Setup, u8)> {
        let ([Some(ours), Some(theirs)], Some(rules)) = (self.ready, self.rules) else { return None };
        if std::mem::take(&mut self.is_decided) {
            self.wins = [0; 2];
        }
        (self.ready, self.rounds) = ([None; 2], self.rounds + 1);
        let mut setup = Setup::new(Mode::Versus, seed);
        (setup.handling, setup.opponent) = (ours, Some(theirs));
        setup.terms = Terms { flight_ms: FLIGHT as u16, sends: rules.sends };
        Some((setup, rules.rounds_to_win))
    }

    pub(super) fn count(&mut self, verdict: Verdict, rounds_to_win: u8) {
        let winner = match verdict {
            Verdict::Win => 0,
            Verdict::Loss => 1,
            Verdict::Draw => return,
        };
        self.wins[winner] += 1;
        self.is_decided = self.wins[winner] >= rounds_to_win;
        self.tally[winner] += u32::from(self.is_decided);
    }
}
