//! What moves a game on, apart from the player's keys.

use crate::app::context::Context;
use crate::engine::Cpu;
use crate::game::{Command, Event, Match, Millis, Side};
use crate::history::Timeline;

/// It stands between the table and the timeline.
pub trait Runner {
    /// The game has come to the table, whose clock starts at this time.
    fn start(&mut self, timeline: &mut Timeline, time: Millis);

    /// Called in each frame, even while the table's clock stands. One that keeps the time itself returns it.
    fn poll(&mut self, _timeline: &mut Timeline) -> Option<Millis> {
        None
    }

    fn advance(&mut self, timeline: &mut Timeline, to: Millis) -> Vec<Event>;

    fn apply(&mut self, timeline: &mut Timeline, side: Side, command: Command) -> Vec<Event>;

    /// The table is being left.
    fn stop(&mut self, _timeline: &mut Timeline, _cx: &Context) {}

    /// The match to draw, which may be ahead of the timeline.
    fn shown<'a>(&'a self, timeline: &'a Timeline) -> &'a Match {
        timeline.round()
    }

    /// Whether it takes no presses just now.
    fn is_stalled(&self) -> bool {
        false
    }

    /// The next millisecond of the shown match in which something happens with no input.
    fn next_due(&self, timeline: &Timeline) -> Option<Millis>;
}

/// Plays by the table's clock, with the CPU if it has a side.
pub struct LocalRunner {
    pub cpu: Option<Cpu>,
}

impl Runner for LocalRunner {
    fn start(&mut self, timeline: &mut Timeline, time: Millis) {
        timeline.advance(time);
    }

    fn advance(&mut self, timeline: &mut Timeline, to: Millis) -> Vec<Event> {
        match &mut self.cpu {
            Some(cpu) => cpu.advance(timeline, Side::Opponent, to),
            None => timeline.advance(to),
        }
    }

    fn apply(&mut self, timeline: &mut Timeline, side: Side, command: Command) -> Vec<Event> {
        timeline.apply(side, command)
    }

    fn next_due(&self, timeline: &Timeline) -> Option<Millis> {
        [timeline.round().next_due(), self.cpu.as_ref().and_then(Cpu::next_key)].into_iter().flatten().min()
    }
}
