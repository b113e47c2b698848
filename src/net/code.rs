//! The join code: one number in Crockford's base 32, made of an address and port, a secret, and a check.
//!
//! | Characters | Address | Port |
//! |---|---|---|
//! | 12 | 16 bits after 192.168 | 4 bits, counted from the usual one |
//! | 16 | 32 bits | 8 bits, likewise |
//! | 18 | 32 bits | 16 bits |
//!
//! `CODE@HOST` and `CODE@HOST:PORT` lead somewhere else with the same secret.

use std::fmt;
use std::net::{Ipv4Addr, SocketAddr, SocketAddrV4};
use std::str::FromStr;

use super::endpoint::Endpoint;

const SECRET_BITS: u32 = 30;
const CHECK_BITS: u32 = 10;
/// The check is the rest modulo this prime, which any one wrong character changes, and any two neighbours swapped.
const PRIME: u128 = 1021;
const HOME: u32 = Ipv4Addr::new(192, 168, 0, 0).to_bits();

struct Form {
    characters: usize,
    first_ip: u32,
    ip_bits: u32,
    first_port: u16,
    port_bits: u32,
}

/// The shortest first. The last holds any address.
const FORMS: [Form; 3] = [
    Form { characters: 12, first_ip: HOME, ip_bits: 16, first_port: Code::USUAL_PORT, port_bits: 4 },
    Form { characters: 16, first_ip: 0, ip_bits: 32, first_port: Code::USUAL_PORT, port_bits: 8 },
    Form { characters: 18, first_ip: 0, ip_bits: 32, first_port: 0, port_bits: 16 },
];

impl Form {
    fn pack(&self, address: SocketAddrV4) -> Option<u128> {
        let ip = u128::from(address.ip().to_bits().checked_sub(self.first_ip)?);
        let port = u128::from(address.port().checked_sub(self.first_port)?);
        (ip >> self.ip_bits == 0 && port >> self.port_bits == 0).then_some(ip << self.port_bits | port)
    }

    fn unpack(&self, number: u128) -> Option<SocketAddrV4> {
        let ip = self.first_ip + u32::try_from(number >> self.port_bits).ok()?;
        Some(SocketAddrV4::new(ip.into(), self.first_port + low(number, self.port_bits) as u16))
    }
}

fn low(number: u128, bits: u32) -> u128 {
    number & ((1 << bits) - 1)
}

/// Never 0 for a row of zeros.
fn check(number: u128) -> u128 {
    (number + 1) % PRIME
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Code {
    address: SocketAddrV4,
    secret: u32,
    /// Where to go instead of the address.
    detour: Option<Endpoint>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CodeError {
    #[error("Type the code that the host's screen shows.")]
    Empty,
    #[error("A code has only letters and digits, and no {0:?}. Compare it with the host's screen.")]
    Stray(char),
    #[error("A code has 12, 16 or 18 letters and digits, and this has {0}. Compare it with the host's screen.")]
    Length(usize),
    #[error("There is a typo in this code. Compare it with the host's screen.")]
    Typo,
    #[error("After the @ comes the host's name or address, and perhaps a port, as in @example.org:28465.")]
    Place,
    #[error("This is too long to be a code. Copy only the code.")]
    TooLong,
}

impl Code {
    pub const USUAL_PORT: u16 = 28465;
    pub const ALPHABET: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
    /// In bytes, with the longest host name.
    pub const LONGEST: usize = 320;

    /// Only the low bits of the secret are kept.
    pub fn new(address: SocketAddr, secret: u32) -> Code {
        let secret = low(secret.into(), SECRET_BITS) as u32;
        match address {
            SocketAddr::V4(address) => Code { address, secret, detour: None },
            SocketAddr::V6(_) => {
                Code { address: SocketAddrV4::new(HOME.into(), Code::USUAL_PORT), secret, detour: Some(address.into()) }
            }
        }
    }

    pub fn secret(&self) -> u32 {
        self.secret
    }

    pub fn endpoint(&self) -> Endpoint {
        self.detour.clone().unwrap_or_else(|| SocketAddr::V4(self.address).into())
    }
}

/// Letters that look like another stand for it.
fn digit(character: char) -> Result<u128, CodeError> {
    let meant = match character.to_ascii_uppercase() {
        'O' => '0',
        'I' | 'L' => '1',
        'U' => 'V',
        other => other,
    };
    Code::ALPHABET.find(meant).map(|digit| digit as u128).ok_or(CodeError::Stray(character))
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
        let form = FORMS.iter().find(|form| form.characters == digits.len()).ok_or(CodeError::Length(digits.len()))?;
        let whole = digits.into_iter().fold(0, |number, digit| number << 5 | digit);
        let number = whole >> CHECK_BITS;
        if check(number) != low(whole, CHECK_BITS) {
            return Err(CodeError::Typo);
        }
        let address = form.unpack(number >> SECRET_BITS).ok_or(CodeError::Typo)?;
        let detour = detour.map(|place| Endpoint::parse(place.trim_matches(is_filler), address.port()));
        let detour = detour.map(|place| place.ok_or(CodeError::Place)).transpose()?;
        Ok(Code { address, secret: low(number, SECRET_BITS) as u32, detour })
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let packed = FORMS.iter().find_map(|form| Some((form.characters, form.pack(self.address)?)));
        let (characters, address) = packed.ok_or(fmt::Error)?;
        let number = address << SECRET_BITS | u128::from(self.secret);
        let whole = number << CHECK_BITS | check(number);
        let group = if characters % 4 == 0 { 4 } else { 6 };
        for index in 0..characters {
            if index > 0 && index % group == 0 {
                f.write_str("-")?;
            }
            let digit = low(whole >> (5 * (characters - 1 - index)), 5) as usize;
            f.write_str(&Code::ALPHABET[digit..=digit])?;
        }
        self.detour.iter().try_for_each(|place| write!(f, "@{place}"))
    }
}
