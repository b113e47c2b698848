//! Numbers, times and dates, as the language in use writes them.

use fluent_bundle::FluentValue;
use fluent_bundle::types::{FluentNumber, FluentNumberOptions};
use jiff::Timestamp;
use jiff::civil::Date;

use super::{Argument, Text};
use crate::game::Millis;
use crate::store;
use crate::t;

/// A number, and how many digits it shows after the point.
#[derive(Clone, Copy, Debug)]
pub struct Decimal(pub f64, pub usize);

impl Argument for Decimal {
    fn value(&self) -> FluentValue<'static> {
        let Decimal(number, digits) = *self;
        let unit = 10_f64.powi(digits as i32);
        let options = FluentNumberOptions { minimum_fraction_digits: Some(digits), ..Default::default() };
        // Adding nothing takes the sign off a zero.
        FluentValue::Number(FluentNumber::new((number * unit).round() / unit + 0.0, options))
    }
}

/// Fluent knows each language's plurals but not its separators, so the catalogue has those.
pub(super) fn written(number: &FluentNumber) -> String {
    let digits = number.as_string();
    let unsigned = digits.trim_start_matches('-');
    let (whole, fraction) = unsigned.split_once('.').unwrap_or((unsigned, ""));
    let groups: Vec<_> = whole.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    let whole = if groups.len() > 1 { groups.join(&t!("thousands-separator")) } else { whole.into() };
    let sign = if number.value < 0.0 { "−" } else { "" };
    if fraction.is_empty() {
        return format!("{sign}{whole}");
    }
    format!("{sign}{whole}{}{fraction}", t!("decimal-separator"))
}

/// 1,234,567
pub fn number(number: impl Argument) -> Text {
    Text::figure(t!("number", number = number))
}

/// 1.50
pub fn decimal(value: impl Into<f64>, digits: usize) -> Text {
    number(Decimal(value.into(), digits))
}

/// 85%, for 85.
pub fn percent(percent: impl Into<f64>) -> Text {
    t!("percent", number = Decimal(percent.into(), 0))
}

/// 4:05, or 1:04:05
pub fn time(time: Millis) -> Text {
    long_time(time.max(0) as u64)
}

pub fn long_time(millis: u64) -> Text {
    let (hours, minutes, seconds) = (millis / 3_600_000, millis / 60_000 % 60, millis / 1000 % 60);
    Text::figure(if hours > 0 {
        format!("{hours}:{minutes:02}:{seconds:02}")
    } else {
        format!("{minutes}:{seconds:02}")
    })
}

/// 4:05.123
pub fn exact_time(millis: Millis) -> Text {
    Text::figure(format!("{}{}{:03}", time(millis), t!("decimal-separator"), millis.max(0) % 1000))
}

/// 2 s, 1.5 s
pub fn seconds(millis: u32) -> Text {
    let digits = [1000, 100, 10].into_iter().take_while(|&unit| !millis.is_multiple_of(unit)).count();
    t!("seconds", number = Decimal(f64::from(millis) / 1000.0, digits))
}

/// A day and a time of day, in this machine's zone.
pub fn date(date: Option<Timestamp>) -> Text {
    let Some(date) = date else { return t!("no-date") };
    let [year, month, day, hour, minute] = ["%Y", "%m", "%d", "%H", "%M"].map(|part| store::local_time(date, part));
    t!("date-and-time", year = year, month = month, day = day, hour = hour, minute = minute)
}

pub fn day(date: Timestamp) -> Text {
    calendar_day(store::local_date(date))
}

pub fn calendar_day(date: Date) -> Text {
    t!("date", year = date.year().to_string(), month = date.month(), day = date.day())
}
