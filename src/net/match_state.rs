//! Who is playing, by what rules, and how it stands. In each pair this machine's side comes first.

use super::round::FLIGHT;
use super::wire::MatchRules;
use crate::game::{Handling, Mode, Setup, Terms, Variant, Verdict};
use crate::history::{MatchScore, Name};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MatchState {
    pub names: [Name; 2],
    /// The guest has none until the host has told it.
    pub rules: Option<MatchRules>,
    /// The handling of each side that is ready for the next round.
    pub ready: [Option<Handling>; 2],
    /// Of this match, or of the last until another begins.
    pub score: MatchScore,
    /// Matches won.
    pub tally: [u16; 2],
    /// Rounds begun, in all matches.
    pub rounds: u32,
}

impl MatchState {
    pub(super) fn new(name: Name, rules: Option<MatchRules>) -> MatchState {
        let names = [name, Name::default()];
        MatchState { names, rules, ready: [None; 2], score: MatchScore::default(), tally: [0; 2], rounds: 0 }
    }

    /// Begins a round, if both are ready.
    pub(super) fn begin(&mut self, seed: u64) -> Option<Setup> {
        let ([Some(ours), Some(theirs)], Some(rules)) = (self.ready, self.rules) else { return None };
        if !self.score.is_under_way() {
            self.score = MatchScore::new(rules.rounds_to_win);
        }
        (self.ready, self.rounds) = ([None; 2], self.rounds + 1);
        let mut setup = Setup::of(Variant::from(Mode::Versus).with_preset(rules.ruleset), seed);
        (setup.handling, setup.opponent) = (ours, Some(theirs));
        setup.terms = Terms { flight_ms: FLIGHT as u16, sends: rules.sends };
        Some(setup)
    }

    /// Takes the score as the other machine has it.
    pub(super) fn adopt(&mut self, score: MatchScore, tally: [u16; 2]) {
        self.score = score;
        self.tally = tally;
        self.score.wins.reverse();
        self.tally.reverse();
    }

    pub(super) fn count(&mut self, verdict: Verdict) {
        self.score.record(verdict);
        if let Some(winner) = self.score.winner() {
            let won = &mut self.tally[winner as usize];
            *won = won.saturating_add(1);
        }
    }
}
