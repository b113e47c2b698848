//! Moves a round against another machine on. The connection keeps its time, and the timeline holds only what both
//! machines have played.

use std::rc::Rc;

use crate::app::context::Context;
use crate::app::table::Runner;
use crate::game::{Command, Event, Match, Millis, Side};
use crate::history::Timeline;
use crate::net::wire::KeyEvent;
use crate::net::{Connection, Lockstep, Status, Time};

/// How long a closing window waits for a verdict, and how often it looks.
const LONGEST_WAIT: Time = 1000;
const WAIT_STEP: Time = 5;

pub struct RemoteRunner {
    connection: Rc<Connection>,
    lockstep: Lockstep,
    /// Those that the table has yet to be given.
    events: Vec<Event>,
    is_stalled: bool,
    /// The other side has gone, so no message will bring the frame that plays up to where it stopped.
    is_alone: bool,
}

impl RemoteRunner {
    pub fn new(connection: Rc<Connection>, timeline: &Timeline) -> RemoteRunner {
        RemoteRunner {
            connection,
            lockstep: Lockstep::new(timeline),
            events: Vec::new(),
            is_stalled: false,
            is_alone: false,
        }
    }
}

impl Runner for RemoteRunner {
    fn start(&mut self, _: &mut Timeline, _: Millis) {}

    fn poll(&mut self, timeline: &mut Timeline) -> Option<Millis> {
        let mut peer = self.connection.peer();
        self.events.append(&mut self.lockstep.follow(&mut peer, timeline));
        let view = peer.view();
        self.is_stalled = view.is_waiting;
        self.is_alone = matches!(view.status, Status::Ended(_));
        Some(self.lockstep.time())
    }

    fn advance(&mut self, _: &mut Timeline, _: Millis) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    /// Only keys can be sent.
    fn apply(&mut self, timeline: &mut Timeline, _: Side, command: Command) -> Vec<Event> {
        let mut peer = self.connection.peer();
        match command {
            Command::Press(action) => peer.press(KeyEvent::Press(action)),
            Command::Release(action) => peer.press(KeyEvent::Release(action)),
            _ => return Vec::new(),
        }
        self.events.append(&mut self.lockstep.follow(&mut peer, timeline));
        std::mem::take(&mut self.events)
    }

    /// A round that could go on is being walked out of, as when the window closes. Keys that are still on their way may
    /// hold an earlier top out than the one on view, so the verdict is waited for.
    fn stop(&mut self, timeline: &mut Timeline, cx: &Context) {
        if timeline.round().is_over() || self.connection.peer().view().is_cut_short {
            return;
        }
        for _ in 0..LONGEST_WAIT / WAIT_STEP {
            self.poll(timeline);
            if !Lockstep::awaits_verdict(self.lockstep.live(), timeline) || !self.connection.peer().view().is_running()
            {
                break;
            }
            cx.services.network.wait(WAIT_STEP);
        }
        self.connection.peer().leave();
    }

    fn shown<'a>(&'a self, _: &'a Timeline) -> &'a Match {
        self.lockstep.live()
    }

    fn is_stalled(&self) -> bool {
        self.is_stalled
    }

    /// The other machine's game moves on as its messages arrive.
    fn next_due(&self, _: &Timeline) -> Option<Millis> {
        let live = self.lockstep.live();
        if self.is_alone { Some(live.time()) } else { live.player().next_due() }
    }
}
