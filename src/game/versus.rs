//! One game, or two that send each other garbage.

use serde::{Deserialize, Serialize};

use super::terms::{Flight, Terms};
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

impl Verdict {
    /// That of a match that is over, from how each side's game ended.
    pub(crate) fn of(player: Option<Ending>, opponent: Option<Ending>) -> Verdict {
        match [player, opponent].map(|ending| ending == Some(Ending::TopOut)) {
            [false, true] => Verdict::Win,
            [true, false] => Verdict::Loss,
            _ => Verdict::Draw,
        }
    }
}

/// The games of one round, stepped together from one due millisecond to the next. A solo game is a match of one side.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    player: Game,
    opponent: Option<Game>,
    terms: Terms,
    /// The soonest first. With no flight time, an attack arrives when time moves on.
    flights: Vec<Flight>,
    /// The hundredths of a row that each side has sent and that are not yet a whole one.
    spare: [u32; 2],
    /// What is left of each side's attacks that may yet turn out to have crossed one, under rules where those cancel.
    /// A side keeps its own list, so that it needs to know nothing newer of the other than what lands.
    uncrossed: [Vec<Flight>; 2],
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
        if setup.opponent.is_none() && setup.terms != Terms::default() {
            return Err(SetupError::Unplayable("terms are for a match of two sides"));
        }
        if let Some(flaw) = setup.terms.flaw() {
            return Err(SetupError::Unplayable(flaw));
        }
        let opponent = match setup.opponent {
            Some(handling) => Some(Game::for_side(setup, rules.clone(), Side::Opponent, handling)?),
            None => None,
        };
        let player = Game::with_rules(setup, rules)?;
        Ok(Match {
            player,
            opponent,
            terms: setup.terms,
            flights: Vec::new(),
            spare: [0; 2],
            uncrossed: Default::default(),
        })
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
        Some(Verdict::of(self.player.ending(), self.opponent.as_ref()?.ending()))
    }

    /// The garbage rows that wait for a side once the current millisecond is over, and so its attacks have arrived.
    pub fn pending_rows(&self, side: Side) -> u32 {
        let arrived = self.game(side).map_or(0, |game| game.position().pending_rows());
        let arriving = self.flights.iter().filter(|flight| flight.target == side && flight.arrives <= self.time() + 1);
        arrived + arriving.map(|flight| flight.rows).sum::<u32>()
    }

    /// How garbage gets from one side to the other.
    pub fn terms(&self) -> Terms {
        self.terms
    }

    /// The attacks that have not arrived yet.
    pub fn flights(&self) -> &[Flight] {
        &self.flights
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
            events.append(&mut self.land(self.time(), &Side::BOTH));
            let until = self.flights.first().map_or(due, |flight| due.min(flight.arrives - 1)).min(to);
            for side in Side::BOTH {
                events.append(&mut self.change(side, |game| game.advance(until)));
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

    /// Runs one side's timers up to and including `to`, whatever the other's time and even if that has ended. It plays
    /// as in [`Match::advance`] as long as it stays within a flight of the other, whose attacks it can't foresee.
    pub(crate) fn advance_alone(&mut self, side: Side, to: Millis) -> Vec<Event> {
        let mut events = Vec::new();
        while let Some(game) = self.game(side)
            && game.time() < to
            && game.ending().is_none()
        {
            events.append(&mut self.land(game.time(), &[side]));
            let next = self.flights.iter().find(|flight| flight.target == side);
            let until = next.map_or(to, |flight| to.min(flight.arrives - 1));
            events.append(&mut self.change(side, |game| game.advance(until)));
        }
        events
    }

    /// As [`Match::apply`], moving only the input's side.
    pub(crate) fn apply_alone(&mut self, input: &Input) -> Vec<Event> {
        let mut events = self.advance_alone(input.side, input.at);
        events.append(&mut self.change(input.side, |game| game.apply(&input.command)));
        events
    }

    /// Hands these sides the attacks that are pending from the millisecond after `now`.
    fn land(&mut self, now: Millis, sides: &[Side]) -> Vec<Event> {
        let is_due = |flight: &mut Flight| flight.arrives <= now + 1 && sides.contains(&flight.target);
        let landed: Vec<Flight> = self.flights.extract_if(.., is_due).collect();
        landed.into_iter().filter_map(|flight| self.hand_over(flight)).collect()
    }

    fn hand_over(&mut self, Flight { target, mut rows, arrives }: Flight) -> Option<Event> {
        let sent_at = arrives - self.flight_time();
        for own in self.uncrossed[target as usize].iter_mut().filter(|own| own.arrives > sent_at) {
            let cancelled = own.rows.min(rows);
            own.rows -= cancelled;
            rows -= cancelled;
        }
        self.game_mut(target).filter(|_| rows > 0).map(|game| game.receive(rows, sent_at))
    }

    fn flight_time(&self) -> Millis {
        self.terms.flight_ms.max(1).into()
    }

    fn launch(&mut self, side: Side, sent: u32, at: Millis) {
        let hundredths = sent * u32::from(self.terms.sends[side as usize]) + self.spare[side as usize];
        self.spare[side as usize] = hundredths % 100;
        if hundredths >= 100 {
            let arrives = at + self.flight_time();
            let flight = Flight { target: side.other(), rows: hundredths / 100, arrives };
            self.flights.push(flight);
            if self.player.rules().ruleset.cancels_crossing {
                let oldest = at - self.flight_time();
                self.uncrossed[side as usize].retain(|own| own.arrives > oldest);
                self.uncrossed[side as usize].push(flight);
            }
            // Which side's input was recorded first within a millisecond must not show in the state.
            self.flights.sort_by_key(|flight| (flight.arrives, flight.target));
        }
    }

    fn change(&mut self, side: Side, change: impl FnOnce(&mut Game) -> Vec<Event>) -> Vec<Event> {
        let Some(game) = self.game_mut(side) else { return Vec::new() };
        let events = change(game);
        if self.opponent.is_none() {
            return events;
        }
        for event in &events {
            if let EventKind::Locked(lock) = &event.kind {
                lock.outcome.sends.into_iter().for_each(|rows| self.launch(side, rows, event.at));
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
