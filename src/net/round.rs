//! One round's clock, and the keys of both sides. It knows nothing of the games, so it runs on while no frame comes.

use super::error::ProtocolError;
use super::sockets::Time;
use super::wire::{KeyEvent, Message};
use crate::game::{Action, Input, Millis, Setup, Side};

/// How long garbage flies, and so how far one side can play past the other's promise.
pub const FLIGHT: Millis = 500;
const COUNTDOWN: Millis = 1500;
/// The host's countdown is longer by the time that the start takes to reach the guest, up to this.
const LONGEST_HEAD_START: Millis = 1000;
const PROMISE_GAP: Time = 50;
/// If this whole program stood still for longer, the rest is not played.
const LONGEST_STEP: Time = 250;
/// The side that is ahead by more than this loses a thousandth of its speed for each further millisecond, up to 2%.
const LEVEL: Millis = 5;
const SLOWEST: Millis = 20;
/// Keys still act in a shorter wait, which nobody notices. In a longer one they would be moves for free.
const NOTICED: Time = 250;
/// Of the other side's keys and checks in one round: hours of the fastest play.
const MOST_MESSAGES: usize = 250_000;

/// What has happened in a round since it was last asked.
pub struct RoundUpdate {
    /// This side's clock. More of its keys may come at this time.
    pub time: Millis,
    /// None of the other side's will come at or before this.
    pub promise: Millis,
    pub inputs: Vec<Input>,
    /// The other side's.
    pub checks: Vec<(Millis, u32)>,
}

pub struct Round {
    pub setup: Setup,
    pub is_over: bool,
    /// The other side will say no more in it, and hears no more of it.
    pub is_deserted: bool,
    /// Whether the last update has been taken that the other side will ever add to.
    pub is_spent: bool,
    micros: i64,
    stepped: Time,
    /// When the clock last moved freely.
    unhindered: Time,
    promised: Millis,
    next_promise: Time,
    their_promise: Millis,
    their_last_key: Millis,
    /// How far the other's promises are behind one's clock as they arrive: here in sixteenths, smoothed, and there.
    lag: Option<Millis>,
    their_lag: Millis,
    down: [bool; Action::ALL.len()],
    inputs: Vec<Input>,
    checks: Vec<(Millis, u32)>,
    received: usize,
}

impl Round {
    pub fn new(setup: Setup, head_start: Time, now: Time) -> Round {
        let start = -COUNTDOWN - head_start.min(LONGEST_HEAD_START as Time) as Millis;
        let before_all = -COUNTDOWN - LONGEST_HEAD_START - 1;
        Round {
            setup,
            is_over: false,
            is_deserted: false,
            is_spent: false,
            micros: i64::from(start) * 1000,
            stepped: now,
            unhindered: now,
            promised: before_all,
            next_promise: now,
            their_promise: before_all,
            their_last_key: before_all,
            lag: None,
            their_lag: 0,
            down: Default::default(),
            inputs: Vec::new(),
            checks: Vec::new(),
            received: 0,
        }
    }

    fn time(&self) -> Millis {
        self.micros.div_euclid(1000) as Millis
    }

    /// Whether the game has stood for long enough to say so.
    pub fn is_waiting(&self) -> bool {
        !self.is_over && !self.is_spent && self.stepped >= self.unhindered + NOTICED
    }

    pub fn step(&mut self, now: Time) {
        let elapsed = (now - std::mem::replace(&mut self.stepped, now)).min(LONGEST_STEP);
        if self.is_over || elapsed == 0 {
            return;
        }
        // The same delay is in both lags, so half their difference is how far this side is ahead.
        let lead = self.lag.map_or(0, |lag| (lag / 16 - self.their_lag) / 2);
        let free = self.micros + elapsed as i64 * i64::from(1000 - (lead - LEVEL).clamp(0, SLOWEST));
        self.micros = free.min(i64::from(horizon(self.their_promise)) * 1000 + 999);
        if self.micros == free {
            self.unhindered = now;
        }
    }

    /// When the next promise is due, while there are any.
    pub fn next_promise(&self) -> Option<Time> {
        (!self.is_over && !self.is_deserted).then_some(self.next_promise)
    }

