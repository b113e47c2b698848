//! The two games of a round, played from both sides' keys with no rollback.
//!
//! They are played twice. The live match, which is shown, has each side as far on as its keys are known: that is safe,
//! since what the other has yet to send can only arrive a flight later. The timeline, which is saved and gives the
//! verdict, has both at the time that both have passed.

use std::collections::VecDeque;

use super::error::NetError;
use super::peer::{Peer, Role};
use super::round::{RoundUpdate, horizon};
use crate::game::{Event, Game, Input, Match, Millis, Side};
use crate::history::Timeline;

const CHECK_GAP: Millis = 1000;

pub struct Lockstep {
    live: Match,
    time: Millis,
    /// Up to when each side of the live match has had all its keys.
    known: [Millis; 2],
    /// Each side's keys that the live match has yet to have, and the timeline.
    unshown: [VecDeque<Input>; 2],
    unsaved: [VecDeque<Input>; 2],
    /// Each side's checksums that the other has yet to match.
    checks: [VecDeque<(Millis, u32)>; 2],
    next_check: Millis,
}

impl Lockstep {
    /// For a timeline on which nothing has happened yet.
    pub fn new(timeline: &Timeline) -> Lockstep {
        let (live, (unshown, unsaved, checks)) = (timeline.round().clone(), Default::default());
        let time = live.time();
        Lockstep { live, time, known: [time; 2], unshown, unsaved, checks, next_check: CHECK_GAP }
    }

    pub fn live(&self) -> &Match {
        &self.live
    }

    /// This side's clock, which goes on past its own top out.
    pub fn time(&self) -> Millis {
        self.time
    }

    /// Plays what has happened since the last call, and returns the live match's events.
    pub fn follow(&mut self, peer: &mut Peer, timeline: &mut Timeline) -> Vec<Event> {
        let Some(RoundUpdate { time, promise, inputs, checks }) = peer.take_update() else { return Vec::new() };
        self.time = time;
        self.checks[1].extend(checks);
        let mut events = Vec::new();
        if !timeline.round().is_over() {
            for input in inputs {
                self.unshown[input.side as usize].push_back(input.clone());
                self.unsaved[input.side as usize].push_back(input);
            }
            events = self.show([time - 1, promise]);
            self.save(promise.min(time - 1), peer, timeline);
        }
        if !self.agrees(timeline.round()) {
            peer.end(NetError::Differ);
        }
        events
    }

    /// Whether a game has ended on view, and the verdict only waits for the other side's last keys.
    pub fn awaits_verdict(live: &Match, timeline: &Timeline) -> bool {
        let has_ended = |side| live.game(side).is_some_and(|game| game.ending().is_some());
        !timeline.round().is_over() && Side::BOTH.into_iter().any(has_ended)
    }

    fn show(&mut self, promises: [Millis; 2]) -> Vec<Event> {
        let mut events = Vec::new();
        // After a long time without a frame, the sides have to take turns.
        loop {
            let before = self.known;
            for side in Side::BOTH {
                let (inputs, promise) = (&mut self.unshown[side as usize], promises[side as usize]);
                let reached = if side == Side::Player { self.time } else { promise };
                let reached = inputs.back().map_or(reached, |input| input.at.max(reached));
                let to = reached.min(horizon(self.known[side.other() as usize]));
                while let Some(input) = pop_by(inputs, to) {
                    events.append(&mut self.live.apply_alone(&input));
                }
                events.append(&mut self.live.advance_alone(side, to));
                self.known[side as usize] = to.min(promise);
            }
            if self.known == before {
                return events;
            }
        }
    }

    fn save(&mut self, passed: Millis, peer: &mut Peer, timeline: &mut Timeline) {
        loop {
            let to = passed.min(self.next_check);
            while let Some(input) = self.next_unsaved(to) {
                timeline.advance(input.at);
                if timeline.round().time() == input.at {
                    timeline.apply(input.side, input.command);
                }
            }
            timeline.advance(to);
            let round = timeline.round();
            if !round.is_over() && to < self.next_check {
                return;
            }
            let sum = checksum(round, peer.view().role);
            peer.send_check(round.time(), sum);
            self.checks[0].push_back((round.time(), sum));
            self.next_check += CHECK_GAP;
            if let Some(verdict) = round.verdict() {
                // The survivor has played a little past the end, and that doesn't count.
                self.live = round.clone();
                return peer.finish_round(verdict);
            }
        }
    }

    fn next_unsaved(&mut self, by: Millis) -> Option<Input> {
        let earliest = self.unsaved.iter_mut().min_by_key(|inputs| inputs.front().map_or(Millis::MAX, |one| one.at))?;
        pop_by(earliest, by)
    }

    fn agrees(&mut self, saved: &Match) -> bool {
        let [ours, theirs] = &mut self.checks;
        let pairs = ours.len().min(theirs.len());
        // A check of theirs at a time that has passed with none of ours is an end that only they have seen.
        ours.drain(..pairs).eq(theirs.drain(..pairs))
            && theirs.front().is_none_or(|&(time, _)| time > saved.time() && !saved.is_over())
    }
}

fn pop_by(inputs: &mut VecDeque<Input>, time: Millis) -> Option<Input> {
    if inputs.front()?.at <= time { inputs.pop_front() } else { None }
}

/// CRC-32 of both games, the host's first, over bytes that are the same on every system.
fn checksum(round: &Match, role: Role) -> u32 {
    let host = if role == Role::Host { Side::Player } else { Side::Opponent };
    let games = [host, host.other()].into_iter().filter_map(|side| round.game(side));
    crc32fast::hash(&games.flat_map(fingerprint).collect::<Vec<_>>())
}

fn fingerprint(game: &Game) -> Vec<u8> {
    let (position, tally) = (game.position(), game.tally());
    let mut bytes: Vec<u8> = game.matrix().rows().iter().flatten().map(|cell| cell.letter() as u8).collect();
    bytes.extend(position.hold().into_iter().chain(position.queue()).map(|shape| shape.letter() as u8));
    bytes.extend(game.piece().iter().flat_map(|piece| piece.cells()).flat_map(|(x, y)| [x as u8, y as u8]));
    let numbers = [tally.pieces, tally.lines, tally.attack, tally.keys, position.pending_rows(), game.level()];
    bytes.extend(numbers.into_iter().flat_map(u32::to_le_bytes));
    bytes.push(game.ending().is_some().into());
    bytes
}
