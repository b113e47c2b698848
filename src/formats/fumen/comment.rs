//! A page's comment: text escaped as by JavaScript's `escape`, then packed four characters to five digits.

use super::digits::{Reader, Writer};
use super::error::Fault;

/// Characters are numbered from the space. The last number is unused.
const BASE: usize = 96;
const GROUP: usize = 4;
/// The most that the two digits of the length can count.
const MAX_LENGTH: usize = 4095;

pub fn read(digits: &mut Reader) -> Result<String, Fault> {
    let length = digits.read(2)?;
    let mut escaped = Vec::with_capacity(length + GROUP);
    while escaped.len() < length {
        let group = digits.read(5)?;
        escaped.extend((0..GROUP as u32).map(|place| b' ' + (group / BASE.pow(place) % BASE) as u8));
    }
    escaped.truncate(length);
    if escaped.iter().any(u8::is_ascii_control) { Err(Fault::Comment) } else { Ok(unescape(&escaped)) }
}

pub fn write(comment: &str, digits: &mut Writer) -> Result<(), Fault> {
    let escaped = escape(comment);
    if escaped.len() > MAX_LENGTH {
        return Err(Fault::LongComment);
    }
    digits.write(escaped.len(), 2);
    for group in escaped.as_bytes().chunks(GROUP) {
        digits.write(group.iter().rfold(0, |number, byte| number * BASE + usize::from(byte - b' ')), 5);
    }
    Ok(())
}

fn escape(text: &str) -> String {
    let escape_unit = |unit: u16| match u8::try_from(unit) {
        Ok(byte) if byte.is_ascii_alphanumeric() || b"@*_+-./".contains(&byte) => char::from(byte).to_string(),
        Ok(byte) => format!("%{byte:02X}"),
        Err(_) => format!("%u{unit:04X}"),
    };
    text.encode_utf16().map(escape_unit).collect()
}

/// `%XX` and `%uXXXX` are UTF-16 units. Any other `%` stands for itself.
fn unescape(mut rest: &[u8]) -> String {
    let mut units = Vec::with_capacity(rest.len());
    while let [first, ..] = *rest {
        let escaped = match rest {
            [b'%', b'u', after @ ..] => hexadecimal(after, 4).map(|unit| (unit, 6)),
            [b'%', after @ ..] => hexadecimal(after, 2).map(|unit| (unit, 3)),
            _ => None,
        };
        let (unit, length) = escaped.unwrap_or((first.into(), 1));
        units.push(unit);
        rest = &rest[length..];
    }
    String::from_utf16_lossy(&units)
}

/// The number in the first `width` bytes, if they are all hexadecimal digits.
fn hexadecimal(bytes: &[u8], width: usize) -> Option<u16> {
    bytes.get(..width)?.iter().try_fold(0, |number, &byte| Some(number << 4 | char::from(byte).to_digit(16)? as u16))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_script_survives_a_round_trip() {
        let comment = "100% é 開幕 🧱\n";
        let mut digits = Writer::default();
        write(comment, &mut digits).unwrap();
        assert_eq!(read(&mut Reader::new(&digits.finish())).unwrap(), comment);
    }

    #[test]
    fn a_broken_escape_stands_for_itself() {
        assert_eq!(unescape(b"%41%4%u00e9%u12%+1%"), "A%4é%u12%+1%");
    }
}
