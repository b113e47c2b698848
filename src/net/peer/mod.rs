//! This machine's part in a match, from the first hello to the goodbye.

mod meeting;
mod playing;
mod view;

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

pub use self::view::{PeerView, Role, Status};
use super::channel::Channel;
use super::code::Code;
use super::dialler::Dialler;
use super::error::{NetError, ProtocolError};
use super::hosting::{Host, Hosting, Offer};
use super::link::Link;
use super::match_state::MatchState;
use super::round::Round;
use super::sockets::{PollFn, Sockets, Time};
use super::wire::{Goodbye, MatchRules, Message};
use crate::history::Name;

/// How long it waits for nothing in particular: while somebody is expected, and otherwise.
const SHORT_REST: Time = 50;
const LONG_REST: Time = 250;
/// A goodbye has this long to get through.
const LINGER: Time = 1000;

enum Phase {
    Hosting(Box<Host>),
    Dialling(Box<Dialler>),
    /// It has ended for this reason, at this time.
    Ended(NetError, Time),
}

pub struct Peer {
    sockets: Box<dyn Sockets>,
    role: Role,
    phase: Phase,
    link: Option<Link>,
    /// Why the host's latest visitor didn't stay.
    visit: Option<NetError>,
    parting: Option<Channel>,
    state: MatchState,
    round: Option<Round>,
    ping: Option<Time>,
    random: ChaCha8Rng,
}

impl Peer {
    pub fn host(hosting: Hosting, name: Name, rules: MatchRules, entropy: u64) -> Peer {
        let state = MatchState::new(name, Some(rules));
        Peer::new(hosting.sockets, Role::Host, Phase::Hosting(Box::new(hosting.host)), state, entropy)
    }

    pub fn guest(sockets: Box<dyn Sockets>, code: Code, name: Name) -> Peer {
        let phase = Phase::Dialling(Box::new(Dialler::new(code, sockets.now())));
        Peer::new(sockets, Role::Guest, phase, MatchState::new(name, None), 0)
    }

    fn new(sockets: Box<dyn Sockets>, role: Role, phase: Phase, state: MatchState, entropy: u64) -> Peer {
        let random = ChaCha8Rng::seed_from_u64(entropy);
        Peer { sockets, role, phase, link: None, visit: None, parting: None, state, round: None, ping: None, random }
    }

    /// While it hosts.
    pub fn offer(&self) -> Option<Offer> {
        if let Phase::Hosting(host) = &self.phase { Some(host.offer()) } else { None }
    }

    /// Chooses another of the offer's codes.
    pub fn step_code(&mut self, by: i32) {
        if let Phase::Hosting(host) = &mut self.phase {
            host.step_code(by);
        }
    }

    pub fn view(&self) -> PeerView {
        let status = match (&self.phase, &self.link) {
            (Phase::Ended(failure, _), _) => Status::Ended(failure.clone()),
            (_, None) => Status::Waiting(self.visit.clone()),
            (_, Some(link)) => link.seconds_left(self.sockets.now()).map_or(Status::Connected, Status::Reconnecting),
        };
        let (is_playing, is_waiting) = (self.setup().is_some(), self.round.as_ref().is_some_and(Round::is_waiting));
        let is_cut_short = self.round.as_ref().is_some_and(|round| round.is_spent && !round.is_over);
        PeerView { role: self.role, status, state: self.state, ping: self.ping, is_playing, is_waiting, is_cut_short }
    }

    /// Only the host can, and only between matches.
    pub fn set_rules(&mut self, rules: MatchRules) {
        let is_free = !self.state.score.is_under_way() && self.setup().is_none();
        if self.role == Role::Host && is_free && self.state.rules.replace(rules) != Some(rules) {
            self.say(Some(Message::Rules(rules)));
        }
    }

    pub fn leave(&mut self) {
        self.end(NetError::Quit);
    }

    pub(super) fn poll_by(&mut self, poll_fn: PollFn) {
        self.sockets.poll(poll_fn);
    }

    /// It changes whenever a frame has something new to show.
    pub(super) fn news(&self) -> impl PartialEq + Send + use<> {
        (self.view(), self.offer(), self.round.as_ref().map(Round::news))
    }