    /// The promise to send now, if it would say something new.
    pub fn promise(&mut self, now: Time) -> Option<Message> {
        self.next_promise = now + PROMISE_GAP;
        let promise = self.time() - 1;
        let is_new = std::mem::replace(&mut self.promised, promise) < promise;
        is_new.then(|| Message::Clock(promise, self.lag.unwrap_or(0) / 16))
    }

    /// The two sides part. Returns this one's last promise, if one is owed.
    pub fn desert(&mut self) -> Option<Message> {
        let is_owed = self.next_promise().is_some();
        self.is_deserted = true;
        is_owed.then(|| Message::Clock(self.time(), 0))
    }

    /// Takes one of this side's keys, unless it changes nothing, or is a press while the game stands.
    pub fn press(&mut self, key: KeyEvent) -> Option<Message> {
        let (KeyEvent::Press(action) | KeyEvent::Release(action)) = key;
        let goes_down = key == KeyEvent::Press(action);
        // The releases of presses that were ignored would pile up in a long cut, and arrive as a flood.
        if self.is_over || self.down[action as usize] == goes_down || goes_down && self.is_waiting() {
            return None;
        }
        self.down[action as usize] = goes_down;
        self.inputs.push(Input { at: self.time(), side: Side::Player, command: key.into() });
        Some(Message::Key(self.time(), key))
    }

    /// Takes one of the other side's messages.
    pub fn hear(&mut self, message: Message) -> Result<(), ProtocolError> {
        match message {
            _ if self.is_deserted => return Err(ProtocolError::OutOfTurn),
            Message::Key(at, key) => {
                self.admit(at, self.their_last_key.max(self.their_promise + 1))?;
                self.their_last_key = at;
                self.inputs.push(Input { at, side: Side::Opponent, command: key.into() });
            }
            Message::Clock(promise, their_lag) => {
                self.admit(promise, self.their_promise + 1)?;
                let lag = self.time() - promise;
                self.lag = Some(self.lag.map_or(16 * lag, |usual| usual + 2 * lag - usual / 8));
                (self.their_promise, self.their_lag) = (promise, their_lag.clamp(-2 * FLIGHT, 2 * FLIGHT));
                return Ok(());
            }
            Message::Check(at, sum) => {
                self.admit(at, 0)?;
                self.checks.push((at, sum));
            }
            _ => return Err(ProtocolError::OutOfTurn),
        }
        self.received += 1;
        if self.received > MOST_MESSAGES { Err(ProtocolError::TooMany) } else { Ok(()) }
    }

    fn admit(&self, time: Millis, earliest: Millis) -> Result<(), ProtocolError> {
        if time < earliest {
            return Err(ProtocolError::Backwards);
        }
        if time > horizon(self.promised) { Err(ProtocolError::FarAhead) } else { Ok(()) }
    }

    pub fn take_update(&mut self) -> RoundUpdate {
        self.is_spent = self.is_deserted && self.time() > self.their_promise;
        let (inputs, checks) = (std::mem::take(&mut self.inputs), std::mem::take(&mut self.checks));
        RoundUpdate { time: self.time(), promise: self.their_promise, inputs, checks }
    }

    /// It changes whenever the other side has done something that a frame should show.
    pub fn news(&self) -> (usize, Millis) {
        (self.received, self.their_promise)
    }
}

/// The latest time that one side can play, when the other's game is known up to this. Nobody attacks before 0.
pub fn horizon(known: Millis) -> Millis {
    known.max(-1) + FLIGHT
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Mode;

    #[test]
    fn a_round_takes_250_000_keys_however_often_they_are_collected() {
        let mut round = Round::new(Setup::new(Mode::Versus, 0), 0, 0);
        let key = Message::Key(0, KeyEvent::Press(Action::Left));
        for _ in 0..250 {
            assert_eq!((0..1000).try_for_each(|_| round.hear(key)), Ok(()));
            assert_eq!(round.take_update().inputs.len(), 1000);
        }
        assert_eq!(round.hear(key), Err(ProtocolError::TooMany));
    }
}
