//! A round against another machine. The connection keeps its time, so the table can neither pause nor restart it.

use std::rc::Rc;

use crate::game::{Command, Event, Match, Millis};
use crate::history::Timeline;
use crate::net::wire::KeyEvent;
use crate::net::{Connection, Lockstep, PeerView};

pub struct Remote {
    pub connection: Rc<Connection>,
    lockstep: Lockstep,
    /// How the match stood when the games were last moved on.
    view: PeerView,
}

impl Remote {
    pub(super) fn new(connection: Rc<Connection>, timeline: &Timeline) -> Remote {
        let view = connection.peer().view();
        Remote { connection, lockstep: Lockstep::new(timeline), view }
    }

    pub fn view(&self) -> &PeerView {
        &self.view
    }

    pub(super) fn live(&self) -> &Match {
        self.lockstep.live()
    }

    pub(super) fn time(&self) -> Millis {
        self.lockstep.time()
    }

    pub(super) fn follow(&mut self, timeline: &mut Timeline) -> Vec<Event> {
        let mut peer = self.connection.peer();
        let events = self.lockstep.follow(&mut peer, timeline);
        self.view = peer.view();
        events
    }

    /// Only keys can be sent.
    pub(super) fn apply(&mut self, command: &Command, timeline: &mut Timeline) -> Vec<Event> {
        match *command {
            Command::Press(action) => self.connection.peer().press(KeyEvent::Press(action)),
            Command::Release(action) => self.connection.peer().press(KeyEvent::Release(action)),
            _ => {}
        }
        self.follow(timeline)
    }
}
