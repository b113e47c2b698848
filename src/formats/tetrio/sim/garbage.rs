//! The attacks that wait for a side, those that it has sent, and where the holes fall.

use std::collections::VecDeque;

use crate::formats::tetrio::Options;
use crate::formats::tetrio::events::Attack;
use crate::formats::tetrio::options::GarbageOptions;
use crate::formats::tetrio::random::Random;
use crate::game::WIDTH;

/// The frames for which a clear holds back rows that enter one by one.
const CLEAR_PAUSE: u32 = 12;

struct Packet {
    id: Option<u64>,
    rows: u32,
    column: Option<u8>,
    /// The frame from which it may rise, once it is confirmed.
    ripe: Option<u32>,
}

/// An attack of this side that the other may not have seen yet.
struct Send {
    number: u64,
    rows: u32,
}

pub struct Garbage {
    options: GarbageOptions,
    queue: VecDeque<Packet>,
    /// The holes of the rows that are about to enter one by one.
    line: VecDeque<u8>,
    /// The frame in which the first of them may.
    line_due: u32,
    sends: VecDeque<Send>,
    sends_made: u64,
    random: Random,
    hole: Option<u8>,
    /// Whether the hole was drawn after the last row.
    is_fresh: bool,
}

impl Garbage {
    pub fn new(options: &Options) -> Garbage {
        Garbage {
            options: options.garbage,
            queue: VecDeque::new(),
            line: VecDeque::new(),
            line_due: 0,
            sends: VecDeque::new(),
            sends_made: 0,
            random: Random::new(options.seed),
            hole: None,
            is_fresh: false,
        }
    }

    pub fn queued(&self) -> u32 {
        self.queue.iter().map(|packet| packet.rows).sum::<u32>() + self.line.len() as u32
    }

    /// Returns the rows that join the queue: those that didn't cross one of this side's attacks on the way.
    pub fn receive(&mut self, attack: Attack) -> u32 {
        let mut rows = attack.rows;
        if let Some(acknowledged) = attack.acknowledged.filter(|_| self.options.crossing_cancels) {
            self.sends.retain(|send| send.number > acknowledged && send.rows > 0);
            for send in &mut self.sends {
                let crossed = rows.min(send.rows);
                send.rows -= crossed;
                rows -= crossed;
            }
        }
        if rows > 0 {
            self.queue.push_back(Packet { id: attack.id, rows, column: attack.column, ripe: None });
        }
        rows
    }

    /// Returns the rows that count as received.
    pub fn confirm(&mut self, id: Option<u64>, frame: u32) -> u32 {
        let Some(packet) = self.queue.iter_mut().find(|packet| packet.id == id) else { return 0 };
        packet.ripe = Some(frame + self.options.travel);
        packet.rows
    }

    /// Cancels with the attack and then with the spare rows. Returns what is left of the attack, which is sent.
    pub fn fire(&mut self, attack: u32, spare: u32) -> u32 {
        let mut left = attack + spare;
        left -= self.line.drain(..self.line.len().min(left as usize)).len() as u32;
        while left > 0
            && let Some(packet) = self.queue.front_mut()
        {
            let cancelled = left.min(packet.rows);
            packet.rows -= cancelled;
            left -= cancelled;
            if packet.rows == 0 {
                self.queue.pop_front();
                if self.options.new_hole_rule {
                    self.close_packet();
                }
            }
        }
        let rows = left.saturating_sub(spare);
        if rows > 0 {
            self.sends_made += 1;
            self.sends.push_back(Send { number: self.sends_made, rows });
        }
        rows
    }

    /// After a lock that cleared nothing. Returns the holes of the rows that rise at once.
    pub fn rise(&mut self, frame: u32, clock: u32) -> Vec<u8> {
        let holes: Vec<u8> = (0..self.options.cap).map_while(|_| self.take_ripe_row(frame)).collect();
        let Some(interval) = self.options.continuous else { return holes };
        if self.line.is_empty() {
            self.line_due = self.line_due.max(clock + interval);
        }
        self.line.extend(holes);
        Vec::new()
    }

    /// After a clear.
    pub fn pause_line(&mut self, clock: u32) {
        self.line_due = self.line_due.max(clock + CLEAR_PAUSE);
    }

    /// The hole of the row that enters in this frame, if one does.
    pub fn next_in_line(&mut self, clock: u32) -> Option<u8> {
        let interval = self.options.continuous.filter(|_| clock >= self.line_due)?;
        let hole = self.line.pop_front()?;
        self.line_due = clock + interval;
        Some(hole)
    }

    fn take_ripe_row(&mut self, frame: u32) -> Option<u8> {
        let index = self.queue.iter().position(|packet| packet.ripe.is_some_and(|ripe| ripe <= frame))?;
        let hole = self.queue[index].column.unwrap_or_else(|| self.next_hole());
        self.is_fresh = false;
        self.queue[index].rows -= 1;
        if self.queue[index].rows == 0 {
            self.queue.remove(index);
            self.close_packet();
        }
        Some(hole)
    }

    fn next_hole(&mut self) -> u8 {
        match self.hole {
            Some(hole) if self.random.draw() >= self.options.messiness_inner || self.is_fresh => hole,
            _ => self.move_hole(),
        }
    }

    fn close_packet(&mut self) {
        if self.random.draw() < self.options.messiness_change {
            self.move_hole();
            self.is_fresh |= self.options.new_hole_rule;
        }
    }

    fn move_hole(&mut self) -> u8 {
        *self.hole.insert(self.random.below(WIDTH) as u8)
    }
}
