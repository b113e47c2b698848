//! Bytes over one stream that never blocks, in bounded memory.

use std::io::ErrorKind;

use super::error::ProtocolError;
use super::sockets::Stream;
use super::wire;

/// With more bytes than this waiting to go, the other end has stopped reading.
const MOST_UNSENT: usize = 256 << 10;

pub struct Buffer {
    stream: Box<dyn Stream>,
    arrived: Vec<u8>,
    unsent: Vec<u8>,
    is_closed: bool,
}

impl Buffer {
    pub fn new(stream: Box<dyn Stream>) -> Buffer {
        Buffer { stream, arrived: Vec::new(), unsent: Vec::new(), is_closed: false }
    }

    pub fn is_closed(&self) -> bool {
        self.is_closed
    }

    /// They leave at the next flush.
    pub fn send(&mut self, bytes: &[u8]) {
        if self.unsent.len() > MOST_UNSENT {
            self.is_closed = true;
        } else {
            self.unsent.extend(bytes);
        }
    }

    /// A stream that can't be written is left for the reader to find closed, since it may still hold a goodbye.
    pub fn flush(&mut self) {
        while !self.unsent.is_empty()
            && let Ok(written @ 1..) = self.stream.write(&self.unsent)
        {
            self.unsent.drain(..written);
        }
    }

    /// Whether so many bytes have arrived. It reads past them, to notice a close.
    pub fn has(&mut self, count: usize) -> bool {
        while self.arrived.len() <= count && self.read() {}
        self.arrived.len() >= count
    }

    pub fn take(&mut self, count: usize) -> Option<Vec<u8>> {
        self.has(count).then(|| self.arrived.drain(..count).collect())
    }

    pub fn take_line(&mut self) -> Result<Option<Vec<u8>>, ProtocolError> {
        self.has(wire::LONGEST_LINE);
        wire::take_line(&mut self.arrived)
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
mod tests {
    use std::io::{self, Read, Write};

    use super::*;

    /// The other end stays connected, and reads nothing.
    struct Deaf;

    impl Read for Deaf {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(ErrorKind::WouldBlock.into())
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
        let mut buffer = Buffer::new(Box::new(Deaf));
        let mut send = |count| {
            (0..count).for_each(|_| buffer.send(&[0; 64]));
            buffer.flush();
            (buffer.is_closed(), buffer.unsent.len())
        };
        let (is_closed, held) = send(256 * 1024 / 64 + 1);
        assert!(!is_closed);
        assert_eq!(send(1000), (true, held));
    }
}
