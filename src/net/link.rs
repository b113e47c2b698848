//! Messages that outlast a connection: each is kept until the other side has counted it, and sent again after a cut.

use std::collections::VecDeque;

use super::channel::Channel;
use super::error::{NetError, ProtocolError};
use super::rate_limiter::RateLimiter;
use super::sockets::Time;
use super::wire::Message;

const PING_GAP: Time = 500;
/// A connection that has been silent for this long counts as cut.
const SILENCE: Time = 3000;
/// How long a cut may last beyond that.
const PATIENCE: Time = 30_000;
const MESSAGES: RateLimiter = RateLimiter::new(1000, 2);
const MOST_UNCOUNTED: usize = 4096;

pub struct Link {
    channel: Option<Channel>,
    uncounted: VecDeque<Message>,
    /// How many of our numbered messages the other side has had, and we of theirs.
    counted: u64,
    heard: u64,
    last_heard: Time,
    next_ping: Time,
    round_trip: Option<Time>,
    rate_limiter: RateLimiter,
}

impl Link {
    pub fn new(now: Time) -> Link {
        Link {
            channel: None,
            uncounted: VecDeque::new(),
            counted: 0,
            heard: 0,
            last_heard: now,
            next_ping: now,
            round_trip: None,
            rate_limiter: MESSAGES,
        }
    }

    pub fn heard(&self) -> u64 {
        self.heard
    }

    pub fn round_trip(&self) -> Option<Time> {
        self.round_trip
    }

    pub fn is_up(&self) -> bool {
        self.channel.is_some()
    }

    /// During a cut, the seconds until it is given up.
    pub fn seconds_left(&self, now: Time) -> Option<u64> {
        let left = (self.last_heard + SILENCE + PATIENCE).saturating_sub(now);
        (!self.is_up()).then_some(left.min(PATIENCE).div_ceil(1000))
    }

    /// Goes on over this channel, from after the messages that the other side has had.
    pub fn attach(&mut self, mut channel: Channel, counted: u64, now: Time) -> Result<(), ProtocolError> {
        self.count(counted)?;
        self.uncounted.iter().for_each(|message| channel.send(message));
        (self.channel, self.last_heard, self.next_ping) = (Some(channel), now, now);
        Ok(())
    }

    pub fn into_channel(self) -> Option<Channel> {
        self.channel
    }

    fn count(&mut self, counted: u64) -> Result<(), ProtocolError> {
        let new = counted.checked_sub(self.counted).filter(|&new| new <= self.uncounted.len() as u64);
        self.uncounted.drain(..new.ok_or(ProtocolError::OutOfTurn)? as usize);
        self.counted = counted;
        Ok(())
    }

    /// For a numbered message. It leaves at the next flush.
    pub fn send(&mut self, message: Message) {
        self.channel.iter_mut().for_each(|channel| channel.send(&message));
        self.uncounted.push_back(message);
    }

    pub fn flush(&mut self) {
        self.channel.iter_mut().for_each(Channel::flush);
    }

    /// The next message that is not the link's own.
    pub fn receive(&mut self, now: Time) -> Result<Option<Message>, ProtocolError> {
        while let Some(channel) = &mut self.channel
            && let Some(message) = channel.receive()?
        {
            if self.rate_limiter.is_spent(now) {
                return Err(ProtocolError::TooMany);
            }
            self.rate_limiter.spend(now);
            self.last_heard = now;
            match message {
                Message::Ping(time, counted) => {
                    channel.send(&Message::Pong(time));
                    self.count(counted)?;
                }
                Message::Pong(time) => {
                    let trip = now.checked_sub(time).ok_or(ProtocolError::FarAhead)?.min(SILENCE);
                    self.round_trip = Some(self.round_trip.map_or(trip, |usual| (3 * usual + trip) / 4));
                }
                message => {
                    self.heard += 1;
                    return Ok(Some(message));
                }
            }
        }
        Ok(None)
    }

    /// Pings, and notices a cut. Call it after all that has arrived is received.
    pub fn keep_up(&mut self, now: Time) -> Result<(), NetError> {
        if now >= self.last_heard + SILENCE + PATIENCE || self.uncounted.len() > MOST_UNCOUNTED {
            return Err(NetError::Lost);
        }
        self.channel.take_if(|channel| channel.is_closed() || now >= self.last_heard + SILENCE);
        if let Some(channel) = &mut self.channel
            && now >= self.next_ping
        {
            channel.send(&Message::Ping(now, self.heard));
            self.next_ping = now + PING_GAP;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_more_than_4096_messages_are_kept_for_a_side_that_counts_none() {
        let mut link = Link::new(0);
        (0..4096).for_each(|time| link.send(Message::Clock(time, 0)));
        assert_eq!(link.keep_up(0), Ok(()));
        link.send(Message::Clock(4096, 0));
        assert_eq!(link.keep_up(0), Err(NetError::Lost));
    }
}
