//! A code as digits in base 32: one long number, made of the addresses, the secret and a check.
//!
//! | Digits | IPv4 address and port | IPv6 address and port |
//! |---|---|---|
//! | 12 | 16 bits after 192.168, and 4 counted from the usual port | |
//! | 16 | 32 bits, and 8 counted likewise | |
//! | 18 | 32 and 16 bits | |
//! | 40 | | 128 and 16 bits |
//! | 48 | 32 and 16 bits | 128 and 16 bits |

use std::net::{Ipv4Addr, SocketAddrV4, SocketAddrV6};

use super::{Code, CodeError};

const DIGIT_BITS: usize = 5;
const SECRET_BITS: usize = Code::SECRET_MASK.count_ones() as usize;
const CHECK_BITS: usize = 10;
/// The check is the rest modulo this prime, which any one wrong character changes, and any two neighbours swapped.
const PRIME: u128 = 1021;

/// The IPv4 addresses that a form can hold.
#[derive(Clone, Copy)]
struct Range {
    first_ip: u32,
    ip_bits: usize,
    first_port: u16,
    port_bits: usize,
}

const ANY: Range = Range { first_ip: 0, ip_bits: 32, first_port: 0, port_bits: 16 };
const USUAL_PORTS: Range = Range { first_port: Code::USUAL_PORT, port_bits: 8, ..ANY };
const HOME: Range =
    Range { first_ip: Ipv4Addr::new(192, 168, 0, 0).to_bits(), ip_bits: 16, port_bits: 4, ..USUAL_PORTS };

pub struct Form {
    digits: usize,
    /// How many digits are written between two dashes.
    pub group: usize,
    ipv4: Option<Range>,
    has_ipv6: bool,
}

/// The shortest first.
const FORMS: [Form; 5] = [
    Form { digits: 12, group: 4, ipv4: Some(HOME), has_ipv6: false },
    Form { digits: 16, group: 4, ipv4: Some(USUAL_PORTS), has_ipv6: false },
    Form { digits: 18, group: 6, ipv4: Some(ANY), has_ipv6: false },
    Form { digits: 40, group: 8, ipv4: None, has_ipv6: true },
    Form { digits: 48, group: 8, ipv4: Some(ANY), has_ipv6: true },
];

/// A number of any length, with its highest bit first.
#[derive(Default)]
struct Bits(Vec<bool>);

impl Bits {
    /// Adds a field at the low end, if the value fits in it.
    fn push(&mut self, value: u128, width: usize) -> Option<()> {
        self.0.extend((0..width).rev().map(|bit| value >> bit & 1 == 1));
        (value.leading_zeros() as usize + width >= 128).then_some(())
    }

    /// Takes a field off the low end. Above the highest bit there are zeros.
    fn pop(&mut self, width: usize) -> u128 {
        self.0.drain(self.0.len().saturating_sub(width)..).fold(0, |value, bit| value << 1 | u128::from(bit))
    }

    /// Never 0 for a row of zeros.
    fn check(&self) -> u128 {
        (self.0.iter().fold(0, |rest, &bit| (2 * rest + u128::from(bit)) % PRIME) + 1) % PRIME
    }
}

impl Form {
    pub fn of_length(digits: usize) -> Option<&'static Form> {
        FORMS.iter().find(|form| form.digits == digits)
    }

    fn pack(&self, code: &Code) -> Option<Vec<u8>> {
        if self.ipv4.is_some() != code.ipv4.is_some() || self.has_ipv6 != code.ipv6.is_some() {
            return None;
        }
        let mut bits = Bits::default();
        if let Some((range, address)) = self.ipv4.zip(code.ipv4) {
            bits.push(address.ip().to_bits().checked_sub(range.first_ip)?.into(), range.ip_bits)?;
            bits.push(address.port().checked_sub(range.first_port)?.into(), range.port_bits)?;
        }
        if let Some(address) = code.ipv6 {
            bits.push(address.ip().to_bits(), 128)?;
            bits.push(address.port().into(), 16)?;
        }
        bits.push(code.secret.into(), SECRET_BITS)?;
        bits.push(bits.check(), CHECK_BITS)?;
        let mut digits: Vec<_> = (0..self.digits).map(|_| bits.pop(DIGIT_BITS) as u8).collect();
        digits.reverse();
        Some(digits)
    }
}

/// In the shortest form that holds it.
pub fn pack(code: &Code) -> Option<(&'static Form, Vec<u8>)> {
    FORMS.iter().find_map(|form| Some((form, form.pack(code)?)))
}

pub fn unpack(digits: &[u8]) -> Result<Code, CodeError> {
    let form = Form::of_length(digits.len()).ok_or(CodeError::Length(digits.len()))?;
    let mut bits = Bits::default();
    digits.iter().try_for_each(|&digit| bits.push(digit.into(), DIGIT_BITS)).ok_or(CodeError::Typo)?;
    if bits.pop(CHECK_BITS) != bits.check() {
        return Err(CodeError::Typo);
    }
    let secret = bits.pop(SECRET_BITS) as u32;
    let ipv6 = form.has_ipv6.then(|| {
        let port = bits.pop(16) as u16;
        SocketAddrV6::new(bits.pop(128).into(), port, 0, 0)
    });
    let ipv4 = form.ipv4.map(|range| {
        let port = range.first_port + bits.pop(range.port_bits) as u16;
        SocketAddrV4::new((range.first_ip + bits.pop(range.ip_bits) as u32).into(), port)
    });
    if bits.0.contains(&true) { Err(CodeError::Typo) } else { Ok(Code { ipv4, ipv6, secret, detour: None }) }
}