    /// Does all that is due. Returns how long it can rest if nothing arrives, or `None` once it has ended.
    pub(super) fn poll(&mut self) -> Option<Time> {
        let now = self.sockets.now();
        if let Err(failure) = self.meet(now).and_then(|()| self.converse(now)) {
            self.part(failure);
        }
        if let Some(channel) = &mut self.parting {
            channel.flush();
            channel.drain();
        }
        self.parting.take_if(|channel| channel.is_closed());
        let rest = match &self.phase {
            Phase::Ended(_, since) => {
                self.parting.take_if(|_| now >= since + LINGER);
                return self.parting.is_some().then_some(SHORT_REST);
            }
            Phase::Hosting(host) if host.listener.has_callers() => SHORT_REST,
            Phase::Dialling(_) if !self.link.as_ref().is_some_and(Link::is_up) => SHORT_REST,
            _ => LONG_REST,
        };
        // Once the other side is ready, a frame may start a round at any moment.
        let rest = if self.state.ready[1].is_some() { SHORT_REST } else { rest };
        Some(self.round.as_ref().and_then(Round::next_promise).map_or(rest, |due| due.saturating_sub(now)))
    }

    fn converse(&mut self, now: Time) -> Result<(), NetError> {
        self.round.iter_mut().for_each(|round| round.step(now));
        while let Some(link) = &mut self.link
            && let Some(message) = link.receive(now)?
        {
            self.hear(message, now)?;
        }
        self.start_if_ready();
        let Some(link) = &mut self.link else { return Ok(()) };
        link.keep_up(now)?;
        if let Some(round) = &mut self.round
            && round.next_promise().is_some_and(|due| now >= due)
        {
            round.promise(now).into_iter().for_each(|promise| link.send(promise));
        }
        link.flush();
        if let Some(trip) = link.round_trip()
            && self.ping.is_none_or(|shown| shown.abs_diff(trip) > 5 + shown / 8)
        {
            self.ping = Some(trip);
        }
        Ok(())
    }

    fn hear(&mut self, message: Message, now: Time) -> Result<(), NetError> {
        let is_from_host = self.role == Role::Guest;
        match message {
            Message::Bye(goodbye) => return Err(meaning(goodbye)),
            Message::Name(name) if self.link.as_ref().is_some_and(|link| link.heard() == 1) => {
                self.state.names[1] = name
            }
            Message::Rules(rules) if is_from_host => self.state.rules = Some(rules.swapped()),
            Message::Score(score, tally) if is_from_host && self.state.rounds == 0 => self.state.adopt(score, tally),
            Message::Ready(handling) if self.state.ready[1].is_none() => self.state.ready[1] = Some(handling),
            Message::Start(seed) if is_from_host => {
                let setup = self.state.begin(seed).ok_or(ProtocolError::OutOfTurn)?;
                self.round = Some(Round::new(setup, 0, now));
            }
            message => self.round.as_mut().ok_or(ProtocolError::OutOfTurn)?.hear(message)?,
        }
        Ok(())
    }

    fn say(&mut self, message: Option<Message>) {
        if let (Some(link), Some(message)) = (&mut self.link, message) {
            link.send(message);
            link.flush();
        }
    }

    /// A host who has not played yet goes back to waiting, with the same code.
    fn part(&mut self, failure: NetError) {
        if self.role == Role::Guest || self.state.rounds > 0 {
            return self.end(failure);
        }
        self.say_goodbye(&failure);
        self.state = MatchState::new(self.state.names[0], self.state.rules);
        self.ping = None;
        self.visit = Some(failure);
    }

    pub(super) fn end(&mut self, failure: NetError) {
        if !matches!(self.phase, Phase::Ended(..)) {
            self.say_goodbye(&failure);
            self.phase = Phase::Ended(failure, self.sockets.now());
        }
    }

    fn say_goodbye(&mut self, failure: &NetError) {
        // So the other side can play up to where this one stopped, which may be the round's end.
        let promise = self.round.as_mut().and_then(Round::desert);
        self.say(promise);
        self.parting = self.link.take().and_then(Link::into_channel);
        if let Some(channel) = &mut self.parting {
            channel.send(&Message::Bye(match failure {
                NetError::Differ => Goodbye::Differ,
                NetError::Protocol(_) => Goodbye::ProtocolError,
                _ => Goodbye::Left,
            }));
            channel.flush();
        }
    }
}

fn meaning(goodbye: Goodbye) -> NetError {
    match goodbye {
        Goodbye::Left => NetError::Left,
        Goodbye::Full => NetError::Full,
        Goodbye::Differ => NetError::Differ,
        Goodbye::ProtocolError => NetError::Rejected,
    }
}
