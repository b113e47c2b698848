//! One game, or two that send each other garbage.

use serde::{Deserialize, Serialize};

use super::{Ending, Event, EventKind, Game, Goal, Input, Millis, Setup, SetupError, Side};

/// How a two-sided match came out, for [`Side::Player`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum Verdict {
    Win,
    Loss,
    Draw,
}

/// The games of one round, stepped together from one due millisecond to the next. A solo game is a match of one side.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    player: Game,
    opponent: Option<Game>,
    /// Attacks made in the current millisecond, with their targets. They arrive when time moves on.
    in_flight: Vec<(Side, u32)>,
}

impl Match {
    /// A match in its countdown. Both sides get the same shapes.
    ///
    /// # Errors
    ///
    /// As [`Game::new`], and if a solo mode is given an opponent.
    pub fn new(setup: &Setup) -> Result<Match, SetupError> {
        let rules = setup.rules();
        if setup.opponent.is_some() && rules.goal != Goal::Outlast {
            return Err(SetupError::Solo(setup.mode));
        }
        let opponent = match setup.opponent {
            Some(handling) => Some(Game::for_side(setup, rules.clone(), Side::Opponent, handling)?),
            None => None,
        };
        Ok(Match { player: Game::with_rules(setup, rules)?, opponent, in_flight: Vec::new() })
    }

    /// The first side's game.
    pub fn player(&self) -> &Game {
        &self.player
    }

    /// A side's game, if the match has that side.
    pub fn game(&self, side: Side) -> Option<&Game> {
        match side {
            Side::Player => Some(&self.player),
            Side::Opponent => self.opponent.as_ref(),
        }
    }

    /// The current millisecond. It stops when the match is over.
    pub fn time(&self) -> Millis {
        self.player.time()
    }

    /// Whether either side's game has ended. The other may still act in that same millisecond.
    pub fn is_over(&self) -> bool {
        self.games().any(|game| game.ending().is_some())
    }

    /// Who won, once a two-sided match is over.
    pub fn verdict(&self) -> Option<Verdict> {
        if !self.is_over() {
            return None;
        }
        let opponent = self.opponent.as_ref()?;
        Some(match [&self.player, opponent].map(|game| game.ending() == Some(Ending::TopOut)) {
            [false, true] => Verdict::Win,
            [true, false] => Verdict::Loss,
            _ => Verdict::Draw,
        })
    }

    /// The garbage rows that wait for a side once the current millisecond is over, and so its attacks have arrived.
    #[doc(hidden)]
    pub fn pending_rows(&self, side: Side) -> u32 {
        let arrived = self.game(side).map_or(0, |game| game.position().pending_rows());
        let arriving: u32 = self.in_flight.iter().filter(|&&(target, _)| target == side).map(|&(_, rows)| rows).sum();
        arrived + arriving
    }

    /// The next millisecond in which a timer is due, or `None` once the match is over.
    pub fn next_due(&self) -> Option<Millis> {
        if self.is_over() {
            return None;
        }
        self.games().filter_map(Game::next_due).min()
    }

    /// Runs every timer up to and including `to`, or until the match is over.
    pub fn advance(&mut self, to: Millis) -> Vec<Event> {
        let mut events = Vec::new();
        while self.time() < to
            && let Some(due) = self.next_due()
        {
            for (target, rows) in std::mem::take(&mut self.in_flight) {
                if let Some(game) = self.game_mut(target) {
                    events.push(game.receive(rows));
                }
            }
            for side in Side::BOTH {
                events.append(&mut self.change(side, |game| game.advance(due.min(to))));
            }
        }
        events
    }

    /// Advances to the input's time and applies it. One that comes after the end is ignored, and one whose time has
    /// passed applies now.
    pub fn apply(&mut self, input: &Input) -> Vec<Event> {
        let mut events = self.advance(input.at);
        if self.time() >= input.at {
            events.append(&mut self.change(input.side, |game| game.apply(&input.command)));
        }
        events
    }

    fn change(&mut self, side: Side, change: impl FnOnce(&mut Game) -> Vec<Event>) -> Vec<Event> {
        let Some(game) = self.game_mut(side) else { return Vec::new() };
        let events = change(game);
        if self.opponent.is_none() {
            return events;
        }
        for event in &events {
            if let EventKind::Locked(lock) = &event.kind
                && lock.outcome.sent > 0
            {
                self.in_flight.push((side.other(), lock.outcome.sent));
                // Which side's input was recorded first within a millisecond must not show in the state.
                self.in_flight.sort_by_key(|&(target, _)| target);
            }
        }
        events
    }

    fn games(&self) -> impl Iterator<Item = &Game> {
        std::iter::once(&self.player).chain(&self.opponent)
    }

    fn game_mut(&mut self, side: Side) -> Option<&mut Game> {
        match side {
            Side::Player => Some(&mut self.player),
            Side::Opponent => self.opponent.as_mut(),
        }
    }
}
