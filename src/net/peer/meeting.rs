//! How a channel becomes the link's, at first and after a cut.

use super::{Peer, Phase, Role, meaning};
use crate::net::channel::Channel;
use crate::net::error::NetError;
use crate::net::link::Link;
use crate::net::sockets::Time;
use crate::net::wire::{Goodbye, Hello, Message, VERSION};

impl Peer {
    pub(super) fn meet(&mut self, now: Time) -> Result<(), NetError> {
        match &mut self.phase {
            Phase::Listener(listener) => {
                for (channel, hello) in listener.answer(self.guest, now) {
                    self.admit(channel, hello, now);
                }
            }
            Phase::Dialler(dialler) if !self.link.as_ref().is_some_and(Link::is_up) => {
                match dialler.call(self.sockets.as_mut(), self.link.as_ref().map(Link::heard)) {
                    Ok(Some((channel, Message::Welcome(heard)))) => self.linked(now).attach(channel, heard, now)?,
                    Ok(Some((_, Message::Bye(goodbye)))) => return Err(meaning(goodbye)),
                    Ok(Some(_)) => return Err(NetError::NoAnswer),
                    Err(failure) if self.link.is_none() => return Err(failure),
                    // After a cut, it is the link that says when to give up.
                    Ok(None) | Err(_) => {}
                }
            }
            Phase::Dialler(_) | Phase::Ended(..) => {}
        }
        Ok(())
    }

    /// Answers someone who has the secret.
    fn admit(&mut self, mut channel: Channel, hello: Hello, now: Time) {
        if hello.version != VERSION {
            self.visit = Some(meaning(Goodbye::Version(hello.version)));
            return turn_away(channel, Goodbye::Version(VERSION));
        }
        if self.guest != Some(hello.guest) {
            if self.state.rounds > 0 || self.link.as_ref().is_some_and(Link::is_up) {
                return turn_away(channel, Goodbye::Full);
            } else if hello.heard > 0 {
                // It comes back from a cut so long that it has been given up.
                return turn_away(channel, Goodbye::Left);
            }
            // A guest whose game crashed in the lobby comes back as a new one.
            self.part(NetError::Left);
            self.guest = Some(hello.guest);
        }
        let link = self.linked(now);
        channel.send(&Message::Welcome(link.heard()));
        // A hello that a later one has overtaken has the wrong count, and is dropped.
        let _ = link.attach(channel, hello.heard, now);
    }

    /// The link, which begins with what the lobby shows.
    fn linked(&mut self, now: Time) -> &mut Link {
        self.link.get_or_insert_with(|| {
            let mut link = Link::new(now);
            link.send(Message::Name(self.state.names[0]));
            if let (Role::Host, Some(rules)) = (self.role, self.state.rules) {
                link.send(Message::Rules(rules));
            }
            link
        })
    }
}

fn turn_away(mut channel: Channel, goodbye: Goodbye) {
    channel.send(&Message::Bye(goodbye));
    channel.flush();
}
