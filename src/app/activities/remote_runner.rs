//! Moves a round against another machine on. The connection keeps its time, and the timeline holds only what both
//! machines have played.

use std::rc::Rc;

use crate::app::table::Runner;
use crate::game::{Command, Event, Match, Millis, Side};
use crate::history::Timeline;
use crate::net::wire::KeyEvent;
use crate::net::{Connection, Lockstep};

pub struct RemoteRunner {
    connection: Rc<Connection>,
    lockstep: Lockstep,
    /// Those that the table has yet to be given.
    events: Vec<Event>,
    is_stalled: bool,
}

impl RemoteRunner {
    pub fn new(connection: Rc<Connection>, timeline: &Timeline) -> RemoteRunner {
        RemoteRunner { connection, lockstep: Lockstep::new(timeline), events: Vec::new(), is_stalled: false }
    }
}

impl Runner for RemoteRunner {
    fn start(&mut self, _: &mut Timeline, _: Millis) {}

    fn poll(&mut self, timeline: &mut Timeline) -> Option<Millis> {
        let mut peer = self.connection.peer();
        self.events.append(&mut self.lockstep.follow(&mut peer, timeline));
        self.is_stalled = peer.view().is_waiting;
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

    fn shown<'a>(&'a self, _: &'a Timeline) -> &'a Match {
        self.lockstep.live()
    }

    fn is_stalled(&self) -> bool {
        self.is_stalled
    }

    /// The other machine's game moves on as its messages arrive.
    fn next_due(&self, _: &Timeline) -> Option<Millis> {
        self.lockstep.live().player().next_due()
    }
}
