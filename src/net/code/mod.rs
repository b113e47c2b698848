//! The join code: where the host is, and a secret, in Crockford's base 32.
//!
//! `CODE@HOST` and `CODE@HOST:PORT` lead somewhere else with the same secret.

mod packing;

use std::fmt;
use std::net::{SocketAddr, SocketAddrV4, SocketAddrV6};
use std::str::FromStr;

use self::packing::Form;
use super::endpoint::{Endpoint, is_public};

/// It has at least one address.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Code {
    ipv4: Option<SocketAddrV4>,
    ipv6: Option<SocketAddrV6>,
    secret: u32,
    /// Where to go instead of the addresses.
    detour: Option<Endpoint>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CodeError {
    Empty,
    Stray(char),
    Length(usize),
    Typo,
    Endpoint,
    TooLong,
    NotFound,
}

impl Code {
    pub const USUAL_PORT: u16 = 28465;
    pub const ALPHABET: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
    /// In bytes, with the longest host name.
    pub const LONGEST: usize = 320;
    /// Of a text that is searched for one.
    pub const LONGEST_MESSAGE: usize = 8 << 10;
    pub(super) const SECRET_MASK: u32 = (1 << 30) - 1;

    /// Not from the app's own chance, whose seeds are in every replay.
    pub(super) fn draw_secret() -> u32 {
        rand::random::<u32>() & Code::SECRET_MASK
    }

    /// Only the low bits of the secret are kept.
    pub fn new(address: SocketAddr, secret: u32) -> Code {
        let code = Code { ipv4: None, ipv6: None, secret: secret & Code::SECRET_MASK, detour: None };
        match address {
            SocketAddr::V4(address) => Code { ipv4: Some(address), ..code },
            SocketAddr::V6(address) => code.with_ipv6(Some(address)),
        }
    }

    pub fn with_ipv6(self, address: Option<SocketAddrV6>) -> Code {
        let plain = address.map(|address| SocketAddrV6::new(*address.ip(), address.port(), 0, 0));
        Code { ipv6: plain.or(self.ipv6), ..self }
    }

    /// The code in a text, which may be a whole message with words around it. Of several, the last counts.
    ///
    /// # Errors
    ///
    /// If it has none, or one with a typo.
    pub fn find(text: &str) -> Result<Code, CodeError> {
        if text.len() > Code::LONGEST_MESSAGE {
            return Err(CodeError::TooLong);
        }
        let written: Vec<_> = words(text).filter(|word| is_written_as_a_code(word)).map(str::parse).collect();
        text.parse().or_else(|error| match written.iter().rfind(|code| code.is_ok()).or(written.last()) {
            Some(code) => code.clone(),
            None if text.split_whitespace().count() > 1 && text.split_whitespace().any(is_prose) => {
                Err(CodeError::NotFound)
            }
            None => Err(error),
        })
    }

    pub fn secret(&self) -> u32 {
        self.secret
    }

    /// Everywhere that it leads. There is at least one.
    pub fn endpoints(&self) -> Vec<Endpoint> {
        match &self.detour {
            Some(detour) => vec![detour.clone()],
            None => self.addresses().map(Endpoint::from).collect(),
        }
    }

    /// Whether it leads over the internet.
    pub fn leads_afar(&self) -> bool {
        self.endpoints().iter().all(|endpoint| endpoint.ip().is_none_or(is_public))
    }

    fn addresses(&self) -> impl Iterator<Item = SocketAddr> {
        self.ipv4.map(SocketAddr::from).into_iter().chain(self.ipv6.map(SocketAddr::from))
    }
}

/// Chinese, Japanese and Korean may have no space beside a code, so their letters part words too. They don't beside a
/// detour, which would then lead to a part of its host's name.
fn words(text: &str) -> impl Iterator<Item = &str> {
    const FIRST_CJK: char = '\u{2E80}';
    let parts = text.split_whitespace().flat_map(|run| {
        let has_detour = run.contains('@');
        run.split(move |one: char| !has_detour && one >= FIRST_CJK && !is_filler(one))
    });
    parts.map(|word| word.trim_matches(|one: char| !one.is_alphanumeric() && one != ']'))
}

/// Only its dashes tell a code from a long word, of which one in a thousand would pass the check.
fn is_written_as_a_code(word: &str) -> bool {
    let before_detour = word.split('@').next().unwrap_or(word);
    let groups: Vec<_> = before_detour.split(is_filler).map(str::len).collect();
    Form::of_length(groups.iter().sum()).is_some_and(|form| groups.iter().all(|&length| length == form.group))
}

/// A capital and then small letters, as nobody writes a part of a code.
fn is_prose(word: &str) -> bool {
    word.starts_with(char::is_uppercase) && word.chars().skip(1).any(char::is_lowercase) && !word.contains('@')
}

/// Letters that look like another stand for it.
fn digit(character: char) -> Result<u8, CodeError> {
    let meant = match character.to_ascii_uppercase() {
        'O' => '0',
        'I' | 'L' => '1',
        'U' => 'V',
        other => other,
    };
    Code::ALPHABET.find(meant).map(|digit| digit as u8).ok_or(CodeError::Stray(character))
}

/// What a chat or a keyboard may put between the groups, or around them.
fn is_filler(character: char) -> bool {
    character.is_whitespace() || "-‐‑‒–—−_.,\"'`“”\u{200b}\u{feff}".contains(character)
}

impl FromStr for Code {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Code, CodeError> {
        if text.len() > Code::LONGEST {
            return Err(CodeError::TooLong);
        }
        let (short, detour) = text.split_once('@').map_or((text, None), |(short, place)| (short, Some(place)));
        let digits = short.chars().filter(|&character| !is_filler(character)).map(digit);
        let digits = digits.collect::<Result<Vec<_>, _>>()?;
        if digits.is_empty() {
            return Err(CodeError::Empty);
        }
        let code = packing::unpack(&digits)?;
        let port = code.addresses().next().map_or(Code::USUAL_PORT, |address| address.port());
        let detour =
            detour.map(|place| Endpoint::parse(place.trim_matches(is_filler), port).ok_or(CodeError::Endpoint));
        Ok(Code { detour: detour.transpose()?, ..code })
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (form, digits) = packing::pack(self).ok_or(fmt::Error)?;
        let letter = |&digit: &u8| char::from(Code::ALPHABET.as_bytes()[usize::from(digit)]);
        let groups: Vec<String> = digits.chunks(form.group).map(|group| group.iter().map(letter).collect()).collect();
        f.write_str(&groups.join("-"))?;
        self.detour.iter().try_for_each(|place| write!(f, "@{place}"))
    }
}
