//! How a channel becomes the link's, at first and after a cut.

use super::{Peer, Phase, Role, meaning};
use crate::net::channel::Channel;
use crate::net::error::{NetError, ProtocolError};
use crate::net::handshake::Hello;
use crate::net::link::Link;
use crate::net::sockets::Time;
use crate::net::wire::{Goodbye, Message};

impl Peer {
    pub(super) fn meet(&mut self, now: Time) -> Result<(), NetError> {
        while let Phase::Hosting(host) = &mut self.phase
            && let Some((channel, hello)) = host.listener.answer(now)
        {
            self.admit(channel, hello, now);
        }
        match &mut self.phase {
            Phase::Hosting(host) => {
                self.visit = host.listener.take_mismatch().or(self.visit.take());
                if let Some(error) = host.offer().error().filter(|_| self.link.is_none()) {
                    self.end(error);
                }
            }
            Phase::Dialling(dialler) if !self.link.as_ref().is_some_and(Link::is_up) => {
                match dialler.call(self.sockets.as_mut(), self.link.as_ref().map_or(0, Link::heard)) {
                    Ok(Some((channel, Message::Welcome(heard, ticket)))) => {
                        dialler.keep(ticket);
                        self.linked(now).attach(channel, heard, now)?;
                    }
                    Ok(Some((_, Message::Bye(goodbye)))) => return Err(meaning(goodbye)),
                    Ok(Some(_)) => return Err(ProtocolError::OutOfTurn.into()),
                    Err(failure) if self.link.is_none() => return Err(failure),
                    // After a cut, it is the link that says when to give up.
                    Ok(None) | Err(_) => {}
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// Answers someone who has the code or the ticket.
    fn admit(&mut self, mut channel: Channel, hello: Hello, now: Time) {
        match (hello.resumes, &self.link) {
            // It comes back from a cut so long that it has been given up.
            (true, None) => return turn_away(channel, Goodbye::Left),
            (false, Some(link)) if link.is_up() => return turn_away(channel, Goodbye::Full),
            (false, Some(_)) => self.free_the_seat(),
            (true, Some(_)) | (false, None) => {}
        }
        let Phase::Hosting(host) = &mut self.phase else { return };
        if !hello.resumes {
            host.listener.replace_ticket();
        }
        let ticket = host.listener.ticket();
        let link = self.linked(now);
        channel.send(&Message::Welcome(link.heard(), ticket));
        // A hello that a later one has overtaken has the wrong count, and is dropped.
        let _ = link.attach(channel, hello.heard, now);
    }

    /// A guest whose game was killed comes back with only the code. Its round is lost, and the match goes on.
    fn free_the_seat(&mut self) {
        self.link = None;
        self.state.ready = [None; 2];
        if let Some(round) = &mut self.round {
            round.desert();
        }
    }

    /// The link, which begins with what the lobby shows.
    fn linked(&mut self, now: Time) -> &mut Link {
        self.link.get_or_insert_with(|| {
            let mut link = Link::new(now);
            link.send(Message::Name(self.state.names[0]));
            if let (Role::Host, Some(rules)) = (self.role, self.state.rules) {
                link.send(Message::Rules(rules));
                if self.state.rounds > 0 {
                    link.send(Message::Score(self.state.score, self.state.tally));
                }
            }
            link
        })
    }
}

fn turn_away(mut channel: Channel, goodbye: Goodbye) {
    channel.send(&Message::Bye(goodbye));
    channel.flush();
}
