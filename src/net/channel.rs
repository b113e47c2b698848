//! Messages over one stream, encrypted and authenticated. Only a [handshake](super::handshake) makes one.

use snow::TransportState;

use super::buffer::Buffer;
use super::error::ProtocolError;
use super::wire::Message;

/// Every record holds this much, filled up with zeros, or its length would give a key away. Any key fits in one.
const TEXT: usize = 48;
/// With Poly1305's tag.
const RECORD: usize = TEXT + 16;

pub struct Channel {
    buffer: Buffer,
    cipher: Box<TransportState>,
    /// What has been decrypted, up to the end of a message.
    arrived: Vec<u8>,
    /// A record was not the next that the other end sent, so nothing after it is read.
    is_broken: bool,
}

impl Channel {
    pub(super) fn new(buffer: Buffer, cipher: TransportState) -> Channel {
        Channel { buffer, cipher: Box::new(cipher), arrived: Vec::new(), is_broken: false }
    }

    pub fn is_closed(&self) -> bool {
        self.is_broken || self.buffer.is_closed()
    }

    /// It leaves at the next flush.
    pub fn send(&mut self, message: &Message) {
        self.send_text(&message.to_line());
    }

    pub fn send_text(&mut self, text: &[u8]) {
        for part in text.chunks(TEXT) {
            let mut padded = [0; TEXT];
            padded[..part.len()].copy_from_slice(part);
            let mut record = [0; RECORD];
            self.cipher.write_message(&padded, &mut record).expect("a record has room for its text");
            self.buffer.send(&record);
        }
    }

    pub fn flush(&mut self) {
        self.buffer.flush();
    }

    /// # Errors
    ///
    /// If the other end itself sent what is no message. Damage on the way only closes the channel.
    pub fn receive(&mut self) -> Result<Option<Message>, ProtocolError> {
        loop {
            let message = Message::take(&mut self.arrived)?;
            if message.is_some() || self.is_broken {
                return Ok(message);
            }
            let Some(record) = self.buffer.take(RECORD) else { return Ok(None) };
            let mut padded = [0; TEXT];
            self.is_broken = self.cipher.read_message(&record, &mut padded).is_err();
            if !self.is_broken {
                // A record of nothing but filling is no message either.
                let last = padded.iter().rposition(|&byte| byte != 0).ok_or(ProtocolError::Malformed)?;
                self.arrived.extend(&padded[..=last]);
            }
        }
    }

    pub(super) fn drain(&mut self) {
        self.buffer.drain();
    }
}
