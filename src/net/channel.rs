//! Messages over one stream, in bounded memory.

use std::io::ErrorKind;

use super::error::ProtocolError;
use super::sockets::Stream;
use super::wire::Message;

/// With more bytes than this waiting to go, the other end has stopped reading.
const MOST_UNSENT: usize = 256 << 10;

pub struct Channel {
    stream: Box<dyn Stream>,
    arrived: Vec<u8>,
    unsent: Vec<u8>,
    is_closed: bool,
}

impl Channel {
    pub fn new(stream: Box<dyn Stream>) -> Channel {
        Channel { stream, arrived: Vec::new(), unsent: Vec::new(), is_closed: false }
    }

    pub fn is_closed(&self) -> bool {
        self.is_closed
    }

    pub fn send(&mut self, message: &Message) {
        if self.unsent.len() > MOST_UNSENT {
            self.is_closed = true;
            return;
        }
        self.unsent.extend(message.to_line());
    }

    /// A stream that can't be written is left for the reader to find closed, since it may still hold a goodbye.
    pub fn flush(&mut self) {
        while !self.unsent.is_empty()
            && let Ok(written @ 1..) = self.stream.write(&self.unsent)
        {
            self.unsent.drain(..written);
        }
    }

    pub fn receive(&mut self) -> Result<Option<Message>, ProtocolError> {
        loop {
            let message = Message::take(&mut self.arrived)?;
            if message.is_some() || !self.read() {
                return Ok(message);
            }
        }
    }

    /// Throws away some of what has come. A socket that is closed with bytes unread may take its last words with it.
    pub fn drain(&mut self) {
        self.read();
        self.arrived.clear();
    }

    /// Returns whether more has arrived.
    fn read(&mut self) -> bool {
        let mut bytes = [0; 1024];
        match self.stream.read(&mut bytes) {
            Ok(count @ 1..) => {
                self.arrived.extend(&bytes[..count]);
                return true;
            }
            Err(error) if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted) => {}
            Ok(0) | Err(_) => self.is_closed = true,
        }
        false
    }
}

#[cfg(test)]
pub(super) mod tests {
    use std::io::{self, Cursor, Read, Write};

    use super::*;

    /// The other end has said this, stays connected, and reads nothing.
    pub struct Deaf(pub Cursor<Vec<u8>>);

    impl Read for Deaf {
        fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
            match self.0.read(bytes)? {
                0 => Err(ErrorKind::WouldBlock.into()),
                count => Ok(count),
            }
        }
    }

    impl Write for Deaf {
        fn write(&mut self, _: &[u8]) -> io::Result<usize> {
            Err(ErrorKind::WouldBlock.into())
        }

        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }

    #[test]
    fn an_end_that_reads_nothing_is_given_up_after_256_kib() {
        let (mut channel, message) = (Channel::new(Box::new(Deaf(Cursor::default()))), Message::Pong(0));
        let mut send = |count| {
            (0..count).for_each(|_| channel.send(&message));
            channel.flush();
            (channel.is_closed(), channel.unsent.len())
        };
        let (is_closed, held) = send(256 * 1024 / message.to_line().len() + 1);
        assert!(!is_closed);
        assert_eq!(send(1000), (true, held));
    }
}
