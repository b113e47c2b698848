//! A change of random bytes seldom leaves sound JSON, so half the changes put an extreme in the place of one value.

const NUMBERS: [&str; 16] = [
    "0",
    "1",
    "-1",
    "20",
    "127",
    "-128",
    "255",
    "65535",
    "2147483647",
    "-2147483648",
    "4294967295",
    "9223372036854775807",
    "18446744073709551615",
    "1e-320",
    "3e38",
    "-1e308",
];
const DAYS: [&str; 4] = ["9999-12-31", "9999-12-29", "0000-01-01", "-009999-01-03"];

/// Returns nothing if the seed chooses no value.
pub fn with_an_extreme(bytes: &[u8], seed: usize) -> Option<Vec<u8>> {
    let is_numeric = |byte: &u8| byte.is_ascii_digit() || b"-.".contains(byte);
    let begins_value = |&at: &usize| is_numeric(&bytes[at]) && b":,[\" ".contains(&bytes[at - 1]);
    let starts: Vec<usize> = (1..bytes.len()).filter(begins_value).collect();
    let start = starts[(seed / NUMBERS.len()).checked_rem(starts.len())?];
    let length = bytes[start..].iter().take_while(|byte| is_numeric(byte)).count();
    let extremes = if bytes[start - 1] == b'"' { &DAYS[..] } else { &NUMBERS[..] };
    Some([&bytes[..start], extremes[seed % extremes.len()].as_bytes(), &bytes[start + length..]].concat())
}
