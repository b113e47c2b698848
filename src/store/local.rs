//! Times and days in the player's zone.

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

/// In a `strftime` format.
pub fn local_time(time: Timestamp, format: &str) -> String {
    time.to_zoned_datetime(TimeZone::system()).strftime(format).to_string()
}

pub fn local_date(time: Timestamp) -> Date {
    time.to_zoned_datetime(TimeZone::system()).date()
}
