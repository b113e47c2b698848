//! A peer's part in a round.

use rand::RngExt;

use super::{Peer, Role};
use crate::game::{Handling, Millis, Setup, Verdict};
use crate::net::round::{Round, RoundUpdate};
use crate::net::wire::{KeyEvent, Message};

impl Peer {
    /// That of the round which is being played.
    pub fn setup(&self) -> Option<&Setup> {
        self.round.as_ref().filter(|round| !round.is_over && !round.is_spent).map(|round| &round.setup)
    }

    pub fn get_ready(&mut self, handling: Handling) {
        if self.link.is_some() && self.setup().is_none() && self.state.ready[0].is_none() {
            self.state.ready[0] = Some(handling);
            self.say(Some(Message::Ready(handling)));
            self.start_if_ready();
        }
    }

    pub(super) fn start_if_ready(&mut self) {
        if self.role == Role::Guest || self.state.ready.contains(&None) {
            return;
        }
        let seed = self.random.random_range(0..Setup::SEED_LIMIT);
        if let Some(link) = &self.link
            && let Some(setup) = self.state.begin(seed)
        {
            let head_start = link.round_trip().unwrap_or(0) / 2;
            self.round = Some(Round::new(setup, head_start, self.sockets.now()));
            self.say(Some(Message::Start(seed)));
        }
    }

    /// The key takes its time from the round's clock, and comes back with the next update.
    pub fn press(&mut self, key: KeyEvent) {
        let message = self.round.as_mut().and_then(|round| round.press(key));
        self.say_in_round(message);
    }

    pub(in crate::net) fn take_update(&mut self) -> Option<RoundUpdate> {
        let round = self.round.as_mut()?;
        round.step(self.sockets.now());
        Some(round.take_update())
    }

    pub(in crate::net) fn send_check(&mut self, time: Millis, sum: u32) {
        self.say_in_round(Some(Message::Check(time, sum)));
    }

    /// The last promise takes the other side past the end too.
    pub(in crate::net) fn finish_round(&mut self, verdict: Verdict) {
        let Some(round) = self.round.as_mut().filter(|round| !round.is_over) else { return };
        round.is_over = true;
        self.state.count(verdict);
        // A guest who has come back as a new one was told the score without this round.
        let score = Message::Score(self.state.score, self.state.tally);
        let message = if round.is_deserted { Some(score) } else { round.promise(self.sockets.now()) };
        self.say(message);
    }

    fn say_in_round(&mut self, message: Option<Message>) {
        if self.round.as_ref().is_some_and(|round| !round.is_deserted) {
            self.say(message);
        }
    }
}
