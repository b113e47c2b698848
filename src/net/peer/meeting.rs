//! How a channel becomes the link's, at first and after a cut.

use super::{Peer, Role, Way, meaning};
use crate::net::channel::Channel;
use crate::net::failure::Failure;
use crate::net::link::Link;
use crate::net::sockets::Time;
use crate::net::wire::{Farewell, Knock, Message, VERSION};

impl Peer {
    pub(super) fn meet(&mut self, now: Time) -> Result<(), Failure> {
        match &mut self.way {
            Way::Door(door) => {
                for (channel, knock) in door.answer(self.guest, now) {
                    self.admit(channel, knock, now);
                }
            }
            Way::Dialler(dialler) if !self.link.as_ref().is_some_and(Link::is_up) => {
                match dialler.call(self.sockets.as_mut(), self.link.as_ref().map(Link::heard)) {
                    Ok(Some((channel, Message::Welcome(heard)))) => self.linked(now).attach(channel, heard, now)?,
                    Ok(Some((_, Message::Bye(farewell)))) => return Err(meaning(farewell)),
                    Ok(Some(_)) => return Err(Failure::NoAnswer),
                    Err(failure) if self.link.is_none() => return Err(failure),
                    // After a cut, it is the link that says when to give up.
                    Ok(None) | Err(_) => {}
                }
            }
            Way::Dialler(_) | Way::Shut(..) => {}
        }
        Ok(())
    }

    /// Answers someone who has the secret.
    fn admit(&mut self, mut channel: Channel, knock: Knock, now: Time) {
        if knock.version != VERSION {
            self.visit = Some(meaning(Farewell::Version(knock.version)));
            return turn_away(channel, Farewell::Version(VERSION));
        }
        if self.guest != Some(knock.guest) {
            if self.standing.rounds > 0 || self.link.as_ref().is_some_and(Link::is_up) {
                return turn_away(channel, Farewell::Full);
            } else if knock.heard > 0 {
                // It comes back from a cut so long that it has been given up.
                return turn_away(channel, Farewell::Left);
            }
            // A guest whose game crashed in the lobby comes back as a new one.
            self.part(Failure::Left);
            self.guest = Some(knock.guest);
        }
        let link = self.linked(now);
        channel.send(&Message::Welcome(link.heard()));
        // A knock that a later one has overtaken has the wrong count, and is dropped.
        let _ = link.attach(channel, knock.heard, now);
    }

    /// The link, which begins with what the lobby shows.
    fn linked(&mut self, now: Time) -> &mut Link {
        self.link.get_or_insert_with(|| {
            let mut link = Link::new(now);
            link.send(Message::Name(self.standing.names[0]));
            if let (Role::Host, Some(rules)) = (self.role, self.standing.rules) {
                link.send(Message::Rules(rules));
            }
            link
        })
    }
}

fn turn_away(mut channel: Channel, farewell: Farewell) {
    channel.send(&Message::Bye(farewell));
    channel.flush();
}
